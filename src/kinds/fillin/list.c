#include "kinds/fillin/list.h"

/* One way to read a list. */
typedef struct list_reading {
    const char *separators;
    bool first_field_only; /* the others are a score or a clue */
    bool has_header;
} list_reading;

/* In order of preference. */
static const list_reading readings[] = {
    {",;\t|", false, false}, {",;\t| ", false, false}, {",;\t|", true, false},
    {",;\t|", false, true},  {",;\t| ", false, true},  {",;\t|", true, true},
};

static const char *const number_names[] = {"two",    "three",    "four",     "five",   "six",
                                           "seven",  "eight",    "nine",     "ten",    "eleven",
                                           "twelve", "thirteen", "fourteen", "fifteen"};
static const char *const unit_names[] = {"letters", "letter", "digits", "digit", "characters"};
static const char *const length_names[] = {"length"};
static const char *const list_names[] = {"word list", "wordlist", "word bank", "words",
                                         "word",      "numbers",  "number",    "answers",
                                         "answer",    "entries",  "entry",     "list"};

static bool is_word_byte(char c)
{
    return cx_is_ascii_letter(c) || cx_is_digit(c) || (unsigned char)c >= 0x80;
}

static size_t skip_any(cx_span *rest, const char *characters)
{
    size_t count = 0;
    while (count < rest->size && cx_is_one_of(rest->data[count], characters))
        count++;
    *rest = cx_span_after(*rest, count);
    return count;
}

static bool skip_digits(cx_span *rest)
{
    return skip_any(rest, "0123456789") > 0;
}

/* Takes one of the names off `rest`, if it stands there as a whole word. */
static bool skip_name(cx_span *rest, const char *const *names, size_t count)
{
    for (size_t index = 0; rest->size > 0 && index < count; index++) {
        if (cx_ascii_upper(rest->data[0]) != cx_ascii_upper(names[index][0]) ||
            !cx_span_starts_with(*rest, names[index]))
            continue;
        cx_span after = cx_span_after(*rest, strlen(names[index]));
        if (after.size == 0 || !is_word_byte(after.data[0])) {
            *rest = after;
            return true;
        }
    }
    return false;
}

#define SKIP_NAME(rest, names) skip_name(rest, names, CX_COUNT_OF(names))

/* "5 letters", "Five-letter words (12):", "3 digits", "Length 5", "5:", "Words:". */
static bool skip_heading(cx_span *line)
{
    cx_span rest = *line;
    skip_any(&rest, " \t,;|\"*[(-=_");
    bool has_unit = SKIP_NAME(&rest, length_names);
    skip_any(&rest, " ");
    bool has_number = skip_digits(&rest) || SKIP_NAME(&rest, number_names);
    skip_any(&rest, " -");
    has_unit = has_number && (SKIP_NAME(&rest, unit_names) || has_unit);
    skip_any(&rest, " ");
    bool has_name = SKIP_NAME(&rest, list_names);
    skip_any(&rest, " ");
    if (!has_number && !has_name)
        return false;
    const char *bracket = rest.size > 0 && rest.data[0] == '(' ? cx_span_find_any(rest, ")") : NULL;
    if (bracket)
        rest = cx_span_between(bracket + 1, cx_span_end(rest));
    skip_any(&rest, " \"*])");
    if (skip_any(&rest, ":") == 0 && !has_unit)
        return false;
    skip_any(&rest, " -=_*");
    *line = rest;
    return true;
}

/* "12. ", "12) ", "- " or "* " before a word. */
static void skip_bullet(cx_span *line)
{
    cx_span rest = *line;
    skip_any(&rest, " \t");
    bool is_bullet = skip_any(&rest, skip_digits(&rest) ? ".)" : "-*") == 1;
    if (is_bullet && skip_any(&rest, " \t") > 0 && rest.size > 1 && is_word_byte(rest.data[0]) &&
        is_word_byte(rest.data[1]))
        *line = rest;
}

static cx_span without_preamble(cx_span line)
{
    while (skip_heading(&line))
        continue;
    skip_bullet(&line);
    /* A list as programs print it: ['CAT', 'DOG']. */
    if (line.size > 2 && line.data[0] == '[' && cx_is_one_of(line.data[1], "'\"") &&
        line.data[line.size - 1] == ']')
        return (cx_span){line.data + 1, line.size - 2};
    return line;
}

bool cx_fillin_is_list_line(cx_span line)
{
    cx_span rest = without_preamble(line);
    int letters = 0, gaps = 0;
    for (size_t index = 0; index < rest.size; index++) {
        char c = rest.data[index];
        if (is_word_byte(c)) {
            letters++;
        } else if (c == '.' || c == '-') {
            /* As in X-RAY and U.S.A., they follow a letter. */
            if (index == 0 || !is_word_byte(rest.data[index - 1]))
                return false;
            gaps++;
        } else if (!cx_is_one_of(c, " \t,;|\"'!&()")) {
            return false;
        }
    }
    return gaps == 0 || letters >= CX_MAX(gaps, 2);
}

/* A column's name, such as "word" or "Word,Clue". */
static bool is_header(cx_span line)
{
    skip_any(&line, " \t,;\"");
    return SKIP_NAME(&line, list_names);
}

typedef struct list_cursor {
    cx_fillin_lines lines;
    const list_reading *reading;
    size_t next_line;
    cx_span rest;
} list_cursor;

static list_cursor start_reading(cx_fillin_lines lines, const list_reading *reading)
{
    return (list_cursor){lines, reading, reading->has_header, {"", 0}};
}

static cx_span without_quotes(cx_span token)
{
    skip_any(&token, " \"'");
    while (token.size > 0 && cx_is_one_of(token.data[token.size - 1], " \"'"))
        token.size--;
    return token;
}

/* Gives the next word's spelling and returns its length, or 0 at the end of the list. */
static size_t next_word(list_cursor *cursor, const cx_folding *folding, cx_span *spelling,
                        cx_char letters[CX_MAX_WORD_LENGTH])
{
    for (;;) {
        while (!cx_next_token(&cursor->rest, cursor->reading->separators, spelling)) {
            if (cursor->next_line >= cursor->lines.count)
                return 0;
            cursor->rest = without_preamble(cursor->lines.items[cursor->next_line++].text);
        }
        *spelling = without_quotes(*spelling);
        size_t length = cx_fold(folding, *spelling, letters, CX_MAX_WORD_LENGTH);
        if (length == 0)
            continue;
        if (cursor->reading->first_field_only)
            cursor->rest.size = 0;
        return length;
    }
}

static cx_fillin_fit measure(cx_fillin_lines lines, const list_reading *reading,
                             const cx_fillin_demand *demand)
{
    const cx_folding folding = {0};
    cx_fillin_demand left = *demand;
    cx_fillin_fit fit = {0};
    list_cursor cursor = start_reading(lines, reading);
    cx_span spelling;
    cx_char letters[CX_MAX_WORD_LENGTH];
    for (size_t length; (length = next_word(&cursor, &folding, &spelling, letters)) > 0;) {
        int *waiting = &left.slots[length <= CX_MAX_WORD_LENGTH && left.slots[length] ? length : 0];
        fit.words++;
        if (*waiting > 0) {
            --*waiting;
            fit.matched++;
        }
    }
    fit.misfit = fit.words - fit.matched;
    for (int length = 0; length <= CX_MAX_WORD_LENGTH; length++)
        fit.misfit += left.slots[length];
    return fit;
}

/* Dropping fields or a header could hide a surplus of words, so it takes a reason beyond the fit.
 */
static bool is_conceivable(cx_fillin_lines lines, const list_reading *reading)
{
    if (reading->has_header && (lines.count < 2 || !is_header(lines.items[0].text)))
        return false;
    if (!reading->first_field_only)
        return true;
    size_t with_fields = 0;
    for (size_t index = 0; index < lines.count; index++)
        with_fields += cx_span_find_any(lines.items[index].text, reading->separators) != NULL;
    return 2 * with_fields > lines.count;
}

static const list_reading *best_reading(cx_fillin_lines lines, const cx_fillin_demand *demand,
                                        cx_fillin_fit *best_fit)
{
    const list_reading *best = &readings[0];
    *best_fit = measure(lines, best, demand);
    for (size_t index = 1; index < CX_COUNT_OF(readings) && best_fit->misfit > 0; index++) {
        if (!is_conceivable(lines, &readings[index]))
            continue;
        cx_fillin_fit fit = measure(lines, &readings[index], demand);
        if (fit.misfit < best_fit->misfit && fit.matched >= best_fit->matched) {
            best = &readings[index];
            *best_fit = fit;
        }
    }
    return best;
}

cx_fillin_fit cx_fillin_list_fit(cx_fillin_lines lines, const cx_fillin_demand *demand)
{
    cx_fillin_fit fit;
    best_reading(lines, demand, &fit);
    return fit;
}

bool cx_fillin_read_list(cx_fillin *fillin, cx_fillin_lines lines, const cx_fillin_demand *demand,
                         cx_arena *arena, cx_error *error)
{
    cx_fillin_fit fit;
    list_cursor cursor = start_reading(lines, best_reading(lines, demand, &fit));
    if (fit.words > CX_FILLIN_MAX_WORDS)
        return cx_fail(error, CX_NOWHERE, "the list has more than the limit of %d words",
                       CX_FILLIN_MAX_WORDS);
    fillin->words = CX_NEW(arena, cx_fillin_word, (size_t)fit.words);
    if (!fillin->words)
        return cx_fail_memory(error);

    cx_span spelling;
    cx_char letters[CX_MAX_WORD_LENGTH];
    for (size_t length; (length = next_word(&cursor, &fillin->folding, &spelling, letters)) > 0;) {
        if (length > CX_MAX_WORD_LENGTH)
            return cx_fail(error, cx_place_in(lines.items[cursor.next_line - 1], spelling.data),
                           "this word has %zu letters, and the limit is %d", length,
                           CX_MAX_WORD_LENGTH);
        cx_fillin_word *word = &fillin->words[fillin->word_count++];
        word->spelling = (cx_span){cx_arena_string(arena, spelling), spelling.size};
        word->letters = cx_arena_copy(arena, letters, length * sizeof *letters);
        word->length = (int)length;
        if (!word->spelling.data || !word->letters)
            return cx_fail_memory(error);
    }
    return true;
}
