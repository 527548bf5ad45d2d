/*
 * The pages of a book that hold words in place of puzzles: its title, copyright and contents, and
 * the opening of each section. Each function returns false with the pages' error set.
 */
#ifndef CX_DRAW_MATTER_H
#define CX_DRAW_MATTER_H

#include "draw/pages.h"

/* Each takes a page of its own, and any text may be NULL. A line feed ends a paragraph. */
bool cx_print_title_page(cx_pages *pages, const char *subtitle, const char *author);
bool cx_print_copyright_page(cx_pages *pages, const char *notice);

/* Starts a right-hand page under a large heading. What follows runs on to further pages. */
bool cx_print_opening(cx_pages *pages, const char *heading);
bool cx_print_subheading(cx_pages *pages, const char *heading);
bool cx_print_prose(cx_pages *pages, const char *text);

/* `detail` may be NULL. The number never moves anything, so it need not be known at first. */
bool cx_print_contents_line(cx_pages *pages, const char *heading, const char *detail, size_t page);

/* Shows a puzzle and its answer in what is left of the page, or as much of them as is legible. */
void cx_print_example(cx_pages *pages, cx_panel *puzzle, cx_panel *answer);

#endif
