/* How much room each slot and cell of a grid has, once the crossings have had their say. */
#include "kinds/crossword/explain/explain.h"

#include <stdlib.h>

#include "base/bits.h"
#include "kinds/grid_facts.h"

enum {
    /* At most this many letters make a cell tight, or snug. */
    TIGHT_LETTERS = 3,
    SNUG_LETTERS = 9,
};

static bool is_open_cell(const cx_fill_job *job, int cell)
{
    return cx_grid_is_open(job->grid, cell) && job->start[cell] == 0;
}

static const cx_diagram *letter_counts(const cx_fill_job *job, const cx_word_solver *solver)
{
    cx_diagram *diagram = cx_grid_diagram(job->grid, job->start, CX_DIAGRAM_COUNTS, job->context);
    for (int index = 0; diagram && index < (int)job->size; index++) {
        cx_diagram_cell *cell = &diagram->cells[index];
        cell->ink = cx_grid_is_open(job->grid, index) ? CX_INK_GIVEN : CX_INK_FAINT;
        if (!is_open_cell(job, index))
            continue;
        int count = cx_bits_count(cx_words_letters(solver, (uint32_t)index));
        cell->text = cx_arena_printf(job->context->arena, "%d", count);
        cell->ink = count <= TIGHT_LETTERS  ? CX_INK_BAD
                    : count <= SNUG_LETTERS ? CX_INK_FOUND
                                            : CX_INK_PLAIN;
    }
    return diagram;
}

static void describe_cell(const cx_fill_job *job, const cx_word_solver *solver, int cell,
                          cx_facts *row)
{
    const cx_alphabet *alphabet = cx_lexicon_alphabet(job->terms.lexicon);
    uint64_t letters = cx_words_letters(solver, (uint32_t)cell);
    cx_add_text(row, "name", cx_grid_cell_name(job->grid, cell).text);
    cx_set_aspects(cx_add_number(row, "row", cell / job->grid->width + 1), CX_DETAILS);
    cx_set_aspects(cx_add_number(row, "column", cell % job->grid->width + 1), CX_DETAILS);
    cx_add_number(row, "letter_count", cx_bits_count(letters));
    cx_buffer text = {0};
    for (; letters; letters &= letters - 1)
        cx_buffer_unicode(&text, alphabet->chars[cx_bits_first(letters)]);
    cx_add_buffer(row, "letters", &text);
}

static void describe_slot(const cx_fill_job *job, const cx_word_solver *solver, uint32_t slot,
                          cx_facts *row)
{
    const cx_slot *run = &job->grid->slots[job->problem.grid_slots[slot]];
    const cx_word_pool *pool = cx_slot_pool(&job->problem.words, slot);
    cx_add_text(row, "name", run->name);
    cx_add_number(row, "word_count", cx_words_count(solver, slot));
    cx_set_aspects(cx_add_entry(row, "entry", job->grid, run, job->start), CX_DISPLAY);
    cx_buffer best = {0};
    cx_alphabet_spell(cx_lexicon_alphabet(job->terms.lexicon),
                      cx_pool_word(pool, cx_words_first(solver, slot)), (size_t)pool->length,
                      &best);
    cx_add_buffer(row, "best", &best);
}

void cx_fill_add_tightness(const cx_fill_job *job, const cx_word_solver *solver, cx_facts *facts)
{
    uint32_t count = job->problem.words.slot_count;
    uint64_t *keys = CX_NEW(job->context->scratch, uint64_t, count);
    if (!keys)
        return;
    for (uint32_t slot = 0; slot < count; slot++)
        keys[slot] = (uint64_t)cx_words_count(solver, slot) << 32 | slot;
    qsort(keys, count, sizeof *keys, cx_compare_uint64);

    cx_add_prose(facts, "How many letters each empty cell can still take:\n");
    cx_add_diagram(facts, letter_counts(job, solver));
    cx_add_prose(facts, "\nHow many words each open slot can still take, and the best:\n");
    cx_facts *tightness = cx_set_aspects(cx_add_record(facts, "tightness"), CX_ALL_ASPECTS);
    cx_facts *slots = cx_add_list(tightness, "slots");
    for (uint32_t i = 0; i < count; i++)
        describe_slot(job, solver, (uint32_t)keys[i], cx_add_record(slots, NULL));
    cx_facts *cells = cx_set_aspects(cx_add_list(tightness, "cells"), CX_SUMMARY | CX_DETAILS);
    for (int cell = 0; cell < (int)job->size; cell++)
        if (is_open_cell(job, cell))
            describe_cell(job, solver, cell, cx_add_record(cells, NULL));
}
