/* Shading the cells that spell a hidden word. */
#include "kinds/fillin/generate/generate.h"

#include <limits.h>
#include <stdlib.h>

static size_t occurrences(cx_char letter, const cx_char *letters, size_t count)
{
    size_t found = 0;
    for (size_t index = 0; index < count; index++)
        found += letters[index] == letter;
    return found;
}

bool cx_fillin_check_hidden(const cx_folded_word *hidden, const cx_char *letters, size_t count,
                            const char *owner, cx_error *error)
{
    cx_buffer lacking = {0};
    bool has_all = true;
    for (int index = 0; index < hidden->length; index++) {
        cx_char letter = hidden->letters[index];
        size_t needed = occurrences(letter, hidden->letters, (size_t)hidden->length);
        size_t present = occurrences(letter, letters, count);
        if (present >= needed || occurrences(letter, hidden->letters, (size_t)index) > 0)
            continue;
        cx_buffer_text(&lacking, has_all ? "" : ", ");
        has_all = false;
        if (present == 0)
            cx_buffer_printf(&lacking, "no %s", cx_char_text(letter).text);
        else
            cx_buffer_printf(&lacking, "only %zu of the %zu %ss", present, needed,
                             cx_char_text(letter).text);
    }
    if (!has_all)
        (void)cx_fail_option(
            error, "hidden",
            "cannot hide %s: %s %s; add words with those letters, or hide another word",
            hidden->spelling, owner, cx_buffer_string(&lacking));
    cx_buffer_free(&lacking);
    return has_all;
}

/*
 * Finds the last cell that each letter can take with the rest still to follow, or returns false if
 * the word is not there in reading order. `avoided` may be NULL.
 */
static bool find_last_cells(const cx_made_grid *made, const cx_folded_word *hidden,
                            const bool *avoided, int *last)
{
    int index = hidden->length;
    for (int cell = cx_grid_size(&made->grid); index > 0 && cell-- > 0;)
        if (made->letters[cell] == hidden->letters[index - 1] && !(avoided && avoided[cell]))
            last[--index] = cell;
    return index == 0;
}

cx_hiding cx_fillin_hiding(const cx_made_grid *made, const cx_folded_word *hidden)
{
    int last[CX_MAX_ENTRY_LENGTH];
    if (find_last_cells(made, hidden, NULL, last))
        return CX_HIDING_IN_ORDER;
    return cx_fillin_check_hidden(hidden, made->letters, (size_t)cx_grid_size(&made->grid), "",
                                  NULL)
               ? CX_HIDING_JUMBLED
               : CX_HIDING_NONE;
}

void cx_fillin_shade(cx_made_grid *made, const cx_folded_word *hidden, const bool *given,
                     cx_random *random)
{
    cx_grid *grid = &made->grid;
    int last[CX_MAX_ENTRY_LENGTH], size = cx_grid_size(grid);
    bool in_order =
        find_last_cells(made, hidden, given, last) || find_last_cells(made, hidden, NULL, last);
    for (int index = 0, chosen = -1; index < hidden->length; index++) {
        int aim = (index * size + (int)cx_random_below(random, (uint32_t)size)) / hidden->length;
        int end = in_order ? last[index] + 1 : size, least = INT_MAX;
        for (int cell = in_order ? chosen + 1 : 0; cell < end; cell++) {
            int cost = abs(cell - aim) + (given[cell] ? size : 0);
            if (made->letters[cell] == hidden->letters[index] && !grid->cells[cell].shaded &&
                cost < least) {
                least = cost;
                chosen = cell;
            }
        }
        cx_grid_shade(grid, chosen);
    }
}
