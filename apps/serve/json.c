#include "serve/json.h"

#include <stdlib.h>
#include <string.h>

static int add_dumped(const char *text, size_t size, void *to)
{
    return bytes_write(to, text, size) ? 0 : -1;
}

void bytes_json(bytes *to, json_t *value)
{
    /* In ASCII, so that it may also go in a header. */
    size_t style = JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6);
    to->failed |= !value || json_dump_callback(value, add_dumped, to, style) != 0;
    json_decref(value);
}

json_t *json_of_text(const char *text)
{
    json_t *string = json_string(text);
    char *copy = string ? NULL : strdup(text);
    if (!copy)
        return string;
    for (char *c = copy; *c != '\0'; c++)
        *c = (unsigned char)*c < 0x80 ? *c : '?';
    string = json_string(copy);
    free(copy);
    return string;
}
