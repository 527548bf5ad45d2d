#include "kinds/codeword/model/model.h"

#include "base/phrase.h"

enum {
    LONGEST_QUOTE = 20
};

bool cx_codeword_begin(cx_codeword_builder *builder, int width, int height, const cx_labels *labels,
                       cx_context *context)
{
    cx_codeword *codeword = CX_NEW(context->arena, cx_codeword, 1);
    *builder = (cx_codeword_builder){codeword, context->arena, .error = &context->error};
    if (!codeword || !labels)
        return cx_fail_memory(builder->error);
    codeword->puzzle = (cx_puzzle){&cx_codeword_kind, labels};
    if (!cx_list_folding_of(labels, context->options, &builder->folding, builder->error) ||
        !cx_grid_init(&codeword->grid, width, height, builder->arena, builder->error))
        return false;
    for (int cell = 0; cell < width * height; cell++)
        codeword->grid.cells[cell].type = CX_CELL_BLOCK;
    codeword->symbols = CX_NEW(builder->arena, uint8_t, cx_grid_size(&codeword->grid));
    return codeword->symbols || cx_fail_memory(builder->error);
}

void cx_codeword_put_symbol(cx_codeword_builder *builder, int cell, int symbol)
{
    cx_codeword *codeword = builder->codeword;
    if (!(codeword->present & cx_bit(symbol)) || cell < codeword->homes[symbol])
        codeword->homes[symbol] = cell;
    codeword->grid.cells[cell].type = CX_CELL_OPEN;
    codeword->symbols[cell] = (uint8_t)symbol;
    codeword->present |= cx_bit(symbol);
}

/* -1 if the text is no number of a codeword. */
static int symbol_of(cx_span text)
{
    uint64_t number;
    return cx_span_to_number(text, &number) && number <= CX_MAX_SYMBOLS ? (int)number - 1 : -1;
}

bool cx_codeword_put_number(cx_codeword_builder *builder, int cell, cx_span number, cx_place place)
{
    int symbol = symbol_of(number);
    if (symbol < 0)
        return cx_fail(builder->error, place,
                       "%s has '%.*s', but a cell is a number from 1 to %d or # for a block; "
                       "letters go in a line such as 'key: 5=E'",
                       cx_grid_cell_name(&builder->codeword->grid, cell).text,
                       CX_SPAN_ARGS(cx_text_clip(number, LONGEST_QUOTE)), CX_MAX_SYMBOLS);
    if (!(builder->codeword->present & cx_bit(symbol)))
        builder->places[symbol] = place;
    cx_codeword_put_symbol(builder, cell, symbol);
    return true;
}

/* One character is kept as it is, as its folding depends on the options. 0 if it is no letter. */
static cx_char letter_of(cx_span text, const cx_folding *folding)
{
    cx_span rest = text;
    cx_char c = rest.size > 0 ? cx_char_upper(cx_next_composed(&rest)) : 0;
    if (rest.size > 0)
        return cx_fold(folding, text, &c, 1) == 1 ? c : 0;
    return cx_char_is_letter(c) || (c >= '0' && c <= '9') ? c : 0;
}

bool cx_key_put(cx_key_reader reader, cx_span number, cx_span letter, cx_place place)
{
    cx_error *error = reader.error;
    int symbol = symbol_of(number);
    cx_char c = letter_of(letter, reader.folding), *key = reader.key;
    if (symbol < 0 || !(reader.codeword->present & cx_bit(symbol)))
        return cx_fail(error, place, "the grid has no number '%.*s'",
                       CX_SPAN_ARGS(cx_text_clip(number, LONGEST_QUOTE)));
    if (!c)
        return cx_fail(error, place, "%d must stand for one letter, not '%.*s'", symbol + 1,
                       CX_SPAN_ARGS(cx_text_clip(letter, LONGEST_QUOTE)));
    if (key[symbol] && key[symbol] != c)
        return cx_fail(error, place, "%d is given as both %s and %s", symbol + 1,
                       cx_char_text(key[symbol]).text, cx_char_text(c).text);
    key[symbol] = c;
    return true;
}

/* The numbers go in after the slots have been named, as they do not tell those apart. */
static bool label_cells(cx_codeword *codeword, cx_arena *arena)
{
    const char *names[CX_MAX_SYMBOLS];
    cx_grid *grid = &codeword->grid;
    grid->own_numbers = true;
    if (!cx_grid_finish(grid, arena))
        return false;
    CX_EACH_BIT (symbol, codeword->present) {
        names[symbol] = cx_phrase(arena, "%d", (int)symbol + 1);
        codeword->starters |= codeword->key[symbol] ? cx_bit(symbol) : 0;
    }
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        if (cx_grid_is_open(grid, cell)) {
            grid->cells[cell].number = names[codeword->symbols[cell]];
            grid->cells[cell].letter = codeword->key[codeword->symbols[cell]];
        }
    }
    return !arena->failed;
}

static bool check_entries(const cx_codeword_builder *builder, cx_place place)
{
    const cx_codeword *codeword = builder->codeword;
    const cx_grid *grid = &codeword->grid;
    uint64_t loose = codeword->present & ~codeword->starters;
    if (grid->slot_count == 0)
        return cx_fail(builder->error, place, "the grid has no entry of two cells or more");
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (cx_cell_is_in_slot(&grid->cells[cell]))
            loose &= ~cx_bit(codeword->symbols[cell]);
    if (!loose)
        return true;
    int symbol = cx_bits_first(loose);
    return cx_fail(builder->error, builder->places[symbol],
                   "the %d at %s is in no entry, so nothing decides its letter", symbol + 1,
                   cx_grid_cell_name(grid, codeword->homes[symbol]).text);
}

const cx_codeword *cx_codeword_end(cx_codeword_builder *builder, cx_place place)
{
    cx_codeword *codeword = builder->codeword;
    bool labelled = label_cells(codeword, builder->arena) || cx_fail_memory(builder->error);
    return labelled && check_entries(builder, place) ? codeword : NULL;
}

const char *cx_codeword_slot_phrase(const cx_codeword *codeword, int slot, const cx_char *key,
                                    cx_arena *arena)
{
    const cx_slot *run = &codeword->grid.slots[slot];
    cx_list cells = {.arena = arena};
    for (int position = 0; position < run->length; position++) {
        int symbol = codeword->symbols[cx_slot_cell(run, position)];
        cx_list_add(&cells, key[symbol] ? cx_phrase_copy(arena, cx_char_text(key[symbol]).text)
                                        : cx_symbol_name(codeword, symbol));
    }
    return cx_phrase(arena, "%s (%s)", cx_slot_title(run).text, cx_list_join(&cells, " ", " "));
}
