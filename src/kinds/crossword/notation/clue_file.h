/* The files of --clues, in which a line is `17A<TAB>clue` or `ANSWER<TAB>clue`. */
#ifndef CX_KINDS_CROSSWORD_NOTATION_CLUE_FILE_H
#define CX_KINDS_CROSSWORD_NOTATION_CLUE_FILE_H

#include "kinds/crossword/model/model.h"

/*
 * Gives a crossword the clues of those files, and warns of missing and unused ones. For one that
 * has just been read, `fresh` is NULL. For one that has just been filled it says by slot which
 * entries are new; only those then take clues, and only by their answers. `warnings` may be NULL.
 */
bool cx_crossword_take_clues(cx_crossword *crossword, const bool *fresh,
                             const cx_warnings *warnings, cx_context *context);

#endif
