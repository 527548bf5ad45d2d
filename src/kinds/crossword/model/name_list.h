/* Names for a message, cut short when there are many: "1A, 5A, 9A and 12 more". Zero to begin. */
#ifndef CX_KINDS_CROSSWORD_MODEL_NAME_LIST_H
#define CX_KINDS_CROSSWORD_MODEL_NAME_LIST_H

#include "base/compiler.h"
#include "base/span.h"

typedef struct cx_name_list {
    char text[256];
    size_t size;
    int count, shown;
} cx_name_list;

void cx_name_list_add(cx_name_list *list, const char *format, ...) CX_PRINTF(2);

/* The text, until the next addition. */
const char *cx_name_list_text(cx_name_list *list);

#endif
