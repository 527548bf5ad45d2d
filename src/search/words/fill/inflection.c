/* Editors frown on two forms of one word in a grid, such as LETTER and LETTERS. */
#include "search/words/fill/improve.h"

enum {
    WORK_FOR_A_CHANGE = 300000
};

typedef struct ending {
    char dropped; /* the stem's last letter, if the ending takes its place */
    char added[5];
    int shortest_stem; /* below this the likeness is mostly chance, as in BE and BEER */
} ending;

static const ending endings[] = {
    {0, "S", 3},     {0, "ES", 4},    {0, "ED", 4},    {0, "ING", 4},   {0, "ER", 4},
    {0, "EST", 4},   {0, "LY", 4},    {'E', "ED", 4},  {'E', "ING", 4}, {'E', "ER", 4},
    {'E', "EST", 4}, {'Y', "IES", 3}, {'Y', "IED", 3}, {'Y', "IER", 4}, {'Y', "IEST", 4},
};

typedef struct slot_entry {
    const cx_grid *grid;
    const cx_char *letters;
    const cx_slot *slot;
} slot_entry;

static cx_char letter_at(slot_entry word, int position)
{
    return cx_grid_letter(word.grid, word.letters, cx_slot_cell(word.slot, position));
}

static bool has_ending(slot_entry stem, slot_entry form, int shared, const ending *end)
{
    int kept = stem.slot->length - (end->dropped != 0);
    cx_char last = letter_at(stem, stem.slot->length - 1);
    if (stem.slot->length < end->shortest_stem || shared < kept ||
        form.slot->length != kept + (int)strlen(end->added) ||
        (end->dropped ? last != (cx_char)end->dropped : last == (cx_char)end->added[0]))
        return false;
    for (int position = kept; position < form.slot->length; position++)
        if (letter_at(form, position) != (cx_char)end->added[position - kept])
            return false;
    return true;
}

static bool inflects(slot_entry stem, slot_entry form)
{
    int shared = 0;
    while (shared < stem.slot->length && letter_at(stem, shared) == letter_at(form, shared) &&
           letter_at(stem, shared) != 0 && letter_at(stem, shared) != CX_REBUS)
        shared++;
    for (size_t i = 0; shared + 1 >= stem.slot->length && i < CX_COUNT_OF(endings); i++)
        if (has_ending(stem, form, shared, &endings[i]))
            return true;
    return false;
}

int cx_other_form(const cx_grid *grid, const cx_char *letters, int slot)
{
    slot_entry one = {grid, letters, &grid->slots[slot]}, other = one;
    for (other.slot = grid->slots; other.slot < grid->slots + grid->slot_count; other.slot++) {
        int excess = other.slot->length - one.slot->length;
        if (excess != 0 && (excess > 0 ? inflects(one, other) : inflects(other, one)))
            return (int)(other.slot - grid->slots);
    }
    return CX_NO_SLOT;
}

/* Seeks a fill near this one with another word in the slot, and if so rules the old word out. */
static bool change_word(const cx_grid_problem *problem, cx_word_solver *solver, uint32_t slot,
                        cx_word_search search, cx_budget *budget, cx_char *fill)
{
    cx_listed_word word =
        cx_look_up_entry(problem->terms.lexicon, problem->grid, fill, problem->grid_slots[slot]);
    cx_budget share = cx_budget_within(budget, WORK_FOR_A_CHANGE);
    cx_words_open_scope(solver);
    cx_words_remove(solver, slot, word.number);
    bool changed = cx_grid_problem_solve(problem, solver, &search, &share, fill, NULL) == CX_ENOUGH;
    if (!changed)
        cx_words_close_scope(solver);
    return changed;
}

bool cx_separate_inflections(const cx_improvement *task, cx_budget *budget, cx_char *fill,
                             cx_arena *arena)
{
    cx_grid_problem problem;
    if (!cx_grid_problem_init(&problem, task->grid, NULL, &task->terms, arena))
        return false;
    uint32_t count = problem.words.slot_count;
    uint8_t *hints = CX_NEW(arena, uint8_t, problem.words.cell_count);
    cx_word_solver *solver = cx_words_new(&problem.words, task->cpu, arena);
    cx_word_search search = cx_search_for_good_words(task->seed);
    search.hints = hints;

    /* A change may bring in a new pair, so it goes round until a whole turn changes nothing. */
    for (uint32_t slot = 0, left = count; !arena->failed && left > 0 && !budget->stopped;
         slot = (slot + 1) % count, left--) {
        if (cx_other_form(task->grid, fill, problem.grid_slots[slot]) == CX_NO_SLOT)
            continue;
        cx_grid_problem_hints(&problem, fill, hints);
        if (change_word(&problem, solver, slot, search, budget, fill))
            left = count + 1;
    }
    return !arena->failed;
}
