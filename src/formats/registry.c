#include "formats/format.h"

static const cx_format *const formats[] = {NULL};

const cx_format *cx_format_of(cx_span start)
{
    for (const cx_format *const *format = formats; *format; format++)
        if ((*format)->signature && (*format)->signature(start))
            return *format;
    return NULL;
}

const cx_format *cx_format_named(cx_span name)
{
    for (const cx_format *const *format = formats; *format; format++)
        if (cx_span_is(name, (*format)->name))
            return *format;
    return NULL;
}
