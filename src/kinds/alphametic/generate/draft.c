#include "kinds/alphametic/generate/draft.h"

#include "kinds/alphametic/explain/reasoner.h"
#include "kinds/alphametic/notation/notation.h"
#include "kinds/alphametic/solve/solve.h"

/* The weights of CX_MOST_ADDENDS such words, in a base up to 10, fit a weighted sum. */
#define LONGEST_WEIGHED 15

bool cx_alpha_draft_open(cx_alpha_draft *draft, const cx_vocabulary *vocabulary, cx_round *round,
                         cx_context *context)
{
    *draft = (cx_alpha_draft){vocabulary, context, round,
                              cx_frontier_new(context->scratch, context->cpu), .count = 0};
    return draft->frontier != NULL;
}

static const cx_alpha_word *word_at(const cx_alpha_draft *draft, uint32_t word)
{
    return &draft->vocabulary->words[word];
}

static void weigh(cx_alpha_draft *draft, uint32_t index, uint64_t place)
{
    const cx_alpha_word *word = word_at(draft, index);
    uint64_t base = (uint64_t)draft->context->options->base;
    for (uint32_t i = word->length; i-- > 0; place *= base)
        draft->weights[word->letters[i]] += place;
}

void cx_alpha_draft_set_total(cx_alpha_draft *draft, uint32_t word)
{
    memset(draft->weights, 0, sizeof draft->weights);
    draft->count = 0;
    draft->total = word;
    weigh(draft, word, (uint64_t)-1);
}

void cx_alpha_draft_push(cx_alpha_draft *draft, uint32_t word)
{
    draft->addends[draft->count++] = word;
    weigh(draft, word, 1);
}

void cx_alpha_draft_pop(cx_alpha_draft *draft)
{
    weigh(draft, draft->addends[--draft->count], (uint64_t)-1);
}

/* ---- Quick tests, which most drafts fail ---- */

/* With built-in words mixed in, a puzzle still needs one of the user's own. */
static bool has_own_word(const cx_alpha_draft *draft)
{
    const cx_vocabulary *vocabulary = draft->vocabulary;
    bool found = vocabulary->own_count == 0 || draft->total < vocabulary->own_count;
    for (int i = 0; !found && i < draft->count; i++)
        found = draft->addends[i] < vocabulary->own_count;
    return found;
}

static bool is_true_in_words(const cx_alpha_draft *draft)
{
    bool multiplies = draft->context->options->products;
    uint64_t result = multiplies;
    for (int i = 0; i < draft->count; i++) {
        uint64_t value = word_at(draft, draft->addends[i])->value;
        if (multiplies ? __builtin_mul_overflow(result, value, &result)
                       : __builtin_add_overflow(result, value, &result))
            return false;
    }
    return result == word_at(draft, draft->total)->value;
}

/* Whether the result could be as long as the total, were no number to start with 0. */
static bool has_right_length(const cx_alpha_draft *draft)
{
    const cx_options *options = draft->context->options;
    uint32_t longest = 0;
    uint32_t together = 0;
    for (int i = 0; i < draft->count; i++) {
        longest = CX_MAX(longest, word_at(draft, draft->addends[i])->length);
        together += word_at(draft, draft->addends[i])->length;
    }
    uint32_t length = word_at(draft, draft->total)->length;
    if (options->products)
        return length <= together && length + (uint32_t)draft->count > together;
    for (int64_t reach = 1; reach < draft->count; reach *= options->base)
        longest++;
    return length <= longest;
}

typedef struct tally {
    cx_digit_sink sink;
    int count;
} tally;

static bool count_to_two(cx_digit_sink *sink, const uint8_t *digits)
{
    (void)digits;
    return ++((tally *)sink)->count < 2;
}

/* Solves a sum straight from its weights. Of any other draft it says yes. */
static bool may_be_unique(cx_alpha_draft *draft)
{
    const cx_options *options = draft->context->options;
    if (options->products || options->base > 10 ||
        word_at(draft, draft->total)->length > LONGEST_WEIGHED)
        return true;
    uint64_t letters = 0;
    uint64_t leads = 0;
    for (int i = 0; i <= draft->count; i++) {
        const cx_alpha_word *word =
            word_at(draft, i < draft->count ? draft->addends[i] : draft->total);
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
        sum.weights[sum.letter_count] = (int64_t)draft->weights[letter];
        sum.allowed[sum.letter_count] = (uint32_t)(cx_bits_below(sum.base) ^ (leads >> letter & 1));
    }
    tally solutions = {{count_to_two, 0, true}, 0};
    cx_frontier_search(draft->frontier, &sum, &solutions.sink, &draft->round->budget);
    return solutions.count == 1;
}

/* ---- The real puzzle ---- */

/* The addends are written in the list's order, so that one puzzle has one text. */
static void write_draft(const cx_alpha_draft *draft, cx_buffer *text)
{
    uint32_t words[CX_MOST_ADDENDS + 1];
    for (int i = 0; i < draft->count; i++) {
        int place = i;
        for (; place > 0 && words[place - 1] > draft->addends[i]; place--)
            words[place] = words[place - 1];
        words[place] = draft->addends[i];
    }
    words[draft->count] = draft->total;
    for (int i = 0; i <= draft->count; i++) {
        const cx_alpha_word *word = word_at(draft, words[i]);
        if (i > 0)
            cx_buffer_char(text, i == draft->count                   ? '='
                                 : draft->context->options->products ? '*'
                                                                     : '+');
        cx_alphabet_spell(&draft->vocabulary->alphabet, word->letters, word->length, text);
    }
}

/* NULL unless it has exactly one. */
static const void *only_solution(cx_alpha_draft *draft, const cx_alphametic *puzzle)
{
    cx_search search = {.puzzle = &puzzle->header};
    cx_alpha_search(&(cx_goal){.limit = 2, .keep = 1}, &search,
                    cx_alpha_domains(puzzle, draft->context->arena), &draft->round->budget,
                    draft->context);
    draft->failed |= search.outcome == CX_FAILED;
    return cx_search_status(&search) == CRUXEL_UNIQUE && !draft->failed ? search.solutions[0]
                                                                        : NULL;
}

/* Rating takes longer than finding the puzzle, so it is left out where nothing would show it. */
static bool label_with_level(cx_alpha_draft *draft, const cx_puzzle *puzzle, const void *solution,
                             cx_labels *labels)
{
    cx_context *context = draft->context;
    const cx_options *options = context->options;
    if (!options->given.level && !cx_wants(context, CX_DISPLAY | CX_DETAILS))
        return true;
    cx_level level = options->given.level ? (cx_level)options->level : CX_LEVEL_EXTREME;
    cx_grade grade;
    cx_outcome outcome = cx_alpha_grade(puzzle, solution, cx_alpha_method.ceilings[level],
                                        &draft->round->budget, &grade, context);
    draft->failed = outcome == CX_FAILED ||
                    !cx_label_rating(labels, &cx_alpha_method, grade.tenths, context->arena);
    return outcome == CX_EXHAUSTED && !draft->failed &&
           (!options->given.level || cx_level_of(&cx_alpha_method, grade.tenths) == level);
}

static void try_in_full(cx_alpha_draft *draft)
{
    cx_context *context = draft->context;
    cx_arena_mark mark = cx_arena_here(context->arena);
    cx_labels labels = {.base = context->options->base == 10 ? 0 : (int)context->options->base};
    cx_buffer text = {0};
    write_draft(draft, &text);
    const cx_puzzle *puzzle =
        text.failed ? NULL : cx_alpha_parse(cx_lines_of(cx_buffer_view(&text)), &labels, context);
    draft->failed = text.failed || (!puzzle && context->error.status != CRUXEL_INVALID);
    if (!puzzle && !draft->failed) /* a word with a character that the notation lacks */
        context->error.status = CRUXEL_OK;
    const void *solution = puzzle ? only_solution(draft, cx_as_alphametic(puzzle)) : NULL;
    draft->made = solution && label_with_level(draft, puzzle, solution, &labels);
    draft->round->solution = draft->made ? solution : NULL;
    draft->stopped = draft->failed || (draft->made && !draft->round->emit(draft->round, puzzle));
    cx_buffer_free(&text);
    cx_arena_rewind(context->arena, mark);
}

void cx_alpha_draft_try(cx_alpha_draft *draft)
{
    draft->made = false;
    if (has_own_word(draft) && (!draft->vocabulary->has_values || is_true_in_words(draft)) &&
        (draft->context->options->leading_zeros == CX_ZEROS_ANY || has_right_length(draft)) &&
        may_be_unique(draft))
        try_in_full(draft);
    draft->stopped |= !cx_budget_spend(&draft->round->budget, 2);
}
