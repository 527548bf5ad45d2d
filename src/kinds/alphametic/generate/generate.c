/*
 * The first rounds draw words at random, and give at most one puzzle each, so that a few puzzles
 * differ widely. The later rounds go through every choice of words, so that none is missed, and a
 * shortage is a proof.
 */
#include "kinds/alphametic/generate/generate.h"

#define CANDIDATES_A_ROUND 100
#define DRAWS_A_WORD 60
#define MOST_RANDOM_ROUNDS 10000000

/* Above base 10 most candidates are far too loose, and are slow to solve. */
#define MOST_LIKELY_SOLUTIONS 1000

/* A list longer than this has too many choices to go through, so a long drought ends the work. */
#define LONG_LIST 300
#define PATIENCE 50000

/* Primes, of which one shares no factor with the number of rounds. */
static const uint64_t strides[] = {7919, 104729, 611953, 15485863};

typedef struct alpha_plan {
    cx_vocabulary vocabulary;
    int least, most; /* addends */
    bool repeats;
    uint64_t random_rounds;
    uint64_t slices;         /* rounds for each total: 1, or one for each first addend */
    uint64_t stride, offset; /* these shuffle the later rounds */
} alpha_plan;

/* ---- Planning ---- */

static bool read_addends(alpha_plan *d, const cx_options *options, cx_error *error)
{
    bool is_builtin = d->vocabulary.own_count == 0 && !d->vocabulary.has_values;
    d->least = 2;
    d->most = options->products ? (is_builtin ? 2 : 3) : (is_builtin ? 3 : 6);
    if (!options->addends)
        return true;
    cx_span text = cx_span_of(options->addends);
    const char *dash = cx_span_find_any(text, "-");
    uint64_t least;
    uint64_t most;
    if (!cx_span_to_number(dash ? cx_span_between(text.data, dash) : text, &least) ||
        !cx_span_to_number(dash ? cx_span_between(dash + 1, cx_span_end(text)) : text, &most) ||
        least < 2 || least > most || most > CX_MOST_ADDENDS)
        return cx_fail_option(error, "addends",
                              "--addends takes a number from 2 to %d, or a range such as 2-6",
                              CX_MOST_ADDENDS);
    d->least = (int)least;
    d->most = (int)most;
    return true;
}

static const char *shortage_of(const alpha_plan *d, const cx_plan *plan, cx_context *context)
{
    const cx_vocabulary *vocabulary = &d->vocabulary;
    bool is_all_own = vocabulary->own_count > 0 &&
                      vocabulary->count <= vocabulary->own_count + (vocabulary->total >= 0);
    return cx_arena_printf(
        context->arena, "%s %s of these words was tried for a single solution%s; %s%s",
        plan->patience ? "many a" : "every", context->options->products ? "product" : "sum",
        context->options->given.level ? " at that level" : "",
        is_all_own ? "add --words builtin to mix common words in, or " : "",
        d->repeats ? "try a wider --addends" : "try a wider --addends or --allow-repeats");
}

bool cx_alpha_plan(cx_plan *plan, cx_context *context)
{
    alpha_plan *d = CX_NEW(context->arena, alpha_plan, 1);
    if (!d)
        return cx_fail_memory(&context->error);
    if (!cx_vocabulary_read(&d->vocabulary, context) ||
        !read_addends(d, context->options, &context->error))
        return false;
    uint64_t words = d->vocabulary.count;
    uint64_t totals = d->vocabulary.total >= 0 ? 1 : words;
    bool wants_all = plan->wanted == CX_NO_LIMIT;
    d->repeats = context->options->allow_repeats || d->vocabulary.has_values;
    d->slices = wants_all && totals > 1 && words <= LONG_LIST ? 1 : words;
    uint64_t later_rounds = totals * d->slices;
    d->stride = 1;
    if (!wants_all && later_rounds > 0) {
        d->random_rounds = d->vocabulary.has_values ? 0 : CX_MIN(words * words, MOST_RANDOM_ROUNDS);
        d->offset = cx_scramble(plan->seed) % later_rounds;
        for (size_t i = 0; i < CX_COUNT_OF(strides) && d->stride == 1; i++)
            if (later_rounds % strides[i] != 0 && later_rounds < UINT64_MAX / strides[i] / 2)
                d->stride = strides[i];
        plan->patience = words > LONG_LIST && !d->vocabulary.has_values ? PATIENCE : 0;
    }
    plan->details = d;
    plan->rounds = d->random_rounds + later_rounds;
    plan->shortage = shortage_of(d, plan, context);
    return true;
}

/* ---- Which words may join a candidate ---- */

/* What the candidate's words leave room for. */
typedef struct word_limits {
    uint64_t letters; /* in use */
    uint32_t length;  /* the longest that another word may be */
    uint64_t value;   /* the most that it may mean */
} word_limits;

static word_limits room_under(const cx_alpha_word *total)
{
    return (word_limits){total->set, total->length, total->value};
}

static word_limits room_after(word_limits r, const cx_alpha_word *word, const cx_options *options)
{
    r.letters |= word->set;
    if (!options->products)
        r.value -= word->value;
    else if (options->leading_zeros != CX_ZEROS_ANY)
        r.length -= word->length - 1;
    return r;
}

/* Counts bits without the library call that the portable build would make. */
static inline int letter_count(uint64_t set)
{
    set -= (set >> 1) & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + ((set >> 2) & 0x3333333333333333U);
    return (int)((((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56);
}

static inline bool fits(word_limits r, const cx_alpha_word *word, int64_t base)
{
    return (word->length <= r.length) & (word->value <= r.value) &
           (letter_count(r.letters | word->set) <= base);
}

/* ---- Random rounds ---- */

/* Where lists are mixed, half the draws are from the user's own. */
static uint32_t draw_word(const cx_vocabulary *vocabulary, cx_random *random)
{
    bool from_own = vocabulary->own_count > 0 && cx_random_below(random, 2) == 0;
    return cx_random_below(random, from_own ? vocabulary->own_count : vocabulary->count);
}

static bool is_in_candidate(const cx_alpha_candidate *candidate, uint32_t word)
{
    for (int i = 0; i < candidate->count; i++)
        if (candidate->addends[i] == word)
            return true;
    return false;
}

/* Each column leaves about one assignment in `base`, so this many solutions are to be expected. */
static double likely_solutions(word_limits r, const cx_alpha_word *total, int64_t base)
{
    double count = 1;
    for (int letter = letter_count(r.letters); letter-- > 0;)
        count *= (double)(base - letter);
    for (uint32_t column = 0; column < total->length; column++)
        count /= (double)base;
    return count;
}

/* Returns whether the candidate is worth a try. */
static bool draw_candidate(const alpha_plan *d, cx_alpha_candidate *candidate)
{
    const cx_vocabulary *vocabulary = &d->vocabulary;
    const cx_options *options = candidate->context->options;
    cx_random *random = &candidate->round->random;
    cx_alpha_candidate_set_total(candidate, vocabulary->total >= 0 ? (uint32_t)vocabulary->total
                                                                   : draw_word(vocabulary, random));
    word_limits r = room_under(&vocabulary->words[candidate->total]);
    int wanted = d->least + (int)cx_random_below(random, (uint32_t)(d->most - d->least + 1));
    uint32_t draws = CX_MIN(DRAWS_A_WORD, vocabulary->count) * (uint32_t)wanted;
    for (; draws > 0 && candidate->count < wanted; draws--) {
        uint32_t word = draw_word(vocabulary, random);
        if (fits(r, &vocabulary->words[word], options->base) && word != candidate->total &&
            (d->repeats || !is_in_candidate(candidate, word))) {
            r = room_after(r, &vocabulary->words[word], options);
            cx_alpha_candidate_push(candidate, word);
        }
    }
    return candidate->count >= d->least &&
           (options->base <= 10 || likely_solutions(r, &vocabulary->words[candidate->total],
                                                    options->base) <= MOST_LIKELY_SOLUTIONS);
}

static void run_random_round(const alpha_plan *d, cx_alpha_candidate *candidate)
{
    uint32_t candidates = CX_MIN(CANDIDATES_A_ROUND, d->vocabulary.count);
    for (; candidates > 0 && !candidate->made && !candidate->stopped; candidates--)
        if (draw_candidate(d, candidate))
            cx_alpha_candidate_try(candidate);
}

/* ---- Going through every choice ---- */

/*
 * Adds each of the first `tried` choices in turn, and then what may follow it. The shorter lists
 * for deeper levels go after this one.
 */
static void extend(const alpha_plan *d, cx_alpha_candidate *candidate, word_limits r,
                   uint32_t *choices, uint32_t count, uint32_t tried)
{
    const cx_alpha_word *words = d->vocabulary.words;
    const cx_options *options = candidate->context->options;
    uint32_t *following = choices + count;
    for (uint32_t i = 0; i < tried && !candidate->stopped; i++) {
        cx_alpha_candidate_push(candidate, choices[i]);
        if (candidate->count >= d->least)
            cx_alpha_candidate_try(candidate);
        if (candidate->count < d->most) {
            word_limits left = room_after(r, &words[choices[i]], options);
            uint32_t kept = 0;
            for (uint32_t next = i + !d->repeats; next < count; next++) {
                following[kept] = choices[next];
                kept += fits(left, &words[choices[next]], options->base);
            }
            candidate->stopped |= !cx_budget_spend(&candidate->round->budget, 1 + count / 8);
            extend(d, candidate, left, following, kept, kept);
        }
        cx_alpha_candidate_pop(candidate);
    }
}

static void run_later_round(const alpha_plan *d, cx_alpha_candidate *candidate, uint64_t slice)
{
    const cx_vocabulary *vocabulary = &d->vocabulary;
    uint32_t total =
        (uint32_t)(vocabulary->total >= 0 ? (uint64_t)vocabulary->total : slice / d->slices);
    uint32_t first = (uint32_t)(slice % d->slices);
    uint32_t *choices = cx_arena_alloc(candidate->context->scratch,
                                       sizeof *choices * vocabulary->count * (size_t)(d->most + 1));
    candidate->failed = !choices;
    word_limits r = room_under(&vocabulary->words[total]);
    uint32_t count = 0;
    for (uint32_t word = first; choices && word < vocabulary->count; word++)
        if (word != total && fits(r, &vocabulary->words[word], candidate->context->options->base))
            choices[count++] = word;
    cx_alpha_candidate_set_total(candidate, total);
    if (count > 0)
        extend(d, candidate, r, choices, count, d->slices == 1 ? count : choices[0] == first);
}

bool cx_alpha_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    const alpha_plan *d = plan->details;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_alpha_candidate candidate = {&d->vocabulary, context, round,
                                    .frontier = cx_frontier_new(context->scratch, context->cpu)};
    if (!candidate.frontier)
        candidate.failed = true;
    else if (round->number < d->random_rounds)
        run_random_round(d, &candidate);
    else
        run_later_round(d, &candidate,
                        ((round->number - d->random_rounds) * d->stride + d->offset) %
                            (plan->rounds - d->random_rounds));
    cx_arena_rewind(context->scratch, mark);
    return !candidate.failed || cx_fail_memory(&context->error);
}
