/* Settling a table's layout from its first lines. */
#include "base/compiler.h"
#include "base/lines.h"
#include "table/table.h"

enum {
    SAMPLE_LINES = 24,
    MOST_TITLE_LINES = 8, /* a header is sought only this far down */
};

static const char *const column_names[CX_ROLE_COUNT] = {
    [CX_ROLE_NONE] = "id no number length len letters count frequency category notes",
    [CX_ROLE_WORD] = "word words entry entries answer answers term terms solution slot "
                     "wort mot palabra parola woord",
    [CX_ROLE_SCORE] = "score scores points rating weight punkte",
    [CX_ROLE_CLUE] = "clue clues hint hints definition definitions question meaning "
                     "description hinweis frage pista",
};

/* The first lines that may hold entries. */
typedef struct sample {
    int count;
    cx_span lines[SAMPLE_LINES];
} sample;

/* The role that a field names, perhaps with a remark: "Score (0-100)". Or CX_ROLE_COUNT. */
static cx_role role_named(cx_span field)
{
    cx_span name = field;
    cx_next_token(&field, "([*:", &name);
    cx_role role = CX_ROLE_NONE;
    while (role < CX_ROLE_COUNT && !cx_span_is_among(cx_span_trim(name), column_names[role]))
        role++;
    return role;
}

static bool read_header(cx_span line, cx_table *table)
{
    cx_table named = *table;
    named.separator = cx_first_separator(line, "\t;,");
    named.columns = 0;
    named.header = line;
    named.body = line.data;
    int known = 0;
    bool taken[CX_ROLE_COUNT + 1] = {[CX_ROLE_COUNT] = true};
    for (cx_span field; named.separator && named.columns < CX_MAX_COLUMNS &&
                        cx_next_field(&line, named.separator, &field);) {
        if (cx_is_number(field))
            return false;
        cx_role role = role_named(field);
        named.roles[named.columns++] = taken[role] ? CX_ROLE_NONE : role;
        known += !taken[role];
        taken[role] |= role != CX_ROLE_NONE;
    }
    if (!taken[CX_ROLE_WORD] || known < 2 || (table->is_for_clues && !taken[CX_ROLE_CLUE]))
        return false;
    *table = named;
    return true;
}

/* Each line votes for its first. Those that words may hold need most of the votes. */
static char commonest_separator(const sample *top)
{
    int votes[128] = {0};
    for (int i = 0; i < top->count; i++) {
        cx_span line = cx_without_list_mark(cx_span_trim(top->lines[i]));
        char first = cx_first_separator(line, "\t;,|:=-");
        votes[(int)(first ? first : cx_first_separator(line, " "))]++;
        if (first && !cx_is_one_of(first, "\t;,"))
            votes[(int)cx_first_separator(line, "\t;,")]++;
    }
    for (const char *link = "|:=- "; *link; link++)
        if (votes[(int)*link] >= 2 && 2 * votes[(int)*link] > top->count)
            return *link;
    char best = votes['\t'] > 0 && votes['\t'] >= votes[';'] ? '\t' : ';';
    return votes[','] > votes[(int)best] ? ',' : best;
}

/* Three single words could be a word, its clue and a remark, unless they are all there is. */
static bool has_rows_of_words(const sample *top, int first, char separator)
{
    int widest = 0;
    for (int i = first; i < top->count; i++) {
        int words = 0, numbers = 0;
        for (cx_span rest = top->lines[i], field; cx_next_field(&rest, separator, &field);) {
            if (cx_span_find_any(field, " "))
                return false;
            words += field.size > 0;
            numbers += cx_is_number(field);
        }
        if (numbers > 0 && numbers < words)
            return false;
        widest = CX_MAX(widest, words);
    }
    return widest >= (top->count - first == 1 ? 3 : 4);
}

static bool has_title_word(cx_span text)
{
    for (cx_span word; cx_next_token(&text, " ", &word);)
        if (cx_span_is_among(word, "words list wordlist vocabulary dictionary crossword"))
            return true;
    return false;
}

static bool is_capitalised_alike(cx_span a, cx_span b)
{
    return a.size < 2 || b.size < 2 ||
           ((a.data[0] >= 'a') == (b.data[0] >= 'a') && (a.data[1] >= 'a') == (b.data[1] >= 'a'));
}

/* Whether the next line is blank or ruled, and has nothing but these characters. */
static bool is_above(const cx_table *table, cx_span line, const char *characters)
{
    cx_span rest = cx_span_between(line.data, cx_span_end(table->rest));
    cx_next_line(&rest, &line);
    return cx_next_line(&rest, &line) && cx_span_only(line, characters);
}

/* Whether the first line stands out from the rest as a title or a header of unknown names does. */
static bool starts_with_title(const sample *top, const cx_table *table)
{
    bool all_scored = top->count > 2, all_annotated = all_scored, any_phrase = false;
    for (int i = 1; i < top->count; i++) {
        cx_table_row row = cx_table_split(table, top->lines[i]);
        all_scored &= row.fields[CX_ROLE_SCORE].text.size > 0;
        all_annotated &=
            row.fields[CX_ROLE_SCORE].text.size + row.fields[CX_ROLE_CLUE].text.size > 0;
        any_phrase |= cx_span_find_any(row.fields[CX_ROLE_WORD].text, " ") != NULL;
    }
    cx_table_row first = cx_table_split(table, top->lines[0]);
    cx_span word = first.fields[CX_ROLE_WORD].text, score = first.fields[CX_ROLE_SCORE].text;
    if (score.size + first.fields[CX_ROLE_CLUE].text.size > 0)
        return all_scored && score.data == first.text.data; /* text where the rest have scores */
    const char *blank = "\t;, \"", *ruled = "\t;, \"-=";
    if (is_above(table, first.text, ruled) && !is_above(table, first.text, blank))
        return true;
    bool set_apart = is_above(table, first.text, blank) && !is_above(table, top->lines[1], ruled);
    if (cx_span_find_any(word, " "))
        return set_apart || all_annotated || (!any_phrase && has_title_word(word));
    if (role_named(word) == CX_ROLE_WORD)
        return set_apart || !is_capitalised_alike(word, top->lines[1]);
    return set_apart && all_annotated;
}

cx_table cx_table_of(cx_span text, bool is_for_clues)
{
    cx_table table = {text, .is_for_clues = is_for_clues, .body = text.data, .columns = 3,
                      .roles = {CX_ROLE_WORD, CX_ROLE_SCORE, CX_ROLE_CLUE}};
    sample top = {0};
    while (top.count < SAMPLE_LINES && cx_next_line(&text, &top.lines[top.count]))
        top.count += !cx_table_is_aside(&table, top.lines[top.count]);
    for (int i = 0; i < CX_MIN(top.count, MOST_TITLE_LINES); i++)
        if (read_header(top.lines[i], &table))
            return table;
    table.separator = commonest_separator(&top);
    if (is_for_clues)
        return table;
    bool titled = top.count > 1 && starts_with_title(&top, &table);
    table.body = titled ? top.lines[1].data : table.body;
    table.rows_of_words =
        cx_is_one_of(table.separator, "\t;,") && has_rows_of_words(&top, titled, table.separator);
    return table;
}
