/* Filling the free cells, and mending whatever the grid then spells by accident. */
#include "kinds/wordsearch/generate/generate.h"

enum {
    MOST_PASSES = 60,
    SHORTEST_OFFENCE = 3, /* two letters of the user's own may meet */
};

typedef struct grid_mender {
    cx_word_layout *layout;
    int first_filler; /* the free cells before this one hold the message */
    bool has_changed;
    bool is_doomed[CX_WORDSEARCH_MAX_WORDS];
    bool has_doomed;
} grid_mender;

static uint32_t draw(const grid_mender *mender, int bound)
{
    return cx_random_below(&mender->layout->round->random, (uint32_t)bound);
}

static void draw_letter(grid_mender *mender, int cell)
{
    const cx_wordsearch_recipe *recipe = mender->layout->recipe;
    mender->layout->grid.letters[cell] = recipe->filler[draw(mender, recipe->filler_count)];
    mender->has_changed = true;
}

static bool is_inside_a_word(const cx_word_layout *layout, cx_ray ray)
{
    const uint16_t *first = layout->owners[cx_ray_cell(&layout->grid, ray, 0)];
    const uint16_t *last = layout->owners[cx_ray_cell(&layout->grid, ray, ray.length - 1)];
    for (int axis = 0; axis < CX_AXES; axis++)
        if (first[axis] && first[axis] == last[axis])
            return true;
    return false;
}

/* Draws one of the ray's filler letters again, if it has any. */
static bool redraw(grid_mender *mender, cx_ray ray)
{
    int start = (int)draw(mender, ray.length);
    for (int i = 0; i < ray.length; i++) {
        int cell = cx_ray_cell(&mender->layout->grid, ray, (start + i) % ray.length);
        if (cell >= mender->first_filler && cx_word_layout_is_free(mender->layout, cell)) {
            draw_letter(mender, cell);
            return true;
        }
    }
    return false;
}

/* One of the words that the ray touches, or -1 if it is all message. */
static int word_in(const grid_mender *mender, cx_ray ray)
{
    int start = (int)draw(mender, ray.length);
    for (int i = 0; i < ray.length * CX_AXES; i++) {
        int cell = cx_ray_cell(&mender->layout->grid, ray, (start + i) % ray.length);
        if (mender->layout->owners[cell][i / ray.length])
            return mender->layout->owners[cell][i / ray.length] - 1;
    }
    return -1;
}

/* With no word to blame, moving any may shift the message. */
static void doom(grid_mender *mender, int word)
{
    const cx_wordsearch_recipe *recipe = mender->layout->recipe;
    mender->is_doomed[word >= 0 ? word : recipe->hosts[draw(mender, recipe->host_count)]] = true;
    mender->has_doomed = true;
}

static void mend_repeat(void *owner, int word, cx_ray ray)
{
    (void)word;
    grid_mender *mender = owner;
    if (!is_inside_a_word(mender->layout, ray) && !redraw(mender, ray))
        doom(mender, word_in(mender, ray));
}

/* What the user's own word or message spells is let be. */
static void mend_excluded(void *owner, int stem, cx_ray ray)
{
    (void)stem;
    grid_mender *mender = owner;
    if (is_inside_a_word(mender->layout, ray) || redraw(mender, ray) ||
        ray.length < SHORTEST_OFFENCE)
        return;
    int word = word_in(mender, ray);
    if (word >= 0 || ray.heading % CX_AXES != CX_EAST)
        doom(mender, word);
}

bool cx_word_layout_fill(cx_word_layout *layout)
{
    const cx_wordsearch_recipe *recipe = layout->recipe;
    int cells = cx_letter_count(&layout->grid);
    grid_mender mender = {.layout = layout};
    for (int cell = 0, written = 0; cell < cells; cell++) {
        if (!cx_word_layout_is_free(layout, cell))
            continue;
        if (written < recipe->message_length) {
            layout->grid.letters[cell] = recipe->message[written++];
            mender.first_filler = cell + 1;
        } else {
            draw_letter(&mender, cell);
        }
    }
    for (int pass = 0; pass < MOST_PASSES && !mender.has_doomed; pass++) {
        mender.has_changed = false;
        cx_trie_scan(&recipe->blank.trie, &layout->grid, mend_repeat, &mender);
        cx_trie_scan(&recipe->excluded, &layout->grid, mend_excluded, &mender);
        if (!mender.has_changed && !mender.has_doomed)
            return true;
        if (!cx_budget_spend(&layout->round->budget, 8 * (uint64_t)cells))
            break;
    }
    if (!mender.has_doomed)
        doom(&mender, -1);
    for (int word = 0; word < recipe->blank.word_count; word++)
        if (mender.is_doomed[word])
            cx_word_layout_lift(layout, word);
    return false;
}
