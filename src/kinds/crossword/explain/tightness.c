#include "kinds/crossword/explain/tightness.h"

#include <stdlib.h>

#include "base/bits.h"
#include "grid/notation.h"

enum {
    /* At most this many letters make a cell tight, or snug. */
    TIGHT_LETTERS = 3,
    SNUG_LETTERS = 9,
};

static bool is_open_cell(const cx_fill_job *job, int cell)
{
    return cx_grid_is_open(job->grid, cell) && job->start[cell] == 0;
}

static void spell_letters(const cx_fill_job *job, uint64_t letters, cx_buffer *out)
{
    out->size = 0;
    for (; letters; letters &= letters - 1)
        cx_buffer_unicode(out,
                          cx_lexicon_alphabet(job->terms.lexicon)->chars[cx_bits_first(letters)]);
}

static void spell_best_word(const cx_fill_job *job, const cx_word_solver *solver, uint32_t slot,
                            cx_buffer *out)
{
    const cx_word_pool *pool = cx_slot_pool(&job->problem.words, slot);
    out->size = 0;
    cx_alphabet_spell(cx_lexicon_alphabet(job->terms.lexicon),
                      cx_pool_word(pool, cx_words_first(solver, slot)), (size_t)pool->length, out);
}

static void draw_letter_counts(const cx_fill_job *job, const cx_word_solver *solver,
                               cx_reply *reply, cx_buffer *text)
{
    cx_buffer_text(reply->out, "How many letters each empty cell can still take:\n");
    for (int cell = 0; cell < (int)job->size; cell++) {
        int count = cx_bits_count(cx_words_letters(solver, (uint32_t)cell));
        cx_ink ink = count <= TIGHT_LETTERS  ? CX_INK_BAD
                     : count <= SNUG_LETTERS ? CX_INK_FOUND
                                             : CX_INK_PLAIN;
        text->size = 0;
        if (is_open_cell(job, cell)) {
            cx_buffer_number(text, (uint64_t)count);
        } else {
            cx_grid_write_cell(job->grid, cell, job->start, text);
            ink = cx_grid_is_open(job->grid, cell) ? CX_INK_GIVEN : CX_INK_FAINT;
        }
        cx_buffer_repeat(reply->out, " ", 3 - CX_MIN(cx_text_width(cx_buffer_view(text)), 2));
        cx_reply_ink(reply, ink);
        cx_buffer_span(reply->out, cx_buffer_view(text));
        cx_reply_ink(reply, CX_INK_PLAIN);
        if ((cell + 1) % job->grid->width == 0)
            cx_buffer_char(reply->out, '\n');
    }
}

static void write_cells(const cx_fill_job *job, const cx_word_solver *solver, cx_reply *reply,
                        cx_buffer *text)
{
    cx_json *json = &reply->json;
    for (int cell = 0; cell < (int)job->size; cell++) {
        if (!is_open_cell(job, cell))
            continue;
        uint64_t letters = cx_words_letters(solver, (uint32_t)cell);
        cx_cell_string name = cx_grid_cell_name(job->grid, cell);
        spell_letters(job, letters, text);
        if (reply->layout == CX_LAYOUT_LINE) {
            cx_buffer_printf(reply->out, "%s\t%d\t%s\n", name.text, cx_bits_count(letters),
                             cx_buffer_string(text));
            continue;
        }
        cx_json_open_object(json, NULL);
        cx_json_string(json, "name", name.text);
        cx_json_integer(json, "row", cell / job->grid->width + 1);
        cx_json_integer(json, "column", cell % job->grid->width + 1);
        cx_json_integer(json, "letter_count", cx_bits_count(letters));
        cx_json_span(json, "letters", cx_buffer_view(text));
        cx_json_close_object(json);
    }
}

static void write_slot(const cx_fill_job *job, const cx_word_solver *solver, uint32_t slot,
                       cx_reply *reply, cx_buffer *text)
{
    const cx_slot *run = &job->grid->slots[job->problem.grid_slots[slot]];
    uint32_t count = cx_words_count(solver, slot);
    spell_best_word(job, solver, slot, text);
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_json_open_object(&reply->json, NULL);
        cx_json_string(&reply->json, "name", run->name);
        cx_json_integer(&reply->json, "word_count", count);
        cx_json_span(&reply->json, "best", cx_buffer_view(text));
        cx_json_close_object(&reply->json);
    } else if (reply->layout == CX_LAYOUT_LINE) {
        cx_buffer_printf(reply->out, "%s\t%u\t%s\n", run->name, count, cx_buffer_string(text));
    } else {
        cx_buffer_printf(reply->out, "%5s %7u  ", run->name, count);
        cx_slot_write(job->grid, run, job->start, reply->out);
        cx_buffer_printf(reply->out, "  %s\n", cx_buffer_string(text));
    }
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool write_slots(const cx_fill_job *job, const cx_word_solver *solver, cx_reply *reply,
                        cx_buffer *text)
{
    uint32_t count = job->problem.words.slot_count;
    uint64_t *keys = CX_NEW(job->context->scratch, uint64_t, count);
    if (!keys)
        return false;
    for (uint32_t slot = 0; slot < count; slot++)
        keys[slot] = (uint64_t)cx_words_count(solver, slot) << 32 | slot;
    qsort(keys, count, sizeof *keys, compare_keys);
    for (uint32_t i = 0; i < count; i++)
        write_slot(job, solver, (uint32_t)keys[i], reply, text);
    return true;
}

bool cx_fill_write_tightness(const cx_fill_job *job, const cx_word_solver *solver, cx_reply *reply)
{
    cx_buffer text = {0};
    bool written;
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_json_open_object(&reply->json, "tightness");
        cx_json_open_array(&reply->json, "slots");
        written = write_slots(job, solver, reply, &text);
        cx_json_close_array(&reply->json);
        cx_json_open_array(&reply->json, "cells");
        write_cells(job, solver, reply, &text);
        cx_json_close_array(&reply->json);
        cx_json_close_object(&reply->json);
    } else if (reply->layout == CX_LAYOUT_LINE) {
        written = write_slots(job, solver, reply, &text);
        write_cells(job, solver, reply, &text);
    } else {
        draw_letter_counts(job, solver, reply, &text);
        cx_buffer_text(reply->out,
                       "\nHow many words each open slot can still take, and the best:\n");
        written = write_slots(job, solver, reply, &text);
    }
    written &= !text.failed;
    cx_buffer_free(&text);
    return written;
}
