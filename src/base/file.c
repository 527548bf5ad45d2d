#include "base/file.h"

#include <inttypes.h>

void cx_warn(const cx_warnings *warnings, const char *file_name, cx_place place, const char *format,
             ...)
{
    if (!warnings || !warnings->add)
        return;
    cx_error warning;
    va_list arguments;
    va_start(arguments, format);
    cx_error_set(&warning, CRUXEL_OK, place, format, arguments);
    va_end(arguments);
    warnings->add(warnings->owner, file_name, &warning);
}

bool cx_blame_file(cx_error *error, const cx_file *file)
{
    if (!error || error->status != CRUXEL_INVALID)
        return false;
    if (error->line == 0)
        return cx_fail(error, CX_NOWHERE, "%s: %s", file->name, error->message);
    return cx_fail(error, CX_NOWHERE, "%s:%" PRIu64 ":%" PRIu64 ": %s", file->name, error->line,
                   CX_MAX(error->column, 1), error->message);
}
