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
    /* Messages quote the input, and must still be UTF-8 that fits in one field of one line. */
    for (char *out = error->message; message.size > 0;) {
        const char *start = message.data;
        cx_char c = cx_next_char(&message);
        size_t size = (size_t)(message.data - start);
        if (cx_is_space(*start))
            *out = ' ';
        else if (size == 1 && (c < ' ' || c == CX_REPLACEMENT_CHAR))
            *out = '?';
        else
            memcpy(out, start, size);
        out += size;
    }
}

void cx_error_format(cx_error *error, cruxel_status status, cx_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cx_error_set(error, status, place, format, arguments);
    va_end(arguments);
}
