/* An alphametic for print: the arithmetic as on paper, and boxes for its digits. */
#include "kinds/alphametic/alphametic.h"

#include "draw/figure.h"
#include "kinds/alphametic/model/layout.h"

/* Lengths in cells. */
#define RULE_GAP 0.3
#define RULE_PEN 0.045
#define BRACKET_GAP 0.4
#define PART_GAP 0.9
#define KEY_HEAD 0.85
#define NARROW_STACK 6
#define LINE_WIDTH 20

/* Beyond these, a sum is not stacked, and an equation is set as text. */
#define MOST_ROWS 24
#define MOST_COLUMNS 30
#define MOST_SYMBOLS 300

/* The arithmetic is drawn twice: as it is stated, and with a box for each unknown digit. */
typedef struct sum_painter {
    cx_figure *figure;
    const cx_alphametic *puzzle;
    const uint8_t *digits; /* or NULL */
    bool boxes;
    double left, top;
} sum_painter;

/* Every cell that is drawn passes through here, so the picture grows to hold it. */
static cx_rectangle claim(const sum_painter *painter, double x, double y)
{
    cx_figure *figure = painter->figure;
    cx_rectangle cell = {painter->left + x, painter->top + y, 1, 1};
    figure->width = CX_MAX(figure->width, cell.x + 1);
    figure->height = CX_MAX(figure->height, cell.y + 1);
    return cell;
}

static void draw_sign(const sum_painter *painter, char sign, double x, double y)
{
    cx_char_string plain = cx_sign_text(sign);
    const char *text = sign == '-' ? "−" : sign == '*' ? "×" : sign == '/' ? "÷" : plain.text;
    cx_figure_write(painter->figure, claim(painter, x, y), text, CRUXEL_FONT_REGULAR);
}

static void draw_symbol(const sum_painter *painter, cx_symbol symbol, double x, double y)
{
    cx_figure *figure = painter->figure;
    cx_rectangle cell = claim(painter, x, y);
    const char *text =
        cx_alpha_symbol_text(painter->puzzle, symbol, painter->boxes ? painter->digits : NULL);
    if (cx_symbol_is_digit(symbol) || !painter->boxes) {
        cx_figure_write(figure, cell, text, CRUXEL_FONT_BOLD);
        return;
    }
    cx_draw_rectangle(&figure->picture, cx_inset(cell, 0.06), CX_THIN_PEN, CX_BLACK);
    if (painter->digits)
        cx_figure_write(figure, cell, text, CRUXEL_FONT_REGULAR);
}

/* `end` is the column just past the units. */
static void draw_numeral(const sum_painter *painter, cx_numeral numeral, double end, double y)
{
    for (uint32_t i = 0; i < numeral.length; i++)
        draw_symbol(painter, numeral.symbols[i], end - numeral.length + i, y);
}

/* Rules off what is above `y`, and returns the top of the next row. */
static double draw_rule(const sum_painter *painter, double start, double end, double y)
{
    cx_rectangle run = {painter->left + start, painter->top + y + RULE_GAP / 2, end - start, 0};
    cx_draw_line(&painter->figure->picture, run, RULE_PEN, CX_BLACK);
    return y + RULE_GAP;
}

/* ---- Stacked as on paper ---- */

/* The columns from the widest row's start, or its sign, to the right margin. */
static uint32_t stack_width(const cx_alphametic *puzzle)
{
    uint32_t widest = 0;
    for (uint32_t i = 0; i < puzzle->paper.row_count; i++) {
        cx_paper_row row = puzzle->paper.rows[i];
        widest = CX_MAX(widest, (row.sign != 0) + row.numeral.length + row.shift);
    }
    return widest;
}

static bool suits_a_stack(const cx_alphametic *puzzle)
{
    uint32_t count = puzzle->paper.row_count;
    return cx_is_skeleton(puzzle) ||
           (count > 0 && count <= MOST_ROWS && stack_width(puzzle) <= MOST_COLUMNS);
}

/* Draws the divisor and its bracket under the quotient. Returns the top of the dividend. */
static double draw_divisor(const sum_painter *painter, cx_numeral divisor, double end)
{
    double bracket = divisor.length + BRACKET_GAP / 2, top = draw_rule(painter, bracket, end, 1);
    cx_rectangle upright = {painter->left + bracket, painter->top + top - RULE_GAP / 2, 0,
                            1 + RULE_GAP / 2};
    cx_draw_line(&painter->figure->picture, upright, RULE_PEN, CX_BLACK);
    draw_numeral(painter, divisor, divisor.length, top);
    return top;
}

static void draw_stack(const sum_painter *painter)
{
    const cx_alphametic *puzzle = painter->puzzle;
    bool division = puzzle->paper.form == CX_PAPER_DIVISION;
    uint32_t count = puzzle->paper.row_count;
    double end = stack_width(puzzle), y = 0;
    if (division)
        end += puzzle->paper.rows[1].numeral.length + BRACKET_GAP;
    for (uint32_t i = 0; i < count; i++) {
        cx_paper_row row = puzzle->paper.rows[i];
        if (division && i == 1) {
            y = draw_divisor(painter, row.numeral, end);
            continue;
        }
        if (row.ruled && !division)
            y = draw_rule(painter, 0, end, y);
        if (row.sign && !division)
            draw_sign(painter, row.sign, 0, y);
        double stop = end - row.shift;
        draw_numeral(painter, row.numeral, stop, y++);
        if (division && i % 2 == 1) {
            y = draw_rule(painter, stop - row.numeral.length, stop, y);
            claim(painter, 0, y - 1);
        }
    }
}

/* The boxes go beside the statement or below it, whichever leaves the picture squarer. */
static void draw_both_stacks(sum_painter painter)
{
    const cx_figure *figure = painter.figure;
    if (painter.puzzle->letter_count > 0 && !figure->bare) {
        draw_stack(&painter);
        if (figure->width <= CX_MAX(figure->height, NARROW_STACK))
            painter.left = figure->width + 1.5 * PART_GAP;
        else
            painter.top = figure->height + PART_GAP;
    }
    painter.boxes = true;
    draw_stack(&painter);
}

/* ---- Along a line ---- */

/* Each equation starts a line, with its boxes directly below. */
static void draw_lines(sum_painter statement, uint32_t first_token)
{
    const cx_alphametic *puzzle = statement.puzzle;
    sum_painter working = statement;
    working.boxes = true;
    double x = 0, y = statement.figure->height > 0 ? statement.figure->height + PART_GAP : 0;
    for (uint32_t i = first_token; i < puzzle->stated_token_count; i++) {
        const cx_token *token = &puzzle->tokens[i];
        uint32_t length = token->sign ? 1 : token->numeral.length;

        /* A line ends before a sign, which stays with the numeral after it. */
        bool leads = token->sign && i + 1 < puzzle->stated_token_count && !token[1].sign;
        uint32_t reach = length + (leads ? token[1].numeral.length : 0);
        if (x > 1 && (token->sign == ';' || x + reach > LINE_WIDTH)) {
            x = 0;
            y += 2 + PART_GAP / 2;
        }
        if (token->sign == ';')
            continue;
        if (token->sign) {
            draw_sign(&statement, token->sign, x, y);
            draw_sign(&working, token->sign, x, y + 1);
        } else {
            draw_numeral(&statement, token->numeral, x + length, y);
            draw_numeral(&working, token->numeral, x + length, y + 1);
        }
        x += length;
    }
}

static bool suits_boxes(const cx_alphametic *puzzle, uint32_t first_token)
{
    size_t symbols = 0;
    for (uint32_t i = first_token; i < puzzle->stated_token_count; i++) {
        const cx_token *token = &puzzle->tokens[i];
        symbols += token->sign ? 1 : token->numeral.length;
        if (!token->sign && token->numeral.length > MOST_COLUMNS)
            return false;
    }
    return symbols <= MOST_SYMBOLS;
}

static void draw_equations(sum_painter painter, uint32_t first_token)
{
    if (suits_boxes(painter.puzzle, first_token)) {
        draw_lines(painter, first_token);
        return;
    }
    cx_buffer text = {0};
    cx_alpha_write_tokens(painter.puzzle, first_token, painter.puzzle->stated_token_count, NULL,
                          true, &text);
    const char *equations = cx_figure_keep(painter.figure, &text);
    cx_figure_add_item(painter.figure, (cx_list_item){.text = equations});
}

/* ---- The key and the rules ---- */

/* In the order of the alphabet, as far as bytes can tell it. */
static int rank_of_letter(const cx_alphametic *puzzle, int letter)
{
    int rank = 0;
    for (int other = 0; other < puzzle->letter_count; other++)
        rank += strcmp(puzzle->letters[other], puzzle->letters[letter]) < 0;
    return rank;
}

static void draw_key(sum_painter painter)
{
    const cx_alphametic *puzzle = painter.puzzle;
    cx_figure *figure = painter.figure;
    int room = figure->width > 0 ? CX_MAX((int)figure->width, NARROW_STACK) : LINE_WIDTH;
    int rows = (puzzle->letter_count + room - 1) / room;
    int per_row = (puzzle->letter_count + rows - 1) / rows;
    painter.left = CX_MAX(figure->width - per_row, 0) / 2;
    painter.top = figure->height > 0 ? figure->height + PART_GAP : 0;
    for (int letter = 0; letter < puzzle->letter_count; letter++) {
        int rank = rank_of_letter(puzzle, letter), row = rank / per_row;
        cx_rectangle box = claim(&painter, rank % per_row, row * (1.3 + KEY_HEAD) + KEY_HEAD);
        cx_rectangle head = {box.x, box.y - KEY_HEAD, 1, KEY_HEAD};
        cx_draw_rectangle(&figure->picture, head, CX_FILL, CX_SHADE);
        cx_draw_rectangle(&figure->picture, (cx_rectangle){head.x, head.y, 1, 1 + KEY_HEAD},
                          1.5 * CX_THIN_PEN, CX_BLACK);
        cx_figure_write(figure, head, puzzle->letters[letter], CRUXEL_FONT_BOLD);
        if (painter.digits)
            cx_figure_write(figure, box, cx_digit_text(painter.digits[letter]),
                            CRUXEL_FONT_REGULAR);
    }
}

static const char *describe_rules(const cx_alphametic *puzzle, cx_figure *figure)
{
    static const char *const zero_rules[] = {
        [CX_ZEROS_NONE] = CX_PRINTED("No number starts with 0."),
        [CX_ZEROS_SINGLE] = CX_PRINTED("No number of two or more digits starts with 0."),
        [CX_ZEROS_ANY] = CX_PRINTED("A number may start with 0."),
    };
    cx_prose rules = {.language = figure->language};
    if (puzzle->base != 10)
        CX_PROSE_SAYF(&rules, "The numbers are in base %d.", puzzle->base);
    if (puzzle->letter_count == 0)
        cx_prose_say(&rules, "Put a digit in each box.");
    else
        cx_prose_say(&rules, "Each letter stands for a different digit.");
    if (puzzle->letter_count > 0 && puzzle->variable_count > puzzle->letter_count)
        cx_prose_say(&rules, "A ? may be any digit.");
    if (cx_has_roots(puzzle))
        cx_prose_say(&rules, "Each square root comes out exactly.");
    cx_prose_say(&rules, zero_rules[puzzle->zeros]);
    return cx_prose_keep(&rules, figure->picture.arena);
}

bool cx_alpha_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                   cx_context *context)
{
    (void)context;
    const cx_alphametic *alphametic = cx_as_alphametic(puzzle);
    sum_painter painter = {.figure = figure, .puzzle = alphametic, .digits = solution};
    figure->name = cx_figure_say(figure, "Alphametic");
    figure->instructions =
        cx_figure_say(figure, "Find the digits that make the arithmetic true. A letter is the same "
                              "digit wherever it stands.");
    figure->rules = describe_rules(alphametic, figure);
    figure->least_cell = 13;
    figure->most_cell = 38;

    uint32_t stacked = 0;
    if (suits_a_stack(alphametic)) {
        draw_both_stacks(painter);
        stacked = alphametic->equations[0].end_token;
    }
    if (stacked < alphametic->stated_token_count)
        draw_equations(painter, stacked + (stacked > 0));
    bool says_all = figure->bare && stacked == alphametic->stated_token_count;
    if (alphametic->letter_count > 0 && !says_all)
        draw_key(painter);
    claim(&painter, 0, 0);
    return !cx_figure_failed(figure);
}
