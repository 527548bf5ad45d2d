/* Facts about a puzzle. The details are enough to draw it and to play it. */
#include "kinds/alphametic/alphametic.h"
#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/equations.h"

static const char *form_of(const cx_alphametic *puzzle)
{
    if (cx_is_skeleton(puzzle))
        return puzzle->paper.form == CX_PAPER_PRODUCT ? "long multiplication" : "long division";
    if (puzzle->paper.form == CX_PAPER_NONE)
        return puzzle->only_equation ? "equation" : "system";
    return puzzle->paper.rows[1].sign == '*' ? "product" : "sum";
}

static void add_cells(const cx_alphametic *puzzle, cx_numeral numeral, cx_facts *record)
{
    cx_facts *cells = cx_add_list(record, "cells");
    for (uint32_t i = 0; i < numeral.length; i++)
        cx_add_text(cells, NULL, cx_alpha_symbol_text(puzzle, numeral.symbols[i], NULL));
}

static void add_tokens(const cx_alphametic *puzzle, cx_facts *tokens)
{
    for (uint32_t t = 0; t < puzzle->stated_token_count; t++) {
        const cx_token *token = &puzzle->tokens[t];
        cx_facts *record = cx_add_record(tokens, NULL);
        if (token->sign)
            cx_add_text(record, "sign", cx_sign_text(token->sign).text);
        else
            add_cells(puzzle, token->numeral, record);
    }
}

static void add_rows(const cx_alphametic *puzzle, cx_facts *rows)
{
    for (uint32_t index = 0; index < puzzle->paper.row_count; index++) {
        cx_paper_row row = puzzle->paper.rows[index];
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
        const cx_equation *equation = &puzzle->equations[e];
        if (equation->is_given && !added[equation->letter]) {
            cx_add_number(givens, puzzle->letters[equation->letter], equation->digit);
            added[equation->letter] = true;
        }
    }
}

static int64_t count_words(const cx_alphametic *puzzle)
{
    int64_t words = 0;
    bool on_paper = cx_is_skeleton(puzzle);
    for (uint32_t i = 0; i < (on_paper ? puzzle->paper.row_count : puzzle->token_count); i++)
        words += !cx_numeral_is_literal(on_paper ? puzzle->paper.rows[i].numeral
                                                 : puzzle->tokens[i].numeral);
    return words;
}

bool cx_alpha_info(const cx_puzzle *header, cx_facts *facts, cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    int hidden = puzzle->shown_count - puzzle->letter_count;
    cx_headline("Form", cx_add_text(facts, "form", form_of(puzzle)));
    cx_headline("Base", cx_add_number(facts, "base", puzzle->base));
    cx_headline("Leading zeros",
                cx_add_text(facts, "leading_zeros", cx_alpha_zero_rule_name(puzzle->zeros)));
    cx_headline("Words", cx_add_number(facts, "word_count", count_words(puzzle)));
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
