/* Dense grids of digits. */
#include "kinds/fillin/generate/generate.h"

enum {
    PATTERN_TRIES = 20,
    REPAIR_PASSES = 8
};

/* Any digits fit anywhere. Counts like a dictionary's keep the pattern like a crossword's. */
static uint32_t count_as_if_words(const void *words, const cx_char *letters, int length)
{
    (void)words;
    (void)letters;
    return 1U << CX_MIN(length + 8, 15);
}

/* No number starts with 0, except in base 2, where that would leave too little variety. */
static cx_char random_digit(const cx_grid *grid, int cell, int base, cx_random *random)
{
    uint32_t least = base > 2 && grid->cells[cell].number != NULL;
    return '0' + least + cx_random_below(random, (uint32_t)base - least);
}

static bool repeats_earlier(const cx_grid *grid, const cx_char *letters, const cx_slot *slot)
{
    for (const cx_slot *other = grid->slots; other < slot; other++) {
        bool same = other->length == slot->length;
        for (int position = 0; same && position < slot->length; position++)
            same = letters[cx_slot_cell(slot, position)] == letters[cx_slot_cell(other, position)];
        if (same)
            return true;
    }
    return false;
}

/* Numbers differ where the base allows it. */
static void write_digits(const cx_grid *grid, int base, cx_char *letters, cx_random *random)
{
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (cx_grid_is_open(grid, cell))
            letters[cell] = random_digit(grid, cell, base, random);
    for (int pass = 0; pass < REPAIR_PASSES; pass++) {
        for (const cx_slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
            if (!repeats_earlier(grid, letters, slot))
                continue;
            int cell = cx_slot_cell(slot, (int)cx_random_below(random, (uint32_t)slot->length));
            letters[cell] = random_digit(grid, cell, base, random);
        }
    }
}

cx_outcome cx_fillin_make_numbers(const cx_grid_plan *plan, int base, cx_round *round,
                                  cx_made_grid *made, cx_context *context)
{
    cx_pattern_spec spec = plan->spec;
    spec.count_words = count_as_if_words;
    *made = (cx_made_grid){.letters = CX_NEW(context->arena, cx_char, spec.width * spec.height)};
    cx_outcome outcome = made->letters ? CX_EXHAUSTED : CX_FAILED;
    for (int try = 0; outcome == CX_EXHAUSTED && try < PATTERN_TRIES; try++)
        outcome =
            cx_design_pattern(&spec, &round->random, &round->budget, context->arena, &made->grid);
    if (outcome == CX_ENOUGH)
        write_digits(&made->grid, base, made->letters, &round->random);
    if (outcome == CX_EXHAUSTED)
        (void)cx_fail_option(&context->error, "size",
                             "found no legal %dx%d pattern; try another --size", spec.width,
                             spec.height);
    return outcome;
}
