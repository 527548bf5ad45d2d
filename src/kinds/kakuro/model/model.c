#include "kinds/kakuro/model/model.h"

#include "base/phrase.h"
#include "digits/check.h"
#include "digits/model.h"

static void lower(const cx_constraint *run, cx_model *model)
{
    cx_model_all_different(model, run->cells, run->cell_count);
    if (run->number > 0)
        cx_model_sum(model, run->cells, run->cell_count, run->number);
}

static void check(const cx_constraint *run, cx_inspection *inspection)
{
    cx_inspect_distinct(inspection, run->cells, run->cell_count, run->type->noun, 0);
    if (run->number > 0)
        cx_inspect_sum(inspection, run, run->cells, run->cell_count, true);
}

static const cx_constraint_type RUN_TYPES[] = {
    [CX_RUN_DOWN] = {.name = "down", .noun = "down run", .lower = lower, .check = check},
    [CX_RUN_ACROSS] = {.name = "across", .noun = "across run", .lower = lower, .check = check},
};

int cx_whites_beside(const cx_squares *grid, int square, int way, int step)
{
    int at = way == CX_RUN_DOWN ? square / grid->width : square % grid->width;
    int room = step < 0 ? at : (way == CX_RUN_DOWN ? grid->height : grid->width) - 1 - at;
    int stride = step * cx_run_stride(grid, way), count = 0;
    while (count < room && grid->items[square + (count + 1) * stride].is_white)
        count++;
    return count;
}

cx_square *cx_clue_before(const cx_squares *grid, int square, int way)
{
    bool at_edge = way == CX_RUN_DOWN ? square < grid->width : square % grid->width == 0;
    return at_edge ? NULL : &grid->items[square - cx_run_stride(grid, way)];
}

/* `cells` has room for each cell once. */
static void add_runs(cx_kakuro *kakuro, int way, uint16_t *cells)
{
    const cx_squares *grid = &kakuro->grid;
    for (int square = 0; square < grid->width * grid->height; square++) {
        const cx_square *clue = cx_clue_before(grid, square, way);
        if (!grid->items[square].is_white || (clue && clue->is_white))
            continue;
        int length = 1 + cx_whites_beside(grid, square, way, 1);
        for (int i = 0; i < length; i++) {
            cells[i] = grid->items[square + i * cx_run_stride(grid, way)].cell;
            kakuro->runs_of[cells[i]][way] = (uint16_t)kakuro->run_count;
        }
        kakuro->runs[kakuro->run_count++] =
            (cx_constraint){&RUN_TYPES[way], clue ? clue->sums[way] : 0, length, .cells = cells};
        cells += length;
    }
}

cx_kakuro *cx_kakuro_new(cx_squares grid, const cx_labels *labels, cx_arena *arena)
{
    size_t count = 0;
    for (int square = 0; square < grid.width * grid.height; square++)
        if (grid.items[square].is_white)
            grid.items[square].cell = (uint16_t)count++;
    cx_kakuro *kakuro = CX_NEW(arena, cx_kakuro, 1);
    cx_spot *spots = CX_NEW(arena, cx_spot, count);
    uint8_t *givens = CX_NEW(arena, uint8_t, count);
    uint16_t *cells = CX_NEW(arena, uint16_t, 2 * count);
    uint16_t(*runs_of)[2] = cx_arena_array(arena, count, sizeof *runs_of);
    cx_constraint *runs = cx_arena_alloc(arena, 2 * count * sizeof *runs);
    if (!kakuro || !spots || !givens || !cells || !runs_of || !runs)
        return NULL;
    for (int square = 0; square < grid.width * grid.height; square++) {
        const cx_square *white = &grid.items[square];
        if (!white->is_white)
            continue;
        spots[white->cell] =
            (cx_spot){(uint8_t)(square / grid.width), (uint8_t)(square % grid.width)};
        givens[white->cell] = white->given;
    }
    *kakuro = (cx_kakuro){
        {&cx_kakuro_kind, labels}, grid,         .digits = {&kakuro->board, givens, NULL},
        .cell_count = (int)count,  .runs = runs, .runs_of = runs_of};
    add_runs(kakuro, CX_RUN_ACROSS, cells);
    add_runs(kakuro, CX_RUN_DOWN, cells + count);
    kakuro->board =
        (cx_board){(int)count, 1, CX_KAKURO_DIGITS, {runs, kakuro->run_count}, .spots = spots};
    return kakuro;
}

static const char *fault_of_run(const cx_board *board, const cx_constraint *run, cx_arena *arena)
{
    int length = run->cell_count, least = length * (length + 1) / 2;
    int most = (CX_KAKURO_DIGITS + 1) * length - least;
    if (length <= CX_KAKURO_DIGITS &&
        (!run->number || (run->number >= least && run->number <= most)))
        return NULL;
    const char *why = length > CX_KAKURO_DIGITS
                          ? cx_phrase(arena, "it has %d cells, and there are only 9 digits", length)
                      : least == most ? cx_phrase(arena, "its 9 cells add up to %d", least)
                                      : cx_phrase(arena, "%d cell%s can hold from %d to %d", length,
                                                  cx_plural((uint64_t)length), least, most);
    return cx_phrase(arena, "no digits make the sum %d of the %s at %s: %s", run->number,
                     run->type->noun, cx_board_cell_name(board, run->cells[0]).text, why);
}

const char *cx_kakuro_fault(const cx_puzzle *puzzle, cx_arena *arena)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    int totals[2] = {0};
    bool has_all_sums = true;
    for (const cx_constraint *run = kakuro->runs; run < kakuro->runs + kakuro->run_count; run++) {
        const char *fault = fault_of_run(&kakuro->board, run, arena);
        if (fault)
            return fault;
        totals[run->type - RUN_TYPES] += run->number;
        has_all_sums &= run->number > 0;
    }
    cx_inspection givens;
    cx_digits_inspect(&kakuro->digits, kakuro->digits.givens, arena, &givens);
    if (givens.is_wrong)
        return givens.reason ? givens.reason : "";
    if (has_all_sums && totals[CX_RUN_ACROSS] != totals[CX_RUN_DOWN])
        return cx_phrase(arena, "the sums across add up to %d, but the sums down to %d",
                         totals[CX_RUN_ACROSS], totals[CX_RUN_DOWN]);
    return NULL;
}
