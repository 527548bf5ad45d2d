#include "serve/reply.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

json_t *json_of_error(const char *key, const cruxel_error *error)
{
    json_t *object = json_pack("{so}", key, json_of_text(error->message));
    if (error->line > 0) {
        json_object_set_new(object, "line", json_integer((json_int_t)error->line));
        json_object_set_new(object, "column", json_integer((json_int_t)error->column));
    }
    return object;
}

static bool refuse(reply *answer, unsigned code, const cruxel_error *error)
{
    reply_free(answer);
    *answer = (reply){.code = code, .type = JSON_TYPE};
    bytes_json(&answer->body, json_of_error("error", error));
    bytes_text(&answer->body, "\n");
    return false;
}

bool reply_refuse(reply *answer, unsigned code, const char *format, ...)
{
    cruxel_error error = {0};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return refuse(answer, code, &error);
}

bool reply_refuse_for(reply *answer, const cruxel_error *error)
{
    return refuse(answer, error->status == CRUXEL_NO_MEMORY ? HTTP_BUSY : HTTP_UNPROCESSABLE,
                  error);
}

const char *media_type_of(const char *ending)
{
    static const char *const types[][2] = {
        {"css", "text/css; charset=utf-8"},
        {"csv", "text/csv; charset=utf-8"},
        {"html", "text/html; charset=utf-8"},
        {"ipuz", JSON_TYPE},
        {"js", "text/javascript; charset=utf-8"},
        {"json", JSON_TYPE},
        {"pdf", "application/pdf"},
        {"png", "image/png"},
        {"puz", "application/x-crossword"},
        {"sdk", "text/plain; charset=utf-8"},
        {"sdm", "text/plain; charset=utf-8"},
        {"svg", "image/svg+xml"},
        {"txt", "text/plain; charset=utf-8"},
        {"xd", "text/plain; charset=utf-8"},
    };
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (strcasecmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

void reply_free(reply *answer)
{
    bytes_free(&answer->body);
    bytes_free(&answer->notices);
}
