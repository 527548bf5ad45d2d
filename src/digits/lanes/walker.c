#include "digits/lanes/walker.h"

enum {
    NEARLY_SETTLED = 1, /* a sweep that removes no more candidates is not worth another */
    ROUNDS_BETWEEN_WATCHES = 32,
};

bool cx_walker_prepare(cx_walker *walker, cx_arena *arena)
{
    const cx_lane_program *program = walker->program;
    size_t vector = CX_BRANCHES * sizeof(uint16_t), size = (size_t)program->cell_count * vector;
    walker->grid.width = cx_lane_width(walker->goal->cpu);
    walker->grid.domains = cx_arena_alloc_aligned(arena, size);
    walker->grid.scratch = cx_arena_alloc_aligned(arena, (size_t)program->scratch_count * vector);
    if (arena->failed)
        return false;
    memset(walker->grid.domains, 0, size);
    return true;
}

void cx_walker_free(cx_walker *walker)
{
    cx_buffer_free(&walker->stack);
    cx_buffer_free(&walker->solutions);
}

/* ---- Between the lanes and the stack ---- */

/* One branch's domains, which lie `stride` apart. */
typedef struct lane_view {
    uint16_t *domains;
    size_t stride;
} lane_view;

static lane_view view_of(const cx_walker *walker, int lane)
{
    int within = lane & (walker->grid.width - 1);
    return (lane_view){walker->grid.domains + (lane - within) * walker->program->cell_count +
                           within,
                       (size_t)walker->grid.width};
}

static uint16_t *domain_of(lane_view view, int cell)
{
    return view.domains + (size_t)cell * view.stride;
}

CX_INLINE void copy_domains(lane_view to, lane_view from, int count)
{
#pragma GCC unroll 8
    for (int cell = 0; cell < count; cell++)
        to.domains[(size_t)cell * to.stride] = from.domains[(size_t)cell * from.stride];
}

/* NULL when memory runs out. */
static cx_lane_node *push(cx_walker *walker, int lane)
{
    cx_lane_node *node = (void *)cx_buffer_extend(&walker->stack, cx_node_size(walker->program));
    if (node) {
        node->branch = walker->branches[lane];
        copy_domains((lane_view){node->domains, 1}, view_of(walker, lane),
                     walker->program->cell_count);
    }
    return node;
}

static void pop(cx_walker *walker, int lane)
{
    walker->stack.size -= cx_node_size(walker->program);
    cx_lane_node *node = (void *)(walker->stack.data + walker->stack.size);
    walker->branches[lane] = node->branch;
    copy_domains(view_of(walker, lane), (lane_view){node->domains, 1}, walker->program->cell_count);
    walker->grid.busy |= 1U << lane;
}

void cx_walker_rest(cx_walker *walker)
{
    for (; walker->grid.busy; walker->grid.busy &= ~(1U << cx_bits_last(walker->grid.busy)))
        push(walker, cx_bits_last(walker->grid.busy));
}

/* ---- Branching ---- */

/* A cell takes a value, or else does not. That is one of so many options. */
typedef struct lane_decision {
    int cell;
    unsigned value;
    int options;
} lane_decision;

/* Unless told otherwise, the value nearest to an end, since that says most in a sum or on a line.
 */
static unsigned choose_value(cx_walker *walker, int cell, unsigned domain)
{
    const cx_lane_goal *goal = walker->goal;
    if (goal->hint && goal->hint[cell] && (domain >> (goal->hint[cell] - 1) & 1))
        return 1U << (goal->hint[cell] - 1);
    if (goal->seed)
        for (uint32_t skipped = cx_random_below(&walker->random, (uint32_t)cx_bits_count(domain));
             skipped > 0; skipped--)
            domain &= domain - 1;
    int lowest = cx_bits_first(domain), highest = cx_bits_last(domain);
    return 1U << (goal->seed || lowest + highest < walker->program->size ? lowest : highest);
}

/* The heaviest cell that is not yet decided; or none, if the last sweep left only such. */
static lane_decision choose_place(const cx_walker *walker, lane_view view, cx_house_value watched)
{
    const uint16_t *cells = walker->program->model->houses[watched.house].cells;
    const uint16_t *weights = walker->weights.of_cell;
    lane_decision decision = {-1, 1U << watched.value, 0};
    for (int i = 0; i < walker->program->size; i++) {
        unsigned domain = *domain_of(view, cells[i]);
        decision.options += (domain & decision.value) != 0;
        if ((domain & decision.value) && domain != decision.value &&
            (decision.cell < 0 || weights[cells[i]] > weights[decision.cell]))
            decision.cell = cells[i];
    }
    return decision;
}

static lane_decision choose(cx_walker *walker, lane_view view, int choice)
{
    if (choice >= walker->program->cell_count)
        return choose_place(walker, view,
                            walker->weights.watched[choice - walker->program->cell_count]);
    unsigned domain = *domain_of(view, choice);
    return (lane_decision){choice, choose_value(walker, choice, domain), cx_bits_count(domain)};
}

/* The lane takes the value, and the other options wait. They lose the values that are like it. */
static void split(cx_walker *walker, int lane, int choice)
{
    lane_view view = view_of(walker, lane);
    lane_decision decision = choose(walker, view, choice);
    if (decision.cell < 0)
        return;
    cx_branch *taken = &walker->branches[lane];
    uint16_t *domain = domain_of(view, decision.cell);
    unsigned others = *domain & ~(decision.value & taken->alike ? taken->alike : decision.value);
    int values = cx_bits_count(*domain), dropped = values - cx_bits_count(others);
    taken->cell = (int16_t)decision.cell;
    taken->value = (int16_t)cx_bits_first(decision.value);
    cx_lane_node *waiting = others ? push(walker, lane) : NULL;
    if (waiting) {
        taken->share *= dropped > 1 ? 1.0 / (values - dropped + 1) : 1.0 / decision.options;
        waiting->domains[decision.cell] = (uint16_t)others;
        waiting->branch.share -= taken->share;
        waiting->branch.candidates = (int16_t)(taken->candidates - dropped);
        walker->nodes++;
    }
    *domain = (uint16_t)decision.value;
    taken->alike &= (uint16_t)~decision.value;
    taken->candidates = (int16_t)(taken->candidates - values + 1);
}

/* ---- A step ---- */

static void keep_solution(cx_walker *walker, int lane)
{
    int cells = walker->program->cell_count;
    lane_view view = view_of(walker, lane);
    char *values = cx_buffer_extend(&walker->solutions, (size_t)cells);
    for (int cell = 0; values && cell < cells; cell++)
        values[cell] = (char)(cx_bits_first(*domain_of(view, cell)) + 1);
}

/* A full grid is a solution only once a whole sweep has passed it. */
static void settle(cx_walker *walker, int lane, const cx_round_report *report)
{
    cx_branch *branch = &walker->branches[lane];
    int removed = branch->candidates - report->candidates[lane];
    branch->candidates = (int16_t)report->candidates[lane];
    if (report->culprit[lane] != CX_NO_CULPRIT) {
        cx_weights_blame(&walker->weights, walker->program, report->culprit[lane],
                         report->faults[lane]);
        if (branch->cell >= 0)
            cx_weights_blame_decision(&walker->weights, walker->program, branch->cell,
                                      branch->value);
    } else if (branch->candidates == walker->program->cell_count && removed == 0) {
        keep_solution(walker, lane);
    } else {
        if (branch->candidates > walker->program->cell_count && removed <= NEARLY_SETTLED)
            split(walker, lane, report->choice[lane]);
        return;
    }
    walker->visited += branch->share;
    walker->grid.busy &= ~(1U << lane);
}

void cx_walker_step(cx_walker *walker)
{
    for (uint64_t idle = cx_bits_below(CX_BRANCHES) & ~walker->grid.busy;
         idle && walker->stack.size > 0; idle &= idle - 1)
        pop(walker, cx_bits_first(idle));
    if (++walker->grid.round % ROUNDS_BETWEEN_WATCHES == 0)
        cx_weights_watch(&walker->weights, walker->program);
    cx_round_report report;
    CX_PICK_KERNEL(walker->goal->cpu, cx_lane_round)
    (walker->program, &walker->weights, &walker->grid, &report);
    for (unsigned left = walker->grid.busy; left; left &= left - 1)
        settle(walker, cx_bits_first(left), &report);
}
