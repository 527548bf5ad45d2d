/* The entries of the crossword's table, but for its notation. kinds/kind.h describes them. */
#ifndef CX_KINDS_CROSSWORD_VERBS_H
#define CX_KINDS_CROSSWORD_VERBS_H

#include "grid/style.h"
#include "kinds/crossword/model/answers.h"
#include "kinds/kind.h"

CX_DECLARE_VERBS(crossword);
void cx_crossword_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);
const cx_puzzle *cx_crossword_filled(const cx_puzzle *puzzle, const void *solution,
                                     cx_context *context);
cx_outcome cx_crossword_suggest(const cx_puzzle *puzzle, uint64_t limit, cx_word_sink *sink,
                                const char **reason, cx_context *context);

/* ---- Parts of `info` ---- */

/* Of the blocks and bars: "rotational", "mirror", "vertical", "diagonal" or "none". */
const char *cx_crossword_symmetry(const cx_grid *grid);

void cx_crossword_add_faults(const cx_crossword *crossword, const cx_answers *answers,
                             cx_grid_style style, cx_facts *facts, cx_context *context);

#endif
