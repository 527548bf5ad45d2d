#include "base/error.h"

#include <stdio.h>

#include "base/unicode.h"

/* Programs allocate a cruxel_error, so it cannot grow. The end of `message` holds the rest. */
enum {
    OPTION_SIZE = 24,
    OPTION_AT = sizeof((cx_error){0}.message) - OPTION_SIZE,
    CODE_AT = OPTION_AT - 1,
};

cruxel_code cruxel_error_code(const cruxel_error *error)
{
    return (cruxel_code)error->message[CODE_AT];
}

const char *cruxel_error_option(const cruxel_error *error)
{
    return error->message[OPTION_AT] ? &error->message[OPTION_AT] : NULL;
}

void cx_error_tag(cx_error *error, cruxel_code code, const char *option)
{
    if (!error)
        return;
    error->message[CODE_AT] = (char)code;
    (void)snprintf(&error->message[OPTION_AT], OPTION_SIZE, "%s", option ? option : "");
}

const char *cruxel_code_name(cruxel_code code)
{
    static const char names[][20] = {"none",
                                     "bad-input",
                                     "unknown-kind",
                                     "bad-option",
                                     "bad-usage",
                                     "over-limit",
                                     "unsupported",
                                     "later-version",
                                     "no-solution",
                                     "several-solutions",
                                     "timeout",
                                     "incomplete",
                                     "no-memory",
                                     "io-error",
                                     "unused-option",
                                     "loss",
                                     "seed-chosen",
                                     "warning",
                                     "remark",
                                     "bad-request",
                                     "unknown-word-list"};
    return (size_t)code < CX_COUNT_OF(names) ? names[code] : "unknown";
}

static cruxel_code usual_code(cruxel_status status)
{
    static const cruxel_code codes[] = {
        [CRUXEL_OK] = CRUXEL_CODE_WARNING,
        [CRUXEL_MULTIPLE] = CRUXEL_CODE_SEVERAL_SOLUTIONS,
        [CRUXEL_NONE] = CRUXEL_CODE_NO_SOLUTION,
        [CRUXEL_TIMEOUT] = CRUXEL_CODE_TIMEOUT,
        [CRUXEL_INVALID] = CRUXEL_CODE_BAD_INPUT,
        [CRUXEL_INCOMPLETE] = CRUXEL_CODE_INCOMPLETE,
        [CRUXEL_NO_MEMORY] = CRUXEL_CODE_NO_MEMORY,
        [CRUXEL_IO_ERROR] = CRUXEL_CODE_IO_ERROR,
    };
    return codes[status] ? codes[status] : CRUXEL_CODE_REMARK;
}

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
    cx_span message = cx_text_clip(cx_span_of(text), CODE_AT - 1);

    *error = (cx_error){.status = status, .line = place.line, .column = place.column};
    error->message[CODE_AT] = (char)usual_code(status);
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
