#include "common/console.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Progress for anything quicker would only flicker. */
static const double QUIET_SECONDS = 0.5;

static bool progress_showing;

bool is_terminal(int descriptor)
{
    const char *term = getenv("TERM");
    return isatty(descriptor) && !(term && strcmp(term, "dumb") == 0);
}

void clear_progress(void)
{
    if (progress_showing)
        (void)fputs("\r\033[K", stderr);
    progress_showing = false;
}

bool complain(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    clear_progress();
    (void)fprintf(stderr, "cruxel: %s\n", message);
    return false;
}

void show_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)user;
    const char *grade = notice->status == CRUXEL_OK ? "warning: " : "";
    clear_progress();
    if (source_name && notice->line > 0)
        (void)fprintf(stderr, "%s:%" PRIu64 ":%" PRIu64 ": %s%s\n", source_name, notice->line,
                      notice->column > 0 ? notice->column : 1, grade, notice->message);
    else
        (void)fprintf(stderr, "%s: %s%s\n", source_name ? source_name : "cruxel", grade,
                      notice->message);
}

static void print_duration(FILE *line, double seconds)
{
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "h"}, {60, "min"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    double amount = seconds / units[unit].seconds;
    (void)fprintf(line, amount < 1e4 ? "%.0f %s" : "%.0e %s", amount, units[unit].name);
}

void show_progress(void *user, const cruxel_progress *progress)
{
    (void)user;
    char text[160] = "";
    FILE *line = progress->seconds < QUIET_SECONDS ? NULL : fmemopen(text, sizeof text - 1, "w");
    if (!line)
        return;
    if (progress->puzzles > 0)
        (void)fprintf(line, "%" PRIu64 " puzzles, ", progress->puzzles);
    if (progress->share >= 0)
        (void)fprintf(line, "%.1f%% done, ", 100 * progress->share);
    if (progress->solutions > 0 || progress->puzzles == 0)
        (void)fprintf(line, "%" PRIu64 " solutions, ", progress->solutions);
    print_duration(line, progress->seconds);
    if (progress->share > 0 && progress->share < 1) {
        (void)fputs(", about ", line);
        print_duration(line, progress->seconds * (1 - progress->share) / progress->share);
        (void)fputs(" left", line);
    }
    (void)fclose(line);
    (void)fprintf(stderr, "\r%.79s\033[K", text);
    progress_showing = true;
}
