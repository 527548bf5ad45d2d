/* A fill-in and its solutions in results. */
#include "base/syllable.h"
#include "grid/notation.h"
#include "kinds/fillin/solve/solve.h"
#include "kinds/fillin/verbs.h"
#include "kinds/grid_facts.h"

static void write_hidden_word(const cx_fillin *fillin, const cx_char *letters, cx_buffer *out)
{
    for (uint32_t index = 0; index < fillin->shaded_count; index++)
        cx_buffer_unicode(out, letters[fillin->shaded[index]]);
}

void cx_fillin_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    if (fillin->has_grid)
        cx_grid_write_solution(&fillin->grid, solution, out);
    for (uint32_t slot = 0; !fillin->has_grid && slot < fillin->slot_count; slot++)
        cx_buffer_printf(out, "%s%s=%s", slot > 0 ? " " : "", fillin->slots[slot].name,
                         cx_fillin_slot_text(fillin, solution, slot).text);
    if (fillin->shaded_count > 0) {
        cx_buffer_char(out, '\t');
        write_hidden_word(fillin, solution, out);
    }
}

void cx_fillin_add_hidden_word(const cx_fillin *fillin, const cx_char *letters, cx_facts *facts)
{
    if (fillin->shaded_count == 0)
        return;
    cx_buffer word = {0};
    write_hidden_word(fillin, letters, &word);
    cx_headline("Hidden word", cx_add_buffer(facts, "hidden", &word));
}

static void describe_difference(const cx_fillin *fillin, const cx_char *letters,
                                const cx_char *other, cx_facts *facts)
{
    enum {
        MOST_LISTED = 4
    };
    int count = 0;
    cx_add_prose(facts, "Another solution has");
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        cx_fillin_string word = cx_fillin_slot_text(fillin, other, slot);
        if (strcmp(word.text, cx_fillin_slot_text(fillin, letters, slot).text) != 0 &&
            ++count <= MOST_LISTED)
            cx_add_prose(facts, "%s %s at %s", count > 1 ? "," : "", word.text,
                         cx_fillin_slot_title(fillin, slot).text);
    }
    if (count > MOST_LISTED)
        cx_add_prose(facts, ", and %d more change%s", count - MOST_LISTED,
                     cx_plural((uint64_t)count - MOST_LISTED));
    cx_add_prose(facts, ".\n");
}

bool cx_fillin_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_facts *facts, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    cx_diagram_style style = fillin->shaded_count > 0 ? CX_DIAGRAM_SHADING : CX_DIAGRAM_LETTERS;
    if (fillin->has_grid)
        cx_add_diagram(facts, cx_grid_diagram(&fillin->grid, solution, style, context));
    cx_facts *entries = cx_wants(context, CX_DETAILS) ? cx_add_record(facts, "entries") : NULL;
    for (uint32_t slot = 0; (entries || !fillin->has_grid) && slot < fillin->slot_count; slot++) {
        cx_fillin_string entry = cx_fillin_slot_text(fillin, solution, slot);
        cx_add_text(entries, fillin->slots[slot].name, entry.text);
        if (!fillin->has_grid)
            cx_add_prose(facts, "%s=%s\n", fillin->slots[slot].name, entry.text);
    }
    cx_fillin_add_hidden_word(fillin, solution, facts);
    if (other && cx_wants(context, CX_DISPLAY))
        describe_difference(fillin, solution, other, facts);
    return true;
}

static void add_cell_names(const cx_fillin *fillin, const uint32_t *cells, size_t count,
                           cx_facts *names)
{
    for (size_t index = 0; index < count; index++)
        cx_add_text(names, NULL, cx_fillin_cell_name(fillin, cells[index]).text);
}

/* With no grid to place them, slots name their cells: those that cross have a name in common. */
static void add_loose_slots(const cx_fillin *fillin, const cx_char *letters, cx_facts *slots)
{
    for (uint32_t index = 0; index < fillin->slot_count; index++) {
        const cx_fillin_slot *slot = &fillin->slots[index];
        cx_facts *record = cx_add_record(slots, NULL);
        cx_add_text(record, "name", slot->name);
        cx_add_text(record, "direction", cx_direction_name(slot->direction));
        cx_add_number(record, "length", slot->length);
        cx_add_text(record, "entry", cx_fillin_slot_text(fillin, letters, index).text);
        add_cell_names(fillin, slot->cells, (size_t)slot->length, cx_add_list(record, "cells"));
    }
}

/* Only where its characters do not tell what goes in each cell. */
static void add_syllables(const cx_fillin_word *word, cx_facts *record)
{
    bool has_syllables = false;
    for (int position = 0; position < word->length; position++)
        has_syllables |= cx_char_is_syllable(word->letters[position]);
    cx_facts *cells = has_syllables ? cx_add_list(record, "syllables") : NULL;
    for (int position = 0; has_syllables && position < word->length; position++)
        cx_add_text(cells, NULL, cx_char_text(word->letters[position]).text);
}

static void add_words(const cx_fillin *fillin, cx_facts *words)
{
    for (const cx_fillin_word *word = fillin->words; word < fillin->words + fillin->word_count;
         word++) {
        cx_buffer folded = {0};
        for (int position = 0; position < word->length; position++)
            cx_buffer_unicode(&folded, word->letters[position]);
        cx_facts *record = cx_add_record(words, NULL);
        cx_add_buffer(record, "word", &folded);
        cx_add_span(record, "spelling", word->spelling);
        cx_add_number(record, "length", word->length);
        add_syllables(word, record);
    }
}

static int64_t count_crossings(const cx_fillin *fillin)
{
    int64_t count = 0;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++) {
        cx_fillin_spot home = fillin->homes[cell];
        count += home.slot != CX_FILLIN_NO_SLOT &&
                 fillin->slots[home.slot].partners[home.position].slot != home.slot;
    }
    return count;
}

bool cx_fillin_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    const cx_char *letters = cx_fillin_start_letters(fillin, context->arena);
    if (!letters)
        return cx_fail_memory(&context->error);

    cx_headline("Notation", cx_add_text(facts, "notation",
                                        fillin->notation == CX_FILLIN_RULES ? "rules" : "grid"));
    if (fillin->has_grid) {
        cx_headline("Width", cx_add_number(facts, "width", fillin->grid.width));
        cx_headline("Height", cx_add_number(facts, "height", fillin->grid.height));
    }
    if (cx_wants(context, CX_DETAILS)) {
        if (fillin->has_grid)
            cx_add_grid(facts, &fillin->grid, letters);
        else
            add_loose_slots(fillin, letters, cx_add_list(facts, "slots"));
        if (cx_fillin_is_right_to_left(fillin))
            cx_add_flag(facts, "right_to_left", true);
        add_words(fillin, cx_add_list(facts, "words"));
        add_cell_names(fillin, fillin->shaded, fillin->shaded_count, cx_add_list(facts, "shaded"));
    }
    cx_headline("Slots", cx_add_number(facts, "slot_count", fillin->slot_count));
    cx_headline("Words", cx_add_number(facts, "word_count", fillin->word_count));
    cx_headline("Crossings", cx_add_number(facts, "crossing_count", count_crossings(fillin)));
    cx_headline("Given letters", cx_add_number(facts, "given_count", fillin->given_count));
    cx_headline("Shaded cells", cx_add_number(facts, "shaded_count", fillin->shaded_count));
    cx_headline("Fault",
                cx_add_text(facts, "fault", cx_fillin_plain_reason(fillin, context->arena)));
    return true;
}
