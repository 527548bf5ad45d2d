#include "kinds/facts.h"

cx_facts *cx_facts_new(cx_arena *arena)
{
    cx_facts root = {.type = CX_FACT_RECORD, .aspects = CX_DETAILS, .arena = arena};
    return cx_arena_copy(arena, &root, sizeof root);
}

static cx_facts *add_fact(cx_facts *parent, const char *key, cx_fact_type type)
{
    cx_facts *fact = parent ? cx_arena_alloc(parent->arena, sizeof *fact) : NULL;
    if (!fact)
        return NULL;
    *fact = (cx_facts){type, parent->aspects, key, .arena = parent->arena};
    *(parent->last ? &parent->last->next : &parent->first) = fact;
    return parent->last = fact;
}

cx_facts *cx_add_record(cx_facts *parent, const char *key)
{
    return add_fact(parent, key, CX_FACT_RECORD);
}

cx_facts *cx_add_list(cx_facts *parent, const char *key)
{
    return add_fact(parent, key, CX_FACT_LIST);
}

cx_facts *cx_add_legend(cx_facts *parent, const char *key)
{
    return cx_set_aspects(add_fact(parent, key, CX_FACT_LEGEND), CX_DISPLAY | CX_DETAILS);
}

cx_facts *cx_add_span(cx_facts *parent, const char *key, cx_span text)
{
    cx_facts *fact = add_fact(parent, key, CX_FACT_TEXT);
    if (fact)
        fact->text = text.data ? cx_arena_string(parent->arena, text) : NULL;
    return fact;
}

cx_facts *cx_add_text(cx_facts *parent, const char *key, const char *text)
{
    return cx_add_span(parent, key, text ? cx_span_of(text) : (cx_span){NULL, 0});
}

cx_facts *cx_add_buffer(cx_facts *parent, const char *key, cx_buffer *text)
{
    cx_facts *fact = cx_add_span(parent, key, cx_buffer_view(text));
    if (fact)
        parent->arena->failed |= text->failed;
    cx_buffer_free(text);
    return fact;
}

cx_facts *cx_add_decimal(cx_facts *parent, const char *key, int64_t scaled, int decimals)
{
    cx_facts *fact = add_fact(parent, key, CX_FACT_NUMBER);
    if (fact) {
        fact->scaled = scaled;
        fact->decimals = decimals;
    }
    return fact;
}

cx_facts *cx_add_number(cx_facts *parent, const char *key, int64_t number)
{
    return cx_add_decimal(parent, key, number, 0);
}

cx_facts *cx_add_flag(cx_facts *parent, const char *key, bool flag)
{
    cx_facts *fact = add_fact(parent, key, CX_FACT_FLAG);
    if (fact)
        fact->flag = flag;
    return fact;
}

cx_facts *cx_set_aspects(cx_facts *fact, unsigned aspects)
{
    if (fact)
        fact->aspects = aspects;
    return fact;
}

void cx_headline(const char *label, cx_facts *fact)
{
    if (cx_set_aspects(fact, CX_ALL_ASPECTS))
        fact->label = label;
}

void cx_digest(const char *label, cx_facts *fact)
{
    if (cx_set_aspects(fact, CX_SUMMARY | CX_DISPLAY))
        fact->label = label;
}

void cx_add_display(cx_facts *root, cx_fact_type type, const char *format, ...)
{
    cx_facts *fact = cx_set_aspects(add_fact(root, NULL, type), CX_DISPLAY);
    va_list arguments;
    va_start(arguments, format);
    if (fact)
        fact->text = cx_arena_vprintf(root->arena, format, arguments);
    va_end(arguments);
}

void cx_add_diagram(cx_facts *root, const cx_diagram *diagram)
{
    cx_facts *fact = diagram ? add_fact(root, NULL, CX_FACT_DIAGRAM) : NULL;
    if (cx_set_aspects(fact, CX_DISPLAY))
        fact->diagram = diagram;
}

cx_diagram *cx_diagram_new(cx_diagram_style style, int width, int height, cx_context *context)
{
    size_t size = sizeof(cx_diagram) + (size_t)width * (size_t)height * sizeof(cx_diagram_cell);
    cx_diagram *diagram =
        cx_wants(context, CX_DISPLAY) ? cx_arena_alloc(context->arena, size) : NULL;
    if (diagram)
        *diagram = (cx_diagram){.style = style, .width = width, .height = height};
    return diagram;
}
