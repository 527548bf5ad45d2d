/*
 * The limit on the letters in a row that two words may share. The decided letters of all slots are
 * laid out as one text, and each n-gram that is one letter too long goes into a hash table.
 */
#include "search/words/state.h"

typedef struct ngram {
    uint64_t round; /* the entry is free unless this is the table's current round */
    uint32_t start, slot;
} ngram;

typedef struct ngram_table {
    size_t length;
    uint8_t *text;
    ngram *table;
    size_t table_mask;
    uint64_t round;
} ngram_table;

/* The words outside the problem count as one slot, so they may share what they like. */
static bool add_ngram(ngram_table *sharing, cx_word_solver *solver, size_t start, uint32_t slot)
{
    const uint8_t *letters = sharing->text + start;
    size_t at = cx_hash((cx_span){(const char *)letters, sharing->length}) & sharing->table_mask;
    solver->work += 16;
    for (; sharing->table[at].round == sharing->round; at = (at + 1) & sharing->table_mask) {
        const ngram *earlier = &sharing->table[at];
        if (memcmp(sharing->text + earlier->start, letters, sharing->length) != 0)
            continue;
        if (earlier->slot == slot)
            return true;
        if (earlier->slot != CX_WORDS_NONE)
            cx_words_blame(solver, earlier->slot);
        cx_words_blame(solver, slot);
        return false;
    }
    sharing->table[at] = (ngram){sharing->round, (uint32_t)start, slot};
    return true;
}

static bool add_ngrams(ngram_table *sharing, cx_word_solver *solver, size_t start, size_t end,
                       uint32_t slot)
{
    size_t run = 0;
    solver->work += 2 * (end - start);
    for (size_t at = start; at < end; at++) {
        run = sharing->text[at] == CX_GAP ? 0 : run + 1;
        if (run >= sharing->length && !add_ngram(sharing, solver, at + 1 - sharing->length, slot))
            return false;
    }
    return true;
}

static bool check_sharing(void *state, cx_word_solver *solver)
{
    ngram_table *sharing = state;
    size_t end = solver->problem->others_size;
    sharing->round++;
    add_ngrams(sharing, solver, 0, end, CX_WORDS_NONE);
    for (uint32_t slot = 0; slot < solver->problem->slot_count; slot++) {
        const cx_slot_state *words = &solver->slots[slot];
        size_t start = end;
        for (int position = 0; position < words->pool->length; position++) {
            uint64_t letters = solver->letters[words->cells[position]];
            sharing->text[end++] =
                cx_bits_single(letters) ? (uint8_t)cx_bits_first(letters) : CX_GAP;
        }
        if (!add_ngrams(sharing, solver, start, end, slot))
            return false;
    }
    return true;
}

void cx_words_limit_sharing(cx_word_solver *solver)
{
    const cx_word_problem *problem = solver->problem;
    cx_arena *arena = solver->memory;
    size_t size = problem->others_size + solver->first_crossing[problem->cell_count] + 1;
    size_t table_size = (size_t)4 << cx_bits_last(size);
    ngram_table sharing = {.length = (size_t)problem->max_shared + 1,
                           .text = CX_NEW(arena, uint8_t, size),
                           .table = CX_NEW(arena, ngram, table_size),
                           .table_mask = table_size - 1};
    if (sharing.text && problem->others_size > 0)
        memcpy(sharing.text, problem->others, problem->others_size);
    cx_words_add_propagator(solver, check_sharing, cx_arena_copy(arena, &sharing, sizeof sharing));
}
