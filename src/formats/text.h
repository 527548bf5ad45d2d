/* Text on its way into or out of a file. Functions that return text give NULL on running out. */
#ifndef CX_FORMATS_TEXT_H
#define CX_FORMATS_TEXT_H

#include "base/rich_text.h"
#include "base/unicode.h"
#include "formats/losses.h"
#include "kinds/puzzle.h"

/* Valid UTF-8, trimmed, with plain spaces and line feeds, from UTF-8 or Windows-1252. */
char *cx_clean_text(cx_span raw, cx_arena *arena);

/* The same on one line. */
const char *cx_clean_line(cx_span raw, cx_arena *arena);

/* A copy of clean texts as labels must be: none empty, and only the note on several lines. */
const cx_labels *cx_clean_labels(cx_labels labels, cx_arena *arena);

/* One note from two, each of which may be NULL, empty or the same as the other. */
const char *cx_join_notes(const char *first, const char *second, cx_arena *arena);

/* Labels are plain text. */
const char *cx_label_of_html(cx_span html, cx_losses *losses, cx_arena *arena);

#endif
