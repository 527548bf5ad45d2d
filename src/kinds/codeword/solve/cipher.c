/* Finding the words that have each slot's pattern of repeats. */
#include "kinds/codeword/solve/solve.h"

/* For each position, the first that has the same symbol: 0 1 1 3 for BOOK. */
typedef struct repeat_pattern {
    uint8_t firsts[CX_MAX_WORD_LENGTH];
    int length;
} repeat_pattern;

static void find_pattern(const uint32_t *symbols, int length, repeat_pattern *pattern)
{
    *pattern = (repeat_pattern){.length = length};
    for (int position = 0; position < length; position++)
        while (symbols[pattern->firsts[position]] != symbols[position])
            pattern->firsts[position]++;
}

/* Most words fail on a repeat, if the pattern has one, so that is tried first. */
static void gather_words(const cx_words *words, uint32_t count, const repeat_pattern *pattern,
                         cx_buffer *letters)
{
    int repeat = pattern->length - 1;
    while (repeat > 0 && pattern->firsts[repeat] == repeat)
        repeat--;
    for (uint32_t number = 0; number < count; number++) {
        const cx_letter *word = cx_words_at(words, number);
        if (word[repeat] != word[pattern->firsts[repeat]])
            continue;
        uint64_t seen = 0, wrong = 0;
        for (int position = 0; position < pattern->length; position++) {
            int first = pattern->firsts[position];
            wrong |= first == position ? seen & cx_bit(word[position])
                                       : (uint64_t)(word[first] ^ word[position]);
            seen |= cx_bit(word[position]);
        }
        if (!wrong)
            cx_buffer_add(letters, word, (size_t)pattern->length);
    }
}

static bool make_pool(const cx_cipher *cipher, const repeat_pattern *pattern, int min_score,
                      cx_word_pool *pool, cx_budget *budget, cx_arena *arena)
{
    static const uint8_t padding[CX_WORDS_PADDING];
    const cx_words *all = cx_lexicon_words(cipher->lexicon, pattern->length);
    if (!all || !cx_budget_spend(budget, all->count / 8))
        return false;
    cx_buffer letters = {0};
    gather_words(all, cx_words_scoring(all, min_score), pattern, &letters);
    cx_words kept = {.length = pattern->length,
                     .count = (uint32_t)(letters.size / (size_t)pattern->length)};
    cx_buffer_add(&letters, padding, sizeof padding);
    kept.letters = cx_buffer_keep(&letters, arena);
    if (!kept.letters || !cx_words_index(&kept, cipher->alphabet->size, arena))
        return false;
    *pool = (cx_word_pool){kept.length, kept.count, kept.letters, .index = kept.index};
    return true;
}

/* Slots of one pattern share a pool, so the pools together are no larger than the list. */
static bool add_slots(cx_cipher *cipher, int min_score, cx_budget *budget, cx_arena *arena)
{
    const cx_grid *grid = &cipher->codeword->grid;
    cx_word_problem *problem = &cipher->words;
    cx_word_slot *slots = CX_NEW(arena, cx_word_slot, grid->slot_count);
    cx_word_pool *pools = CX_NEW(arena, cx_word_pool, grid->slot_count);
    repeat_pattern *patterns = CX_NEW(arena, repeat_pattern, grid->slot_count);
    problem->slots = slots;
    problem->pools = pools;
    for (const cx_slot *run = grid->slots; run < grid->slots + grid->slot_count; run++) {
        uint32_t *cells = CX_NEW(arena, uint32_t, run->length), pool = 0;
        if (!slots || !pools || !patterns || !cells)
            return false;
        for (int position = 0; position < run->length; position++)
            cells[position] = cipher->codeword->symbols[cx_slot_cell(run, position)];
        repeat_pattern *pattern = &patterns[problem->pool_count];
        find_pattern(cells, run->length, pattern);
        while (memcmp(&patterns[pool], pattern, sizeof *pattern) != 0)
            pool++;
        if (pool == problem->pool_count &&
            !make_pool(cipher, pattern, min_score, &pools[problem->pool_count++], budget, arena))
            return false;
        slots[problem->slot_count++] = (cx_word_slot){pool, cells};
    }
    return true;
}

bool cx_cipher_init(cx_cipher *cipher, const cx_codeword *codeword, int min_score,
                    cx_budget *budget, cx_context *context)
{
    const cx_lexicon *lexicon = cx_lexicon_of(codeword->puzzle.labels, context);
    if (!lexicon)
        return false;
    const cx_alphabet *alphabet = cx_lexicon_alphabet(lexicon);

    /* Only entries with the same numbers can be the same word, and those have to be. */
    *cipher = (cx_cipher){codeword, lexicon, alphabet,
                          .words = {alphabet->size, CX_MAX_SYMBOLS, .repeats = true}};
    return add_slots(cipher, min_score, budget, context->scratch) ||
           (!budget->stopped && cx_fail_memory(&context->error));
}

int cx_cipher_letter(const cx_cipher *cipher, cx_char letter)
{
    cx_char_string typed = cx_char_text(letter);
    return cx_fold(cx_lexicon_folding(cipher->lexicon), cx_span_of(typed.text), &letter, 1) == 1
               ? cx_alphabet_find(cipher->alphabet, letter)
               : CX_NO_LETTER;
}
