#include "serve/request.h"

#include <nettle/base64.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/help.h"
#include "common/spelling.h"

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

bool is_remote_verb(const char *verb)
{
    return verb_named(verb) && !is(verb, "serve") && !is(verb, "split") && !is(verb, "merge");
}

bool is_remote_option(const char *verb, const cruxel_option_info *option)
{
    return !option->local && cruxel_verb_takes(verb, option);
}

bool reads_puzzles(const char *verb)
{
    return !is(verb, "words") && !is(verb, "generate");
}

bool gives_file(const char *verb)
{
    return is(verb, "print") || is(verb, "convert");
}

static bool refuse_option(reply *refusal, const char *code, const char *option, const char *format,
                          ...)
{
    va_list arguments;
    va_start(arguments, format);
    app_notice notice = notice_vformat(CRUXEL_INVALID, code, option, format, arguments);
    va_end(arguments);
    return reply_refuse_with(refusal, HTTP_UNPROCESSABLE, &notice);
}

/* The value as the command line would have it, or NULL if it is of no such type. */
static const char *text_of(const json_t *value, setting *store)
{
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    if (!json_is_number(value))
        return json_string_value(value);
    double real = json_number_value(value);
    if (json_is_integer(value))
        (void)snprintf(store->number, sizeof store->number, "%lld",
                       (long long)json_integer_value(value));
    else
        (void)snprintf(store->number, sizeof store->number, real < 1e-3 ? "%.9f" : "%.15g", real);
    return store->number;
}

static bool add_setting(request *asked, const cruxel_option_info *option, const json_t *value,
                        reply *refusal)
{
    setting *added = &asked->settings[asked->setting_count];
    *added = (setting){.option = option};
    added->text = text_of(value, added);
    if (!added->text)
        return refuse_option(refusal, "bad-option", option->name,
                             "'%s' takes a single text, number or boolean", option->name);
    if (option->type == CRUXEL_OPTION_FILES) {
        added->list = shelf_find(asked->lists, added->text);
        if (!added->list)
            return refuse_option(
                refusal, "unknown-word-list", option->name,
                "there is no word list '%.80s'; POST it to /v1/wordlists and give its hash",
                added->text);
        added->text = added->list->hash.hex;
    }
    asked->setting_count++;
    return true;
}

static bool add_option(request *asked, const cruxel_option_info *option, const json_t *value,
                       reply *refusal)
{
    bool repeats = option->type == CRUXEL_OPTION_LIST || option->type == CRUXEL_OPTION_FILES;
    if (!repeats || !json_is_array(value))
        return add_setting(asked, option, value, refusal);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!add_setting(asked, option, json_array_get(value, i), refusal))
            return false;
    return true;
}

static bool decode_input(request *asked, const json_t *value, reply *refusal)
{
    /* The encoded text is only there to make the room. */
    bytes *decoded = &asked->decoded;
    bytes_add(decoded, json_string_value(value), json_string_length(value));
    if (decoded->failed)
        return reply_out_of_memory(refusal);
    struct base64_decode_ctx state;
    base64_decode_init(&state);
    if (!base64_decode_update(&state, &asked->input_size, (uint8_t *)decoded->data,
                              json_string_length(value), json_string_value(value)) ||
        !base64_decode_final(&state))
        return reply_refuse(refusal, HTTP_UNPROCESSABLE, "bad-input",
                            "'input_base64' is not base64");
    asked->input = decoded->data;
    return true;
}

static bool is_text_field(const char *verb, const char *key)
{
    return is(key, "input") || (is(key, "input_base64") && reads_puzzles(verb)) ||
           (is(key, "pattern") && is(verb, "words")) || (is(key, "attempt") && is(verb, "check"));
}

static bool take_text_field(request *asked, const char *key, const json_t *value, reply *refusal)
{
    if (!json_is_string(value))
        return reply_refuse(refusal, HTTP_UNPROCESSABLE, "bad-usage", "'%s' must be a string", key);
    if (is(key, "attempt")) {
        asked->attempt = json_string_value(value);
        return true;
    }
    if (asked->input)
        return reply_refuse(refusal, HTTP_UNPROCESSABLE, "bad-usage",
                            "'%s' is a second input; give only one", key);
    if (is(key, "input_base64"))
        return decode_input(asked, value, refusal);
    asked->input = json_string_value(value);
    asked->input_size = json_string_length(value);
    return true;
}

static bool take_member(request *asked, const char *key, const json_t *value, reply *refusal)
{
    if (json_is_null(value))
        return true;
    if (is_text_field(asked->verb, key))
        return take_text_field(asked, key, value, refusal);
    const cruxel_option_info *option = cruxel_option_find(key);
    if (option && is_remote_option(asked->verb, option))
        return add_option(asked, option, value, refusal);
    const char *meant = option ? NULL : nearest_option(asked->verb, key);
    if (meant)
        return refuse_option(refusal, "bad-option", key,
                             "there is no option '%.80s'; did you mean '%s'?", key, meant);
    return refuse_option(refusal, "bad-option", key,
                         "/v1/%s does not take '%.80s'; /docs lists what it does", asked->verb,
                         key);
}

/* A stable insertion sort, since the order within a list counts. */
static void sort_settings(request *asked)
{
    setting *settings = asked->settings;
    for (size_t i = 1; i < asked->setting_count; i++) {
        for (size_t j = i; j > 0 && settings[j].option < settings[j - 1].option; j--) {
            setting later = settings[j];
            settings[j] = settings[j - 1];
            settings[j - 1] = later;
        }
    }
    for (size_t i = 0; i < asked->setting_count; i++)
        if (settings[i].number[0] != '\0' && !settings[i].list)
            settings[i].text = settings[i].number;
}

static bool take_members(request *asked, reply *refusal)
{
    const char *key;
    json_t *value;
    size_t values = 0;
    json_object_foreach(asked->root, key, value)
    {
        values += 1 + json_array_size(value);
    }
    if (values > MOST_SETTINGS)
        return reply_refuse(refusal, HTTP_UNPROCESSABLE, "over-limit",
                            "the request has more values than the limit of %d", MOST_SETTINGS);
    asked->settings = calloc(values + 1, sizeof *asked->settings);
    if (!asked->settings)
        return reply_out_of_memory(refusal);
    json_object_foreach(asked->root, key, value)
    {
        if (!take_member(asked, key, value, refusal))
            return false;
    }
    sort_settings(asked);
    return true;
}

bool request_parse(request *asked, const char *verb, const bytes *body, shelf *lists,
                   reply *refusal)
{
    json_error_t problem;
    *asked = (request){.verb = verb, .lists = lists};
    asked->root =
        json_loadb(body->data ? body->data : "", body->size, JSON_REJECT_DUPLICATES, &problem);
    if (!asked->root)
        return reply_refuse(refusal, HTTP_BAD_REQUEST, "bad-request",
                            "the body is not JSON: %s at line %d, column %d", problem.text,
                            problem.line, problem.column);
    if (!json_is_object(asked->root))
        return reply_refuse(refusal, HTTP_BAD_REQUEST, "bad-request",
                            "the body must be an object, such as {\"input\": \"...\"}");
    if (!take_members(asked, refusal))
        return false;
    if (!asked->input && reads_puzzles(verb))
        return reply_refuse(refusal, HTTP_UNPROCESSABLE, "bad-usage",
                            "the request lacks 'input' or 'input_base64'");
    if (!asked->attempt && is(verb, "check"))
        return reply_refuse(refusal, HTTP_UNPROCESSABLE, "bad-usage",
                            "the request lacks 'attempt'");
    return true;
}

void request_free(request *asked)
{
    for (size_t i = 0; i < asked->setting_count; i++)
        if (asked->settings[i].list)
            shelf_release(asked->lists, asked->settings[i].list);
    free(asked->settings);
    bytes_free(&asked->decoded);
    json_decref(asked->root);
    *asked = (request){0};
}

const char *request_value(const request *asked, const char *option)
{
    for (size_t i = asked->setting_count; i > 0; i--)
        if (is(asked->settings[i - 1].option->name, option))
            return asked->settings[i - 1].text;
    return NULL;
}

cruxel_options *request_options(const request *asked, const char *verb, cruxel_error *error)
{
    cruxel_options *options = cruxel_options_new();
    if (!options) {
        *error = (cruxel_error){.status = CRUXEL_NO_MEMORY, .message = "out of memory"};
        return NULL;
    }
    cruxel_status status = cruxel_options_set(options, "threads", "1", error);
    for (size_t i = 0; status == CRUXEL_OK && i < asked->setting_count; i++) {
        const setting *given = &asked->settings[i];
        if (cruxel_verb_takes(verb, given->option))
            status =
                given->list
                    ? cruxel_options_attach(options, given->option->name, given->list->file, error)
                    : cruxel_options_set(options, given->option->name, given->text, error);
    }
    if (status == CRUXEL_OK)
        return options;
    cruxel_options_free(options);
    return NULL;
}
