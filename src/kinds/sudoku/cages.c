/*
 * States the cages, and what killer solvers call the rule of 45: some houses have a known total, so
 * the cells that their cages leave over ("innies") have one too, as have the cells by which the
 * other cages stick out ("outies").
 */
#include "kinds/sudoku/houses.h"
#include "kinds/sudoku/sums.h"

enum {
    NO_CAGE = -1,
    MAX_LOOSE_CELLS = 6, /* a longer sum of cells that may repeat a value says too little */
};

typedef struct cage_map {
    cx_domain_solver *solver;
    const cx_board *board;
    cx_arena *arena;
    cx_peers peers;
    int *cage_of; /* for each cell, among cages that have a sum and do not overlap */
    bool *inside; /* the cells of the houses in hand */
} cage_map;

/* The count may pass what the sum can hold, and then it is not used. */
static void leave_over(cx_cell_sum *rest, int cell)
{
    if (rest->count < CX_SUDOKU_MAX_SIZE)
        rest->cells[rest->count] = cell;
    rest->count++;
}

static bool add_leftover(const cage_map *map, cx_cell_sum *rest)
{
    if (rest->count == 0 || rest->count >= map->board->size)
        return true;
    rest->distinct = true;
    for (int i = 0; i < rest->count; i++)
        for (int j = 0; j < i; j++)
            rest->distinct &= cx_are_peers(&map->peers, rest->cells[i], rest->cells[j]);
    if (!rest->distinct && rest->count > MAX_LOOSE_CELLS)
        return true;
    return cx_sudoku_add_sum(map->solver, rest, map->arena);
}

/* Adds the innies and outies of the cells marked `inside`, which are `houses` whole houses. */
static bool add_leftovers(const cage_map *map, int houses)
{
    const cx_board *board = map->board;
    int total = houses * board->size * (board->size + 1) / 2;
    cx_cell_sum innies = {.total = total, .size = board->size};
    cx_cell_sum outies = {.total = -total, .size = board->size};
    bool all_caged = true;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        if (map->inside[cell] && map->cage_of[cell] == NO_CAGE) {
            leave_over(&innies, cell);
            all_caged = false;
        }
    }
    for (int number = 0; number < board->cage_count; number++) {
        const cx_cage *cage = &board->cages[number];
        int within = 0;
        for (int i = 0; i < cage->cell_count; i++)
            within += map->inside[cage->cells[i]];
        if (within == 0 || map->cage_of[cage->cells[0]] != number)
            continue;
        outies.total += cage->sum;
        if (within == cage->cell_count)
            innies.total -= cage->sum;
        for (int i = 0; within < cage->cell_count && i < cage->cell_count; i++)
            leave_over(map->inside[cage->cells[i]] ? &innies : &outies, cage->cells[i]);
    }
    return add_leftover(map, &innies) && (!all_caged || add_leftover(map, &outies));
}

/* Takes the house alone, and then with each run of those that follow it, up to `end`. */
static bool add_runs_from(const cage_map *map, int first, int end)
{
    memset(map->inside, 0, (size_t)cx_board_cells(map->board) * sizeof *map->inside);
    for (int index = first; index < end; index++) {
        cx_house house = cx_board_house(map->board, index);
        for (int i = 0; i < map->board->size; i++)
            map->inside[house.cells[i]] = true;
        if (!add_leftovers(map, index - first + 1))
            return false;
    }
    return true;
}

static void claim_cells(const cage_map *map, int number)
{
    const cx_cage *cage = &map->board->cages[number];
    for (int i = 0; i < cage->cell_count; i++)
        if (map->cage_of[cage->cells[i]] != NO_CAGE)
            return;
    for (int i = 0; i < cage->cell_count; i++)
        map->cage_of[cage->cells[i]] = number;
}

static bool add_cage(const cage_map *map, int number)
{
    const cx_cage *cage = &map->board->cages[number];
    cx_cell_sum sum = {{0}, cage->cell_count, cage->sum, map->board->size, true};
    for (int i = 0; i < cage->cell_count; i++)
        sum.cells[i] = cage->cells[i];
    cx_domain_all_different(map->solver, sum.cells, sum.count);
    if (cage->sum == 0)
        return true;
    claim_cells(map, number);
    return cx_sudoku_add_sum(map->solver, &sum, map->arena);
}

bool cx_sudoku_add_cages(cx_domain_solver *solver, const cx_board *board, cx_arena *arena)
{
    if (board->cage_count == 0)
        return true;
    int cells = cx_board_cells(board), size = board->size;
    cage_map map = {.solver = solver, .board = board, .arena = arena};
    map.cage_of = CX_NEW(arena, int, (size_t)cells);
    map.inside = CX_NEW(arena, bool, (size_t)cells);
    if (!map.cage_of || !map.inside || !cx_board_peers(board, arena, &map.peers))
        return false;
    for (int cell = 0; cell < cells; cell++)
        map.cage_of[cell] = NO_CAGE;
    for (int number = 0; number < board->cage_count; number++)
        if (!add_cage(&map, number))
            return false;

    /* Rows, columns and boxes do not overlap their own sort, so runs of them have totals too. */
    for (int first = 0, count = cx_board_house_count(board); first < count; first++)
        if (!add_runs_from(&map, first, first < 3 * size ? (first / size + 1) * size : first + 1))
            return false;
    return true;
}
