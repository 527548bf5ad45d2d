#include "print/press.h"

#include <string.h>

#include <glib.h>

#include "common/console.h"
#include "common/output.h"
#include "print/canvas.h"

typedef struct press_run {
    const print_order *order;
    typesetter *setter;
    GString *file; /* is made in memory, so that an interruption leaves nothing behind */
    cruxel_sink to_file;
    pdf_file *pdf; /* NULL for the formats that hold one page */
    size_t pages;  /* in the book so far */
    size_t printed;
} press_run;

static bool append(void *file, const char *bytes, size_t size)
{
    g_string_append_len(file, bytes, (gssize)size);
    return true;
}

static bool save(press_run *press, const char *path)
{
    output out;
    if (!output_open(&out, path))
        return false;
    output_write(&out, press->file->str, press->file->len);
    g_string_truncate(press->file, 0);
    return output_commit(&out);
}

/* The second page of "week.png" is "week-2.png". */
static char *numbered_path(const char *path, size_t number)
{
    const char *ending = strrchr(path, '.');
    if (!ending || strchr(ending, '/'))
        ending = path + strlen(path);
    return g_strdup_printf("%.*s-%zu%s", (int)(ending - path), path, number, ending);
}

static bool save_page(press_run *press, size_t number)
{
    if (press->printed == 1)
        return save(press, press->order->path);
    char *path = numbered_path(press->order->path, number);
    bool saved = save(press, path);
    g_free(path);
    return saved;
}

static bool is_wanted(const press_run *press, size_t number)
{
    if (press->order->only_page > 0)
        return number == press->order->only_page;
    return number == 1 || press->pdf || press->order->path;
}

static bool take_page(void *user, const cruxel_page *page)
{
    press_run *press = user;
    const print_order *order = press->order;
    press->pages = page->number;
    if (!is_wanted(press, page->number))
        return true;
    press->printed++;

    const char *fault = NULL;
    if (press->pdf)
        fault = pdf_add_page(press->pdf, page, press->setter);
    else if (order->format == PRINT_PNG)
        fault = png_write(page, order->dpi, press->setter, &press->to_file);
    else if (cruxel_page_write_svg(page, order->font, &press->to_file) != CRUXEL_OK)
        fault = "out of memory";
    if (fault)
        return complain("cannot draw page %zu: %s", page->number, fault);
    return press->pdf || save_page(press, page->number);
}

static double measure(void *user, const char *text, size_t size, cruxel_font font)
{
    return typesetter_measure(((press_run *)user)->setter, text, size, font);
}

static bool print_pages(press_run *press, cruxel_book *book)
{
    cruxel_error error;
    cruxel_status status =
        cruxel_book_print(book, &(cruxel_printer){press, measure, take_page}, &error);
    if (status != CRUXEL_OK)
        return status != CRUXEL_IO_ERROR && complain("%s", error.message);
    if (press->printed == 0)
        return complain("there is no page %zu; the last is page %zu", press->order->only_page,
                        press->pages);
    return true;
}

/* Tells of what the user could not have foreseen. */
static void report(const press_run *press)
{
    const print_order *order = press->order;
    if (!typesetter_has_family(press->setter))
        complain("warning: the font '%s' is not installed; 'fc-list : family' lists those that are",
                 order->font);
    if (typesetter_unprintable(press->setter))
        complain("warning: no installed font has all of '%s'; install one for that script, such "
                 "as fonts-noto-core or fonts-noto-cjk",
                 typesetter_unprintable(press->setter));
    if (press->pdf || order->only_page > 0 || press->pages == 1)
        return;
    if (!order->path) {
        complain("this is page 1 of %zu; --page N gives another", press->pages);
        return;
    }
    char *last = numbered_path(order->path, press->pages);
    complain("wrote %zu pages, from %s to %s", press->pages, order->path, last);
    g_free(last);
}

bool press_print(cruxel_book *book, const print_order *order)
{
    press_run press = {.order = order, .setter = typesetter_new(order->font)};
    press.file = g_string_new(NULL);
    press.to_file = (cruxel_sink){.user = press.file, .write = append};
    if (order->format == PRINT_PDF)
        press.pdf = pdf_start(order->title, &press.to_file);

    bool printed = print_pages(&press, book);
    if (printed)
        report(&press);
    if (press.pdf) {
        const char *fault = pdf_finish(press.pdf);
        if (printed)
            printed =
                fault ? complain("cannot make the PDF: %s", fault) : save(&press, order->path);
    }
    typesetter_free(press.setter);
    g_string_free(press.file, TRUE);
    return printed;
}
