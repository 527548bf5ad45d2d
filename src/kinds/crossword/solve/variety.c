/* The condition of --alternatives: a fill that really differs from each of the earlier ones. */
#include "kinds/crossword/solve/portfolio.h"

#include <stdlib.h>

#include "base/bits.h"

enum {
    /* One changed letter makes two new words. */
    FEWEST_NEW_WORDS = 3,
    FEWEST_NEW_LETTERS = 2,
    WIDE_CHOICE = 30,
};

typedef struct cx_earlier_fill {
    struct cx_earlier_fill *next;
    const cx_char *letters;
    const uint8_t *codes; /* the same in the solver's terms */
    uint64_t words[];     /* sorted keys */
} earlier_fill;

typedef struct variety_rule {
    cx_word_rule rule;
    const cx_variety *variety;
} variety_rule;

static uint64_t key_of(uint32_t length, uint32_t number)
{
    return (uint64_t)length << 32 | number;
}

static uint64_t key_at(const cx_variety *variety, const cx_char *fill, uint32_t slot)
{
    cx_listed_word word =
        cx_fill_word_at(variety->job, fill, variety->job->problem.grid_slots[slot]);
    return key_of(word.length, word.number);
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool has_word(const cx_variety *variety, const earlier_fill *earlier, uint64_t key)
{
    return bsearch(&key, earlier->words, variety->slot_count, sizeof key, compare_keys) != NULL;
}

static bool is_compared(const cx_fill_job *job, size_t cell)
{
    return job->start[cell] == 0 && (!job->region || job->region[cell]) &&
           cx_cell_is_in_slot(&job->grid->cells[cell]);
}

static bool can_differ(const cx_variety *variety, const earlier_fill *earlier,
                       cx_word_solver *solver)
{
    const cx_fill_job *job = variety->job;
    uint32_t letters = 0;
    for (uint32_t cell = 0; cell < job->size && letters < FEWEST_NEW_LETTERS; cell++)
        letters += is_compared(job, cell) &&
                   cx_words_letters(solver, cell) != cx_bit(earlier->codes[cell]);
    uint32_t words = 0;
    for (uint32_t i = 0; i < variety->slot_count && words < variety->new_words; i++) {
        uint32_t slot = variety->slots[i];
        uint32_t length = (uint32_t)cx_slot_pool(&job->problem.words, slot)->length;
        words += cx_words_count(solver, slot) > 1 ||
                 !has_word(variety, earlier, key_of(length, cx_words_first(solver, slot)));
    }
    cx_words_charge(solver, variety->new_words);
    return letters >= FEWEST_NEW_LETTERS && words >= variety->new_words;
}

static bool keep_apart(cx_word_rule *rule, cx_word_solver *solver)
{
    const cx_variety *variety = ((variety_rule *)rule)->variety;
    for (const earlier_fill *earlier = variety->earlier; earlier; earlier = earlier->next)
        if (!can_differ(variety, earlier, solver))
            return false;
    return true;
}

/* Where a slot has a wide choice, takes from it the words that it has had. */
static void remove_earlier_words(const cx_variety *variety, cx_word_solver *solver)
{
    for (uint32_t i = 0; i < variety->slot_count && cx_words_propagate(solver); i++) {
        uint32_t slot = variety->slots[i];
        for (const earlier_fill *earlier = variety->earlier;
             earlier && cx_words_count(solver, slot) > WIDE_CHOICE; earlier = earlier->next)
            cx_words_remove(solver, slot, (uint32_t)key_at(variety, earlier->letters, slot));
    }
}

static bool impose(const cx_fill_condition *condition, cx_word_solver *solver)
{
    variety_rule *rule = cx_words_allocate(solver, sizeof *rule);
    if (!rule)
        return false;
    *rule = (variety_rule){{.propagate = keep_apart}, (const cx_variety *)condition};
    if (rule->variety->moves_every_word)
        remove_earlier_words(rule->variety, solver);
    cx_words_add_rule(solver, &rule->rule);
    return true;
}

static bool accepts(const void *condition, const cx_char *fill)
{
    const cx_variety *variety = condition;
    for (const earlier_fill *earlier = variety->earlier; earlier; earlier = earlier->next) {
        uint32_t letters = 0;
        for (size_t cell = 0; cell < variety->job->size; cell++)
            letters += is_compared(variety->job, cell) && fill[cell] != earlier->letters[cell];
        uint32_t words = 0;
        for (uint32_t i = 0; i < variety->slot_count && words < variety->new_words; i++)
            words += !has_word(variety, earlier, key_at(variety, fill, variety->slots[i]));
        if (letters < FEWEST_NEW_LETTERS || words < variety->new_words)
            return false;
    }
    return true;
}

static uint32_t fewest_new_words(const cx_variety *variety)
{
    return CX_MIN(variety->slot_count, FEWEST_NEW_WORDS);
}

bool cx_variety_init(cx_variety *variety, const cx_fill_job *job)
{
    uint32_t count = job->problem.words.slot_count;
    *variety = (cx_variety){{impose, accepts},
                            job,
                            .moves_every_word = true,
                            .slots = CX_NEW(job->context->scratch, uint32_t, count)};
    for (uint32_t slot = 0; variety->slots && slot < count; slot++)
        if (cx_fill_slot_is_wanted(job, job->problem.grid_slots[slot]))
            variety->slots[variety->slot_count++] = slot;
    variety->new_words = CX_MAX((variety->slot_count + 1) / 2, fewest_new_words(variety));
    return variety->slots != NULL;
}

bool cx_variety_remember(cx_variety *variety, const cx_char *fill)
{
    const cx_fill_job *job = variety->job;
    cx_arena *arena = job->context->scratch;
    earlier_fill *earlier =
        cx_arena_alloc(arena, sizeof *earlier + variety->slot_count * sizeof(uint64_t));
    if (!earlier)
        return false;
    *earlier =
        (earlier_fill){variety->earlier, cx_arena_copy(arena, fill, job->size * sizeof *fill),
                       cx_fill_hints(job, fill)};
    for (uint32_t i = 0; i < variety->slot_count; i++)
        earlier->words[i] = key_at(variety, fill, variety->slots[i]);
    qsort(earlier->words, variety->slot_count, sizeof(uint64_t), compare_keys);
    variety->earlier = earlier;
    return earlier->letters && earlier->codes;
}

bool cx_variety_can_relax(const cx_variety *variety)
{
    return variety->moves_every_word || variety->new_words > fewest_new_words(variety);
}

void cx_variety_relax(cx_variety *variety)
{
    if (!variety->moves_every_word)
        variety->new_words = CX_MAX(variety->new_words / 2, fewest_new_words(variety));
    variety->moves_every_word = false;
}
