#include "kinds/fillin/explain/moves.h"

#include "base/bits.h"
#include "kinds/fillin/solve/reasons.h"
#include "search/words/propagate/matching.h"

static const struct {
    const char *name;
    int rating;
} techniques[] = {
    [CX_FILLIN_ONLY_WORD] = {"only word", 10},
    [CX_FILLIN_ONLY_SLOT] = {"only slot", 20},
    [CX_FILLIN_SHARED_LETTER] = {"shared letter", 25},
    [CX_FILLIN_CROSSING] = {"crossing", 30},
    [CX_FILLIN_NARROWING] = {"narrowing", 45},
    [CX_FILLIN_RESERVED] = {"reserved words", 55},
    [CX_FILLIN_TRIAL] = {"trial", 65},
    [CX_FILLIN_SEARCH] = {"search", 90},
};

const char *cx_fillin_technique_name(cx_fillin_technique technique)
{
    return techniques[technique].name;
}

static cx_fillin_move move_of(cx_fillin_technique technique, uint32_t slot, uint32_t word)
{
    return (cx_fillin_move){technique, techniques[technique].rating, slot, word, .lost = NULL};
}

static uint32_t first_word(const cx_sheet_slot *slot)
{
    return cx_sheet_next_in(slot, slot->words, 0);
}

static size_t blocks_of(const cx_sheet_slot *slot)
{
    return cx_bitset_words(slot->pool->count);
}

/* Of several, the slot with the fewest empty cells catches the eye first. */
static bool find_only_word(cx_fillin_thinker *thinker, cx_fillin_move *move)
{
    const cx_sheet *sheet = &thinker->sheet;
    int fewest = CX_MAX_WORD_LENGTH + 1;
    for (uint32_t index = 0; index < sheet->fillin->slot_count; index++) {
        const cx_sheet_slot *slot = &sheet->slots[index];
        if (slot->is_done || slot->count != 1)
            continue;
        int empty = 0;
        for (int position = 0; position < slot->pool->length; position++)
            empty += !sheet->letters[sheet->fillin->slots[index].cells[position]];
        if (empty < fewest) {
            fewest = empty;
            *move = move_of(CX_FILLIN_ONLY_WORD, index, first_word(slot));
        }
    }
    return fewest <= CX_MAX_WORD_LENGTH;
}

static bool find_only_slot_in(cx_fillin_thinker *thinker, const cx_word_pool *pool,
                              cx_fillin_move *move)
{
    const cx_sheet *sheet = &thinker->sheet;
    const cx_sheet_slot *end = sheet->slots + sheet->fillin->slot_count;
    memset(thinker->tally, 0, pool->count * sizeof *thinker->tally);
    for (const cx_sheet_slot *slot = sheet->slots; slot < end; slot++)
        if (slot->pool == pool && !slot->is_done)
            CX_EACH_WORD(word, slot, slot->words)
    thinker->tally[word]++;

    for (const cx_sheet_slot *slot = sheet->slots; slot < end; slot++) {
        if (slot->pool != pool || slot->is_done)
            continue;
        CX_EACH_WORD(word, slot, slot->words)
        {
            if (thinker->tally[word] == slot->unused[word]) {
                *move = move_of(CX_FILLIN_ONLY_SLOT, (uint32_t)(slot - sheet->slots), word);
                return true;
            }
        }
    }
    return false;
}

static bool find_only_slot(cx_fillin_thinker *thinker, cx_fillin_move *move)
{
    const cx_word_problem *problem = &thinker->sheet.fillin->problem;
    for (uint32_t pool = 0; pool < problem->pool_count; pool++)
        if (find_only_slot_in(thinker, &problem->pools[pool], move))
            return true;
    return false;
}

/* Also gathers the letters on which each cell's slots agree, for the techniques that follow. */
static bool find_shared_letter(cx_fillin_thinker *thinker, cx_fillin_move *move)
{
    const cx_sheet *sheet = &thinker->sheet;
    const cx_fillin *fillin = sheet->fillin;
    uint32_t fewest = UINT32_MAX;
    memset(thinker->cell_letters, 0xFF, fillin->cell_count * sizeof *thinker->cell_letters);
    for (uint32_t index = 0; index < fillin->slot_count; index++) {
        const cx_fillin_slot *slot = &fillin->slots[index];
        for (int position = 0; position < slot->length; position++) {
            cx_fillin_spot partner = slot->partners[position];
            if (sheet->letters[slot->cells[position]] ||
                (partner.slot == index && partner.position == position))
                continue;
            uint64_t letters = cx_sheet_letters_at(sheet, (cx_fillin_spot){index, position});
            thinker->cell_letters[slot->cells[position]] &= letters;
            if (cx_bits_single(letters) && sheet->slots[index].count < fewest) {
                fewest = sheet->slots[index].count;
                *move = move_of(CX_FILLIN_SHARED_LETTER, index, CX_NO_WORD);
                move->position = position;
            }
        }
    }
    return fewest < UINT32_MAX;
}

/* Sets `lost` to the slot's words that some crossing cannot match, and returns their number. */
static uint32_t find_unmatched(cx_fillin_thinker *thinker, uint32_t index)
{
    const cx_sheet_slot *slot = &thinker->sheet.slots[index];
    const uint32_t *cells = thinker->sheet.fillin->slots[index].cells;
    uint32_t count = 0;
    memset(thinker->lost, 0, blocks_of(slot) * sizeof *thinker->lost);
    CX_EACH_WORD(word, slot, slot->words)
    {
        const cx_letter *letters = cx_pool_word(slot->pool, word);
        uint64_t matches = 1;
        for (int position = 0; position < slot->pool->length; position++)
            matches &= thinker->cell_letters[cells[position]] >> letters[position];
        if (!matches) {
            cx_bitset_add(thinker->lost, word);
            count++;
        }
    }
    return count;
}

/* Takes the slot that is left with the fewest words, and of those the one that had fewest. */
static bool find_crossing(cx_fillin_thinker *thinker, cx_fillin_move *move)
{
    const cx_sheet *sheet = &thinker->sheet;
    uint64_t best = UINT64_MAX;
    uint32_t chosen = 0;
    for (uint32_t index = 0; index < sheet->fillin->slot_count; index++) {
        uint32_t lost = find_unmatched(thinker, index), count = sheet->slots[index].count;
        uint64_t rank = (uint64_t)(count - lost) << 32 | count;
        if (lost > 0 && rank < best) {
            best = rank;
            chosen = index;
        }
    }
    if (best == UINT64_MAX)
        return false;

    const cx_sheet_slot *slot = &sheet->slots[chosen];
    if (slot->count - find_unmatched(thinker, chosen) > 1) {
        *move = move_of(CX_FILLIN_NARROWING, chosen, CX_NO_WORD);
        move->lost = thinker->lost;
        return true;
    }
    CX_EACH_WORD(word, slot, slot->words)
    if (!cx_bitset_has(thinker->lost, word))
        *move = move_of(CX_FILLIN_CROSSING, chosen, word);
    move->rating += (int)CX_MIN(slot->count - 2, 12);
    return true;
}

bool cx_fillin_is_within(const cx_sheet *sheet, uint32_t slot, uint32_t owner)
{
    const cx_sheet_slot *inner = &sheet->slots[slot], *outer = &sheet->slots[owner];
    bool is_within = inner->pool == outer->pool && !inner->is_done;
    for (size_t block = 0; is_within && block < blocks_of(outer); block++)
        is_within = (inner->words[block] & ~outer->words[block]) == 0;
    return is_within;
}

static bool find_reserved_by(cx_fillin_thinker *thinker, uint32_t owner, cx_fillin_move *move)
{
    const cx_sheet *sheet = &thinker->sheet;
    const cx_sheet_slot *reserved = &sheet->slots[owner];
    int64_t spare = 0;
    CX_EACH_WORD(word, reserved, reserved->words)
    spare += reserved->unused[word];
    for (uint32_t slot = 0; slot < sheet->fillin->slot_count; slot++)
        spare -= cx_fillin_is_within(sheet, slot, owner);

    for (uint32_t index = 0; spare == 0 && index < sheet->fillin->slot_count; index++) {
        const cx_sheet_slot *slot = &sheet->slots[index];
        if (slot->pool != reserved->pool || slot->is_done ||
            cx_fillin_is_within(sheet, index, owner))
            continue;
        for (size_t block = 0; block < blocks_of(slot); block++)
            thinker->lost[block] = slot->words[block] & reserved->words[block];
        if (cx_sheet_next_in(slot, thinker->lost, 0) != CX_NO_WORD) {
            *move = move_of(CX_FILLIN_RESERVED, index, CX_NO_WORD);
            move->lost = thinker->lost;
            move->owner = owner;
            return true;
        }
    }
    return false;
}

static bool find_reserved(cx_fillin_thinker *thinker, cx_fillin_move *move)
{
    enum {
        LARGEST_GROUP = 4
    };
    const cx_sheet *sheet = &thinker->sheet;
    for (uint32_t owner = 0; owner < sheet->fillin->slot_count; owner++)
        if (!sheet->slots[owner].is_done && sheet->slots[owner].count <= LARGEST_GROUP &&
            find_reserved_by(thinker, owner, move))
            return true;
    return false;
}

/* Brings the solver level with the sheet. False when memory runs out. */
static bool update_solver(cx_fillin_thinker *thinker)
{
    const cx_fillin *fillin = thinker->sheet.fillin;
    if (!thinker->solver) {
        cx_word_rule *matching = cx_matching_new(&fillin->problem, thinker->context->scratch);
        thinker->solver = matching ? cx_words_new(&fillin->problem, thinker->context->cpu) : NULL;
        if (!thinker->solver)
            return false;
        cx_words_add_rule(thinker->solver, matching);
    }
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        cx_words_keep(thinker->solver, slot, thinker->sheet.slots[slot].words);
    return cx_words_propagate(thinker->solver);
}

static uint32_t solution_word(const cx_fillin_thinker *thinker, uint32_t index)
{
    const cx_sheet_slot *slot = &thinker->sheet.slots[index];
    CX_EACH_WORD(word, slot, slot->words)
    if (cx_fillin_fits(thinker->sheet.fillin, thinker->solution, index, word))
        return word;
    return CX_NO_WORD;
}

static bool others_all_fail(cx_fillin_thinker *thinker, uint32_t index)
{
    const cx_sheet_slot *slot = &thinker->sheet.slots[index];
    uint32_t right = solution_word(thinker, index);
    CX_EACH_WORD(word, slot, slot->words)
    {
        if (word == right)
            continue;
        cx_words_open_scope(thinker->solver);
        bool holds =
            cx_words_place(thinker->solver, index, word) && cx_words_propagate(thinker->solver);
        cx_words_close_scope(thinker->solver);
        if (holds || !cx_budget_spend(thinker->budget, 10 * thinker->sheet.slots_left))
            return false;
    }
    return true;
}

/* Both take the slot with the fewest words that they can. */
static cx_outcome find_trial_or_search(cx_fillin_thinker *thinker, cx_fillin_move *move)
{
    const cx_sheet *sheet = &thinker->sheet;
    if (!update_solver(thinker))
        return CX_FAILED;
    uint32_t fewest_tried = UINT32_MAX, fewest = UINT32_MAX, tightest = 0;
    for (uint32_t index = 0; index < sheet->fillin->slot_count; index++) {
        uint32_t count = sheet->slots[index].is_done ? UINT32_MAX : sheet->slots[index].count;
        if (count < fewest) {
            fewest = count;
            tightest = index;
        }
        if (count < fewest_tried && others_all_fail(thinker, index)) {
            fewest_tried = count;
            *move = move_of(CX_FILLIN_TRIAL, index, solution_word(thinker, index));
            move->rating += (int)CX_MIN(count - 2, 10);
        }
    }
    if (cx_words_out_of_memory(thinker->solver))
        return CX_FAILED;
    if (thinker->budget->stopped)
        return CX_STOPPED;
    if (fewest_tried < UINT32_MAX)
        return CX_ENOUGH;
    *move = move_of(CX_FILLIN_SEARCH, tightest, solution_word(thinker, tightest));
    return thinker->is_unique ? CX_ENOUGH : CX_EXHAUSTED;
}

cx_outcome cx_fillin_find_move(cx_fillin_thinker *thinker, cx_fillin_move *move)
{
    uint64_t slots = thinker->sheet.slots_left;
    if (slots == 0)
        return CX_EXHAUSTED;
    if (!cx_budget_spend(thinker->budget, slots))
        return CX_STOPPED;
    if (find_only_word(thinker, move))
        return CX_ENOUGH;
    cx_budget_spend(thinker->budget, slots * slots / 4);
    if (find_only_slot(thinker, move) || find_shared_letter(thinker, move) ||
        find_crossing(thinker, move) || find_reserved(thinker, move))
        return CX_ENOUGH;
    return find_trial_or_search(thinker, move);
}

void cx_fillin_make_move(cx_fillin_thinker *thinker, const cx_fillin_move *move)
{
    cx_sheet *sheet = &thinker->sheet;
    if (move->word != CX_NO_WORD) {
        cx_sheet_place(sheet, move->slot, move->word);
    } else if (move->lost) {
        CX_EACH_WORD(word, &sheet->slots[move->slot], move->lost)
        cx_sheet_rule_out(sheet, move->slot, word);
    } else {
        uint32_t cell = sheet->fillin->slots[move->slot].cells[move->position];
        cx_sheet_write_letter(sheet, cell, thinker->solution[cell]);
    }
}

bool cx_fillin_think(cx_fillin_thinker *thinker, const cx_fillin *fillin, const cx_char *letters,
                     const cx_char *solution, bool is_unique, cx_budget *budget,
                     cx_context *context)
{
    cx_arena *arena = context->scratch;
    *thinker =
        (cx_fillin_thinker){.solution = solution,
                            .is_unique = is_unique,
                            .budget = budget,
                            .context = context,
                            .lost = CX_NEW(arena, uint64_t, cx_bitset_words(fillin->word_count)),
                            .tally = CX_NEW(arena, uint32_t, fillin->word_count),
                            .cell_letters = CX_NEW(arena, uint64_t, fillin->cell_count)};
    return !arena->failed && cx_sheet_start(&thinker->sheet, fillin, letters, arena);
}

void cx_fillin_stop_thinking(cx_fillin_thinker *thinker)
{
    cx_words_free(thinker->solver);
}
