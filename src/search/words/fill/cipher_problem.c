#include "search/words/fill/cipher_problem.h"

#include "base/bits.h"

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

static bool make_pool(const cx_fill_terms *terms, const repeat_pattern *pattern, cx_word_pool *pool,
                      cx_budget *budget, cx_arena *arena)
{
    static const uint8_t padding[CX_WORDS_PADDING];
    const cx_words *all = cx_lexicon_words(terms->lexicon, pattern->length);
    if (!all || !cx_budget_spend(budget, all->count / 8))
        return false;
    cx_buffer letters = {0};
    gather_words(all, cx_words_scoring(all, terms->min_score), pattern, &letters);
    cx_words kept = {.length = pattern->length,
                     .count = (uint32_t)(letters.size / (size_t)pattern->length)};
    cx_buffer_add(&letters, padding, sizeof padding);
    kept.letters = cx_buffer_keep(&letters, arena);
    if (!kept.letters || !cx_words_index(&kept, cx_lexicon_alphabet(terms->lexicon)->size, arena))
        return false;
    *pool = (cx_word_pool){kept.length, kept.count, kept.letters, .index = kept.index};
    return true;
}

/* Slots of one pattern share a pool, so the pools together are no larger than the list. */
bool cx_cipher_problem_init(cx_word_problem *problem, const cx_grid *grid, const uint8_t *symbols,
                            const cx_fill_terms *terms, cx_budget *budget, cx_arena *arena)
{
    /* Only entries with the same symbols can be the same word, and those have to be. */
    *problem = (cx_word_problem){cx_lexicon_alphabet(terms->lexicon)->size, CX_MAX_LETTERS,
                                 .repeats = true};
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
            cells[position] = symbols[cx_slot_cell(run, position)];
        repeat_pattern *pattern = &patterns[problem->pool_count];
        find_pattern(cells, run->length, pattern);
        while (memcmp(&patterns[pool], pattern, sizeof *pattern) != 0)
            pool++;
        if (pool == problem->pool_count &&
            !make_pool(terms, pattern, &pools[problem->pool_count++], budget, arena))
            return false;
        slots[problem->slot_count++] = (cx_word_slot){pool, cells};
    }
    return true;
}

bool cx_slot_has_word(const cx_word_problem *problem, uint32_t slot, const uint64_t *allowed)
{
    const cx_word_pool *pool = cx_slot_pool(problem, slot);
    const uint32_t *cells = problem->slots[slot].cells;
    for (uint32_t word = 0; word < pool->count; word++) {
        int at = 0;
        while (at < pool->length && (allowed[cells[at]] & cx_bit(cx_pool_word(pool, word)[at])))
            at++;
        if (at == pool->length)
            return true;
    }
    return false;
}

/* All-different: a settled letter leaves the other symbols, which need enough letters in all. */
static bool keep_letters_apart(void *state, cx_word_solver *solver)
{
    uint64_t present = *(const uint64_t *)state, settled = 0, once = 0, twice = 0;
    CX_EACH_BIT (symbol, present) {
        uint64_t letters = cx_words_letters(solver, symbol);
        if (cx_bits_single(letters) && (settled & letters))
            return false;
        settled |= cx_bits_single(letters) ? letters : 0;
        twice |= once & letters;
        once |= letters;
    }
    int spare = cx_bits_count(once) - cx_bits_count(present);
    cx_words_charge(solver, (uint64_t)cx_bits_count(present) / 4);
    CX_EACH_BIT (symbol, spare < 0 ? 0 : present) {
        uint64_t letters = cx_words_letters(solver, symbol);
        uint64_t its_alone = spare == 0 ? letters & ~twice : 0;
        if (cx_bits_several(letters) &&
            !cx_words_restrict(solver, symbol, its_alone ? its_alone : ~settled))
            return false;
    }
    return spare >= 0;
}

void cx_words_add_all_different(cx_word_solver *solver, const uint64_t *symbols)
{
    cx_words_add_propagator(solver, keep_letters_apart, (void *)symbols);
}
