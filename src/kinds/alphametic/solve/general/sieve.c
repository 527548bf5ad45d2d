/*
 * Follows a formula through its columns, from the units upwards, with many part assignments at
 * once in vector lanes. Once the digits of k columns are chosen, the formula must be a multiple of
 * base^k, which drops most choices. Only digits that get through every column are kept.
 */

#include <assert.h>

#include "kinds/alphametic/solve/general/sieve_kernel.h"

#define NODES_PER_WORK 32
#define FEWEST_TESTED 12 /* nodes that repay the compiling of a test */

/* Where the columns drop far fewer nodes than expected, as with a factor of 0, it gives up. */
#define PATIENCE 16

struct cx_sieve {
    cx_sieve_expand_fn *expand;
    cx_sieve_sift_fn *sift;
    int depth;
    uint64_t node_count, node_limit;

    /* By level. */
    int slots[CX_SIEVE_MAX_DEPTH];
    uint32_t moduli[CX_SIEVE_MAX_DEPTH]; /* 1 where nothing is tested, and 0 for 2^32 */
    uint32_t supported[CX_SIEVE_MAX_DEPTH];
    cx_sieve_level levels[CX_SIEVE_MAX_DEPTH];
    cx_sieve_test tests[CX_SIEVE_MAX_DEPTH];
    cx_sieve_nodes nodes[CX_SIEVE_MAX_DEPTH + 1];
};

cx_sieve *cx_sieve_new(cx_arena *arena, cx_cpu cpu)
{
    cx_sieve *sieve = cx_arena_alloc(arena, sizeof *sieve);
    if (sieve) {
        sieve->expand = CX_PICK_KERNEL(cpu, cx_sieve_expand);
        sieve->sift = CX_PICK_KERNEL(cpu, cx_sieve_sift);
    }
    return sieve;
}

/* ---- Planning ---- */

static bool list_levels(cx_sieve *sieve, const cx_formula *formula, const uint64_t *domains)
{
    sieve->depth = 0;
    for (int slot = 0; slot < formula->variable_count; slot++) {
        if (!cx_bits_several(domains[slot]))
            continue;
        if (sieve->depth == CX_SIEVE_MAX_DEPTH)
            return false;
        bool is_letter = formula->variables[slot] < formula->letter_count;
        sieve->levels[sieve->depth] = (cx_sieve_level){
            cx_sieve_field_of(sieve->depth), (uint32_t)domains[slot], is_letter ? UINT32_MAX : 0};
        sieve->supported[sieve->depth] = 0;
        sieve->slots[sieve->depth++] = slot;
    }
    return sieve->depth > 0;
}

/* The highest power of the base, up to that of so many columns, that a test can use. */
static uint32_t modulus_for(const cx_formula *formula, uint32_t columns)
{
    uint64_t base = (uint64_t)formula->base;
    uint64_t most = cx_bits_single(base) ? INT32_MAX : CX_SIEVE_MAX_MODULUS;
    uint64_t modulus = 1;
    for (columns = CX_MIN(columns, formula->precision); columns > 0 && modulus * base <= most;
         columns--)
        modulus *= base;
    return (uint32_t)modulus;
}

/* Tests a level if that covers more columns than any before. Returns the nodes to be expected. */
static uint64_t choose_moduli(cx_sieve *sieve, const cx_formula *formula)
{
    uint64_t nodes = 1;
    uint64_t total = 0;
    uint32_t letters_digits = 0;
    for (int depth = 0; depth < sieve->depth; depth++)
        letters_digits |= sieve->levels[depth].allowed & sieve->levels[depth].exclusive;
    int room = cx_bits_count(letters_digits);
    uint32_t tested = modulus_for(formula, formula->columns[sieve->slots[0]]);
    for (int depth = 0, free = room; depth < sieve->depth; depth++) {
        uint64_t choices = (uint64_t)cx_bits_count(sieve->levels[depth].allowed);
        nodes *= choices;
        if (sieve->levels[depth].exclusive)
            nodes = nodes * (uint64_t)CX_MAX(free, 0) / (uint64_t)room + 1;
        free -= sieve->levels[depth].exclusive != 0;
        total += nodes;
        if (depth + 1 == sieve->depth)
            break;
        uint32_t modulus = modulus_for(formula, formula->columns[sieve->slots[depth + 1]]);
        bool is_tested = modulus > tested && nodes >= FEWEST_TESTED;
        sieve->moduli[depth] = is_tested ? modulus : 1;
        /* A product ends in 0 more often than chance would have it, so more nodes pass. */
        nodes = is_tested ? 3 * nodes / (modulus / tested) / 2 + 1 : nodes;
        tested = is_tested ? modulus : tested;
    }
    sieve->moduli[sieve->depth - 1] = 0;
    return total;
}

/* ---- Searching ---- */

static void note_survivors(cx_sieve *sieve, const cx_sieve_nodes *nodes)
{
    for (int depth = 0; depth < sieve->depth && nodes->count > 0; depth++) {
        cx_sieve_level level = sieve->levels[depth];
        uint32_t digits = sieve->supported[depth];
        for (uint32_t i = 0; i < nodes->count && digits != level.allowed; i++)
            digits |= 1U << (nodes->halves[level.field.half][i] >> level.field.shift & 15);
        assert(!(digits & ~level.allowed));
        sieve->supported[depth] = digits;
    }
}

/* Breadth first within a batch, and depth first from one batch to the next. */
static void descend(cx_sieve *sieve, int depth)
{
    cx_sieve_nodes *parents = &sieve->nodes[depth];
    cx_sieve_nodes *children = parents + 1;
    if (depth == sieve->depth) {
        note_survivors(sieve, parents);
        return;
    }
    for (uint32_t next = 0; next < parents->count && sieve->node_count <= sieve->node_limit;) {
        next = sieve->expand(&sieve->levels[depth], parents, next, children);
        assert(children->count <= CX_SIEVE_ROOM);
        sieve->node_count += children->count;
        if (sieve->moduli[depth] != 1)
            sieve->sift(&sieve->tests[depth], children);
        descend(sieve, depth + 1);
    }
}

bool cx_sieve_narrow(cx_sieve *sieve, const cx_formula *formula, uint64_t *domains,
                     uint32_t most_nodes, cx_budget *budget)
{
    if (formula->base > CX_SIEVE_MAX_BASE || !formula->modulus ||
        !list_levels(sieve, formula, domains) || choose_moduli(sieve, formula) > most_nodes)
        return true;
    for (int depth = sieve->depth; depth-- > 0;)
        if (sieve->moduli[depth] != 1 && !cx_sieve_compile(&sieve->tests[depth], formula, domains,
                                                           sieve->slots, sieve->moduli[depth]))
            return true;
    sieve->nodes[0].halves[0][0] = (uint32_t)cx_bits_below(CX_SIEVE_MAX_BASE);
    sieve->nodes[0].halves[1][0] = 0;
    sieve->nodes[0].count = 1;
    sieve->node_count = 0;
    sieve->node_limit = PATIENCE * (uint64_t)most_nodes;
    descend(sieve, 0);
    cx_budget_spend(budget, CX_MIN(sieve->node_count, sieve->node_limit) / NODES_PER_WORK);
    if (sieve->node_count > sieve->node_limit)
        return true;
    for (int depth = 0; depth < sieve->depth; depth++)
        domains[sieve->slots[depth]] = sieve->supported[depth];
    return sieve->supported[0] != 0;
}
