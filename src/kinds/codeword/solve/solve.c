#include "kinds/codeword/solve/solve.h"

#include "base/phrase.h"

bool cx_cipher_init(cx_cipher *cipher, const cx_codeword *codeword, int min_score,
                    cx_budget *budget, cx_context *context)
{
    const cx_lexicon *lexicon = cx_lexicon_for(CX_FOR_DECODING, codeword->puzzle.labels, context);
    *cipher =
        (cx_cipher){codeword, lexicon, .alphabet = lexicon ? cx_lexicon_alphabet(lexicon) : NULL};
    cx_fill_terms terms = {lexicon, .min_score = min_score};
    return lexicon && (cx_cipher_problem_init(&cipher->words, &codeword->grid, codeword->symbols,
                                              &terms, budget, context->scratch) ||
                       (!budget->stopped && cx_fail_memory(&context->error)));
}

static uint64_t starter_letters(const cx_cipher *cipher, int64_t symbol)
{
    cx_char_string typed = cx_char_text(cipher->codeword->key[symbol]);
    cx_char folded;
    int letter =
        cx_fold(cx_lexicon_folding(cipher->lexicon), cx_span_of(typed.text), &folded, 1) == 1
            ? cx_alphabet_find(cipher->alphabet, folded)
            : CX_NO_LETTER;
    return letter == CX_NO_LETTER ? 0 : cx_bit(letter);
}

/* In the scratch arena, and propagated unless the budget has stopped. NULL if memory runs out. */
static cx_word_solver *solver_at(const cx_cipher *cipher, cx_position position, cx_budget *budget,
                                 cx_context *context)
{
    const cx_codeword *codeword = cipher->codeword;
    cx_word_solver *solver = cx_words_new(&cipher->words, context->cpu, context->scratch);
    if (!solver)
        return NULL;
    cx_words_add_all_different(solver, &codeword->present);
    CX_EACH_BIT (symbol, codeword->starters)
        cx_words_restrict(solver, symbol, starter_letters(cipher, symbol));
    if (cx_words_go_to(solver, position))
        cx_words_propagate_within(solver, budget);
    return solver;
}

void cx_cipher_search(const cx_cipher *cipher, const cx_goal *goal, cx_search *result,
                      cx_budget *budget, cx_context *context)
{
    const cx_codeword *codeword = cipher->codeword;
    size_t size = (size_t)cx_grid_size(&codeword->grid) * sizeof(cx_char);
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_char *letters = cx_arena_alloc(context->scratch, size), key[CX_MAX_SYMBOLS];
    cx_word_solver *solver = letters ? solver_at(cipher, goal->position, budget, context) : NULL;
    cx_word_search search = {0};
    result->outcome = !solver ? CX_FAILED : budget->stopped ? CX_STOPPED : CX_ENOUGH;
    if (result->outcome == CX_ENOUGH)
        cx_words_begin(&search, solver);
    while (result->outcome == CX_ENOUGH &&
           (result->outcome = cx_words_next(&search, budget)) == CX_ENOUGH) {
        if (goal->listen || result->count < (uint64_t)goal->keep) {
            CX_EACH_BIT (symbol, codeword->present)
                key[symbol] =
                    cipher->alphabet->chars[cx_bits_first(cx_words_letters(solver, symbol))];
            for (int cell = 0; cell < cx_grid_size(&codeword->grid); cell++)
                letters[cell] =
                    cx_grid_is_open(&codeword->grid, cell) ? key[codeword->symbols[cell]] : 0;
        }
        if (!cx_search_found(result, goal, letters, size, context->arena))
            break;
        budget->solutions = result->count;
    }
    result->nodes = search.nodes;
    cx_arena_rewind(context->scratch, mark);
}

static const char *why_none(const cx_cipher *cipher, cx_context *context)
{
    const cx_codeword *codeword = cipher->codeword;
    uint64_t allowed[CX_MAX_SYMBOLS], taken = 0;
    CX_EACH_BIT (symbol, codeword->starters) {
        allowed[symbol] = starter_letters(cipher, symbol);
        taken |= allowed[symbol];
        CX_EACH_BIT (other, codeword->starters & cx_bits_below((int)symbol))
            if (allowed[other] & allowed[symbol])
                return cx_phrase(context->arena, "the key has %s for both %d and %d",
                                 cx_char_text(codeword->key[symbol]).text, (int)other + 1,
                                 (int)symbol + 1);
    }
    CX_EACH_BIT (symbol, ~codeword->starters)
        allowed[symbol] = ~taken;
    for (uint32_t slot = 0; slot < cipher->words.slot_count; slot++)
        if (!cx_slot_has_word(&cipher->words, slot, allowed))
            return cx_phrase(
                context->arena, "no word fits %s; try %s",
                cx_codeword_slot_phrase(codeword, (int)slot, codeword->key, context->arena),
                context->options->min_score > 0 ? "a lower --min-score" : "a larger word list");
    if (cx_bits_count(codeword->present) > cipher->alphabet->size)
        return cx_phrase(context->arena, "the grid has %d numbers, but there are only %d letters",
                         cx_bits_count(codeword->present), cipher->alphabet->size);
    return "no key makes every entry a word; check the numbers, or try a larger word list";
}

void cx_codeword_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (cx_search *search = searches; search < searches + count; search++) {
        cx_arena_mark mark = cx_arena_here(context->scratch);
        cx_budget budget = cx_budget_start(&context->limits);
        cx_cipher cipher;
        search->path = "word solver";
        if (!cx_cipher_init(&cipher, cx_as_codeword(search->puzzle),
                            (int)context->options->min_score, &budget, context)) {
            search->outcome = budget.stopped ? CX_STOPPED : CX_FAILED;
        } else {
            cx_cipher_search(&cipher, goal, search, &budget, context);
            if (search->outcome == CX_EXHAUSTED && search->count == 0)
                search->reason = why_none(&cipher, context);
        }
        cx_arena_rewind(context->scratch, mark);
    }
}

bool cx_codeword_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                        cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_budget budget = cx_budget_start(&context->limits);
    cx_cipher cipher;
    bool is_ready = cx_cipher_init(&cipher, cx_as_codeword(puzzle),
                                   (int)context->options->min_score, &budget, context);
    cx_word_solver *solver = is_ready ? solver_at(&cipher, position, &budget, context) : NULL;
    *branch = solver && !budget.stopped ? cx_words_branch(solver, NULL) : (cx_decision){0, 0};
    cx_arena_rewind(context->scratch, mark);
    return context->scratch->failed ? cx_fail_memory(&context->error) : is_ready || budget.stopped;
}
