/* Placing words by ejection: one that finds no free place pushes out the lightest in its way. */
#include <limits.h>
#include <stdlib.h>

#include "kinds/wordsearch/generate/generate.h"

enum {
    ENOUGH_CELLS = 400, /* to look at for a better place, once there is a free one */

    /* The appeal of a place. */
    NOISE = 16,
    PER_USE_OF_HEADING = 6,
    PER_CROSSING_OFF_TARGET = 24,
};

/* Sets of headings. */
enum {
    FORWARDS = 3 << CX_EAST,
    DIAGONAL = 3 << CX_SOUTH_EAST,
    BACKWARDS = 3 << CX_WEST,
    BACKWARDS_DIAGONAL = 3 << CX_NORTH_WEST,
};

static const struct level_rules {
    unsigned headings, hardest;
    int per_crossing; /* 0 if words stay apart */
} levels[] = {
    {FORWARDS, FORWARDS, 0},
    {FORWARDS | DIAGONAL, DIAGONAL, 1},
    {FORWARDS | DIAGONAL | BACKWARDS, BACKWARDS, 4},
    {FORWARDS | DIAGONAL | BACKWARDS | BACKWARDS_DIAGONAL, BACKWARDS_DIAGONAL, 10},
    {DIAGONAL | BACKWARDS | BACKWARDS_DIAGONAL, BACKWARDS_DIAGONAL, 24},
};

/* One word takes the level's hardest direction, and at expert another takes the easiest. */
static void assign_headings(cx_word_layout *layout)
{
    const cx_wordsearch_recipe *recipe = layout->recipe;
    unsigned duties[] = {levels[recipe->level].hardest, FORWARDS};
    int assigned = 0, wanted = recipe->level == CX_LEVEL_EXPERT ? 2 : 1;
    int start = (int)cx_random_below(&layout->round->random, (uint32_t)recipe->host_count);
    for (int i = 0; i < recipe->host_count; i++) {
        int word = recipe->hosts[(start + i) % recipe->host_count];
        const cx_sought_word *sought = &recipe->blank.words[word];
        bool suits = assigned < wanted &&
                     sought->letters[0] != sought->letters[sought->length - 1] &&
                     sought->length <= CX_MIN(layout->grid.width, layout->grid.height);
        layout->words[word].headings = suits ? duties[assigned++] : levels[recipe->level].headings;
        layout->words[word].weight = sought->length;
    }
}

bool cx_word_layout_start(cx_word_layout *layout, cx_arena *arena)
{
    size_t cells = (size_t)cx_letter_count(&layout->grid);
    layout->grid.letters = CX_NEW(arena, cx_char, cells);
    layout->words = CX_NEW(arena, cx_placed_word, layout->recipe->blank.word_count);
    layout->owners = cx_arena_array(arena, cells, sizeof *layout->owners);
    layout->order = CX_NEW(arena, uint16_t, cells);
    if (arena->failed)
        return false;
    for (size_t cell = 0; cell < cells; cell++)
        layout->order[cell] = (uint16_t)cell;
    cx_shuffle(&layout->round->random, layout->order, cells, sizeof *layout->order);
    layout->free_cells = (int)cells;
    layout->waiting_letters = layout->recipe->letter_count;
    assign_headings(layout);
    return true;
}

void cx_word_layout_lift(cx_word_layout *layout, int word)
{
    cx_ray ray = layout->words[word].ray;
    for (int position = 0; position < ray.length; position++) {
        int cell = cx_ray_cell(&layout->grid, ray, position);
        layout->owners[cell][ray.heading % CX_AXES] = 0;
        layout->free_cells += cx_word_layout_is_free(layout, cell);
    }
    layout->uses[ray.heading] -= ray.length > 0;
    layout->waiting_letters += ray.length;
    layout->words[word].ray.length = 0;
}

/* Whether the words that have a cell can stay when a ray puts this letter in it. */
static bool may_share(const cx_word_layout *layout, int cell, cx_char letter, cx_ray ray)
{
    return layout->grid.letters[cell] == letter && !layout->owners[cell][ray.heading % CX_AXES] &&
           levels[layout->recipe->level].per_crossing > 0;
}

/* The weight of the words in the way, or at least as much of it as passes `bound`. */
static int cost_of(const cx_word_layout *layout, const cx_char *letters, cx_ray ray, int bound,
                   int *crossings)
{
    int cost = 0, in_line = 0;
    for (int position = 0; position < ray.length && cost <= bound; position++) {
        int cell = cx_ray_cell(&layout->grid, ray, position);
        const uint16_t *owners = layout->owners[cell];
        if (cx_word_layout_is_free(layout, cell))
            continue;
        if (may_share(layout, cell, letters[position], ray)) {
            ++*crossings;
            continue;
        }
        for (int axis = 0; axis < CX_AXES; axis++)
            if (owners[axis] && owners[axis] != in_line)
                cost += layout->words[owners[axis] - 1].weight;
        in_line = owners[ray.heading % CX_AXES];
    }
    return cost;
}

static int appeal_of(cx_word_layout *layout, cx_ray ray, int crossings)
{
    const cx_wordsearch_recipe *recipe = layout->recipe;
    int wanted = recipe->message_length + layout->waiting_letters - layout->free_cells;
    int for_crossings = layout->is_exact || wanted > 0
                            ? -PER_CROSSING_OFF_TARGET * abs(wanted - crossings)
                            : levels[recipe->level].per_crossing * crossings;
    return for_crossings - PER_USE_OF_HEADING * layout->uses[ray.heading] +
           (int)cx_random_below(&layout->round->random, NOISE);
}

/* Of no length if every place costs more than `bound`. */
static cx_ray best_place(cx_word_layout *layout, int word, int bound)
{
    const cx_letter_grid *grid = &layout->grid;
    const cx_sought_word *sought = &layout->recipe->blank.words[word];
    int cells = cx_letter_count(grid), best_appeal = INT_MIN, seen = 0;
    int start = (int)cx_random_below(&layout->round->random, (uint32_t)cells);
    cx_ray best = {0};
    for (; seen < cells && (seen < ENOUGH_CELLS || bound > 0 || !best.length); seen++) {
        int cell = layout->order[(start + seen) % cells];
        cx_ray ray = {(uint8_t)(cell / grid->width), (uint8_t)(cell % grid->width), CX_EAST,
                      (uint8_t)sought->length};
        for (; ray.heading < CX_HEADINGS; ray.heading++) {
            if (!(layout->words[word].headings >> ray.heading & 1) ||
                !cx_ray_is_within(grid, ray, ray.length - 1))
                continue;
            int crossings = 0, cost = cost_of(layout, sought->letters, ray, bound, &crossings);
            if (cost > bound || memcmp(&ray, &layout->words[word].taboo, sizeof ray) == 0)
                continue;
            int appeal = appeal_of(layout, ray, crossings);
            if (cost < bound || appeal > best_appeal) {
                best = ray;
                best_appeal = appeal;
                bound = cost;
            }
        }
    }
    cx_budget_spend(&layout->round->budget, 2 * (uint64_t)seen);
    return best;
}

static void clear_cell(cx_word_layout *layout, int cell)
{
    for (int axis = 0; axis < CX_AXES; axis++) {
        int owner = layout->owners[cell][axis];
        if (owner) {
            layout->words[owner - 1].weight++;
            cx_word_layout_lift(layout, owner - 1);
        }
    }
}

void cx_word_layout_place(cx_word_layout *layout, int word, bool may_push)
{
    const cx_char *letters = layout->recipe->blank.words[word].letters;
    cx_ray ray = best_place(layout, word, may_push ? INT_MAX : 0);
    for (int position = 0; position < ray.length; position++) {
        int cell = cx_ray_cell(&layout->grid, ray, position);
        if (!may_share(layout, cell, letters[position], ray))
            clear_cell(layout, cell);
        layout->free_cells -= cx_word_layout_is_free(layout, cell);
        layout->owners[cell][ray.heading % CX_AXES] = (uint16_t)(word + 1);
        layout->grid.letters[cell] = letters[position];
    }
    layout->uses[ray.heading] += ray.length > 0;
    layout->waiting_letters -= ray.length;
    layout->words[word].ray = layout->words[word].taboo = ray;
}
