/* Reads a book file: lines of `key: value`, first the book's own and then each section's. */
#include "api/book/file.h"

#include <inttypes.h>

#include "base/decode.h"
#include "base/phrase.h"
#include "base/unicode.h"

#define SIGNATURE "cruxel-book"

/* In bytes: how far into a file its first line is looked for. */
#define LONGEST_PREAMBLE 16384

#define LONGEST_KEY 24

/* The keys that are not options, and the options that only the whole book can have. */
#define BOOK_KEYS "subtitle author copyright contents"
#define SECTION_KEYS "puzzles file puzzle example rules"
#define BOOK_OPTIONS "title paper margin gutter font large-print answers"

typedef struct book_reader {
    cx_book_file *file;
    cx_section_plan *section; /* NULL before the first */
    size_t recipe_puzzles;
    cx_arena *arena;
    cx_error *error;

    cx_lines rest;
    cx_line line;
    char key[LONGEST_KEY + 1]; /* in lower case and with hyphens: "Per page" is per-page */
    cx_span value;
} book_reader;

cx_span cx_unquoted(cx_span text)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}};
    for (size_t i = 0; i < CX_COUNT_OF(pairs); i++) {
        size_t size = strlen(pairs[i][0]);
        if (text.size < 2 * size || !cx_span_starts_with(text, pairs[i][0]))
            continue;
        cx_span inside = cx_span_after(text, size);
        if (cx_find_text(inside, pairs[i][1]) == cx_span_end(text) - size)
            return (cx_span){inside.data, inside.size - size};
    }
    return text;
}

/* ---- Lines ---- */

/* Takes the next line that is neither blank nor a comment. The key is empty if it has none. */
static bool next_line(book_reader *reader)
{
    cx_span text;
    do {
        if (!cx_lines_next_raw(&reader->rest, &reader->line))
            return false;
        text = cx_span_trim(reader->line.text);
    } while (text.size == 0 || text.data[0] == '#');

    const char *colon = cx_span_find_any(text, ":");
    cx_span key = cx_span_trim(cx_span_between(text.data, colon ? colon : text.data));
    key.size = key.size <= LONGEST_KEY ? key.size : 0;
    for (size_t i = 0; i < key.size; i++) {
        char c = key.data[i];
        reader->key[i] = cx_is_one_of(c, " _") ? '-' : (char)(cx_is_ascii_letter(c) ? c | 0x20 : c);
    }
    reader->key[key.size] = '\0';
    reader->value = cx_span_trim(cx_span_between(colon ? colon + 1 : text.data, cx_span_end(text)));
    return true;
}

static bool key_is_among(const book_reader *reader, const char *keys)
{
    return cx_span_is_among(cx_span_of(reader->key), keys);
}

static bool has_known_key(const book_reader *reader)
{
    return key_is_among(reader, "section text " BOOK_KEYS " " SECTION_KEYS) ||
           cx_book_option(cx_span_of(reader->key));
}

static size_t indent_of(cx_line line)
{
    return cx_span_skip(&line.text, " \t");
}

static cx_place key_place(const book_reader *reader)
{
    return cx_place_in(reader->line, reader->line.text.data + indent_of(reader->line));
}

static cx_place value_place(const book_reader *reader)
{
    return cx_place_in(reader->line, reader->value.data);
}

/* ---- Values ---- */

/* Adds a paragraph: the value, and the lines under it that are indented further and have no key. */
static bool read_paragraph(book_reader *reader, const char **paragraphs)
{
    cx_buffer text = {0};
    if (*paragraphs)
        cx_buffer_printf(&text, "%s\n", *paragraphs);
    cx_buffer_span(&text, reader->value);
    for (book_reader ahead = *reader; next_line(&ahead) && !has_known_key(&ahead) &&
                                      indent_of(ahead.line) > indent_of(reader->line);) {
        cx_buffer_char(&text, ' ');
        cx_buffer_span(&text, cx_span_trim(ahead.line.text));
        reader->rest = ahead.rest;
    }
    if (text.size > CX_LONGEST_BOOK_TEXT) {
        cx_buffer_free(&text);
        return cx_fail_limit(reader->error, value_place(reader),
                             "the %s is over the limit of %d bytes", reader->key,
                             CX_LONGEST_BOOK_TEXT);
    }
    *paragraphs = cx_buffer_keep(&text, reader->arena);
    return *paragraphs || cx_fail_memory(reader->error);
}

static bool read_no(book_reader *reader, bool *is_no)
{
    *is_no = cx_span_is_among(reader->value, "no false");
    return *is_no || cx_span_is_among(reader->value, "yes true") ||
           cx_fail(reader->error, value_place(reader), "'%s:' takes yes or no%s", reader->key,
                   reader->section ? "; your own words go on 'text:' lines" : "");
}

/* Takes the lines under the key that are indented further, and gives their least indentation. */
static cx_lines take_block(book_reader *reader, size_t *indent)
{
    cx_lines block = reader->rest, ahead = reader->rest;
    *indent = SIZE_MAX;
    for (cx_line line; cx_lines_next_raw(&ahead, &line);) {
        if (cx_span_is_blank(line.text))
            continue;
        if (indent_of(line) <= indent_of(reader->line))
            break;
        *indent = CX_MIN(*indent, indent_of(line));
        reader->rest = ahead;
    }
    block.rest.size -= reader->rest.rest.size;
    return block;
}

/* Reads the value, or else the block under the key, as the text of puzzles. */
static bool read_written_out(book_reader *reader, cx_book_source *source)
{
    cx_buffer text = {0};
    cx_buffer_span(&text, reader->value);
    if (reader->value.size == 0) {
        size_t indent;
        cx_lines block = take_block(reader, &indent);
        if (indent == SIZE_MAX)
            return cx_fail(reader->error, source->place,
                           "'%s:' needs a puzzle, beside it or in indented lines below it",
                           reader->key);
        source->place = (cx_place){block.number, indent + 1};
        for (cx_line line; cx_lines_next_raw(&block, &line); cx_buffer_char(&text, '\n'))
            cx_buffer_span(&text, cx_span_after(line.text, CX_MIN(indent, line.text.size)));
    }
    source->is_example = key_is_among(reader, "example");
    source->text = cx_buffer_keep(&text, reader->arena);
    return source->text || cx_fail_memory(reader->error);
}

static bool read_source(book_reader *reader)
{
    cx_book_source source = {.place = value_place(reader)};
    if (key_is_among(reader, "file"))
        source.path = cx_phrase(reader->arena, "%.*s", CX_SPAN_ARGS(cx_unquoted(reader->value)));
    else if (key_is_among(reader, "puzzles") ? !cx_recipe_read(reader->line, reader->value, &source,
                                                               reader->arena, reader->error)
                                             : !read_written_out(reader, &source))
        return false;
    reader->recipe_puzzles += source.count;
    if (reader->recipe_puzzles > CX_MOST_RECIPE_PUZZLES)
        return cx_fail_limit(reader->error, source.place,
                             "the recipes of one book make at most %d puzzles",
                             CX_MOST_RECIPE_PUZZLES);
    cx_section_plan *section = reader->section;
    return CX_APPEND(reader->arena, section->sources, section->source_count, source) ||
           cx_fail_memory(reader->error);
}

/* ---- The book ---- */

static bool end_section(const book_reader *reader)
{
    const cx_section_plan *section = reader->section;
    return !section || section->source_count > 0 ||
           cx_fail(reader->error, section->place,
                   "the section has no puzzles; add a line such as 'puzzles: 20 easy sudoku' or "
                   "'file: mine.txt'");
}

static bool start_section(book_reader *reader)
{
    cx_book_file *file = reader->file;
    cx_section_plan section = {cx_arena_string(reader->arena, cx_unquoted(reader->value)),
                               .place = key_place(reader)};
    if (!end_section(reader))
        return false;
    if (!section.heading || !CX_APPEND(reader->arena, file->sections, file->section_count, section))
        return cx_fail_memory(reader->error);
    reader->section = &file->sections[file->section_count - 1];
    return true;
}

static bool check_key(const book_reader *reader)
{
    cx_place place = key_place(reader);
    const char *key = reader->key;
    if (!key[0])
        return cx_fail(reader->error, place,
                       "this line is not 'key: value'; indent it if it goes on with a text, or "
                       "start it with # if it is a comment");
    if (!has_known_key(reader))
        return cx_fail(
            reader->error, place,
            "a book file has no key '%s'; use %s, or an option of print or generate", key,
            reader->section ? "section, text, rules, puzzles, file, puzzle, per-page"
                            : "title, subtitle, author, copyright, text, contents, section");
    if (reader->section && key_is_among(reader, BOOK_KEYS " " BOOK_OPTIONS))
        return cx_fail(reader->error, place,
                       "'%s:' is for the whole book; move it above the first 'section:'", key);
    if (!reader->section && key_is_among(reader, SECTION_KEYS))
        return cx_fail(reader->error, place,
                       "'%s:' belongs to a section; put a line such as 'section: Sudoku' above it",
                       key);
    return reader->value.size > 0 || key_is_among(reader, "text copyright puzzle example") ||
           cx_fail(reader->error, value_place(reader), "'%s:' needs a value", key);
}

static bool read_line(book_reader *reader)
{
    cx_book_file *file = reader->file;
    cx_section_plan *section = reader->section;
    if (key_is_among(reader, "section"))
        return start_section(reader);
    if (key_is_among(reader, "text"))
        return read_paragraph(reader, section ? &section->text : &file->introduction);
    if (key_is_among(reader, "subtitle"))
        return read_paragraph(reader, &file->subtitle);
    if (key_is_among(reader, "author"))
        return read_paragraph(reader, &file->author);
    if (key_is_among(reader, "copyright"))
        return read_paragraph(reader, &file->copyright);
    if (key_is_among(reader, "contents"))
        return read_no(reader, &file->without_contents);
    if (section && key_is_among(reader, "rules"))
        return read_no(reader, &section->without_rules);
    if (section && key_is_among(reader, SECTION_KEYS))
        return read_source(reader);
    return cx_scope_set(section ? &section->scope : &file->scope,
                        cx_book_option(cx_span_of(reader->key)), cx_unquoted(reader->value),
                        value_place(reader), reader->arena, reader->error);
}

static bool read_signature(book_reader *reader)
{
    uint64_t version = 0;
    if (!next_line(reader) || !key_is_among(reader, SIGNATURE) ||
        !cx_span_to_number(reader->value, &version) || version == 0)
        return cx_fail(reader->error, (cx_place){CX_MAX(reader->line.number, 1), 1},
                       "a book file starts with the line '" SIGNATURE ": %d'", CX_BOOK_VERSION);
    return version <= CX_BOOK_VERSION ||
           cx_fail_as(reader->error, CRUXEL_CODE_LATER_VERSION, value_place(reader),
                      "this book file is of version %" PRIu64 ", and needs a later cruxel",
                      version);
}

bool cx_is_book_text(cx_span text)
{
    book_reader reader = {.rest = cx_lines_of(cx_text_clip(text, LONGEST_PREAMBLE))};
    return next_line(&reader) && key_is_among(&reader, SIGNATURE);
}

bool cx_is_book_file(cx_span bytes, cx_arena *arena)
{
    cx_buffer text = {0};
    cx_span start = {bytes.data, CX_MIN(bytes.size, LONGEST_PREAMBLE)};
    cx_decode(&(cx_decoder){0}, start, true, &text);
    bool is_book = cx_is_book_text(cx_buffer_view(&text));
    arena->failed |= text.failed;
    cx_buffer_free(&text);
    return is_book;
}

bool cx_book_file_read(cx_span bytes, cx_book_file *file, cx_arena *arena, cx_error *error)
{
    *file = (cx_book_file){0};
    cx_span text;
    if (bytes.size > CX_LARGEST_BOOK_FILE)
        return cx_fail_limit(error, CX_NOWHERE, "the book file is over the limit of 1 MiB");
    if (!cx_decode_all(bytes, arena, &text, error))
        return false;
    book_reader reader = {file, .arena = arena, .error = error, .rest = cx_lines_of(text)};
    if (!read_signature(&reader))
        return false;
    cx_place last = key_place(&reader);
    while (next_line(&reader)) {
        last = key_place(&reader);
        if (!check_key(&reader) || !read_line(&reader))
            return false;
    }
    if (!reader.section)
        return cx_fail(error, last,
                       "the book has no section; add lines such as 'section: Sudoku' and "
                       "'puzzles: 20 easy sudoku'");
    return end_section(&reader) && (!arena->failed || cx_fail_memory(error));
}
