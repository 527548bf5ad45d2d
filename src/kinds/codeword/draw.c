/* A codeword for print: the grid, a table for the key, and the alphabet to cross off. */
#include <stdlib.h>

#include "draw/word_grid.h"
#include "kinds/codeword/model/model.h"

/* In cells. */
#define GAP 0.5
#define ALPHABET_HEIGHT 0.7
#define NUMBER_HEIGHT 0.6

/* Rows that are about as wide as the grid, and as equal as can be. */
static int columns_for(int count, int width)
{
    int most = CX_MAX(width + width / 5, 7), rows = CX_MAX((count + most - 1) / most, 1);
    return (count + rows - 1) / rows;
}

static void draw_key(cx_figure *figure, const cx_codeword *codeword, const cx_char *letters)
{
    cx_type type = {.size = 0.45, .font = CRUXEL_FONT_BOLD, .align = CRUXEL_ALIGN_CENTER};
    int columns = columns_for(cx_bits_count(codeword->present), codeword->grid.width), at = 0;
    double top = figure->height + GAP, side = figure->width / CX_MAX(columns, figure->width);
    double left = (figure->width - columns * side) / 2;
    CX_EACH_BIT (symbol, codeword->present) {
        int row = at / columns, column = at++ % columns;
        cx_rectangle box = {left + column * side, top + row * (NUMBER_HEIGHT + side), side,
                            NUMBER_HEIGHT + side};
        cx_rectangle head = cx_cut_top(&box, NUMBER_HEIGHT);
        cx_char letter = cx_grid_letter(&codeword->grid, letters, codeword->homes[symbol]);
        cx_draw_rectangle(&figure->picture, head, CX_FILL, CX_SHADE);
        cx_draw_rectangle(&figure->picture, head, CX_THIN_PEN, CX_BLACK);
        cx_draw_rectangle(&figure->picture, box, CX_THIN_PEN, CX_BLACK);
        cx_draw_text(&figure->picture, head, cx_span_of(cx_symbol_name(codeword, symbol)), type);
        if (letter)
            cx_figure_write(figure, box, cx_char_text(letter).text, CRUXEL_FONT_REGULAR);
        figure->height = box.y + box.height;
    }
}

/* An accented letter follows its plain one. */
static int by_alphabet(const void *left, const void *right)
{
    cx_char a = *(const cx_char *)left, b = *(const cx_char *)right;
    int order = (int)cx_char_unaccented(a) - (int)cx_char_unaccented(b);
    return order ? order : (int)a - (int)b;
}

static void draw_alphabet(cx_figure *figure, const cx_codeword *codeword, cx_alphabet alphabet)
{
    cx_type type = {.size = 0.45, .align = CRUXEL_ALIGN_CENTER};
    int columns = columns_for(alphabet.size, 2 * codeword->grid.width - 2);
    double top = figure->height + GAP / 2, step = figure->width / CX_MAX(columns, 1);
    qsort(alphabet.chars, (size_t)alphabet.size, sizeof *alphabet.chars, by_alphabet);
    for (int at = 0; at < alphabet.size; at++) {
        int row = at / columns, column = at % columns;
        cx_rectangle box = {column * step, top + row * ALPHABET_HEIGHT, step, ALPHABET_HEIGHT};
        cx_char_string letter = cx_char_text(alphabet.chars[at]);
        cx_draw_text(&figure->picture, box, cx_span_of(letter.text), type);
        cx_rectangle stroke = {box.x + step / 2 - 0.2, box.y + ALPHABET_HEIGHT - 0.12, 0.4, -0.46};
        CX_EACH_BIT (symbol, codeword->starters)
            if (codeword->key[symbol] == alphabet.chars[at])
                cx_draw_line(&figure->picture, stroke, 2 * CX_THIN_PEN, CX_BLACK);
        figure->height = box.y + box.height;
    }
}

bool cx_codeword_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                      cx_context *context)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    const cx_lexicon *lexicon = cx_lexicon_for(CX_FOR_DECODING, codeword->puzzle.labels, context);
    if (!lexicon)
        return false;
    figure->name = cx_figure_say(figure, "Codeword");
    figure->instructions = cx_figure_say(
        figure, "Every entry is a word, across or down. Write each letter that you find in all the "
                "squares with its number and in the table, and cross it off the alphabet.");
    figure->rules = cx_figure_say(figure, "Each number stands for a different letter.");
    cx_draw_word_grid(figure, &codeword->grid,
                      (cx_grid_look){.letters = solution, .numbers = !figure->bare});
    if (!figure->bare)
        draw_key(figure, codeword, solution);
    if (!solution) {
        draw_alphabet(figure, codeword, *cx_lexicon_alphabet(lexicon));
        figure->least_cell = 18;
    }
    cx_char_string first = cx_char_text(cx_lexicon_alphabet(lexicon)->chars[0]);
    if (cx_grid_is_right_to_left(&codeword->grid, cx_text_is_right_to_left(cx_span_of(first.text))))
        cx_figure_mirror(figure);
    return !cx_figure_failed(figure);
}
