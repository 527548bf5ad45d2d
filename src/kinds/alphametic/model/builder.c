#include "kinds/alphametic/model/builder.h"

#include "kinds/alphametic/alphametic.h"
#include "kinds/alphametic/model/layout.h"

/* Hidden digits are numbered after the letters, so until those are all known they carry a mark. */
#define UNNUMBERED 0x8000
#define MAX_TOKENS (8 * CX_ALPHA_MAX_WORDS)

static int find_letter(const cx_alpha_builder *builder, cx_span name)
{
    if (name.size == 1)
        return builder->ascii_letters[name.data[0] - 'A'] - 1;
    for (int letter = 0; letter < builder->letter_count; letter++)
        if (cx_span_equal(name, cx_span_of(builder->letters[letter])))
            return letter;
    return -1;
}

bool cx_alpha_add_letter(cx_alpha_builder *builder, cx_span name, cx_place place, cx_symbol *symbol)
{
    cx_context *context = builder->context;
    int letter = find_letter(builder, name);
    if (letter < 0) {
        if (builder->letter_count == CX_ALPHA_MAX_LETTERS)
            return cx_fail_limit(&context->error, place, "the limit is %d different letters",
                                 CX_ALPHA_MAX_LETTERS);
        letter = builder->letter_count++;
        builder->letters[letter] = name.size == 1 ? cx_digit_text(10 + name.data[0] - 'A')
                                                  : cx_arena_string(context->arena, name);
        if (!builder->letters[letter])
            return cx_fail_memory(&context->error);
        if (name.size == 1)
            builder->ascii_letters[name.data[0] - 'A'] = (uint8_t)(letter + 1);
    }
    *symbol = (cx_symbol)(CX_ALPHA_MAX_BASE + letter);
    return true;
}

bool cx_alpha_add_hidden(cx_alpha_builder *builder, cx_place place, cx_symbol *symbol)
{
    if (builder->hidden_count == CX_ALPHA_MAX_HIDDEN)
        return cx_fail_limit(&builder->context->error, place, "the limit is 10,000 hidden digits");
    *symbol = (cx_symbol)(UNNUMBERED | builder->hidden_count++);
    return true;
}

static bool add_token(cx_alpha_builder *builder, cx_token token)
{
    cx_context *context = builder->context;
    if (builder->token_count == MAX_TOKENS)
        return cx_fail_limit(&context->error, token.place,
                             "the limit is 800,000 words, signs and brackets");
    if (builder->token_count == builder->token_capacity) {
        uint32_t capacity = CX_MIN(CX_MAX(16, 8 * builder->token_capacity), MAX_TOKENS);
        cx_token *tokens = cx_arena_alloc(context->arena, capacity * sizeof *tokens);
        if (!tokens)
            return cx_fail_memory(&context->error);
        if (builder->tokens)
            memcpy(tokens, builder->tokens, builder->token_count * sizeof *tokens);
        builder->tokens = tokens;
        builder->token_capacity = capacity;
    }
    builder->tokens[builder->token_count++] = token;
    return true;
}

bool cx_alpha_add_sign(cx_alpha_builder *builder, char sign, cx_place place)
{
    return add_token(builder, (cx_token){.sign = sign, .place = place});
}

bool cx_alpha_add_numeral(cx_alpha_builder *builder, cx_numeral numeral, bool is_word,
                          cx_place place)
{
    if (++builder->word_count > CX_ALPHA_MAX_WORDS)
        return cx_fail_limit(&builder->context->error, place, "the limit is 100,000 words");
    return add_token(builder, (cx_token){.numeral = numeral, .is_word = is_word, .place = place});
}

static void number_hidden_digits(cx_alpha_builder *builder)
{
    int first = CX_ALPHA_MAX_BASE + builder->letter_count;
    for (uint32_t token = 0; token < builder->token_count; token++) {
        cx_numeral numeral = builder->tokens[token].numeral;
        cx_symbol *symbols = (cx_symbol *)numeral.symbols;
        for (uint32_t i = 0; i < numeral.length; i++)
            if (symbols[i] & UNNUMBERED)
                symbols[i] = (cx_symbol)(first + (symbols[i] ^ UNNUMBERED));
    }
}

static void mark_leads(const cx_alphametic *puzzle, bool *leads)
{
    uint32_t shortest = puzzle->zeros == CX_ZEROS_SINGLE ? 2 : 1;
    for (uint32_t e = 0; e < puzzle->equation_count && puzzle->zeros != CX_ZEROS_ANY; e++) {
        const cx_equation *equation = &puzzle->equations[e];
        if (equation->is_given)
            continue;
        for (uint32_t t = equation->first_token; t < equation->end_token; t++) {
            const cx_token *token = &puzzle->tokens[t];
            if (token->is_word && token->numeral.length >= shortest &&
                !cx_symbol_is_digit(token->numeral.symbols[0]))
                leads[cx_symbol_variable(token->numeral.symbols[0])] = true;
        }
    }
}

/* A base that came from an option becomes a label, so that it travels with the puzzle. */
static const cx_labels *labels_with_base(const cx_labels *labels, int base, cx_arena *arena)
{
    if (labels->base == base || base == 10)
        return labels;
    cx_labels *copy = cx_arena_copy(arena, labels, sizeof *labels);
    if (copy)
        copy->base = base;
    return copy;
}

const cx_alphametic *cx_alpha_finish(cx_alpha_builder *builder, const cx_labels *labels)
{
    cx_context *context = builder->context;
    cx_arena *arena = context->arena;
    if (builder->hidden_count > 0)
        number_hidden_digits(builder);
    int variable_count = builder->letter_count + builder->hidden_count;
    bool *leads = CX_NEW(arena, bool, (size_t)variable_count + 1);
    cx_alphametic draft = {
        .header = {&cx_alphametic_kind, labels_with_base(labels, builder->base, arena)},
        .base = builder->base,
        .zeros = builder->zeros,
        .letter_count = builder->letter_count,
        .variable_count = variable_count,
        .shown_count = variable_count - builder->unshown_count,
        .letters = cx_arena_copy(arena, builder->letters,
                                 (size_t)builder->letter_count * sizeof(const char *)),
        .leads = leads,
        .tokens = builder->tokens,
        .token_count = builder->token_count,
        .stated_token_count =
            builder->stated_token_count ? builder->stated_token_count : builder->token_count,
        .paper = builder->paper,
    };
    cx_alphametic *puzzle = cx_arena_copy(arena, &draft, sizeof draft);
    if (!puzzle || !leads || !draft.header.labels || !draft.letters ||
        !cx_alpha_build_trees(puzzle, arena, context->scratch) ||
        !cx_alpha_lay_out(puzzle, arena)) {
        (void)cx_fail_memory(&context->error);
        return NULL;
    }
    mark_leads(puzzle, leads);
    return cx_alpha_check_sizes(puzzle, context->scratch, &context->error) ? puzzle : NULL;
}
