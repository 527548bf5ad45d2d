/*
 * Gives a puzzle's solutions on demand, without a thread. A kind's search cannot be paused, so this
 * searches one subtree at a time for a page of new solutions. A subtree that holds more than a page
 * is cut into its children, and the solutions that it gave are passed over when they turn up there.
 */
#include <stdlib.h>

#include "api/library/handles.h"
#include "api/spread/part.h"
#include "api/spread/spread.h"
#include "api/spread/subtrees.h"
#include "base/hash_set.h"
#include "base/random.h"

enum {
    LARGEST_PAGE = 4096
};

/* It can turn up again only in the subtrees at `height` and above in the stack. */
typedef struct given_solution {
    uint64_t hash;
    size_t height;
} given_solution;

struct cruxel_solutions {
    cruxel_solver *solver;
    const cx_puzzle *puzzle;
    cx_workspace space;
    cx_subtrees stack;
    cx_buffer given;  /* of given_solution, by height */
    cx_hash_set seen; /* their hashes, and some that no longer matter */
    cx_buffer page;   /* lines that end in a NUL */
    size_t taken;     /* bytes of the page */
    size_t page_size; /* starts at one solution, so that the first comes at once */
    size_t room;      /* for more solutions on the page */
};

/* Once memory has run out, a solution may have been lost, so the iterator goes no further. */
static bool has_failed(const cruxel_solutions *all)
{
    return all->stack.subtrees.failed || all->given.failed || all->seen.failed ||
           all->page.failed || all->space.arena.failed || all->space.scratch.failed;
}

static bool add_to_page(void *listener, const void *solution, size_t size)
{
    (void)size;
    cruxel_solutions *all = listener;
    size_t start = all->page.size;
    all->puzzle->kind->write_solution(all->puzzle, solution, &all->page);
    given_solution found = {cx_hash(cx_span_after(cx_buffer_view(&all->page), start)),
                            cx_subtrees_size(&all->stack)};
    if (!cx_hash_set_add(&all->seen, found.hash)) {
        all->page.size = start;
        return !has_failed(all);
    }
    cx_buffer_char(&all->page, '\0');
    cx_buffer_add(&all->given, &found, sizeof found);
    return --all->room > 0;
}

/* Keeps memory level: it holds about a page for each decision above the next subtree. */
static void forget_finished_subtrees(cruxel_solutions *all)
{
    const given_solution *given = CX_BUFFER_ITEMS(&all->given, given_solution);
    size_t count = CX_BUFFER_COUNT(&all->given, given_solution);
    while (count > 0 && given[count - 1].height > cx_subtrees_size(&all->stack))
        count--;
    all->given.size = count * sizeof *given;
    if (all->seen.count <= 2 * count)
        return;
    cx_hash_set_free(&all->seen);
    for (size_t i = 0; i < count; i++)
        cx_hash_set_add(&all->seen, given[i].hash);
}

/* Whatever becomes of the search, the stack still covers every solution that is yet to be given. */
static bool fill_page(cruxel_solutions *all)
{
    cx_context *context = &all->space.context;
    cx_subtree subtree = cx_subtrees_pop(&all->stack);
    forget_finished_subtrees(all);
    all->page.size = all->taken = 0;
    all->room = subtree.is_leaf ? SIZE_MAX : all->page_size;
    all->page_size = CX_MIN(2 * all->page_size, LARGEST_PAGE);

    cx_arena_mark mark = cx_arena_here(context->arena);
    cx_goal goal = {CX_NO_LIMIT, 0, subtree.position, .listen = add_to_page, .listener = all};
    cx_search search = {.puzzle = all->puzzle};
    context->error.status = CRUXEL_OK;
    all->puzzle->kind->solve(&goal, &search, 1, context);
    cx_budget unlimited = cx_budget_start(NULL);
    bool is_covered =
        search.outcome == CX_EXHAUSTED ||
        (search.outcome != CX_FAILED &&
         cx_subtrees_push_pieces(&all->stack, &subtree, all->puzzle, 2, &unlimited, context));
    if (!is_covered)
        cx_subtrees_push(&all->stack, &subtree);
    cx_subtree_free(&subtree);
    cx_arena_rewind(context->arena, mark);
    return is_covered && (search.outcome != CX_STOPPED || cx_fail_timeout(&context->error));
}

cruxel_status cruxel_solutions_next(cruxel_solutions *all, const char **solution,
                                    cruxel_error *error)
{
    cx_context *context = &all->space.context;
    context->limits = all->solver->engine.limits;
    bool sound = true;
    while (sound && all->taken == all->page.size && cx_subtrees_size(&all->stack) > 0) {
        cx_solver_start(all->solver);
        sound = fill_page(all) && !has_failed(all);
    }
    *solution = NULL;
    if (has_failed(all)) {
        sound = cx_fail_memory(&context->error);
    } else if (all->taken < all->page.size) {
        *solution = all->page.data + all->taken;
        all->taken += strlen(*solution) + 1;
        return CRUXEL_SOLVED;
    }
    return sound ? CRUXEL_NONE : cx_pass_failure(context, error);
}

cruxel_solutions *cruxel_solutions_new(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                       cruxel_error *error)
{
    cruxel_solutions *all = malloc(sizeof *all);
    if (!all) {
        (void)cx_fail_memory(error);
        return NULL;
    }
    *all = (cruxel_solutions){.solver = solver, .puzzle = puzzle->puzzle, .page_size = 1};
    cx_workspace_open(&all->space, &solver->engine);
    cx_subtrees_add(&all->stack, cx_whole_search(all->puzzle).positions, 1);
    if (cx_adopt_terms(all->puzzle, &all->space.context))
        return all;
    cx_pass_failure(&all->space.context, error);
    cruxel_solutions_free(all);
    return NULL;
}

void cruxel_solutions_free(cruxel_solutions *all)
{
    if (!all)
        return;
    cx_subtrees_free(&all->stack);
    cx_buffer_free(&all->given);
    cx_hash_set_free(&all->seen);
    cx_buffer_free(&all->page);
    cx_workspace_close(&all->space);
    free(all);
}
