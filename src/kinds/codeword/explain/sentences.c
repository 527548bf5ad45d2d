/* Putting a step into words, just before it is applied. */
#include "base/phrase.h"
#include "kinds/codeword/explain/reasoner.h"

static const char *letter_phrase(const cx_codeword_reasoner *r, int letter)
{
    return cx_phrase_copy(r->base.scratch, cx_char_text(r->cipher->alphabet->chars[letter]).text);
}

static const char *entry_phrase(const cx_codeword_reasoner *r, int slot)
{
    cx_char key[CX_MAX_SYMBOLS] = {0};
    CX_EACH_BIT (symbol, r->known)
        key[symbol] = r->cipher->alphabet->chars[r->answer[symbol]];
    return cx_codeword_slot_phrase(r->cipher->codeword, slot, key, r->base.scratch);
}

static const char *word_phrase(const cx_codeword_reasoner *r, int slot, uint32_t word)
{
    const cx_word_pool *pool = cx_slot_pool(&r->cipher->words, (uint32_t)slot);
    cx_buffer text = {0};
    cx_alphabet_spell(r->cipher->alphabet, cx_pool_word(pool, word), (size_t)pool->length, &text);
    const char *kept = cx_buffer_keep(&text, r->base.scratch);
    return kept ? kept : "";
}

/* "CAT, COT and 7 more". */
static const char *words_phrase(const cx_codeword_reasoner *r, int slot, uint32_t most)
{
    const cx_entry_survey *survey = &r->surveys[slot];
    uint32_t named = survey->count <= most + 1 ? survey->count : most;
    cx_list words = {.arena = r->base.scratch};
    for (uint32_t i = 0; i < named; i++)
        cx_list_add(&words, word_phrase(r, slot, survey->words[i]));
    if (named < survey->count)
        cx_list_add(&words, cx_phrase(words.arena, "%u more", survey->count - named));
    return cx_list_and(&words);
}

static const char *dead_ends_phrase(cx_codeword_reasoner *r, int slot)
{
    const cx_entry_survey *survey = &r->surveys[slot];
    cx_list ends = {.arena = r->base.scratch};
    for (uint32_t i = 0; i < survey->count; i++) {
        int stuck = cx_codeword_dead_end(r, slot, survey->words[i]);
        if (stuck != CX_NO_SLOT)
            cx_list_add(&ends,
                        cx_phrase(ends.arena, "%s leaves %s for %s",
                                  word_phrase(r, slot, survey->words[i]),
                                  ends.count == 0 ? "no word" : "none",
                                  cx_slot_title(&r->cipher->codeword->grid.slots[stuck]).text));
    }
    return cx_list_and(&ends);
}

static const char *argument_of(cx_codeword_reasoner *r, const cx_codeword_step *step)
{
    enum {
        MOST_NAMED = 3
    };
    cx_arena *arena = r->base.scratch;
    int slot = step->slots[0], other = step->slots[1];
    if (slot == CX_NO_SLOT)
        return "no short argument helps here, but a search shows that";
    const char *entry = entry_phrase(r, slot), *words = words_phrase(r, slot, MOST_NAMED);
    switch (step->base.technique) {
    case CX_CODEWORD_ONLY_WORD:
        return cx_phrase(arena, "only %s fits %s, so", words, entry);
    case CX_CODEWORD_SHARED_LETTER:
        return cx_phrase(arena, "%s fit %s, and in each of them", words, entry);
    case CX_CODEWORD_CROSSING:
        return cx_phrase(arena, "%s can take %s, and %s can take %s; they agree only if", entry,
                         words, entry_phrase(r, other), words_phrase(r, other, MOST_NAMED));
    default:
        return cx_phrase(arena, "%s fit %s, but %s, so", words_phrase(r, slot, CX_MOST_TRIED),
                         entry, dead_ends_phrase(r, slot));
    }
}

void cx_codeword_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told)
{
    cx_codeword_reasoner *r = (cx_codeword_reasoner *)reasoner;
    const cx_codeword_step *step = (const cx_codeword_step *)deduction;
    const cx_codeword *codeword = r->cipher->codeword;
    cx_arena *arena = reasoner->scratch;
    cx_list found = {.arena = arena};
    CX_EACH_BIT (symbol, step->found) {
        cx_mark mark = {cx_symbol_name(codeword, symbol), letter_phrase(r, r->answer[symbol])};
        cx_list_add(&found, cx_phrase(arena, "%s is %s", mark.place, mark.value));
        cx_step_set(told, mark, arena);
    }
    for (size_t i = 0; i < CX_COUNT_OF(step->slots) && step->slots[i] != CX_NO_SLOT; i++)
        cx_step_look_at(told, codeword->grid.slots[step->slots[i]].name, arena);
    told->sentence = cx_phrase(arena, "%s %s", argument_of(r, step), cx_list_and(&found));
}
