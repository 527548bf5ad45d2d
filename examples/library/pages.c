/* Lays a puzzle out for print, and lists the text on each page: ./pages "SEND + MORE = MONEY" */
#include <stdio.h>
#include <string.h>

#include <cruxel/cruxel.h>

static void show_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)user;
    (void)source_name;
    fprintf(stderr, "%s\n", notice->message);
}

/* A real printer draws each shape here. cruxel_page_write_svg does that for SVG. */
static bool take_page(void *user, const cruxel_page *page)
{
    (void)user;
    printf("page %zu is %.0f by %.0f points\n", page->number, page->width, page->height);
    for (size_t i = 0; i < page->shape_count; i++) {
        const cruxel_shape *shape = &page->shapes[i];
        if (shape->type == CRUXEL_SHAPE_TEXT)
            printf("  at %.0f, %.0f: %s\n", shape->x, shape->y, shape->text);
    }
    return true;
}

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : "";
    cruxel_sink sink = {.notice = show_notice};
    cruxel_printer printer = {.page = take_page};
    cruxel_book *book = cruxel_book_new(NULL, NULL);
    bool printed = book &&
                   cruxel_book_add_text(book, "puzzle", text, strlen(text), &sink) == CRUXEL_OK &&
                   cruxel_book_print(book, &printer, NULL) == CRUXEL_OK;
    cruxel_book_free(book);
    return printed ? 0 : 2;
}
