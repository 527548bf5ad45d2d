/* Turns a book into files. */
#ifndef APPS_PRINT_EXPORT_H
#define APPS_PRINT_EXPORT_H

#include <cruxel/cruxel.h>

typedef enum print_format {
    PRINT_PDF,
    PRINT_SVG,
    PRINT_PNG,
} print_format;

typedef struct export_settings {
    print_format format;
    const char *path; /* NULL for standard output */
    size_t only_page; /* or 0 */
    int dpi;
} export_settings;

/* These report any fault. `usual_format` stands in for --to, and may be NULL. */
bool export_settings_read(export_settings *settings, const cruxel_options *options,
                          const char *usual_format);
cruxel_book *open_book(const cruxel_options *options);
bool export_book(cruxel_book *book, const export_settings *settings);

#endif
