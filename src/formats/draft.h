/*
 * A crossword while a file is being read into it. Set the grid's cells, call cx_draft_finish_grid,
 * add the clues, and end with cx_draft_close whether or not that went well.
 */
#ifndef CX_FORMATS_DRAFT_H
#define CX_FORMATS_DRAFT_H

#include "kinds/crossword/model/model.h"

typedef struct cx_draft {
    cx_context *context;
    cx_arena *arena;
    cx_error *error;
    cx_labels labels;
    cx_grid grid;
    const char *locked; /* names of slots, or NULL */
    cx_buffer clues;
    size_t clue_cells;
    cx_buffer path;  /* the cells of the next clue's answer */
    uint64_t effort; /* cells looked at for paths, which a small file could make endless */
    int last_found;  /* clues come in order, so the search for a number starts at the last one */
} cx_draft;

cx_draft cx_draft_open(cx_context *context);

/* Gives a cell a letter, a rebus or nothing. */
bool cx_draft_set_letters(cx_draft *draft, int cell, cx_span letters);

/* Gives a cell the number that the file prints in it. With none, the usual numbers hold. */
void cx_draft_number_cell(cx_draft *draft, int cell, cx_span number);
bool cx_draft_finish_grid(cx_draft *draft);

/* These add to the path. A cell that is not open, or not in the grid, is passed over. */
void cx_draft_path_cell(cx_draft *draft, int64_t row, int64_t column);
void cx_draft_path_slot(cx_draft *draft, int slot);

/* Adds the entry that starts at a number, or the entries of a list such as "17/25". */
void cx_draft_path_number(cx_draft *draft, cx_direction direction, cx_span number);

/* Down if the path starts downwards. */
cx_direction cx_draft_path_direction(const cx_draft *draft);

/* Adds a clue for the path, and empties that. An empty `number` stands for the usual one. */
bool cx_draft_add_clue(cx_draft *draft, cx_direction direction, cx_span number, cx_span text,
                       cx_span enumeration);

/* The same for one slot. */
bool cx_draft_clue_slot(cx_draft *draft, int slot, cx_span text);

/* Frees the draft. If `ok`, first writes the crossword as cx_format's `read` must. */
bool cx_draft_close(cx_draft *draft, bool ok, cx_buffer *text);

/* That writing, for any kind of puzzle. Fails if memory has run out at any time. */
bool cx_format_emit(const cx_puzzle *puzzle, cx_buffer *text, cx_context *context);

#endif
