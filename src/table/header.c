/* Telling the row that names a table's columns from its entries. */
#include "base/compiler.h"
#include "table/survey.h"

enum {
    LONGEST_NAME = 3 /* words */
};

static const char *const column_names[CX_ROLE_COUNT] = {
    [CX_ROLE_NONE] = "id length len letters count freq frequency category notes rank enumeration",
    [CX_ROLE_NUMBER] = "# no no. nr nr. num number",
    [CX_ROLE_DIRECTION] = "direction dir",
    [CX_ROLE_SLOT] = "slot",
    [CX_ROLE_SCORE] = "score scores points rating weight punkte",
    [CX_ROLE_CLUE] = "clue clues hint hints definition definitions question meaning description "
                     "translation explanation example fact hinweis frage bedeutung erklärung pista "
                     "significado definición définition definizione",
    [CX_ROLE_WORD] = "word words entry entries answer answers term terms solution vocabulary vocab "
                     "spelling spellings keyword headword wort begriff mot palabra parola woord",
};

cx_role cx_role_named(cx_span name, bool loosely)
{
    cx_span bare = name;
    cx_next_token(&(cx_span){name.data, name.size}, "([*:", &bare); /* as in "Score (0-100)" */
    cx_role role = CX_ROLE_NONE;
    while (role < CX_UNNAMED && !cx_span_is_among(cx_span_trim(bare), column_names[role]))
        role++;
    if (loosely && cx_count_words(name) <= LONGEST_NAME)
        for (cx_span word; cx_next_token(&name, " _/", &word);)
            role = CX_MIN(role, cx_role_named(word, false));
    return role;
}

/* Two known names make a header, if one is the word's; or, in the first row, the clue's. */
static bool has_known_names(const cx_row_fields *row, bool is_first)
{
    int counts[CX_UNNAMED + 1] = {0}, known = 0;
    for (int index = 0; index < row->count; index++)
        if (cx_is_number(row->items[index]))
            return false;
    for (int index = 0; index < row->count && row->filled > 1; index++) {
        cx_role role = cx_role_named(row->items[index], false);
        known += role == CX_ROLE_NONE || (role != CX_UNNAMED && counts[role] == 0);
        counts[role]++;
    }
    return known >= 2 && (counts[CX_ROLE_WORD] || (is_first && counts[CX_ROLE_CLUE]));
}

bool cx_is_known_header(cx_span line)
{
    cx_row_fields row;
    cx_split_fields(line, cx_first_separator(line, "\t;,"), &row);
    return has_known_names(&row, true);
}

/* Any other header is told by how it differs from the values below it. */
static bool differs_from_values(const cx_row_fields *row, const cx_survey *below, bool is_top)
{
    int unlike = 0, briefer = 0, known = 0;
    bool names_words = false, names_clues = false, has_other_type = false, is_terse = true;
    for (int index = 0; index < row->count; index++) {
        cx_span field = row->items[index];
        const cx_column *column = &below->columns[index];
        if (cx_is_number(field) || cx_looks_like_slot(field))
            return false;
        if (field.size == 0)
            continue;
        cx_letter_case letter_case = cx_letter_case_of(field);
        cx_role role = cx_role_named(field, true);
        has_other_type |= (is_top || index == 0) &&
                          column->counts[CX_NUMERIC] + column->counts[CX_SLOT_NAME] == below->rows;
        is_terse &= cx_count_words(field) <= LONGEST_NAME;
        if (letter_case > CX_LOWER_CASE && column->counts[letter_case] == 0)
            unlike++;
        else if (index > 0 && cx_count_words(field) == 1 &&
                 column->counts[CX_PHRASE] == below->rows)
            briefer++;
        known += role != CX_UNNAMED;
        names_words |= role == CX_ROLE_WORD;
        names_clues |= index > 0 && cx_role_named(field, false) == CX_ROLE_CLUE;
    }
    if (is_terse &&
        (names_clues || (known > 0 && unlike > 0) || (names_words && known == row->filled)))
        return below->rows > 0;
    return below->rows >= 2 && (has_other_type || (is_terse && unlike + briefer == row->filled));
}

/* "Week 12, Year 4" is a title, unless each field is like that, as in "List 1, List 2". */
static bool is_title(const cx_row_fields *row, int width_below)
{
    return row->filled < 2 || (cx_count_words(row->items[0]) > 1 &&
                               cx_has_title_word(row->items[0]) && row->count != width_below);
}

int cx_find_header(cx_table *table, cx_sample sample, cx_row_fields *names, cx_survey *survey)
{
    cx_table_layout *layout = &table->layout;
    int first = -1, top = CX_MIN(sample.count, CX_MOST_TITLE_LINES);
    for (int i = 0; i < top; i++) {
        cx_span line = sample.lines[i];
        char own = cx_first_separator(line, "\t;,|"), separator = own ? own : layout->separator;
        cx_split_fields(line, separator, names);
        if (has_known_names(names, first < 0)) {
            layout->separator = separator;
            layout->header = line;
            cx_survey_columns(table, cx_sample_after(sample, i + 1), survey);
            return i + 1;
        }
        cx_row_fields below;
        cx_split_fields(sample.lines[sample.count - 1], separator, &below);
        cx_split_fields(cx_without_prefix(table, line), separator, names);
        first = first >= 0 || is_title(names, below.count) ? first : i;
    }
    first = CX_MAX(first, 0);
    cx_split_fields(cx_without_prefix(table, sample.lines[first]), layout->separator, names);
    cx_survey_columns(table, cx_sample_after(sample, first + 1), survey);
    if (names->filled > 1 && 2 * survey->rows >= sample.count - first - 1 &&
        !cx_mark_of(sample.lines[first], layout->is_counted).is_there &&
        differs_from_values(names, survey, first == 0))
        return first + 1;
    /* A short clue above long ones is no proof. */
    if (first == 0 && survey->rows > 2 && survey->columns[1].counts[CX_SENTENCE] == survey->rows &&
        names->filled == 2 && cx_count_words(sample.lines[0]) == 1)
        cx_table_doubt(table, sample.lines[0], CX_KEPT_TITLE);
    names->count = 0;
    cx_survey_columns(table, cx_sample_after(sample, first), survey);
    return 0;
}
