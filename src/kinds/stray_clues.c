#include "kinds/stray_clues.h"

#include <strings.h>

#include "base/compiler.h"
#include "base/lines.h"
#include "base/unicode.h"
#include "table/table.h"

#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define WORD_BREAKS " \t,;:.()"
#define PUNCTUATION " \t,;:.!?\"()[]{}<>=+-*/&#_|"

enum {
    LONGEST_LINE = 1000, /* no more of it is looked at */
    LONGEST_NAME = 24,
    MANY_NUMBERS = 4, /* which make a clue after any key, or with no colon */
};

/* The keys whose numbers say which puzzle this is, and not what goes in it. */
static const char catalogue_words[] =
    "puzzle sudoku crossword grid game problem exercise question challenge sheet worksheet set "
    "no nr num number id serial code seed version page book issue volume vol edition chapter "
    "lesson unit part round stage class grade age ages day week month year date time minutes "
    "level difficulty rating rated rank stars score points size givens clues hints blanks words "
    "solutions source digits numbers range rows columns width height blocks letters entries "
    "group table form term period par steps prize bonus symmetry empty "
    "room monday tuesday wednesday thursday friday saturday sunday easy medium hard expert evil "
    "daily nummer numéro número numero seite página niveau nivel livello schwierigkeit "
    "difficulté dificultad rätsel grille";

/* What may stand beside a rule's name in a line that has nothing more to say. */
static const char filler_words[] = "sudoku puzzle grid variant type no the a an and with in plus "
                                   "also too both two main anti non s true yes";

/* What turns the mention of a rule into a statement of it. */
static const char ruling_words[] =
    "rule rules constraint constraints apply applies allowed must cannot may contain contains cell "
    "cells digit digits number numbers sum sums move apart line lines dots row column differ";

static const char digit_words[] =
    "even odd prime square zero one two three four five six seven eight nine";

/* ---- Cells and numbers ---- */

static bool is_short_number(cx_span word)
{
    return word.size >= 1 && word.size <= 2 && cx_span_only(word, DIGITS);
}

/* Whether "(1,2)" starts with this word. */
static bool starts_coordinates(cx_span word, cx_span text)
{
    cx_span rest = cx_span_between(cx_span_end(word), cx_span_end(text));
    return word.data > text.data && word.data[-1] == '(' && is_short_number(word) &&
           cx_span_skip(&rest, ", ") && cx_span_skip(&rest, DIGITS) &&
           cx_span_starts_with(rest, ")");
}

/* Counts the words that may name a cell. One that surely does counts twice. */
static int count_cells(cx_span text)
{
    int count = 0, row, column;
    cx_span last = {text.data, 0};
    for (cx_span rest = text, word; cx_next_token(&rest, PUNCTUATION, &word); last = word) {
        if (!cx_is_digit(word.data[word.size - 1]))
            continue;
        count += 2 * cx_parse_cell_name(word, &row, &column);
        count += cx_is_ascii_letter(word.data[0]) && is_short_number(cx_span_after(word, 1));
        count += starts_coordinates(word, text) ||
                 (is_short_number(word) && cx_span_is_among(last, "row column col"));
    }
    return count;
}

bool cx_names_cells(cx_span text)
{
    text = cx_text_clip(text, LONGEST_LINE);
    for (size_t at = 1; at < text.size; at++)
        if (cx_is_digit(text.data[at]) &&
            (cx_is_ascii_letter(text.data[at - 1]) || text.data[at - 1] == '('))
            return count_cells(text) >= 2;
    return false;
}

/* Counts the numbers of a text that has nothing else, and is no date, serial number or rating. */
static int count_numbers(cx_span text)
{
    int count = 0;
    if (!cx_span_only(text, DIGITS " \t,;+-=<>._?[]()"))
        return 0;
    for (cx_span word; cx_next_token(&text, PUNCTUATION, &word); count++)
        if ((word.size >= 4 && word.size <= 8) ||
            (count == 0 && text.size > 1 && text.data[0] == '.' && cx_is_digit(text.data[1])))
            return 0;
    return count;
}

/* "sum: 15", "top 2 1 3 2", "even: A1" or "17A: Its clue". */
static bool has_key_and_values(cx_span line)
{
    const char *colon = cx_span_find_any(line, ":=");
    const char *split = colon ? colon : cx_span_find_any(line, DIGITS);
    if (!split || split == line.data)
        return false;
    cx_span key = cx_span_trim(cx_span_between(line.data, split));
    cx_span value = cx_span_between(split + (colon != NULL), cx_span_end(line));
    if (colon && cx_looks_like_slot(key) && !cx_span_find_any(key, " "))
        return true;
    int numbers = count_numbers(value);
    if (!cx_char_is_letter(cx_next_char(&line)))
        return false;
    if (cx_has_word_among(key, PUNCTUATION, catalogue_words))
        return colon && numbers >= MANY_NUMBERS;
    return colon ? numbers > 0 || count_cells(value) > 0 : numbers >= MANY_NUMBERS;
}

/* A letter, a cell, a number, or a word in capitals as a sum has them. */
static bool is_operand(cx_span word)
{
    return word.size == 1 ? cx_is_ascii_letter(word.data[0]) || cx_is_digit(word.data[0])
                          : word.size > 0 && cx_span_only(word, CAPITALS DIGITS);
}

/* "S > 5", "A1<A2" or "TWO ≠ 734". An arrow or a tag is no comparison. */
static bool compares(cx_span line)
{
    static const char signs[][4] = {"<=", ">=", "<>", "!=", "<", ">", "≠", "≤", "≥", "="};
    for (size_t i = 0; i < CX_COUNT_OF(signs); i++) {
        const char *sign = cx_find_text(line, signs[i]);
        if (!sign)
            continue;
        cx_span left = {sign, 0}, right = left;
        cx_span before = cx_span_between(line.data, sign);
        cx_span after = cx_span_between(sign + strlen(signs[i]), cx_span_end(line));
        for (cx_span word; cx_next_token(&before, WORD_BREAKS, &word);)
            left = word;
        cx_next_token(&after, WORD_BREAKS, &right);
        if (signs[i][0] == '=') /* a longer equation is a puzzle of its own */
            return left.size == 1 && cx_is_ascii_letter(left.data[0]) && is_short_number(right);
        return is_operand(left) && is_operand(right);
    }
    return false;
}

/* "O is 4", "E stands for nine" or "TWO is prime". */
static bool describes_a_letter(cx_span line)
{
    cx_span subject = {line.data, 0}, verb = subject;
    for (cx_span word; cx_next_token(&line, WORD_BREAKS, &word);) {
        bool has_verb = cx_span_is_among(verb, "is equals stands represents means → ->");
        if (has_verb && cx_span_is_among(word, "not a an the worth for equal to digit number"))
            continue;
        bool is_value = is_short_number(word) || cx_span_is_among(word, digit_words);
        if (has_verb && is_value && is_operand(subject) && !cx_is_digit(subject.data[0]))
            return true;
        subject = verb;
        verb = word;
    }
    return false;
}

/* ---- The names of rules ---- */

/* The Damerau-Levenshtein distance, in its restricted form, whatever the letters' case. */
static int edit_distance(cx_span a, cx_span b)
{
    uint8_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            int best = (int)(i + j);
            if (i > 0 && j > 0) {
                bool differ = cx_ascii_upper(a.data[i - 1]) != cx_ascii_upper(b.data[j - 1]);
                best =
                    CX_MIN(CX_MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differ);
            }
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                best = CX_MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a.size][b.size];
}

/* A short word is one slip away from too many others, unless a colon shows it to be a key. */
static bool is_near(cx_span word, cx_span name, bool is_key)
{
    size_t slips = name.size >= 8 ? 2 : name.size >= 6 || is_key ? 1 : 0;
    return word.size <= LONGEST_NAME && name.size <= LONGEST_NAME &&
           word.size + slips >= name.size && word.size <= name.size + slips &&
           (size_t)edit_distance(word, name) <= slips;
}

static bool has_text(cx_span text, cx_span part)
{
    for (; text.size >= part.size; text = cx_span_after(text, 1))
        if (strncasecmp(text.data, part.data, part.size) == 0)
            return true;
    return false;
}

/* Whether the text has any of several parts, which have | between them. */
static bool has_any(cx_span text, cx_span parts)
{
    for (cx_span part; cx_next_token(&parts, "|", &part);)
        if (has_text(text, part))
            return true;
    return false;
}

/* If the word is a rule's name, gives what a puzzle with that rule has in its text. */
static bool find_rule(cx_span word, bool is_key, bool exactly, const char *names,
                      cx_span *statement)
{
    for (size_t size; (size = strcspn(names, " ")) > 0; names += size + (names[size] == ' ')) {
        if (cx_ascii_upper(names[0]) != cx_ascii_upper(word.data[0]))
            continue;
        cx_span name = {names, size};
        const char *sign = memchr(name.data, '=', name.size);
        bool only_as_key = name.data[name.size - 1] == ':';
        *statement = sign ? cx_span_between(sign + 1, cx_span_end(name)) : name;
        name.size = sign ? (size_t)(sign - name.data) : name.size - only_as_key;
        if ((is_key || !only_as_key) && is_near(word, name, is_key) &&
            (!exactly || has_text(word, name)))
            return true;
    }
    return false;
}

/* Takes a word, or two that together name a rule: "Sudoku X", "anti-king", "king's move". */
static bool take_rule(cx_span word, cx_span *rest, bool is_first, const char *names,
                      cx_span *statement)
{
    cx_span after = *rest, next = {rest->data, 0};
    char letters[LONGEST_NAME];
    cx_span pair = {letters, 0};
    bool has_next = cx_next_token(&after, PUNCTUATION, &next) && cx_is_ascii_letter(next.data[0]);
    for (const char *at = word.data; at < cx_span_end(next) && pair.size < LONGEST_NAME; at++)
        if (cx_is_ascii_letter(*at))
            letters[pair.size++] = *at;
    if (has_next && pair.size > 0 &&
        find_rule(pair, is_first && cx_span_starts_with(after, ":"), true, names, statement)) {
        *rest = after;
        return true;
    }
    bool is_key = is_first && cx_span_starts_with(cx_span_trim(*rest), ":");
    return find_rule(word, is_key, false, names, statement) &&
           (is_key || !cx_span_is_among(word, filler_words)) &&
           !cx_span_is_among(word, catalogue_words);
}

cx_likeness cx_rule_likeness(cx_span line, const char *rule_names, cx_span puzzle)
{
    bool mentions = false, says_more = false;
    line = cx_text_clip(line, LONGEST_LINE);
    for (cx_span rest = line, word;
         rule_names && cx_next_token(&rest, PUNCTUATION DIGITS, &word);) {
        cx_span statement;
        if (take_rule(word, &rest, word.data == line.data, rule_names, &statement)) {
            if (cx_span_end(statement)[-1] == ':')
                return CX_LIKE_CLUE;
            mentions = mentions || !has_any(puzzle, statement);
        } else if (cx_span_starts_with(rest, ":") && !mentions) {
            /* "Extra: diagonal" names a rule, but "Difficulty: killer" does not. */
            says_more = cx_span_is_among(word, catalogue_words);
        } else if (!says_more) {
            says_more =
                !cx_span_is_among(word, filler_words) && !cx_span_is_among(word, catalogue_words);
        }
    }
    if (!mentions)
        return CX_LIKE_PROSE;
    return says_more && !cx_has_word_among(line, PUNCTUATION, ruling_words) ? CX_MENTIONS_RULE
                                                                            : CX_NAMES_RULE;
}

cx_span cx_unstated_rule(cx_span prose, const char *rule_names, cx_span puzzle)
{
    for (cx_span word, statement; cx_next_token(&prose, PUNCTUATION DIGITS "\n'", &word);)
        if (take_rule(word, &prose, false, rule_names, &statement) && !has_any(puzzle, statement))
            return cx_span_between(word.data, prose.data);
    return (cx_span){prose.data, 0};
}

cx_likeness cx_clue_likeness(cx_span line, const char *rule_names, cx_span puzzle)
{
    line = cx_text_clip(cx_span_trim(cx_without_list_mark(line)), LONGEST_LINE);
    if (count_cells(line) >= 2 || has_key_and_values(line) || compares(line) ||
        describes_a_letter(line))
        return CX_LIKE_CLUE;
    return cx_rule_likeness(line, rule_names, puzzle);
}
