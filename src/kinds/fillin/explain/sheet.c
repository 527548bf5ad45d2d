#include "kinds/fillin/explain/sheet.h"

#include "base/bits.h"

uint32_t cx_sheet_next_in(const cx_sheet_slot *slot, const uint64_t *words, uint32_t from)
{
    for (; from < slot->pool->count; from = (from / 64 + 1) * 64)
        if (words[from / 64] >> (from % 64))
            return from + (uint32_t)cx_bits_first(words[from / 64] >> (from % 64));
    return CX_NO_WORD;
}

uint64_t cx_sheet_letters_at(const cx_sheet *sheet, cx_fillin_spot spot)
{
    const cx_sheet_slot *slot = &sheet->slots[spot.slot];
    uint64_t letters = 0;
    CX_EACH_WORD(word, slot, slot->words)
    letters |= cx_bit(cx_pool_word(slot->pool, word)[spot.position]);
    return letters;
}

void cx_sheet_rule_out(cx_sheet *sheet, uint32_t slot, uint32_t word)
{
    sheet->slots[slot].count -= cx_bitset_has(sheet->slots[slot].words, word);
    cx_bitset_remove(sheet->slots[slot].words, word);
}

void cx_sheet_write_letter(cx_sheet *sheet, uint32_t cell, cx_char letter)
{
    const cx_fillin *fillin = sheet->fillin;
    cx_fillin_spot home = fillin->homes[cell], spot = home;
    sheet->letters[cell] = letter;
    if (home.slot == CX_FILLIN_NO_SLOT)
        return;
    do {
        const cx_sheet_slot *slot = &sheet->slots[spot.slot];
        CX_EACH_WORD(word, slot, slot->words)
        if (fillin->alphabet.chars[cx_pool_word(slot->pool, word)[spot.position]] != letter)
            cx_sheet_rule_out(sheet, spot.slot, word);
        spot = fillin->slots[spot.slot].partners[spot.position];
    } while (spot.slot != home.slot || spot.position != home.position);
}

void cx_sheet_place(cx_sheet *sheet, uint32_t slot, uint32_t word)
{
    const cx_fillin *fillin = sheet->fillin;
    cx_sheet_slot *placed = &sheet->slots[slot];
    for (int position = 0; position < placed->pool->length; position++)
        cx_sheet_write_letter(sheet, fillin->slots[slot].cells[position],
                              fillin->alphabet.chars[cx_pool_word(placed->pool, word)[position]]);
    placed->is_done = true;
    sheet->slots_left--;
    if (--placed->unused[word] > 0)
        return;
    for (uint32_t other = 0; other < fillin->slot_count; other++)
        if (sheet->slots[other].pool == placed->pool && !sheet->slots[other].is_done)
            cx_sheet_rule_out(sheet, other, word);
}

static bool start_slots(cx_sheet *sheet, cx_arena *arena)
{
    const cx_word_problem *problem = &sheet->fillin->problem;
    uint32_t **unused = CX_NEW(arena, uint32_t *, problem->pool_count);
    for (uint32_t pool = 0; unused && pool < problem->pool_count; pool++)
        unused[pool] = cx_arena_copy(arena, problem->pools[pool].copies,
                                     problem->pools[pool].count * sizeof(uint32_t));
    for (uint32_t index = 0; unused && index < problem->slot_count; index++) {
        cx_sheet_slot *slot = &sheet->slots[index];
        slot->pool = cx_slot_pool(problem, index);
        slot->unused = unused[problem->slots[index].pool];
        slot->count = slot->pool->count;
        slot->words = CX_NEW(arena, uint64_t, cx_bitset_words(slot->count));
        for (uint32_t first = 0; slot->words && first < slot->count; first += 64)
            slot->words[first / 64] = cx_bits_below((int)CX_MIN(slot->count - first, 64));
    }
    return !arena->failed;
}

bool cx_sheet_start(cx_sheet *sheet, const cx_fillin *fillin, const cx_char *letters,
                    cx_arena *arena)
{
    *sheet = (cx_sheet){fillin, CX_NEW(arena, cx_char, fillin->cell_count),
                        CX_NEW(arena, cx_sheet_slot, fillin->slot_count), fillin->slot_count};
    if (!sheet->letters || !sheet->slots || !start_slots(sheet, arena))
        return false;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        if (letters[cell])
            cx_sheet_write_letter(sheet, cell, letters[cell]);

    for (uint32_t index = 0; index < fillin->slot_count; index++) {
        const cx_fillin_slot *slot = &fillin->slots[index];
        int written = 0;
        while (written < slot->length && letters[slot->cells[written]])
            written++;
        if (written == slot->length)
            cx_sheet_place(sheet, index,
                           cx_sheet_next_in(&sheet->slots[index], sheet->slots[index].words, 0));
    }
    return true;
}
