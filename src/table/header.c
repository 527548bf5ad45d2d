/* Telling the row that names a table's columns from its entries. */
#include "base/compiler.h"
#include "table/internal.h"

enum {
    LONGEST_NAME = 3 /* words */
};

static const char *const column_names[CX_FIELD_ROLES] = {
    [CX_FIELD_UNUSED] =
        "id length len letters count freq frequency category notes rank enumeration",
    [CX_FIELD_NUMBER] = "# no no. nr nr. num number",
    [CX_FIELD_DIRECTION] = "direction dir",
    [CX_FIELD_SLOT] = "slot",
    [CX_FIELD_SCORE] = "score scores points rating weight punkte",
    [CX_FIELD_CLUE] =
        ("clue clues hint hints definition definitions question meaning description "
         "translation explanation example fact hinweis frage bedeutung erklärung pista "
         "significado definición définition definizione"),
    [CX_FIELD_WORD] =
        ("word words entry entries answer answers term terms solution vocabulary vocab "
         "spelling spellings keyword headword wort begriff mot palabra parola woord"),
};

cx_field_role cx_role_named(cx_span name, bool loosely)
{
    cx_span bare = name;
    cx_next_token(&(cx_span){name.data, name.size}, "([*:", &bare); /* as in "Score (0-100)" */
    cx_field_role role = CX_FIELD_UNUSED;
    while (role < CX_FIELD_ROLES && !cx_span_is_among(cx_span_trim(bare), column_names[role]))
        role++;
    if (loosely && cx_count_words(name) <= LONGEST_NAME)
        for (cx_span word; cx_next_token(&name, " _/", &word);)
            role = CX_MIN(role, cx_role_named(word, false));
    return role;
}

/* Two known names make a header, if one is the word's; or, in the first row, the clue's. */
static bool has_known_names(const cx_row_fields *row, bool is_first)
{
    int counts[CX_FIELD_ROLES + 1] = {0}, known = 0;
    for (int index = 0; index < row->count; index++) {
        cx_field_role role = cx_role_named(row->items[index], false);
        known += role == CX_FIELD_UNUSED || (role != CX_FIELD_ROLES && counts[role] == 0);
        counts[role]++;
    }
    return known >= 2 && (counts[CX_FIELD_WORD] || (is_first && counts[CX_FIELD_CLUE]));
}

/* No name is a number or a slot. */
static bool may_be_names(const cx_row_fields *row)
{
    for (int index = 0; index < row->count; index++)
        if (cx_is_number(row->items[index]) || cx_looks_like_slot(row->items[index]))
            return false;
    return row->filled > 1;
}

/* Any other header is told by how it differs from the values below it. */
static bool differs_from_values(const cx_row_fields *row, const cx_survey *below, bool is_top)
{
    int unlike = 0, briefer = 0, known = 0;
    bool names_words = false, names_clues = false, has_other_type = false, is_terse = true;
    for (int index = 0; index < row->count; index++) {
        cx_span name = row->items[index];
        const cx_histogram *column = &below->columns[index];
        if (name.size == 0)
            continue;
        unsigned own = cx_features_of(name), all = cx_in_more_than(column, below->rows - 1);
        cx_field_role role = cx_role_named(name, true);
        has_other_type |= (is_top || index == 0) && all & (CX_NUMERIC | CX_SLOT_NAME);
        is_terse &= cx_count_words(name) <= LONGEST_NAME;
        if (own & CX_HAS_CAPITAL & ~cx_in_more_than(column, 0))
            unlike++;
        else if (index > 0 && all & CX_PHRASE & ~own)
            briefer++;
        known += role != CX_FIELD_ROLES;
        names_words |= role == CX_FIELD_WORD;
        names_clues |= index > 0 && cx_role_named(name, false) == CX_FIELD_CLUE;
    }
    if (is_terse &&
        (names_clues || (known > 0 && unlike > 0) || (names_words && known == row->filled)))
        return below->rows > 0;
    return below->rows >= 2 && (has_other_type || (is_terse && unlike + briefer == row->filled));
}

/* Nothing in its form tells "Country,Capital" from "France,Paris". A clue is seldom so like it. */
static bool could_be_header(const cx_row_fields *row, const cx_survey *below)
{
    unsigned word = cx_features_of(row->items[0]), clue = cx_features_of(row->items[1]);
    bool are_alike = word & clue & (CX_HAS_CAPITAL | ~cx_in_most(&below->columns[0])) & CX_ANY_CASE;
    if (below->rows > 2 && !((word | clue) & CX_PHRASE) &&
        cx_in_all(&below->columns[1]) & CX_SENTENCE)
        return true;
    return below->rows > 0 && are_alike && !((word | clue) & CX_SENTENCE) &&
           !(clue & cx_in_most(&below->columns[1]) & CX_PHRASE);
}

int cx_find_header(cx_table *table, cx_sample sample, cx_survey *survey)
{
    cx_table_layout *layout = &table->layout;
    cx_row_fields *names = &survey->names, last;
    cx_split_fields(sample.lines[sample.count - 1], layout->separator, &last);
    int first = -1; /* the first row of several fields */
    for (int i = 0; i < CX_MIN(sample.count, CX_MOST_TITLE_LINES); i++) {
        char own = cx_first_separator(sample.lines[i], "\t;,|");
        cx_split_fields(sample.lines[i], own ? own : layout->separator, names);
        if (may_be_names(names) && has_known_names(names, first < 0)) {
            layout->separator = own ? own : layout->separator;
            layout->header = sample.lines[i];
            cx_survey_columns(table, cx_sample_after(sample, i + 1), survey);
            return i + 1;
        }
        /* "Week 12, Year 4" is a title, but "List 1, List 2" has the width of the table. */
        cx_span rest = cx_without_prefix(table, sample.lines[i]);
        cx_span start = cx_take_field(&rest, own ? own : layout->separator).text;
        bool is_title =
            names->filled < 2 ||
            (names->count != last.count && cx_count_words(start) > 1 && cx_has_title_word(start));
        first = first >= 0 || is_title ? first : i;
    }
    first = CX_MAX(first, 0);
    cx_span line = sample.lines[first];
    cx_split_fields(cx_without_prefix(table, line), layout->separator, names);
    if (may_be_names(names) && !cx_mark_of(line, layout->lines).is_there) {
        cx_survey_columns(table, cx_sample_after(sample, first + 1), survey);
        bool is_table = 2 * survey->rows >= sample.count - first - 1;
        if (is_table && differs_from_values(names, survey, first == 0))
            return first + 1;
        if (is_table && cx_is_one_of(layout->separator, "\t;,|") && could_be_header(names, survey))
            cx_raise_doubt(&table->of_layout, line,
                           "was read as a word and its clue; if it is a header, start it with #; "
                           "if they are all words, put each on a line of its own");
    }
    names->count = 0;
    cx_survey_columns(table, cx_sample_after(sample, first), survey);
    return 0;
}
