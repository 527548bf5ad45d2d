#include "formats/jpz/jpz.h"

/* Writes nothing for NULL. */
static void write_attribute(cx_buffer *out, const char *name, const char *value)
{
    if (!value)
        return;
    cx_buffer_printf(out, " %s=\"", name);
    cx_buffer_xml(out, cx_span_of(value), CX_XML_SPECIAL);
    cx_buffer_char(out, '"');
}

static void write_label(cx_buffer *out, const char *name, const char *value)
{
    cx_buffer_printf(out, "      <%s>", name);
    cx_buffer_xml(out, cx_span_of(value ? value : ""), CX_XML_SPECIAL);
    cx_buffer_printf(out, "</%s>\n", name);
}

static void open_place(cx_buffer *out, const char *name, const cx_grid *grid, int cell)
{
    cx_buffer_printf(out, "        <%s x=\"%d\" y=\"%d\"", name, cell % grid->width + 1,
                     cell / grid->width + 1);
}

static void write_cell(const cx_grid *grid, int index, cx_buffer *out)
{
    const cx_cell *cell = &grid->cells[index];
    const char *letters = cell->letter ? CX_CELL_TEXT(cell, cell->letter) : NULL;
    open_place(out, "cell", grid, index);
    if (cell->type != CX_CELL_OPEN)
        write_attribute(out, "type", cell->type == CX_CELL_BLOCK ? "block" : "void");
    write_attribute(out, "solution", letters);
    write_attribute(out, "number", cell->number);
    write_attribute(out, "background-shape", cell->circled ? "circle" : NULL);
    write_attribute(out, "background-color", cell->shaded ? "#C0C0C0" : NULL);
    write_attribute(out, "hint", cell->revealed ? "true" : NULL);
    write_attribute(out, "solve-state", cell->revealed ? letters : NULL);
    write_attribute(out, "left-bar", cx_grid_has_bar(grid, index, 'L') ? "true" : NULL);
    write_attribute(out, "top-bar", cx_grid_has_bar(grid, index, 'T') ? "true" : NULL);
    cx_buffer_text(out, "/>\n");
}

static void write_words(const cx_crossword *crossword, cx_buffer *out)
{
    for (int index = 0; index < crossword->clue_count; index++) {
        const cx_clue *clue = &crossword->clues[index];
        cx_buffer_printf(out, "      <word id=\"%d\">\n", index + 1);
        for (int position = 0; position < clue->cell_count; position++) {
            open_place(out, "cells", &crossword->grid, clue->cells[position]);
            cx_buffer_text(out, "/>\n");
        }
        cx_buffer_text(out, "      </word>\n");
    }
}

static void write_clues(const cx_crossword *crossword, cx_direction direction, cx_buffer *out,
                        cx_arena *arena)
{
    cx_markup xml = cx_html_markup;
    memcpy(xml.line_break, "<br/>", sizeof "<br/>");
    cx_buffer_printf(out, "      <clues ordering=\"normal\">\n        <title><b>%s</b></title>\n",
                     direction == CX_ACROSS ? "Across" : "Down");
    for (int index = 0; index < crossword->clue_count; index++) {
        const cx_clue *clue = &crossword->clues[index];
        if (clue->direction != direction)
            continue;
        cx_buffer_printf(out, "        <clue word=\"%d\"", index + 1);
        write_attribute(out, "number", clue->number);
        write_attribute(out, "format", clue->enumeration);
        cx_buffer_printf(out, ">%s</clue>\n",
                         cx_rich_text_write(cx_clue_rich_text(clue, arena), &xml, arena));
    }
    cx_buffer_text(out, "      </clues>\n");
}

bool cx_jpz_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context)
{
    const cx_labels *labels = crossword->puzzle.labels;
    const cx_grid *grid = &crossword->grid;
    cx_buffer_text(out,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<crossword-compiler-applet "
                   "xmlns=\"http://crossword.info/xml/crossword-compiler-applet\">\n"
                   "  <rectangular-puzzle xmlns=\"http://crossword.info/xml/rectangular-puzzle\">\n"
                   "    <metadata>\n");
    write_label(out, "title", labels->title);
    write_label(out, "creator", labels->author);
    write_label(out, "copyright", labels->copyright);
    write_label(out, "description", labels->note);
    cx_buffer_printf(out,
                     "    </metadata>\n"
                     "    <crossword>\n"
                     "      <grid width=\"%d\" height=\"%d\">\n"
                     "        <grid-look numbering-scheme=\"normal\"/>\n",
                     grid->width, grid->height);
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        write_cell(grid, cell, out);
    cx_buffer_text(out, "      </grid>\n");
    write_words(crossword, out);
    write_clues(crossword, CX_ACROSS, out, context->arena);
    write_clues(crossword, CX_DOWN, out, context->arena);
    cx_buffer_text(out,
                   "    </crossword>\n  </rectangular-puzzle>\n</crossword-compiler-applet>\n");
    return true;
}
