#include "formats/xml.h"

#include <expat.h>
#include <stdio.h>

#include "base/decode.h"
#include "base/platform.h"
#include "formats/format.h"
#include "formats/text.h"

enum {
    MOST_NODES = 1000000,
    LONGEST_DECLARATION = 256,
    LONGEST_ENCODING = 48,
};

typedef struct xml_builder {
    XML_Parser parser;
    cx_arena *arena;
    cx_error *error;
    cx_xml *open, *last; /* the innermost open element, and its last child so far */
    cx_buffer text;      /* since the last tag */
    int depth, node_count;
    bool stopped;
} xml_builder;

static cx_place place_now(const xml_builder *tree)
{
    return (cx_place){XML_GetCurrentLineNumber(tree->parser),
                      XML_GetCurrentColumnNumber(tree->parser) + 1};
}

/* Stops the parser unless `ok`. Expat may still call a handler or two after that. */
static bool go_on(xml_builder *tree, bool ok)
{
    if (!ok && !tree->stopped)
        XML_StopParser(tree->parser, XML_FALSE);
    tree->stopped |= !ok;
    return !tree->stopped;
}

static cx_xml *add_node(xml_builder *tree)
{
    bool fits = ++tree->node_count <= MOST_NODES ||
                cx_fail_limit(tree->error, place_now(tree),
                              "the XML is past the limit of %d elements and texts", MOST_NODES);
    cx_xml *node = CX_NEW(tree->arena, cx_xml, 1);
    if (!go_on(tree, fits && (node || cx_fail_memory(tree->error))) || !node)
        return NULL;
    node->parent = tree->open;
    node->place = place_now(tree);
    *(tree->last ? &tree->last->next : &tree->open->first) = node;
    return tree->last = node;
}

static void end_text(xml_builder *tree)
{
    cx_xml *node = tree->text.size > 0 ? add_node(tree) : NULL;
    if (node)
        node->text = cx_arena_string(tree->arena, cx_buffer_view(&tree->text));
    tree->text.size = 0;
}

static const char *local_name(const char *name, cx_arena *arena)
{
    const char *colon = strrchr(name, ':');
    return cx_arena_string(arena, cx_span_of(colon ? colon + 1 : name));
}

static void on_start(void *user, const char *name, const char **attributes)
{
    xml_builder *tree = user;
    end_text(tree);
    cx_xml *node = add_node(tree);
    if (!node || !go_on(tree, ++tree->depth <= CX_FORMAT_MAX_DEPTH ||
                                  cx_fail_limit(tree->error, node->place,
                                                "the XML is nested past the limit of %d levels",
                                                CX_FORMAT_MAX_DEPTH)))
        return;
    int count = XML_GetSpecifiedAttributeCount(tree->parser);
    node->name = local_name(name, tree->arena);
    node->attributes = CX_NEW(tree->arena, const char *, (size_t)count + 1);
    for (int index = 0; node->attributes && index < count; index++)
        node->attributes[index] = index % 2 == 0
                                      ? local_name(attributes[index], tree->arena)
                                      : cx_arena_string(tree->arena, cx_span_of(attributes[index]));
    tree->open = node;
    tree->last = NULL;
}

static void on_end(void *user, const char *name)
{
    (void)name;
    xml_builder *tree = user;
    end_text(tree);
    if (tree->stopped)
        return;
    tree->last = tree->open;
    tree->open = tree->open->parent;
    tree->depth--;
}

static void on_text(void *user, const char *text, int size)
{
    cx_buffer_add(&((xml_builder *)user)->text, text, (size_t)size);
}

/* Files made for the web use HTML's entities without declaring them. */
static void on_unknown_entity(void *user, const char *name, int is_parameter)
{
    cx_buffer *text = &((xml_builder *)user)->text;
    if (!is_parameter && !cx_add_html_entity(cx_span_of(name), text))
        cx_buffer_printf(text, "&%s;", name);
}

/* Declarations can make a small file expand without bound, and no puzzle needs them. */
static void on_doctype(void *user, const char *name, const char *system, const char *public,
                       int has_declarations)
{
    (void)name, (void)system, (void)public;
    xml_builder *tree = user;
    go_on(tree, !has_declarations ||
                    cx_fail_as(tree->error, CRUXEL_CODE_UNSUPPORTED, place_now(tree),
                               "XML that declares entities or defaults is not read; remove the "
                               "DOCTYPE"));
}

static bool run_parser(xml_builder *tree, cx_span text)
{
    XML_SetUserData(tree->parser, tree);
    XML_SetElementHandler(tree->parser, on_start, on_end);
    XML_SetCharacterDataHandler(tree->parser, on_text);
    XML_SetStartDoctypeDeclHandler(tree->parser, on_doctype);
    XML_SetSkippedEntityHandler(tree->parser, on_unknown_entity);
    XML_UseForeignDTD(tree->parser, XML_TRUE);
    if (XML_Parse(tree->parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK)
        return (!tree->arena->failed && !tree->text.failed) || cx_fail_memory(tree->error);
    if (tree->stopped)
        return false;
    enum XML_Error code = XML_GetErrorCode(tree->parser);
    if (code == XML_ERROR_NO_MEMORY)
        return cx_fail_memory(tree->error);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
        return cx_fail(tree->error, place_now(tree),
                       "this XML file is cut short; get a whole copy of it");
    return cx_fail(tree->error, place_now(tree), "this XML file is damaged: %s",
                   XML_ErrorString(code));
}

static int on_unknown_encoding(void *user, const char *name, XML_Encoding *unused)
{
    (void)unused;
    snprintf(user, LONGEST_ENCODING, "%s", name);
    return XML_STATUS_ERROR;
}

/* Expat's own encodings and Windows-1252 are those of any text file, and need no declaring. */
static bool decode(cx_span bytes, cx_arena *arena, cx_span *text, cx_error *error)
{
    char encoding[LONGEST_ENCODING] = "";
    XML_Parser parser = XML_ParserCreate(NULL);
    if (!parser)
        return cx_fail_memory(error);
    XML_SetUnknownEncodingHandler(parser, on_unknown_encoding, encoding);
    cx_span start = bytes;
    cx_span_skip(&start, " \t\r\n");
    XML_Parse(parser, start.data, (int)CX_MIN(start.size, LONGEST_DECLARATION), XML_FALSE);
    XML_ParserFree(parser);
    if (!encoding[0] || strstr(encoding, "1252"))
        return cx_decode_all(bytes, arena, text, error);

    cx_buffer utf8 = {0};
    bool whole = cx_recode(encoding, "UTF-8", bytes, &utf8);
    bytes.size = utf8.size;
    if (!(bytes.data = cx_buffer_keep(&utf8, arena)))
        return cx_fail_memory(error);
    return whole ? cx_decode_all(bytes, arena, text, error)
                 : cx_fail(error, CX_NOWHERE,
                           "this XML file cannot be read in its declared encoding, %s; save it as "
                           "UTF-8 and declare that",
                           encoding);
}

const cx_xml *cx_xml_parse(cx_span bytes, cx_arena *arena, cx_error *error)
{
    cx_span text;
    if (!decode(bytes, arena, &text, error))
        return NULL;
    /* The text is UTF-8 by now, whatever it declares. */
    xml_builder tree = {.parser = XML_ParserCreate("UTF-8"), .arena = arena, .error = error};
    cx_xml *document = tree.open = CX_NEW(arena, cx_xml, 1);
    bool ok =
        tree.parser && document ? run_parser(&tree, cx_span_trim(text)) : cx_fail_memory(error);
    XML_ParserFree(tree.parser);
    cx_buffer_free(&tree.text);
    return ok ? document->first : NULL;
}

/* ---- Walking ---- */

static const cx_xml *step(const cx_xml *top, const cx_xml *node)
{
    if (node->first)
        return node->first;
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? NULL : node->next;
}

bool cx_xml_is(const cx_xml *node, const char *name)
{
    return node->name && strcmp(node->name, name) == 0;
}

const cx_xml *cx_xml_next(const cx_xml *top, const cx_xml *node, const char *name)
{
    do
        node = step(top, node);
    while (node && !cx_xml_is(node, name));
    return node;
}

const cx_xml *cx_xml_find(const cx_xml *top, const char *name)
{
    return top ? cx_xml_next(top, top, name) : NULL;
}

cx_span cx_xml_attribute(const cx_xml *element, const char *name)
{
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return cx_span_trim(cx_span_of(pair[1]));
    return cx_span_of("");
}

static void add_html(const cx_xml *element, cx_buffer *html)
{
    for (const cx_xml *node = element->first; node; node = node->next) {
        bool is_tag = node->name && cx_is_html_tag(cx_span_of(node->name));
        if (node->text)
            cx_buffer_xml(html, cx_span_of(node->text), "&<");
        if (is_tag)
            cx_buffer_printf(html, "<%s%s%s>", node->name, node->attributes[0] ? " style=" : "",
                             node->first ? "" : "/");
        add_html(node, html);
        if (is_tag && node->first)
            cx_buffer_printf(html, "</%s>", node->name);
    }
}

cx_span cx_xml_html(const cx_xml *element, cx_arena *arena)
{
    cx_buffer html = {0};
    if (element)
        add_html(element, &html);
    const char *kept = cx_buffer_keep(&html, arena);
    return cx_span_trim(cx_span_of(kept ? kept : ""));
}

cx_span cx_xml_text(const cx_xml *element, cx_arena *arena)
{
    return cx_span_of(cx_html_read(cx_xml_html(element, arena), arena).rich.text);
}

void cx_xml_lose_others(const cx_xml *element, const char *known, cx_losses *losses)
{
    for (const cx_xml *child = element ? element->first : NULL; child; child = child->next)
        if (child->name && (child->first || child->attributes[0]) &&
            !cx_span_is_among(cx_span_of(child->name), known))
            cx_lose_named(losses, "the element", cx_span_of(child->name));
}

void cx_xml_lose_attributes(const cx_xml *element, const char *known, cx_losses *losses)
{
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (pair[1][0] && strcmp(pair[1], "false") != 0 &&
            !cx_span_is_among(cx_span_of(pair[0]), known))
            cx_lose_named(losses, "the attribute", cx_span_of(pair[0]));
}
