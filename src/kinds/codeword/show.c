/* A codeword and its solutions in results. */
#include "base/phrase.h"
#include "grid/notation.h"
#include "kinds/codeword/model/model.h"
#include "kinds/grid_facts.h"

void cx_codeword_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out)
{
    cx_grid_write_solution(&cx_as_codeword(puzzle)->grid, solution, out);
}

static void describe_difference(const cx_codeword *codeword, const cx_char *letters,
                                const cx_char *other, cx_facts *facts, cx_arena *arena)
{
    cx_list changes = {.arena = arena};
    CX_EACH_BIT (symbol, codeword->present) {
        int cell = codeword->homes[symbol];
        if (letters[cell] != other[cell])
            cx_list_add(&changes, cx_phrase(arena, "%s for %s", cx_char_text(other[cell]).text,
                                            cx_symbol_name(codeword, symbol)));
    }
    cx_add_prose(facts, "Another solution has %s.\n", cx_list_and(&changes));
}

bool cx_codeword_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                      cx_facts *facts, cx_context *context)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    const cx_grid *grid = &codeword->grid;
    const cx_char *letters = solution;
    cx_add_diagram(facts, cx_grid_diagram(grid, letters, CX_DIAGRAM_LETTERS, context));
    cx_facts *key = cx_set_aspects(cx_add_legend(facts, "key"), CX_DISPLAY | CX_DETAILS);
    CX_EACH_BIT (symbol, codeword->present)
        cx_add_text(key, cx_symbol_name(codeword, symbol),
                    cx_char_text(letters[codeword->homes[symbol]]).text);
    cx_facts *entries = cx_wants(context, CX_DETAILS) ? cx_add_record(facts, "entries") : NULL;
    for (int slot = 0; entries && slot < grid->slot_count; slot++)
        cx_add_entry(entries, grid->slots[slot].name, grid, &grid->slots[slot], letters);
    if (other && cx_wants(context, CX_DISPLAY))
        describe_difference(codeword, letters, other, facts, context->arena);
    return true;
}

bool cx_codeword_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    const cx_grid *grid = &codeword->grid;
    cx_headline("Width", cx_add_number(facts, "width", grid->width));
    cx_headline("Height", cx_add_number(facts, "height", grid->height));
    cx_headline("Entries", cx_add_number(facts, "slot_count", grid->slot_count));
    cx_headline("Numbers", cx_add_number(facts, "number_count", cx_bits_count(codeword->present)));
    cx_headline("Starter letters",
                cx_add_number(facts, "given_count", cx_bits_count(codeword->starters)));
    if (cx_grid_is_right_to_left(grid, false))
        cx_add_flag(facts, "right_to_left", true);
    if (cx_wants(context, CX_DETAILS))
        cx_add_grid(facts, grid, NULL);
    return true;
}
