#include "kinds/alphametic/generate/generate.h"

#include "kinds/alphametic/explain/reasoner.h"
#include "kinds/alphametic/notation/notation.h"
#include "kinds/alphametic/solve/solve.h"

/* The weights of CX_MOST_ADDENDS such words, in a base up to 10, fit a weighted sum. */
#define LONGEST_WEIGHED 15

static const cx_alpha_word *word_at(const cx_alpha_candidate *candidate, uint32_t word)
{
    return &candidate->vocabulary->words[word];
}

static void weigh(cx_alpha_candidate *candidate, uint32_t index, uint64_t place)
{
    const cx_alpha_word *word = word_at(candidate, index);
    uint64_t base = (uint64_t)candidate->context->options->base;
    for (uint32_t i = word->length; i-- > 0; place *= base)
        candidate->weights[word->letters[i]] += place;
}

void cx_alpha_candidate_set_total(cx_alpha_candidate *candidate, uint32_t word)
{
    memset(candidate->weights, 0, sizeof candidate->weights);
    candidate->count = 0;
    candidate->total = word;
    weigh(candidate, word, (uint64_t)-1);
}

void cx_alpha_candidate_push(cx_alpha_candidate *candidate, uint32_t word)
{
    candidate->addends[candidate->count++] = word;
    weigh(candidate, word, 1);
}

void cx_alpha_candidate_pop(cx_alpha_candidate *candidate)
{
    weigh(candidate, candidate->addends[--candidate->count], (uint64_t)-1);
}

/* ---- Quick tests, which most candidates fail ---- */

/* With built-in words mixed in, a puzzle still needs one of the user's own. */
static bool has_own_word(const cx_alpha_candidate *candidate)
{
    const cx_vocabulary *vocabulary = candidate->vocabulary;
    bool found = vocabulary->own_count == 0 || candidate->total < vocabulary->own_count;
    for (int i = 0; !found && i < candidate->count; i++)
        found = candidate->addends[i] < vocabulary->own_count;
    return found;
}

static bool is_true_in_words(const cx_alpha_candidate *candidate)
{
    bool multiplies = candidate->context->options->products;
    uint64_t result = multiplies;
    for (int i = 0; i < candidate->count; i++) {
        uint64_t value = word_at(candidate, candidate->addends[i])->value;
        if (multiplies ? __builtin_mul_overflow(result, value, &result)
                       : __builtin_add_overflow(result, value, &result))
            return false;
    }
    return result == word_at(candidate, candidate->total)->value;
}

/* Whether the result could be as long as the total, were no number to start with 0. */
static bool has_right_length(const cx_alpha_candidate *candidate)
{
    const cx_options *options = candidate->context->options;
    uint32_t longest = 0;
    uint32_t together = 0;
    for (int i = 0; i < candidate->count; i++) {
        longest = CX_MAX(longest, word_at(candidate, candidate->addends[i])->length);
        together += word_at(candidate, candidate->addends[i])->length;
    }
    uint32_t length = word_at(candidate, candidate->total)->length;
    if (options->products)
        return length <= together && length + (uint32_t)candidate->count > together;
    for (int64_t reach = 1; reach < candidate->count; reach *= options->base)
        longest++;
    return length <= longest;
}

typedef struct solution_counter {
    cx_digit_sink sink;
    int count;
} solution_counter;

static bool count_to_two(cx_digit_sink *sink, const uint8_t *digits)
{
    (void)digits;
    return ++((solution_counter *)sink)->count < 2;
}

/* Solves a sum straight from its weights. Of any other candidate it says yes. */
static bool may_be_unique(cx_alpha_candidate *candidate)
{
    const cx_options *options = candidate->context->options;
    if (options->products || options->base > 10 ||
        word_at(candidate, candidate->total)->length > LONGEST_WEIGHED)
        return true;
    uint64_t letters = 0;
    uint64_t leads = 0;
    for (int i = 0; i <= candidate->count; i++) {
        const cx_alpha_word *word =
            word_at(candidate, i < candidate->count ? candidate->addends[i] : candidate->total);
        letters |= word->set;
        if (options->leading_zeros == CX_ZEROS_NONE ||
            (options->leading_zeros == CX_ZEROS_SINGLE && word->length > 1))
            leads |= cx_bit(word->letters[0]);
    }
    cx_weighted_sum sum;
    sum.base = (int)options->base;
    sum.constant = sum.error = sum.letter_count = 0;
    for (; letters; letters &= letters - 1, sum.letter_count++) {
        int letter = cx_bits_first(letters);
        sum.weights[sum.letter_count] = (int64_t)candidate->weights[letter];
        sum.allowed[sum.letter_count] = (uint32_t)(cx_bits_below(sum.base) ^ (leads >> letter & 1));
    }
    solution_counter solutions = {{count_to_two, 0, true}, 0};
    cx_frontier_search(candidate->frontier, &sum, &solutions.sink, &candidate->round->budget);
    return solutions.count == 1;
}

/* ---- The real puzzle ---- */

/* The addends are written in the list's order, so that one puzzle has one text. */
static void write_candidate(const cx_alpha_candidate *candidate, cx_buffer *text)
{
    uint32_t words[CX_MOST_ADDENDS + 1];
    for (int i = 0; i < candidate->count; i++) {
        int place = i;
        for (; place > 0 && words[place - 1] > candidate->addends[i]; place--)
            words[place] = words[place - 1];
        words[place] = candidate->addends[i];
    }
    words[candidate->count] = candidate->total;
    for (int i = 0; i <= candidate->count; i++) {
        const cx_alpha_word *word = word_at(candidate, words[i]);
        if (i > 0)
            cx_buffer_char(text, i == candidate->count                   ? '='
                                 : candidate->context->options->products ? '*'
                                                                         : '+');
        cx_alphabet_spell(&candidate->vocabulary->alphabet, word->letters, word->length, text);
    }
}

/* NULL unless it has exactly one. */
static const void *only_solution(cx_alpha_candidate *candidate, const cx_alphametic *puzzle)
{
    cx_search search = {.puzzle = &puzzle->header};
    cx_alpha_search(&(cx_goal){.limit = 2, .keep = 1}, &search,
                    cx_alpha_domains(puzzle, (cx_position){0}, candidate->context->arena),
                    &candidate->round->budget, candidate->context);
    candidate->failed |= search.outcome == CX_FAILED;
    return cx_search_status(&search) == CRUXEL_UNIQUE && !candidate->failed ? search.solutions[0]
                                                                            : NULL;
}

/* Rating takes longer than finding the puzzle, so it is left out where nothing would show it. */
static bool label_with_level(cx_alpha_candidate *candidate, const cx_puzzle *puzzle,
                             const void *solution, cx_labels *labels)
{
    cx_context *context = candidate->context;
    const cx_options *options = context->options;
    if (!options->given.level && !cx_wants(context, CX_DISPLAY | CX_DETAILS))
        return true;
    cx_level level = options->given.level ? (cx_level)options->level : CX_LEVEL_EXTREME;
    cx_grade grade;
    cx_outcome outcome = cx_alpha_grade(puzzle, solution, cx_alpha_method.ceilings[level],
                                        &candidate->round->budget, &grade, context);
    candidate->failed = outcome == CX_FAILED ||
                        !cx_label_rating(labels, &cx_alpha_method, grade.tenths, context->arena);
    return outcome == CX_EXHAUSTED && !candidate->failed &&
           (!options->given.level || cx_level_of(&cx_alpha_method, grade.tenths) == level);
}

static void try_in_full(cx_alpha_candidate *candidate)
{
    cx_context *context = candidate->context;
    cx_arena_mark mark = cx_arena_here(context->arena);
    cx_labels labels = {.base = context->options->base == 10 ? 0 : (int)context->options->base};
    cx_buffer text = {0};
    write_candidate(candidate, &text);
    cx_warnings warnings = context->warnings;
    context->warnings.add = NULL; /* they would be about a text that nobody has typed */
    const cx_puzzle *puzzle =
        text.failed ? NULL : cx_alpha_parse(cx_lines_of(cx_buffer_view(&text)), &labels, context);
    context->warnings = warnings;
    candidate->failed = text.failed || (!puzzle && context->error.status != CRUXEL_INVALID);
    if (!puzzle && !candidate->failed) /* a word with a character that the notation lacks */
        context->error.status = CRUXEL_OK;
    const void *solution = puzzle ? only_solution(candidate, cx_as_alphametic(puzzle)) : NULL;
    candidate->made = solution && label_with_level(candidate, puzzle, solution, &labels);
    candidate->round->solution = candidate->made ? solution : NULL;
    candidate->stopped =
        candidate->failed || (candidate->made && !candidate->round->emit(candidate->round, puzzle));
    cx_buffer_free(&text);
    cx_arena_rewind(context->arena, mark);
}

void cx_alpha_candidate_try(cx_alpha_candidate *candidate)
{
    candidate->made = false;
    if (has_own_word(candidate) &&
        (!candidate->vocabulary->has_values || is_true_in_words(candidate)) &&
        (candidate->context->options->leading_zeros == CX_ZEROS_ANY ||
         has_right_length(candidate)) &&
        may_be_unique(candidate))
        try_in_full(candidate);
    candidate->stopped |= !cx_budget_spend(&candidate->round->budget, 2);
}
