/* Text on its way into or out of a file. Functions that return text give NULL on running out. */
#ifndef CX_FORMATS_TEXT_H
#define CX_FORMATS_TEXT_H

#include "base/unicode.h"
#include "kinds/puzzle.h"

/* Valid UTF-8, trimmed, with plain spaces and line feeds, from UTF-8 or Windows-1252. */
char *cx_clean_text(cx_span raw, cx_arena *arena);

/* The same on one line. */
const char *cx_clean_line(cx_span raw, cx_arena *arena);

/* A copy of clean texts as labels must be: none empty, and only the note on several lines. */
const cx_labels *cx_clean_labels(cx_labels labels, cx_arena *arena);

/* One note from two, each of which may be NULL, empty or the same as the other. */
const char *cx_join_notes(const char *first, const char *second, cx_arena *arena);

/* Drops HTML's tags for style and spells out its entities. Any other '<' or '&' stays. */
cx_span cx_strip_html(cx_span html, cx_arena *arena);

/* Adds the text of an entity such as "eacute" or "#233", if there is one. */
bool cx_add_html_entity(cx_span name, cx_buffer *out);

const char *cx_escape_html(const char *text, cx_arena *arena);

#endif
