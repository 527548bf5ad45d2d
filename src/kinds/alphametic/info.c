/* Facts about a puzzle. The details are enough to draw it and to play it. */
#include "kinds/alphametic/model/columns.h"
#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/equations.h"
#include "kinds/alphametic/show.h"

static const char *form_of(const cx_alphametic *puzzle)
{
    if (puzzle->paper.form != CX_PAPER_NONE)
        return puzzle->paper.form == CX_PAPER_PRODUCT ? "long multiplication" : "long division";
    if (!cx_alpha_only_equation(puzzle))
        return "system";
    uint32_t rows = cx_alpha_row_count(puzzle);
    if (rows == 0)
        return "equation";
    return cx_alpha_row(puzzle, 1, rows).sign == '*' ? "product" : "sum";
}

static void add_cells(const cx_alphametic *puzzle, cx_numeral numeral, cx_facts *record)
{
    cx_facts *cells = cx_add_list(record, "cells");
    for (uint32_t i = 0; i < numeral.length; i++) {
        int variable = cx_symbol_variable(numeral.symbols[i]);
        char digit[] = {variable < 0 ? cx_digit_char(numeral.symbols[i]) : '?', '\0'};
        bool is_letter = variable >= 0 && variable < puzzle->letter_count;
        cx_add_text(cells, NULL, is_letter ? puzzle->letters[variable] : digit);
    }
}

static void add_tokens(const cx_alphametic *puzzle, cx_facts *tokens)
{
    for (uint32_t t = 0; t < puzzle->stated_token_count; t++) {
        const cx_token *token = &puzzle->tokens[t];
        cx_facts *record = cx_add_record(tokens, NULL);
        if (token->sign)
            cx_add_span(record, "sign", (cx_span){&token->sign, 1});
        else
            add_cells(puzzle, token->numeral, record);
    }
}

static void add_rows(const cx_alphametic *puzzle, cx_facts *rows)
{
    uint32_t count = cx_alpha_row_count(puzzle);
    for (uint32_t index = 0; index < count; index++) {
        cx_layout_row row = cx_alpha_row(puzzle, index, count);
        cx_facts *record = cx_add_record(rows, NULL);
        cx_add_span(record, "sign", (cx_span){&row.sign, row.sign != 0});
        add_cells(puzzle, row.numeral, record);
        cx_add_number(record, "shift", row.shift);
        cx_add_flag(record, "ruled", row.ruled);
    }
}

static void add_letters(const cx_alphametic *puzzle, cx_facts *facts)
{
    cx_facts *alphabet = cx_add_list(facts, "alphabet");
    cx_facts *nonzero = cx_add_list(facts, "nonzero");
    for (int letter = 0; letter < puzzle->letter_count; letter++) {
        cx_add_text(alphabet, NULL, puzzle->letters[letter]);
        if (puzzle->leads[letter])
            cx_add_text(nonzero, NULL, puzzle->letters[letter]);
    }
}

static void add_givens(const cx_alphametic *puzzle, cx_facts *givens)
{
    bool added[CX_ALPHA_MAX_LETTERS] = {false};
    for (uint32_t e = 0; e < puzzle->equation_count; e++) {
        if (!puzzle->equations[e].is_given)
            continue;
        int letter;
        int digit;
        cx_alpha_given(puzzle, &puzzle->equations[e], &letter, &digit);
        if (!added[letter])
            cx_add_number(givens, puzzle->letters[letter], digit);
        added[letter] = true;
    }
}

static void count_symbols(const cx_alphametic *puzzle, int64_t *words, int64_t *hidden)
{
    bool on_paper = puzzle->paper.form != CX_PAPER_NONE;
    uint32_t count = on_paper ? puzzle->paper.row_count : puzzle->token_count;
    for (uint32_t i = 0; i < count; i++) {
        cx_numeral numeral = on_paper ? puzzle->paper.rows[i].numeral : puzzle->tokens[i].numeral;
        *words += !cx_numeral_is_literal(numeral);
        for (uint32_t at = 0; at < numeral.length; at++)
            *hidden += cx_symbol_variable(numeral.symbols[at]) >= puzzle->letter_count;
    }
}

bool cx_alpha_info(const cx_puzzle *header, cx_facts *facts, cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    int64_t words = 0;
    int64_t hidden = 0;
    count_symbols(puzzle, &words, &hidden);
    cx_headline("Form", cx_add_text(facts, "form", form_of(puzzle)));
    cx_headline("Base", cx_add_number(facts, "base", puzzle->base));
    cx_headline("Leading zeros",
                cx_add_text(facts, "leading_zeros", cx_alpha_zero_rule_name(puzzle->zeros)));
    cx_headline("Words", cx_add_number(facts, "word_count", words));
    cx_headline("Different letters", cx_add_number(facts, "letter_count", puzzle->letter_count));
    cx_headline("Hidden digits", cx_add_number(facts, "hidden_count", hidden));
    if (puzzle->letter_count > puzzle->base)
        cx_headline("Fault", cx_add_text(facts, "fault",
                                         cx_arena_printf(context->arena,
                                                         "%d letters are too many for base %d",
                                                         puzzle->letter_count, puzzle->base)));
    if (cx_wants(context, CX_DETAILS)) {
        add_letters(puzzle, facts);
        add_givens(puzzle, cx_add_record(facts, "givens"));
        add_tokens(puzzle, cx_add_list(facts, "tokens"));
        add_rows(puzzle, cx_add_list(facts, "rows"));
    }
    return true;
}
