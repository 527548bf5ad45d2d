/* The layout for people. */
#include <inttypes.h>

#include "render/terminal.h"

enum {
    DEEPEST_INDENT = 12,
    SYMBOLS_A_LINE = 12,
};

/* ---- Facts ---- */

/* A short name, and then whole numbers and texts. */
static void write_row(cx_buffer *out, const cx_facts *row)
{
    for (const cx_facts *field = row->first; field; field = field->next) {
        if (!(field->aspects & CX_DISPLAY))
            continue;
        if (field->type == CX_FACT_NUMBER)
            cx_buffer_printf(out, " %7" PRId64, field->scaled);
        else
            cx_buffer_printf(out, field == row->first ? "%5s" : "  %s", field->text);
    }
    cx_buffer_char(out, '\n');
}

static void write_legend(const cx_output *output, const cx_facts *legend)
{
    int count = 0;
    for (const cx_facts *symbol = legend->first; symbol; symbol = symbol->next) {
        cx_buffer_char(output->out, count++ % SYMBOLS_A_LINE == 0 ? '\n' : ' ');
        cx_write_inked(output, CX_INK_GIVEN, symbol->key);
        cx_buffer_char(output->out, '=');
        cx_set_ink(output, CX_INK_FOUND);
        cx_write_value(output->out, symbol);
        cx_set_ink(output, CX_INK_PLAIN);
    }
    cx_buffer_text(output->out, count > 0 ? "\n" : "");
}

static void write_facts(const cx_output *output, const cx_facts *parent)
{
    cx_buffer *out = output->out;
    for (const cx_facts *fact = parent->first; fact; fact = fact->next) {
        if (!(fact->aspects & CX_DISPLAY) || (fact->type == CX_FACT_TEXT && !fact->text))
            continue;
        if (fact->label) {
            cx_buffer_printf(out, "%s: ", fact->label);
            cx_write_value(out, fact);
            cx_buffer_char(out, '\n');
        } else if (fact->type == CX_FACT_TEXT) {
            cx_buffer_text(out, fact->text);
        } else if (fact->type == CX_FACT_COMMENT) {
            cx_set_ink(output, CX_INK_FAINT);
            cx_buffer_printf(out, "# %s", fact->text);
            cx_set_ink(output, CX_INK_PLAIN);
            cx_buffer_char(out, '\n');
        } else if (fact->type == CX_FACT_DIAGRAM) {
            cx_write_diagram(output, fact->diagram);
        } else if (fact->type == CX_FACT_LEGEND) {
            write_legend(output, fact);
        } else if (fact->type == CX_FACT_RECORD && parent->type == CX_FACT_LIST) {
            write_row(out, fact);
        } else if (fact->type == CX_FACT_RECORD || fact->type == CX_FACT_LIST) {
            write_facts(output, fact);
        }
    }
}

/* ---- What results have in common ---- */

static void set_apart(const cx_output *output, const cx_result *result)
{
    if (result->index > 1 && !output->terse)
        cx_buffer_char(output->out, '\n');
}

static void set_puzzle_apart(uint64_t index, cx_buffer *out)
{
    if (index > 1)
        cx_buffer_text(out, "===\n");
}

static void write_heading(const cx_output *output, const cx_result *result)
{
    const char *title = result->puzzle ? result->puzzle->labels->title : NULL;
    set_apart(output, result);
    if (!title && !result->part)
        return;
    cx_set_ink(output, CX_INK_GIVEN);
    cx_buffer_text(output->out, title ? title : "");
    if (result->part) {
        cx_buffer_text(output->out, title ? ", part " : "part ");
        cx_path_name(*result->part, output->out);
    }
    cx_set_ink(output, CX_INK_PLAIN);
    cx_buffer_text(output->out, output->terse ? ": " : "\n");
}

static void write_status(const cx_output *output, cruxel_status status, const char *reason)
{
    if (status == CRUXEL_OK && !reason)
        return;
    bool good = status <= CRUXEL_SOLVED || status == CRUXEL_CORRECT;
    cx_write_inked(output, good ? CX_INK_GOOD : CX_INK_BAD, cruxel_status_name(status));
    if (reason) {
        cx_buffer_text(output->out, ": ");
        cx_buffer_field(output->out, reason);
    }
    cx_buffer_char(output->out, '\n');
}

/* ---- Each sort of result ---- */

static const char *meaning_of(const cx_result *result)
{
    if (result->reason)
        return result->reason;
    return result->status == CRUXEL_UNIQUE ? "this is the only solution"
                                           : "this is not the only solution";
}

/* A filled puzzle is itself a puzzle, so its text must read back: all else is a comment. */
static void write_filled(const cx_output *output, const cx_result *result)
{
    set_puzzle_apart(CX_MAX(result->number, result->index), output->out);
    if (output->saving) {
        cx_puzzle_write(result->filled, output->out);
        return;
    }
    cx_labels_write(result->labels ? result->labels : result->filled->labels, output->out);
    write_facts(output, result->facts);
    if (result->status != CRUXEL_SOLVED)
        cx_buffer_printf(output->out, "# %s: %s\n", cruxel_status_name(result->status),
                         meaning_of(result));
}

static void write_solution(const cx_output *output, const cx_result *result)
{
    if (result->number > 1)
        cx_buffer_char(output->out, '\n');
    else
        write_heading(output, result);
    if (result->number > 0)
        cx_buffer_printf(output->out, "Solution %" PRIu64 "\n", result->number);
    if (result->solution)
        write_facts(output, result->facts);
    if (result->number == 0)
        write_status(output, result->status, meaning_of(result));
}

static void write_count(const cx_output *output, const cx_result *result)
{
    write_heading(output, result);
    if (result->status != CRUXEL_OK)
        write_status(output, result->status, result->reason);
    else
        cx_buffer_printf(output->out, "%" PRIu64 " solution%s%s%s\n", result->number,
                         cx_plural(result->number), result->reason ? ": " : "",
                         result->reason ? result->reason : "");
}

static void write_estimate(cx_buffer *out, const cruxel_estimate *estimate)
{
    cx_buffer_printf(out, "%s %s solutions", estimate->high ? "about" : "very roughly",
                     estimate->value);
    if (estimate->high) {
        cx_buffer_text(out, " ± ");
        cx_buffer_decimal(out, cx_rounded(1000 * estimate->relative_error), 1);
        cx_buffer_printf(out, "%% (from %s to %s, with 95%% confidence)", estimate->low,
                         estimate->high);
    }
    if (estimate->reason)
        cx_buffer_printf(out, ": %s", estimate->reason);
    cx_buffer_text(out, estimate->high ? "\n" : "; --precision goes on for longer\n");
}

/* With a capital, or with several where the name starts with unknowns: "XY-wing". */
static void write_technique(cx_buffer *out, const char *technique)
{
    size_t unknowns = strspn(technique, "uvwxyz");
    size_t capitals = technique[unknowns] == '-' ? unknowns : 1;
    for (size_t i = 0; i < capitals; i++)
        cx_buffer_char(out, cx_ascii_upper(technique[i]));
    cx_buffer_printf(out, "%s:", technique + capitals);
}

static void write_explanation(const cx_output *output, const cx_explanation *explanation)
{
    cx_write_diagram(output, explanation->diagram);
    for (size_t i = 0; i < explanation->step_count; i++) {
        const cx_step *step = &explanation->steps[i];
        cx_set_ink(output, CX_INK_FAINT);
        cx_buffer_printf(output->out, "%3zu. ", i + 1);
        cx_buffer_repeat(output->out, "  ", (size_t)CX_MIN(step->depth, DEEPEST_INDENT));
        cx_set_ink(output, CX_INK_GIVEN);
        write_technique(output->out, step->technique);
        cx_set_ink(output, CX_INK_PLAIN);
        cx_buffer_printf(output->out, " %s\n", step->sentence);
    }
    write_facts(output, explanation->facts);
}

static void write_rating(cx_buffer *out, const cx_rating *rating)
{
    cx_buffer_decimal(out, rating->tenths, 1);
    cx_buffer_printf(out, " %s", cx_level_name(rating->level));
    if (rating->hardest)
        cx_buffer_printf(out, " (hardest step: %s)", rating->hardest);
    cx_buffer_char(out, '\n');
}

static void write_word(const cx_output *output, const cx_result *result)
{
    if (result->word->slot && result->number == 1) {
        set_apart(output, result);
        cx_buffer_printf(output->out, "Words for %s that lead to a complete fill:\n",
                         result->word->slot);
    }
    cx_buffer_span(output->out, result->word->spelling);
    cx_set_ink(output, CX_INK_FAINT);
    cx_buffer_text(output->out, "  ");
    cx_buffer_number(output->out, (uint64_t)result->word->score);
    cx_set_ink(output, CX_INK_PLAIN);
    if (result->entry)
        cx_buffer_printf(output->out, "  %s%s%s", result->entry->spelling,
                         result->entry->clue[0] ? ": " : "", result->entry->clue);
    cx_buffer_char(output->out, '\n');
}

static void write_clue(const cx_output *output, const cx_found_clue *clue)
{
    cx_buffer *out = output->out;
    cx_buffer_field(out, clue->text);
    if (clue->enumeration)
        cx_buffer_printf(out, " (%s)", clue->enumeration);
    cx_set_ink(output, CX_INK_FAINT);
    if (clue->file)
        cx_buffer_printf(out, "  [%s, %s%s%s]", clue->file, clue->title ? clue->title : "",
                         clue->title ? ", " : "", clue->slot);
    else
        cx_buffer_printf(out, "  [%s, %s]", clue->source, clue->level);
    cx_set_ink(output, CX_INK_PLAIN);
    cx_buffer_char(out, '\n');
}

/* The cases that break end with their status. */
static void render(const cx_output *output, const cx_result *result)
{
    switch (result->type) {
    case CX_RESULT_STATUS:
        write_heading(output, result);
        break;
    case CX_RESULT_ERROR: /* people have the notice, but in a list they also need the gap marked */
        if (output->alone)
            return;
        set_apart(output, result);
        break;
    case CX_RESULT_SOLUTION:
        (result->filled ? write_filled : write_solution)(output, result);
        return;
    case CX_RESULT_LISTED:
    case CX_RESULT_MERGED: /* a kind cannot draw a solution that has come as text */
        cx_line_renderer.render(output, result);
        return;
    case CX_RESULT_COUNT:
        write_count(output, result);
        return;
    case CX_RESULT_ESTIMATE:
        write_heading(output, result);
        if (result->status != CRUXEL_OK)
            break;
        write_estimate(output->out, result->estimate);
        return;
    case CX_RESULT_JUDGEMENT:
        set_apart(output, result);
        cx_write_diagram(output, result->judgement->diagram);
        break;
    case CX_RESULT_EXPLANATION:
        write_heading(output, result);
        write_explanation(output, result->explanation);
        break;
    case CX_RESULT_RATING:
        write_heading(output, result);
        write_rating(output->out, result->rating);
        break;
    case CX_RESULT_INFO:
        set_apart(output, result);
        write_facts(output, result->facts);
        break;
    case CX_RESULT_CANDIDATES:
        write_heading(output, result);
        write_facts(output, result->facts);
        break;
    case CX_RESULT_WORD:
        write_word(output, result);
        break;
    case CX_RESULT_CLUE:
        write_clue(output, result->clue);
        break;
    case CX_RESULT_PUZZLE:
    case CX_RESULT_GENERATED:
        set_puzzle_apart(result->index, output->out);
        cx_puzzle_write(result->puzzle, output->out);
        break;
    }
    write_status(output, result->status, result->reason);
}

const cx_renderer cx_text_renderer = {CX_DISPLAY, render, set_puzzle_apart};
