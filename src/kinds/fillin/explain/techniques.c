#include "kinds/fillin/explain/reasoner.h"

#include "base/bits.h"
#include "kinds/fillin/solve/solve.h"

/* Makes this the step in hand, in place of any that the same finder has found before. */
static cx_fillin_step *offer(cx_fillin_reasoner *r, int technique, uint32_t slot, uint32_t word)
{
    const cx_technique *facts = &cx_fillin_method.techniques[technique];
    /* A word is harder to pick from more. */
    int rating = facts->least + (int)CX_MIN(CX_MAX(r->grid.slots[slot].count, 2) - 2, 100);
    r->best = (cx_fillin_step){
        {.technique = technique, .rating = CX_MIN(rating, facts->most)}, slot, .word = word};
    cx_offer(&r->base, &r->best.base);
    return &r->best;
}

static size_t blocks_of(const cx_slot_candidates *slot)
{
    return cx_bitset_words(slot->pool->count);
}

/* Of several, the slot with the fewest empty cells catches the eye first. */
void cx_fillin_find_only_word(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    const cx_candidates *grid = &r->grid;
    int fewest = CX_MAX_WORD_LENGTH + 1;
    for (uint32_t index = 0; index < grid->fillin->slot_count; index++) {
        const cx_slot_candidates *slot = &grid->slots[index];
        if (slot->is_done || slot->count != 1)
            continue;
        int empty = 0;
        for (int position = 0; position < slot->pool->length; position++)
            empty += !grid->letters[grid->fillin->slots[index].cells[position]];
        if (empty < fewest) {
            fewest = empty;
            offer(r, strategy->technique, index, cx_next_candidate(slot, slot->words, 0));
        }
    }
    cx_spend(reasoner, (int)grid->slots_left);
}

static bool has_only_slot(const cx_slot_candidates *slot, uint32_t word)
{
    return slot->unused[word] > 0 && slot->places[word] == slot->unused[word];
}

static bool find_only_slot_in(cx_fillin_reasoner *r, const cx_word_pool *pool)
{
    const cx_candidates *grid = &r->grid;
    const cx_slot_candidates *slot = grid->slots, *end = grid->slots + grid->fillin->slot_count;
    while (slot->pool != pool)
        slot++;
    uint32_t first = 0;
    while (first < pool->count && !has_only_slot(slot, first))
        first++;

    for (; first < pool->count && slot < end; slot++) {
        if (slot->pool != pool || slot->is_done)
            continue;
        CX_EACH_WORD (word, slot, slot->words) {
            if (has_only_slot(slot, word)) {
                offer(r, CX_FILLIN_ONLY_SLOT, (uint32_t)(slot - grid->slots), word);
                return true;
            }
        }
    }
    return false;
}

void cx_fillin_find_only_slot(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    const cx_word_problem *problem = &r->grid.fillin->problem;
    (void)strategy;
    /* For this finder and the next three. */
    cx_spend(reasoner, (int)(r->grid.slots_left * r->grid.slots_left / 4));
    for (uint32_t pool = 0; pool < problem->pool_count; pool++)
        if (find_only_slot_in(r, &problem->pools[pool]))
            return;
}

/* Also gathers the letters on which each cell's slots agree, for the techniques that follow. */
void cx_fillin_find_shared_letter(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    const cx_candidates *grid = &r->grid;
    const cx_fillin *fillin = grid->fillin;
    uint32_t fewest = UINT32_MAX;
    memset(r->cell_letters, 0xFF, fillin->cell_count * sizeof *r->cell_letters);
    for (uint32_t index = 0; index < fillin->slot_count; index++) {
        const cx_fillin_slot *slot = &fillin->slots[index];
        const uint64_t *letters = cx_candidates_letters(grid, index);
        for (int position = 0; !grid->slots[index].is_done && position < slot->length; position++) {
            cx_fillin_spot partner = slot->partners[position];
            if (grid->letters[slot->cells[position]] ||
                (partner.slot == index && partner.position == position))
                continue;
            r->cell_letters[slot->cells[position]] &= letters[position];
            if (cx_bits_single(letters[position]) && grid->slots[index].count < fewest) {
                fewest = grid->slots[index].count;
                offer(r, strategy->technique, index, CX_NO_WORD)->position = position;
            }
        }
    }
}

/* Sets `lost` to the slot's words that some crossing cannot match, and returns their number. */
static uint32_t find_unmatched(cx_fillin_reasoner *r, uint32_t index)
{
    const cx_slot_candidates *slot = &r->grid.slots[index];
    const uint32_t *cells = r->grid.fillin->slots[index].cells;
    uint32_t count = 0;
    memset(r->lost, 0, blocks_of(slot) * sizeof *r->lost);
    CX_EACH_WORD (word, slot, slot->words) {
        const cx_letter *letters = cx_pool_word(slot->pool, word);
        uint64_t matches = 1;
        for (int position = 0; position < slot->pool->length; position++)
            matches &= r->cell_letters[cells[position]] >> letters[position];
        if (!matches) {
            cx_bitset_add(r->lost, word);
            count++;
        }
    }
    return count;
}

/* The same number. Words and letters are only ever lost, so their counts show any change. */
static uint32_t count_unmatched(cx_fillin_reasoner *r, uint32_t index)
{
    const cx_fillin_slot *slot = &r->grid.fillin->slots[index];
    const uint64_t *letters = cx_candidates_letters(&r->grid, index);
    cx_unmatched_words now = {.word_count = r->grid.slots[index].count},
                       *known = &r->unmatched[index];
    for (int position = 0; position < slot->length; position++) {
        uint64_t lost = letters[position] & ~r->cell_letters[slot->cells[position]];
        now.letter_count += lost ? cx_bits_count(lost) : 0;
    }
    if (now.letter_count == 0)
        return 0;
    if (now.word_count != known->word_count || now.letter_count != known->letter_count) {
        now.count = find_unmatched(r, index);
        *known = now;
    }
    return known->count;
}

/* Takes the slot that is left with the fewest words, and of those the one that had fewest. */
void cx_fillin_find_crossing(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    const cx_candidates *grid = &r->grid;
    uint64_t best = UINT64_MAX;
    uint32_t chosen = 0;
    for (uint32_t index = 0; index < grid->fillin->slot_count; index++) {
        uint32_t lost = count_unmatched(r, index), count = grid->slots[index].count;
        uint64_t rank = (uint64_t)(count - lost) << 32 | count;
        if (lost > 0 && rank < best) {
            best = rank;
            chosen = index;
        }
    }
    if (best == UINT64_MAX)
        return;

    const cx_slot_candidates *slot = &grid->slots[chosen];
    if (slot->count - find_unmatched(r, chosen) > 1) {
        offer(r, CX_FILLIN_NARROWING, chosen, CX_NO_WORD)->lost = r->lost;
        return;
    }
    CX_EACH_WORD (word, slot, slot->words)
        if (!cx_bitset_has(r->lost, word))
            offer(r, strategy->technique, chosen, word);
}

bool cx_fillin_is_within(const cx_candidates *grid, uint32_t slot, uint32_t owner)
{
    const cx_slot_candidates *inner = &grid->slots[slot], *outer = &grid->slots[owner];
    bool is_within = inner->pool == outer->pool && !inner->is_done && inner->count <= outer->count;
    for (size_t block = 0; is_within && block < blocks_of(outer); block++)
        is_within = (inner->words[block] & ~outer->words[block]) == 0;
    return is_within;
}

static bool find_reserved_by(cx_fillin_reasoner *r, uint32_t owner)
{
    const cx_candidates *grid = &r->grid;
    const cx_slot_candidates *reserved = &grid->slots[owner];
    int64_t spare = 0;
    CX_EACH_WORD (word, reserved, reserved->words)
        spare += reserved->unused[word];
    for (uint32_t slot = 0; slot < grid->fillin->slot_count; slot++)
        spare -= cx_fillin_is_within(grid, slot, owner);

    for (uint32_t index = 0; spare == 0 && index < grid->fillin->slot_count; index++) {
        const cx_slot_candidates *slot = &grid->slots[index];
        if (slot->pool != reserved->pool || slot->is_done ||
            cx_fillin_is_within(grid, index, owner))
            continue;
        for (size_t block = 0; block < blocks_of(slot); block++)
            r->lost[block] = slot->words[block] & reserved->words[block];
        if (cx_next_candidate(slot, r->lost, 0) != CX_NO_WORD) {
            cx_fillin_step *step = offer(r, CX_FILLIN_RESERVED, index, CX_NO_WORD);
            step->lost = r->lost;
            step->owner = owner;
            return true;
        }
    }
    return false;
}

void cx_fillin_find_reserved(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    const cx_candidates *grid = &r->grid;
    for (uint32_t owner = 0; owner < grid->fillin->slot_count; owner++)
        if (!grid->slots[owner].is_done && grid->slots[owner].count <= (uint32_t)strategy->size &&
            find_reserved_by(r, owner))
            return;
}

/* Brings the solver level with the candidates. False when memory runs out. */
static bool update_solver(cx_fillin_reasoner *r)
{
    const cx_fillin *fillin = r->grid.fillin;
    if (!r->solver)
        r->solver = cx_words_new(&fillin->problem, r->cpu, r->base.scratch);
    for (uint32_t slot = 0; r->solver && slot < fillin->slot_count; slot++)
        cx_words_keep(r->solver, slot, r->grid.slots[slot].words);
    return r->solver && cx_words_propagate(r->solver);
}

uint32_t cx_fillin_true_word(const cx_fillin_reasoner *r, uint32_t index)
{
    const cx_slot_candidates *slot = &r->grid.slots[index];
    CX_EACH_WORD (word, slot, slot->words)
        if (cx_fillin_fits(r->grid.fillin, r->solution, index, word))
            return word;
    return CX_NO_WORD;
}

static bool others_all_fail(cx_fillin_reasoner *r, uint32_t index)
{
    const cx_slot_candidates *slot = &r->grid.slots[index];
    uint32_t right = cx_fillin_true_word(r, index);
    CX_EACH_WORD (word, slot, slot->words) {
        if (word == right)
            continue;
        cx_words_open_scope(r->solver);
        bool holds = cx_words_place(r->solver, index, word) && cx_words_propagate(r->solver);
        cx_words_close_scope(r->solver);
        if (holds || !cx_spend(&r->base, 10 * (int)r->grid.slots_left))
            return false;
    }
    return true;
}

/* This and the search take the slot with the fewest words that they can. */
void cx_fillin_find_by_trial(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    uint32_t fewest = UINT32_MAX;
    reasoner->failed = !update_solver(r);
    for (uint32_t index = 0; !reasoner->failed && index < r->grid.fillin->slot_count; index++) {
        const cx_slot_candidates *slot = &r->grid.slots[index];
        if (!slot->is_done && slot->count < fewest && others_all_fail(r, index)) {
            fewest = slot->count;
            offer(r, strategy->technique, index, cx_fillin_true_word(r, index));
        }
        reasoner->failed = reasoner->scratch->failed;
    }
}

void cx_fillin_find_by_search(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    uint32_t fewest = UINT32_MAX;
    for (uint32_t index = 0; index < r->grid.fillin->slot_count; index++) {
        if (!r->grid.slots[index].is_done && r->grid.slots[index].count < fewest) {
            fewest = r->grid.slots[index].count;
            offer(r, strategy->technique, index, cx_fillin_true_word(r, index));
        }
    }
}
