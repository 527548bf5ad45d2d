/* Judges an attempt by plain arithmetic on the puzzle as written, with nothing from the solvers. */
#include "kinds/alphametic/alphametic.h"

#include "base/phrase.h"
#include "kinds/alphametic/model/bigint.h"
#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/notation.h"

#define MOST_NAMED 12

typedef struct alpha_checker {
    const cx_alphametic *puzzle;
    cx_arena *arena, *scratch;
    uint8_t *digits;
    bool *blamed; /* the variables that the verdict is about */
} alpha_checker;

static const char *name_of(const alpha_checker *c, int variable)
{
    return cx_alpha_variable_name(c->puzzle, variable, c->arena);
}

static void blame(alpha_checker *c, cx_symbol symbol)
{
    if (!cx_symbol_is_digit(symbol))
        c->blamed[cx_symbol_variable(symbol)] = true;
}

/* ---- Fractions ---- */

typedef struct exact_fraction {
    cx_bigint top, bottom; /* with a bottom of 0, it has no value */
    bool lacks_root;       /* which is why, rather than a division by zero */
} exact_fraction;

/* A fraction is a square just when the product of its top and bottom is. */
static exact_fraction root_of(exact_fraction a, cx_arena *arena)
{
    exact_fraction root = {.bottom = a.bottom.negative ? cx_bigint_negate(a.bottom) : a.bottom};
    bool is_square = cx_bigint_root(cx_bigint_multiply(a.top, a.bottom, arena), &root.top, arena);
    return is_square ? root : (exact_fraction){.lacks_root = true};
}

static exact_fraction combine(cx_operation operation, exact_fraction a, exact_fraction b,
                              cx_arena *arena)
{
    if (cx_bigint_is_zero(a.bottom) || cx_bigint_is_zero(b.bottom))
        return (exact_fraction){.lacks_root = a.lacks_root || b.lacks_root};
    if (operation == CX_OP_ROOT)
        return root_of(a, arena);
    if (operation == CX_OP_NEGATE)
        return (exact_fraction){cx_bigint_negate(a.top), a.bottom, false};
    if (operation == CX_OP_POWER) {
        cx_bigint top = cx_bigint_power(a.top, b.top, arena);
        cx_bigint bottom = cx_bigint_power(a.bottom, b.top, arena);
        return b.top.negative ? (exact_fraction){bottom, top, false}
                              : (exact_fraction){top, bottom, false};
    }
    if (operation == CX_OP_DIVIDE)
        b = (exact_fraction){b.bottom, b.top, false};
    cx_bigint bottom = cx_bigint_multiply(a.bottom, b.bottom, arena);
    if (operation == CX_OP_MULTIPLY || operation == CX_OP_DIVIDE)
        return (exact_fraction){cx_bigint_multiply(a.top, b.top, arena), bottom, false};
    cx_bigint right = operation == CX_OP_ADD ? b.top : cx_bigint_negate(b.top);
    return (exact_fraction){cx_bigint_add(cx_bigint_multiply(a.top, b.bottom, arena),
                                          cx_bigint_multiply(right, a.bottom, arena), arena),
                            bottom, false};
}

static bool is_known(const alpha_checker *c, uint32_t first, uint32_t last)
{
    for (uint32_t n = first; n <= last; n++) {
        cx_numeral numeral = cx_node_numeral(c->puzzle, n);
        for (uint32_t i = 0; i < numeral.length; i++)
            if (cx_symbol_value(numeral.symbols[i], c->digits) == CX_ALPHA_UNKNOWN)
                return false;
    }
    return true;
}

static exact_fraction evaluate(const alpha_checker *c, uint32_t first, uint32_t last)
{
    exact_fraction *values = CX_NEW(c->scratch, exact_fraction, last - first + 1);
    for (uint32_t n = first; values && n <= last; n++) {
        const cx_node *node = &c->puzzle->nodes[n];
        if (node->operation == CX_OP_NUMERAL)
            values[n - first] =
                (exact_fraction){cx_bigint_of_numeral(cx_node_numeral(c->puzzle, n), c->digits,
                                                      c->puzzle->base, c->scratch),
                                 cx_bigint_one, false};
        else
            values[n - first] = combine(node->operation, values[node->left - first],
                                        values[node->right - first], c->scratch);
    }
    return values ? values[last - first] : (exact_fraction){0};
}

/* ---- The rules, each of which gives a mistake or NULL ---- */

/* Fills in a row of a skeleton's working, which an attempt need not write out. */
static const char *work_out_row(alpha_checker *c, const cx_equation *equation)
{
    cx_numeral row = cx_node_numeral(c->puzzle, equation->right);
    cx_bigint value = evaluate(c, equation->first, equation->left).top;
    uint8_t digits[CX_ALPHA_MAX_WORD_LENGTH];
    bool fits =
        !value.negative && cx_bigint_digits(value, c->puzzle->base, digits, row.length, c->scratch);
    const char *written = cx_alpha_equation_string(c->puzzle, equation, c->digits, c->arena);
    for (uint32_t i = 0; fits && i < row.length; i++) {
        if (cx_symbol_value(row.symbols[i], c->digits) == CX_ALPHA_UNKNOWN)
            c->digits[cx_symbol_variable(row.symbols[i])] = digits[i];
        fits = cx_symbol_value(row.symbols[i], c->digits) == digits[i];
    }
    return fits ? NULL : cx_arena_printf(c->arena, "the working does not fit: %s", written);
}

static const char *check_equation(alpha_checker *c, const cx_equation *equation)
{
    if (!is_known(c, equation->first, equation->left))
        return NULL;
    if (equation->first_token >= c->puzzle->stated_token_count)
        return work_out_row(c, equation);
    if (!is_known(c, equation->left + 1, equation->right))
        return NULL;
    exact_fraction a = evaluate(c, equation->first, equation->left);
    exact_fraction b = evaluate(c, equation->left + 1, equation->right);
    bool defined = !cx_bigint_is_zero(a.bottom) && !cx_bigint_is_zero(b.bottom);
    if (defined && cx_bigint_equal(cx_bigint_multiply(a.top, b.bottom, c->scratch),
                                   cx_bigint_multiply(b.top, a.bottom, c->scratch)))
        return NULL;
    for (uint32_t t = equation->first_token; t < equation->end_token; t++)
        for (uint32_t i = 0; i < c->puzzle->tokens[t].numeral.length; i++)
            blame(c, c->puzzle->tokens[t].numeral.symbols[i]);
    const char *text = cx_alpha_equation_string(c->puzzle, equation,
                                                equation->is_given ? NULL : c->digits, c->arena);
    if (equation->is_given)
        return cx_arena_printf(c->arena, "the puzzle gives %s", text);
    if (a.lacks_root || b.lacks_root)
        return cx_arena_printf(c->arena, "%s has a root of a number that is not a square", text);
    return cx_arena_printf(c->arena, defined ? "%s is not true" : "%s divides by zero", text);
}

/* Adds up a plain sum from the right, for as long as the digits are known. */
static const char *check_columns(alpha_checker *c)
{
    const cx_alphametic *puzzle = c->puzzle;
    const cx_paper_row *rows = puzzle->paper.rows;
    uint32_t count = puzzle->paper.row_count;
    uint32_t columns = puzzle->paper.form == CX_PAPER_ADDITION ? rows[count - 1].numeral.length : 0;
    int total = 0;
    for (uint32_t column = 0; column < columns; column++, total /= puzzle->base) {
        int digit = 0;
        for (uint32_t row = 0; row < count; row++) {
            cx_numeral numeral = rows[row].numeral;
            total += digit;
            digit = column < numeral.length
                        ? cx_symbol_value(cx_numeral_at(numeral, column), c->digits)
                        : 0;
            if (digit == CX_ALPHA_UNKNOWN)
                return NULL;
        }
        if (total % puzzle->base == digit)
            continue;
        for (uint32_t row = 0; row < count; row++)
            if (column < rows[row].numeral.length)
                blame(c, cx_numeral_at(rows[row].numeral, column));
        return cx_arena_printf(c->arena,
                               "column %u from the right comes to %d, so its digit is %d, not %d",
                               column + 1, total, total % puzzle->base, digit);
    }
    return NULL;
}

/* Blames every digit that is at fault, and names the first. */
static const char *check_digits(alpha_checker *c)
{
    const char *mistake = NULL;
    for (int variable = 0; variable < c->puzzle->variable_count; variable++) {
        int digit = c->digits[variable];
        if (digit == 0 && c->puzzle->leads[variable]) {
            c->blamed[variable] = true;
            if (!mistake)
                mistake = cx_arena_printf(c->arena, "%s starts a number, so it cannot be 0",
                                          name_of(c, variable));
        }
        bool must_differ = variable < c->puzzle->letter_count && digit != CX_ALPHA_UNKNOWN;
        for (int other = 0; must_differ && other < variable; other++) {
            if (c->digits[other] != digit)
                continue;
            c->blamed[variable] = c->blamed[other] = true;
            if (!mistake)
                mistake = cx_arena_printf(c->arena, "%s and %s are both %d", name_of(c, other),
                                          name_of(c, variable), digit);
        }
    }
    return mistake;
}

static const char *find_mistake(alpha_checker *c)
{
    const char *mistake = check_digits(c);
    mistake = mistake ? mistake : check_columns(c);
    for (uint32_t e = 0; !mistake && e < c->puzzle->equation_count; e++) {
        cx_arena_mark mark = cx_arena_here(c->scratch);
        mistake = check_equation(c, &c->puzzle->equations[e]);
        cx_arena_rewind(c->scratch, mark);
    }
    /* The digits come up again because checking a skeleton fills in its working. */
    return mistake ? mistake : check_digits(c);
}

/* ---- The verdict ---- */

/* A given letter need not be repeated. */
static void assume_givens(alpha_checker *c)
{
    for (uint32_t e = 0; e < c->puzzle->equation_count; e++) {
        const cx_equation *equation = &c->puzzle->equations[e];
        if (equation->is_given && c->digits[equation->letter] == CX_ALPHA_UNKNOWN)
            c->digits[equation->letter] = equation->digit;
    }
}

static const char *find_gaps(alpha_checker *c)
{
    cx_list names = {.arena = c->arena};
    int count = 0;
    for (int variable = 0; variable < c->puzzle->shown_count; variable++) {
        c->blamed[variable] = c->digits[variable] == CX_ALPHA_UNKNOWN;
        if (c->blamed[variable] && ++count <= MOST_NAMED)
            cx_list_add(&names, name_of(c, variable));
    }
    if (count == 0)
        return NULL;
    return cx_phrase(c->arena, "no digit yet for %s%s", cx_list_join(&names, ", ", ", "),
                     count > MOST_NAMED ? " and others" : "");
}

bool cx_alpha_check(const cx_puzzle *header, cx_lines text, cx_judgement *judgement,
                    cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    cx_alpha_attempt attempt;
    if (!cx_alpha_read_attempt(puzzle, text, &attempt, context))
        return false;
    alpha_checker c = {puzzle, context->arena, context->scratch, attempt.digits,
                       CX_NEW(context->arena, bool, (size_t)puzzle->variable_count)};
    if (!c.blamed)
        return cx_fail_memory(&context->error);
    if (attempt.culprit >= 0)
        c.blamed[attempt.culprit] = true;
    assume_givens(&c);
    const char *mistake = attempt.mistake ? attempt.mistake : find_mistake(&c);
    judgement->reason = mistake ? mistake : find_gaps(&c);
    judgement->status = mistake             ? CRUXEL_WRONG
                        : judgement->reason ? CRUXEL_INCOMPLETE
                                            : CRUXEL_CORRECT;
    for (int variable = 0; variable < puzzle->shown_count; variable++)
        if (c.blamed[variable])
            cx_add_place(judgement, name_of(&c, variable), context);
    return true;
}
