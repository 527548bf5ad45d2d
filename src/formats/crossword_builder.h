/*
 * A crossword while a file is being read into it. Set the grid's cells, call cx_build_finish_grid,
 * add the clues, and end with cx_build_end whether or not that went well. A step that fails for
 * want of memory need only have marked the arena.
 */
#ifndef CX_FORMATS_CROSSWORD_BUILDER_H
#define CX_FORMATS_CROSSWORD_BUILDER_H

#include "formats/fit.h"
#include "formats/text.h"

typedef struct cx_crossword_builder {
    cx_context *context;
    cx_arena *arena;
    cx_error *error;
    cx_labels labels;
    cx_grid grid;
    const char *locked; /* as on a locked: line, or NULL */
    cx_buffer clues;
    size_t clue_cells;
    cx_buffer path;           /* the cells of the next clue's answer */
    uint64_t effort;          /* cells looked at for paths, which a small file could make endless */
    const cx_cell **numbered; /* the cells that have numbers, sorted by those as text */
    size_t numbered_count;
    cx_losses losses;
} cx_crossword_builder;

cx_crossword_builder cx_build_begin(cx_context *context);

/* Makes the grid that lines of one character a cell show, and returns those characters; or NULL. */
const cx_char *cx_build_rows(cx_crossword_builder *builder, cx_lines lines);

/* Gives a cell a letter, a rebus or nothing. */
bool cx_build_letters(cx_crossword_builder *builder, int cell, cx_span letters);

/* Gives a cell the number that the file prints in it. With none, the usual numbers hold. */
void cx_build_number(cx_crossword_builder *builder, int cell, cx_span number);

/* Shades a cell unless the colour, such as "#C0C0C0", is white or empty. */
void cx_build_colour(cx_crossword_builder *builder, int cell, cx_span colour);

bool cx_build_finish_grid(cx_crossword_builder *builder);

/* Adds a cell to the path, unless it is not open or not in the grid. */
void cx_build_path_cell(cx_crossword_builder *builder, int64_t row, int64_t column);

/* Adds the entry that starts at a number, or the entries of a list such as "17/25". */
void cx_build_path_number(cx_crossword_builder *builder, cx_direction direction, cx_span number);

/* Whether the path's letters are those of the answer, as far as its first empty cell. */
bool cx_build_path_spells(cx_crossword_builder *builder, cx_span answer);

/* Makes the path the entry that has this answer, if just one has. Otherwise it changes nothing. */
bool cx_build_path_answer(cx_crossword_builder *builder, cx_span answer);

/* Down if the path starts downwards. */
cx_direction cx_build_path_direction(const cx_crossword_builder *builder);

/* Reads a clue's text from HTML, in which a line feed is only a space. */
cx_rich_text cx_build_html(cx_crossword_builder *builder, cx_span html);

/* Adds a clue for the path, and empties that. An empty `number` stands for the usual one. */
bool cx_build_clue(cx_crossword_builder *builder, cx_direction direction, cx_span number,
                   cx_rich_text text, cx_span enumeration);

/* The same for one slot. */
bool cx_build_slot_clue(cx_crossword_builder *builder, int slot, cx_rich_text text);

/* Frees the builder, and warns of its losses. Returns the crossword if `ok`, or else NULL. */
const cx_puzzle *cx_build_end(cx_crossword_builder *builder, bool ok);

#endif
