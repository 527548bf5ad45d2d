/* Making codewords: fill a lattice with every letter, number it, and choose the starters. */
#include "kinds/codeword/explain/reasoner.h"
#include "kinds/lettering.h"
#include "search/words/fill/pangram.h"

enum {
    USUAL_SIDE = 13,
    LEAST_SIDE = 5,
    MOST_EXACT_WORK = 8000000, /* a tenth of a second or so, in which to find the fewest starters */
};

bool cx_codeword_plan(cx_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    cx_pangram_plan *details = CX_NEW(context->arena, cx_pangram_plan, 1);
    cx_fill_terms terms = {cx_lexicon_for(CX_FOR_CLASSROOM, NULL, context),
                           .min_score = (int)options->min_score};
    int width = USUAL_SIDE, height = USUAL_SIDE;
    if (!details || !terms.lexicon ||
        (options->size && !cx_options_size(options, LEAST_SIDE, CX_PATTERN_MAX_SIDE, &width,
                                           &height, &context->error)))
        return false;
    plan->details = details;
    plan->patience = 100;
    plan->shortage = "no more grids came out at that level; try another --level or --size";
    return cx_plan_pangrams(details, &terms, width, height) || cx_fail_memory(&context->error);
}

/* ---- The fewest starters ---- */

typedef struct starter_search {
    cx_codeword_reasoner reasoner;
    cx_level level;
    int order[CX_MAX_SYMBOLS], count; /* the symbols, shuffled */
    bool is_enough;                   /* some set of the size in hand stays within the level */
    uint64_t starters;                /* the one that is just at it... */
    int rating;                       /* ...and its rating, or 0 until there is one */
} starter_search;

/* Reasons as far as the level allows. Returns the rating, or -1 if that is not to the end. */
static int reason_on(starter_search *search, uint64_t known)
{
    cx_reasoner *base = &search->reasoner.base;
    cx_grade grade = base->grade = (cx_grade){0};
    cx_codeword_know(&search->reasoner, known);
    cx_outcome outcome =
        cx_reasoner_grade(base, cx_codeword_method.ceilings[search->level], &grade);
    return outcome == CX_EXHAUSTED ? grade.tenths : -1;
}

/* Takes a set of starters that is enough, unless it makes the puzzle too easy. */
static void consider(starter_search *search, uint64_t starters)
{
    int rating = reason_on(search, starters);
    search->is_enough = true;
    if (rating > 0 && cx_level_of(&cx_codeword_method, rating) == search->level) {
        search->starters = starters;
        search->rating = rating;
    }
}

/*
 * Tries each way to add `more` starters. Only a symbol that reasoning has not reached can help, and
 * none that an earlier branch has tried. Returns whether to go on.
 */
static bool add_starters(starter_search *search, uint64_t starters, uint64_t known, uint64_t tried,
                         int more)
{
    const cx_reasoner *base = &search->reasoner.base;
    if (reason_on(search, known) >= 0) {
        consider(search, starters);
        return search->rating == 0;
    }
    known = search->reasoner.known;
    for (int i = 0; more > 0 && i < search->count; i++) {
        uint64_t next = cx_bit(search->order[i]) & ~known & ~tried;
        if (next && !add_starters(search, starters | next, known | next, tried, more - 1))
            return false;
        tried |= next;
    }
    return !cx_halted(base) && base->work < MOST_EXACT_WORK;
}

/*
 * A small grid may need too many starters to try every set. Then at least none is spare, and the
 * ones with fewest cells are the first to go.
 */
static void remove_starters(starter_search *search, const cx_codeword *codeword)
{
    int cells[CX_MAX_SYMBOLS] = {0};
    for (int cell = 0; cell < cx_grid_size(&codeword->grid); cell++)
        cells[codeword->symbols[cell]] += cx_grid_is_open(&codeword->grid, cell);
    uint64_t starters = codeword->present;
    for (uint64_t untried = starters; untried;) {
        int64_t rarest = cx_bits_first(untried);
        CX_EACH_BIT (symbol, untried)
            rarest = cells[symbol] < cells[rarest] ? symbol : rarest;
        untried &= ~cx_bit(rarest);
        if (reason_on(search, starters & ~cx_bit(rarest)) >= 0)
            starters &= ~cx_bit(rarest);
    }
    consider(search, starters);
}

/* Iterative deepening. It finds none if the fewest that will do make the puzzle too easy. */
static void choose_starters(starter_search *search, const cx_cipher *cipher, const cx_char *fill,
                            cx_round *round, cx_context *context)
{
    cx_reasoner *base = &search->reasoner.base;
    *base = cx_reasoner_start(&cx_codeword_method, CX_FOR_RATING, &round->budget, context->scratch);
    base->techniques &= ~cx_bit(CX_CODEWORD_SEARCH);
    cx_codeword_start(&search->reasoner, cipher, fill, 0);
    CX_EACH_BIT (symbol, cipher->codeword->present)
        search->order[search->count++] = (int)symbol;
    cx_shuffle(&round->random, search->order, (size_t)search->count, sizeof *search->order);
    for (int size = 0; !search->is_enough && !cx_halted(base); size++)
        if (!add_starters(search, 0, 0, 0, size) && !search->is_enough)
            remove_starters(search, cipher->codeword);
    cx_reasoner_end(base);
}

/* ---- A round ---- */

/* Gives each letter of the fill its place in `code` as a symbol. */
static const cx_codeword *encode(const cx_pangram *made, const cx_alphabet *code, uint64_t starters,
                                 const cx_labels *labels, cx_context *context)
{
    cx_codeword_builder builder;
    if (!cx_codeword_begin(&builder, made->grid.width, made->grid.height, labels, context))
        return NULL;
    for (int cell = 0; cell < cx_grid_size(&made->grid); cell++)
        if (cx_grid_is_open(&made->grid, cell))
            cx_codeword_put_symbol(&builder, cell, cx_alphabet_find(code, made->letters[cell]));
    CX_EACH_BIT (symbol, starters)
        builder.codeword->key[symbol] = code->chars[symbol];
    return cx_codeword_end(&builder, CX_NOWHERE);
}

static cx_alphabet random_code(const cx_alphabet *alphabet, uint64_t letters, cx_random *random)
{
    cx_char chars[CX_MAX_LETTERS];
    cx_alphabet code = {0};
    size_t count = 0;
    CX_EACH_BIT (letter, letters)
        chars[count++] = alphabet->chars[letter];
    cx_shuffle(random, chars, count, sizeof *chars);
    for (size_t i = 0; i < count; i++)
        cx_alphabet_add(&code, chars[i]);
    return code;
}

/* Every word of the list counts here, however rare. Returns false on an error or a timeout. */
static bool set_puzzle(const cx_pangram *made, const cx_alphabet *code, cx_round *round,
                       cx_context *context)
{
    const cx_options *options = context->options;
    starter_search search = {.level = options->given.level ? options->level : CX_LEVEL_MEDIUM};
    const cx_codeword *bare = encode(made, code, 0, &cx_no_labels, context);
    cx_labels *labels = CX_NEW(context->arena, cx_labels, 1);
    cx_cipher cipher;
    if (!bare || !labels || !cx_cipher_init(&cipher, bare, 0, &round->budget, context))
        return false;
    choose_starters(&search, &cipher, made->letters, round, context);
    if (search.rating == 0)
        return !context->scratch->failed;
    if (!cx_label_rating(labels, &cx_codeword_method, search.rating, context->arena) ||
        !(cipher.codeword = encode(made, code, search.starters, labels, context)))
        return false;

    cx_search proof = {.puzzle = &cipher.codeword->puzzle};
    cx_cipher_search(&cipher, &(cx_goal){.limit = 2}, &proof, &round->budget, context);
    if (proof.outcome == CX_EXHAUSTED && proof.count == 1) {
        round->solution = made->letters;
        round->emit(round, proof.puzzle);
    }
    return proof.outcome != CX_FAILED;
}

bool cx_codeword_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    const cx_pangram_plan *details = plan->details;
    cx_pangram made;
    cx_outcome outcome = cx_compose_pangram(details, context->cpu, &round->random, &round->budget,
                                            context->arena, &made);
    if (outcome == CX_EXHAUSTED)
        return round->number > 0 ||
               cx_fail_option(&context->error, "words",
                              "found no fill for a %dx%d grid; try a larger word list, a lower "
                              "--min-score or another --size",
                              details->spec.width, details->spec.height);
    if (outcome != CX_ENOUGH)
        return outcome == CX_STOPPED || cx_fail_memory(&context->error);
    if (round->number == 0 && made.used != details->wanted)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "size", NULL, CX_NOWHERE,
                   "not all %d letters may find a place; a larger --size or word list helps",
                   cx_bits_count(details->wanted));

    cx_alphabet code =
        random_code(cx_lexicon_alphabet(details->terms.lexicon), made.used, &round->random);
    cx_arena_mark mark = cx_arena_here(context->scratch);
    bool done = set_puzzle(&made, &code, round, context);
    cx_arena_rewind(context->scratch, mark);
    return done || round->budget.stopped || cx_fail_memory(&context->error);
}
