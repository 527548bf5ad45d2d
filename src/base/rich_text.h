/*
 * Text with italics, superscripts and the like, and the markup that spells them. Texts that these
 * return are never NULL: when memory runs out they are empty, and the arena's `failed` says so.
 */
#ifndef CX_BASE_RICH_TEXT_H
#define CX_BASE_RICH_TEXT_H

#include "base/buffer.h"

/* Markup that starts several at once nests them in this order. */
typedef enum cx_style {
    CX_SUPERSCRIPT = 1 << 0,
    CX_SUBSCRIPT = 1 << 1,
    CX_BOLD = 1 << 2,
    CX_ITALIC = 1 << 3,
    CX_UNDERLINED = 1 << 4,
    CX_STRUCK_OUT = 1 << 5,
    CX_SCRIPTS = CX_SUPERSCRIPT | CX_SUBSCRIPT, /* no text is both */
} cx_style;

#define CX_STYLE_COUNT 6

typedef struct cx_rich_text {
    const char *text;      /* a line feed is a line break */
    const uint8_t *styles; /* of each byte; NULL if none has any */
} cx_rich_text;

/* Takes the next stretch in which those styles do not change off `rest`, a part of the text. */
bool cx_next_run(cx_rich_text rich, unsigned styles, cx_span *rest, cx_span *run, unsigned *style);

/* With no styles, but the same meaning: "10²", "H₂O", "2^x", "x_(max)". */
const char *cx_rich_text_plain(cx_rich_text rich, cx_arena *arena);

typedef struct cx_markup {
    char tags[CX_STYLE_COUNT][2][8]; /* what starts and ends each style */
    char line_break[8];
    char escaped[4]; /* see cx_buffer_xml */
} cx_markup;

extern const cx_markup cx_html_markup;

const char *cx_rich_text_write(cx_rich_text rich, const cx_markup *markup, cx_arena *arena);

static inline const char *cx_escape_html(const char *text, cx_arena *arena)
{
    return cx_rich_text_write((cx_rich_text){text, NULL}, &cx_html_markup, arena);
}

/* What must be escaped for text to stand both between tags and in double quotes. */
#define CX_XML_SPECIAL "&<>\""

/* Adds text with entities for `escaped`, some of CX_XML_SPECIAL, and U+FFFD for what XML forbids.
 */
void cx_buffer_xml(cx_buffer *out, cx_span text, const char *escaped);

/* ---- Reading HTML ---- */

typedef struct cx_html {
    cx_rich_text rich; /* trimmed */
    bool has_more;     /* markup that is no style, such as a link or a picture */
    bool unbalanced;   /* a tag is not closed, or was never opened */
} cx_html;

/* Takes decoded text. A '<' or '&' that starts no known tag or entity stays as it is. */
cx_html cx_html_read(cx_span html, cx_arena *arena);

/* Whether cx_html_read knows a tag of that name. */
bool cx_is_html_tag(cx_span name);

/* Adds the text of an entity such as "eacute" or "#233", if there is one. */
bool cx_add_html_entity(cx_span name, cx_buffer *out);

#endif
