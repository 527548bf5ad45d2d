/*
 * A codeword as text: rows of spaced numbers and #, and then its starter letters. On one line:
 *
 *     codeword: 1 2 3 #/2 # 4 #/5 4 6 7 key: 1=C
 */
#ifndef CX_KINDS_CODEWORD_NOTATION_NOTATION_H
#define CX_KINDS_CODEWORD_NOTATION_NOTATION_H

#include "kinds/codeword/model/model.h"

typedef struct cx_codeword_attempt {
    cx_char *letters;            /* by cell, folded, with the starters; 0 where there is none */
    cx_char key[CX_MAX_SYMBOLS]; /* a letter that each symbol has somewhere, or 0 */
    const char *fault;           /* how it breaks a rule that needs no word list, or NULL */
    uint64_t blamed;             /* the symbols of that fault */
} cx_codeword_attempt;

/* Reads a grid of letters, pairs such as 5=E, or a copy of the puzzle with a longer key. */
bool cx_codeword_read_attempt(const cx_codeword *codeword, cx_lines lines,
                              cx_codeword_attempt *attempt, cx_context *context);

/* Reads pairs such as 5=E, which are a part of `line`. */
bool cx_key_read_pairs(cx_key_reader reader, cx_line line, cx_span pairs);

#endif
