/*
 * A lane search goes in turns, each longer than the last. Between them it derives more constraints,
 * which an easy puzzle never pays for, and restarts if the end looks far off.
 */
#include "digits/hall.h"
#include "digits/implied/implied.h"
#include "digits/lanes/symmetry.h"
#include "digits/lanes/team.h"

enum {
    FIRST_TURN = 24, /* steps */
    STEPS_BEFORE_JOINING = 50,
    PATIENCE = 16,
    STEPS_ALONE = 1500, /* most restarts come before this, and would waste all threads' work */
    STEPS_FOR_A_THREAD = 250, /* that a search must have lasted for each */
    BYTES_HELD = 256 << 10,
    LONGEST_TURN = 1 << 15,
    MOST_REMEMBERED = 16, /* solutions, past which it cannot restart without finding them again */
};

struct cx_lane_solver {
    cx_model model;
    cx_lane_program program;
    cx_walker *walkers;
    int walker_count;
    int stage;      /* of deriving */
    uint64_t steps; /* of all its searches */
};

typedef struct lane_search {
    cx_lane_solver *solver;
    const cx_lane_goal *goal;
    cx_budget *budget;
    cx_lane_result result;
    unsigned alike;
    uint64_t steps;

    bool is_shared;
    _Atomic uint64_t counted; /* by the walkers themselves, when nobody wants to see solutions */
    uint64_t found;           /* not counting the ways to name them */
    uint64_t found_before_restart;
    uint8_t remembered[MOST_REMEMBERED][CX_LANE_MAX_CELLS];
} lane_search;

cx_lane_solver *cx_lane_solver_new(const cx_board *board, cx_arena *arena)
{
    if (board->size > CX_LANE_MAX_SIZE || cx_board_cells(board) > CX_LANE_MAX_CELLS)
        return NULL;
    cx_lane_solver *solver = CX_NEW(arena, cx_lane_solver, 1);
    if (!solver || !cx_model_build(&solver->model, board, arena))
        return NULL;
    solver->program.model = &solver->model;
    cx_lane_program_update(&solver->program);
    return arena->failed || solver->program.unfit ? NULL : solver;
}

/* ---- Solutions ---- */

static bool goes_on(const lane_search *search)
{
    return search->result.outcome == CX_EXHAUSTED;
}

static bool was_found_before(const lane_search *search, const uint8_t *solution)
{
    for (uint64_t i = 0; i < search->found_before_restart; i++)
        if (memcmp(search->remembered[i], solution, (size_t)search->solver->program.cell_count) ==
            0)
            return true;
    return false;
}

/* Takes solutions that need not be shown or remembered. Each stands for all its namings. */
static void count_solutions(lane_search *search, uint64_t count)
{
    cx_lane_result *result = &search->result;
    uint64_t namings = cx_naming_count(search->alike), limit = search->goal->limit;
    search->found += count;
    if (count <= (limit - 1 - result->solutions) / namings) {
        result->solutions += count * namings;
    } else {
        result->solutions = limit;
        result->outcome = limit == CX_NO_LIMIT ? CX_STOPPED : CX_ENOUGH;
    }
}

static void show_solution(lane_search *search, const uint8_t *solution)
{
    int cells = search->solver->program.cell_count;
    uint64_t namings = cx_naming_count(search->alike);
    search->found++;
    for (uint64_t naming = 0; naming < namings && goes_on(search); naming++) {
        uint8_t renamed[CX_LANE_MAX_CELLS];
        if (naming > 0)
            cx_rename_values(solution, cells, search->alike, naming, renamed);
        search->budget->solutions = ++search->result.solutions;
        if (!search->goal->found(search->goal->user, naming > 0 ? renamed : solution))
            search->result.outcome = CX_ENOUGH;
        else if (!cx_budget_spend(search->budget, 4))
            search->result.outcome = CX_STOPPED;
    }
}

static void report_solutions(lane_search *search, cx_buffer *solutions)
{
    size_t cells = (size_t)search->solver->program.cell_count;
    for (size_t at = 0; at < solutions->size && goes_on(search) && !solutions->failed;
         at += cells) {
        const uint8_t *solution = (const uint8_t *)solutions->data + at;
        if (was_found_before(search, solution))
            continue;
        if (search->found < MOST_REMEMBERED)
            memcpy(search->remembered[search->found], solution, cells);
        if (search->goal->found)
            show_solution(search, solution);
        else
            count_solutions(search, 1);
    }
    solutions->size = 0;
    search->budget->solutions = search->result.solutions;
}

/* In a shared turn, solutions wait for its end or are only counted. Each of the first ends it. */
static bool take_solutions(void *owner, cx_walker *walker)
{
    lane_search *search = owner;
    if (!search->is_shared) {
        report_solutions(search, &walker->solutions);
        return goes_on(search);
    }
    if (search->found <= MOST_REMEMBERED)
        return false;
    if (search->goal->found)
        return walker->solutions.size < BYTES_HELD;
    uint64_t count = 0;
    for (size_t at = 0; at < walker->solutions.size; at += (size_t)walker->program->cell_count)
        count += !was_found_before(search, (const uint8_t *)walker->solutions.data + at);
    walker->solutions.size = 0;
    search->counted += count;
    return true;
}

/* ---- Between turns ---- */

/* Grows the team to `count`, and gives each walker room for the program as it now is. */
static bool prepare_walkers(lane_search *search, int count)
{
    cx_lane_solver *solver = search->solver;
    cx_arena *arena = solver->model.arena;
    cx_walker *walkers =
        count > solver->walker_count ? CX_NEW(arena, cx_walker, (size_t)count) : solver->walkers;
    if (!walkers)
        return false;
    if (walkers != solver->walkers && solver->walkers)
        memcpy(walkers, solver->walkers, (size_t)solver->walker_count * sizeof *walkers);
    solver->walkers = walkers;
    solver->walker_count = CX_MAX(count, solver->walker_count);
    for (int i = 0; i < solver->walker_count; i++) {
        walkers[i].program = &solver->program;
        walkers[i].goal = search->goal;
        if (!cx_walker_prepare(&walkers[i], arena))
            return false;
    }
    cx_weights_take_rules(&walkers->weights, &solver->program);
    return true;
}

/* Returns whether the program has grown. */
static bool derive_more(cx_lane_solver *solver)
{
    cx_lane_program *program = &solver->program;
    if (solver->stage == 0) {
        cx_imply_leftover_values(&solver->model);
        cx_imply_leftover_sums(&solver->model, &program->peers);
        solver->stage++;
    } else if (solver->stage == 1 && solver->steps >= STEPS_BEFORE_JOINING) {
        cx_imply_joined_sums(&solver->model, &program->peers);
        solver->stage++;
    }
    bool has_grown = solver->model.house_count > program->house_count ||
                     solver->model.primitive_count > program->primitive_count;
    cx_lane_program_update(program);
    return has_grown;
}

static void push_root(lane_search *search, const uint64_t *domains)
{
    const cx_lane_program *program = &search->solver->program;
    cx_walker *leader = search->solver->walkers;
    leader->stack.size = 0;
    leader->visited = 0;
    cx_lane_node *root = (void *)cx_buffer_extend(&leader->stack, cx_node_size(program));
    if (!root)
        return;
    root->branch = (cx_branch){1, -1, .alike = (uint16_t)search->alike, .candidates = INT16_MAX};
    for (int cell = 0; cell < program->cell_count; cell++)
        root->domains[cell] =
            (uint16_t)(domains[cell] | (domains[cell] & search->alike ? search->alike : 0));
}

/* The new root keeps out what no waiting branch has. The weights stay, and choose better. */
static void restart(lane_search *search)
{
    const cx_lane_program *program = &search->solver->program;
    const cx_buffer *stack = &search->solver->walkers->stack;
    uint64_t domains[CX_LANE_MAX_CELLS] = {0};
    for (size_t at = 0; at < stack->size; at += cx_node_size(program))
        for (int cell = 0; cell < program->cell_count; cell++)
            domains[cell] |=
                ((const cx_lane_node *)(const void *)(stack->data + at))->domains[cell];
    if (!cx_houses_can_be_filled(program->model, domains))
        domains[0] = 0;
    search->found_before_restart = search->found;
    push_root(search, domains);
}

/* At the last turn's pace, the rest would take many times as long as all the turns so far. */
static bool should_restart(const lane_search *search, uint64_t turn, double gained)
{
    double left = 1 - search->solver->walkers->visited;
    return search->found <= (search->alike ? 0 : MOST_REMEMBERED) &&
           left * (double)turn > PATIENCE * gained * (double)search->steps;
}

/* ---- The search ---- */

static void take_turn(lane_search *search, uint64_t steps)
{
    cx_lane_solver *solver = search->solver;
    const cx_lane_goal *goal = search->goal;
    uint64_t worthwhile = search->steps < STEPS_ALONE ? 1 : search->steps / STEPS_FOR_A_THREAD;
    int count = (int)CX_MIN((uint64_t)CX_MAX(goal->threads, 1),
                            goal->shares_at_once ? UINT64_MAX : worthwhile);
    search->is_shared = count > 1;
    if (count > solver->walker_count && !prepare_walkers(search, count))
        return;
    uint64_t each = (steps + (uint64_t)count - 1) / (uint64_t)count;
    steps = cx_team_run(
        &(cx_team_task){solver->walkers, count, CX_MIN(each, LONGEST_TURN), take_solutions, search},
        search->budget);
    search->steps += steps;
    solver->steps += steps;
    if (search->counted > 0)
        count_solutions(search, atomic_exchange(&search->counted, 0));
    report_solutions(search, &solver->walkers->solutions);
    search->budget->share = solver->walkers->visited;
}

static cx_outcome explore(lane_search *search)
{
    cx_lane_solver *solver = search->solver;
    uint64_t next_check = FIRST_TURN, last_check = 0;
    for (double visited = 0;;) {
        take_turn(search, next_check - search->steps);
        if (!goes_on(search))
            return search->result.outcome;
        if (solver->model.arena->failed || cx_walker_has_failed(solver->walkers))
            return CX_FAILED;
        if (!cx_walker_has_work(solver->walkers))
            return CX_EXHAUSTED;
        if (search->budget->stopped || (search->is_shared && !cx_budget_poll(search->budget)))
            return CX_STOPPED;
        if (search->steps < next_check)
            continue;
        bool has_grown = derive_more(solver);
        if (solver->model.arena->failed || (has_grown && !prepare_walkers(search, 1)))
            return CX_FAILED;
        if ((has_grown || search->steps > 4 * FIRST_TURN) &&
            should_restart(search, search->steps - last_check, solver->walkers->visited - visited))
            restart(search);
        visited = solver->walkers->visited;
        last_check = search->steps;
        next_check = 2 * next_check + FIRST_TURN;
    }
}

cx_lane_result cx_lane_search(cx_lane_solver *solver, const uint64_t *domains,
                              const cx_lane_goal *goal, cx_budget *budget)
{
    lane_search search = {solver, goal, budget, .result = {.outcome = CX_EXHAUSTED}};
    if (solver->walkers)
        for (int i = 0; i < solver->walker_count; i++)
            solver->walkers[i].goal = goal;
    else if (!prepare_walkers(&search, 1))
        return (cx_lane_result){.outcome = CX_FAILED};
    search.alike = cx_alike_values(&solver->model, domains);
    push_root(&search, domains);
    solver->walkers->random = cx_random_start(goal->seed, 0);
    solver->walkers->nodes = 0;

    search.result.outcome = explore(&search);
    solver->model.arena->failed |= search.result.outcome == CX_FAILED;
    search.result.nodes = solver->walkers->nodes;
    for (int i = 0; i < solver->walker_count; i++)
        cx_walker_free(&solver->walkers[i]);
    return search.result;
}
