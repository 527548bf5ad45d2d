#include "api/library/request.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/library/base64.h"
#include "api/verbs/verbs.h"
#include "base/json.h"

enum {
    MOST_VALUES = 256,
    MOST_PARTS_OF_A_VALUE = 4, /* in "words": {"input": "cat"} */
};

typedef struct request_reader {
    cruxel_request *request;
    const cruxel_request_host *host;
    const json_t *values[CX_OPTION_COUNT]; /* by row */
    cx_error *error;
} request_reader;

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static bool reads_puzzles(const char *verb)
{
    return !is(verb, "words") && !is(verb, "clues") && !is(verb, "generate");
}

/* Reads the string `value`, which is in base64 if its key says so. */
static bool read_bytes(request_reader *reader, const char *key, const json_t *value, cx_span *bytes)
{
    *bytes = (cx_span){json_string_value(value), json_string_length(value)};
    if (!is(key, "input_base64"))
        return true;
    char *room = cx_arena_alloc(&reader->request->options.arena, bytes->size);
    if (!room)
        return cx_fail_memory(reader->error);
    return cx_base64_decode(*bytes, room, bytes) ||
           cx_fail(reader->error, CX_NOWHERE, "'input_base64' is not base64");
}

/* The key under which an object holds a file as a request holds its input, or NULL. */
static const char *contents_key(const json_t *value)
{
    const char *key = json_object_get(value, "input") ? "input" : "input_base64";
    return json_object_size(value) == 1 && json_is_string(json_object_get(value, key)) ? key : NULL;
}

/* An attempt is text, but cruxel_call takes a file too. */
static bool is_attempt_file(const request_reader *reader, const char *key, const json_t *value)
{
    return is(key, "attempt") && !reader->host->verb && contents_key(value);
}

/* ---- Options ---- */

static cruxel_file *keep_file(request_reader *reader, cruxel_file *file)
{
    cruxel_request *request = reader->request;
    if (file && CX_APPEND(&request->options.arena, request->files, request->file_count, file))
        return file;
    cruxel_file_free(file);
    (void)cx_fail_memory(reader->error);
    return NULL;
}

static cruxel_file *file_named(request_reader *reader, const char *option, const char *name)
{
    const cruxel_request_host *host = reader->host;
    cruxel_file *file = host->find_file ? host->find_file(host->user, name) : NULL;
    for (size_t i = 0; !file && host->options && i < host->options->count; i++)
        if (host->options->settings[i].file && is(host->options->settings[i].text, name))
            file = host->options->settings[i].file;
    if (file || is(name, "builtin"))
        return file ? file : keep_file(reader, cruxel_file_builtin_words());
    (void)cx_fail(reader->error, CX_NOWHERE, "there is no word list '%.80s'", name);
    cx_error_tag(reader->error, CRUXEL_CODE_UNKNOWN_WORD_LIST, option);
    return NULL;
}

/* A file is a name, or an object that holds it. */
static cruxel_file *read_file(request_reader *reader, const char *option, const json_t *value)
{
    if (json_is_string(value))
        return file_named(reader, option, json_string_value(value));
    const char *key = contents_key(value);
    const char *name = is(option, "attempt") ? option : "the request's list";
    cx_span bytes;
    if (!key)
        (void)cx_fail_option(reader->error, option,
                             "'%s' takes a list's name, or {\"input\": \"its text\"}", option);
    else if (read_bytes(reader, key, json_object_get(value, key), &bytes))
        return keep_file(reader, cruxel_file_new(name, bytes.data, bytes.size));
    return NULL;
}

/* The value as the command line would have it, or NULL if it is of no such type. */
static const char *text_of(const json_t *value, char *room, size_t size)
{
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    if (!json_is_number(value))
        return json_string_value(value);
    double real = json_number_value(value);
    if (json_is_integer(value))
        (void)snprintf(room, size, "%lld", (long long)json_integer_value(value));
    else
        (void)snprintf(room, size, real < 1e-3 ? "%.9f" : "%.15g", real);
    char *comma = strchr(room, ','); /* the locale's decimal point */
    if (comma)
        *comma = '.';
    return room;
}

static bool set_value(request_reader *reader, const cruxel_option_info *option, const json_t *value)
{
    cruxel_options *options = &reader->request->options;
    if (option->type == CRUXEL_OPTION_FILES || is_attempt_file(reader, option->name, value)) {
        cruxel_file *file = read_file(reader, option->name, value);
        return file &&
               cruxel_options_attach(options, option->name, file, reader->error) == CRUXEL_OK;
    }
    char number[32];
    const char *text = text_of(value, number, sizeof number);
    if (!text)
        return cx_fail_option(reader->error, option->name,
                              "'%s' takes a single text, number or boolean", option->name);
    return cruxel_options_set(options, option->name, text, reader->error) == CRUXEL_OK;
}

static bool set_option(request_reader *reader, const cruxel_option_info *option,
                       const json_t *value)
{
    bool repeats = option->type == CRUXEL_OPTION_LIST || option->type == CRUXEL_OPTION_FILES;
    if (!repeats || !json_is_array(value))
        return set_value(reader, option, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!set_value(reader, option, json_array_get(value, i)))
            return false;
    return true;
}

/* Of the options that concern the machine, only `threads` means anything here. */
static bool takes(const cruxel_request *request, const cruxel_option_info *option)
{
    return (!option->local || is(option->name, "threads")) &&
           cruxel_verb_takes(request->verb, option);
}

/* In the table's order, so that the order of a request's members changes nothing. */
static bool set_options(request_reader *reader)
{
    cruxel_options *options = &reader->request->options;
    for (size_t row = 0; row < CX_OPTION_COUNT; row++)
        if (reader->values[row] && !set_option(reader, cruxel_option_at(row), reader->values[row]))
            return false;
    const cruxel_options *lender = reader->host->options;
    for (size_t i = 0; lender && i < lender->count; i++) {
        cx_setting lent = lender->settings[i];
        if (!reader->values[cx_option_number(lent.option)] && takes(reader->request, lent.option) &&
            !cx_options_add(options, lent, reader->error))
            return false;
    }
    cx_options *values = &options->values;
    values->threads = values->given.threads ? values->threads : 1;
    values->given.threads = true;
    reader->request->timeout = values->timeout;
    return is(reader->request->verb, "convert") ||
           cx_option_set(values, cruxel_option_find("format"), "json", NULL, reader->error);
}

/* ---- The members ---- */

static bool is_input(const char *verb, const char *key)
{
    return is(key, "input") || (is(key, "input_base64") && reads_puzzles(verb)) ||
           (is(key, "pattern") && is(verb, "words")) || (is(key, "word") && is(verb, "clues")) ||
           (is(key, "attempt") && is(verb, "check"));
}

static bool take_input(request_reader *reader, const char *key, const json_t *value)
{
    cruxel_request *request = reader->request;
    cx_span *bytes = is(key, "attempt") ? &request->attempt : &request->input;
    if (is_attempt_file(reader, key, value)) {
        key = contents_key(value);
        value = json_object_get(value, key);
    }
    if (!json_is_string(value))
        return cx_fail_usage(reader->error, "'%s' must be a string", key);
    if (bytes->data)
        return cx_fail_usage(reader->error, "'%s' is a second input; give only one", key);
    return read_bytes(reader, key, value, bytes);
}

static bool take_member(request_reader *reader, const char *key, const json_t *value)
{
    const char *verb = reader->request->verb;
    if (json_is_null(value) || (is(key, "verb") && !reader->host->verb))
        return true;
    if (is_input(verb, key))
        return take_input(reader, key, value);
    if (is(key, "widths") && is(verb, "print") && !reader->host->verb)
        return (reader->request->widths = json_string_value(value)) != NULL ||
               cx_fail_option(reader->error, key, "'widths' must be a string");
    if (is(key, "allow_unsolvable") && is(verb, "print") && !reader->host->verb) {
        reader->request->allows_unsolvable = json_is_true(value);
        return json_is_boolean(value) ||
               cx_fail_option(reader->error, key, "'%s' is true or false", key);
    }
    const cruxel_option_info *option = cruxel_option_find(key);
    /* A host that chooses the verb is a server, whose cores are not the request's to spend. */
    if (!option || !takes(reader->request, option) || (option->local && reader->host->verb))
        return cx_fail_option(reader->error, key, "%s does not take '%.80s'", verb, key);
    reader->values[cx_option_number(option)] = value;
    return true;
}

static bool fail_too_many(cx_error *error)
{
    return cx_fail_limit(error, CX_NOWHERE, "the request has more values than the limit of %d",
                         MOST_VALUES);
}

static bool fail_no_object(cx_error *error, const char *noun)
{
    return cx_fail_as(error, CRUXEL_CODE_BAD_REQUEST, CX_NOWHERE,
                      "the %s must be an object, such as {\"input\": \"...\"}", noun);
}

static bool take_members(request_reader *reader)
{
    cruxel_request *request = reader->request;
    const char *key;
    json_t *value;
    size_t count = 0;
    json_object_foreach(request->root, key, value)
    {
        count += 1 + json_array_size(value);
        if (count > MOST_VALUES)
            return fail_too_many(reader->error);
        if (!take_member(reader, key, value))
            return false;
    }
    if (!request->input.data && reads_puzzles(request->verb))
        return cx_fail_usage(reader->error, "the request lacks 'input' or 'input_base64'");
    if (!request->attempt.data && is(request->verb, "check"))
        return cx_fail_usage(reader->error, "the request lacks 'attempt'");
    return true;
}

static bool read_request(request_reader *reader, cx_span json)
{
    cruxel_request *request = reader->request;
    const char *noun = reader->host->verb ? "body" : "request";
    size_t most = (size_t)MOST_VALUES * MOST_PARTS_OF_A_VALUE;
    if (json.size > most && cx_json_measure(json, most).keys_and_values > most)
        return cx_span_starts_with(cx_span_trim(json), "{") ? fail_too_many(reader->error)
                                                            : fail_no_object(reader->error, noun);
    json_error_t fault;
    request->root = json_loadb(json.data, json.size, JSON_REJECT_DUPLICATES, &fault);
    /* Where jansson runs out of memory, it gives no text. */
    if (!request->root && (!fault.text[0] || json_error_code(&fault) == json_error_out_of_memory))
        return cx_fail_memory(reader->error);
    if (!request->root)
        return cx_fail_as(reader->error, CRUXEL_CODE_BAD_REQUEST, CX_NOWHERE,
                          "the %s is not JSON: %s at line %d, column %d", noun, fault.text,
                          fault.line, fault.column);
    if (!json_is_object(request->root))
        return fail_no_object(reader->error, noun);
    request->verb = reader->host->verb;
    if (!request->verb) {
        request->verb = json_string_value(json_object_get(request->root, "verb"));
        if (!request->verb || !cx_verb_named(request->verb) || is(request->verb, "serve"))
            return cx_fail_usage(reader->error, "'verb' must name a verb, such as \"solve\"");
    }
    return take_members(reader) && set_options(reader);
}

cruxel_request *cruxel_request_parse(const char *json, size_t size, const cruxel_request_host *host,
                                     cruxel_error *error)
{
    static const cruxel_request_host no_host = {0};
    request_reader reader = {calloc(1, sizeof *reader.request), host ? host : &no_host,
                             .error = error};
    if (!reader.request) {
        (void)cx_fail_memory(error);
        return NULL;
    }
    cx_options_init(&reader.request->options.values);
    if (read_request(&reader, (cx_span){size > 0 ? json : "", size}))
        return reader.request;
    cruxel_request_free(reader.request);
    return NULL;
}

void cruxel_request_free(cruxel_request *request)
{
    if (!request)
        return;
    for (size_t i = 0; i < request->file_count; i++)
        cruxel_file_free(request->files[i]);
    cruxel_puzzle_free(request->puzzle);
    cx_arena_free(&request->options.arena);
    json_decref(request->root);
    free(request);
}

/* ---- Using a request ---- */

const cruxel_options *cruxel_request_options(const cruxel_request *request)
{
    return &request->options;
}

const void *cruxel_request_input(const cruxel_request *request, size_t *size)
{
    *size = request->input.size;
    return request->input.data;
}

/* Keeps the input as a puzzle, if it is a lone one whose notation says all there is to say. */
static void parse_input(cruxel_request *request)
{
    if (request->puzzle || !reads_puzzles(request->verb) || is(request->verb, "merge") ||
        request->options.values.clues.count > 0)
        return;
    cruxel_puzzle *puzzle =
        cruxel_puzzle_parse(request->input.data, request->input.size, &request->options, NULL);
    if (puzzle && !puzzle->drew_warnings && !puzzle->puzzle->labels->part)
        request->puzzle = puzzle;
    else
        cruxel_puzzle_free(puzzle);
}

static bool write_field(const cruxel_sink *sink, cx_span field)
{
    return sink->write(sink->user, field.data ? field.data : "", field.size);
}

bool cruxel_request_write_key(cruxel_request *request, const cruxel_sink *sink)
{
    parse_input(request);
    cx_buffer key = {0};
    cx_buffer_add(&key, request->verb, strlen(request->verb) + 1);
    for (size_t i = 0; i < request->options.count; i++) {
        const cx_setting *given = &request->options.settings[i];
        cx_buffer_add(&key, given->option->name, strlen(given->option->name) + 1);
        cx_buffer_add(&key, given->text, strlen(given->text) + 1);
    }
    cx_buffer_char(&key, '\0');
    if (request->puzzle)
        cx_puzzle_write(request->puzzle->puzzle, &key);
    bool written = !key.failed && write_field(sink, cx_buffer_view(&key)) &&
                   (request->puzzle || write_field(sink, request->input)) &&
                   (!request->attempt.data || write_field(sink, request->attempt));
    for (size_t i = 0; written && i < request->file_count; i++)
        written = write_field(sink, request->files[i]->file.bytes);
    cx_buffer_free(&key);
    return written;
}

cruxel_job *cruxel_request_job(cruxel_request *request, double seconds, cruxel_error *error)
{
    cx_options *options = &request->options.values;
    bool is_cut_short = seconds > 0 && (request->timeout == 0 || seconds < request->timeout);
    options->timeout = is_cut_short ? seconds : request->timeout;
    options->given.timeout = options->timeout > 0;

    /* A failure to add an input shows when the job is run. */
    cruxel_job *job = cruxel_job_new(request->verb, &request->options, error);
    if (job && request->puzzle)
        cruxel_job_add_puzzle(job, "input", request->puzzle);
    else if (job && request->input.data)
        cruxel_job_add_text(job, "input", request->input.data, request->input.size);
    if (job && request->attempt.data)
        cruxel_job_add_text(job, "attempt", request->attempt.data, request->attempt.size);
    return job;
}
