#include "common/console.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/bytes.h"

enum {
    LONGEST_MESSAGE = 1024
};

/* Progress for anything quicker would only flicker. */
static const double QUIET_SECONDS = 0.5;

static bool progress_showing;

bool is_terminal(int descriptor)
{
    const char *term = getenv("TERM");
    return is_console(descriptor) && !(term && strcmp(term, "dumb") == 0);
}

PRINTF_LIKE(1) static void say(const char *format, ...)
{
    char text[LONGEST_PATH + LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ptrdiff_t written = 0;
    for (const char *rest = text; written >= 0 && *(rest += written) != '\0';)
        written = write_some(STDERR_FILENO, rest, strlen(rest));
}

void clear_progress(void)
{
    if (progress_showing)
        say("\r\033[K");
    progress_showing = false;
}

bool complain(const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    clear_progress();
    say("cruxel: %s\n", message);
    return false;
}

void show_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)user;
    const char *grade = notice->status == CRUXEL_OK ? "warning: " : "";
    clear_progress();
    if (source_name && notice->line > 0)
        say("%s:%" PRIu64 ":%" PRIu64 ": %s%s\n", source_name, notice->line,
            notice->column > 0 ? notice->column : 1, grade, notice->message);
    else
        say("%s: %s%s\n", source_name ? source_name : "cruxel", grade, notice->message);
}

static void add_duration(bytes *line, double seconds)
{
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "h"}, {60, "min"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    double amount = seconds / units[unit].seconds;
    bytes_format(line, amount < 1e4 ? "%.0f %s" : "%.0e %s", amount, units[unit].name);
}

void show_progress(void *user, const cruxel_progress *progress)
{
    (void)user;
    if (progress->seconds < QUIET_SECONDS)
        return;
    bytes line = {0};
    if (progress->puzzles > 0)
        bytes_format(&line, "%" PRIu64 " puzzles, ", progress->puzzles);
    if (progress->share >= 0)
        bytes_format(&line, "%.1f%% done, ", 100 * progress->share);
    if (progress->solutions > 0 || progress->puzzles == 0)
        bytes_format(&line, "%" PRIu64 " solutions, ", progress->solutions);
    add_duration(&line, progress->seconds);
    if (progress->share > 0 && progress->share < 1) {
        bytes_text(&line, ", about ");
        add_duration(&line, progress->seconds * (1 - progress->share) / progress->share);
        bytes_text(&line, " left");
    }
    say("\r%.79s\033[K", line.failed ? "" : line.data);
    bytes_free(&line);
    progress_showing = true;
}
