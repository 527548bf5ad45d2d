/* Why a fill-in has no solution, where that is plain without a search. */
#include "kinds/fillin/solve/solve.h"

typedef struct length_tally {
    uint32_t slots[CX_MAX_WORD_LENGTH + 1], words[CX_MAX_WORD_LENGTH + 1];
} length_tally;

static length_tally tally_lengths(const cx_fillin *fillin)
{
    length_tally tally = {0};
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        tally.slots[fillin->slots[slot].length]++;
    for (uint32_t word = 0; word < fillin->word_count; word++)
        tally.words[fillin->words[word].length]++;
    return tally;
}

bool cx_fillin_counts_agree(const cx_fillin *fillin)
{
    length_tally tally = tally_lengths(fillin);
    return memcmp(tally.slots, tally.words, sizeof tally.slots) == 0;
}

/* Where a length has only a few words, one of them is likely to be mistyped. */
static void name_words(const cx_fillin *fillin, int length, cx_buffer *text)
{
    const char *separator = " (";
    for (const cx_fillin_word *word = fillin->words; word < fillin->words + fillin->word_count;
         word++) {
        if (word->length == length) {
            cx_buffer_printf(text, "%s%.*s", separator, CX_SPAN_ARGS(word->spelling));
            separator = ", ";
        }
    }
    cx_buffer_char(text, ')');
}

static void describe_counts(const cx_fillin *fillin, cx_buffer *text)
{
    enum {
        MOST_LENGTHS = 4,
        MOST_NAMED = 2
    };
    length_tally tally = tally_lengths(fillin);
    for (int length = 1, described = 0; length <= CX_MAX_WORD_LENGTH; length++) {
        uint32_t slots = tally.slots[length], words = tally.words[length];
        if (slots == words)
            continue;
        if (described++ == MOST_LENGTHS) {
            cx_buffer_text(text, "; and so on");
            return;
        }
        cx_buffer_printf(text, "%s%u slot%s of %d %s%s, but %u such %s%s",
                         described > 1 ? "; " : "", slots, cx_plural(slots), length,
                         cx_fillin_letter_noun(fillin), cx_plural((uint64_t)length), words,
                         cx_fillin_word_noun(fillin), cx_plural(words));
        if (words > slots && words <= MOST_NAMED)
            name_words(fillin, length, text);
    }
}

bool cx_fillin_fits(const cx_fillin *fillin, const cx_char *letters, uint32_t slot, uint32_t word)
{
    const cx_letter *spelling = cx_pool_word(cx_slot_pool(&fillin->problem, slot), word);
    for (int position = 0; position < fillin->slots[slot].length; position++) {
        cx_char known = letters[fillin->slots[slot].cells[position]];
        if (known && known != fillin->alphabet.chars[spelling[position]])
            return false;
    }
    return true;
}

static bool describe_clash(const cx_fillin *fillin, const cx_char *letters, cx_buffer *text)
{
    for (uint32_t index = 0; index < fillin->given_count; index++) {
        cx_fillin_given given = fillin->givens[index];
        if (letters[given.cell] != given.letter) {
            cx_buffer_printf(text, "%s is given as both %s and %s",
                             cx_fillin_cell_title(fillin, given.cell).text,
                             cx_char_text(given.letter).text,
                             cx_char_text(letters[given.cell]).text);
            return true;
        }
    }
    return false;
}

static bool describe_empty_slot(const cx_fillin *fillin, const cx_char *letters, cx_buffer *text)
{
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        uint32_t word = 0, count = cx_slot_pool(&fillin->problem, slot)->count;
        while (word < count && !cx_fillin_fits(fillin, letters, slot, word))
            word++;
        if (word == count) {
            cx_buffer_printf(text, "no %s in the list fits %s (%s)", cx_fillin_word_noun(fillin),
                             cx_fillin_slot_title(fillin, slot).text,
                             cx_fillin_slot_text(fillin, letters, slot).text);
            return true;
        }
    }
    return false;
}

static bool has_place(const cx_fillin *fillin, const cx_char *letters, uint32_t pool, uint32_t word)
{
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        if (fillin->problem.slots[slot].pool == pool && cx_fillin_fits(fillin, letters, slot, word))
            return true;
    return false;
}

static bool describe_unplaceable_word(const cx_fillin *fillin, const cx_char *letters,
                                      cx_buffer *text)
{
    for (uint32_t pool = 0; pool < fillin->problem.pool_count; pool++) {
        for (uint32_t word = 0; word < fillin->problem.pools[pool].count; word++) {
            if (!has_place(fillin, letters, pool, word)) {
                cx_buffer_printf(text, "the given %ss leave no slot for %s",
                                 cx_fillin_letter_noun(fillin),
                                 cx_fillin_word_text(fillin, pool, word).text);
                return true;
            }
        }
    }
    return false;
}

const char *cx_fillin_plain_reason(const cx_fillin *fillin, cx_arena *arena)
{
    const cx_char *letters = cx_fillin_start_letters(fillin, arena);
    if (!letters)
        return NULL;
    cx_buffer text = {0};
    if (!cx_fillin_counts_agree(fillin))
        describe_counts(fillin, &text);
    else if (!describe_clash(fillin, letters, &text) &&
             !describe_empty_slot(fillin, letters, &text))
        describe_unplaceable_word(fillin, letters, &text);
    const char *reason = cx_buffer_keep(&text, arena);
    return reason && reason[0] ? reason : NULL;
}
