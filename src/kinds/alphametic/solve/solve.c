#include "kinds/alphametic/solve/solve.h"

#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/solve/methods.h"

/* How long to look for a solution with a leading zero, which only improves a message. */
#define ZERO_SEARCH_WORK 20000000

uint64_t *cx_alpha_domains(const cx_alphametic *puzzle, cx_position position, cx_arena *arena)
{
    uint64_t *domains = cx_arena_alloc(arena, (size_t)puzzle->variable_count * sizeof *domains);
    if (!domains)
        return NULL;
    for (int variable = 0; variable < puzzle->variable_count; variable++)
        domains[variable] = cx_bits_below(puzzle->base) & ~(uint64_t)puzzle->leads[variable];
    for (uint32_t e = 0; e < puzzle->equation_count; e++)
        if (puzzle->equations[e].is_given)
            domains[puzzle->equations[e].letter] &= cx_bit(puzzle->equations[e].digit);
    for (size_t i = 0; i < position.count; i++)
        if (position.decisions[i].variable < (uint32_t)puzzle->variable_count)
            domains[position.decisions[i].variable] &= position.decisions[i].values;
    return domains;
}

/* ---- Why there is no solution ---- */

static const char *clash_of_givens(const cx_alphametic *puzzle, const uint64_t *domains,
                                   cx_arena *arena)
{
    for (int letter = 0; letter < puzzle->letter_count; letter++) {
        if (!domains[letter])
            return cx_arena_printf(arena, "%s is given two different digits",
                                   puzzle->letters[letter]);
        for (int other = 0; other < letter && cx_bits_single(domains[letter]); other++)
            if (domains[other] == domains[letter])
                return cx_arena_printf(arena, "%s and %s are both given as %d",
                                       puzzle->letters[other], puzzle->letters[letter],
                                       cx_bits_first(domains[letter]));
    }
    return NULL;
}

static const char *overlong_addend(const cx_alphametic *puzzle, cx_arena *arena)
{
    const cx_paper_row *total = &puzzle->paper.rows[puzzle->paper.row_count - 1];
    cx_numeral longest = total->numeral;
    for (const cx_paper_row *row = puzzle->paper.rows; row < total; row++) {
        cx_symbol lead = row->numeral.symbols[0];
        bool is_nonzero = cx_symbol_is_digit(lead) ? lead : puzzle->leads[cx_symbol_variable(lead)];
        if (is_nonzero && row->numeral.length > longest.length)
            longest = row->numeral;
    }
    if (longest.length == total->numeral.length)
        return NULL;
    return cx_arena_printf(arena, "%s is longer than the total",
                           cx_alpha_numeral_text(puzzle, longest, NULL, arena));
}

static const char *why_none(const cx_alphametic *puzzle, cx_budget *budget, cx_context *context)
{
    cx_arena *arena = context->arena;
    if (puzzle->letter_count > puzzle->base)
        return cx_arena_printf(arena,
                               "there are %d different letters, but base %d has only %d digits",
                               puzzle->letter_count, puzzle->base, puzzle->base);
    cx_alphametic lax = *puzzle;
    lax.leads = CX_NEW(context->scratch, bool, (size_t)puzzle->variable_count);
    const uint64_t *domains =
        lax.leads ? cx_alpha_domains(&lax, (cx_position){0}, context->scratch) : NULL;
    const char *clash = domains ? clash_of_givens(puzzle, domains, arena) : NULL;
    if (clash || puzzle->zeros == CX_ZEROS_ANY)
        return clash;
    cx_search relaxed = {.puzzle = &puzzle->header};
    cx_budget brief = cx_budget_within(budget, ZERO_SEARCH_WORK);
    cx_alpha_search(&(cx_goal){.limit = 1}, &relaxed, domains, &brief, context);
    if (relaxed.count > 0)
        return "it can be solved only with a leading zero; --leading-zeros allows those";
    return puzzle->paper.form == CX_PAPER_ADDITION ? overlong_addend(puzzle, arena) : NULL;
}

/* ---- The kind's entries ---- */

void cx_alpha_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    bool wants_reason = (goal->keep > 0 || goal->listen) && goal->position.count == 0;
    for (cx_search *search = searches; search < searches + count; search++) {
        const cx_alphametic *puzzle = cx_as_alphametic(search->puzzle);
        cx_arena_mark mark = cx_arena_here(context->scratch);
        cx_budget budget = cx_budget_start(&context->limits);
        const uint64_t *domains = cx_alpha_domains(puzzle, goal->position, context->scratch);
        cx_alpha_search(goal, search, domains, &budget, context);
        if (wants_reason && search->outcome == CX_EXHAUSTED && search->count == 0)
            search->reason = why_none(puzzle, &budget, context);
        cx_arena_rewind(context->scratch, mark);
    }
}

bool cx_alpha_branch(const cx_puzzle *header, cx_position position, cx_decision *branch,
                     cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    *branch = (cx_decision){0, 0};
    if (puzzle->letter_count > puzzle->base)
        return true;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    const uint64_t *domains = cx_alpha_domains(puzzle, position, context->scratch);
    bool sound = domains && cx_alpha_first_choice(puzzle, domains, branch, context);
    cx_arena_rewind(context->scratch, mark);
    return sound || cx_fail_memory(&context->error);
}
