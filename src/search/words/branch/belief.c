/*
 * Estimates how likely each letter is in each cell, and decides the surest. Over few symbols, as in
 * a number fill-in, hardly anything can be deduced until late, and these estimates are what steers
 * the search. They never prune, so they cannot make an answer wrong.
 *
 * Two kinds of message go round. At each of its cells a slot tells the slot that crosses there how
 * likely each letter is. And it tells each of its words how likely it is to use that word, which
 * makes the word less likely in the pool's other slots. A word's weight in a slot is the product of
 * the incoming messages for its letters, divided by its use by the other slots.
 *
 * The messages are kept from one choice to the next, so a sweep now and then keeps them current.
 * They use only the four basic operations, which round alike on every processor.
 */
#include "base/bits.h"
#include "search/words/search.h"

enum {
    MOST_LETTERS = 10,
    MOST_USES = 1 << 20,
    OPENING_SWEEPS = 10,
    CHOICES_PER_SWEEP = 3,
    REST_FACTOR = 6,
};

/* Keeps a message from ruling anything out. */
static const float least_share = 1e-3F;

/* A letter of a slot. */
typedef struct belief_letter {
    float outgoing[MOST_LETTERS]; /* its mean is about 1 */
    const float *incoming;        /* the message from across the cell */
} belief_letter;

typedef struct belief_word {
    float uses;   /* by all the open slots */
    float copies; /* that no settled slot has taken */
} belief_word;

typedef struct belief_slot {
    const cx_word_pool *pool;
    belief_letter *positions;
    belief_word *shared; /* by word, for the whole pool */
    float *uses;         /* by word */
    uint32_t *words, count;
} belief_slot;

typedef struct belief {
    cx_word_order order;
    const cx_word_problem *problem;
    cx_budget *budget;
    cx_random random;
    uint64_t turn_length, turn_used;

    belief_slot *slots;
    belief_word **pools;
    float uniform[MOST_LETTERS]; /* the incoming message of an uncrossed cell */
    float *fits, *weights;       /* for the words of the slot in hand */
    float totals[CX_MAX_WORD_LENGTH][MOST_LETTERS];
} belief;

static void read_domains(belief *state, const cx_word_solver *solver)
{
    const cx_word_problem *problem = state->problem;
    for (uint32_t pool = 0; pool < problem->pool_count; pool++)
        for (uint32_t word = 0; word < problem->pools[pool].count; word++)
            state->pools[pool][word] = (belief_word){0, (float)problem->pools[pool].copies[word]};
    for (uint32_t index = 0; index < problem->slot_count; index++) {
        belief_slot *slot = &state->slots[index];
        slot->count = cx_words_list(solver, index, slot->words);
        if (slot->count == 1)
            slot->shared[slot->words[0]].copies--;
        for (uint32_t i = 0; slot->count > 1 && i < slot->count; i++)
            slot->shared[slot->words[i]].uses += slot->uses[slot->words[i]];
    }
}

/* Sets `fits`, `weights` (of one copy) and `totals` (by position and letter). Returns their sum. */
static float weigh_words(belief *state, const belief_slot *slot)
{
    int length = slot->pool->length;
    float sum = 0;
    memset(state->totals, 0, (size_t)length * sizeof state->totals[0]);
    for (uint32_t i = 0; i < slot->count; i++) {
        uint32_t word = slot->words[i];
        const uint8_t *letters = cx_pool_word(slot->pool, word);
        float fit = 1, other_uses = slot->shared[word].uses - slot->uses[word];
        for (int position = 0; position < length; position++)
            fit *= slot->positions[position].incoming[letters[position]];
        state->fits[i] = fit;
        state->weights[i] = fit / CX_MAX(other_uses, least_share * least_share);
        float weight = state->weights[i] * slot->shared[word].copies;
        for (int position = 0; position < length; position++)
            state->totals[position][letters[position]] += weight;
        sum += weight;
    }
    return sum;
}

/* A message is divided by the one that came from its receiver, which would else count twice. */
static void update_slot(belief *state, belief_slot *slot)
{
    float sum = weigh_words(state, slot);
    if (!(sum > 1e-30F && sum < 1e30F))
        return;
    for (uint32_t i = 0; i < slot->count; i++) {
        uint32_t word = slot->words[i];
        float use = state->fits[i] / CX_MAX(sum - state->weights[i], sum * least_share);
        slot->shared[word].uses += use - slot->uses[word];
        slot->uses[word] = use;
    }
    int letter_count = state->problem->letter_count;
    for (int position = 0; position < slot->pool->length; position++) {
        belief_letter *at = &slot->positions[position];
        float *totals = state->totals[position], all = 0;
        for (int letter = 0; letter < letter_count; letter++) {
            totals[letter] /= at->incoming[letter];
            all += totals[letter];
        }
        float scale = (float)letter_count / all;
        for (int letter = 0; letter < letter_count; letter++)
            at->outgoing[letter] = totals[letter] * scale + least_share;
    }
}

static void sweep(belief *state)
{
    uint64_t letters_read = 0;
    for (belief_slot *slot = state->slots; slot < state->slots + state->problem->slot_count;
         slot++) {
        if (slot->count > 1)
            update_slot(state, slot);
        letters_read += (uint64_t)slot->count * (uint64_t)slot->pool->length;
    }
    cx_budget_spend(state->budget, letters_read / 6);
}

/* The chance of the likeliest of these letters, which it gives. */
static float likeliest_at(const belief_letter *at, uint64_t letters, uint32_t *likeliest)
{
    float all = 0, most = 0;
    *likeliest = (uint32_t)cx_bits_first(letters);
    for (; letters; letters &= letters - 1) {
        int letter = cx_bits_first(letters);
        float weight = at->outgoing[letter] * at->incoming[letter];
        all += weight;
        if (weight > most) {
            most = weight;
            *likeliest = (uint32_t)letter;
        }
    }
    return most / all;
}

/* A little noise makes restarts differ, and a slot with few words is a slightly better start. */
static bool choose_surest(belief *state, const cx_word_solver *solver, cx_word_choice *choice)
{
    float best = 0;
    for (uint32_t index = 0; index < state->problem->slot_count; index++) {
        const belief_slot *slot = &state->slots[index];
        if (slot->count < 2)
            continue;
        float preference =
            (float)(2000 + cx_random_below(&state->random, 100)) / (float)(100 + slot->count);
        for (int position = 0; position < slot->pool->length; position++) {
            uint32_t cell = state->problem->slots[index].cells[position], letter;
            uint64_t letters = cx_words_letters(solver, cell);
            if (!cx_bits_several(letters))
                continue;
            float score = preference * likeliest_at(&slot->positions[position], letters, &letter);
            if (score > best) {
                best = score;
                *choice = (cx_word_choice){false, cell, letter};
            }
        }
    }
    return best > 0;
}

/*
 * Beliefs find a solution fast or not at all, and are poor at proving that there is none. So they
 * take turns with the solver's own order, and the turns grow.
 */
static bool has_turn(belief *state)
{
    if (++state->turn_used > state->turn_length * (1 + REST_FACTOR)) {
        state->turn_used = 0;
        state->turn_length += state->turn_length / 2;
    }
    return state->turn_used <= state->turn_length;
}

static bool choose(cx_word_order *order, const cx_word_solver *solver, const cx_word_choice *last,
                   cx_word_choice *choice)
{
    belief *state = (belief *)order;
    if (!has_turn(state))
        return false;
    int sweeps = last ? state->turn_used % CHOICES_PER_SWEEP == 1 : OPENING_SWEEPS;
    if (sweeps > 0)
        read_domains(state, solver);
    while (sweeps-- > 0)
        sweep(state);
    return choose_surest(state, solver, choice);
}

/* Where more than two slots share a cell, each gets a message from just one of the others. */
static bool start_slot(belief *state, uint32_t index, belief_letter **latest_in_cell,
                       cx_arena *arena)
{
    const cx_word_slot *posed = &state->problem->slots[index];
    const cx_word_pool *pool = cx_slot_pool(state->problem, index);
    belief_slot *slot = &state->slots[index];
    *slot = (belief_slot){.pool = pool,
                          .positions = CX_NEW(arena, belief_letter, pool->length),
                          .shared = state->pools[posed->pool],
                          .uses = CX_NEW(arena, float, pool->count),
                          .words = CX_NEW(arena, uint32_t, pool->count)};
    if (!slot->positions || !slot->uses || !slot->words)
        return false;
    for (uint32_t word = 0; word < pool->count; word++)
        slot->uses[word] = 1.0F / (float)pool->count;
    for (int position = 0; position < pool->length; position++) {
        belief_letter *at = &slot->positions[position],
                      *other = latest_in_cell[posed->cells[position]];
        memcpy(at->outgoing, state->uniform, sizeof at->outgoing);
        at->incoming = other ? other->outgoing : state->uniform;
        if (other)
            other->incoming = at->outgoing;
        latest_in_cell[posed->cells[position]] = at;
    }
    return true;
}

cx_word_order *cx_belief_order_new(const cx_word_problem *problem, uint64_t seed, cx_budget *budget,
                                   cx_arena *arena)
{
    uint64_t uses = 0;
    for (uint32_t slot = 0; slot < problem->slot_count; slot++)
        uses += cx_slot_pool(problem, slot)->count;
    if (problem->letter_count > MOST_LETTERS || uses > MOST_USES)
        return NULL;
    belief *state = CX_NEW(arena, belief, 1);
    belief_letter **latest_in_cell = CX_NEW(arena, belief_letter *, problem->cell_count);
    if (!state || !latest_in_cell)
        return NULL;
    *state = (belief){{choose}, problem, budget, .random = cx_random_start(seed, 1)};
    state->turn_length = 6 * (uint64_t)problem->slot_count;
    state->slots = CX_NEW(arena, belief_slot, problem->slot_count);
    state->pools = CX_NEW(arena, belief_word *, problem->pool_count);
    state->fits = CX_NEW(arena, float, problem->slot_count);
    state->weights = CX_NEW(arena, float, problem->slot_count);
    for (int letter = 0; letter < MOST_LETTERS; letter++)
        state->uniform[letter] = 1;
    for (uint32_t pool = 0; state->pools && pool < problem->pool_count; pool++)
        state->pools[pool] = CX_NEW(arena, belief_word, problem->pools[pool].count);
    bool ok = !arena->failed;
    for (uint32_t slot = 0; ok && slot < problem->slot_count; slot++)
        ok = start_slot(state, slot, latest_in_cell, arena);
    return ok ? &state->order : NULL;
}
