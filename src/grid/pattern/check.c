/* Refusing at once what no search could find. */
#include "grid/pattern/draft.h"

/* A block or a bar can only add to the entries that the blank pattern has. */
static int fewest_words(const cx_pattern_draft *blank)
{
    int count = 0;
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++)
        for (int line = 0; line < cx_line_count(blank->spec, direction); line++)
            count += cx_shape_links(&blank->shape, direction, line) != 0;
    return CX_MAX(count, blank->spec->theme_count);
}

bool cx_pattern_check(const cx_pattern_spec *spec, cx_error *error)
{
    if (spec->symmetry == CX_PATTERN_DIAGONAL && spec->width != spec->height)
        return cx_fail_option(error, "symmetry", "diagonal symmetry needs a square grid, not %dx%d",
                              spec->width, spec->height);
    if (!cx_check_themes(spec, error))
        return false;
    cx_pattern_draft blank;
    cx_draft_start(&blank, spec);
    if (spec->max_words && spec->max_words < fewest_words(&blank))
        return cx_fail_option(error, "max-words",
                              "this %dx%d grid needs at least %d words, and far more to be filled; "
                              "raise --max-words or lower --size",
                              spec->width, spec->height, fewest_words(&blank));
    if (spec->has_max_blocks && spec->max_blocks < cx_draft_block_count(&blank))
        return cx_fail_option(error, "max-blocks",
                              "the lattice of a British %dx%d grid alone has %d blocks; raise "
                              "--max-blocks or lower --size",
                              spec->width, spec->height, cx_draft_block_count(&blank));
    return true;
}
