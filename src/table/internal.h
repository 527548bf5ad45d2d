/* What the parts of the table reader share. */
#ifndef CX_TABLE_INTERNAL_H
#define CX_TABLE_INTERNAL_H

#include "table/table.h"

#define CX_DIGITS "0123456789"

/* Titles and a header are sought only this far down. */
#define CX_MOST_TITLE_LINES 8

#define CX_KEPT_TITLE "was read as a word; if it is a title or a header, start it with #"

/* Lines that may hold entries. */
typedef struct cx_sample {
    const cx_span *lines;
    int count;
} cx_sample;

static inline cx_sample cx_sample_after(cx_sample sample, int count)
{
    return (cx_sample){sample.lines + count, sample.count - count};
}

/* Keeps only the first doubt. */
static inline void cx_table_doubt(cx_table *table, cx_span line, const char *doubt)
{
    table->doubted = table->doubt ? table->doubted : line;
    table->doubt = table->doubt ? table->doubt : doubt;
}

/* ---- marks.c: what stands around a word ---- */

/* A bullet or a number before an entry. */
typedef struct cx_mark {
    bool is_there;
    cx_span digits;
    int number;   /* or -1 */
    cx_span rest; /* trimmed */
} cx_mark;

/* Unless `loosely`, it takes none that could be part of a word, as in "7 UP" and "A. Lincoln". */
cx_mark cx_mark_of(cx_span line, bool loosely);

/* Where the next entry of "1. cat  4. fox" starts, if its number is at most `step` higher. Or NULL.
 */
const char *cx_next_marked(cx_span line, bool loosely, int step);

/* Takes "17A " or "17 Across: " off the start of a line. */
bool cx_take_slot_name(cx_span *line, cx_span *name);

/* Moves what a word has in brackets after it to its clue, or drops it: "cat (n.) (A pet)". */
void cx_split_remarks(cx_table_row *row, bool are_usual);

/* "cat, dog, ice cream, emu" */
bool cx_is_row_of_words(cx_span text, int fewest);

bool cx_is_word_class(cx_span text);
int cx_count_words(cx_span text);
cx_letter_case cx_letter_case_of(cx_span text);

/* ---- headings.c: lines that are no entries ---- */

/* Whether a line is plainly none: blank, a comment, a rule, a label, a caption or a form's. */
bool cx_is_aside(const cx_table *table, cx_span line);

/* Whether the text has a word that titles have, such as "list" or "week". */
bool cx_has_title_word(cx_span text);

/* Whether the row stands out from the list as a heading does, wherever it is. */
bool cx_is_heading(const cx_table *table, const cx_table_row *row);

/* Notes what the entries have in common, and returns how many lines of titles are above them. */
int cx_count_titles(cx_table *table, cx_sample sample);

/* ---- columns.c and header.c ---- */

/* Finds the header and the columns' roles. Returns how many lines come before the entries. */
int cx_settle_columns(cx_table *table, cx_sample sample);

bool cx_is_known_header(cx_span line);

/* ---- side_by_side.c ---- */

/* The step of "1. cat  4. fox", or 0 if the lines are not like that. */
int cx_step_between_entries(const cx_table_layout *layout, cx_sample sample);

/* Notes in the layout if the lines are like "cat dog emu fox". */
void cx_find_spaced_words(cx_table *table, cx_sample sample);

/* Takes the next entry of a line that holds several. */
cx_span cx_take_entry(const cx_table_layout *layout, cx_span *rest);

/* ---- row.c ---- */

cx_table_row cx_split_entry(const cx_table *table, cx_span entry);

/* The line without a list mark, or a caption before a row of words. */
cx_span cx_without_prefix(const cx_table *table, cx_span line);

#endif
