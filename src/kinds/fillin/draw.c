/* A fill-in for print: the grid, and its words by length. */
#include "base/phrase.h"
#include "draw/word_grid.h"
#include "kinds/fillin/verbs.h"

/* In cells. */
#define ROW_GAP 0.4
#define NAME_WIDTH 1.5

static bool has_numbers(const cx_fillin *fillin)
{
    return strcmp(cx_fillin_word_noun(fillin), "number") == 0;
}

static const char *length_heading(cx_figure *figure, const cx_fillin *fillin, int length)
{
    if (has_numbers(fillin))
        return CX_FIGURE_SAYF(figure, length == 1 ? "%d digit" : "%d digits", length);
    return CX_FIGURE_SAYF(figure, length == 1 ? "%d letter" : "%d letters", length);
}

static const char *describe_rules(const cx_fillin *fillin, cx_figure *figure)
{
    cx_prose rules = {.language = figure->language};
    if (fillin->has_grid) {
        cx_prose_say(&rules, has_numbers(fillin) ? "Fit every number into the grid."
                                                 : "Fit every word into the grid.");
    } else {
        cx_prose_say(&rules, has_numbers(fillin) ? "Fit every number into the rows."
                                                 : "Fit every word into the rows.");
        cx_prose_say(&rules, "Boxes with the same number hold the same thing.");
    }
    if (fillin->shaded_count > 0)
        cx_prose_say(&rules, "The shaded squares spell another.");
    return cx_prose_keep(&rules, figure->picture.arena);
}

static void list_words(cx_figure *figure, const cx_fillin *fillin)
{
    cx_arena *arena = figure->picture.arena;
    cx_fillin_word *words = cx_arena_copy(arena, fillin->words, fillin->word_count * sizeof *words);
    if (!words)
        return;
    cx_fillin_sort_words(words, fillin->word_count);
    figure->short_items = true;
    for (uint32_t i = 0; i < fillin->word_count; i++) {
        int length = words[i].length;
        if (i == 0 || length != words[i - 1].length)
            cx_figure_add_heading(figure, length_heading(figure, fillin, length));
        cx_figure_add_item(figure,
                           (cx_list_item){.text = cx_arena_string(arena, words[i].spelling)});
    }
}

static void draw_box(cx_figure *figure, cx_rectangle square, cx_char letter, bool shaded)
{
    if (shaded)
        cx_draw_rectangle(&figure->picture, square, CX_FILL, CX_SHADE);
    cx_draw_rectangle(&figure->picture, square, 1.5 * CX_THIN_PEN, CX_BLACK);
    if (letter)
        cx_figure_write(figure, square, cx_char_text(letter).text, CRUXEL_FONT_REGULAR);
}

static void draw_number(cx_figure *figure, cx_rectangle square, uint32_t number)
{
    cx_figure_label(figure, square, cx_phrase(figure->picture.arena, "%u", number));
}

/* Rules that fit no flat grid: a row of boxes a slot, with one number for boxes that are one. */
static void draw_slots(cx_figure *figure, const cx_fillin *fillin, const cx_char *letters)
{
    uint32_t *numbers = CX_NEW(figure->picture.arena, uint32_t, fillin->cell_count);
    bool *shaded = CX_NEW(figure->picture.arena, bool, fillin->cell_count);
    if (!numbers || !shaded)
        return;
    for (uint32_t i = 0; i < fillin->shaded_count; i++)
        shaded[fillin->shaded[i]] = true;

    uint32_t crossings = 0;
    for (uint32_t row = 0; row < fillin->slot_count; row++) {
        const cx_fillin_slot *slot = &fillin->slots[row];
        double top = row * (1 + ROW_GAP);
        cx_draw_text(&figure->picture, (cx_rectangle){0, top, NAME_WIDTH - 0.2, 1},
                     cx_span_of(slot->name), (cx_type){.size = 0.5, .font = CRUXEL_FONT_BOLD});
        for (int i = 0; i < slot->length; i++) {
            uint32_t cell = slot->cells[i];
            cx_rectangle square = {NAME_WIDTH + i, top, 1, 1};
            draw_box(figure, square, letters[cell], shaded[cell]);
            if (numbers[cell] == 0 &&
                (slot->partners[i].slot != row || slot->partners[i].position != i))
                numbers[cell] = ++crossings;
            if (numbers[cell] > 0)
                draw_number(figure, square, numbers[cell]);
        }
        figure->width = CX_MAX(figure->width, NAME_WIDTH + slot->length);
        figure->height = top + 1;
    }
    figure->least_cell = 16;
    figure->most_cell = 30;
}

static bool shading_is_in_reading_order(const cx_fillin *fillin)
{
    for (uint32_t i = 1; i < fillin->shaded_count; i++)
        if (fillin->shaded[i] < fillin->shaded[i - 1])
            return false;
    return true;
}

/* A row of boxes under the grid. Where the order is not plain, labels tie them to their cells. */
static void draw_hidden_word(cx_figure *figure, const cx_fillin *fillin, const cx_char *letters)
{
    bool numbered = fillin->has_grid && !shading_is_in_reading_order(fillin);
    uint32_t per_row = CX_MIN(fillin->shaded_count, (uint32_t)CX_MAX(figure->width, 8));
    double left = CX_MAX(figure->width - per_row, 0) / 2, top = figure->height + 0.8;
    for (uint32_t i = 0; i < fillin->shaded_count; i++) {
        uint32_t cell = fillin->shaded[i], row = i / per_row;
        cx_rectangle square = {left + i % per_row, top + row * (1 + ROW_GAP), 1, 1};
        draw_box(figure, square, letters[cell], true);
        if (numbered) {
            int width = fillin->grid.width;
            draw_number(figure, square, i + 1);
            draw_number(figure, cx_figure_cell((int)cell / width, (int)cell % width), i + 1);
        }
        if (!fillin->has_grid)
            cx_figure_label(figure, square, cx_fillin_cell_name(fillin, cell).text);
        figure->height = square.y + 1;
    }
    figure->width = CX_MAX(figure->width, per_row);
}

bool cx_fillin_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                    cx_context *context)
{
    (void)context;
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    cx_arena *arena = figure->picture.arena;
    const cx_char *letters = solution ? solution : cx_fillin_start_letters(fillin, arena);
    if (!letters)
        return false;

    figure->name = cx_figure_say(figure, "Fill-in");
    figure->instructions = cx_figure_say(
        figure, "Each entry of the list is used once, and reads across or down. Start "
                "with a length that has few entries, and let the crossings decide the "
                "rest.");
    figure->rules = describe_rules(fillin, figure);
    if (fillin->has_grid)
        cx_draw_word_grid(figure, &fillin->grid, (cx_grid_look){.letters = letters});
    else
        draw_slots(figure, fillin, letters);
    if (fillin->shaded_count > 0)
        draw_hidden_word(figure, fillin, letters);
    list_words(figure, fillin);
    if (cx_fillin_is_right_to_left(fillin))
        cx_figure_mirror(figure);
    return !cx_figure_failed(figure);
}
