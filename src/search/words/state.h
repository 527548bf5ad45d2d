/* The inside of the word solver, shared by its own files alone. */
#ifndef CX_SEARCH_WORDS_STATE_H
#define CX_SEARCH_WORDS_STATE_H

#include <assert.h>

#include "base/bits.h"
#include "search/words/search.h"

/* Up to this many words, reading them all costs less than combining rows of the index. */
#define CX_LIST_LIMIT 400

/* In a closed list every word gets used, and each use has the lists that hold it copied. */
#define CX_CLOSED_LIST_LIMIT 64

/* With more slots than this, a pool's lists drop the taken words only when they are revised. */
#define CX_CROWD 48

/* A slot's messages in belief propagation: a probability for each letter in each of its cells. */
typedef struct cx_messages cx_messages;

/*
 * The words that a slot may still take: a rising list of their numbers, or while they are many a
 * bitset. A bitset is followed by one mask a position, the letters that its words may have there:
 *
 *     | block 0 | block 1 | ... | last block | seen at 0 | ... | seen at length - 1 |
 *
 * The words belong to the scope at `depth`. A deeper scope writes to a copy.
 */
typedef struct cx_word_domain {
    union {
        uint32_t *list;
        uint64_t *bits;
    };
    cx_messages *messages; /* a guide for the search, perhaps from when it had more words */
    uint32_t count;
    uint32_t depth;
    bool is_bitset;
    bool is_taken; /* its one word is in the pool's `taken` */
} cx_word_domain;

typedef struct cx_slot_state {
    cx_word_domain domain;
    const cx_word_pool *pool;
    const uint32_t *cells;

    /*
     * The words that the pool's slots have settled on. A bitset keeps them until it becomes a list,
     * as a copy of each bitset for each word would take gigabytes in a large grid.
     */
    uint64_t *taken;

    uint32_t next_alike; /* the slots of one pool form a ring */
    uint32_t weight;     /* its weighted degree: grows with its recent conflicts */
    bool is_crowded;     /* its pool has too many slots to tell each of every word that is taken */
    bool queued;
} cx_slot_state;

/* How tight a slot is, as cell_kernel.c found it in one round of measuring. */
typedef struct cx_slot_measure {
    uint64_t round;
    int32_t looseness;
    int32_t pressure;          /* what it takes from the looseness of each slot across it */
    int32_t crossings, nearby; /* its open crossings, and the sum of their tightness */
} cx_slot_measure;

/* An open cell, and its first two slots, which are the same if it is unchecked. */
typedef struct cx_open_cell {
    uint32_t cell, slots[2];
} cx_open_cell;

/* Where a cell lies in a slot. */
typedef struct cx_crossing {
    uint32_t slot, position;
} cx_crossing;

typedef struct cx_saved_domain {
    struct cx_saved_domain *earlier;
    cx_slot_state *slot;
    cx_word_domain domain;
} cx_saved_domain;

typedef struct cx_saved_cell {
    uint32_t cell;
    uint64_t letters;
} cx_saved_cell;

/* How to take a scope back. It lives in the memory that closing it frees. */
typedef struct cx_word_scope {
    struct cx_word_scope *outer;
    cx_arena_mark memory;
    cx_saved_domain *saved_domains;
    size_t saved_cell_count;
    uint32_t open_count;

    /* For a search: what opened it, and the shares of the whole that lie before and in it. */
    cx_word_choice choice;
    double share_done, share_left;

    /* The letters of the cell that is being decided in it, likeliest first. */
    bool is_ranked;
    uint8_t ranking[CX_MAX_LETTERS];
} cx_word_scope;

typedef struct cx_propagator_link {
    cx_word_propagator *propagate;
    void *state;
    struct cx_propagator_link *next;
} cx_propagator_link;

typedef bool cx_revise_queue_fn(cx_word_solver *solver);
typedef uint32_t cx_tightest_cell_fn(cx_word_solver *solver, const uint64_t *focus, bool counting);
CX_DECLARE_KERNEL(cx_revise_queue_fn, cx_words_revise_queue);
CX_DECLARE_KERNEL(cx_tightest_cell_fn, cx_words_tightest_cell);

enum {
    CX_FRESH_WEIGHT = 256,
    CX_WORK_BETWEEN_PAUSES = 1 << 21,
    CX_SAMPLE_SIZE = 2000, /* the most words that a dive reads for a slot's messages */
};

struct cx_word_solver {
    const cx_word_problem *problem;
    cx_cpu cpu;
    cx_arena *memory;
    cx_propagator_link *propagators;

    cx_slot_state *slots;
    uint64_t *letters;        /* by cell */
    cx_crossing *crossings;   /* cell by cell */
    uint32_t *first_crossing; /* by cell, and one more */
    uint32_t list_limit;      /* the most words in a list, where the pool has an index */
    uint64_t *scratch;        /* room for the largest bitset */

    /* The cells that lie in a slot. Those past `open_count` are known to be decided. */
    uint32_t *open_cells;
    uint32_t open_count;

    /* Room for choosing a cell. */
    cx_open_cell *candidates;
    cx_slot_measure *measures; /* by slot */
    uint32_t local_choices;    /* since all the open cells were last compared */

    /* The queue of arc consistency: the slots whose words and cells may disagree. */
    uint32_t *queue;
    uint32_t queue_size;
    bool is_lazy; /* leaves slots of many words alone until their cells have few letters */

    cx_word_scope *scope;
    uint32_t depth;
    cx_saved_domain *saved_domains; /* this and the next are the trail */
    cx_saved_cell *saved_cells;
    size_t saved_cell_count;

    uint32_t conflict_depth; /* of the outermost scope that is in conflict, or 0 */
    uint32_t culprit;
    uint64_t blames, measurings;
    uint64_t work;     /* not yet spent from a budget, in sixteenths of its units */
    uint64_t pause_at; /* revising pauses past this much work, for a look at the budget */
};

CX_INLINE size_t cx_pool_blocks(const cx_word_pool *pool)
{
    return cx_bitset_words(pool->count);
}

CX_INLINE size_t cx_bitset_bytes(const cx_word_pool *pool)
{
    return (cx_pool_blocks(pool) + (size_t)pool->length) * sizeof(uint64_t);
}

/* The bitset of the words with `letter` at `position`. */
CX_INLINE const uint64_t *cx_index_row(const cx_word_solver *solver, const cx_word_pool *pool,
                                       int position, int letter)
{
    size_t row = (size_t)position * (size_t)solver->problem->letter_count + (size_t)letter;
    return pool->index + row * cx_pool_blocks(pool);
}

/* Always false, for the caller to return. */
CX_INLINE bool cx_conflict(cx_word_solver *solver)
{
    if (solver->conflict_depth == 0)
        solver->conflict_depth = solver->depth;
    return false;
}

CX_INLINE void cx_enqueue(cx_word_solver *solver, uint32_t slot)
{
    assert(solver->queue_size <= solver->problem->slot_count);
    solver->queue[solver->queue_size] = slot;
    solver->queue_size += !solver->slots[slot].queued;
    solver->slots[slot].queued = true;
}

/* Leaves the caller to queue the cell's slots. */
CX_INLINE void cx_set_letters(cx_word_solver *solver, uint32_t cell, uint64_t letters)
{
    /* The trail has room only because each entry loses a letter. */
    assert(letters != solver->letters[cell] && !(letters & ~solver->letters[cell]));
    solver->saved_cells[solver->saved_cell_count++] = (cx_saved_cell){cell, solver->letters[cell]};
    solver->letters[cell] = letters;
}

CX_INLINE const cx_crossing *cx_crossings_begin(const cx_word_solver *solver, uint32_t cell)
{
    return solver->crossings + solver->first_crossing[cell];
}

CX_INLINE const cx_crossing *cx_crossings_end(const cx_word_solver *solver, uint32_t cell)
{
    return solver->crossings + solver->first_crossing[cell + 1];
}

/* Has this scope restore the slot as it is now, and gives new storage. NULL if memory runs out. */
CX_INLINE void *cx_save_domain(cx_word_solver *solver, cx_slot_state *slot, size_t bytes)
{
    cx_saved_domain *saved = cx_arena_alloc(solver->memory, sizeof *saved + bytes);
    if (CX_UNLIKELY(!saved))
        return NULL;
    *saved = (cx_saved_domain){solver->saved_domains, slot, slot->domain};
    solver->saved_domains = saved;
    return saved + 1;
}

/* Gives the slot's words new storage, and leaves the old intact. NULL if memory runs out. */
CX_INLINE void *cx_replace_words(cx_word_solver *solver, cx_slot_state *slot, size_t bytes)
{
    void *words = cx_save_domain(solver, slot, bytes);
    if (CX_UNLIKELY(!words))
        return NULL;
    slot->domain.depth = solver->depth;
    slot->domain.bits = words;
    return words;
}

/* Where to write a narrower list or bitset in place of the slot's. NULL if memory runs out. */
CX_INLINE void *cx_writable_words(cx_word_solver *solver, cx_slot_state *slot)
{
    if (slot->domain.depth == solver->depth)
        return slot->domain.bits;
    size_t list_bytes = slot->domain.count * sizeof(uint32_t);
    return cx_replace_words(solver, slot,
                            slot->domain.is_bitset ? cx_bitset_bytes(slot->pool) : list_bytes);
}

CX_INLINE uint32_t cx_list_members(const uint64_t *bits, size_t blocks, uint32_t *list)
{
    uint32_t count = 0;
    for (size_t block = 0; block < blocks; block++)
        for (uint64_t rest = bits[block]; rest; rest &= rest - 1)
            list[count++] = (uint32_t)block * 64 + (uint32_t)cx_bits_first(rest);
    return count;
}

CX_INLINE void cx_words_set_decided_cells_aside(cx_word_solver *solver)
{
    for (uint32_t i = solver->open_count; i-- > 0;) {
        uint32_t cell = solver->open_cells[i];
        if (!cx_bits_several(solver->letters[cell])) {
            solver->open_cells[i] = solver->open_cells[--solver->open_count];
            solver->open_cells[solver->open_count] = cell;
        }
    }
}

/* Opens a scope without settling the queue, for a caller that will queue the same slots again. */
void cx_words_push_scope(cx_word_solver *solver);

/* A slot is down to one word: takes that from the other slots if no copy is left for them. */
bool cx_words_use_up(cx_word_solver *solver, uint32_t slot);

/* Names a slot of a conflict, for the search to try sooner. */
void cx_words_blame(cx_word_solver *solver, uint32_t slot);

/* Add the propagators of the problem's `max_shared`, `dupes` and `is_closed`. */
void cx_words_limit_sharing(cx_word_solver *solver);
void cx_words_forbid_dupes(cx_word_solver *solver);
void cx_words_add_matching(cx_word_solver *solver);

/* Spends the solver's work from the budget. Returns whether the search may go on. */
CX_INLINE bool cx_words_spend(cx_word_solver *solver, cx_budget *budget)
{
    uint64_t work = solver->work / 16 + 1;
    solver->work = 0;
    return cx_budget_spend(budget, work);
}

/* ---- The order of letters ---- */

void cx_words_rank_letters(cx_word_search *search, uint32_t cell, uint8_t *ranking);
void cx_words_send_all_messages(cx_word_search *search);

/* ---- Restarts ---- */

void cx_runs_begin(cx_word_search *search);
void cx_runs_make_room(cx_word_search *search, uint32_t sample_size);
bool cx_run_is_over(const cx_word_search *search);

/* `refuted` means that the pinned letters have been shown to allow no fill. */
void cx_restart(cx_word_search *search, bool refuted);

/* Closes the scopes of all choices and pins. */
void cx_undo_to_root(cx_word_search *search);

#endif
