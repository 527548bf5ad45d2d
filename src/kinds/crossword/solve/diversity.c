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

static uint64_t key_of(uint32_t length, uint32_t number)
{
    return (uint64_t)length << 32 | number;
}

static uint64_t key_at(const cx_diversity *diversity, const cx_char *fill, uint32_t slot)
{
    cx_listed_word word =
        cx_fill_word_at(diversity->job, fill, diversity->job->problem.grid_slots[slot]);
    return key_of(word.length, word.number);
}

static bool has_word(const cx_diversity *diversity, const earlier_fill *earlier, uint64_t key)
{
    return bsearch(&key, earlier->words, diversity->slot_count, sizeof key, cx_compare_uint64) !=
           NULL;
}

static bool is_compared(const cx_fill_job *job, size_t cell)
{
    return job->start[cell] == 0 && (!job->region || job->region[cell]) &&
           cx_cell_is_in_slot(&job->grid->cells[cell]);
}

static bool can_differ(const cx_diversity *diversity, const earlier_fill *earlier,
                       cx_word_solver *solver)
{
    const cx_fill_job *job = diversity->job;
    uint32_t letters = 0;
    for (uint32_t cell = 0; cell < job->size && letters < FEWEST_NEW_LETTERS; cell++)
        letters += is_compared(job, cell) &&
                   cx_words_letters(solver, cell) != cx_bit(earlier->codes[cell]);
    uint32_t words = 0;
    for (uint32_t i = 0; i < diversity->slot_count && words < diversity->new_words; i++) {
        uint32_t slot = diversity->slots[i];
        uint32_t length = (uint32_t)cx_slot_pool(&job->problem.words, slot)->length;
        words += cx_words_count(solver, slot) > 1 ||
                 !has_word(diversity, earlier, key_of(length, cx_words_first(solver, slot)));
    }
    cx_words_charge(solver, diversity->new_words);
    return letters >= FEWEST_NEW_LETTERS && words >= diversity->new_words;
}

static bool keep_apart(void *state, cx_word_solver *solver)
{
    const cx_diversity *diversity = state;
    for (const earlier_fill *earlier = diversity->earlier; earlier; earlier = earlier->next)
        if (!can_differ(diversity, earlier, solver))
            return false;
    return true;
}

void cx_diversity_impose(cx_diversity *diversity, cx_word_solver *solver)
{
    /* Where a slot has a wide choice, takes from it the words that it has had. */
    for (uint32_t i = 0;
         diversity->moves_every_word && i < diversity->slot_count && cx_words_propagate(solver);
         i++) {
        uint32_t slot = diversity->slots[i];
        for (const earlier_fill *earlier = diversity->earlier;
             earlier && cx_words_count(solver, slot) > WIDE_CHOICE; earlier = earlier->next)
            cx_words_remove(solver, slot, (uint32_t)key_at(diversity, earlier->letters, slot));
    }
    cx_words_add_propagator(solver, keep_apart, diversity);
}

bool cx_diversity_accepts(const void *state, const cx_char *fill)
{
    const cx_diversity *diversity = state;
    for (const earlier_fill *earlier = diversity->earlier; earlier; earlier = earlier->next) {
        uint32_t letters = 0;
        for (size_t cell = 0; cell < diversity->job->size; cell++)
            letters += is_compared(diversity->job, cell) && fill[cell] != earlier->letters[cell];
        uint32_t words = 0;
        for (uint32_t i = 0; i < diversity->slot_count && words < diversity->new_words; i++)
            words += !has_word(diversity, earlier, key_at(diversity, fill, diversity->slots[i]));
        if (letters < FEWEST_NEW_LETTERS || words < diversity->new_words)
            return false;
    }
    return true;
}

static uint32_t fewest_new_words(const cx_diversity *diversity)
{
    return CX_MIN(diversity->slot_count, FEWEST_NEW_WORDS);
}

bool cx_diversity_init(cx_diversity *diversity, const cx_fill_job *job)
{
    uint32_t count = job->problem.words.slot_count;
    *diversity = (cx_diversity){job, .moves_every_word = true,
                                .slots = CX_NEW(job->context->scratch, uint32_t, count)};
    for (uint32_t slot = 0; diversity->slots && slot < count; slot++)
        if (cx_fill_slot_is_wanted(job, job->problem.grid_slots[slot]))
            diversity->slots[diversity->slot_count++] = slot;
    diversity->new_words = CX_MAX((diversity->slot_count + 1) / 2, fewest_new_words(diversity));
    return diversity->slots != NULL;
}

bool cx_diversity_remember(cx_diversity *diversity, const cx_char *fill)
{
    const cx_fill_job *job = diversity->job;
    cx_arena *arena = job->context->scratch;
    earlier_fill *earlier =
        cx_arena_alloc(arena, sizeof *earlier + diversity->slot_count * sizeof(uint64_t));
    if (!earlier)
        return false;
    *earlier =
        (earlier_fill){diversity->earlier, cx_arena_copy(arena, fill, job->size * sizeof *fill),
                       cx_fill_hints(job, fill)};
    for (uint32_t i = 0; i < diversity->slot_count; i++)
        earlier->words[i] = key_at(diversity, fill, diversity->slots[i]);
    qsort(earlier->words, diversity->slot_count, sizeof(uint64_t), cx_compare_uint64);
    diversity->earlier = earlier;
    return earlier->letters && earlier->codes;
}

bool cx_diversity_can_relax(const cx_diversity *diversity)
{
    return diversity->moves_every_word || diversity->new_words > fewest_new_words(diversity);
}

void cx_diversity_relax(cx_diversity *diversity)
{
    if (!diversity->moves_every_word)
        diversity->new_words = CX_MAX(diversity->new_words / 2, fewest_new_words(diversity));
    diversity->moves_every_word = false;
}
