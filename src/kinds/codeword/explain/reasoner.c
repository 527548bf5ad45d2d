#include "kinds/codeword/explain/reasoner.h"

/* In tenths of a rating. */
enum {
    EFFORT_A_NUMBER = 3,   /* for each unknown number of an entry after the first */
    EFFORT_ALL_BLANK = 40, /* times the square of the share of its cells that are blank */
    MOST_EFFORT = 55,
    EFFORT_A_DOUBLING = 4, /* of the words that fit */
};

static const cx_technique TECHNIQUES[] = {
    [CX_CODEWORD_ONLY_WORD] = {"only word", 10, .most = 100},
    [CX_CODEWORD_SHARED_LETTER] = {"shared letter", 12, .most = 100},
    [CX_CODEWORD_CROSSING] = {"crossing", 20, .most = 105},
    [CX_CODEWORD_TRIAL] = {"trial", 35, .most = 105},
    [CX_CODEWORD_SEARCH] = {"search", 110, .most = 110},
};

/* ---- The words that fit an entry ---- */

/* Some symbols' letters, true or supposed. */
typedef struct partial_key {
    const cx_letter *letters;
    uint64_t known, used; /* symbols, and their letters */
} partial_key;

static partial_key key_of(const cx_letter *letters, uint64_t known)
{
    partial_key key = {letters, known, 0};
    CX_EACH_BIT (symbol, known)
        key.used |= cx_bit(letters[symbol]);
    return key;
}

static void note_word(cx_entry_survey *survey, const cx_word_pool *pool, const uint32_t *cells,
                      uint32_t word)
{
    if (survey->count < CX_MOST_TRIED)
        survey->words[survey->count] = word;
    for (int position = 0; position < pool->length; position++)
        survey->letters[cells[position]] |= cx_bit(cx_pool_word(pool, word)[position]);
    survey->count++;
}

/* Returns whether any word fits. With a survey, it goes on to list them there. */
static bool find_words(cx_codeword_reasoner *r, int slot, partial_key key, cx_entry_survey *survey)
{
    const cx_word_problem *problem = &r->cipher->words;
    const cx_word_pool *pool = cx_slot_pool(problem, (uint32_t)slot);
    const uint32_t *cells = problem->slots[slot].cells;
    size_t blocks = cx_bitset_words(pool->count);
    const uint64_t *rows[CX_MAX_WORD_LENGTH];
    int blanks[CX_MAX_WORD_LENGTH], row_count = 0, blank_count = 0;
    for (int at = 0; at < pool->length; at++) {
        if (key.known & cx_bit((int)cells[at]))
            rows[row_count++] =
                pool->index +
                (size_t)(at * problem->letter_count + key.letters[cells[at]]) * blocks;
        else
            blanks[blank_count++] = at;
    }
    cx_spend(&r->base, 4 + (int)(blocks / 8));
    for (size_t block = 0; block < blocks; block++) {
        uint64_t fits = cx_bits_below((int)CX_MIN(pool->count - block * 64, 64));
        for (int row = 0; row < row_count; row++)
            fits &= rows[row][block];
        for (; fits; fits &= fits - 1) {
            uint32_t word = (uint32_t)(block * 64) + (uint32_t)cx_bits_first(fits);
            uint64_t needed = 0;
            for (int blank = 0; blank < blank_count; blank++)
                needed |= cx_bit(cx_pool_word(pool, word)[blanks[blank]]);
            if (needed & key.used)
                continue;
            if (survey)
                note_word(survey, pool, cells, word);
            if (!survey || survey->count > CX_MOST_THOUGHT_OF)
                return true;
        }
    }
    return survey && survey->count > 0;
}

void cx_codeword_know(cx_codeword_reasoner *r, uint64_t known)
{
    const cx_word_problem *problem = &r->cipher->words;
    r->known = known;
    cx_spend(&r->base, (int)problem->slot_count);
    for (uint32_t slot = 0; slot < problem->slot_count; slot++) {
        cx_entry_survey *survey = &r->surveys[slot];
        int length = cx_slot_pool(problem, slot)->length, empty = 0, numbers = 0;
        uint64_t blanks = 0;
        for (int position = 0; position < length; position++) {
            uint64_t blank = cx_bit((int)problem->slots[slot].cells[position]) & ~known;
            empty += blank != 0;
            numbers += (blank & ~blanks) != 0;
            blanks |= blank;
        }
        int effort =
            EFFORT_A_NUMBER * (numbers - 1) + EFFORT_ALL_BLANK * empty * empty / (length * length);
        survey->blanks = blanks;
        survey->effort = CX_MIN(effort, MOST_EFFORT);
        survey->is_listed = false;
    }
}

/* What a step of this technique on this entry would be rated, or CX_NO_BAR if it is of no use. */
static int rating_at(cx_codeword_reasoner *r, int technique, int slot)
{
    cx_entry_survey *survey = &r->surveys[slot];
    int rating = TECHNIQUES[technique].least + survey->effort;
    int bar = CX_MIN(r->base.bar, r->base.ceiling + 1);
    if (!survey->blanks || rating >= bar || cx_halted(&r->base))
        return CX_NO_BAR;
    if (!survey->is_listed) {
        survey->is_listed = true;
        survey->count = 0;
        CX_EACH_BIT (symbol, survey->blanks)
            survey->letters[symbol] = 0;
        find_words(r, slot, key_of(r->answer, r->known), survey);
    }
    rating += EFFORT_A_DOUBLING * cx_logarithm(survey->count) / 256;
    return survey->count > CX_MOST_THOUGHT_OF || rating >= bar ? CX_NO_BAR : rating;
}

int cx_codeword_dead_end(cx_codeword_reasoner *r, int slot, uint32_t word)
{
    const cx_word_problem *problem = &r->cipher->words;
    const cx_word_pool *pool = cx_slot_pool(problem, (uint32_t)slot);
    cx_letter letters[CX_MAX_SYMBOLS];
    memcpy(letters, r->answer, sizeof letters);
    for (int position = 0; position < pool->length; position++)
        letters[problem->slots[slot].cells[position]] = cx_pool_word(pool, word)[position];
    if (memcmp(letters, r->answer, sizeof letters) == 0)
        return CX_NO_SLOT;
    partial_key key = key_of(letters, r->known | r->surveys[slot].blanks);
    for (int other = 0; other < (int)problem->slot_count; other++)
        if (r->surveys[other].blanks && !find_words(r, other, key, NULL))
            return other;
    return CX_NO_SLOT;
}

/* ---- Techniques ---- */

static void offer(cx_codeword_reasoner *r, int technique, int rating, uint64_t found, int slot,
                  int other)
{
    if (!found || rating >= r->base.bar)
        return;
    r->step = (cx_codeword_step){{.technique = technique, .rating = rating}, found, {slot, other}};
    cx_offer(&r->base, &r->step.base);
}

/* The symbols for which the words of both entries leave one letter. */
static uint64_t agreed_symbols(const cx_entry_survey *a, const cx_entry_survey *b)
{
    uint64_t found = 0;
    CX_EACH_BIT (symbol, a->blanks & b->blanks)
        if (cx_bits_single(a->letters[symbol] & b->letters[symbol]))
            found |= cx_bit(symbol);
    return found;
}

static bool has_one_way_on(cx_codeword_reasoner *r, int slot)
{
    const cx_entry_survey *survey = &r->surveys[slot];
    int ways = 0;
    for (uint32_t i = 0; survey->count <= CX_MOST_TRIED && i < survey->count && ways < 2; i++)
        ways += cx_codeword_dead_end(r, slot, survey->words[i]) == CX_NO_SLOT;
    return ways == 1;
}

static void find_in_one_entry(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_codeword_reasoner *r = (cx_codeword_reasoner *)reasoner;
    int technique = strategy->technique;
    for (int slot = 0; slot < (int)r->cipher->words.slot_count; slot++) {
        const cx_entry_survey *survey = &r->surveys[slot];
        int rating = rating_at(r, technique, slot);
        if (rating == CX_NO_BAR)
            continue;
        if (technique == CX_CODEWORD_SHARED_LETTER)
            offer(r, technique, rating, agreed_symbols(survey, survey), slot, CX_NO_SLOT);
        else if (technique == CX_CODEWORD_TRIAL ? has_one_way_on(r, slot) : survey->count == 1)
            offer(r, technique, rating, survey->blanks, slot, CX_NO_SLOT);
    }
}

static void find_crossing(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_codeword_reasoner *r = (cx_codeword_reasoner *)reasoner;
    for (int slot = 0; slot < (int)r->cipher->words.slot_count; slot++) {
        int rating = rating_at(r, strategy->technique, slot);
        for (int other = 0; rating < reasoner->bar && other < slot; other++) {
            int others = rating_at(r, strategy->technique, other);
            if (others != CX_NO_BAR && cx_spend(reasoner, 1))
                offer(r, strategy->technique, CX_MAX(rating, others),
                      agreed_symbols(&r->surveys[slot], &r->surveys[other]), other, slot);
        }
    }
}

/* Gives away the number that most entries lack. */
static void find_by_search(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_codeword_reasoner *r = (cx_codeword_reasoner *)reasoner;
    int lacking[CX_MAX_SYMBOLS] = {0}, best = 0;
    for (uint32_t slot = 0; slot < r->cipher->words.slot_count; slot++)
        CX_EACH_BIT (symbol, r->surveys[slot].blanks)
            best = ++lacking[symbol] > lacking[best] ? (int)symbol : best;
    offer(r, strategy->technique, TECHNIQUES[strategy->technique].least, cx_bit(best), CX_NO_SLOT,
          CX_NO_SLOT);
}

static const cx_strategy STRATEGIES[] = {
    {CX_CODEWORD_ONLY_WORD, .find = find_in_one_entry},
    {CX_CODEWORD_SHARED_LETTER, .find = find_in_one_entry},
    {CX_CODEWORD_CROSSING, .find = find_crossing},
    {CX_CODEWORD_TRIAL, .find = find_in_one_entry},
    {CX_CODEWORD_SEARCH, .find = find_by_search},
};

static bool is_solved(const cx_reasoner *reasoner)
{
    const cx_codeword_reasoner *r = (const cx_codeword_reasoner *)reasoner;
    return r->known == r->cipher->codeword->present;
}

static void apply(cx_reasoner *reasoner, const cx_deduction *step)
{
    cx_codeword_reasoner *r = (cx_codeword_reasoner *)reasoner;
    cx_codeword_know(r, r->known | ((const cx_codeword_step *)step)->found);
    reasoner->has_hint = true;
}

const cx_method cx_codeword_method = {
    .techniques = TECHNIQUES,
    .strategies = STRATEGIES,
    .strategy_count = CX_COUNT_OF(STRATEGIES),
    .ceilings = {20, 30, 42, 56, CX_TOP_RATING},
    .is_solved = is_solved,
    .apply = apply,
    .describe = cx_codeword_describe,
};

void cx_codeword_start(cx_codeword_reasoner *r, const cx_cipher *cipher, const cx_char *solution,
                       uint64_t known)
{
    const cx_codeword *codeword = cipher->codeword;
    r->cipher = cipher;
    CX_EACH_BIT (symbol, codeword->present)
        r->answer[symbol] =
            (cx_letter)cx_alphabet_find(cipher->alphabet, solution[codeword->homes[symbol]]);
    r->surveys = CX_NEW(r->base.scratch, cx_entry_survey, cipher->words.slot_count);
    if (cx_allocated(&r->base, r->surveys))
        cx_codeword_know(r, known);
}
