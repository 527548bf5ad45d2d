/* Why a fill-in has no solution, where that is plain without a search. */
#include "kinds/fillin/solve/solve.h"

#include <assert.h>

#include "base/bits.h"
#include "base/phrase.h"

/* Where a length has only a few words, one of them is likely to be mistyped. */
static const char *name_words(const cx_fillin *fillin, int length, cx_arena *arena)
{
    cx_list names = {.arena = arena};
    for (uint32_t word = 0; word < fillin->word_count; word++)
        if (fillin->words[word].length == length)
            cx_list_add(&names,
                        cx_phrase(arena, "%.*s", CX_SPAN_ARGS(fillin->words[word].spelling)));
    return cx_phrase(arena, " (%s)", cx_list_join(&names, ", ", ", "));
}

static const char *describe_counts(const cx_fillin *fillin, cx_arena *arena)
{
    enum {
        MOST_LENGTHS = 4,
        MOST_NAMED = 2
    };
    uint32_t slot_counts[CX_MAX_WORD_LENGTH + 1] = {0}, word_counts[CX_MAX_WORD_LENGTH + 1] = {0};
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        slot_counts[fillin->slots[slot].length]++;
    for (uint32_t word = 0; word < fillin->word_count; word++)
        word_counts[fillin->words[word].length]++;

    cx_list faults = {.arena = arena};
    for (int length = 1; length <= CX_MAX_WORD_LENGTH && faults.count <= MOST_LENGTHS; length++) {
        uint32_t slots = slot_counts[length], words = word_counts[length];
        if (slots == words)
            continue;
        bool is_named = words > slots && words <= MOST_NAMED;
        const char *fault =
            cx_phrase(arena, "%u slot%s of %d %s%s, but %u such %s%s%s", slots, cx_plural(slots),
                      length, cx_fillin_letter_noun(fillin), cx_plural((uint64_t)length), words,
                      cx_fillin_word_noun(fillin), cx_plural(words),
                      is_named ? name_words(fillin, length, arena) : "");
        cx_list_add(&faults, faults.count < MOST_LENGTHS ? fault : "and so on");
    }
    return cx_list_join(&faults, "; ", "; ");
}

bool cx_fillin_fits(const cx_fillin *fillin, const cx_char *letters, uint32_t slot, uint32_t word)
{
    const cx_char *spelling = cx_fillin_letters_of(fillin, slot, word);
    for (int position = 0; position < fillin->slots[slot].length; position++) {
        cx_char known = letters[fillin->slots[slot].cells[position]];
        if (known && known != spelling[position])
            return false;
    }
    return true;
}

uint32_t cx_fillin_fitting_words(const cx_fillin *fillin, const cx_char *letters, uint32_t slot,
                                 uint64_t *words)
{
    const cx_word_pool *pool = cx_slot_pool(&fillin->problem, slot);
    size_t blocks = cx_bitset_words(pool->count);
    for (size_t block = 0; block < blocks; block++)
        words[block] = cx_bits_below((int)CX_MIN(pool->count - block * 64, 64));
    for (uint32_t word = 0; !pool->index && word < pool->count; word++)
        if (!cx_fillin_fits(fillin, letters, slot, word))
            cx_bitset_remove(words, word);
    for (int position = 0; pool->index && position < pool->length; position++) {
        cx_char known = letters[fillin->slots[slot].cells[position]];
        if (!known)
            continue;
        int letter = cx_alphabet_find(&fillin->alphabet, known);
        assert(letter != CX_NO_LETTER);
        const uint64_t *row =
            pool->index + (size_t)(position * fillin->alphabet.size + letter) * blocks;
        for (size_t block = 0; block < blocks; block++)
            words[block] &= row[block];
    }
    uint32_t count = 0;
    for (size_t block = 0; block < blocks; block++)
        count += (uint32_t)cx_bits_count(words[block]);
    return count;
}

/* A slot that no word fits, or else a word that fits no slot, or else NULL. */
static const char *describe_misfit(const cx_fillin *fillin, const cx_char *letters, cx_arena *arena)
{
    const cx_word_problem *problem = &fillin->problem;
    size_t most_blocks = cx_bitset_words(fillin->word_count);
    uint64_t *words = CX_NEW(arena, uint64_t, most_blocks);
    uint64_t *placed = CX_NEW(arena, uint64_t, most_blocks * problem->pool_count);
    if (!words || !placed)
        return NULL;
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        if (cx_fillin_fitting_words(fillin, letters, slot, words) == 0)
            return cx_phrase(arena, "no %s in the list fits %s (%s)", cx_fillin_word_noun(fillin),
                             cx_fillin_slot_title(fillin, slot).text,
                             cx_fillin_slot_text(fillin, letters, slot).text);
        for (size_t block = 0; block < cx_bitset_words(cx_slot_pool(problem, slot)->count); block++)
            placed[problem->slots[slot].pool * most_blocks + block] |= words[block];
    }
    for (uint32_t pool = 0; pool < problem->pool_count; pool++)
        for (uint32_t word = 0; word < problem->pools[pool].count; word++)
            if (!cx_bitset_has(placed + pool * most_blocks, word))
                return cx_phrase(arena, "the given %ss leave no slot for %s",
                                 cx_fillin_letter_noun(fillin),
                                 cx_fillin_word_text(fillin, pool, word).text);
    return NULL;
}

const char *cx_fillin_plain_reason(const cx_fillin *fillin, cx_arena *arena)
{
    if (!fillin->problem.is_closed)
        return describe_counts(fillin, arena);
    const cx_char *letters = cx_fillin_start_letters(fillin, arena);
    if (!letters)
        return NULL;
    for (uint32_t index = 0; index < fillin->given_count; index++) {
        cx_fillin_given given = fillin->givens[index];
        if (letters[given.cell] != given.letter)
            return cx_phrase(arena, "%s is given as both %s and %s",
                             cx_fillin_cell_title(fillin, given.cell).text,
                             cx_char_text(given.letter).text,
                             cx_char_text(letters[given.cell]).text);
    }
    return describe_misfit(fillin, letters, arena);
}
