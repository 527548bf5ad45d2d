/*
 * A word search as text: rows of letters, a blank line and the words, with the settings `hidden:`
 * and `keep-letters:` on any line. On one line it is "wordsearch: AB/CD words: ab,cd hidden: 2".
 */
#ifndef CX_KINDS_WORDSEARCH_NOTATION_NOTATION_H
#define CX_KINDS_WORDSEARCH_NOTATION_NOTATION_H

#include "grid/typed_grid.h"
#include "kinds/wordsearch/wordsearch.h"

static inline bool cx_wordsearch_is_setting(cx_span line)
{
    return cx_line_has_key(line, "hidden", NULL) || cx_line_has_key(line, "keep-letters", NULL);
}

/* Without digits in the grid, a short number beside words is their score or numbering. */
static inline bool cx_wordsearch_has_digits(const cx_wordsearch *puzzle)
{
    for (int cell = 0; cell < cx_letter_count(&puzzle->grid); cell++)
        if (puzzle->grid.letters[cell] <= '9')
            return true;
    return false;
}

/* Whether it is three or more letters with gaps between, which no list of words is. */
bool cx_wordsearch_is_spaced_row(cx_span line);

/* Whether its first word would be taken for the list's heading, unless `words:` stood before it. */
bool cx_wordsearch_has_heading(const cx_wordsearch *puzzle);

/* Sets the words of a puzzle that has its grid. */
bool cx_wordsearch_read_list(cx_wordsearch *puzzle, const cx_passage *lines, size_t count,
                             cx_context *context);

#endif
