/* Writing a fill: on a line, for people, and back into the crossword. */
#include "grid/notation.h"
#include "kinds/crossword/model/name_list.h"
#include "kinds/crossword/notation/notation.h"
#include "kinds/crossword/verbs.h"
#include "kinds/grid_facts.h"

void cx_crossword_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out)
{
    cx_grid_write_solution(&cx_as_crossword(puzzle)->grid, solution, out);
}

/* Whether a letter that the clue was written for has gone. Filling its gaps changes nothing. */
static bool is_stale(const cx_clue *clue, const cx_grid *before, const cx_grid *after,
                     const cx_folding *folding)
{
    for (int index = 0; index < clue->cell_count; index++) {
        const cx_cell *old = &before->cells[clue->cells[index]];
        if (old->letter && !cx_cells_match(old, &after->cells[clue->cells[index]], folding))
            return true;
    }
    return false;
}

/* A stale clue keeps its place in the list, without its text, unless it links entries. */
static bool drop_stale_clues(cx_crossword *filled, const cx_crossword *before,
                             const cx_warnings *warnings, cx_context *context)
{
    cx_folding folding;
    if (!cx_folding_of(before->puzzle.labels, context->options, &folding, &context->error))
        return false;
    cx_clue *clues = CX_NEW(context->arena, cx_clue, (size_t)before->clue_count + 1);
    if (!clues)
        return cx_fail_memory(&context->error);
    cx_name_list dropped = {0};
    filled->clues = clues;
    filled->clue_count = 0;
    for (int index = 0; index < before->clue_count; index++) {
        cx_clue clue = before->clues[index];
        if (is_stale(&clue, &before->grid, &filled->grid, &folding)) {
            if (clue.text[0] != '\0')
                cx_name_list_add(&dropped, "%s%c", clue.number, "AD"[clue.direction]);
            if (clue.slot_count > 1)
                continue;
            clue.text = "";
            clue.html = clue.enumeration = NULL;
        }
        clues[filled->clue_count++] = clue;
    }
    if (dropped.count > 0)
        cx_warn(warnings, NULL, CX_NOWHERE, "dropped the clue%s of %s, whose answer%s changed",
                cx_plural((uint64_t)dropped.count), cx_name_list_text(&dropped),
                cx_plural((uint64_t)dropped.count));
    return true;
}

/* Entries typed into a pattern are its themes, unless it says itself which are locked. */
static bool lock_themes(cx_crossword *filled, const cx_crossword *before, const bool *fresh,
                        cx_arena *arena)
{
    if (cx_crossword_is_complete(before) || cx_crossword_has_locks(before))
        return true;
    filled->locked = CX_NEW(arena, bool, (size_t)before->grid.slot_count + 1);
    for (int slot = 0; filled->locked && slot < before->grid.slot_count; slot++)
        filled->locked[slot] =
            !fresh[slot] && cx_slot_is_complete(&before->grid, &before->grid.slots[slot], NULL);
    return filled->locked != NULL;
}

static const cx_crossword *fill_in(const cx_crossword *before, const cx_char *letters,
                                   const cx_warnings *warnings, cx_context *context)
{
    cx_crossword *filled = cx_arena_copy(context->arena, before, sizeof *before);
    bool *fresh = CX_NEW(context->arena, bool, (size_t)before->grid.slot_count + 1);
    if (!filled || !fresh || !cx_grid_copy(&filled->grid, &before->grid, context->arena))
        return NULL;
    for (int index = 0; index < cx_grid_size(&filled->grid); index++) {
        cx_cell *cell = &filled->grid.cells[index];
        if (cell->type != CX_CELL_OPEN || cell->letter == letters[index])
            continue;
        cell->letter = letters[index];
        cell->rebus = NULL;
        for (int direction = CX_ACROSS; direction <= CX_DOWN; direction++)
            if (cell->slot[direction] != CX_NO_SLOT)
                fresh[cell->slot[direction]] = true;
    }
    bool ok = lock_themes(filled, before, fresh, context->arena) &&
              drop_stale_clues(filled, before, warnings, context) &&
              cx_crossword_take_clues(filled, fresh, warnings, context);
    return ok ? filled : NULL;
}

const cx_puzzle *cx_crossword_filled(const cx_puzzle *puzzle, const void *solution,
                                     cx_context *context)
{
    const cx_crossword *filled =
        fill_in(cx_as_crossword(puzzle), solution, &context->warnings, context);
    return filled ? &filled->puzzle : NULL;
}

/* A comment, so that the whole reads back as the filled crossword. */
static void show_summary(const cx_answers *answers, const bool *locked, cx_facts *facts)
{
    const cx_answer *weakest = NULL;
    for (const cx_answer *answer = answers->items; answer < answers->items + answers->count;
         answer++)
        if (answer->score != CX_UNLISTED && !locked[answer - answers->items] &&
            (!weakest || answer->score < weakest->score))
            weakest = answer;
    int mean = cx_answers_mean_score(answers);
    if (weakest)
        cx_add_comment(facts, "%d word%s, mean score %d.%d, lowest %d (%s)",
                       answers->complete_count, cx_plural((uint64_t)answers->complete_count),
                       mean / 10, mean % 10, weakest->score, weakest->text);
}

bool cx_crossword_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                       cx_facts *facts, cx_context *context)
{
    (void)other; /* a grid has many fills by its nature, so a second one says nothing */
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    const cx_crossword *filled = fill_in(crossword, solution, NULL, context);
    cx_answers answers;
    if (!filled || !cx_answers_read(&answers, &filled->grid, filled->puzzle.labels, context) ||
        !cx_answers_score_if_able(&answers, context))
        return false;
    const cx_grid *grid = &crossword->grid;
    if (cx_wants(context, CX_DISPLAY)) {
        cx_buffer notation = {0};
        cx_crossword_write_details(filled, &notation);
        cx_add_diagram(facts, cx_grid_diagram(grid, solution, CX_DIAGRAM_LETTERS, context));
        cx_set_aspects(cx_add_buffer(facts, NULL, &notation), CX_DISPLAY);
        show_summary(&answers, filled->locked, facts);
    }
    cx_add_number(facts, "width", grid->width);
    cx_add_number(facts, "height", grid->height);
    if (cx_wants(context, CX_DETAILS))
        cx_add_grid(facts, grid, solution);
    if (cx_answers_mean_score(&answers) != CX_UNLISTED)
        cx_add_decimal(facts, "mean_score", cx_answers_mean_score(&answers), 1);
    return true;
}
