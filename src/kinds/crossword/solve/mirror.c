/*
 * Lex-leader symmetry breaking. Where a grid is its own transpose, so is its set of fills. Of each
 * pair the solver then seeks only the one that comes first in the alphabet, which halves the
 * search. A position stands for the fills that agree with it and for their transposes, so positions
 * still share out the fills exactly. Cells are compared from that of its first decision, and then
 * in reading order.
 */
#include "kinds/crossword/solve/job.h"

#include "base/bits.h"

typedef struct mirror_pairs {
    const cx_grid *grid;
    size_t count;
    int cells[]; /* one of each empty pair, the most significant first */
} mirror_pairs;

static int opposite(const cx_grid *grid, int cell)
{
    return cell % grid->width * grid->width + cell / grid->width;
}

bool cx_fill_is_mirrored(const cx_fill_job *job)
{
    const cx_grid *grid = job->grid;
    if (grid->width != grid->height || job->region)
        return false;
    for (int cell = 0; cell < (int)job->size; cell++) {
        int other = opposite(grid, cell);
        if (cx_grid_is_open(grid, cell) != cx_grid_is_open(grid, other) ||
            grid->cells[cell].bar[CX_ACROSS] != grid->cells[other].bar[CX_DOWN] ||
            job->start[cell] != job->start[other] || job->start[cell] == CX_REBUS)
            return false;
    }
    return true;
}

/* The first cell that differs from its opposite must have the earlier letter. */
static bool keep_in_order(void *state, cx_word_solver *solver)
{
    const mirror_pairs *mirror = state;
    for (size_t i = 0; i < mirror->count; i++) {
        uint32_t upper = (uint32_t)mirror->cells[i];
        uint32_t lower = (uint32_t)opposite(mirror->grid, mirror->cells[i]);
        uint64_t early = cx_words_letters(solver, upper);
        uint64_t late = cx_words_letters(solver, lower);
        if (early != late || cx_bits_several(early))
            return cx_words_restrict(solver, upper, cx_bits_below(cx_bits_last(late) + 1)) &&
                   cx_words_restrict(solver, lower, ~cx_bits_below(cx_bits_first(early)));
    }
    return true;
}

/* Whether the solver decides this cell, and another as its opposite. */
static bool is_paired(const cx_fill_job *job, uint32_t cell)
{
    if (cell >= job->size || (int)cell == opposite(job->grid, (int)cell))
        return false;
    return job->start[cell] == 0 && cx_cell_is_in_slot(&job->grid->cells[cell]);
}

void cx_fill_break_symmetry(const cx_fill_job *job, cx_position position, cx_word_solver *solver,
                            cx_arena *arena)
{
    const cx_grid *grid = job->grid;
    size_t size = sizeof(mirror_pairs) + job->size * sizeof(int);
    mirror_pairs *mirror = cx_fill_is_mirrored(job) ? cx_arena_array(arena, 1, size) : NULL;
    if (!mirror)
        return;
    mirror->grid = grid;

    /* It prunes most if its first pair is the first to be decided. */
    cx_decision first = position.count > 0 ? position.decisions[0] : cx_words_branch(solver, NULL);
    if (is_paired(job, first.variable))
        mirror->cells[mirror->count++] = (int)first.variable;
    for (int cell = 0; cell < (int)job->size; cell++)
        if (cell < opposite(grid, cell) && is_paired(job, (uint32_t)cell))
            mirror->cells[mirror->count++] = cell;
    cx_words_add_propagator(solver, keep_in_order, mirror);
}

bool cx_fill_transpose(const cx_fill_job *job, cx_char *fill)
{
    bool changed = false;
    for (int cell = 0; cell < (int)job->size; cell++) {
        int other = opposite(job->grid, cell);
        if (cell < other && fill[cell] != fill[other]) {
            cx_char letter = fill[cell];
            fill[cell] = fill[other];
            fill[other] = letter;
            changed = true;
        }
    }
    return changed;
}
