#include "base/error.h"

#include <stdio.h>

#include "base/unicode.h"

const char *cruxel_status_name(cruxel_status status)
{
    static const char names[][12] = {"ok",    "unique",     "multiple",  "solved",
                                     "none",  "timeout",    "invalid",   "correct",
                                     "wrong", "incomplete", "no-memory", "io-error"};
    return (size_t)status < CX_COUNT_OF(names) ? names[status] : "unknown";
}

void cx_error_set(cx_error *error, cruxel_status status, cx_place place, const char *format,
                  va_list arguments)
{
    if (!error)
        return;
    /* Formatted apart, because an argument may be the old message. */
    char text[sizeof error->message + 4];
    (void)vsnprintf(text, sizeof text, format, arguments);
    cx_span message = cx_text_clip(cx_span_of(text), sizeof error->message - 1);

    *error = (cx_error){.status = status, .line = place.line, .column = place.column};
    /* Messages quote the input, and must still fit in one field of one line. */
    for (size_t i = 0; i < message.size; i++)
        error->message[i] = cx_is_space(text[i]) ? ' ' : text[i];
}

void cx_error_format(cx_error *error, cruxel_status status, cx_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cx_error_set(error, status, place, format, arguments);
    va_end(arguments);
}
