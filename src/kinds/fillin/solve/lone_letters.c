#include "kinds/fillin/solve/lone_letters.h"

#include "base/bits.h"
#include "base/hash_set.h"
#include "base/random.h"

bool cx_fillin_set_lone_letters_apart(cx_fillin *fillin, cx_arena *arena)
{
    cx_alphabet *alphabet = &fillin->alphabet;
    *alphabet = (cx_alphabet){0};
    fillin->has_lone_letters = true;
    for (uint32_t index = 0; index < fillin->given_count; index++)
        cx_alphabet_add(alphabet, fillin->givens[index].letter);
    cx_hash_set seen = {0};
    for (const cx_fillin_word *word = fillin->words; word < fillin->words + fillin->word_count;
         word++)
        for (int position = 0; position < word->length; position++)
            if (!cx_hash_set_add(&seen, cx_scramble(word->letters[position])))
                cx_alphabet_add(alphabet, word->letters[position]);
    arena->failed |= seen.failed;
    cx_hash_set_free(&seen);
    return !arena->failed && alphabet->size < CX_MAX_LETTERS;
}

/* The numbers of the one word that has a lone letter in that spot, or NULL. */
static const cx_letter *word_with(const cx_fillin *fillin, cx_fillin_spot spot, cx_char letter)
{
    const cx_word_pool *pool = cx_slot_pool(&fillin->problem, spot.slot);
    for (uint32_t word = 0; fillin->has_lone_letters && word < pool->count; word++)
        if (cx_fillin_letters_of(fillin, spot.slot, word)[spot.position] == letter)
            return cx_pool_word(pool, word);
    return NULL;
}

int cx_fillin_number_at(const cx_fillin *fillin, uint32_t cell, cx_char letter)
{
    int number = cx_alphabet_find(&fillin->alphabet, letter);
    if (number != CX_NO_LETTER)
        return number;
    const cx_letter *word = word_with(fillin, fillin->homes[cell], letter);
    return word ? word[fillin->homes[cell].position] : CX_NO_LETTER;
}

void cx_fillin_decide_letter(const cx_fillin *fillin, uint32_t cell, cx_char letter,
                             cx_decision *by_cell)
{
    int number = cx_fillin_number_at(fillin, cell, letter);
    by_cell[cell].values &= number == CX_NO_LETTER ? 0 : cx_bit(number);
    if (number < fillin->alphabet.size)
        return;
    const cx_fillin_slot *slot = &fillin->slots[fillin->homes[cell].slot];
    const cx_letter *word = word_with(fillin, fillin->homes[cell], letter);
    for (int position = 0; position < slot->length; position++)
        by_cell[slot->cells[position]].values &= cx_bit(word[position]);
}
