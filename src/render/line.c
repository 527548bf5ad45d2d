/* The layout for scripts: short lines of fields with tabs between them. */
#include "render/render.h"

static void write_field(cx_buffer *out, const char *text)
{
    if (!text)
        return;
    cx_buffer_char(out, '\t');
    cx_buffer_field(out, text);
}

void cx_write_value(cx_buffer *out, const cx_facts *fact)
{
    if (fact->type == CX_FACT_NUMBER)
        cx_buffer_decimal(out, fact->scaled, fact->decimals);
    else
        cx_buffer_field(out, fact->text);
}

/* A fact of the root is a line of its key and value, and a record within a list is a row. */
static void write_facts(cx_buffer *out, const cx_facts *parent, bool is_row)
{
    for (const cx_facts *fact = parent->first; fact; fact = fact->next) {
        if (!(fact->aspects & CX_SUMMARY))
            continue;
        if (fact->type == CX_FACT_LIST || fact->type == CX_FACT_RECORD) {
            write_facts(out, fact, parent->type == CX_FACT_LIST);
        } else if (is_row) {
            cx_buffer_text(out, fact == parent->first ? "" : "\t");
            cx_write_value(out, fact);
        } else if (fact->type == CX_FACT_NUMBER || fact->text) {
            cx_buffer_printf(out, "%s\t", fact->key);
            cx_write_value(out, fact);
            cx_buffer_char(out, '\n');
        }
    }
    if (is_row)
        cx_buffer_char(out, '\n');
}

static void write_solution(const cx_output *output, const cx_result *result)
{
    cx_buffer *out = output->out;
    if (result->status == CRUXEL_UNIQUE) /* the usual case, with a length that the compiler knows */
        cx_buffer_text(out, "unique");
    else
        cx_buffer_text(out, cruxel_status_name(result->status));
    cx_buffer_char(out, '\t');
    if (result->reason)
        cx_buffer_field(out, result->reason);
    else if (result->solution)
        result->kind->write_solution(result->puzzle, result->solution, out);
    if (output->listing && !output->alone) {
        cx_buffer_char(out, '\t');
        cx_buffer_number(out, result->index);
    }
}

/* It starts with a word, so that no script takes it for a count. */
static void write_estimate(cx_buffer *out, const cruxel_estimate *estimate)
{
    cx_buffer_text(out, estimate->high ? "estimate" : "rough");
    write_field(out, estimate->value);
    write_field(out, estimate->low);
    write_field(out, estimate->high);
}

static void write_explanation(cx_buffer *out, const cx_explanation *explanation)
{
    for (size_t i = 0; i < explanation->step_count; i++)
        cx_buffer_printf(out, "%s\t%s\n", explanation->steps[i].technique,
                         explanation->steps[i].sentence);
    write_facts(out, explanation->facts, false);
}

static void write_puzzle(const cx_output *output, const cx_puzzle *puzzle)
{
    size_t start = output->out->size;
    if (puzzle->kind->write_line(puzzle, output->out)) {
        cx_buffer_char(output->out, '\n');
        return;
    }
    output->out->size = start;
    (void)cx_fail_as(output->failure, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                     "one line cannot hold this %s; use --format text or json", puzzle->kind->name);
}

static void write_status(cx_buffer *out, const cx_result *result)
{
    cx_buffer_text(out, cruxel_status_name(result->status));
    write_field(out, result->reason);
}

static void render(const cx_output *output, const cx_result *result)
{
    cx_buffer *out = output->out;
    switch (result->type) {
    case CX_RESULT_SOLUTION:
        write_solution(output, result);
        break;
    case CX_RESULT_LISTED:
        return;
    case CX_RESULT_MERGED:
        write_status(out, result);
        write_field(out, result->merged.solution);
        write_field(out, result->merged.hidden);
        break;
    case CX_RESULT_COUNT:
        if (result->status == CRUXEL_OK)
            cx_buffer_number(out, result->number);
        else
            write_status(out, result);
        break;
    case CX_RESULT_ESTIMATE:
        if (result->status == CRUXEL_OK)
            write_estimate(out, result->estimate);
        else
            write_status(out, result);
        break;
    case CX_RESULT_EXPLANATION:
        write_explanation(out, result->explanation);
        if (result->status == CRUXEL_OK && !result->reason)
            return;
        write_status(out, result);
        break;
    case CX_RESULT_RATING:
        cx_buffer_decimal(out, result->rating->tenths, 1);
        write_field(out, cx_level_name(result->rating->level));
        break;
    case CX_RESULT_INFO:
    case CX_RESULT_CANDIDATES:
        write_facts(out, result->facts, false);
        if (result->status == CRUXEL_OK)
            return;
        write_status(out, result);
        break;
    case CX_RESULT_WORD:
        cx_buffer_span(out, result->word->text);
        cx_buffer_char(out, '\t');
        cx_buffer_number(out, (uint64_t)result->word->score);
        if (result->entry) {
            cx_buffer_char(out, '\t');
            cx_buffer_field(out, result->entry->spelling);
            cx_buffer_char(out, '\t');
            cx_buffer_field(out, result->entry->clue);
        }
        break;
    case CX_RESULT_CLUE:
        cx_buffer_text(out, result->clue->word);
        write_field(out, result->clue->text);
        write_field(out, result->clue->file ? result->clue->file : result->clue->source);
        break;
    case CX_RESULT_PUZZLE:
    case CX_RESULT_GENERATED:
        write_puzzle(output, result->puzzle);
        return;
    default:
        write_status(out, result);
    }
    cx_buffer_char(out, '\n');
}

const cx_renderer cx_line_renderer = {CX_SUMMARY, render, NULL};
