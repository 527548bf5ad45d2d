/* The API's manual as one page of plain HTML, made from its OpenAPI description and the kinds. */
#include <string.h>

#include "serve/site.h"

static const char head[] =
    "<!doctype html>\n<html lang=en><meta charset=utf-8>"
    "<meta name=viewport content='width=device-width'><title>The cruxel API</title>"
    "<link rel=icon href=data:,><style>"
    ":root{color-scheme:light dark}"
    "body{font:16px/1.5 system-ui,sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem;"
    "overflow-wrap:break-word}"
    "h2{margin-top:3rem}h3{margin:2.5rem 0 0}"
    "nav a{margin-right:1rem;padding:.15rem 0;display:inline-block}"
    "table{border-collapse:collapse;width:100%;table-layout:fixed;font-size:.92rem}"
    "tr{border-top:1px solid #8884}td{padding:.3rem 1rem .3rem 0;vertical-align:top}"
    "td:first-child{font-family:monospace;font-weight:bold;width:11.5rem}"
    "td:nth-child(2){width:25%;opacity:.8}.rules td:first-child{width:45%}"
    ".rules td:nth-child(2){width:auto;opacity:1}"
    "pre{background:#8882;padding:1rem;white-space:pre-wrap}summary{cursor:pointer}"
    "code{background:#8882;padding:0 .2em}h3 code{background:none;padding:0}"
    "@media(max-width:40rem){tr{display:block;padding:.3rem 0}td{display:inline;padding:0 .6rem 0 "
    "0}"
    "td:last-child{display:block}}"
    "</style><main><h1>The cruxel API</h1>\n"
    "<nav aria-label=Contents><a href=#notation>Notation</a><a href=#routes>Routes</a>"
    "<a href=#replies>Replies</a><a href=/openapi.json>openapi.json</a><a href=/>The web page</a>"
    "</nav><pre>curl " SITE_HOST "/v1/solve -d '{\"input\": \"SEND + MORE = MONEY\"}'</pre>\n";

static const char common_notation[] =
    "An `input` holds one puzzle or many, of any kinds. A line `===` ends a puzzle, and a grid's "
    "rows may be joined by `/`. Any puzzle may have `kind:`, `title:`, `author:`, `copyright:` and "
    "`note:` lines above it. In JSON, a line ends with `\\n` and a backslash is `\\\\`.";

/* Code is written as it is. In prose, a line feed parts paragraphs and backquotes enclose code. */
static void write_text(bytes *page, const char *text, bool is_prose)
{
    for (bool in_code = false; text && *text != '\0'; text++) {
        const char *markup = *text == '<' ? "&lt;" : *text == '&' ? "&amp;" : NULL;
        if (is_prose && *text == '\n')
            markup = "<p>";
        if (is_prose && *text == '`') {
            markup = in_code ? "</code>" : "<code>";
            in_code = !in_code;
        }
        bytes_add(page, markup ? markup : text, markup ? strlen(markup) : 1);
    }
}

static void write_between(bytes *page, const char *before, const char *text, const char *after)
{
    bytes_text(page, before);
    write_text(page, text, true);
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
            write_text(page, json_string_value(value), false);
        else
            bytes_json(page, json_incref(value));
    }
}

static void write_link(bytes *page, const char *name)
{
    write_between(page, "<a href=#", name, ">");
    write_between(page, "", name, "</a>");
}

/* What an array or a map holds, or NULL. */
static const json_t *contents_of(const json_t *schema)
{
    const json_t *items = json_object_get(schema, "items");
    const json_t *inner = items ? items : json_object_get(schema, "additionalProperties");
    return json_is_object(inner) && json_is_string(json_object_get(schema, "type")) ? inner : NULL;
}

static void write_type(bytes *page, const json_t *schema)
{
    static const char *const keys[] = {"type", "enum", "const"};
    for (const json_t *part = schema; part; part = contents_of(part)) {
        bytes_text(page, part == schema ? "" : " of ");
        for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
            write_values(page, json_object_get(part, keys[i]));
        const char *reference = text_at(part, "$ref");
        if (reference)
            write_link(page, strrchr(reference, '/') + 1);
    }
    json_t *fallback = json_object_get(schema, "default");
    if (fallback && !json_is_false(fallback)) {
        bytes_text(page, " (default ");
        write_values(page, fallback);
        bytes_text(page, ")");
    }
}

static void write_member(bytes *page, const char *name, const json_t *schema)
{
    write_between(page, "<tr><td>", name, "<td>");
    write_type(page, schema);
    write_between(page, "<td>", text_at(schema, "description"), "");
    json_t *variants = json_object_get(schema, "x-variants");
    bytes_text(page, variants ? ": " : "");
    write_values(page, variants);
    bytes_text(page, "\n");
}

/* A member whose type depends on the verb has a row for each. */
static void write_members(bytes *page, json_t *properties)
{
    const char *name;
    json_t *schema;
    bytes_text(page, "<table>\n");
    json_object_foreach(properties, name, schema)
    {
        const json_t *forms = json_object_get(schema, "anyOf");
        for (size_t i = 0; i < (forms ? json_array_size(forms) : 1); i++)
            write_member(page, name, forms ? json_array_get(forms, i) : schema);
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

static void write_constraints(bytes *page)
{
    bytes_text(page, "<details><summary>Every rule and clue</summary><table class=rules>\n");
    cruxel_constraint_type type;
    for (size_t i = 0; (type = cruxel_constraint_type_at(i)).name; i++) {
        if (!type.example)
            continue;
        write_between(page, "<tr><td>", type.example, "<td>");
        write_between(page, "", type.rule, "\n");
    }
    bytes_text(page, "</table></details>\n");
}

static void write_notation(bytes *page, cruxel_notation notation, const char *schema_name)
{
    write_between(page, "<h3 id=", notation.kind, "><code>");
    write_between(page, "", notation.kind, "</code></h3>\n");
    write_between(page, "<p>", notation.description, "\n<pre class=example>");
    write_text(page, notation.example, false);
    bytes_text(page, "</pre>\n");
    if (strcmp(notation.kind, "sudoku") == 0)
        write_constraints(page);
    bytes_text(page, "<p>Its results also have the members of ");
    write_link(page, schema_name);
    bytes_text(page, ".\n");
}

/* In the order of the kinds' schemas. */
static void write_notations(bytes *page, json_t *schemas)
{
    write_between(page, "<h2 id=notation>Notation</h2>\n<p>", common_notation, "\n");
    const char *name;
    json_t *schema;
    json_object_foreach(schemas, name, schema)
    {
        const char *kind = text_at(schema, "x-kind");
        for (size_t i = 0; kind && cruxel_notation_at(i).kind; i++)
            if (strcmp(cruxel_notation_at(i).kind, kind) == 0)
                write_notation(page, cruxel_notation_at(i), name);
    }
}

static void write_routes(bytes *page, json_t *paths)
{
    const char *path, *method;
    json_t *methods, *operation;
    bytes_text(page, "<h2 id=routes>Routes</h2>\n<nav aria-label=Routes>");
    json_object_foreach(paths, path, methods)
    {
        operation = json_object_iter_value(json_object_iter(methods));
        write_between(page, "<a href=#", text_at(operation, "operationId"), ">");
        write_between(page, "", strrchr(path, '/') + 1, "</a>");
    }
    bytes_text(page, "</nav>\n");
    json_object_foreach(paths, path, methods)
    {
        json_object_foreach(methods, method, operation)
        {
            write_operation(page, path, method, operation);
        }
    }
}

static void write_replies(bytes *page, json_t *responses, json_t *schemas)
{
    const char *name;
    json_t *schema;
    bytes_text(page, "<h2 id=replies>Replies</h2>\n<p>A verb gives <a href=#Results>Results</a>. "
                     "Only <code>convert</code> and <code>print</code> give a file, with any "
                     "<a href=#Notice>notices</a> in the header <code>X-Notices</code>.\n");
    write_between(page, "<p>A refusal is an <a href=#Error>Error</a>. ",
                  text_at(json_object_get(responses, "Error"), "description"), "\n");
    json_object_foreach(schemas, name, schema)
    {
        write_between(page, "<h3 id=", name, ">");
        write_between(page, "", name, "</h3>\n");
        write_between(page, "<p>", text_at(schema, "description"), "\n");
        write_values(page, json_object_get(schema, "enum"));
        write_members(page, json_object_get(schema, "properties"));
    }
}

void write_manual(const json_t *description, bytes *page)
{
    const json_t *components = json_object_get(description, "components");
    json_t *schemas = json_object_get(components, "schemas");
    bytes_text(page, head);
    write_between(page, "<p>", text_at(json_object_get(description, "info"), "description"), "\n");
    write_notations(page, schemas);
    write_routes(page, json_object_get(description, "paths"));
    write_replies(page, json_object_get(components, "responses"), schemas);
    bytes_text(page, "</main>\n");
}
