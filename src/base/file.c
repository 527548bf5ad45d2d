#include "base/file.h"

#include <inttypes.h>

void cx_notify(const cx_warnings *warnings, cruxel_status status, cruxel_code code,
               const char *option, const char *file_name, cx_place place, const char *format, ...)
{
    if (!warnings || !warnings->add)
        return;
    cx_error warning;
    va_list arguments;
    va_start(arguments, format);
    cx_error_set(&warning, status, place, format, arguments);
    va_end(arguments);
    cx_error_tag(&warning, code, option);
    warnings->add(warnings->owner, file_name, &warning);
}

bool cx_blame_file(cx_error *error, const cx_file *file)
{
    if (!error || error->status != CRUXEL_INVALID)
        return false;
    cx_error cause = *error;
    if (cause.line == 0)
        (void)cx_fail(error, CX_NOWHERE, "%s: %s", file->name, cause.message);
    else
        (void)cx_fail(error, CX_NOWHERE, "%s:%" PRIu64 ":%" PRIu64 ": %s", file->name, cause.line,
                      CX_MAX(cause.column, 1), cause.message);
    cx_error_tag(error, cruxel_error_code(&cause), cruxel_error_option(&cause));
    return false;
}

bool cx_blame_option(cx_error *error, const char *option)
{
    if (error && error->status == CRUXEL_INVALID && !cruxel_error_option(error))
        cx_error_tag(error, cruxel_error_code(error), option);
    return false;
}
