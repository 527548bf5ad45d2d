#include "kinds/fillin/model/model.h"

#include <stdio.h>
#include <stdlib.h>

#include "kinds/fillin/fillin.h"

cx_fillin *cx_fillin_new(const cx_labels *labels, const cx_folding *folding, cx_arena *arena)
{
    cx_fillin *fillin = CX_NEW(arena, cx_fillin, 1);
    if (!fillin)
        return NULL;
    fillin->puzzle = (cx_puzzle){&cx_fillin_kind, labels ? labels : &cx_no_labels};
    fillin->folding = *folding;
    return fillin;
}

static bool take_slots(cx_fillin *fillin, cx_arena *arena)
{
    const cx_grid *grid = &fillin->grid;
    fillin->slot_count = (uint32_t)grid->slot_count;
    fillin->slots = CX_NEW(arena, cx_fillin_slot, grid->slot_count);
    for (int index = 0; fillin->slots && index < grid->slot_count; index++) {
        const cx_slot *run = &grid->slots[index];
        cx_fillin_slot *slot = &fillin->slots[index];
        slot->direction = run->direction;
        slot->number = index + 1 - (run->direction == CX_DOWN ? grid->across_count : 0);
        slot->length = run->length;
        slot->cells = CX_NEW(arena, uint32_t, run->length);
        if (!slot->cells)
            return false;
        for (int position = 0; position < run->length; position++)
            slot->cells[position] = (uint32_t)cx_slot_cell(run, position);
    }
    return fillin->slots != NULL;
}

bool cx_fillin_fold_cell(const cx_fillin *fillin, const cx_cell *cell, cx_char *letter)
{
    cx_span text = cx_span_of(CX_CELL_TEXT(cell, cell->letter));
    return cx_fold(&fillin->folding, text, letter, 1) == 1;
}

static bool take_givens(cx_fillin *fillin, cx_arena *arena, cx_error *error)
{
    cx_grid *grid = &fillin->grid;
    size_t count = 0;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        count += grid->cells[cell].letter != 0;
    fillin->given_count = 0;
    fillin->givens = CX_NEW(arena, cx_fillin_given, count);
    if (!fillin->givens)
        return cx_fail_memory(error);

    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        cx_char *letter = &grid->cells[cell].letter;
        if (*letter == 0)
            continue;
        if (!cx_fillin_fold_cell(fillin, &grid->cells[cell], letter))
            return cx_fail(error, CX_NOWHERE, "%s must hold one letter or digit, or be empty",
                           cx_grid_cell_name(grid, cell).text);
        fillin->givens[fillin->given_count++] = (cx_fillin_given){(uint32_t)cell, *letter};
    }
    return true;
}

bool cx_fillin_set_grid(cx_fillin *fillin, const cx_grid *grid, cx_arena *arena, cx_error *error)
{
    fillin->has_grid = true;
    fillin->grid = *grid;
    fillin->cell_count = (uint32_t)cx_grid_size(grid);
    fillin->shaded_count = (uint32_t)grid->shaded_count;
    fillin->shaded = CX_NEW(arena, uint32_t, grid->shaded_count);
    if (!fillin->shaded || !take_slots(fillin, arena))
        return cx_fail_memory(error);

    for (int index = 0; index < grid->shaded_count; index++) {
        if (!cx_cell_is_in_slot(&grid->cells[grid->shaded[index]]))
            return cx_fail(error, CX_NOWHERE, "%s is shaded, but no word passes through it",
                           cx_grid_cell_name(grid, grid->shaded[index]).text);
        fillin->shaded[index] = (uint32_t)grid->shaded[index];
    }
    fillin->grid.own_numbers = false;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        fillin->grid.cells[cell].number = NULL;
    return take_givens(fillin, arena, error);
}

/* Going backwards and joining at the front leaves each ring in the order of its slots. */
static bool link_spots(cx_fillin *fillin, cx_arena *arena)
{
    cx_fillin_spot *homes = fillin->homes = CX_NEW(arena, cx_fillin_spot, fillin->cell_count);
    if (!homes)
        return false;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        homes[cell].slot = CX_FILLIN_NO_SLOT;

    for (uint32_t index = fillin->slot_count; index-- > 0;) {
        cx_fillin_slot *slot = &fillin->slots[index];
        slot->partners = CX_NEW(arena, cx_fillin_spot, slot->length);
        if (!slot->partners)
            return false;
        for (int position = slot->length; position-- > 0;) {
            slot->partners[position] = homes[slot->cells[position]];
            homes[slot->cells[position]] = (cx_fillin_spot){index, position};
        }
    }
    for (cx_fillin_slot *slot = fillin->slots; slot < fillin->slots + fillin->slot_count; slot++)
        for (int position = 0; position < slot->length; position++)
            if (slot->partners[position].slot == CX_FILLIN_NO_SLOT)
                slot->partners[position] = homes[slot->cells[position]];
    return true;
}

bool cx_fillin_finish(cx_fillin *fillin, cx_arena *arena, cx_error *error)
{
    for (uint32_t index = 0; index < fillin->slot_count; index++) {
        cx_fillin_slot *slot = &fillin->slots[index];
        slot->name =
            cx_arena_printf(arena, "%c%d", slot->direction == CX_DOWN ? 'V' : 'H', slot->number);
        if (fillin->has_grid)
            fillin->grid.slots[index].name = slot->name;
    }
    if (arena->failed || !link_spots(fillin, arena))
        return cx_fail_memory(error);
    return cx_fillin_pose_problem(fillin, arena, error);
}

static int compare_words(const void *left, const void *right)
{
    const cx_fillin_word *a = left, *b = right;
    if (a->length != b->length)
        return a->length - b->length;
    for (int position = 0; position < a->length; position++)
        if (a->letters[position] != b->letters[position])
            return a->letters[position] < b->letters[position] ? -1 : 1;
    int order =
        memcmp(a->spelling.data, b->spelling.data, CX_MIN(a->spelling.size, b->spelling.size));
    return order != 0 ? order : (int)a->spelling.size - (int)b->spelling.size;
}

void cx_fillin_sort_words(cx_fillin_word *words, size_t count)
{
    qsort(words, count, sizeof *words, compare_words);
}

cx_fillin_string cx_fillin_spot_name(const cx_fillin *fillin, cx_fillin_spot spot)
{
    cx_fillin_string name;
    snprintf(name.text, sizeof name.text, "%s(%d)", fillin->slots[spot.slot].name,
             spot.position + 1);
    return name;
}

cx_fillin_string cx_fillin_cell_name(const cx_fillin *fillin, uint32_t cell)
{
    if (!fillin->has_grid)
        return cx_fillin_spot_name(fillin, fillin->homes[cell]);
    cx_fillin_string name;
    snprintf(name.text, sizeof name.text, "%s", cx_grid_cell_name(&fillin->grid, (int)cell).text);
    return name;
}

cx_fillin_string cx_fillin_slot_title(const cx_fillin *fillin, uint32_t slot)
{
    const cx_fillin_slot *named = &fillin->slots[slot];
    cx_fillin_string title;
    if (fillin->notation == CX_FILLIN_RULES)
        snprintf(title.text, sizeof title.text, "%s", named->name);
    else
        snprintf(title.text, sizeof title.text, "%s %s",
                 cx_grid_cell_name(&fillin->grid, (int)named->cells[0]).text,
                 cx_direction_name(named->direction));
    return title;
}

cx_fillin_string cx_fillin_cell_title(const cx_fillin *fillin, uint32_t cell)
{
    if (fillin->notation == CX_FILLIN_RULES && fillin->homes[cell].slot != CX_FILLIN_NO_SLOT)
        return cx_fillin_spot_name(fillin, fillin->homes[cell]);
    return cx_fillin_cell_name(fillin, cell);
}

static bool has_only_digits(const cx_fillin *fillin)
{
    const cx_alphabet *alphabet = &fillin->alphabet;
    for (int letter = 0; letter < alphabet->size; letter++)
        if (alphabet->chars[letter] < '0' || alphabet->chars[letter] > '9')
            return false;
    return !fillin->has_lone_letters;
}

const char *cx_fillin_letter_noun(const cx_fillin *fillin)
{
    return has_only_digits(fillin) ? "digit" : "letter";
}

const char *cx_fillin_word_noun(const cx_fillin *fillin)
{
    return has_only_digits(fillin) ? "number" : "word";
}

bool cx_fillin_is_right_to_left(const cx_fillin *fillin)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < fillin->word_count; word++)
        count += cx_char_is_right_to_left(fillin->words[word].letters[0]);
    return 2 * count > fillin->word_count;
}

cx_char *cx_fillin_start_letters(const cx_fillin *fillin, cx_arena *arena)
{
    cx_char *letters = CX_NEW(arena, cx_char, fillin->cell_count);
    for (uint32_t index = 0; letters && index < fillin->given_count; index++)
        letters[fillin->givens[index].cell] = fillin->givens[index].letter;
    return letters;
}

cx_fillin_string cx_fillin_slot_text(const cx_fillin *fillin, const cx_char *letters, uint32_t slot)
{
    cx_fillin_string word = {""};
    char *end = word.text;
    for (int position = 0; position < fillin->slots[slot].length; position++) {
        cx_char letter = letters[fillin->slots[slot].cells[position]];
        end = cx_put_text(end, cx_char_text(letter ? letter : '?').text);
    }
    return word;
}

cx_fillin_string cx_fillin_word_text(const cx_fillin *fillin, uint32_t pool, uint32_t word)
{
    const cx_word_pool *words = &fillin->problem.pools[pool];
    cx_fillin_string spelt = {""};
    char *end = spelt.text;
    for (int position = 0; position < words->length; position++)
        end = cx_put_text(end, cx_char_text(fillin->pool_words[pool][word][position]).text);
    return spelt;
}
