/* Choosing among each entry's built-in clues. */
#include "kinds/crossword/clues/clues.h"

#include "kinds/word_choices.h"
#include "lexicon/clues/clues.h"

enum {
    SHORTEST_TELLING_WORD = 4, /* a clue may well have a shorter one that is also in the grid */
    TELLING_PENALTY = 32,
};

typedef struct clue_chooser {
    const cx_answers *answers;
    cx_clue *clues; /* the crossword's so far */
    size_t count;
    int level;
    cx_random random;
} clue_chooser;

static bool is_used(const clue_chooser *chooser, const char *text)
{
    for (size_t index = 0; index < chooser->count; index++)
        if (cx_span_is(cx_span_of(chooser->clues[index].text), text))
            return true;
    return false;
}

static bool names_an_answer(const cx_answers *answers, const char *text)
{
    for (int index = 0; index < answers->complete_count; index++) {
        const cx_answer *answer = answers->sorted[index];
        if (answer->length >= SHORTEST_TELLING_WORD &&
            cx_text_has_word(text, answer->letters, answer->length, &answers->folding))
            return true;
    }
    return false;
}

/* A good clue is far likelier, and so is a hard one in a hard puzzle. */
static uint32_t weight_of(const clue_chooser *chooser, const cx_builtin_clue *clue)
{
    int leaning = 2 + clue->level * chooser->level;
    uint32_t weight = (uint32_t)(clue->weight * clue->weight * clue->weight * leaning);
    return names_an_answer(chooser->answers, clue->text) ? weight : weight * TELLING_PENALTY;
}

/* Draws one by weight. It goes above the level only for want of any other. */
static const cx_builtin_clue *choose(clue_chooser *chooser, cx_builtin_clues clues)
{
    const cx_builtin_clue *chosen = NULL;
    uint32_t total = 0;
    for (size_t index = 0; index < clues.count; index++) {
        const cx_builtin_clue *clue = &clues.items[index];
        if (chosen && clue->level > CX_MAX(chooser->level, chosen->level))
            break;
        if (is_used(chooser, clue->text))
            continue;
        uint32_t weight = weight_of(chooser, clue);
        total += weight;
        if (cx_random_below(&chooser->random, total) < weight)
            chosen = clue;
    }
    return chosen;
}

static cx_clue word_clue(const cx_builtin_clue *chosen, size_t length, bool enumerates,
                         cx_arena *arena)
{
    cx_clue clue = {.text = chosen->text, .enumeration = chosen->enumeration};
    if (enumerates && !clue.enumeration)
        clue.enumeration = cx_arena_printf(arena, "%zu", length);
    return clue;
}

/* Puts the clue in place of an empty one for its slot, or else before the first for a later slot.
 */
static void insert(clue_chooser *chooser, cx_clue clue)
{
    cx_clue *at = chooser->clues, *end = at + chooser->count;
    while (at < end && (at->slot_count == 0 || at->slots[0] < clue.slots[0]))
        at++;
    if (at == end || at->slots[0] != clue.slots[0]) {
        memmove(at + 1, at, (size_t)(end - at) * sizeof *at);
        chooser->count++;
    }
    *at = clue;
}

bool cx_crossword_add_builtin_clues(cx_crossword *crossword, const cx_answers *answers,
                                    cx_random random, cx_context *context)
{
    const cx_grid *grid = &crossword->grid;
    cx_arena *arena = context->arena;
    const cx_clue **own = cx_crossword_clues_by_slot(crossword, arena);
    clue_chooser chooser = {answers,
                            CX_NEW(arena, cx_clue, crossword->clue_count + grid->slot_count + 1),
                            .level = cx_clue_level(context->options), .random = random};
    if (!own || !chooser.clues)
        return false;
    for (; chooser.count < (size_t)crossword->clue_count; chooser.count++)
        chooser.clues[chooser.count] = crossword->clues[chooser.count];
    bool enumerates = cx_needs_enumerations(grid);
    for (int slot = 0; slot < grid->slot_count; slot++) {
        const cx_answer *answer = &answers->items[slot];
        if (!answer->is_complete ||
            (own[slot] && (own[slot]->text[0] || own[slot]->slot_count > 1)))
            continue;
        cx_builtin_clues clues;
        if (!cx_builtin_clues_find(answer->letters, answer->length, arena, &clues))
            return false;
        const cx_builtin_clue *chosen = choose(&chooser, clues);
        if (!chosen)
            continue;
        cx_clue clue = word_clue(chosen, answer->length, enumerates, arena);
        if (!cx_clue_set_slots(&clue, grid, &slot, 1, arena))
            return false;
        insert(&chooser, clue);
    }
    return !arena->failed && cx_crossword_set_clues(crossword, chooser.clues, chooser.count, arena);
}
