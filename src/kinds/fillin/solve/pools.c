/* A fill-in as the word solver sees it. */
#include "kinds/fillin/model/model.h"

#include "base/bits.h"
#include "base/random.h"
#include "kinds/fillin/solve/lone_letters.h"

/* A larger pool has an index, so that its slots can share one bitset until they are narrowed. */
enum {
    MOST_UNINDEXED = 128
};

/* A pool while it is being filled, with a hash table that finds a word's earlier copy. */
typedef struct open_pool {
    uint32_t listed; /* words of this length, with their repeats */
    uint32_t slot_count;
    uint32_t number;
    cx_letter *letters;
    const cx_char **words; /* their folded letters */
    uint32_t *copies;
    uint32_t *table; /* one more than a word's number, or 0 */
} open_pool;

static bool too_many_letters(cx_error *error)
{
    return cx_fail_limit(error, CX_NOWHERE,
                         "the puzzle has more than the limit of %d distinct letters, even with "
                         "those that occur once counted as one",
                         CX_MAX_LETTERS);
}

static uint32_t table_size(const open_pool *open)
{
    return 2 * open->listed + 1;
}

/* False if another word has the same numbers, as can happen only with lone letters. */
static bool add_word(cx_word_pool *pool, open_pool *open, const cx_letter *letters,
                     const cx_char *folded)
{
    size_t length = (size_t)pool->length;
    uint32_t place = (uint32_t)cx_hash((cx_span){(const char *)letters, length}) % table_size(open);
    while (open->table[place] &&
           memcmp(cx_pool_word(pool, open->table[place] - 1), letters, length) != 0)
        place = (place + 1) % table_size(open);
    if (!open->table[place]) {
        memcpy(open->letters + pool->count * length, letters, length);
        open->words[pool->count] = folded;
        open->table[place] = ++pool->count;
    } else if (memcmp(open->words[open->table[place] - 1], folded, length * sizeof *folded) != 0) {
        return false;
    }
    open->copies[open->table[place] - 1]++;
    return true;
}

/* A word's lone letters take the first spare number that tells it from the others. */
static bool number_word(const cx_fillin *fillin, const cx_fillin_word *word, cx_word_pool *pool,
                        open_pool *open)
{
    for (int spare = fillin->alphabet.size; spare < CX_MAX_LETTERS + !fillin->has_lone_letters;
         spare++) {
        cx_letter letters[CX_MAX_WORD_LENGTH];
        for (int position = 0; position < word->length; position++) {
            int number = cx_alphabet_find(&fillin->alphabet, word->letters[position]);
            letters[position] = (cx_letter)(number == CX_NO_LETTER ? spare : number);
        }
        if (add_word(pool, open, letters, word->letters))
            return true;
    }
    return false;
}

static bool choose_alphabet(cx_fillin *fillin, cx_arena *arena)
{
    bool fits = true;
    for (uint32_t index = 0; fits && index < fillin->word_count; index++) {
        const cx_fillin_word *word = &fillin->words[index];
        cx_letter letters[CX_MAX_WORD_LENGTH];
        fits =
            cx_alphabet_add_word(&fillin->alphabet, word->letters, (size_t)word->length, letters);
    }
    for (uint32_t index = 0; fits && index < fillin->given_count; index++)
        fits = cx_alphabet_add(&fillin->alphabet, fillin->givens[index].letter) != CX_NO_LETTER;
    return fits || cx_fillin_set_lone_letters_apart(fillin, arena);
}

/* Makes an empty pool for each length in use. */
static cx_word_pool *open_pools(cx_fillin *fillin, open_pool *by_length, cx_arena *arena)
{
    for (uint32_t word = 0; word < fillin->word_count; word++)
        by_length[fillin->words[word].length].listed++;
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        by_length[fillin->slots[slot].length].slot_count++;
    uint32_t count = 0;
    for (int length = 1; length <= CX_MAX_WORD_LENGTH; length++)
        count += by_length[length].listed > 0 || by_length[length].slot_count > 0;

    cx_word_pool *pools = CX_NEW(arena, cx_word_pool, count);
    fillin->pool_words = CX_NEW(arena, const cx_char **, count);
    if (!fillin->pool_words)
        return NULL;
    for (int length = 1; pools && length <= CX_MAX_WORD_LENGTH; length++) {
        open_pool *open = &by_length[length];
        if (open->listed == 0 && open->slot_count == 0)
            continue;
        fillin->problem.is_closed &= open->listed == open->slot_count;
        open->number = fillin->problem.pool_count++;
        open->letters = CX_NEW(arena, cx_letter, (size_t)open->listed * length + CX_WORDS_PADDING);
        open->copies = CX_NEW(arena, uint32_t, open->listed);
        open->table = CX_NEW(arena, uint32_t, table_size(open));
        open->words = fillin->pool_words[open->number] =
            CX_NEW(arena, const cx_char *, open->listed);
        if (!open->letters || !open->copies || !open->table || !open->words)
            return NULL;
        pools[open->number] =
            (cx_word_pool){.length = length, .letters = open->letters, .copies = open->copies};
    }
    return pools;
}

static bool index_pool(cx_word_pool *pool, int letter_count, cx_arena *arena)
{
    cx_words words = {pool->length, pool->count, .letters = pool->letters};
    bool indexed = cx_words_index(&words, letter_count, arena);
    pool->index = words.index;
    return indexed;
}

static bool is_crossing(const cx_fillin *fillin, uint32_t cell)
{
    cx_fillin_spot home = fillin->homes[cell];
    if (home.slot == CX_FILLIN_NO_SLOT)
        return false;
    cx_fillin_spot partner = fillin->slots[home.slot].partners[home.position];
    return partner.slot != home.slot || partner.position != home.position;
}

static bool restrict_cells(cx_fillin *fillin, cx_arena *arena, cx_error *error)
{
    if (fillin->given_count == 0 && !fillin->has_lone_letters)
        return true;
    uint64_t *allowed = CX_NEW(arena, uint64_t, fillin->cell_count);
    if (!allowed)
        return cx_fail_memory(error);
    memset(allowed, 0xFF, fillin->cell_count * sizeof *allowed);
    for (uint32_t index = 0; index < fillin->given_count; index++)
        allowed[fillin->givens[index].cell] &=
            cx_bit(cx_alphabet_find(&fillin->alphabet, fillin->givens[index].letter));
    for (uint32_t cell = 0; fillin->has_lone_letters && cell < fillin->cell_count; cell++)
        if (is_crossing(fillin, cell))
            allowed[cell] &= cx_bits_below(fillin->alphabet.size);
    fillin->problem.cell_letters = allowed;
    return true;
}

bool cx_fillin_pose_problem(cx_fillin *fillin, cx_arena *arena, cx_error *error)
{
    open_pool by_length[CX_MAX_WORD_LENGTH + 1] = {0};
    cx_word_problem *problem = &fillin->problem;
    *problem = (cx_word_problem){
        .cell_count = fillin->cell_count, .slot_count = fillin->slot_count, .is_closed = true};
    cx_word_pool *pools = open_pools(fillin, by_length, arena);
    cx_word_slot *slots = CX_NEW(arena, cx_word_slot, fillin->slot_count);
    if (!pools || !slots)
        return cx_fail_memory(error);

    if (!choose_alphabet(fillin, arena))
        return arena->failed ? cx_fail_memory(error) : too_many_letters(error);
    for (const cx_fillin_word *word = fillin->words; word < fillin->words + fillin->word_count;
         word++) {
        open_pool *open = &by_length[word->length];
        if (!number_word(fillin, word, &pools[open->number], open))
            return too_many_letters(error);
    }
    for (uint32_t index = 0; index < fillin->slot_count; index++)
        slots[index] = (cx_word_slot){by_length[fillin->slots[index].length].number,
                                      fillin->slots[index].cells};
    if (!restrict_cells(fillin, arena, error))
        return false;
    for (cx_word_pool *pool = pools; pool < pools + problem->pool_count; pool++)
        if (pool->count > MOST_UNINDEXED && !fillin->has_lone_letters &&
            !index_pool(pool, fillin->alphabet.size, arena))
            return cx_fail_memory(error);
    problem->pools = pools;
    problem->slots = slots;
    problem->letter_count = fillin->has_lone_letters ? CX_MAX_LETTERS : fillin->alphabet.size;
    return true;
}
