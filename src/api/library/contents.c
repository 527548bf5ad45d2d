/* A puzzle's cells and constraints as plain structs. */
#include "api/library/handles.h"
#include "digits/variants.h"
#include "kinds/verbs.h"

/* `record` may be NULL. */
static const cx_facts *member(const cx_facts *record, const char *key)
{
    const cx_facts *fact = record ? record->first : NULL;
    while (fact && !((fact->aspects & CX_DETAILS) && fact->key && strcmp(fact->key, key) == 0))
        fact = fact->next;
    return fact;
}

static int count_of(const cx_facts *list)
{
    int count = 0;
    for (const cx_facts *item = list->first; item; item = item->next)
        count++;
    return count;
}

static cruxel_cell *add_cells(cruxel_contents *contents, int width, int count, cx_arena *arena)
{
    cruxel_cell *cells = CX_NEW(arena, cruxel_cell, (size_t)count);
    for (int i = 0; cells && i < count; i++)
        cells[i].name = cx_arena_text(arena, cx_cell_name(i / width, i % width).text);
    contents->width = width;
    contents->height = count > 0 ? count / width : 0;
    contents->cells = cells;
    return cells;
}

static void read_word_grid(const cx_facts *facts, cruxel_contents *contents, cx_arena *arena)
{
    const cx_facts *list = member(facts, "cells");
    cruxel_cell *cell =
        add_cells(contents, (int)member(facts, "width")->scaled, count_of(list), arena);
    for (const cx_facts *item = list->first; cell && item; item = item->next, cell++) {
        const char *type = member(item, "type")->text;
        const cx_facts *letter = member(item, "letter");
        cell->type = strcmp(type, "open") == 0    ? CRUXEL_CELL_OPEN
                     : strcmp(type, "block") == 0 ? CRUXEL_CELL_BLOCK
                                                  : CRUXEL_CELL_OUTSIDE;
        cell->given = letter ? letter->text : NULL;
    }
}

static void read_letters(const cx_facts *facts, cruxel_contents *contents, cx_arena *arena)
{
    const cx_facts *letters = member(facts, "alphabet");
    cruxel_cell *cell = add_cells(contents, count_of(letters), count_of(letters), arena);
    for (const cx_facts *letter = letters->first; cell && letter; letter = letter->next, cell++) {
        const cx_facts *given = member(member(facts, "givens"), letter->text);
        cell->name = letter->text;
        if (given)
            cell->given = cx_arena_printf(arena, "%c", cx_standard_symbol((int)given->scaled));
    }
}

/* The other kinds give their cells to `info`. */
static bool read_facts(const cx_puzzle *puzzle, cruxel_contents *contents, cx_context *context)
{
    context->unwanted = CX_DISPLAY;
    const cx_facts *facts = cx_describe(puzzle, NULL, context);
    if (member(facts, "cells"))
        read_word_grid(facts, contents, context->arena);
    else if (member(facts, "alphabet"))
        read_letters(facts, contents, context->arena);
    return facts != NULL;
}

static bool read_digits(const cx_digits *digits, cruxel_contents *contents, cx_arena *arena)
{
    const cx_board *board = digits->board;
    cruxel_cell *cells = add_cells(contents, board->width, cx_board_cells(board), arena);
    for (int i = 0; cells && i < cx_board_cells(board); i++) {
        if (digits->givens[i])
            cells[i].given = cx_arena_text(arena, cx_board_symbol(board, digits->givens[i]).text);
        if (cx_board_is_divided(board))
            cells[i].region = cx_board_region(board, i) + 1;
    }
    contents->constraint_count = (size_t)board->constraints.count;
    cruxel_constraint *copies = CX_NEW(arena, cruxel_constraint, contents->constraint_count);
    for (size_t i = 0; copies && i < contents->constraint_count; i++) {
        const cx_constraint *own = &board->constraints.items[i];
        size_t count = (size_t)own->cell_count;
        int *places = CX_NEW(arena, int, count);
        for (size_t at = 0; places && at < count; at++)
            places[at] = own->cells[at];
        copies[i] = (cruxel_constraint){own->type->name, own->number, places, count};
    }
    contents->constraints = copies;
    return !arena->failed;
}

cruxel_constraint_type cruxel_constraint_type_at(size_t index)
{
    const cx_constraint_type *type = cx_constraint_type_at(index);
    if (!type)
        return (cruxel_constraint_type){0};
    return (cruxel_constraint_type){type->name, type->example, type->sentence,
                                    cx_is_variant(type) ? cx_variant_name(type) : NULL};
}

const char *cruxel_variant_at(size_t index)
{
    return cx_variant_at(index).name;
}

cruxel_contents *cruxel_puzzle_contents(const cruxel_puzzle *puzzle, cruxel_error *error)
{
    cx_engine engine;
    cx_engine_open(&engine, NULL);
    cx_context *context = &engine.space.context;
    const cx_kind *kind = puzzle->puzzle->kind;
    cruxel_contents contents = {0};
    bool is_read = kind->digits
                       ? read_digits(kind->digits(puzzle->puzzle), &contents, context->arena)
                       : read_facts(puzzle->puzzle, &contents, context);
    cruxel_contents *owned =
        cx_hand_over(context, is_read ? &contents : NULL, sizeof contents, error);
    cx_engine_close(&engine);
    return owned;
}
