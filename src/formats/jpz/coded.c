/* A coded puzzle: each cell has its number and its answer, and a starter letter is a hint. */
#include "formats/jpz/jpz.h"
#include "kinds/codeword/model/model.h"

/* `answers` has the letter that each symbol has been seen with. */
static bool take_cell(cx_codeword_builder *builder, const cx_grid *grid, int index,
                      cx_char *answers, cx_place place)
{
    const cx_cell *cell = &grid->cells[index];
    cx_codeword *codeword = builder->codeword;
    if (cell->bar[CX_ACROSS] || cell->bar[CX_DOWN])
        return cx_fail_as(builder->error, CRUXEL_CODE_UNSUPPORTED, place,
                          "%s has a bar, but only blocks can part a codeword's entries",
                          cx_grid_cell_name(grid, index).text);
    if (!cell->number)
        return cx_fail(builder->error, place, "%s of this coded puzzle has no number",
                       cx_grid_cell_name(grid, index).text);
    cx_key_reader reader = {codeword, &builder->folding, answers, builder->error};
    cx_span number = cx_span_of(cell->number);
    if (!cx_codeword_put_number(builder, index, number, place) ||
        (cell->letter &&
         !cx_key_put(reader, number, cx_span_of(CX_CELL_TEXT(cell, cell->letter)), place)))
        return false;
    if (cell->revealed)
        codeword->key[codeword->symbols[index]] = answers[codeword->symbols[index]];
    return true;
}

const cx_puzzle *cx_jpz_codeword(cx_crossword_builder *source, cx_place place)
{
    const cx_grid *grid = &source->grid;
    cx_char answers[CX_MAX_SYMBOLS] = {0};
    cx_codeword_builder builder;
    if (!cx_codeword_begin(&builder, grid->width, grid->height,
                           cx_clean_labels(source->labels, source->arena), source->context))
        return NULL;
    for (int index = 0; index < cx_grid_size(grid); index++) {
        const cx_cell *cell = &grid->cells[index];
        if (cell->type == CX_CELL_OPEN && !take_cell(&builder, grid, index, answers, place))
            return NULL;
        if (cell->circled || cell->shaded)
            cx_lose(&source->losses, "circles and shading");
    }
    if (memcmp(answers, builder.codeword->key, sizeof answers) != 0)
        cx_lose(&source->losses, "the answer (a codeword is solved from the word list)");
    const cx_codeword *codeword = cx_codeword_end(&builder, place);
    if (codeword)
        cx_warn_of_unread(source->context, &source->losses);
    return (const cx_puzzle *)codeword;
}
