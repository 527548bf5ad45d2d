/* The driver, with the smallest kind that uses all of it: colouring a graph with three colours. */
#include "support/testing.h"

#include "base/bits.h"
#include "base/phrase.h"
#include "base/random.h"
#include "deduce/cases.h"

enum {
    VERTICES = 9,
    COLOURS = 3,
    COLOURINGS = 19683,
};

enum {
    NEIGHBOUR,
    CASES,
    SEARCH
};

typedef struct colouring {
    cx_reasoner base;
    uint64_t neighbours[VERTICES], domains[VERTICES];
    cx_deduction step;
    int vertex; /* of the step, which takes `lost` from it */
    uint64_t lost;

    /* What has been written. */
    int steps, depth, deepest;
} colouring;

/* Counts by brute force, and gathers the colours that a vertex has in the solutions. */
static int count_solutions(const colouring *graph, int vertex, uint64_t *colours)
{
    int count = 0;
    *colours = 0;
    for (int code = 0; code < COLOURINGS; code++) {
        uint64_t classes[COLOURS] = {0}, chosen = 0;
        int next = 0;
        for (int rest = code; next < VERTICES; next++, rest /= COLOURS) {
            int colour = rest % COLOURS;
            if (!(graph->domains[next] & cx_bit(colour)) ||
                (classes[colour] & graph->neighbours[next]))
                break;
            classes[colour] |= cx_bit(next);
            chosen = next == vertex ? cx_bit(colour) : chosen;
        }
        count += next == VERTICES;
        *colours |= next == VERTICES ? chosen : 0;
    }
    return count;
}

static void find_neighbour(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    colouring *graph = (colouring *)reasoner;
    for (int vertex = 0; vertex < VERTICES; vertex++) {
        uint64_t taken = 0, domain = graph->domains[vertex];
        for (int other = 0; other < VERTICES; other++)
            if ((graph->neighbours[vertex] & cx_bit(other)) &&
                cx_bits_single(graph->domains[other]))
                taken |= graph->domains[other];
        if (!(domain & taken))
            continue;
        graph->step = (cx_deduction){domain & ~taken ? CX_INFERENCE : CX_CONTRADICTION,
                                     strategy->technique, .rating = 10};
        graph->vertex = vertex;
        graph->lost = domain & taken;
        cx_offer(reasoner, &graph->step);
        return;
    }
}

static int choose(cx_reasoner *reasoner, uint64_t *values)
{
    for (int vertex = 0; vertex < VERTICES; vertex++)
        if (cx_bits_several(*values = ((colouring *)reasoner)->domains[vertex]))
            return vertex;
    return -1;
}

static uint64_t working_values(cx_reasoner *reasoner, int vertex)
{
    uint64_t colours;
    count_solutions((colouring *)reasoner, vertex, &colours);
    return colours;
}

static bool is_solved(const cx_reasoner *reasoner)
{
    const colouring *graph = (const colouring *)reasoner;
    uint64_t colours;
    for (int vertex = 0; vertex < VERTICES; vertex++)
        if (cx_bits_several(graph->domains[vertex]))
            return false;
    return count_solutions(graph, 0, &colours) == 1;
}

static void restrict_to(cx_reasoner *reasoner, int vertex, uint64_t values)
{
    uint64_t *domain = &((colouring *)reasoner)->domains[vertex];
    *domain &= values;
    reasoner->has_hint |= reasoner->depth == 0 && cx_bits_single(*domain);
}

static void apply(cx_reasoner *reasoner, const cx_deduction *step)
{
    (void)step;
    restrict_to(reasoner, ((colouring *)reasoner)->vertex, ~((colouring *)reasoner)->lost);
}

static const char *describe_values(cx_reasoner *reasoner, int vertex, uint64_t values,
                                   cx_step *told)
{
    cx_list colours = {.arena = reasoner->scratch};
    for (; values; values &= values - 1)
        cx_list_add(&colours, cx_phrase(colours.arena, "%d", cx_bits_first(values)));
    cx_step_look_at(told, cx_phrase(colours.arena, "v%d", vertex), colours.arena);
    return cx_phrase(colours.arena, "%s is %s", told->places[0], cx_list_or(&colours));
}

static void describe(cx_reasoner *reasoner, const cx_deduction *step, cx_step *told)
{
    (void)step;
    const colouring *graph = (colouring *)reasoner;
    told->sentence = describe_values(reasoner, graph->vertex,
                                     graph->domains[graph->vertex] & ~graph->lost, told);
}

static const cx_technique TECHNIQUES[] = {
    {"neighbour", 10, .most = 10}, {"cases", 40, .most = 119}, {"search", 120, .most = 120}};
static const cx_strategy STRATEGIES[] = {{NEIGHBOUR, .find = find_neighbour}};
static const cx_cases BY_COLOUR = {CASES,          SEARCH,      choose,
                                   working_values, restrict_to, describe_values};
static const cx_method METHOD = {TECHNIQUES, STRATEGIES, 1,     {20, 45, 60, 90, 120},
                                 &BY_COLOUR, is_solved,  apply, .describe = describe};

/* Only a case goes deeper, and only a contradiction comes back. */
static bool follow_depth(void *listener, const cx_step *step)
{
    colouring *graph = listener;
    graph->depth += strcmp(step->technique, "case") == 0;
    assert_int_equal(step->depth, graph->depth);
    graph->deepest = CX_MAX(graph->deepest, graph->depth);
    graph->depth -= strcmp(step->technique, "contradiction") == 0;
    graph->steps++;
    return true;
}

static colouring random_graph(cx_random *random)
{
    colouring graph = {0};
    for (int vertex = 0; vertex < VERTICES; vertex++) {
        graph.domains[vertex] = vertex < 2 ? cx_bit(vertex) : cx_bits_below(COLOURS);
        for (int other = 0; other < vertex; other++) {
            uint64_t joined = cx_random_below(random, 100) < 42;
            graph.neighbours[vertex] |= joined << other;
            graph.neighbours[other] |= joined << vertex;
        }
    }
    return graph;
}

/* Works on a copy, and returns it. */
static colouring deduce(colouring graph, cx_purpose purpose, int ceiling, cx_progress expected)
{
    cx_arena scratch = {0};
    cx_budget budget = cx_budget_start(NULL);
    graph.base = cx_reasoner_start(&METHOD, purpose, &budget, &scratch);
    graph.base.state = graph.domains;
    graph.base.state_size = sizeof graph.domains;
    graph.base.listen = follow_depth;
    graph.base.listener = &graph;
    graph.base.ceiling = ceiling;
    assert_int_equal(cx_deduce(&graph.base), expected);
    cx_reasoner_end(&graph.base);
    cx_arena_free(&scratch);
    return graph;
}

static void test_it_agrees_with_brute_force(void **state)
{
    (void)state;
    cx_random random = cx_random_start(1, 0);
    int seen[3] = {0}, deepest = 0, split_for_a_rating = 0;
    for (int round = 0; round < 200; round++) {
        colouring graph = random_graph(&random);
        uint64_t colours;
        int solutions = count_solutions(&graph, 0, &colours);
        seen[CX_MIN(solutions, 2)]++;
        colouring told =
            deduce(graph, CX_FOR_EXPLANATION, CX_TOP_RATING, solutions ? CX_SOLVED : CX_REFUTED);
        assert_int_equal(told.depth, solutions ? 0 : -1);
        deepest = CX_MAX(deepest, told.deepest);
        if (solutions != 1)
            continue;
        assert_in_range(deduce(graph, CX_FOR_HINT, CX_TOP_RATING, CX_HINTED).steps, 1,
                        told.steps - 1);
        int tenths = told.base.grade.tenths;
        colouring rated = deduce(graph, CX_FOR_RATING, tenths, CX_SOLVED);
        assert_int_equal(rated.steps, 0);
        assert_int_equal(rated.base.grade.tenths, tenths);
        assert_int_equal(tenths >= 40, told.deepest > 0);
        deduce(graph, CX_FOR_RATING, tenths - 1, CX_STUCK);
        split_for_a_rating += told.deepest > 0;
    }
    assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0 && split_for_a_rating > 0);
    assert_true(deepest > 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_it_agrees_with_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
