/*
 * The order of a book's pages. One with a book file is laid out twice: the first time only finds
 * the page numbers that its contents and references give.
 */
#include "api/book/book.h"
#include "api/book/rules.h"
#include "base/phrase.h"
#include "draw/matter.h"
#include "kinds/lettering.h"

/* In points. On narrower paper, a dozen answers would be tiny. */
#define ROOM_FOR_TWELVE 540

static const int places_on_a_page[] = {1, 2, 4, 6, 12};

typedef struct book_printer {
    cruxel_book *book;
    cx_pages pages;
    size_t count;                 /* of all the puzzles */
    cx_section_rules rules;       /* that the opening of the section in hand has given */
    const cruxel_options *source; /* under which `engine` is open, or NULL */
    cx_engine engine;
} book_printer;

static const char *say(book_printer *printer, const char *english)
{
    return cx_say(&printer->pages.headings, printer->pages.language, english);
}

static void add_bookmark(book_printer *printer, const char *title, size_t page, int depth)
{
    cruxel_book *book = printer->book;
    if (printer->pages.trial || (printer->count == 1 && !book->file))
        return;
    cruxel_bookmark bookmark = {cx_phrase_copy(&book->arena, title), page, depth};
    (void)CX_APPEND(&book->arena, book->bookmarks, book->bookmark_count, bookmark);
}

/* A figure may need its puzzle's word list, of which only one is kept at a time. */
static cx_context *context_of(book_printer *printer, const cx_book_entry *entry)
{
    if (!entry->options)
        return &printer->book->engine.space.context;
    if (entry->options != printer->source) {
        if (printer->source)
            cx_engine_close(&printer->engine);
        cx_engine_open(&printer->engine, printer->source = entry->options);
    }
    return &printer->engine.space.context;
}

/* Free the figure whatever this returns. */
static bool draw(book_printer *printer, const cx_book_entry *entry, cx_figure *figure)
{
    cx_context *context = context_of(printer, entry);
    cx_arena_mark mark = cx_arena_here(context->arena);
    context->error.status = CRUXEL_OK;
    bool drawn = cx_book_draw(printer->book, entry, figure, context);
    if (!drawn)
        cx_pass_failure(context, &printer->pages.error);
    cx_arena_rewind(context->arena, mark);
    return drawn;
}

static bool make_panel(book_printer *printer, const cx_figure *figure, const cx_heading *heading,
                       cx_panel *panel)
{
    cx_arena *arena = &printer->book->figure_arena;
    cx_pages *pages = &printer->pages;
    *panel = cx_panel_make(figure, heading, pages->large_print, pages->printer, arena);
    return !arena->failed || cx_fail_memory(&pages->error);
}

/* ---- Rules ---- */

static bool gather_rules(book_printer *printer, const cx_book_section *section)
{
    bool drawn = true;
    for (size_t i = 0; drawn && i < section->count; i++) {
        cx_arena_reset(&printer->book->figure_arena);
        cx_figure figure = {.view = CX_VIEW_PUZZLE};
        drawn = draw(printer, &section->entries[i], &figure);
        if (drawn)
            cx_rules_add(&printer->rules, &figure);
        cx_figure_free(&figure);
    }
    return drawn;
}

static bool print_example(book_printer *printer, const cx_book_section *section)
{
    cx_arena_reset(&printer->book->figure_arena);
    cx_figure blank = {.view = CX_VIEW_PUZZLE}, solved = {.view = CX_VIEW_ANSWER};
    bool ready =
        draw(printer, &section->example, &blank) && draw(printer, &section->example, &solved);

    /* The answer is set like the puzzle beside it, but needs none of its words. */
    solved.view = CX_VIEW_PUZZLE;
    solved.items.size = 0;
    blank.rules = solved.rules = NULL;
    cx_panel puzzle, answer;
    ready = ready &&
            make_panel(printer, &blank, &(cx_heading){.title = cx_figure_say(&blank, "Example")},
                       &puzzle) &&
            make_panel(printer, &solved,
                       &(cx_heading){.title = cx_figure_say(&solved, "Solved example")}, &answer);
    if (ready)
        cx_print_example(&printer->pages, &puzzle, &answer);
    cx_figure_free(&blank);
    cx_figure_free(&solved);
    return ready;
}

static bool print_under(cx_pages *pages, const char *heading, const char *text)
{
    return !text[0] || (cx_print_subheading(pages, heading) && cx_print_prose(pages, text));
}

static bool print_rules(book_printer *printer, const cx_book_section *section)
{
    cx_pages *pages = &printer->pages;
    const cx_section_rules *rules = &printer->rules;
    bool printed =
        gather_rules(printer, section) &&
        print_under(pages, cx_say(&pages->headings, rules->language, "How to play"), rules->shared);
    for (size_t i = 0; printed && i < rules->count; i++)
        printed = print_under(pages, rules->named[i].name, cx_rules_of_name(rules, i));
    return printed && (!section->example.has_answer || print_example(printer, section));
}

/* ---- Puzzles and answers ---- */

/* A book's puzzles are numbered, so that their answers can be found. */
static cx_heading heading_of(const book_printer *printer, const cx_book_entry *entry, size_t number,
                             const cx_figure *figure)
{
    cx_arena *arena = figure->picture.arena;
    cx_language language = figure->language;
    const cx_labels *labels = entry->puzzle->labels;
    cx_heading heading = {.title = labels->title && labels->title[0] ? labels->title : figure->name,
                          .author = labels->author,
                          .note = labels->note,
                          .copyright = labels->copyright};
    if (printer->count > 1)
        heading.title = cx_phrase(arena, "%zu. %s", number, heading.title);
    if (entry->level && entry->level[0])
        heading.level =
            cx_say(arena, language,
                   cx_phrase(arena, "%c%s", cx_ascii_upper(entry->level[0]), entry->level + 1));
    if (!printer->book->file || printer->book->engine.options->answers != CX_ANSWERS_END)
        return heading;
    if (figure->view == CX_VIEW_ANSWER)
        heading.reference = cx_sayf(arena, language, "page %zu", entry->page);
    else if (entry->has_answer)
        heading.reference = cx_sayf(arena, language, "Answer on page %zu", entry->answer_page);
    return heading;
}

static bool print_entry(book_printer *printer, const cx_book_section *section, cx_book_entry *entry,
                        size_t number, cx_view view)
{
    cx_pages *pages = &printer->pages;
    bool is_answer = view == CX_VIEW_ANSWER;
    cx_arena_reset(&printer->book->figure_arena);
    cx_figure figure = {.view = view, .bare = is_answer && pages->section.per_page > 4};
    bool printed = draw(printer, entry, &figure);
    if (printed) {
        figure.rules = cx_rules_untold(&printer->rules, &figure, section->options->instructions);
        cx_heading heading = heading_of(printer, entry, number, &figure);
        cx_panel panel;
        printed = make_panel(printer, &figure, &heading, &panel) && cx_pages_add(pages, &panel);
        *(is_answer ? &entry->answer_page : &entry->page) = pages->panel_start;
        if (!is_answer)
            add_bookmark(printer, heading.title, entry->page, section->plan != NULL);
    }
    cx_figure_free(&figure);
    return printed;
}

/* `before` is the number of puzzles in earlier sections. */
static bool print_entries(book_printer *printer, const cx_book_section *section, size_t before,
                          cx_view view)
{
    bool printed = true;
    for (size_t i = 0; printed && i < section->count; i++)
        if (view != CX_VIEW_ANSWER || section->entries[i].has_answer)
            printed = print_entry(printer, section, &section->entries[i], before + i + 1, view);
    return printed;
}

/* A section with nothing to say has its heading above its first puzzles. */
static bool open_section(book_printer *printer, cx_book_section *section, cx_section *style)
{
    cx_pages *pages = &printer->pages;
    const cx_section_plan *plan = section->plan;
    style->running_head = plan->heading;
    if (!cx_pages_reach_recto(pages) || !cx_pages_start_section(pages, *style))
        return false;
    section->page = pages->number + 1;
    add_bookmark(printer, plan->heading, section->page, 0);
    if (plan->without_rules && !plan->text) {
        style->name = plan->heading;
        return true;
    }
    return cx_print_opening(pages, plan->heading) && cx_print_prose(pages, plan->text) &&
           (plan->without_rules || print_rules(printer, section));
}

static bool print_puzzles(book_printer *printer, cx_view view)
{
    size_t before = 0;
    for (size_t i = 0; i < printer->book->section_count; i++) {
        cx_book_section *section = &printer->book->sections[i];
        cx_section style = {.per_page = places_on_a_page[section->options->per_page],
                            .name_line = section->options->name_line};
        printer->rules = (cx_section_rules){.arena = &printer->pages.headings};
        if ((section->plan && !open_section(printer, section, &style)) ||
            !cx_pages_start_section(&printer->pages, style) ||
            !print_entries(printer, section, before, view))
            return false;
        before += section->count;
    }
    return cx_pages_flush(&printer->pages);
}

static int answers_on_a_page(const book_printer *printer, const cx_book_section *section)
{
    const cx_options *options = section->options;
    if (options->given.answers_per_page)
        return places_on_a_page[options->answers_per_page];
    size_t count = printer->count;
    bool is_roomy = section->plan && printer->pages.paper.width >= ROOM_FOR_TWELVE;
    return count <= 2 ? (int)count : count <= 4 || options->large_print ? 4 : is_roomy ? 12 : 6;
}

static bool has_answers(const cx_book_section *section)
{
    for (size_t i = 0; i < section->count; i++)
        if (section->entries[i].has_answer)
            return true;
    return false;
}

static const char *answers_heading(book_printer *printer)
{
    return say(printer, printer->count > 1 ? CX_PRINTED("Answers") : CX_PRINTED("Answer"));
}

static bool prints_answers(const cruxel_book *book)
{
    bool has_any = false;
    for (size_t i = 0; i < book->section_count; i++)
        has_any |= has_answers(&book->sections[i]);
    return has_any && book->engine.options->answers != CX_ANSWERS_NONE;
}

static size_t first_answer_page(const cx_book_section *section)
{
    for (size_t i = 0; i < section->count; i++)
        if (section->entries[i].has_answer)
            return section->entries[i].answer_page;
    return 0;
}

/* A section's answers follow the last one's on the same page, unless they ask for other places. */
static bool print_answers(book_printer *printer)
{
    cruxel_book *book = printer->book;
    cx_pages *pages = &printer->pages;
    const char *heading = answers_heading(printer), *name = heading;
    if (book->file && !cx_pages_reach_recto(pages))
        return false;
    book->answers_page = pages->number + 1;
    add_bookmark(printer, heading, book->answers_page, 0);
    size_t before = 0;
    for (size_t i = 0; i < book->section_count; before += book->sections[i++].count) {
        const cx_book_section *section = &book->sections[i];
        if (!has_answers(section))
            continue;
        cx_section style = {.name = name, .per_page = answers_on_a_page(printer, section)};
        if ((name || style.per_page != pages->section.per_page) &&
            !cx_pages_start_section(pages, style))
            return false;
        name = NULL;
        if (section->plan)
            pages->section.running_head =
                cx_phrase(&pages->headings, "%s · %s", heading, section->plan->heading);
        if (!print_entries(printer, section, before, CX_VIEW_ANSWER))
            return false;
        if (section->plan)
            add_bookmark(printer, section->plan->heading, first_answer_page(section), 1);
    }
    return cx_pages_flush(pages);
}

/* ---- The front of a book ---- */

static bool open_front_section(book_printer *printer, const char *heading)
{
    cx_pages *pages = &printer->pages;
    bool opened = cx_pages_start_section(pages, (cx_section){.running_head = heading}) &&
                  cx_print_opening(pages, heading);
    add_bookmark(printer, heading, pages->number, 0);
    return opened;
}

static bool print_contents(book_printer *printer)
{
    const cruxel_book *book = printer->book;
    cx_pages *pages = &printer->pages;
    bool printed = open_front_section(printer, say(printer, CX_PRINTED("Contents")));
    size_t before = 0;
    for (size_t i = 0; printed && i < book->section_count; before += book->sections[i++].count) {
        const cx_book_section *section = &book->sections[i];
        const char *numbers =
            section->count == 1
                ? cx_sayf(&printer->pages.headings, pages->language, "Puzzle %zu", before + 1)
                : cx_sayf(&printer->pages.headings, pages->language, "Puzzles %zu to %zu",
                          before + 1, before + section->count);
        printed = cx_print_contents_line(pages, section->plan->heading, numbers, section->page);
    }
    return printed &&
           (!prints_answers(book) ||
            cx_print_contents_line(pages, answers_heading(printer), NULL, book->answers_page));
}

static bool print_front(book_printer *printer)
{
    const cx_book_file *file = printer->book->file;
    cx_pages *pages = &printer->pages;
    bool has_title_page = pages->title || file->subtitle || file->author || file->copyright;
    if (has_title_page && (!cx_print_title_page(pages, file->subtitle, file->author) ||
                           !cx_print_copyright_page(pages, file->copyright)))
        return false;
    if (printer->book->engine.options->answers == CX_ANSWERS_ONLY)
        return true;
    return (file->without_contents || print_contents(printer)) &&
           (!file->introduction ||
            (open_front_section(printer, say(printer, CX_PRINTED("Introduction"))) &&
             cx_print_prose(pages, file->introduction)));
}

/* ---- The whole ---- */

static bool print_pages(book_printer *printer)
{
    const cruxel_book *book = printer->book;
    const cx_options *options = book->engine.options;
    cx_pages *pages = &printer->pages;
    if (printer->count == 0)
        return cx_fail_usage(&pages->error, "there is no puzzle to print");
    if (options->answers == CX_ANSWERS_ONLY && !prints_answers(book))
        return cx_fail_option(&pages->error, "answers", "there is no answer to print");
    if (options->answers != CX_ANSWERS_ONLY && options->page_layout == CX_FOR_SUBMISSION)
        return print_puzzles(printer, CX_VIEW_SUBMISSION);

    /* A bound book has two pages to each leaf. */
    return (!book->file || print_front(printer)) &&
           (options->answers == CX_ANSWERS_ONLY || print_puzzles(printer, CX_VIEW_PUZZLE)) &&
           (!prints_answers(book) || print_answers(printer)) &&
           (!book->file || cx_pages_reach_recto(pages));
}

static void warn_of_small_type(cx_pages *pages)
{
    int tenths = (int)(10 * pages->smallest_type);
    cx_error_format(
        &pages->error, CRUXEL_OK, CX_NOWHERE,
        "%zu page%s type as small as %d.%d points, the first being page %zu; presses ask for 7, "
        "so use larger --paper or a smaller --margin",
        pages->illegible_count, pages->illegible_count == 1 ? " has" : "s have", tenths / 10,
        tenths % 10, pages->first_illegible);
    cx_error_tag(&pages->error, CRUXEL_CODE_WARNING, "paper");
}

static cx_error lay_out(cruxel_book *book, const cruxel_printer *output, bool trial)
{
    const cx_options *options = book->engine.options;
    book_printer printer = {book, .pages = {.printer = output,
                                            .paper = book->paper,
                                            .title = options->title,
                                            .large_print = options->large_print,
                                            .bound = book->file != NULL,
                                            .trial = trial}};
    for (size_t i = 0; i < book->section_count; i++)
        printer.count += book->sections[i].count;
    cx_pages *pages = &printer.pages;
    if (printer.count > 0)
        pages->language = cx_printed_language(book->sections->entries->puzzle->labels, options);
    pages->numbered = printer.count > 1 || book->file;
    book->bookmarks = NULL;
    book->bookmark_count = 0;
    bool printed = print_pages(&printer);
    if (printed && (pages->headings.failed || book->arena.failed))
        (void)cx_fail_memory(&pages->error);
    else if (printed && pages->illegible_count > 0)
        warn_of_small_type(pages);
    cx_pages_free(pages);
    if (printer.source)
        cx_engine_close(&printer.engine);
    return pages->error;
}

cruxel_status cruxel_book_print(cruxel_book *book, const cruxel_printer *printer,
                                cruxel_error *error)
{
    cx_error outcome = book->file ? lay_out(book, printer, true) : (cx_error){0};
    if (outcome.status == CRUXEL_OK)
        outcome = lay_out(book, printer, false);
    if (error)
        *error = outcome;
    return outcome.status;
}
