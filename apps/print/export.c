#include "print/export.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/output.h"
#include "common/paths.h"
#include "common/print_command.h"
#include "print/canvas.h"
#include "print/report.h"

static bool choose_format(export_settings *settings, const char *to)
{
    static const char *const names[] = {[PRINT_PDF] = "pdf", "svg", "png"};
    if (!settings->path && (!to || is_console(STDOUT_FILENO)))
        return report(CRUXEL_CODE_BAD_USAGE, NULL,
                      "name the file to print to, as in -o puzzle.pdf; or pipe --to pdf, svg or "
                      "png to another program");
    const char *given = to ? to : settings->path;
    const char *dot = strrchr(given, '.');
    const char *ending = dot ? dot + 1 : to ? to : "";
    for (settings->format = PRINT_PDF; settings->format <= PRINT_PNG; settings->format++) {
        if (strcasecmp(ending, names[settings->format]) == 0)
            return settings->format == PRINT_SVG || !canvas_fault() ||
                   report(CRUXEL_CODE_UNSUPPORTED, NULL, "%s", canvas_fault());
    }
    return report(CRUXEL_CODE_BAD_OPTION, to ? "to" : "output", "cannot print to '%s'; %s", given,
                  to ? "--to takes pdf, svg or png" : "end the name in .pdf, .svg or .png");
}

static long number_of(const cruxel_options *options, const char *name)
{
    const char *text = cruxel_options_get(options, name);
    return text ? strtol(text, NULL, 10) : 0;
}

bool export_settings_read(export_settings *settings, const cruxel_options *options,
                          const char *usual_format)
{
    const char *path = cruxel_options_get(options, "output");
    const char *to = cruxel_options_get(options, "to");
    *settings = (export_settings){.path = path && strcmp(path, "-") != 0 ? path : NULL,
                                  .only_page = (size_t)number_of(options, "page"),
                                  .dpi = (int)number_of(options, "dpi")};
    return choose_format(settings, to ? to : usual_format);
}

typedef struct export_run {
    const export_settings *settings;
    const char *font;   /* or NULL */
    typesetter *setter; /* or NULL, and then widths are estimated */
    bytes file;         /* is made in memory, so that an interruption leaves nothing behind */
    cruxel_sink to_file;
    pdf_file *pdf; /* NULL for the formats that hold one page */
    size_t pages;  /* in the book so far */
    size_t printed;
} export_run;

/* The second page of "week.png" is "week-2.png". */
static void number_path(const char *path, size_t number, char numbered[LONGEST_PATH])
{
    const char *ending = strrchr(last_name(path), '.');
    if (!ending)
        ending = path + strlen(path);
    (void)snprintf(numbered, LONGEST_PATH, "%.*s-%zu%s", (int)(ending - path), path, number,
                   ending);
}

static bool save_page(export_run *run, size_t number)
{
    char numbered[LONGEST_PATH];
    if (run->printed > 1)
        number_path(run->settings->path, number, numbered);
    bool saved = output_whole(run->printed > 1 ? numbered : run->settings->path, &run->file);
    run->file.size = 0;
    return saved;
}

static bool is_wanted(const export_run *run, size_t number)
{
    if (run->settings->only_page > 0)
        return number == run->settings->only_page;
    return number == 1 || run->pdf || run->settings->path;
}

static bool take_page(void *user, const cruxel_page *page)
{
    export_run *run = user;
    const export_settings *settings = run->settings;
    run->pages = page->number;
    if (!is_wanted(run, page->number))
        return true;
    run->printed++;

    const char *fault = NULL;
    if (run->pdf)
        fault = pdf_add_page(run->pdf, page, run->setter);
    else if (settings->format == PRINT_PNG)
        fault = png_write(page, settings->dpi, run->setter, &run->to_file);
    else if (cruxel_page_write_svg(page, run->font, &run->to_file) != CRUXEL_OK)
        fault = "out of memory";
    if (fault)
        return report(CRUXEL_CODE_IO_ERROR, NULL, "cannot draw page %zu: %s", page->number, fault);
    return run->pdf || save_page(run, page->number);
}

static double measure(void *user, const char *text, size_t size, cruxel_font font)
{
    return typesetter_measure(((export_run *)user)->setter, text, size, font);
}

static bool print_pages(export_run *run, cruxel_book *book)
{
    cruxel_error error;
    cruxel_status status = cruxel_book_print(
        book, &(cruxel_printer){run, run->setter ? measure : NULL, take_page}, &error);
    if (status != CRUXEL_OK)
        return status != CRUXEL_IO_ERROR && report_error(&error);
    if (run->printed == 0)
        return report(CRUXEL_CODE_BAD_OPTION, "page", "there is no page %zu; the last is page %zu",
                      run->settings->only_page, run->pages);
    if (error.message[0])
        report_notice(NULL, NULL, &error);
    if (run->pdf && run->settings->only_page == 0)
        pdf_add_bookmarks(run->pdf, book);
    return true;
}

/* Tells of what the user could not have foreseen. */
static void report_surprises(const export_run *run)
{
    const export_settings *settings = run->settings;
    if (!typesetter_has_family(run->setter))
        report(CRUXEL_CODE_WARNING, "font",
               "the font '%s' is not installed; 'fc-list : family' lists those that are",
               run->font);
    if (typesetter_unprintable(run->setter))
        report(CRUXEL_CODE_WARNING, NULL,
               "no installed font has all of '%s'; install one for that script, such "
               "as fonts-noto-core or fonts-noto-cjk",
               typesetter_unprintable(run->setter));
    if (run->pdf || run->pages == 1)
        return;
    if (!settings->path || settings->only_page > 0) {
        report_page_count(settings->only_page, run->pages);
        return;
    }
    char last[LONGEST_PATH];
    number_path(settings->path, run->pages, last);
    report(CRUXEL_CODE_REMARK, NULL, "wrote %zu pages, from %s to %s", run->pages, settings->path,
           last);
}

cruxel_book *open_book(const cruxel_options *options)
{
    cruxel_error error;
    cruxel_book *book = cruxel_book_new(options, &error);
    if (!book)
        report_error(&error);
    return book;
}

bool export_book(cruxel_book *book, const export_settings *settings)
{
    cruxel_book_check_options(book, &(cruxel_sink){.notice = report_notice});
    const cruxel_options *options = cruxel_book_options(book);
    export_run run = {.settings = settings, .font = cruxel_options_get(options, "font")};
    run.setter = typesetter_new(run.font);
    run.to_file = (cruxel_sink){.user = &run.file, .write = bytes_write};
    if (settings->format == PRINT_PDF)
        run.pdf = pdf_start(cruxel_options_get(options, "title"), &run.to_file);

    bool printed = print_pages(&run, book);
    if (printed)
        report_surprises(&run);
    if (run.pdf) {
        const char *fault = pdf_finish(run.pdf);
        if (printed)
            printed = fault ? report(CRUXEL_CODE_IO_ERROR, NULL, "cannot make the PDF: %s", fault)
                            : output_whole(settings->path, &run.file);
    }
    typesetter_free(run.setter);
    bytes_free(&run.file);
    return printed;
}
