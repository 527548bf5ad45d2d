/*
 * A crossword as text: a grid with its marks, and then
 *
 *     locked: 17A 25A
 *     clue 17A: Its text
 *     clue 17A 25D (4,5): A linked clue, with an enumeration
 *     clue 30A html: A clue with <i>styles</i>
 *     clue down "2-3" r2c6-r2c8: A clue with its own list, number and cells
 */
#ifndef CX_KINDS_CROSSWORD_NOTATION_NOTATION_H
#define CX_KINDS_CROSSWORD_NOTATION_NOTATION_H

#include "base/random.h"
#include "kinds/crossword/model/model.h"
#include "kinds/kind.h"

cx_match cx_crossword_recognise(cx_lines *lines, const cx_options *options, bool named);
bool cx_crossword_skip_detail(cx_lines *lines);
const cx_puzzle *cx_crossword_parse(cx_lines lines, const cx_labels *labels, cx_context *context);
void cx_crossword_write(const cx_puzzle *puzzle, cx_buffer *out);
bool cx_crossword_write_line(const cx_puzzle *puzzle, cx_buffer *out);

/* The lines that follow the rows: marks, locked entries and clues. */
void cx_crossword_write_details(const cx_crossword *crossword, cx_buffer *out);

bool cx_line_is_clue(cx_span line);
bool cx_clue_read(cx_clue *clue, const cx_grid *grid, cx_line line, cx_arena *arena,
                  cx_error *error);
void cx_clue_write(const cx_clue *clue, const cx_grid *grid, cx_buffer *out);

/*
 * Gives a crossword the clues of those files, and warns of missing and unused ones. For one that
 * has just been read, `fresh` is NULL. For one that has just been filled it says by slot which
 * entries are new; only those then take clues, and only by their answers. `warnings` may be NULL.
 */
bool cx_crossword_take_clues(cx_crossword *crossword, const bool *fresh,
                             const cx_warnings *warnings, cx_context *context);

/* The same, choosing among built-in clues by these random numbers in place of --seed's. */
bool cx_crossword_take_clues_with(cx_crossword *crossword, const bool *fresh, cx_random random,
                                  const cx_warnings *warnings, cx_context *context);

#endif
