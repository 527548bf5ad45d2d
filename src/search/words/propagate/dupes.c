/* The rule against dupes: the words that slots have settled on must have no stem in common. */
#include <stdlib.h>

#include "lexicon/stems.h"
#include "search/words/state.h"

typedef struct settled_word {
    uint32_t word; /* or CX_WORDS_NONE */
    uint64_t mask; /* a bit for each stem, so that most pairs are told apart at once */
    cx_stems stems;
} settled_word;

static void read_word(const cx_word_solver *solver, uint32_t slot, settled_word *settled)
{
    const cx_word_pool *pool = solver->slots[slot].pool;
    const uint8_t *letters = cx_pool_word(pool, cx_words_first(solver, slot));
    cx_char chars[CX_MAX_WORD_LENGTH];
    for (int position = 0; position < pool->length; position++)
        chars[position] = solver->problem->dupes->alphabet->chars[letters[position]];
    settled->stems = cx_stems_of(chars, (size_t)pool->length);
    settled->mask = 0;
    for (int i = 0; i < settled->stems.count; i++)
        settled->mask |= cx_bit((int)(settled->stems.hashes[i] % 64));
}

static bool is_new(const cx_word_problem *problem, const settled_word *checked,
                   const settled_word *word)
{
    for (int i = 0; i < word->stems.count; i++)
        if (bsearch(&word->stems.hashes[i], problem->dupes->used, problem->dupes->used_count,
                    sizeof(uint64_t), cx_compare_uint64))
            return false;
    for (const settled_word *other = checked; other < checked + problem->slot_count; other++)
        if (other->word != CX_WORDS_NONE && (other->mask & word->mask) &&
            cx_stems_meet(&other->stems, &word->stems))
            return false;
    return true;
}

/* The state is the word of each slot that has passed, so that only newcomers are compared. */
static bool check_dupes(void *state, cx_word_solver *solver)
{
    const cx_word_problem *problem = solver->problem;
    settled_word *checked = state;
    solver->work += 2 * (uint64_t)problem->slot_count;
    for (uint32_t slot = 0; slot < problem->slot_count; slot++)
        if (cx_words_count(solver, slot) > 1 || cx_words_first(solver, slot) != checked[slot].word)
            checked[slot].word = CX_WORDS_NONE;
    for (uint32_t slot = 0; slot < problem->slot_count; slot++) {
        if (cx_words_count(solver, slot) > 1 || checked[slot].word != CX_WORDS_NONE)
            continue;
        solver->work += 400 + problem->slot_count;
        read_word(solver, slot, &checked[slot]);
        if (!is_new(problem, checked, &checked[slot])) {
            cx_words_blame(solver, slot);
            return false;
        }
        checked[slot].word = cx_words_first(solver, slot);
    }
    return true;
}

void cx_words_forbid_dupes(cx_word_solver *solver)
{
    uint32_t count = solver->problem->slot_count;
    settled_word *checked = CX_NEW(solver->memory, settled_word, (size_t)count + 1);
    for (uint32_t slot = 0; checked && slot < count; slot++)
        checked[slot].word = CX_WORDS_NONE;
    cx_words_add_propagator(solver, check_dupes, checked);
}
