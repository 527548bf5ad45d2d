/*
 * A link is a whole sudoku in a line of text, in another program's notation: a web address of
 * f-puzzles, SudokuPad or Interactive Sudoku Solver (ISS), or one of the strings that ISS reads. It
 * stands wherever a grid may, with labels and further clues around it.
 */
#ifndef CX_FORMATS_LINKS_LINKS_H
#define CX_FORMATS_LINKS_LINKS_H

#include "kinds/kind.h"

typedef enum cx_link_match {
    CX_NO_LINK,
    CX_OPAQUE_LINK, /* it only leads to a puzzle, so beside another it is that one's source */
    CX_WHOLE_LINK,  /* it holds its puzzle, sound or not */
} cx_link_match;

/* The kind of puzzle that links hold. */
extern const cx_kind *const cx_link_kind;

/* Takes the next line if it has a link, and any more lines that the link runs on over. */
cx_link_match cx_link_take(cx_lines *lines);

/* As a kind's `parse`, for a link with any details around it. An opaque one is an error. */
const cx_puzzle *cx_link_parse(cx_lines lines, const cx_labels *labels, cx_context *context);

#endif
