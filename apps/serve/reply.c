#include "serve/reply.h"

#include <strings.h>

json_t *json_of_notice(const char *key, const app_notice *notice)
{
    json_t *object = json_pack("{soss}", key, json_of_text(notice->message), "code", notice->code);
    if (notice->option[0] != '\0')
        json_object_set_new(object, "option", json_of_text(notice->option));
    if (notice->line > 0) {
        json_object_set_new(object, "line", json_integer((json_int_t)notice->line));
        json_object_set_new(object, "column", json_integer((json_int_t)notice->column));
    }
    if (notice->page_count > 0)
        json_object_set_new(object, "page_count", json_integer((json_int_t)notice->page_count));
    return object;
}

json_t *json_of_error(const char *key, const cruxel_error *error)
{
    app_notice notice = notice_of(error);
    return json_of_notice(key, &notice);
}

bool reply_refuse_with(http_reply *reply, unsigned status, const app_notice *notice)
{
    reply_free(reply);
    *reply = (http_reply){.status = status, .type = JSON_TYPE};
    bytes_json(&reply->body, json_of_notice("error", notice));
    bytes_text(&reply->body, "\n");
    return false;
}

bool reply_refuse(http_reply *reply, unsigned status, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    app_notice notice = notice_vformat(CRUXEL_INVALID, code, NULL, format, arguments);
    va_end(arguments);
    return reply_refuse_with(reply, status, &notice);
}

bool reply_refuse_for(http_reply *reply, const cruxel_error *error)
{
    if (error->status == CRUXEL_NO_MEMORY)
        return reply_out_of_memory(reply);
    app_notice notice = notice_of(error);
    bool unreadable = cruxel_error_code(error) == CRUXEL_CODE_BAD_REQUEST;
    return reply_refuse_with(reply, unreadable ? HTTP_BAD_REQUEST : HTTP_UNPROCESSABLE, &notice);
}

bool reply_out_of_memory(http_reply *reply)
{
    return reply_refuse(reply, HTTP_BUSY, "no-memory", "out of memory");
}

const char *media_type_of(const char *ending)
{
    static const char *const types[][2] = {
        {"css", "text/css; charset=utf-8"},
        {"csv", "text/csv; charset=utf-8"},
        {"fpuzzles", "text/plain; charset=utf-8"},
        {"html", "text/html; charset=utf-8"},
        {"ipuz", JSON_TYPE},
        {"js", "text/javascript; charset=utf-8"},
        {"json", JSON_TYPE},
        {"pdf", "application/pdf"},
        {"png", "image/png"},
        {"puz", "application/x-crossword"},
        {"sdk", "text/plain; charset=utf-8"},
        {"sdm", "text/plain; charset=utf-8"},
        {"sudokupad", "text/plain; charset=utf-8"},
        {"svg", "image/svg+xml"},
        {"txt", "text/plain; charset=utf-8"},
        {"xd", "text/plain; charset=utf-8"},
    };
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (strcasecmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

void reply_free(http_reply *reply)
{
    bytes_free(&reply->body);
    bytes_free(&reply->notices);
}
