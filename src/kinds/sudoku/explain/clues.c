/* Keeps track of which clues have changed, so that none is thought about twice in vain. */
#include "kinds/sudoku/explain/clues.h"

enum {
    FRUITLESS_SLOTS = 1 << 15
};

static uint64_t hash(int number, uint64_t content)
{
    uint64_t mixed = (content + (uint64_t)(number + 1) * 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9;
    return (mixed ^ mixed >> 29) * 0x94D049BB133111EB;
}

static uint64_t hash_cell(int cell, uint64_t options, uint8_t filled)
{
    return hash(cell, options | (uint64_t)filled << 56);
}

bool cx_clues_watch(cx_clues *clues, const cx_pencil *pencil, cx_arena *arena)
{
    size_t cells = (size_t)pencil->cell_count;
    int *starts = clues->watch_starts = CX_NEW(arena, int, cells + 1);
    clues->options = CX_NEW(arena, uint64_t, cells);
    clues->filled = CX_NEW(arena, uint8_t, cells);
    clues->queue = CX_NEW(arena, uint64_t, (size_t)clues->count);
    clues->fruitless = cx_arena_alloc(arena, FRUITLESS_SLOTS * sizeof(uint32_t));
    if (arena->failed)
        return false;
    for (const cx_sudoku_clue *clue = clues->items; clue < clues->items + clues->count; clue++)
        for (int i = 0; i < clue->rule.count; i++)
            starts[clue->rule.cells[i]]++;
    for (size_t cell = 0; cell < cells; cell++)
        starts[cell + 1] += starts[cell];
    clues->watchers = CX_NEW(arena, cx_sudoku_clue *, (size_t)starts[cells]);
    for (int number = 0; clues->watchers && number < clues->count; number++) {
        cx_sudoku_clue *clue = &clues->items[number];
        clue->key = clue->written_key = hash(CX_BOARD_MAX_CELLS + number, 0);
        clue->empty_count = clue->rule.count;
        for (int i = 0; i < clue->rule.count; i++)
            clues->watchers[--starts[clue->rule.cells[i]]] = clue;
    }
    return !arena->failed;
}

static void refresh_cell(cx_clues *clues, int cell, uint64_t options, uint8_t filled)
{
    uint8_t was = clues->filled[cell];
    uint64_t change = hash_cell(cell, options, filled) - hash_cell(cell, clues->options[cell], was);
    uint64_t written = filled == was ? 0 : hash(cell, filled) - hash(cell, was);
    int emptied = !filled - !was;
    cx_sudoku_clue *const *end = clues->watchers + clues->watch_starts[cell + 1];
    for (cx_sudoku_clue *const *clue = clues->watchers + clues->watch_starts[cell]; clue < end;
         clue++) {
        (*clue)->key += change;
        (*clue)->written_key += written;
        (*clue)->empty_count += emptied;
    }
    clues->options[cell] = options;
    clues->filled[cell] = filled;
}

void cx_clues_refresh(cx_clues *clues, const cx_pencil *pencil)
{
    size_t cells = (size_t)pencil->cell_count;
    if (memcmp(clues->options, pencil->options, cells * sizeof(uint64_t)) == 0 &&
        memcmp(clues->filled, pencil->filled, cells) == 0)
        return;
    for (size_t cell = 0; cell < cells; cell++)
        if ((clues->options[cell] ^ pencil->options[cell]) |
            (uint8_t)(clues->filled[cell] ^ pencil->filled[cell]))
            refresh_cell(clues, (int)cell, pencil->options[cell], pencil->filled[cell]);
}

static size_t slot_of(const cx_sudoku_clue *clue)
{
    return (clue->key >> 40) % FRUITLESS_SLOTS;
}

bool cx_clues_recall_fruitless(const cx_clues *clues, const cx_sudoku_clue *clue)
{
    return clues->has_fruitless && clues->fruitless[slot_of(clue)] == (uint32_t)clue->key;
}

/* Most puzzles need no supposition, so the table is not touched until now. */
void cx_clues_note_fruitless(cx_clues *clues, const cx_sudoku_clue *clue)
{
    if (!clues->has_fruitless)
        memset(clues->fruitless, 0, FRUITLESS_SLOTS * sizeof(uint32_t));
    clues->has_fruitless = true;
    clues->fruitless[slot_of(clue)] = (uint32_t)clue->key;
}
