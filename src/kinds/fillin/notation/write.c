#include "kinds/fillin/notation/notation.h"

#include "grid/notation.h"

static bool reads_back_as_one_word(cx_span spelling)
{
    return cx_fillin_is_list_line(spelling) && !cx_span_find_any(spelling, "().:,;|/\t") &&
           cx_fillin_without_preamble(spelling).size == spelling.size &&
           !(cx_span_find_any(spelling, "0123456789") && cx_span_find_any(spelling, " -"));
}

/* A hyphen keeps an I and a J in two cells. */
static void write_letters(const cx_fillin_word *word, const cx_folding *folding, const char *quote,
                          cx_buffer *out)
{
    cx_buffer_text(out, quote);
    for (int position = 0; position < word->length; position++) {
        if (position > 0 &&
            memcmp(&word->letters[position - 1], folding->pair, sizeof folding->pair) == 0)
            cx_buffer_char(out, '-');
        cx_buffer_unicode(out, word->letters[position]);
    }
    cx_buffer_text(out, quote);
}

static void write_word(const cx_fillin_word *word, const cx_folding *folding, cx_buffer *out)
{
    if (reads_back_as_one_word(word->spelling) &&
        (!folding->joined || cx_fold(folding, word->spelling, NULL, 0) == (size_t)word->length)) {
        cx_buffer_span(out, word->spelling);
        return;
    }
    size_t start = out->size;
    write_letters(word, folding, "", out);
    /* Bare, a word such as 3LETTERS would be taken for a heading. */
    if (!reads_back_as_one_word(cx_span_after(cx_buffer_view(out), start))) {
        out->size = start;
        write_letters(word, folding, "'", out);
    }
}

static bool is_before(cx_fillin_spot a, cx_fillin_spot b)
{
    return a.slot < b.slot || (a.slot == b.slot && a.position < b.position);
}

/* Whether the crossings name every slot, and the words give every length. */
static bool lengths_go_without_saying(const cx_fillin *fillin)
{
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        bool is_crossed = false;
        for (int position = 0; position < fillin->slots[slot].length; position++)
            is_crossed |= fillin->slots[slot].partners[position].slot != slot;
        if (!is_crossed)
            return false;
    }
    return fillin->problem.pool_count == 1 && fillin->slot_count == fillin->word_count;
}

static void write_lengths(const cx_fillin *fillin, cx_buffer *out)
{
    enum {
        PER_LINE = 12
    };
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        bool ends_line = slot % PER_LINE == PER_LINE - 1 || slot == fillin->slot_count - 1;
        cx_buffer_printf(out, "%s %s=%d%s", slot % PER_LINE == 0 ? "lengths:" : "",
                         fillin->slots[slot].name, fillin->slots[slot].length,
                         ends_line ? "\n" : "");
    }
}

static void write_rules(const cx_fillin *fillin, cx_buffer *out)
{
    for (cx_fillin_spot spot = {0, 0}; spot.slot < fillin->slot_count; spot.slot++) {
        const cx_fillin_slot *slot = &fillin->slots[spot.slot];
        for (spot.position = 0; spot.position < slot->length; spot.position++)
            if (is_before(spot, slot->partners[spot.position]))
                cx_buffer_printf(out, "%s,%s\n", cx_fillin_spot_name(fillin, spot).text,
                                 cx_fillin_spot_name(fillin, slot->partners[spot.position]).text);
    }
    for (uint32_t index = 0; index < fillin->given_count; index++) {
        cx_fillin_spot home = fillin->homes[fillin->givens[index].cell];
        if (home.slot != CX_FILLIN_NO_SLOT)
            cx_buffer_printf(out, "%s,%s\n", cx_fillin_spot_name(fillin, home).text,
                             cx_char_text(fillin->givens[index].letter).text);
    }
    if (!lengths_go_without_saying(fillin))
        write_lengths(fillin, out);
}

static void write_shading(const cx_fillin *fillin, cx_buffer *out)
{
    cx_buffer_text(out, "shaded:");
    for (uint32_t index = 0; index < fillin->shaded_count; index++)
        cx_buffer_printf(out, " %s", cx_fillin_cell_title(fillin, fillin->shaded[index]).text);
}

void cx_fillin_write(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    bool as_rules = fillin->notation == CX_FILLIN_RULES;
    if (as_rules)
        write_rules(fillin, out);
    else /* The slash keeps a lone row from reading as a word or a comment. */
        cx_grid_write_rows(&fillin->grid, fillin->grid.height == 1 ? "/\n" : "\n", out);

    cx_buffer_char(out, '\n');
    for (uint32_t word = 0; word < fillin->word_count; word++) {
        write_word(&fillin->words[word], &fillin->folding, out);
        cx_buffer_char(out, '\n');
    }

    if (fillin->folding.kept_count > 0) {
        cx_buffer_text(out, "\nkeep-letters: ");
        for (int index = 0; index < fillin->folding.kept_count; index++)
            cx_buffer_unicode(out, fillin->folding.kept[index]);
        cx_buffer_char(out, '\n');
    }
    if (as_rules && fillin->shaded_count > 0) {
        cx_buffer_char(out, '\n');
        write_shading(fillin, out);
        cx_buffer_char(out, '\n');
    } else if (!as_rules && cx_grid_has_marks(&fillin->grid)) {
        cx_buffer_char(out, '\n');
        cx_grid_write_marks(&fillin->grid, out);
    }
}

static bool has_only_shading(const cx_grid *grid)
{
    for (const cx_cell *cell = grid->cells; cell < grid->cells + cx_grid_size(grid); cell++)
        if (cell->bar[CX_ACROSS] || cell->bar[CX_DOWN] || cell->circled || cell->revealed ||
            cell->type == CX_CELL_OUTSIDE)
            return false;
    return true;
}

/* A line has no place for the language. */
static bool needs_language(const cx_fillin *fillin)
{
    for (uint32_t word = 0; word < fillin->word_count; word++)
        if (cx_fold_needs_language(&fillin->folding, fillin->words[word].spelling))
            return true;
    return false;
}

bool cx_fillin_write_line(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    if (fillin->notation == CX_FILLIN_RULES || fillin->folding.kept_count > 0 ||
        needs_language(fillin) || fillin->grid.height == 1 || !has_only_shading(&fillin->grid))
        return false;
    cx_grid_write_solution(&fillin->grid, NULL, out);
    for (uint32_t word = 0; word < fillin->word_count; word++) {
        cx_buffer_text(out, word == 0 ? " words: " : ",");
        write_word(&fillin->words[word], &fillin->folding, out);
    }
    if (fillin->shaded_count > 0) {
        cx_buffer_char(out, ' ');
        write_shading(fillin, out);
    }
    return true;
}
