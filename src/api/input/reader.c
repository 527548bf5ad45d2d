#include "api/input/reader.h"

#include "api/book/file.h"
#include "api/engine.h"
#include "api/input/results.h"
#include "api/registry.h"
#include "api/spread/part.h"
#include "base/unicode.h"
#include "formats/links/links.h"
#include "kinds/lettering.h"

/*
 * A puzzle's last line may be followed by more of its own, such as a sudoku's cages, so only a
 * pause shows that a pipe has no more to say about it. In a list of one-line puzzles that is
 * unlikely, and a short pause will do.
 */
enum {
    PAUSE_IN_A_LIST_MS = 20,
    PAUSE_MS = 100,
};

void cx_reader_open(cx_reader *reader, const cx_input *inputs, size_t count)
{
    *reader = (cx_reader){.inputs = inputs, .inputs_left = count};
}

void cx_reader_close(cx_reader *reader)
{
    if (reader->reading)
        cx_source_close(&reader->source);
    reader->reading = false;
}

void cx_batch_free(cx_batch *batch)
{
    cx_buffer_free(&batch->text);
    cx_buffer_free(&batch->storage);
}

/* The whole lines of the window: a line that is still arriving could turn out to be anything. */
static cx_lines whole_lines(const cx_source *source, cx_supply *supply)
{
    cx_span window = cx_source_window(source);
    size_t size = window.size;
    while (!source->ended && size > 0 && window.data[size - 1] != '\n')
        size--;
    bool paused = source->paused && size == window.size;
    *supply = source->ended ? CX_SUPPLY_ENDED : paused ? CX_SUPPLY_PAUSED : CX_SUPPLY_FLOWING;
    return (cx_lines){{window.data, size}, source->line, NULL};
}

static void add_fault(cx_batch *batch, const cx_error *fault)
{
    batch->fault = *fault;
    batch->records[batch->count++] = (cx_record){.form = CX_RECORD_FAULT, .line = 1};
}

static void cut_window(cx_reader *reader, size_t most, cx_batch *batch, const cx_limits *limits)
{
    cx_source *source = &reader->source;
    cx_cutter *cutter = &reader->cutter;
    cx_supply supply;
    cx_lines lines = whole_lines(source, &supply);
    const char *origin = lines.rest.data;
    while (batch->count < most) {
        cx_record *next = batch->records + batch->count;
        size_t count;
        if (source->json) {
            count = cx_results_cut(&lines, source->ended, origin, next);
            cutter->records += count;
        } else {
            count = cx_cut_clean_lines(cutter, &lines, origin, next, most - batch->count);
            count = count > 0 ? count : cx_cut(cutter, &lines, supply, origin, next, &batch->fault);
        }
        batch->count += count;
        if (count == 0 || next->form == CX_RECORD_FAULT || cx_limits_cancelled(limits))
            break;
    }
    cx_span taken = cx_span_between(origin, lines.rest.data);
    if (batch->count > 0)
        cx_buffer_span(&batch->text, taken);
    source->taken += taken.size;
    source->line = lines.number;
}

static bool build_puzzles(cx_reader *reader, size_t most, cx_batch *batch, cx_context *context)
{
    /* A batch has room for one fault. */
    for (bool sound = true; sound && reader->source.format && batch->count < most;
         reader->cutter.records++) {
        const cx_puzzle *puzzle = cx_source_build(&reader->source, context);
        if ((sound = puzzle != NULL))
            batch->records[batch->count++] = (cx_record){
                .form = CX_RECORD_BUILT, .kind = puzzle->kind, .line = 1, .puzzle = puzzle};
        else if (cx_failure_status(context) == CRUXEL_INVALID)
            add_fault(batch, &context->error);
        else
            return false;
    }
    return true;
}

/* Whether the start of the text shows that the file was never text at all. */
static bool is_binary(const cx_source *source)
{
    enum {
        MOST_ODD_CHARACTERS = 4
    };
    if (!source->decoder.binary)
        return false;
    cx_span rest = cx_text_clip(cx_source_window(source), CX_SIGNATURE_SIZE);
    size_t size = rest.size;
    size_t odd = 0;
    while (rest.size > 0)
        odd += cx_next_char(&rest) == CX_REPLACEMENT_CHAR;
    return odd > MOST_ODD_CHARACTERS || 8 * odd > size;
}

static bool check_start(const cx_source *source, cx_error *error)
{
    if (is_binary(source))
        return cx_fail_as(error, CRUXEL_CODE_UNKNOWN_KIND, CX_NOWHERE,
                          "this is neither text nor a puzzle format that cruxel reads");
    /* Read as puzzles, it would lose its settings, and its indented grids would be misread. */
    if (cx_is_book_text(cx_source_window(source)))
        return cx_fail_as(error, CRUXEL_CODE_UNKNOWN_KIND, CX_NOWHERE,
                          "this is a book file, which only 'cruxel print' reads; to work on one of "
                          "its puzzles, give that alone");
    return true;
}

static bool read_more(cx_reader *reader, cx_context *context)
{
    cx_source *source = &reader->source;
    bool in_list = reader->cutter.in_list || source->json;
    return cx_source_read(source, in_list ? PAUSE_IN_A_LIST_MS : PAUSE_MS, context) &&
           (source->line > 1 || source->taken > 0 || check_start(source, &context->error));
}

/* Gets records from the input in hand, or closes it. Returns false if reading cannot go on. */
static bool take_from_source(cx_reader *reader, size_t most, cx_batch *batch, cx_context *context)
{
    cx_source *source = &reader->source;
    batch->source_name = source->input.name;
    reader->cutter.warnings = &context->warnings;
    const cx_puzzle *given = source->input.puzzle;
    if (given)
        batch->records[batch->count++] = (cx_record){.form = CX_RECORD_BUILT,
                                                     .kind = given->kind,
                                                     .line = source->input.line,
                                                     .puzzle = given};
    while (!given) {
        if (source->format && !build_puzzles(reader, most, batch, context))
            return false;
        if (source->started && batch->count == 0)
            cut_window(reader, most, batch, &context->limits);
        if (batch->count > 0)
            return true;
        if (source->ended)
            break;
        if (cx_limits_cancelled(&context->limits))
            return cx_fail_timeout(&context->error);
        if (!read_more(reader, context)) {
            if (cx_failure_status(context) != CRUXEL_INVALID)
                return false;
            add_fault(batch, &context->error);
            break;
        }
    }
    if (reader->cutter.records == 0 && batch->count == 0) {
        cx_error_format(&context->error, CRUXEL_INVALID, CX_NOWHERE,
                        "there is no puzzle in the input");
        add_fault(batch, &context->error);
    }
    cx_reader_close(reader);
    return true;
}

bool cx_reader_take(cx_reader *reader, size_t most, cx_batch *batch, cx_context *context)
{
    context->error.status = CRUXEL_OK;
    batch->count = batch->text.size = 0;
    batch->first_index = reader->records + 1;
    if (!cx_buffer_reserve(&batch->storage, most * sizeof(cx_record)))
        return cx_fail_memory(&context->error);
    batch->records = CX_BUFFER_ITEMS(&batch->storage, cx_record);

    while (batch->count == 0 && (reader->reading || reader->inputs_left > 0)) {
        if (!reader->reading) {
            cx_source_open(&reader->source, reader->inputs++);
            reader->inputs_left--;
            reader->reading = true;
            reader->cutter =
                (cx_cutter){context->options, .chosen = cx_kind_chosen(context->options)};
        }
        if (!take_from_source(reader, most, batch, context))
            return false;
    }
    if (batch->text.failed)
        return cx_fail_memory(&context->error);
    context->error.status = CRUXEL_OK;
    reader->records += batch->count;
    return batch->count > 0;
}

bool cx_reader_is_finished(const cx_reader *reader)
{
    if (reader->inputs_left > 0 || !reader->reading)
        return reader->inputs_left == 0;
    cx_span window = cx_source_window(&reader->source);
    return reader->source.ended && !reader->source.format &&
           (reader->source.json ? !cx_span_find_any(window, "{")
                                : cx_only_filler_left(cx_lines_of(window)));
}

static const cx_puzzle *parse_record(const cx_record *record, const char *text, cx_context *context)
{
    const cx_labels *labels = &cx_no_labels;
    if (record->form != CX_RECORD_CLEAN_LINE) {
        cx_lines all = {cx_extent_in(record->labelled, text), record->line - record->lines_above,
                        NULL};
        labels =
            cx_labels_read(all, cx_extent_in(record->title, text), context->arena, &context->error);
    }
    cx_lines body = {cx_extent_in(record->body, text), record->line, NULL};
    if (labels && record->columns.separator)
        return cx_sheet_parse(record->columns, record->kind, body, labels, context);
    if (labels && record->form == CX_RECORD_LINK)
        return cx_link_parse(body, labels, context);
    return labels ? record->kind->parse(body, labels, context) : NULL;
}

const cx_puzzle *cx_parse_text(cx_span text, cx_context *context)
{
    cx_cutter cutter = {.options = context->options};
    cx_lines lines = cx_lines_of(text);
    cx_record record;
    if (!cx_cut(&cutter, &lines, CX_SUPPLY_ENDED, text.data, &record, &context->error)) {
        cx_error_format(&context->error, CRUXEL_INVALID, CX_NOWHERE, "the puzzle's text is empty");
        return NULL;
    }
    return record.form == CX_RECORD_FAULT ? NULL : parse_record(&record, text.data, context);
}

static const cx_puzzle *as_part(const cx_puzzle *whole, const cx_part *part, cx_context *context)
{
    cx_labels *labels = cx_arena_copy(context->arena, whole->labels, sizeof *labels);
    if (!labels)
        return NULL;
    labels->part = part;
    /* It has only just been made, so no one else has seen it yet. */
    ((cx_puzzle *)whole)->labels = labels;
    return whole;
}

static const cx_puzzle *parse_result(cx_span result, cx_context *context)
{
    json_t *root = cx_results_load(result, &context->error);
    cx_span text;
    const cx_part *part = NULL;
    bool sound = root && cx_results_puzzle(root, context->arena, &text, &context->error) &&
                 cx_part_read(root, &part, context->arena, &context->error) &&
                 cx_decode_all(text, context->arena, &text, &context->error);
    json_decref(root);

    /* Text that cruxel wrote has its own spelling of a block, whatever the user's files have. */
    const cx_options *users = context->options;
    cx_options options = *users;
    options.block = NULL;
    options.given.block = false;
    context->options = &options;
    const cx_puzzle *puzzle = sound ? cx_parse_text(text, context) : NULL;
    context->options = users;
    return puzzle && part ? as_part(puzzle, part, context) : puzzle;
}

const cx_puzzle *cx_batch_parse(const cx_batch *batch, size_t index, cx_context *context)
{
    const cx_record *record = &batch->records[index];
    const cx_puzzle *puzzle = NULL;
    cx_error *error = &context->error;
    error->status = CRUXEL_OK;
    if (record->form == CX_RECORD_FAULT)
        *error = batch->fault;
    else if (record->form == CX_RECORD_BUILT)
        puzzle = cx_format_apply_options(record->puzzle, context);
    else if (record->form == CX_RECORD_JSON)
        puzzle = parse_result(cx_extent_in(record->body, batch->text.data), context);
    else
        puzzle = parse_record(record, batch->text.data, context);
    if (puzzle && (!context->options->given.language ||
                   cx_label_language(&((cx_puzzle *)puzzle)->labels, context)))
        return puzzle;

    /* A place in text that the user never saw would mislead. */
    if (record->form == CX_RECORD_JSON || error->line == 0) {
        error->line = cx_batch_line(batch, index);
        error->column = 1;
    }
    return NULL;
}
