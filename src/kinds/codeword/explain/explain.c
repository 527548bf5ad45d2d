/* A person's steps through a codeword, and the rating that follows from them. */
#include "base/phrase.h"
#include "kinds/codeword/explain/reasoner.h"
#include "kinds/codeword/notation/notation.h"

static const char *why_not_unique(const cx_search *search, cx_arena *arena)
{
    (void)arena;
    return search->count > 1 ? "more than one key makes every entry a word" : search->reason;
}

static cx_outcome grade_codeword(const cx_puzzle *puzzle, const void *solution, int ceiling,
                                 cx_budget *budget, cx_grade *grade, cx_context *context)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    cx_codeword_reasoner r = {
        .base = cx_reasoner_start(&cx_codeword_method, CX_FOR_RATING, budget, context->scratch)};
    cx_cipher cipher;
    if (cx_cipher_init(&cipher, codeword, (int)context->options->min_score, budget, context))
        cx_codeword_start(&r, &cipher, solution, codeword->starters);
    else
        r.base.failed = true;
    cx_outcome outcome = cx_reasoner_grade(&r.base, ceiling, grade);
    cx_reasoner_end(&r.base);
    return budget->stopped ? CX_STOPPED : outcome;
}

bool cx_codeword_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    static const cx_rater rater = {&cx_codeword_method, why_not_unique, grade_codeword};
    return cx_lexicon_for(CX_FOR_DECODING, puzzle->labels, context) &&
           cx_rate_by(&rater, puzzle, rating, context);
}

static bool reason_from(const cx_verdict *verdict, uint64_t known, cx_explanation *explanation,
                        cx_context *context)
{
    cx_budget budget = cx_budget_start(&context->limits);
    cx_codeword_reasoner r = {
        .base = cx_start_explaining(&cx_codeword_method, explanation, &budget, context)};
    cx_cipher cipher;
    if (!verdict->solution)
        r.base.techniques &= ~cx_bit(CX_CODEWORD_SEARCH);
    if (!cx_cipher_init(&cipher, cx_as_codeword(verdict->search.puzzle),
                        (int)context->options->min_score, &budget, context))
        return cx_end_explaining(&r.base, explanation, context) && budget.stopped;
    cx_codeword_start(&r, &cipher, verdict->search.solutions[0], known);
    cx_progress progress = cx_deduce(&r.base);
    if (progress == CX_STUCK && !cx_halted(&r.base)) {
        explanation->status = CRUXEL_MULTIPLE;
        explanation->reason = "more than one key fits, so the rest cannot all be deduced";
    } else if (progress == CX_SOLVED && explanation->step_count == 0) {
        explanation->reason = "every number already has its letter";
    }
    return cx_end_explaining(&r.base, explanation, context);
}

/* The attempt leads nowhere, although the puzzle has a solution. */
static void point_out_mistake(const cx_codeword *codeword, const cx_char *key,
                              const cx_char *solution, cx_explanation *explanation,
                              cx_context *context)
{
    CX_EACH_BIT (symbol, codeword->present) {
        if (!key[symbol] || key[symbol] == solution[codeword->homes[symbol]])
            continue;
        cx_char_string letter = cx_char_text(key[symbol]);
        cx_mark wrong = {cx_symbol_name(codeword, symbol), letter.text};
        cx_add_mistake(explanation, wrong,
                       cx_phrase(context->arena, "%s is not %s", wrong.place, wrong.value),
                       context);
        return;
    }
}

bool cx_codeword_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    const cx_lexicon *lexicon = cx_lexicon_for(CX_FOR_DECODING, codeword->puzzle.labels, context);
    const char *typed = context->options->attempt;
    cx_codeword_attempt attempt = {0};
    if (!lexicon)
        return false;
    if (typed &&
        !cx_codeword_read_attempt(codeword, cx_lines_of(cx_span_of(typed)), &attempt, context))
        return cx_blame_option(&context->error, "attempt");
    if (attempt.fault) {
        explanation->status = CRUXEL_WRONG;
        explanation->reason = attempt.fault;
        return true;
    }

    cx_decision decisions[CX_MAX_SYMBOLS];
    cx_position position = {decisions, 0};
    uint64_t known = codeword->starters;
    CX_EACH_BIT (symbol, codeword->present & ~known) {
        int letter = cx_alphabet_find(cx_lexicon_alphabet(lexicon), attempt.key[symbol]);
        if (!attempt.key[symbol])
            continue;
        decisions[position.count++] =
            (cx_decision){symbol, letter == CX_NO_LETTER ? 0 : cx_bit(letter)};
        known |= cx_bit(symbol);
    }
    cx_verdict verdict;
    if (!cx_judge_decisions(puzzle, position, &verdict, explanation, context))
        return false;
    if (explanation->status == CRUXEL_WRONG && verdict.solution)
        point_out_mistake(codeword, attempt.key, verdict.solution, explanation, context);
    return explanation->status != CRUXEL_OK || reason_from(&verdict, known, explanation, context);
}
