/* What the server gives without searching: the web page, the API's description and its manual. */
#ifndef APPS_SERVE_SITE_H
#define APPS_SERVE_SITE_H

#include "serve/reply.h"

/* Stands in the manual for the name and the port by which its reader reaches the server. */
#define SITE_HOST "{host}"

typedef struct site_file {
    struct site_file *next;
    const char *type;
    bytes contents;
    const char *host_mark; /* SITE_HOST within the contents, or NULL */
    char path[];
} site_file;

/* All are read at start-up, so no request ever leads to the file system. NULL if memory runs out.
 */
site_file *site_load(void);
void site_free(site_file *files);

const site_file *site_find(const site_file *files, const char *path);

/* The API in OpenAPI 3.1, made from the tables of verbs and options. */
json_t *describe_api(void);

/* The same description as a page to read. */
void write_manual(const json_t *description, bytes *page);

#endif
