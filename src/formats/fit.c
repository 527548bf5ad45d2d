#include "formats/fit.h"

#include "base/phrase.h"
#include "formats/ipuz/ipuz.h"
#include "kinds/crossword/crossword.h"

typedef struct fitting {
    const cx_crossword *whole;
    cx_crossword *fitted;
    const char *format;
    unsigned holds;
    cx_context *context;
} fitting;

void cx_refuse_kind(const cx_puzzle *puzzle, const char *format, cx_error *error)
{
    const char *kind = puzzle->kind->name;
    const char *others = strcmp(kind, "crossword") == 0 ? ".puz, .ipuz, .jpz, .xd, "
                         : strcmp(kind, "sudoku") == 0  ? ".sdm, .sdk, .csv, .ipuz, "
                                                        : "";
    (void)cx_fail_as(error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                     ".%s cannot hold this kind of puzzle (%s); use %s.txt or .json", format, kind,
                     others);
}

void cx_name_clue(cx_name_list *names, const cx_clue *clue)
{
    if (cx_is_digit(clue->number[0]) || cx_is_ascii_letter(clue->number[0]))
        cx_name_list_add(names, "%s %s", clue->number, cx_direction_name(clue->direction));
    else
        cx_name_list_add(names, "'%.*s'", CX_SPAN_ARGS(cx_text_clip(cx_span_of(clue->text), 24)));
}

void cx_warn_of_lost_clues(cx_context *context, const char *format, const char *what,
                           cx_name_list *names)
{
    if (names->count > 0)
        cx_warn_of_loss(context, format,
                        cx_phrase(context->arena, "%s: %s", what, cx_name_list_text(names)));
}

/* Takes off a cell what the format lacks, and returns what the cell had. */
static unsigned fit_cell(cx_cell *cell, unsigned holds)
{
    unsigned needs = (cell->bar[CX_ACROSS] || cell->bar[CX_DOWN] ? CX_HOLDS_BARS : 0) |
                     (cell->shaded ? CX_HOLDS_SHADING : 0) |
                     (cell->type == CX_CELL_OUTSIDE ? CX_HOLDS_OUTSIDE : 0) |
                     (cell->revealed ? CX_HOLDS_REVEALED : 0);
    unsigned lost = needs & ~holds;
    if (lost & CX_HOLDS_BARS)
        cell->bar[CX_ACROSS] = cell->bar[CX_DOWN] = false;
    if (lost & CX_HOLDS_OUTSIDE)
        cell->type = CX_CELL_BLOCK;
    cell->circled |= (lost & CX_HOLDS_SHADING) != 0;
    cell->shaded &= !(lost & CX_HOLDS_SHADING);
    cell->revealed &= !(lost & CX_HOLDS_REVEALED);
    return needs;
}

static bool fit_grid(fitting *fit)
{
    static const char *const losses[] = {
        /* in the order of cx_holds */
        "bars, so the entries that they part run together",
        "shading, which becomes circles",
        "cells outside the grid, which become blocks",
        "letters that are revealed from the start",
        "the puzzle's own numbers, so it has the usual ones",
        "which entries are locked",
        "the level",
        "the rating",
    };
    const cx_crossword *whole = fit->whole;
    cx_arena *arena = fit->context->arena;
    cx_grid grid;
    if (!cx_grid_copy(&grid, &whole->grid, arena))
        return false;
    unsigned needs = (grid.own_numbers ? CX_HOLDS_PATHS : 0) |
                     (cx_crossword_has_locks(whole) ? CX_HOLDS_LOCKS : 0) |
                     (whole->puzzle.labels->level ? CX_HOLDS_LEVEL : 0) |
                     (whole->puzzle.labels->rating ? CX_HOLDS_RATING : 0);
    for (int cell = 0; cell < cx_grid_size(&grid); cell++)
        needs |= fit_cell(&grid.cells[cell], fit->holds);
    for (size_t bit = 0; bit < CX_COUNT_OF(losses); bit++)
        if ((needs & ~fit->holds) >> bit & 1)
            cx_warn_of_loss(fit->context, fit->format, losses[bit]);
    if (whole->puzzle.labels->language && !(fit->holds & CX_HOLDS_RATING))
        cx_warn_of_loss(fit->context, fit->format, "the language");

    grid.own_numbers = grid.own_numbers && (fit->holds & CX_HOLDS_PATHS);
    grid.shaded_count = fit->holds & CX_HOLDS_SHADING ? grid.shaded_count : 0;
    if (!cx_grid_finish(&grid, arena) ||
        !(fit->fitted = cx_crossword_new(&grid, whole->puzzle.labels, arena)))
        return false;
    if ((fit->holds & CX_HOLDS_LOCKS) && (fit->holds & CX_HOLDS_BARS)) {
        fit->fitted->locked = whole->locked;
        fit->fitted->locked_cells = whole->locked_cells;
    }
    return true;
}

static cx_clue empty_clue(const cx_grid *grid, int slot, cx_arena *arena)
{
    cx_clue clue = {.text = ""};
    cx_clue_set_slots(&clue, grid, &slot, 1, arena);
    return clue;
}

/* Apps reach an entry through its clue, so each needs one, in its place in the list. */
static bool add_empty_clues(const fitting *fit)
{
    const cx_crossword *whole = fit->whole;
    cx_arena *arena = fit->context->arena;
    int slot_count = whole->grid.own_numbers && whole->clue_count > 0 ? 0 : whole->grid.slot_count;
    const cx_clue **by_slot = cx_crossword_clues_by_slot(whole, arena);
    cx_clue *clues = CX_NEW(arena, cx_clue, (size_t)(whole->clue_count + slot_count) + 1);
    if (!by_slot || !clues)
        return false;
    size_t count = 0;
    for (int slot = 0, next = 0; slot <= slot_count; slot++) {
        while (next < whole->clue_count &&
               (slot == slot_count || whole->clues[next].slot_count == 0 ||
                whole->clues[next].slots[0] <= slot))
            clues[count++] = whole->clues[next++];
        if (slot < slot_count && !by_slot[slot])
            clues[count++] = empty_clue(&whole->grid, slot, arena);
    }
    return cx_crossword_set_clues(fit->fitted, clues, count, arena);
}

/* Puts a clue's text at its first slot, and a pointer to that at its others. */
static bool place_clue(const cx_clue *clue, const cx_grid *grid, cx_clue *by_slot, cx_arena *arena)
{
    if (clue->slot_count == 0 || by_slot[clue->slots[0]].enumeration)
        return false;
    cx_clue *first = &by_slot[clue->slots[0]], whole = *clue;
    if (whole.text[0])
        cx_clue_join_enumeration(&whole, " ", arena);
    first->text = whole.text;
    first->html = whole.html;
    first->enumeration = ""; /* marks it as taken, until all clues are placed */
    for (int part = 1; part < clue->slot_count; part++)
        if (!by_slot[clue->slots[part]].enumeration)
            by_slot[clue->slots[part]].text =
                cx_arena_printf(arena, "See %s", cx_slot_title(&grid->slots[clue->slots[0]]).text);
    return true;
}

static bool give_each_slot_a_clue(const fitting *fit)
{
    const cx_grid *grid = &fit->fitted->grid;
    cx_arena *arena = fit->context->arena;
    cx_clue *clues = CX_NEW(arena, cx_clue, (size_t)grid->slot_count + 1);
    if (!clues)
        return false;
    for (int slot = 0; slot < grid->slot_count; slot++)
        clues[slot] = empty_clue(grid, slot, arena);

    cx_name_list dropped = {0}, plain = {0};
    bool has_links = false;
    for (int index = 0; index < fit->whole->clue_count; index++) {
        cx_clue clue = fit->whole->clues[index];
        if (!cx_clue_set_cells(&clue, grid, clue.cells, clue.cell_count, arena))
            return false;
        has_links |= clue.slot_count > 1;
        bool is_placed = place_clue(&clue, grid, clues, arena);
        if (is_placed ? clue.html && !(fit->holds & CX_HOLDS_STYLES) : clue.text[0] != '\0')
            cx_name_clue(is_placed ? &plain : &dropped, &clue);
    }
    for (int slot = 0; slot < grid->slot_count; slot++)
        clues[slot].enumeration = NULL;
    fit->fitted->clues = clues;
    fit->fitted->clue_count = grid->slot_count;

    if (has_links)
        cx_warn_of_loss(fit->context, fit->format,
                        "linked clues, so the later entries refer to the first");
    cx_warn_of_lost_clues(fit->context, fit->format, "clues that have no entry to themselves",
                          &dropped);
    cx_warn_of_lost_clues(
        fit->context, fit->format,
        "italics, superscripts, line breaks or other formatting, so these clues become plain text",
        &plain);
    return true;
}

static bool rebuses_fit(const cx_grid *grid, const char *format, cx_error *error)
{
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (grid->cells[cell].letter == CX_REBUS &&
            strlen(grid->cells[cell].rebus) > CX_FORMAT_MAX_REBUS)
            return cx_fail_limit(error, CX_NOWHERE,
                                 "the rebus in %s is past the limit of %d bytes for .%s; use .txt",
                                 cx_grid_cell_name(grid, cell).text, CX_FORMAT_MAX_REBUS, format);
    return true;
}

bool cx_format_write(const cx_format *format, const cx_puzzle *puzzle, const void *solution,
                     cx_buffer *out, cx_context *context)
{
    bool ok = false;
    if (puzzle->kind == &cx_crossword_kind && format->write_crossword) {
        fitting fit = {cx_as_crossword(puzzle), NULL, format->name, format->holds, context};
        ok = rebuses_fit(&fit.whole->grid, format->name, &context->error) && fit_grid(&fit) &&
             (fit.holds & CX_HOLDS_PATHS ? add_empty_clues(&fit) : give_each_slot_a_clue(&fit)) &&
             !context->arena->failed && format->write_crossword(fit.fitted, out, context);
    } else if (format->write) {
        ok = format->write(puzzle, solution, out, context);
    } else {
        cx_refuse_kind(puzzle, format->name, &context->error);
    }
    if (ok && puzzle->labels->ipuz && format != &cx_ipuz_format)
        cx_ipuz_warn_of_keys(puzzle->labels, format->name, context);
    return context->arena->failed || out->failed ? cx_fail_memory(&context->error) : ok;
}

/* ---- Rebus tables ---- */

int cx_rebus_key(cx_rebus_table *table, const cx_cell *cell, int most, cx_arena *arena)
{
    const char *text = CX_CELL_TEXT(cell, cell->letter);
    for (int key = 0; key < table->count; key++)
        if (strcmp(table->texts[key], text) == 0)
            return key;
    if (table->count >= most ||
        !(table->texts[table->count] = cx_arena_string(arena, cx_span_of(text))))
        return -1;
    return table->count++;
}
