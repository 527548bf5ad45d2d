#include "print/report.h"

#include <stdio.h>
#include <unistd.h>

#include "common/console.h"
#include "common/notice.h"

static int notice_descriptor = -1;

void report_to_descriptor(int descriptor)
{
    notice_descriptor = descriptor;
}

static bool send_notice(app_notice notice)
{
    return notice_descriptor >= 0 && write(notice_descriptor, &notice, sizeof notice) > 0;
}

void report_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    if (!send_notice(notice_of(notice)))
        show_notice(user, source_name, notice);
}

void report_page_count(size_t chosen, size_t count)
{
    app_notice notice = notice_format(CRUXEL_OK, cruxel_code_name(CRUXEL_CODE_REMARK), "page",
                                      "this is page %zu of %zu; --page N gives another",
                                      chosen > 0 ? chosen : 1, count);
    notice.page_count = count;
    /* A person who has chosen a page knows that there are others, but a program wants the count. */
    if (!send_notice(notice) && chosen == 0)
        complain("%s", notice.message);
}

bool report_error(const cruxel_error *error)
{
    return !send_notice(notice_of(error)) && complain("%s", error->message);
}

bool report(cruxel_code code, const char *option, const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    bool is_warning = code == CRUXEL_CODE_WARNING;
    cruxel_status status = is_warning || code == CRUXEL_CODE_REMARK ? CRUXEL_OK : CRUXEL_INVALID;
    return !send_notice(notice_format(status, cruxel_code_name(code), option, "%s", message)) &&
           complain("%s%s", is_warning ? "warning: " : "", message);
}
