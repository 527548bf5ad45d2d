/* Turns a book into files. */
#ifndef APPS_PRINT_PRESS_H
#define APPS_PRINT_PRESS_H

#include <cruxel/cruxel.h>

typedef enum print_format {
    PRINT_PDF,
    PRINT_SVG,
    PRINT_PNG,
} print_format;

typedef struct print_order {
    print_format format;
    const char *path; /* NULL for standard output */
    size_t only_page; /* or 0 */
    int dpi;
    const char *font, *title; /* either may be NULL */
} print_order;

/* Complains of any fault. */
bool press_print(cruxel_book *book, const print_order *order);

#endif
