/* The words do not constrain each other, so a solution is any choice of a place for each. */
#include "kinds/wordsearch/wordsearch.h"

typedef struct word_places {
    cx_ray *rays;
    uint32_t count, chosen;
} word_places;

typedef struct word_finder {
    word_places *words;
    cx_arena *arena;
} word_finder;

static void note_place(void *owner, int word, cx_ray ray)
{
    const word_finder *finder = owner;
    (void)CX_APPEND(finder->arena, finder->words[word].rays, finder->words[word].count, ray);
}

/* Names the words that have no place, or returns NULL. */
static const char *name_missing(const cx_wordsearch *puzzle, const word_places *words,
                                cx_arena *arena)
{
    cx_list missing = {.arena = arena};
    for (int i = 0; i < puzzle->word_count; i++)
        if (words[i].count == 0)
            cx_list_add(&missing, puzzle->words[i].name);
    const char *verb = missing.count == 1 ? "is" : "are";
    return missing.count > 0 || arena->failed
               ? cx_phrase(arena, "%s %s not in the grid", cx_list_some(&missing), verb)
               : NULL;
}

/* Moves on as an odometer does. False after the last choice. */
static bool choose_next(word_places *words, int count, cx_ray *solution)
{
    for (int i = 0; i < count; i++) {
        words[i].chosen = (words[i].chosen + 1) % words[i].count;
        solution[i] = words[i].rays[words[i].chosen];
        if (words[i].chosen > 0)
            return true;
    }
    return false;
}

static cx_outcome multiply(const word_places *words, int count, const cx_goal *goal,
                           cx_search *search, cx_error *error)
{
    uint64_t product = 1;
    for (int i = 0; i < count; i++)
        if (__builtin_mul_overflow(product, words[i].count, &product))
            product = CX_NO_LIMIT;
    search->count = CX_MIN(product, goal->limit);
    if (search->count < CX_NO_LIMIT)
        return product < goal->limit ? CX_EXHAUSTED : CX_ENOUGH;
    (void)cx_fail_limit(error, CX_NOWHERE, "there are more solutions than the limit of 2^64 - 2");
    return CX_FAILED;
}

static cx_outcome search_one(const cx_goal *goal, cx_search *search, cx_context *context)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(search->puzzle);
    int count = puzzle->word_count;
    word_finder finder = {CX_NEW(context->scratch, word_places, count), context->scratch};
    cx_ray *solution = CX_NEW(context->scratch, cx_ray, count);
    if (!finder.words || !solution)
        return CX_FAILED;
    cx_trie_scan(&puzzle->trie, &puzzle->grid, note_place, &finder);
    search->reason = name_missing(puzzle, finder.words, context->arena);
    if (search->reason || context->scratch->failed)
        return context->scratch->failed || context->arena->failed ? CX_FAILED : CX_EXHAUSTED;

    cx_budget budget = cx_budget_start(&context->limits);
    for (int i = 0; i < count; i++)
        solution[i] = finder.words[i].rays[0];
    do {
        if (!goal->listen && search->count == (uint64_t)goal->keep)
            return multiply(finder.words, count, goal, search, &context->error);
        if (!cx_budget_spend(&budget, (uint64_t)count))
            return CX_STOPPED;
        if (!cx_search_found(search, goal, solution, (size_t)count * sizeof *solution,
                             context->arena))
            return search->outcome;
    } while (choose_next(finder.words, count, solution));
    return CX_EXHAUSTED;
}

void cx_wordsearch_solve(const cx_goal *goal, cx_search *searches, size_t count,
                         cx_context *context)
{
    for (cx_search *search = searches; search < searches + count; search++) {
        cx_arena_mark mark = cx_arena_here(context->scratch);
        search->path = "trie";
        search->outcome = search_one(goal, search, context);
        cx_arena_rewind(context->scratch, mark);
    }
}

const char *cx_wordsearch_fault(const cx_search *search, cx_arena *arena)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(search->puzzle);
    const cx_ray *first = search->solutions[0], *second = search->solutions[1];
    for (int i = 0; first && second && i < puzzle->word_count; i++)
        if (memcmp(&first[i], &second[i], sizeof *first) != 0)
            return cx_phrase(arena, "%s is both at %s and at %s", puzzle->words[i].name,
                             cx_ray_name(first[i], arena), cx_ray_name(second[i], arena));
    return search->reason;
}
