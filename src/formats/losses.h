/* Naming what a conversion loses, on reading and on writing. */
#ifndef CX_FORMATS_LOSSES_H
#define CX_FORMATS_LOSSES_H

#include "kinds/context.h"

/* What a file has and its puzzle will not, as a list for one warning. Zero it to begin. */
typedef struct cx_losses {
    char text[320];
    bool has_more; /* than there was room for */
} cx_losses;

#define CX_LOST_MARKUP "links, pictures or fonts in clues"
#define CX_LOST_PROGRESS "a player's progress"

/* Adds a phrase such as "the editor", unless it is there already. */
void cx_lose(cx_losses *losses, const char *what);

/* The same with a name from the file, in quotes: cx_lose_named(losses, "the header", name). */
void cx_lose_named(cx_losses *losses, const char *what, cx_span name);

/* Warns "not kept from this file: ...", if anything is lost. */
void cx_warn_of_unread(cx_context *context, const cx_losses *losses);

/* Warns ".puz cannot hold WHAT". */
void cx_warn_of_loss(cx_context *context, const char *format, const char *what);

#endif
