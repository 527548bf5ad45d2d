/* Deciding each column's role, from its name if it has one, and from all of its values. */
#include <stdlib.h>

#include "base/compiler.h"
#include "table/survey.h"

#define NAME_THEM "; if that is wrong, name the columns in a first line such as word,clue"

enum {
    NO_COLUMN = -1,

    /* What a column is until its role is settled. */
    TEXT = CX_UNNAMED + 1,
    NUMBERS,
    UNUSED,
};

static int find_role(const cx_table_layout *layout, int role, int from)
{
    for (int index = from; index < layout->columns; index++)
        if (layout->roles[index] == role)
            return index;
    return NO_COLUMN;
}

static bool has_role(const cx_table_layout *layout, int role)
{
    return find_role(layout, role, 0) != NO_COLUMN;
}

static int role_by_values(const cx_table *table, const cx_survey *survey, int index)
{
    const cx_column *column = &survey->columns[index], *before = column - (index > 0),
                    *after = column + 1;
    int filled = column->counts[CX_FILLED];
    /* Separators in a few clues make columns of their own, as do the commas of prose in all. */
    bool is_spill =
        index > 1 &&
        ((2 * filled <= survey->rows && after->counts[CX_FILLED] <= filled) ||
         (cx_is_all(column, CX_SPACED) && !cx_is_mostly(&survey->columns[1], CX_SPACED)));
    if (filled == 0 || is_spill)
        return UNUSED;
    if (cx_is_mostly(column, CX_NUMERIC))
        return cx_is_all(column, CX_ANSWER) ? TEXT : NUMBERS;
    if (table->key ? cx_is_mostly(column, CX_SLOT_NAME)
                   : filled > 1 && cx_is_all(column, CX_SLOT_NAME))
        return CX_ROLE_SLOT;
    if (cx_is_all(column, CX_DIRECTION_NAME) && survey->width > 2 &&
        (cx_is_all(before, CX_NUMERIC) || cx_is_all(after, CX_NUMERIC)))
        return CX_ROLE_DIRECTION;
    bool is_class =
        cx_is_mostly(column, CX_WORD_CLASS) && (index > 1 || !cx_is_mostly(before, CX_NUMERIC));
    return is_class || cx_is_mostly(column, CX_WORDLESS) ? CX_ROLE_NONE : TEXT;
}

/* Exact names come first. A column of slots is one, whatever it is called. */
static void apply_names(cx_table *table, const cx_row_fields *names)
{
    cx_table_layout *layout = &table->layout;
    uint8_t *roles = layout->roles;
    for (int loosely = 0; loosely <= 1; loosely++) {
        for (int index = 0; index < names->count; index++) {
            cx_role role = cx_role_named(names->items[index], loosely);
            bool is_sure = !loosely && layout->header.data && !(table->key && role == CX_ROLE_NONE);
            bool suits = roles[index] == (role >= CX_ROLE_CLUE ? TEXT : NUMBERS);
            if (role != CX_UNNAMED && roles[index] != CX_ROLE_SLOT && (is_sure || suits))
                roles[index] = has_role(layout, role) ? CX_ROLE_NONE : role;
        }
    }
}

/* Whether it holds the clues, though the column `first` has text and stands before it. */
static bool is_wordier(const cx_survey *survey, int index, int first)
{
    const cx_column *column = &survey->columns[index];
    return survey->rows > 1 && column->counts[CX_FILLED] == survey->rows &&
           cx_is_mostly(column, CX_PHRASE) && !cx_is_mostly(column, CX_LOWER_CASE) &&
           !cx_is_mostly(&survey->columns[first], CX_PHRASE);
}

/* Clues start with a capital, or have several words. */
static bool looks_like_words(const cx_column *column)
{
    return !cx_is_mostly(column, CX_PHRASE) && !cx_is_mostly(column, CX_CAPITALISED);
}

static bool looks_like_clues(const cx_column *column)
{
    return cx_is_mostly(column, CX_PHRASE) && !cx_is_mostly(column, CX_CAPITALS) &&
           (cx_is_mostly(column, CX_SENTENCE) || cx_is_mostly(column, CX_CAPITALISED));
}

/* Whether `later` holds the words, though `first` has text and stands before it. */
static bool is_terser(const cx_survey *survey, const cx_column *later, const cx_column *first,
                      bool has_slots)
{
    if (later->counts[CX_FILLED] < survey->rows)
        return false;
    return has_slots ? cx_is_all(later, CX_CAPITALS) && !cx_is_mostly(first, CX_CAPITALS)
                     : survey->rows > 1 && looks_like_clues(first) && looks_like_words(later);
}

/* The first text, as a rule. But in a clue file, what follows a slot is likelier to be its clue. */
static int choose_words(const cx_table *table, const cx_survey *survey)
{
    const cx_table_layout *layout = &table->layout;
    const cx_column *columns = survey->columns;
    int first = find_role(layout, TEXT, 0);
    bool has_slots = has_role(layout, CX_ROLE_SLOT) || has_role(layout, CX_ROLE_DIRECTION);
    bool needs_clues = table->key && !has_role(layout, CX_ROLE_CLUE);
    if (first == NO_COLUMN || find_role(layout, TEXT, first + 1) == NO_COLUMN)
        return needs_clues && (has_slots || first > 0) ? NO_COLUMN : first;
    for (int index = first; index != NO_COLUMN; index = find_role(layout, TEXT, index + 1))
        if (cx_is_mostly(&columns[index], CX_ANSWER))
            return index;
    for (int index = first; index != NO_COLUMN; index = find_role(layout, TEXT, index + 1)) {
        if (is_terser(survey, &columns[index], &columns[first], has_slots))
            return index;
        if (is_wordier(survey, index, first))
            return first;
    }
    return needs_clues && has_slots && !cx_is_mostly(&columns[first], CX_CAPITALS) ? NO_COLUMN
                                                                                   : first;
}

static int choose_clues(const cx_table_layout *layout, const cx_survey *survey)
{
    int first = find_role(layout, TEXT, 0);
    for (int index = first; index != NO_COLUMN; index = find_role(layout, TEXT, index + 1))
        if (is_wordier(survey, index, first))
            return index;
    return first;
}

/* Words may be numbers too: "144, A dozen dozen". */
static bool are_words_themselves(const cx_table_layout *layout, const cx_survey *survey, int words)
{
    const cx_column *numbers = &survey->columns[0], *text = &survey->columns[words];
    if (layout->roles[0] != NUMBERS || looks_like_words(text) ||
        has_role(layout, CX_ROLE_DIRECTION))
        return false;
    if (cx_is_running(numbers))
        return numbers->first_number > 1 && looks_like_clues(text);
    return cx_is_mostly(text, CX_PHRASE) || find_role(layout, TEXT, words + 1) == NO_COLUMN;
}

static int role_of_numbers(const cx_table *table, const cx_survey *survey, int index, int words)
{
    const cx_table_layout *layout = &table->layout;
    const cx_column *column = &survey->columns[index];
    int direction = find_role(layout, CX_ROLE_DIRECTION, 0);
    bool may_score = !cx_is_mostly(column, CX_TOO_HIGH) && !has_role(layout, CX_ROLE_SCORE);
    if (direction != NO_COLUMN && abs(index - direction) == 1 && !has_role(layout, CX_ROLE_NUMBER))
        return CX_ROLE_NUMBER;
    if (survey->rows > 1 && cx_is_all(column, CX_LENGTH) && !cx_is_running(column) &&
        column->counts[CX_REPEATED] < survey->rows - 1)
        return CX_ROLE_NONE;
    if (index < words)
        return may_score && !table->key && column->counts[CX_REPEATED] > 0 && !cx_is_running(column)
                   ? CX_ROLE_SCORE
                   : CX_ROLE_NUMBER;
    if (may_score || (index == words + 1 && !has_role(layout, CX_ROLE_SCORE)))
        return CX_ROLE_SCORE;
    return has_role(layout, CX_ROLE_CLUE) ? CX_ROLE_NONE : CX_ROLE_CLUE;
}

/* Returns the column of the words, or else that of the slots. */
static int settle_roles(cx_table *table, const cx_survey *survey)
{
    cx_table_layout *layout = &table->layout;
    int words = find_role(layout, CX_ROLE_WORD, 0);
    bool is_named = layout->header.data && words != NO_COLUMN;
    if (words == NO_COLUMN) {
        words = choose_words(table, survey);
        if (!table->key && (words == NO_COLUMN || are_words_themselves(layout, survey, words)))
            words = 0;
        if (words != NO_COLUMN)
            layout->roles[words] = CX_ROLE_WORD;
    }
    int clues = choose_clues(layout, survey);
    if (clues != NO_COLUMN && !has_role(layout, CX_ROLE_CLUE) && (!is_named || table->key))
        layout->roles[clues] = CX_ROLE_CLUE;
    int key = words != NO_COLUMN ? words : find_role(layout, CX_ROLE_SLOT, 0);
    key = key != NO_COLUMN ? key : CX_MAX(find_role(layout, CX_ROLE_CLUE, 0), 0);
    for (int index = 0; index < layout->columns; index++)
        if (layout->roles[index] == NUMBERS)
            layout->roles[index] =
                is_named ? CX_ROLE_NONE : role_of_numbers(table, survey, index, key);
    return key;
}

/* With no header, a row may go on to a score and a clue that those above it lack. */
static void finish_roles(cx_table_layout *layout)
{
    uint8_t *roles = layout->roles;
    while (!layout->header.data && layout->columns > 1 && roles[layout->columns - 1] >= TEXT)
        layout->columns--;
    int count = layout->columns;
    bool is_scored = count > 1 && (roles[1] == CX_ROLE_SCORE || roles[1] == UNUSED);
    bool is_usual = (roles[0] == CX_ROLE_WORD || roles[0] == CX_ROLE_SLOT) &&
                    count == 1 + is_scored + (roles[count - 1] == CX_ROLE_CLUE);
    for (int index = 0; index < count; index++)
        roles[index] = roles[index] >= TEXT ? CX_ROLE_NONE : roles[index];
    if (layout->header.data)
        return;
    for (int role = CX_ROLE_SCORE; role <= CX_ROLE_CLUE && layout->columns < CX_MAX_COLUMNS; role++)
        if (!has_role(layout, role) && !has_role(layout, CX_ROLE_CLUE))
            roles[layout->columns++] = role;
    layout->columns = is_usual ? 0 : layout->columns;
}

/* Says so where values that could be words are not taken for any. */
static void doubt_roles(cx_table *table, const cx_survey *survey, int words, cx_span line)
{
    const cx_table_layout *layout = &table->layout;
    int clues = find_role(layout, CX_ROLE_CLUE, 0);
    const cx_column *word = &survey->columns[words], *clue = &survey->columns[CX_MAX(clues, 0)];
    bool are_terse = clue->counts[CX_NUMERIC] == 0 && !cx_is_mostly(clue, CX_PHRASE) &&
                     !cx_is_mostly(clue + 1, CX_PHRASE);
    bool are_alike = cx_have_same_case(word, clue) && cx_is_one_of(layout->separator, "\t,_") &&
                     (looks_like_words(clue) || clue->counts[CX_PHRASE] == 0);
    bool may_be_swapped = looks_like_clues(word) || cx_is_mostly(word, CX_NUMERIC);
    bool leaves_text = survey->most_filled >= CX_WIDE_ROW && has_role(layout, TEXT);
    if (clues != NO_COLUMN && clues < words)
        cx_table_doubt(table, line, "was read as a clue and then its word" NAME_THEM);
    else if (clues != NO_COLUMN && ((are_terse && (are_alike || may_be_swapped)) || leaves_text))
        cx_table_doubt(table, line,
                       "was read as one word and its clue" NAME_THEM
                       ", or put each word on a line of its own");
    else if (layout->roles[0] == CX_ROLE_NUMBER && !has_role(layout, CX_ROLE_DIRECTION) &&
             !cx_is_running(&survey->columns[0]))
        cx_table_doubt(table, line, "was read as a number and then a word" NAME_THEM);
}

int cx_settle_columns(cx_table *table, cx_sample sample)
{
    cx_table_layout *layout = &table->layout;
    cx_row_fields names;
    cx_survey survey;
    int above = cx_find_header(table, sample, &names, &survey), lines = sample.count - above;
    if (survey.rows == 0 && !layout->header.data)
        return above;
    if (!layout->header.data && !table->key &&
        cx_has_rows_of_words(table, &survey, &names, cx_sample_after(sample, above))) {
        layout->entry_fields = 1;
        return above;
    }
    if (!layout->header.data && 2 * survey.rows < lines)
        return above;
    cx_find_repeated_columns(layout, &survey, &names);
    layout->columns = layout->entry_fields > 0 ? layout->entry_fields
                      : layout->header.data    ? names.count
                                               : CX_MAX(survey.width, names.count);
    for (int index = 0; index < layout->columns; index++)
        layout->roles[index] = role_by_values(table, &survey, index);
    names.count = CX_MIN(names.count, layout->columns);
    apply_names(table, &names);
    bool is_named = has_role(layout, CX_ROLE_WORD);
    int words = settle_roles(table, &survey);
    if (!is_named)
        doubt_roles(table, &survey, words, sample.lines[sample.count - 1]);
    finish_roles(layout);
    return above;
}
