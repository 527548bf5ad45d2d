/* Web addresses that hold a puzzle, and those that only lead to one. */
#include "base/json.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/links/lz_string.h"
#include "formats/links/notations.h"
#include "kinds/margins.h"

enum {
    FEWEST_SUDOKU_CELLS = 16,
    QUERY_START_SIZE = 64, /* enough to know an ISS string by */
};

/* How lz-string's base64 starts for a JSON object that has no spaces. */
#define COMPRESSED_OBJECT "N4Ig"

static int hex_value(char c)
{
    if (cx_is_digit(c))
        return c - '0';
    return cx_is_one_of(cx_ascii_upper(c), "ABCDEF") ? cx_ascii_upper(c) - 'A' + 10 : -1;
}

/* Takes a character, which may be written %XX, or %25XX if the address has been through twice. */
static char take_character(cx_span *text)
{
    char c = text->data[0];
    *text = cx_span_after(*text, 1);
    while (c == '%' && text->size >= 2 && hex_value(text->data[0]) >= 0 &&
           hex_value(text->data[1]) >= 0) {
        c = (char)(hex_value(text->data[0]) * 16 + hex_value(text->data[1]));
        *text = cx_span_after(*text, 2);
    }
    return c;
}

/* Where the first `marker` in a word ends, however it is encoded; or NULL. */
static const char *past(cx_span word, const char *marker)
{
    for (; word.size > 0; take_character(&word)) {
        cx_span rest = word;
        const char *wanted = marker;
        while (*wanted && rest.size > 0 && take_character(&rest) == *wanted)
            wanted++;
        if (!*wanted)
            return rest.data;
    }
    return NULL;
}

static const char *past_both(cx_span word, const char *first, const char *second)
{
    const char *at = past(word, first);
    return at ? past(cx_span_between(at, cx_span_end(word)), second) : NULL;
}

/* ---- f-puzzles and SudokuPad ---- */

static bool is_on_sudokupad(cx_span word)
{
    return past(word, "sudokupad.app/") || past(word, "sudokupad.svencodes.com/") ||
           past(word, "crackingthecryptic.com/");
}

/* Other sites take the same text, so it is known by its start wherever it is. */
static const char *find_fpuzzles(cx_span word)
{
    static const char *const markers[] = {"load=" COMPRESSED_OBJECT, "fpuzzles" COMPRESSED_OBJECT,
                                          "fpuz" COMPRESSED_OBJECT};
    const size_t start_size = strlen(COMPRESSED_OBJECT);
    const char *start = cx_find_text(word, COMPRESSED_OBJECT);
    if (start == word.data && word.size > start_size)
        return start;
    for (size_t index = 0; start && index < CX_COUNT_OF(markers); index++) {
        const char *end = past(word, markers[index]);
        if (end && memcmp(end - start_size, COMPRESSED_OBJECT, start_size) == 0)
            return end - start_size;
    }
    if (!cx_find_text(word, "puzzles"))
        return NULL;
    return is_on_sudokupad(word) ? past(word, "/fpuzzles") : past_both(word, "f-puzzles.", "load=");
}

/* Leaves `text` after the last character that was needed. */
static cx_lz_outcome decompress(cx_span *text, cx_buffer *json)
{
    cx_buffer decoded = {0};
    for (cx_span rest = *text; rest.size > 0;)
        cx_buffer_char(&decoded, take_character(&rest));
    cx_span unused = cx_buffer_view(&decoded);
    cx_lz_outcome outcome = cx_lz_decompress_json(&unused, CX_FPUZZLES_MAX_SIZE, json);
    for (size_t used = decoded.size - unused.size; used > 0; used--)
        take_character(text);
    outcome = decoded.failed ? CX_LZ_NO_MEMORY : outcome;
    cx_buffer_free(&decoded);
    return outcome;
}

/* A long line with no small letter is more likely the next sudoku of a list. */
static bool is_more_base64(cx_span line)
{
    bool has_small_letter = false;
    for (size_t at = 0; at < line.size; at++) {
        if (cx_base64_value(line.data[at]) < 0 && !cx_is_one_of(line.data[at], "%=> "))
            return false;
        has_small_letter |= line.data[at] != cx_ascii_upper(line.data[at]);
    }
    return line.size > 0 && (has_small_letter || line.size < FEWEST_SUDOKU_CELLS) &&
           !cx_span_starts_with(line, "===") && !find_fpuzzles(line);
}

/* Mail wraps a long link. Only decompressing tells its next line from a title of one word. */
static void take_wrapped_lines(cx_span text, cx_lines *lines)
{
    if (!cx_lines_take(&(cx_lines){lines->rest, lines->number, lines->ran_dry}, is_more_base64))
        return;
    cx_buffer json = {0};
    if (decompress(&text, &json) == CX_LZ_CUT_SHORT)
        cx_lines_skip(lines, is_more_base64);
    cx_buffer_free(&json);
}

static bool read_compressed(cx_span *text, cx_buffer *json, cx_import *import)
{
    cx_error *error = &import->context->error;
    cx_lz_outcome outcome = decompress(text, json);
    if (outcome == CX_LZ_NO_MEMORY)
        return cx_fail_memory(error);
    if (outcome == CX_LZ_TOO_LARGE)
        return cx_fail_limit(error, import->place,
                             "this link unpacks to more than the limit of %d MiB",
                             CX_FPUZZLES_MAX_SIZE >> 20);
    if (outcome == CX_LZ_CUT_SHORT)
        return cx_import_fail(import, "this link is cut short; copy all of it again");
    if (!cx_json_check_size(cx_buffer_view(json), error))
        return false;
    json_error_t fault;
    json_t *root = json_loadb(cx_buffer_view(json).data, json->size, 0, &fault);
    bool sound = false;
    if (root && outcome == CX_LZ_WHOLE)
        sound = cx_fpuzzles_read(root, import);
    else if (!root && (!fault.text[0] || json_error_code(&fault) == json_error_out_of_memory))
        (void)cx_fail_memory(error);
    else
        (void)cx_import_fail(import, "this link is damaged or cut short; copy all of it again");
    json_decref(root);
    return sound;
}

static bool read_fpuzzles(cx_span *text, cx_import *import)
{
    cx_buffer json = {0};
    bool sound = read_compressed(text, &json, import);
    cx_buffer_free(&json);
    return sound;
}

const cx_link_notation cx_fpuzzles_link = {find_fpuzzles, take_wrapped_lines, read_fpuzzles, false};

/* ---- Interactive Sudoku Solver ---- */

static const char *find_iss_query(cx_span word)
{
    const char *start = memchr(word.data, 'q', word.size) ? past(word, "q=") : NULL;
    char query[QUERY_START_SIZE];
    size_t size = 0;
    for (cx_span rest = cx_span_between(start ? start : cx_span_end(word), cx_span_end(word));
         rest.size > 0 && rest.data[0] != '&' && size < sizeof query;)
        query[size++] = take_character(&rest);
    return size > 0 && cx_iss_string.find((cx_span){query, size}) ? start : NULL;
}

static bool read_iss_query(cx_span *text, cx_import *import)
{
    cx_buffer query = {0};
    while (text->size > 0 && !cx_is_one_of(text->data[0], "&#>)]\"'`,; \t")) {
        char c = take_character(text);
        cx_buffer_char(&query, c == '+' ? ' ' : c);
    }
    cx_span string = cx_buffer_view(&query);
    bool sound = query.failed ? cx_fail_memory(&import->context->error)
                              : cx_iss_string.read(&string, import);
    cx_buffer_free(&query);
    return sound;
}

const cx_link_notation cx_iss_link = {.find = find_iss_query, .read = read_iss_query};

/* ---- Addresses with no puzzle that can be read ---- */

static bool has_drawing(cx_span word)
{
    return past(word, "sclN4") || past(word, "ctcN4") || past(word, "app/scf");
}

static const char *find_opaque(cx_span word)
{
    static const char *const sites[] = {"f-puzzles.com/", "sudokumaker.app/", "tinyurl.com/",
                                        "bit.ly/"};
    if (!memchr(word.data, '/', word.size) || !memchr(word.data, '.', word.size))
        return NULL;
    for (size_t index = 0; index < CX_COUNT_OF(sites); index++)
        if (cx_find_text(word, sites[index]))
            return word.data;
    return is_on_sudokupad(word) ? word.data : NULL;
}

static bool refuse_opaque(cx_span *text, cx_import *import)
{
    if (has_drawing(*text))
        return cx_import_refuse(import, "this link is in SudokuPad's own format, which has a "
                                        "puzzle's picture but not its constraints; use the "
                                        "puzzle's f-puzzles link");
    if (past(*text, "sudokumaker.app/"))
        return cx_import_refuse(import, "this link is in Sudoku Maker's own format, which cruxel "
                                        "does not read; use the puzzle's f-puzzles link");
    return cx_import_refuse(import,
                            "this short link does not hold its puzzle, and cruxel does not use "
                            "the internet; open it in a browser and copy the long link, which has "
                            "'?load=' or '/fpuzzles' in it");
}

const cx_link_notation cx_opaque_link = {find_opaque, .read = refuse_opaque, .is_opaque = true};
