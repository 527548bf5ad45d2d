#include "kinds/alphametic/generate/generate.h"

#include <stdio.h>

#include "base/decode.h"
#include "base/hash_set.h"
#include "base/random.h"
#include "kinds/lettering.h"
#include "kinds/word_lists.h"
#include "lexicon/entries.h"

/* Which built-in words are used: those that a child knows. */
#define COMMON_SCORE 80
#define SHORTEST_BUILTIN 3
#define LONGEST_BUILTIN 9

#define LARGEST_VALUE 1000000000000000

typedef struct vocabulary_reader {
    cx_vocabulary *vocabulary;
    cx_context *context;
    cx_folding folding;
    cx_buffer words;
    cx_hash_set seen;
} vocabulary_reader;

/* Passes over a repeat, and a word that no puzzle could have. */
static bool add_word(vocabulary_reader *g, const cx_char *chars, size_t length, uint64_t value)
{
    cx_context *context = g->context;
    for (size_t i = 0; i < length; i++)
        if (chars[i] >= '0' && chars[i] <= '9')
            return true;
    if (length == 0 ||
        !cx_hash_set_add(&g->seen, cx_hash((cx_span){(const char *)chars, length * sizeof *chars})))
        return true;
    cx_letter *letters = cx_arena_alloc(context->arena, length);
    if (!letters)
        return cx_fail_memory(&context->error);
    if (!cx_alphabet_add_word(&g->vocabulary->alphabet, chars, length, letters))
        return cx_fail_limit(&context->error, CX_NOWHERE,
                             "the limit is %d different letters in the words", CX_MAX_LETTERS);
    cx_alpha_word word = {letters, (uint32_t)length, 0, value};
    for (size_t i = 0; i < length; i++)
        word.set |= cx_bit(letters[i]);
    if (cx_bits_count(word.set) <= context->options->base)
        cx_buffer_add(&g->words, &word, sizeof word);
    return true;
}

static bool add_text(vocabulary_reader *g, cx_span text, uint64_t value)
{
    cx_char chars[CX_ALPHA_MAX_WORD_LENGTH];
    size_t length = cx_fold(&g->folding, text, chars, CX_COUNT_OF(chars));
    return length > CX_COUNT_OF(chars) || add_word(g, chars, length, value);
}

/* ---- Plain words ---- */

static bool add_file(vocabulary_reader *g, const cx_file *file)
{
    cx_context *context = g->context;
    cx_entries entries;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    bool sound = cx_entries_read((cx_files){&file, 1}, &g->folding, context->scratch,
                                 &context->warnings, &entries, &context->error);
    for (size_t i = 0; sound && i < entries.count; i++)
        if (entries.items[i].score >= context->options->min_score)
            sound = add_word(g, entries.items[i].letters, entries.items[i].length, 0);
    cx_arena_rewind(context->scratch, mark);
    return sound;
}

static bool add_builtin_words(vocabulary_reader *g)
{
    const cx_options *options = g->context->options;
    int min_score = options->given.min_score ? (int)options->min_score : COMMON_SCORE;
    for (int length = LONGEST_BUILTIN; length >= SHORTEST_BUILTIN; length--) {
        cx_words words;
        if (!cx_builtin_view(length, cx_views_of(options, CX_FOR_CLASSROOM), g->context->arena,
                             &words))
            return cx_fail_memory(&g->context->error);
        for (uint32_t word = 0, count = cx_words_scoring(&words, min_score); word < count; word++) {
            cx_char chars[LONGEST_BUILTIN];
            for (int i = 0; i < length; i++)
                chars[i] = 'A' + cx_words_at(&words, word)[i];
            if (!add_word(g, chars, (size_t)length, 0))
                return false;
        }
    }
    return true;
}

static bool add_dictionary_words(vocabulary_reader *g)
{
    const cx_lexicon *lexicon = cx_lexicon_of(NULL, g->context);
    for (int length = LONGEST_BUILTIN; lexicon && length >= SHORTEST_BUILTIN; length--) {
        const cx_words *words = cx_lexicon_words(lexicon, length);
        if (!words)
            return cx_fail_memory(&g->context->error);
        for (uint32_t word = 0; word < words->count; word++) {
            cx_char chars[LONGEST_BUILTIN];
            for (int i = 0; i < length; i++)
                chars[i] = cx_lexicon_alphabet(lexicon)->chars[cx_words_at(words, word)[i]];
            if (!add_word(g, chars, (size_t)length, 0))
                return false;
        }
    }
    return lexicon != NULL;
}

static bool add_plain_words(vocabulary_reader *g)
{
    cx_files files = g->context->options->words;
    if (files.count == 0 && g->context->options->language != CX_ENGLISH)
        return add_dictionary_words(g);
    bool wants_builtin = files.count == 0;
    for (size_t i = 0; i < files.count; i++) {
        wants_builtin |= files.items[i]->builtin;
        if (!files.items[i]->builtin && !add_file(g, files.items[i]))
            return cx_blame_option(&g->context->error, "words");
    }
    g->vocabulary->own_count = (uint32_t)CX_BUFFER_COUNT(&g->words, cx_alpha_word);
    return !wants_builtin || add_builtin_words(g);
}

/* ---- Number words ---- */

/* The larger come first, which is how a sum reads best. */
static bool add_english_numbers(vocabulary_reader *g)
{
    static const char *const small[] = {"",        "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"",      "",      "twenty",  "thirty", "forty",
                                       "fifty", "sixty", "seventy", "eighty", "ninety"};
    bool sound = add_text(g, cx_span_of("million"), 1000000) &&
                 add_text(g, cx_span_of("thousand"), 1000) &&
                 add_text(g, cx_span_of("hundred"), 100);
    for (int value = 99; sound && value > 0; value--) {
        char text[24];
        snprintf(text, sizeof text, "%s%s", tens[value / 10],
                 small[value < 20 ? value : value % 10]);
        sound = add_text(g, cx_span_of(text), (uint64_t)value);
    }
    return sound;
}

/* Splits a line into a value and a word, in either order. */
static bool split_number_line(cx_span line, uint64_t *value, cx_span *word)
{
    const char *digits = "0123456789";
    const char *start = cx_span_find_any(line, digits);
    if (!start)
        return false;
    const char *end = start;
    while (end < cx_span_end(line) && cx_is_digit(*end))
        end++;
    cx_span before = cx_span_between(line.data, start);
    cx_span after = cx_span_between(end, cx_span_end(line));
    const char *separators = " \t,;:=|\"";
    bool word_first = !cx_span_only(before, separators);
    *word = word_first ? before : after;
    return cx_span_to_number(cx_span_between(start, end), value) && *value <= LARGEST_VALUE &&
           !cx_span_find_any(after, digits) && word_first == cx_span_only(after, separators);
}

static bool add_number_file(vocabulary_reader *g, const cx_file *file)
{
    cx_context *context = g->context;
    cx_span text;
    if (file->builtin)
        return add_english_numbers(g);
    if (!cx_decode_all(file->bytes, context->arena, &text, &context->error))
        return cx_blame_file(&context->error, file);
    bool has_begun = false;
    cx_line line;
    for (cx_lines lines = cx_lines_of(text); cx_lines_next_filled(&lines, &line);) {
        uint64_t value;
        cx_span word;
        if (cx_span_trim(line.text).data[0] == '#' || cx_span_only(line.text, " \t,;\""))
            continue;
        if (split_number_line(line.text, &value, &word)) {
            has_begun = true;
            if (!add_text(g, word, value))
                return false;
        } else if (has_begun) { /* what comes before the first entry is a title or a header */
            cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "number_words", file->name,
                       cx_line_start(line),
                       "skipped a line that is not a word and its value, such as 'trois 3'");
        }
    }
    return has_begun ||
           cx_fail(&context->error, CX_NOWHERE,
                   "%s has no line with a word and its value, such as 'trois 3'", file->name);
}

/* The language's file counts from 1. */
static bool add_foreign_numbers(vocabulary_reader *g)
{
    cx_span rest = cx_language_setting(g->context->options->language, "numbers"), words[100];
    size_t count = 0;
    while (count < CX_COUNT_OF(words) && cx_next_token(&rest, " ", &words[count]))
        count++;
    while (count > 0 && add_text(g, words[count - 1], count))
        count--;
    return count == 0;
}

static bool add_number_words(vocabulary_reader *g)
{
    const cx_options *options = g->context->options;
    if (options->words.count > 0)
        return cx_fail_option(
            &g->context->error, "words",
            "doubly-true puzzles take their words from --number-words, not --words");
    for (size_t i = 0; i < options->number_words.count; i++)
        if (!add_number_file(g, options->number_words.items[i]))
            return cx_blame_option(&g->context->error, "number_words");
    return options->number_words.count > 0 ||
           (options->language == CX_ENGLISH ? add_english_numbers(g) : add_foreign_numbers(g));
}

/* ---- The total ---- */

static bool find_total(vocabulary_reader *g, const char *total)
{
    cx_context *context = g->context;
    cx_vocabulary *vocabulary = g->vocabulary;
    cx_char chars[CX_ALPHA_MAX_WORD_LENGTH];
    cx_letter letters[CX_ALPHA_MAX_WORD_LENGTH];
    size_t length = cx_fold(&g->folding, cx_span_of(total), chars, CX_COUNT_OF(chars));
    if (length > CX_COUNT_OF(chars))
        return cx_fail_limit(&context->error, CX_NOWHERE, "the limit is 1,000 letters a word");
    if (!vocabulary->has_values && !add_word(g, chars, length, 0))
        return false;
    bool is_spelt = cx_alphabet_find_word(&vocabulary->alphabet, chars, length, letters);
    for (size_t i = 0; is_spelt && i < CX_BUFFER_COUNT(&g->words, cx_alpha_word); i++) {
        const cx_alpha_word *word = &CX_BUFFER_ITEMS(&g->words, cx_alpha_word)[i];
        if (word->length == length && memcmp(word->letters, letters, length) == 0)
            vocabulary->total = (int64_t)i;
    }
    return vocabulary->total >= 0 ||
           cx_fail_option(&context->error, "total",
                          "--total needs %s with at most %d different letters",
                          vocabulary->has_values ? "one of the number words" : "a word",
                          (int)context->options->base);
}

bool cx_vocabulary_read(cx_vocabulary *vocabulary, cx_context *context)
{
    const cx_options *options = context->options;
    *vocabulary = (cx_vocabulary){
        .has_values = options->doubly_true || options->number_words.count > 0, .total = -1};
    vocabulary_reader g = {.vocabulary = vocabulary, .context = context};
    bool sound = cx_folding_of(NULL, context->options, &g.folding, &context->error) &&
                 (vocabulary->has_values ? add_number_words(&g) : add_plain_words(&g)) &&
                 (!options->total || find_total(&g, options->total) ||
                  cx_blame_option(&context->error, "total"));
    vocabulary->words = cx_arena_copy(context->arena, g.words.data, g.words.size);
    vocabulary->count = (uint32_t)CX_BUFFER_COUNT(&g.words, cx_alpha_word);
    if (!vocabulary->words || g.words.failed || g.seen.failed)
        sound = cx_fail_memory(&context->error);
    cx_buffer_free(&g.words);
    cx_hash_set_free(&g.seen);
    return sound;
}
