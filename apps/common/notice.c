#include "common/notice.h"

#include <stdio.h>
#include <string.h>

app_notice notice_vformat(cruxel_status status, const char *code, const char *option,
                          const char *format, va_list arguments)
{
    app_notice notice = {.status = status};
    (void)snprintf(notice.code, sizeof notice.code, "%s", code);
    (void)snprintf(notice.option, sizeof notice.option, "%s", option ? option : "");
    for (char *dash = notice.option; (dash = strchr(dash, '-')) != NULL;)
        *dash = '_';
    (void)vsnprintf(notice.message, sizeof notice.message, format, arguments);
    return notice;
}

app_notice notice_format(cruxel_status status, const char *code, const char *option,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    app_notice notice = notice_vformat(status, code, option, format, arguments);
    va_end(arguments);
    return notice;
}

app_notice notice_of(const cruxel_error *error)
{
    app_notice notice = notice_format(error->status, cruxel_code_name(cruxel_error_code(error)),
                                      cruxel_error_option(error), "%s", error->message);
    notice.line = error->line;
    notice.column = error->column;
    return notice;
}
