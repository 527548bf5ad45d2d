/* Saying why a crossword has no fill. Reasons are constants, or live in the context's arena. */
#include "kinds/crossword/solve/job.h"

#include "base/bits.h"

const char *cx_fill_advice(const cx_fill_job *job)
{
    if (job->terms.min_score > 0)
        return "try a lower --min-score, or move a block";
    if (job->terms.max_shared > 0)
        return "try a higher --max-shared, or move a block";
    if (job->terms.no_dupes)
        return "try without --no-dupes, or move a block";
    return "try a larger word list, or move a block";
}

static const char *describe_flaw(const cx_fill_job *job)
{
    cx_arena *arena = job->context->arena;
    const int *slots = job->problem.flawed_slots;
    const char *first = cx_fill_slot_label(job, slots[0]);
    if (job->problem.flaw == CX_FLAW_REPEAT)
        return cx_arena_printf(arena, "%s repeats %s; change one, or use --allow-repeats",
                               cx_slot_title(&job->grid->slots[slots[1]]).text, first);
    if (job->problem.flaw == CX_FLAW_TOO_LONG)
        return cx_arena_printf(arena, "%s is longer than the limit of %d letters for a word",
                               cx_slot_title(&job->grid->slots[slots[0]]).text, CX_MAX_WORD_LENGTH);
    if (cx_fill_word_at(job, job->start, slots[0]).number != CX_NO_WORD)
        return cx_arena_printf(
            arena, "%s scores less than --min-score; lower that, or drop --require-listed", first);
    return cx_arena_printf(arena, "%s is not in the word list; add it, or drop --require-listed",
                           first);
}

/* The first word from `word` on that agrees with the slot's given letters, or CX_NO_WORD. */
static uint32_t next_match(const cx_word_problem *problem, uint32_t slot, uint32_t word)
{
    const cx_word_pool *pool = cx_slot_pool(problem, slot);
    const uint32_t *cells = problem->slots[slot].cells;
    for (; word < pool->count; word++) {
        const uint8_t *letters = cx_pool_word(pool, word);
        int position = 0;
        while (position < pool->length &&
               (problem->cell_letters[cells[position]] & cx_bit(letters[position])))
            position++;
        if (position == pool->length)
            return word;
    }
    return CX_NO_WORD;
}

static bool has_strange_letter(const cx_word_problem *problem, uint32_t slot)
{
    for (int position = 0; position < cx_slot_pool(problem, slot)->length; position++)
        if (problem->cell_letters[problem->slots[slot].cells[position]] == 0)
            return true;
    return false;
}

/* NULL if some word fits the slot's given letters. */
static const char *describe_empty_slot(const cx_fill_job *job, uint32_t slot)
{
    const cx_word_problem *problem = &job->problem.words;
    const cx_word_pool *pool = cx_slot_pool(problem, slot);
    uint32_t best = next_match(problem, slot, 0);
    for (uint32_t word = best; word != CX_NO_WORD; word = next_match(problem, slot, word + 1))
        if (!cx_bitset_has(pool->banned, word))
            return NULL;

    cx_arena *arena = job->context->arena;
    const char *label = cx_fill_slot_label(job, job->problem.grid_slots[slot]);
    if (pool->count == 0)
        return cx_arena_printf(arena,
                               "no word fits %s, as the list has none of %d letters; try another "
                               "word list, or move a block",
                               label, pool->length);
    if (has_strange_letter(problem, slot))
        return cx_arena_printf(arena,
                               "no word fits %s, which has a letter that no word of the list has; "
                               "try another word list, or give the whole entry",
                               label);
    if (best == CX_NO_WORD || pool->scores[best] < job->terms.min_score)
        return cx_arena_printf(arena, "no word fits %s; try a %s, or move a block", label,
                               best == CX_NO_WORD ? "larger word list" : "lower --min-score");
    return cx_arena_printf(
        arena, "each word that fits %s is in the grid already; try --allow-repeats", label);
}

const char *cx_fill_plain_reason(const cx_fill_job *job, int slots[2])
{
    if (job->problem.flaw != CX_FLAW_NONE) {
        memcpy(slots, job->problem.flawed_slots, sizeof job->problem.flawed_slots);
        return describe_flaw(job);
    }
    for (uint32_t slot = 0; slot < job->problem.words.slot_count; slot++) {
        const char *reason = describe_empty_slot(job, slot);
        slots[0] = slots[1] = job->problem.grid_slots[slot];
        if (reason)
            return reason;
    }
    return NULL;
}

const char *cx_fill_reason(const cx_fill_job *job)
{
    int slots[2];
    const char *reason = cx_fill_plain_reason(job, slots);
    if (reason)
        return reason;
    cx_word_solver *solver = cx_fill_solver(job, job->context->scratch);
    uint32_t culprit =
        solver && !cx_words_propagate(solver) ? cx_words_culprit(solver) : CX_WORDS_NONE;
    if (culprit == CX_WORDS_NONE)
        return cx_arena_printf(job->context->arena,
                               "no choice of words fits together, and explain shows where; %s",
                               cx_fill_advice(job));
    return cx_arena_printf(job->context->arena, "the other entries leave no word for %s; %s",
                           cx_fill_slot_label(job, job->problem.grid_slots[culprit]),
                           cx_fill_advice(job));
}
