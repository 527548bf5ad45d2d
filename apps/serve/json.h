/* JSON for replies. */
#ifndef APPS_SERVE_JSON_H
#define APPS_SERVE_JSON_H

#include <jansson.h>

#include "common/bytes.h"

/* Adds compact JSON, and releases `value`. */
void bytes_json(bytes *to, json_t *value);

/* A JSON string of any text: what is not UTF-8 becomes '?'. */
json_t *json_of_text(const char *text);

#endif
