#include "kinds/fillin/explain/candidates.h"

#include <assert.h>

#include "base/bits.h"
#include "kinds/fillin/solve/solve.h"

uint32_t cx_next_candidate(const cx_slot_candidates *slot, const uint64_t *words, uint32_t from)
{
    for (; from < slot->pool->count; from = (from / 64 + 1) * 64)
        if (words[from / 64] >> (from % 64))
            return from + (uint32_t)cx_bits_first(words[from / 64] >> (from % 64));
    return CX_NO_WORD;
}

const uint64_t *cx_candidates_letters(const cx_candidates *grid, uint32_t index)
{
    cx_slot_candidates *slot = &grid->slots[index];
    if (slot->letters_as_of == slot->count)
        return slot->letters;
    slot->letters_as_of = slot->count;
    memset(slot->letters, 0, (size_t)slot->pool->length * sizeof *slot->letters);
    CX_EACH_WORD (word, slot, slot->words)
        for (int position = 0; position < slot->pool->length; position++)
            slot->letters[position] |= cx_bit(cx_pool_word(slot->pool, word)[position]);
    return slot->letters;
}

void cx_candidates_rule_out(cx_candidates *grid, uint32_t slot, uint32_t word)
{
    if (!cx_bitset_has(grid->slots[slot].words, word))
        return;
    grid->slots[slot].count--;
    grid->slots[slot].places[word]--;
    cx_bitset_remove(grid->slots[slot].words, word);
}

void cx_candidates_write_letter(cx_candidates *grid, uint32_t cell, cx_char letter)
{
    const cx_fillin *fillin = grid->fillin;
    cx_fillin_spot first = fillin->homes[cell], spot = first;
    grid->letters[cell] = letter;
    if (first.slot == CX_FILLIN_NO_SLOT)
        return;
    do {
        const cx_slot_candidates *slot = &grid->slots[spot.slot];
        CX_EACH_WORD (word, slot, slot->words)
            if (cx_fillin_letters_of(fillin, spot.slot, word)[spot.position] != letter)
                cx_candidates_rule_out(grid, spot.slot, word);
        spot = fillin->slots[spot.slot].partners[spot.position];
    } while (spot.slot != first.slot || spot.position != first.position);
}

void cx_candidates_place(cx_candidates *grid, uint32_t slot, uint32_t word)
{
    const cx_fillin *fillin = grid->fillin;
    cx_slot_candidates *placed = &grid->slots[slot];
    assert(!placed->is_done && placed->unused[word] > 0);
    for (int position = 0; position < placed->pool->length; position++)
        cx_candidates_write_letter(grid, fillin->slots[slot].cells[position],
                                   cx_fillin_letters_of(fillin, slot, word)[position]);
    placed->is_done = true;
    placed->places[word]--;
    grid->slots_left--;
    if (--placed->unused[word] > 0)
        return;
    for (uint32_t other = 0; other < fillin->slot_count; other++)
        if (grid->slots[other].pool == placed->pool && !grid->slots[other].is_done)
            cx_candidates_rule_out(grid, other, word);
}

static bool start_slots(cx_candidates *grid, cx_arena *arena)
{
    const cx_word_problem *problem = &grid->fillin->problem;
    cx_slot_candidates *alike = CX_NEW(arena, cx_slot_candidates, problem->pool_count);
    for (uint32_t number = 0; alike && number < problem->pool_count; number++) {
        const cx_word_pool *pool = &problem->pools[number];
        alike[number] = (cx_slot_candidates){
            pool, cx_arena_copy(arena, pool->copies, pool->count * sizeof(uint32_t)),
            .places = CX_NEW(arena, uint32_t, pool->count)};
    }
    for (uint32_t index = 0; alike && index < problem->slot_count; index++) {
        cx_slot_candidates *slot = &grid->slots[index];
        *slot = alike[problem->slots[index].pool];
        slot->words = CX_NEW(arena, uint64_t, cx_bitset_words(slot->pool->count));
        slot->letters = CX_NEW(arena, uint64_t, slot->pool->length);
        if (arena->failed)
            return false;
        slot->count = cx_fillin_fitting_words(grid->fillin, grid->letters, index, slot->words);
        CX_EACH_WORD (word, slot, slot->words)
            slot->places[word]++;
    }
    return !arena->failed;
}

bool cx_candidates_start(cx_candidates *grid, const cx_fillin *fillin, const cx_char *letters,
                         cx_arena *arena)
{
    *grid =
        (cx_candidates){fillin, cx_arena_copy(arena, letters, fillin->cell_count * sizeof *letters),
                        CX_NEW(arena, cx_slot_candidates, fillin->slot_count), fillin->slot_count};
    if (!grid->letters || !grid->slots || !start_slots(grid, arena))
        return false;

    for (uint32_t index = 0; index < fillin->slot_count; index++) {
        const cx_fillin_slot *slot = &fillin->slots[index];
        int written = 0;
        while (written < slot->length && letters[slot->cells[written]])
            written++;
        if (written == slot->length)
            cx_candidates_place(
                grid, index, cx_next_candidate(&grid->slots[index], grid->slots[index].words, 0));
    }
    return true;
}
