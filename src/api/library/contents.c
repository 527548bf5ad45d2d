/* A puzzle's cells as plain structs, from the facts that its kind gives to `info`. */
#include "api/library/handles.h"
#include "kinds/verbs.h"

/* These three take a NULL parent for an empty one. */
static const cx_facts *member(const cx_facts *record, const char *key)
{
    const cx_facts *fact = record ? record->first : NULL;
    while (fact && !((fact->aspects & CX_DETAILS) && fact->key && strcmp(fact->key, key) == 0))
        fact = fact->next;
    return fact;
}

static const cx_facts *first_of(const cx_facts *list)
{
    return list ? list->first : NULL;
}

static int count_of(const cx_facts *list)
{
    int count = 0;
    for (const cx_facts *item = first_of(list); item; item = item->next)
        count++;
    return count;
}

static cruxel_cell *add_cells(cruxel_contents *contents, int width, int count, cx_arena *arena)
{
    cruxel_cell *cells = CX_NEW(arena, cruxel_cell, (size_t)count);
    for (int i = 0; cells && i < count; i++)
        cells[i].name = cx_arena_string(arena, cx_span_of(cx_cell_name(i / width, i % width).text));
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

static void read_digit_grid(const cx_facts *facts, cruxel_contents *contents, cx_arena *arena)
{
    const cx_facts *givens = member(facts, "givens"), *region = first_of(member(facts, "regions"));
    cruxel_cell *cell =
        add_cells(contents, (int)member(facts, "size")->scaled, count_of(givens), arena);
    for (const cx_facts *given = givens->first; cell && given; given = given->next, cell++) {
        const cx_facts *symbol = first_of(member(facts, "symbols"));
        for (int value = 1; value <= given->scaled; value++, symbol = symbol->next)
            cell->given = symbol->text;
        cell->region = region ? (int)region->scaled : 0;
        region = region ? region->next : NULL;
    }
}

static void read_letters(const cx_facts *facts, cruxel_contents *contents, cx_arena *arena)
{
    const cx_facts *letters = member(facts, "alphabet");
    cruxel_cell *cell = add_cells(contents, count_of(letters), count_of(letters), arena);
    for (const cx_facts *letter = first_of(letters); cell && letter;
         letter = letter->next, cell++) {
        const cx_facts *given = member(member(facts, "givens"), letter->text);
        cell->name = letter->text;
        if (given)
            cell->given =
                cx_arena_printf(arena, "%c", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[given->scaled]);
    }
}

cruxel_contents *cruxel_puzzle_contents(const cruxel_puzzle *puzzle, cruxel_error *error)
{
    cx_engine engine;
    cx_engine_open(&engine, NULL);
    cx_workspace space;
    cx_workspace_open(&space, &engine);
    space.context.unwanted = CX_DISPLAY;
    const cx_facts *facts = cx_describe(puzzle->puzzle, &space.context);
    cruxel_contents contents = {0};
    if (member(facts, "cells"))
        read_word_grid(facts, &contents, &space.arena);
    else if (member(facts, "symbols"))
        read_digit_grid(facts, &contents, &space.arena);
    else if (member(facts, "alphabet"))
        read_letters(facts, &contents, &space.arena);
    cruxel_contents *owned = facts ? cx_hand_over(&space.arena, &contents, sizeof contents) : NULL;
    if (!owned)
        cx_pass_failure(&space.context, error);
    cx_workspace_close(&space);
    cx_engine_close(&engine);
    return owned;
}
