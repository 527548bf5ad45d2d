/* The notations that a link may be in. */
#ifndef CX_FORMATS_LINKS_NOTATIONS_H
#define CX_FORMATS_LINKS_NOTATIONS_H

#include "formats/links/import.h"

typedef struct cx_link_notation {
    /* Where a puzzle in this notation starts within a word, or NULL. */
    const char *(*find)(cx_span word);

    /* Optional. Takes the lines that go on with `text`, which runs to the end of the first. */
    void (*take_more)(cx_span text, cx_lines *lines);

    /* Reads the puzzle at the start of `text`, and leaves there whatever follows it. */
    bool (*read)(cx_span *text, cx_import *import);

    bool is_opaque; /* `read` can only say why there is no puzzle */
} cx_link_notation;

extern const cx_link_notation cx_fpuzzles_link, cx_iss_link, cx_opaque_link; /* addresses.c */
extern const cx_link_notation cx_iss_string;                                 /* iss_text.c */
extern const cx_link_notation cx_long_killer, cx_short_killer;               /* killers.c */

/* This one has no `find`. It starts its line, which is trimmed, and may go on in the next. */
extern const cx_link_notation cx_jigsaw_string;
bool cx_take_jigsaw(cx_span line, cx_lines *below);

#endif
