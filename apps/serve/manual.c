/* The API's manual as one page of plain HTML, made from its OpenAPI description. */
#include <string.h>

#include "serve/site.h"

static const char head[] =
    "<!doctype html>\n<html lang=en><meta charset=utf-8>"
    "<meta name=viewport content='width=device-width'><title>The cruxel API</title>"
    "<link rel=icon href=data:,><style>"
    ":root{color-scheme:light dark}"
    "body{font:16px/1.5 system-ui,sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem}"
    "h2{margin-top:3rem}h3{margin:2.5rem 0 0}nav a{margin-right:1rem;display:inline-block}"
    "table{border-collapse:collapse;width:100%;font-size:.92rem}"
    "td{border-top:1px solid #8884;padding:.3rem 1rem .3rem 0;vertical-align:top}"
    "td:first-child{font-family:monospace;width:9rem}td:nth-child(2){width:25%;opacity:.8}"
    "pre{background:#8882;padding:1rem;overflow-x:auto}summary{cursor:pointer}"
    "</style><h1>The cruxel API</h1>\n"
    "<pre>curl localhost:8420/v1/solve -d '{\"input\": \"SEND + MORE = MONEY\"}'</pre>\n";

static void write_escaped(bytes *page, const char *text)
{
    for (; text && *text != '\0'; text++) {
        const char *entity = *text == '<'    ? "&lt;"
                             : *text == '&'  ? "&amp;"
                             : *text == '\n' ? "<p>"
                                             : NULL;
        bytes_add(page, entity ? entity : text, entity ? strlen(entity) : 1);
    }
}

static void write_between(bytes *page, const char *before, const char *text, const char *after)
{
    bytes_text(page, before);
    write_escaped(page, text);
    bytes_text(page, after);
}

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* A string as it is, an array as its alternatives, and anything else as JSON. */
static void write_values(bytes *page, json_t *values)
{
    size_t count = json_is_array(values) ? json_array_size(values) : values != NULL;
    for (size_t i = 0; i < count; i++) {
        json_t *value = json_is_array(values) ? json_array_get(values, i) : values;
        bytes_text(page, i > 0 ? " | " : "");
        if (json_is_string(value))
            write_escaped(page, json_string_value(value));
        else
            bytes_json(page, json_incref(value));
    }
}

static void write_type(bytes *page, const json_t *schema)
{
    static const char *const keys[] = {"type", "enum", "const"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        write_values(page, json_object_get(schema, keys[i]));
    const json_t *items = json_object_get(schema, "items");
    const char *reference = text_at(items ? items : schema, "$ref");
    if (reference) {
        const char *name = strrchr(reference, '/') + 1;
        write_between(page, items ? " of <a href=#" : "<a href=#", name, ">");
        write_between(page, "", name, "</a>");
    }
    json_t *fallback = json_object_get(schema, "default");
    if (fallback && !json_is_false(fallback)) {
        bytes_text(page, " (default ");
        write_values(page, fallback);
        bytes_text(page, ")");
    }
}

static void write_members(bytes *page, json_t *properties)
{
    const char *name;
    json_t *schema;
    bytes_text(page, "<table>\n");
    json_object_foreach(properties, name, schema)
    {
        write_between(page, "<tr><td>", name, "<td>");
        write_type(page, schema);
        write_between(page, "<td>", text_at(schema, "description"), "\n");
    }
    bytes_text(page, "</table>\n");
}

static void write_operation(bytes *page, const char *path, const char *method, json_t *operation)
{
    write_between(page, "<h3 id=", text_at(operation, "operationId"), "><code>");
    write_between(page, strcmp(method, "get") == 0 ? "GET " : "POST ", path, "</code></h3>\n");
    write_between(page, "<p>", text_at(operation, "summary"), ". ");
    write_between(page, "", text_at(operation, "description"), "\n");
    json_t *properties;
    if (json_unpack(operation, "{s{s{s{s{so}}}}}", "requestBody", "content", JSON_TYPE, "schema",
                    "properties", &properties) != 0)
        return;
    bytes_text(page, "<details><summary>What the request takes</summary>");
    write_members(page, properties);
    bytes_text(page, "</details>\n");
}

void write_manual(const json_t *description, bytes *page)
{
    const json_t *components = json_object_get(description, "components");
    bytes_text(page, head);
    write_between(page, "<p>", text_at(json_object_get(description, "info"), "description"), "\n");
    write_between(
        page, "<p>Errors. ",
        text_at(json_object_get(json_object_get(components, "responses"), "Error"), "description"),
        "\n");
    bytes_text(page, "<nav><a href=#routes>Routes</a><a href=#replies>Replies</a>"
                     "<a href=/openapi.json>openapi.json</a><a href=/>The web page</a></nav>"
                     "<h2 id=routes>Routes</h2>\n");

    const char *name;
    const char *method;
    json_t *value;
    json_t *operation;
    json_object_foreach(json_object_get(description, "paths"), name, value)
    {
        json_object_foreach(value, method, operation)
        {
            write_operation(page, name, method, operation);
        }
    }
    bytes_text(page, "<h2 id=replies>Replies</h2>\n");
    json_object_foreach(json_object_get(components, "schemas"), name, value)
    {
        write_between(page, "<h3 id=", name, ">");
        write_between(page, "", name, "</h3>\n");
        write_between(page, "<p>", text_at(value, "description"), "\n");
        write_members(page, json_object_get(value, "properties"));
    }
}
