/* Adds each verb with its options, and each kind, to the fixed part of the description. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "serve/request.h"
#include "serve/site.h"

static const char fixed_part[] = {
#include "api.json.inc"
};

static json_t *choices_of(const cruxel_option_info *option)
{
    json_t *choices = json_array();
    for (const char *word = option->argument; *word != '\0';) {
        size_t size = strcspn(word, "|");
        json_array_append_new(choices, json_stringn(word, size));
        word += size + (word[size] == '|');
    }
    return choices;
}

static json_t *type_of(const cruxel_option_info *option)
{
    switch (option->type) {
    case CRUXEL_OPTION_FLAG:
        return json_pack("{ss}", "type", "boolean");
    case CRUXEL_OPTION_INTEGER:
        return json_pack("{sssIsI}", "type", "integer", "minimum", (json_int_t)option->minimum,
                         "maximum", (json_int_t)option->maximum);
    case CRUXEL_OPTION_SECONDS:
        return json_pack("{sssi}", "type", "number", "exclusiveMinimum", 0);
    case CRUXEL_OPTION_CHOICE:
        return json_pack("{so}", "enum", choices_of(option));
    case CRUXEL_OPTION_TEXT:
        return json_pack("{ss}", "type", "string");
    case CRUXEL_OPTION_FILES:
        return json_pack("{s[sss]s{s[ss]}}", "type", "string", "object", "array", "items", "type",
                         "string", "object");
    default:
        return json_pack("{s[ss]s{ss}}", "type", "string", "array", "items", "type", "string");
    }
}

/* The kinds on which the option has an effect, or NULL if it has on all. */
static json_t *kinds_that_take(const char *verb, const cruxel_option_info *option)
{
    json_t *kinds = json_array();
    size_t count = 0;
    for (const char *kind; (kind = cruxel_kind_at(count)) != NULL; count++)
        if (cruxel_kind_takes(kind, verb, option))
            json_array_append_new(kinds, json_string(kind));
    if (json_array_size(kinds) < count)
        return kinds;
    json_decref(kinds);
    return NULL;
}

/* They are no "enum", because they also have aliases, and may be joined by commas. */
static json_t *variants(void)
{
    json_t *names = json_array();
    for (size_t i = 0; cruxel_variant_at(i); i++)
        json_array_append_new(names, json_string(cruxel_variant_at(i)));
    return names;
}

/* The tables' texts name an option by its flag, `--min-score`, and a request by `min_score`. */
static void add_in_request_terms(bytes *to, const char *text)
{
    for (const char *flag; (flag = strstr(text, "--")) != NULL;) {
        bytes_add(to, text, (size_t)(flag - text));
        bytes_text(to, "`");
        for (text = flag + 2; *text == '-' || (*text >= 'a' && *text <= 'z'); text++)
            bytes_add(to, *text == '-' ? "_" : text, 1);
        bytes_text(to, "`");
    }
    bytes_text(to, text);
}

static json_t *take_text(bytes *text)
{
    json_t *string = json_string(text->data);
    bytes_free(text);
    return string;
}

static json_t *description_of(const cruxel_option_info *option, const json_t *kinds)
{
    bytes text = {0};
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        bytes_text(&text, json_string_value(json_array_get(kinds, i)));
        bytes_text(&text, i + 1 < json_array_size(kinds) ? ", " : ": ");
    }
    add_in_request_terms(&text, option->help);
    if (option->type == CRUXEL_OPTION_FILES)
        bytes_text(&text, ". Give its name or hash (see `/v1/wordlists`), or `{\"input\": TEXT}`");
    return take_text(&text);
}

static void add_option(json_t *properties, const char *verb, const cruxel_option_info *option)
{
    json_t *schema = type_of(option);
    json_t *kinds = kinds_that_take(verb, option);
    json_object_set_new(schema, "description", description_of(option, kinds));
    if (kinds)
        json_object_set_new(schema, "x-kinds", kinds);
    if (strcmp(option->name, "variant") == 0)
        json_object_set_new(schema, "x-variants", variants());
    if (option->fallback) {
        json_t *literal = option->type <= CRUXEL_OPTION_SECONDS
                              ? json_loads(option->fallback, JSON_DECODE_ANY, NULL)
                              : NULL;
        json_object_set_new(schema, "default", literal ? literal : json_string(option->fallback));
    }
    char name[64];
    (void)snprintf(name, sizeof name, "%s", option->name);
    for (char *dash = name; (dash = strchr(dash, '-')) != NULL;)
        *dash = '_';
    json_object_set_new(properties, name, schema);
}

static void add_text(json_t *properties, const char *name, const char *description)
{
    json_object_set_new(properties, name,
                        json_pack("{ssss}", "type", "string", "description", description));
}

static json_t *request_schema(const char *verb)
{
    json_t *properties = json_object();
    if (reads_puzzles(verb)) {
        add_text(properties, "input", "The text of one or more puzzles");
        add_text(properties, "input_base64", "In place of input: a file of any format, in base64");
    } else if (strcmp(verb, "words") == 0) {
        add_text(properties, "pattern", "The pattern to match");
    } else if (strcmp(verb, "clues") == 0) {
        add_text(properties, "word", "The word or phrase to find clues for");
    }
    if (strcmp(verb, "check") == 0)
        add_text(properties, "attempt", "The attempt to check");
    for (size_t i = 0; cruxel_option_at(i); i++)
        if (is_remote_option(verb, cruxel_option_at(i)))
            add_option(properties, verb, cruxel_option_at(i));
    return json_pack("{sssbso}", "type", "object", "additionalProperties", false, "properties",
                     properties);
}

static json_t *route_of(const cruxel_verb_info *verb)
{
    const char *success =
        gives_file(verb->name) ? "#/components/responses/File" : "#/components/responses/Results";
    json_t *body = json_pack("{sbs{s{so}}}", "required", true, "content", JSON_TYPE, "schema",
                             request_schema(verb->name));
    json_t *responses = json_pack("{s{ss}s{ss}}", "200", "$ref", success, "default", "$ref",
                                  "#/components/responses/Error");
    bytes text = {0};
    add_in_request_terms(&text, verb->description);
    return json_pack("{s{sssssososo}}", "post", "operationId", verb->name, "summary", verb->summary,
                     "description", take_text(&text), "requestBody", body, "responses", responses);
}

/* A schema that has "x-kind" holds the members that results of that kind add. */
static void add_kinds_to_result(json_t *schemas)
{
    json_t *cases = json_array();
    const char *name;
    json_t *schema;
    json_object_foreach(schemas, name, schema)
    {
        json_t *kind = json_object_get(schema, "x-kind");
        if (kind)
            json_array_append_new(cases, json_pack("{s{s{s{sO}}}s{ss+}}", "if", "properties",
                                                   "kind", "const", kind, "then", "$ref",
                                                   "#/components/schemas/", name));
    }
    json_object_set_new(json_object_get(schemas, "Result"), "allOf", cases);
}

json_t *describe_api(void)
{
    json_t *description = json_loadb(fixed_part, sizeof fixed_part, 0, NULL);
    json_object_set_new(json_object_get(description, "info"), "version",
                        json_string(cruxel_version()));
    json_t *paths = json_object();
    const cruxel_verb_info *verb;
    for (size_t i = 0; (verb = cruxel_verb_at(i)) != NULL; i++) {
        char path[64];
        (void)snprintf(path, sizeof path, "/v1/%s", verb->name);
        if (is_remote_verb(verb->name))
            json_object_set_new(paths, path, route_of(verb));
    }
    /* The fixed part has its own words for a verb whose help speaks of files and flags. */
    json_object_update_recursive(paths, json_object_get(description, "paths"));
    json_object_set_new(description, "paths", paths);
    add_kinds_to_result(json_object_get(json_object_get(description, "components"), "schemas"));
    return description;
}
