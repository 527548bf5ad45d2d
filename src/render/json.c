/* The layout for programs: one object a line, which starts with "index". */
#include "render/render.h"

/* Recurses only as deep as the kinds nest their facts. */
static void write_members(cx_json *json, const cx_facts *parent)
{
    for (const cx_facts *fact = parent->first; fact; fact = fact->next) {
        if (!(fact->aspects & CX_DETAILS))
            continue;
        if (fact->type == CX_FACT_TEXT) {
            cx_json_string(json, fact->key, fact->text);
        } else if (fact->type == CX_FACT_NUMBER) {
            cx_json_decimal(json, fact->key, fact->scaled, fact->decimals);
        } else if (fact->type == CX_FACT_FLAG) {
            cx_json_boolean(json, fact->key, fact->flag);
        } else {
            bool is_list = fact->type == CX_FACT_LIST;
            (is_list ? cx_json_open_array : cx_json_open_object)(json, fact->key);
            write_members(json, fact);
            (is_list ? cx_json_close_array : cx_json_close_object)(json);
        }
    }
}

static void write_places(cx_json *json, const char *const *places, size_t count)
{
    cx_json_open_array(json, "places");
    for (size_t i = 0; i < count; i++)
        cx_json_string(json, NULL, places[i]);
    cx_json_close_array(json);
}

static void write_marks(cx_json *json, const char *key, const cx_mark *marks, size_t count)
{
    cx_json_open_array(json, key);
    for (size_t i = 0; i < count; i++) {
        cx_json_open_object(json, NULL);
        cx_json_string(json, "place", marks[i].place);
        cx_json_string(json, "value", marks[i].value);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void write_explanation(cx_json *json, const cx_explanation *explanation)
{
    cx_json_open_array(json, "steps");
    for (size_t i = 0; i < explanation->step_count; i++) {
        const cx_step *step = &explanation->steps[i];
        cx_json_open_object(json, NULL);
        cx_json_string(json, "technique", step->technique);
        cx_json_string(json, "sentence", step->sentence);
        if (step->rating > 0)
            cx_json_decimal(json, "rating", step->rating, 1);
        cx_json_integer(json, "depth", step->depth);
        write_places(json, step->places, step->place_count);
        write_marks(json, "sets", step->sets, step->set_count);
        write_marks(json, "removes", step->removes, step->remove_count);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
    write_members(json, explanation->facts);
}

static void write_estimate(cx_json *json, const cruxel_estimate *estimate)
{
    cx_json_string(json, "estimate", estimate->value);
    if (estimate->high) {
        cx_json_string(json, "low", estimate->low);
        cx_json_string(json, "high", estimate->high);
        cx_json_decimal(json, "relative_error", cx_rounded(1e4 * estimate->relative_error), 4);
    }
    cx_json_count(json, "at_least", estimate->at_least);
    cx_json_count(json, "samples", estimate->samples);
    cx_json_count(json, "hits", estimate->hits);
}

/* What follows a tab in the solution's notation is a fact of its own. */
static void write_solution(cx_json *json, const cx_result *result)
{
    if (!result->puzzle || !result->solution)
        return;
    cx_buffer notation = {0};
    result->puzzle->kind->write_solution(result->puzzle, result->solution, &notation);
    cx_span solution = cx_buffer_view(&notation);
    const char *tab = cx_span_find_any(solution, "\t");
    cx_json_span(json, "solution", tab ? cx_span_between(solution.data, tab) : solution);
    json->out->failed |= notation.failed;
    cx_buffer_free(&notation);
}

void cx_json_puzzle(cx_json *json, const cx_puzzle *puzzle, const cx_labels *labels)
{
    cx_buffer text = {0};
    cx_puzzle_write_as(puzzle, labels, &text);
    cx_json_open_object(json, "puzzle");
    cx_json_integer(json, "version", CX_PUZZLE_VERSION);
    cx_json_span(json, "text", cx_buffer_view(&text));
    cx_json_close_object(json);
    json->out->failed |= text.failed;
    cx_buffer_free(&text);
}

void cx_json_error_code(cx_json *json, const cx_error *error)
{
    cx_json_string(json, "code", cruxel_code_name(cruxel_error_code(error)));
    const char *option = cruxel_error_option(error);
    if (!option)
        return;
    size_t start = json->out->size;
    cx_json_string(json, "option", option);
    for (size_t i = start; i < json->out->size; i++)
        if (json->out->data[i] == '-')
            json->out->data[i] = '_';
}

static void write_clue(cx_json *json, const cx_found_clue *clue)
{
    const char *const members[][2] = {
        {"word", clue->word},     {"clue", clue->text},   {"enumeration", clue->enumeration},
        {"source", clue->source}, {"level", clue->level}, {"file", clue->file},
        {"title", clue->title},   {"slot", clue->slot}};
    for (size_t i = 0; i < CX_COUNT_OF(members); i++)
        if (members[i][1])
            cx_json_string(json, members[i][0], members[i][1]);
}

static void write_body(cx_json *json, const cx_result *result)
{
    switch (result->type) {
    case CX_RESULT_ERROR:
        if (result->error->status == CRUXEL_INVALID) {
            cx_json_integer(json, "line", (int64_t)result->error->line);
            cx_json_integer(json, "column", (int64_t)result->error->column);
        }
        cx_json_error_code(json, result->error);
        break;
    case CX_RESULT_SOLUTION:
        if (result->number > 0)
            cx_json_count(json, "number", result->number);
        write_solution(json, result);
        break;
    case CX_RESULT_LISTED:
        cx_json_count(json, "listed", result->number);
        break;
    case CX_RESULT_COUNT:
        cx_json_count(json, result->status == CRUXEL_OK ? "count" : "at_least", result->number);
        break;
    case CX_RESULT_ESTIMATE:
        write_estimate(json, result->estimate);
        break;
    case CX_RESULT_JUDGEMENT:
        write_places(json, result->judgement->places, result->judgement->place_count);
        break;
    case CX_RESULT_EXPLANATION:
        write_explanation(json, result->explanation);
        break;
    case CX_RESULT_RATING:
        cx_json_decimal(json, "rating", result->rating->tenths, 1);
        cx_json_string(json, "level", cx_level_name(result->rating->level));
        cx_json_string(json, "hardest", result->rating->hardest);
        break;
    case CX_RESULT_WORD:
        if (result->word->slot)
            cx_json_string(json, "slot", result->word->slot);
        cx_json_span(json, "word", result->word->text);
        cx_json_integer(json, "score", result->word->score);
        if (result->entry) {
            cx_json_string(json, "spelling", result->entry->spelling);
            cx_json_string(json, "clue", result->entry->clue);
            cx_json_integer(json, "line", (int64_t)result->entry->line);
        } else if (result->word->spelling.size != result->word->text.size) {
            cx_json_span(json, "spelling", result->word->spelling);
        }
        break;
    case CX_RESULT_CLUE:
        write_clue(json, result->clue);
        break;
    default:
        break;
    }
    if (result->facts)
        write_members(json, result->facts);
    if (result->type == CX_RESULT_GENERATED) {
        cx_json_count(json, "seed", result->number);
        write_solution(json, result);
    }
}

static void open_result(uint64_t index, cx_buffer *out)
{
    cx_buffer_text(out, "{\"index\":");
    cx_buffer_number(out, index);
}

static void render(const cx_output *output, const cx_result *result)
{
    if (result->type == CX_RESULT_MERGED) {
        cx_buffer_printf(output->out, "%s\n", result->merged.stored ? result->merged.stored : "");
        return;
    }
    if (result->type != CX_RESULT_GENERATED)
        open_result(result->index, output->out);
    cx_json json = {output->out, .needs_comma = true};
    const char *kindless = result->type == CX_RESULT_WORD   ? "word"
                           : result->type == CX_RESULT_CLUE ? "clue"
                                                            : NULL;
    cx_json_string(&json, "kind", result->kind ? result->kind->name : kindless);
    const cx_puzzle *puzzle = result->puzzle;
    if (puzzle && puzzle->labels->title)
        cx_json_string(&json, "title", (result->labels ? result->labels : puzzle->labels)->title);
    if (result->part) {
        cx_json_open_part(&json, *result->part);
        cx_json_close_object(&json);
    }
    write_body(&json, result);
    cx_json_string(&json, "status", cruxel_status_name(result->status));
    if (result->reason)
        cx_json_string(&json, "reason", result->reason);
    if (puzzle)
        cx_json_puzzle(
            &json, result->type == CX_RESULT_SOLUTION && result->filled ? result->filled : puzzle,
            result->labels);
    cx_buffer_text(output->out, "}\n");
}

const cx_renderer cx_json_renderer = {CX_DETAILS, render, open_result};
