/*
 * Turns a puzzle's tokens into its nodes and equations, by Dijkstra's shunting-yard algorithm: an
 * operator waits on a stack until one of lower precedence comes along.
 */
#include "kinds/alphametic/model/builder.h"

typedef struct tree_parser {
    const cx_token *tokens;
    cx_node *nodes;
    uint32_t node_count;
    cx_node *stack; /* operators that lack their right operand; CX_OP_NUMERAL is a bracket */
    uint32_t stack_size;
} tree_parser;

static const int precedences[] = {
    [CX_OP_NUMERAL] = 0, [CX_OP_ADD] = 1,    [CX_OP_SUBTRACT] = 1, [CX_OP_MULTIPLY] = 2,
    [CX_OP_DIVIDE] = 2,  [CX_OP_NEGATE] = 3, [CX_OP_ROOT] = 3,     [CX_OP_POWER] = 4,
};

static const uint8_t binary_operations[] = {
    ['+'] = CX_OP_ADD,    ['-'] = CX_OP_SUBTRACT, ['*'] = CX_OP_MULTIPLY,
    ['/'] = CX_OP_DIVIDE, ['^'] = CX_OP_POWER,
};

/* Completes the waiting operators of at least this precedence. */
static void pop_operators(tree_parser *parser, int least)
{
    while (parser->stack_size > 0 &&
           precedences[parser->stack[parser->stack_size - 1].operation] >= least) {
        cx_node node = parser->stack[--parser->stack_size];
        node.right = parser->node_count - 1;
        if (node.operation == CX_OP_NEGATE || node.operation == CX_OP_ROOT)
            node.left = node.right;
        node.may_be_negative = node.operation == CX_OP_NEGATE || node.operation == CX_OP_SUBTRACT ||
                               parser->nodes[node.left].may_be_negative ||
                               parser->nodes[node.right].may_be_negative;
        parser->nodes[parser->node_count++] = node;
    }
}

/* Adds the nodes of the side that starts at `token`, and returns the token after it. */
static uint32_t add_side(tree_parser *parser, uint32_t token, uint32_t end)
{
    bool after_operand = false;
    for (; token < end && parser->tokens[token].sign != '=' && parser->tokens[token].sign != ';';
         token++) {
        char sign = parser->tokens[token].sign;
        if (!sign) {
            parser->nodes[parser->node_count++] = (cx_node){CX_OP_NUMERAL, .token = token};
        } else if (sign == ')') {
            pop_operators(parser, 1);
            parser->stack_size--;
        } else if (!after_operand) {
            cx_operation operation = sign == '('   ? CX_OP_NUMERAL
                                     : sign == '-' ? CX_OP_NEGATE
                                                   : CX_OP_ROOT;
            parser->stack[parser->stack_size++] = (cx_node){operation, .token = token};
        } else {
            cx_operation operation = binary_operations[(int)sign];
            bool is_right_associative = operation == CX_OP_POWER;
            pop_operators(parser, precedences[operation] + is_right_associative);
            parser->stack[parser->stack_size++] =
                (cx_node){operation, parser->node_count - 1, .token = token};
        }
        after_operand = !sign || sign == ')';
    }
    pop_operators(parser, 1);
    return token;
}

/* Notes if the equation is a letter on one side and a digit on the other. */
static void look_for_given(const cx_alphametic *puzzle, cx_equation *equation)
{
    const cx_token *tokens = puzzle->tokens + equation->first_token;
    if (equation->end_token - equation->first_token != 3 || tokens[0].numeral.length != 1 ||
        tokens[2].numeral.length != 1)
        return;
    cx_symbol digit = CX_MIN(tokens[0].numeral.symbols[0], tokens[2].numeral.symbols[0]);
    int letter =
        cx_symbol_variable(CX_MAX(tokens[0].numeral.symbols[0], tokens[2].numeral.symbols[0]));
    equation->is_given = cx_symbol_is_digit(digit) && letter >= 0 && letter < puzzle->letter_count;
    equation->letter = (uint8_t)letter;
    equation->digit = (uint8_t)digit;
}

bool cx_alpha_build_trees(cx_alphametic *puzzle, cx_arena *arena, cx_arena *scratch)
{
    uint32_t end = puzzle->token_count;
    size_t equals_signs = 0;
    for (uint32_t token = 0; token < end; token++)
        equals_signs += puzzle->tokens[token].sign == '=';
    cx_equation *equations = cx_arena_alloc(arena, equals_signs * sizeof *equations);
    tree_parser parser = {
        .tokens = puzzle->tokens,
        .nodes = cx_arena_alloc(arena, end * sizeof(cx_node)),
        .stack = cx_arena_alloc(scratch, end * sizeof(cx_node)),
    };
    if (!equations || !parser.nodes || !parser.stack)
        return false;

    /* In a chain such as A=B=C, the right side of one equation is the left side of the next. */
    uint32_t proper_count = 0;
    uint32_t previous_node = 0;
    uint32_t previous_token = 0;
    for (uint32_t token = 0; token < end;) {
        uint32_t first = parser.node_count;
        uint32_t after = add_side(&parser, token, end);
        if (token > 0 && puzzle->tokens[token - 1].sign == '=') {
            cx_equation *equation = &equations[puzzle->equation_count++];
            *equation = (cx_equation){previous_node, first - 1, parser.node_count - 1,
                                      previous_token, .end_token = after};
            look_for_given(puzzle, equation);
            if (!equation->is_given)
                puzzle->only_equation = proper_count++ == 0 ? equation : NULL;
        }
        previous_node = first;
        previous_token = token;
        token = after + 1;
    }
    puzzle->nodes = parser.nodes;
    puzzle->node_count = parser.node_count;
    puzzle->equations = equations;
    return true;
}
