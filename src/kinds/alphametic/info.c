/* Facts about a puzzle. In JSON they are enough to draw it and to play it. */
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

static void write_cells(const cx_alphametic *puzzle, cx_numeral numeral, cx_json *json)
{
    cx_json_open_array(json, "cells");
    for (uint32_t i = 0; i < numeral.length; i++) {
        int variable = cx_symbol_variable(numeral.symbols[i]);
        char digit[] = {variable < 0 ? cx_digit_char(numeral.symbols[i]) : '?', '\0'};
        bool is_letter = variable >= 0 && variable < puzzle->letter_count;
        cx_json_string(json, NULL, is_letter ? puzzle->letters[variable] : digit);
    }
    cx_json_close_array(json);
}

static void write_tokens(const cx_alphametic *puzzle, cx_json *json)
{
    cx_json_open_array(json, "tokens");
    for (uint32_t t = 0; t < puzzle->stated_token_count; t++) {
        const cx_token *token = &puzzle->tokens[t];
        cx_json_open_object(json, NULL);
        if (token->sign)
            cx_json_span(json, "sign", (cx_span){&token->sign, 1});
        else
            write_cells(puzzle, token->numeral, json);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void write_rows(const cx_alphametic *puzzle, cx_json *json)
{
    uint32_t count = cx_alpha_row_count(puzzle);
    cx_json_open_array(json, "rows");
    for (uint32_t index = 0; index < count; index++) {
        cx_layout_row row = cx_alpha_row(puzzle, index, count);
        cx_json_open_object(json, NULL);
        cx_json_span(json, "sign", (cx_span){&row.sign, row.sign != 0});
        write_cells(puzzle, row.numeral, json);
        cx_json_integer(json, "shift", row.shift);
        cx_json_boolean(json, "ruled", row.ruled);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void write_letter_list(const cx_alphametic *puzzle, const char *key, bool only_leads,
                              cx_json *json)
{
    cx_json_open_array(json, key);
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        if (!only_leads || puzzle->leads[letter])
            cx_json_string(json, NULL, puzzle->letters[letter]);
    cx_json_close_array(json);
}

static void write_givens(const cx_alphametic *puzzle, cx_json *json)
{
    bool written[CX_ALPHA_MAX_LETTERS] = {false};
    cx_json_open_object(json, "givens");
    for (uint32_t e = 0; e < puzzle->equation_count; e++) {
        if (!puzzle->equations[e].is_given)
            continue;
        int letter;
        int digit;
        cx_alpha_given(puzzle, &puzzle->equations[e], &letter, &digit);
        if (!written[letter])
            cx_json_integer(json, puzzle->letters[letter], digit);
        written[letter] = true;
    }
    cx_json_close_object(json);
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

bool cx_alpha_info(const cx_puzzle *header, cx_reply *reply, cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    int64_t words = 0;
    int64_t hidden = 0;
    count_symbols(puzzle, &words, &hidden);
    cx_reply_text(reply, "form", "Form", form_of(puzzle));
    cx_reply_number(reply, "base", "Base", puzzle->base);
    cx_reply_text(reply, "leading_zeros", "Leading zeros", cx_alpha_zero_rule_name(puzzle->zeros));
    cx_reply_number(reply, "word_count", "Words", words);
    cx_reply_number(reply, "letter_count", "Different letters", puzzle->letter_count);
    cx_reply_number(reply, "hidden_count", "Hidden digits", hidden);
    if (puzzle->letter_count > puzzle->base)
        cx_reply_text(reply, "fault", "Fault",
                      cx_arena_printf(context->arena, "%d letters are too many for base %d",
                                      puzzle->letter_count, puzzle->base));
    if (reply->layout == CX_LAYOUT_JSON) {
        write_letter_list(puzzle, "alphabet", false, &reply->json);
        write_letter_list(puzzle, "nonzero", true, &reply->json);
        write_givens(puzzle, &reply->json);
        write_tokens(puzzle, &reply->json);
        write_rows(puzzle, &reply->json);
    }
    return true;
}
