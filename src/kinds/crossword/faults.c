/* Where a crossword departs from the usual rules of construction. */
#include "kinds/crossword/clues/clues.h"
#include "kinds/crossword/model/dupes.h"
#include "kinds/crossword/model/name_list.h"
#include "kinds/crossword/verbs.h"
#include "lexicon/builtin.h"

enum {
    SHORTEST_USUAL_ENTRY = 3
};

/* ---- Symmetry ---- */

typedef struct grid_symmetry {
    char name[12];
    bool flips_rows, flips_columns, transposes;
    char sides[5]; /* where it takes the sides R, B, L and T of a cell */
} grid_symmetry;

static const grid_symmetry symmetries[] = {
    {"rotational", true, true, false, "LTRB"}, {"mirror", false, true, false, "LBRT"},
    {"vertical", true, false, false, "RTLB"},  {"diagonal", false, false, true, "BRTL"},
    {"diagonal", true, true, true, "TLBR"},
};

static bool matches_image(const cx_grid *grid, int cell, const grid_symmetry *move)
{
    int row = cell / grid->width, column = cell % grid->width;
    row = move->flips_rows ? grid->height - 1 - row : row;
    column = move->flips_columns ? grid->width - 1 - column : column;
    int image = move->transposes ? column * grid->width + row : row * grid->width + column;
    for (int side = 0; side < 4; side++)
        if (cx_grid_has_bar(grid, cell, "RBLT"[side]) !=
            cx_grid_has_bar(grid, image, move->sides[side]))
            return false;
    return cx_grid_is_open(grid, cell) == cx_grid_is_open(grid, image);
}

const char *cx_crossword_symmetry(const cx_grid *grid)
{
    for (const grid_symmetry *move = symmetries; move < symmetries + CX_COUNT_OF(symmetries);
         move++) {
        if (move->transposes && grid->width != grid->height)
            continue;
        int cell = 0;
        while (cell < cx_grid_size(grid) && matches_image(grid, cell, move))
            cell++;
        if (cell == cx_grid_size(grid))
            return move->name;
    }
    return "none";
}

/* ---- Gathering places ---- */

typedef struct fault_finder {
    const cx_grid *grid;
    cx_arena *arena;
    cx_facts *facts, *faults;

    /* Of the rule in hand: every place, with a space after each, and the few for its message. */
    cx_buffer places;
    cx_name_list names;
} fault_finder;

static void add_place(fault_finder *find, const char *place)
{
    cx_buffer_printf(&find->places, "%s ", place);
    cx_name_list_add(&find->names, "%s", place);
}

/* Makes a fault of the places gathered, if there are any. */
static void end_rule(fault_finder *find, const char *rule, const char *complaint)
{
    if (find->names.count == 0)
        return;
    const char *message =
        cx_arena_printf(find->arena, "%s: %s", complaint, cx_name_list_text(&find->names));
    cx_digest("Fault", cx_add_text(find->facts, "fault", message));
    cx_facts *record = cx_add_record(find->faults, NULL);
    cx_add_text(record, "rule", rule);
    cx_add_text(record, "message", message);
    cx_facts *places = cx_add_list(record, "places");
    for (cx_span rest = cx_buffer_view(&find->places), place; cx_next_token(&rest, " ", &place);)
        cx_add_span(places, NULL, place);
    find->arena->failed |= find->places.failed;
    cx_buffer_free(&find->places);
    find->names = (cx_name_list){0};
}

/* ---- The rules ---- */

static void find_asymmetry(fault_finder *find)
{
    if (strcmp(cx_crossword_symmetry(find->grid), "none") != 0)
        return;
    for (int cell = 0; cell < cx_grid_size(find->grid); cell++)
        if (!matches_image(find->grid, cell, &symmetries[0]))
            add_place(find, cx_grid_cell_name(find->grid, cell).text);
    end_rule(find, "symmetry", "no symmetry; a half turn does not match at");
}

/* Marks every cell that entries lead to from `start`. */
static void flood(const cx_grid *grid, int start, bool *reached, int *stack)
{
    int size = 0, neighbours[4];
    reached[stack[size++] = start] = true;
    while (size > 0)
        for (int i = cx_grid_neighbours(grid, stack[--size], neighbours); i-- > 0;)
            if (!reached[neighbours[i]])
                reached[stack[size++] = neighbours[i]] = true;
}

static void find_separate_parts(fault_finder *find)
{
    const cx_grid *grid = find->grid;
    bool *reached = CX_NEW(find->arena, bool, (size_t)cx_grid_size(grid));
    int *stack = CX_NEW(find->arena, int, (size_t)cx_grid_size(grid));
    int parts = 0;
    for (int cell = 0; reached && stack && cell < cx_grid_size(grid); cell++) {
        if (!cx_grid_is_open(grid, cell) || reached[cell])
            continue;
        if (parts++ > 0)
            add_place(find, cx_grid_cell_name(find->grid, cell).text);
        flood(grid, cell, reached, stack);
    }
    end_rule(find, "connected", "not connected; separate parts begin at");
}

static void find_short_entries(fault_finder *find)
{
    for (int slot = 0; slot < find->grid->slot_count; slot++)
        if (cx_slot_letter_count(find->grid, &find->grid->slots[slot]) < SHORTEST_USUAL_ENTRY)
            add_place(find, find->grid->slots[slot].name);
    end_rule(find, "short", "short entries, of two letters");
}

static bool is_checked(const cx_cell *cell)
{
    return cell->slot[CX_ACROSS] != CX_NO_SLOT && cell->slot[CX_DOWN] != CX_NO_SLOT;
}

static void find_unchecked_cells(fault_finder *find, cx_grid_style style)
{
    bool needs_two = style == CX_STYLE_AMERICAN;
    for (int index = 0; index < cx_grid_size(find->grid); index++) {
        const cx_cell *cell = &find->grid->cells[index];
        if (cell->type == CX_CELL_OPEN &&
            !(needs_two ? is_checked(cell) : cx_cell_is_in_slot(cell)))
            add_place(find, cx_grid_cell_name(find->grid, index).text);
    }
    end_rule(find, "unchecked", needs_two ? "unchecked cells" : "cells in no entry");
}

/* Editors pass two unchecked letters in a row inside an entry, but not at its ends, nor three. */
static bool is_underchecked(const cx_grid *grid, const cx_slot *slot, cx_grid_style style)
{
    int count = 0;
    for (int position = 0, in_a_row = 0; position < slot->length; position++) {
        in_a_row = is_checked(&grid->cells[cx_slot_cell(slot, position)]) ? 0 : in_a_row + 1;
        count += in_a_row > 0;
        if (in_a_row > (position == 1 || position == slot->length - 1 ? 1 : 2))
            return true;
    }
    return count > cx_most_unchecked(style, slot->length);
}

static void find_underchecked_entries(fault_finder *find, cx_grid_style style)
{
    for (int slot = 0; slot < find->grid->slot_count; slot++)
        if (is_underchecked(find->grid, &find->grid->slots[slot], style))
            add_place(find, find->grid->slots[slot].name);
    end_rule(find, "underchecked", "entries with too many unchecked letters");
}

static void find_faulty_words(fault_finder *find, const cx_answers *answers, bool allow_repeats)
{
    const cx_slot *slots = find->grid->slots;
    for (int slot = 0; !allow_repeats && slot < answers->count; slot++) {
        const cx_answer *answer = &answers->items[slot];
        if (answer->twin == CX_NO_SLOT)
            continue;
        cx_buffer_printf(&find->places, "%s ", slots[slot].name);
        cx_name_list_add(&find->names, "%s (%s and %s)", answer->text, slots[answer->twin].name,
                         slots[slot].name);
    }
    end_rule(find, "repeat", "repeated words");

    for (int slot = 0; answers->are_scored && slot < answers->count; slot++) {
        if (!answers->items[slot].is_complete || answers->items[slot].score != CX_UNLISTED)
            continue;
        cx_buffer_printf(&find->places, "%s ", slots[slot].name);
        cx_name_list_add(&find->names, "%s %s", slots[slot].name, answers->items[slot].text);
    }
    end_rule(find, "unlisted", "not in the word list");
}

/* Unless it is locked, a long entry that is one listed word is no theme: PENTATHLON may join PEN.
 */
static bool may_be_phrase(const cx_crossword *crossword, const cx_answer *answer)
{
    cx_spelling_room room;
    cx_span text = cx_span_of(answer->text);
    return cx_crossword_has_locks(crossword) || answer->score == CX_UNLISTED ||
           cx_builtin_spelling(text, &room).size > text.size;
}

static void find_dupes(fault_finder *find, const cx_crossword *crossword, const cx_answers *answers)
{
    static const char *const rules[][2] = {
        [CX_DUPE_FORM] = {"inflection", "perhaps a second form of a word"},
        [CX_DUPE_PART] = {"theme-part", "perhaps part of a theme entry"}};
    const cx_slot *slots = find->grid->slots;
    cx_dupes dupes = cx_find_dupes(crossword, answers, find->arena);
    for (cx_dupe_sort sort = CX_DUPE_FORM; sort <= CX_DUPE_PART; sort++) {
        int latest = CX_NO_SLOT;
        for (size_t i = 0; i < dupes.count; i++) {
            const cx_dupe *dupe = &dupes.items[i];
            if (dupe->sort != sort || dupe->slot == latest ||
                (sort == CX_DUPE_PART && !may_be_phrase(crossword, &answers->items[dupe->other])))
                continue;
            latest = dupe->slot;
            cx_buffer_printf(&find->places, "%s ", slots[dupe->slot].name);
            cx_name_list_add(&find->names, "%s %s (%s %s)", slots[dupe->slot].name,
                             answers->items[dupe->slot].text, slots[dupe->other].name,
                             answers->items[dupe->other].text);
        }
        end_rule(find, rules[sort][0], rules[sort][1]);
    }
}

/* A grid with no clue at all is not yet at that stage, and own numbers leave runs out by design. */
static void find_missing_clues(fault_finder *find, const cx_crossword *crossword)
{
    const cx_clue **clues = cx_crossword_clues_by_slot(crossword, find->arena);
    for (int slot = 0; clues && crossword->clue_count > 0 && slot < find->grid->slot_count; slot++)
        if (clues[slot] ? clues[slot]->text[0] == '\0' : !find->grid->own_numbers)
            add_place(find, find->grid->slots[slot].name);
    end_rule(find, "unclued", "entries with no clue");
}

static void find_clues(fault_finder *find, const cx_crossword *crossword, const cx_answers *answers,
                       bool (*is_faulty)(const cx_clue *, const cx_answers *))
{
    for (int index = 0; index < crossword->clue_count; index++) {
        const cx_clue *clue = &crossword->clues[index];
        if (clue->slot_count > 0 && is_faulty(clue, answers))
            add_place(find, find->grid->slots[clue->slots[0]].name);
    }
}

void cx_crossword_add_faults(const cx_crossword *crossword, const cx_answers *answers,
                             cx_grid_style style, cx_facts *facts, cx_context *context)
{
    fault_finder find = {&crossword->grid, context->arena, facts,
                         .faults = cx_add_list(facts, "faults")};
    if (style != CX_STYLE_FREEFORM)
        find_asymmetry(&find);
    find_separate_parts(&find);
    if (style != CX_STYLE_FREEFORM)
        find_short_entries(&find);
    find_unchecked_cells(&find, style);
    if (style == CX_STYLE_BRITISH || style == CX_STYLE_BARRED)
        find_underchecked_entries(&find, style);
    find_faulty_words(&find, answers, context->options->allow_repeats);
    if (!context->options->allow_repeats)
        find_dupes(&find, crossword, answers);
    find_missing_clues(&find, crossword);
    find_clues(&find, crossword, answers, cx_clue_has_answer);
    end_rule(&find, "giveaway", "clues that contain their answer");
    find_clues(&find, crossword, answers, cx_clue_is_miscounted);
    end_rule(&find, "enumeration", "enumerations that do not add up");
}
