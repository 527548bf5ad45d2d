/* A whole answer to a request, before it meets HTTP. */
#ifndef APPS_SERVE_REPLY_H
#define APPS_SERVE_REPLY_H

#include <cruxel/cruxel.h>

#include "common/notice.h"
#include "common/platform.h"
#include "serve/json.h"

enum {
    HTTP_OK = 200,
    HTTP_NO_CONTENT = 204,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
    HTTP_SERVER_FAULT = 500,
    HTTP_BUSY = 503,
};

#define JSON_TYPE "application/json"
#define NDJSON_TYPE "application/x-ndjson"

typedef struct http_reply {
    unsigned status;
    const char *type;
    bytes body;
    bytes notices; /* as a JSON array, where the body is a file */
    bool from_cache;
} http_reply;

/*
 * These make the reply an error, whatever it held, and return false. `code` is one of the stable
 * names that docs/server.md lists.
 */
bool reply_refuse(http_reply *reply, unsigned status, const char *code, const char *format, ...)
    PRINTF_LIKE(4);
bool reply_refuse_for(http_reply *reply, const cruxel_error *error);
bool reply_refuse_with(http_reply *reply, unsigned status, const app_notice *notice);
bool reply_out_of_memory(http_reply *reply);

/* {key: message, "code": ...}, with the option, the line and the column if there are any. */
json_t *json_of_notice(const char *key, const app_notice *notice);
json_t *json_of_error(const char *key, const cruxel_error *error);

/* The media type of a file ending, such as "pdf". */
const char *media_type_of(const char *ending);

void reply_free(http_reply *reply);

#endif
