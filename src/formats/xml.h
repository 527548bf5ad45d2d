/* An XML document as a tree in an arena. Names have lost their namespace prefixes. */
#ifndef CX_FORMATS_XML_H
#define CX_FORMATS_XML_H

#include "formats/losses.h"

/* An element, or a stretch of text between tags. */
typedef struct cx_xml {
    const char *name;        /* NULL for text */
    const char *text;        /* NULL for an element */
    const char **attributes; /* names and values by turns, then NULL */
    struct cx_xml *parent, *first, *next;
    cx_place place;
} cx_xml;

/* Returns the root, or NULL. A document that declares entities is refused. */
const cx_xml *cx_xml_parse(cx_span bytes, cx_arena *arena, cx_error *error);

/* Whether it is an element of that name. */
bool cx_xml_is(const cx_xml *node, const char *name);

/* The next element of that name within `top`, in document order, after `node`; or NULL. */
const cx_xml *cx_xml_next(const cx_xml *top, const cx_xml *node, const char *name);

/* The first one. `top` may be NULL. */
const cx_xml *cx_xml_find(const cx_xml *top, const char *name);

/* Empty if it is absent. */
cx_span cx_xml_attribute(const cx_xml *element, const char *name);

/* All that is within an element, as HTML or as text with no markup. Empty for NULL. */
cx_span cx_xml_html(const cx_xml *element, cx_arena *arena);
cx_span cx_xml_text(const cx_xml *element, cx_arena *arena);

/* These note the children, or the attributes, that say something and are not among `known`. */
void cx_xml_lose_others(const cx_xml *element, const char *known, cx_losses *losses);
void cx_xml_lose_attributes(const cx_xml *element, const char *known, cx_losses *losses);

#endif
