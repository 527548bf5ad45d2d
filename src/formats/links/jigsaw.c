/* A jigsaw as ISS reads it: a symbol for each cell's region, alone or after one for each given. */
#include "formats/links/notations.h"

enum {
    SMALLEST_BARE_SIZE = 6, /* fewer letters may be a word */
    LARGEST_SIZE = 16,
};

typedef struct jigsaw {
    int size;
    cx_span givens, layout;
} jigsaw;

/* Up to white space, a comma or a semicolon. */
static cx_span take_symbols(cx_span *text)
{
    size_t size = 0;
    while (size < text->size && text->data[size] > ',' && text->data[size] != ';')
        size++;
    cx_span symbols = {text->data, size};
    *text = cx_span_after(*text, size);
    return symbols;
}

static int size_of_square(size_t cells)
{
    for (size_t size = CX_SUDOKU_MIN_SIZE; size <= LARGEST_SIZE; size++)
        if (size * size == cells)
            return (int)size;
    return 0;
}

/* A filled grid has as many of each symbol, but its equal symbols do not hang together. */
static bool is_layout(cx_span symbols, int size)
{
    if (size == 0 || symbols.size != (size_t)size * (size_t)size ||
        (symbols.data[0] != symbols.data[1] && symbols.data[0] != symbols.data[size]) ||
        memchr(symbols.data, '.', symbols.size))
        return false;
    /* Rows that are all alike are a sudoku with clashes. */
    if (memcmp(symbols.data, symbols.data + size, symbols.size - (size_t)size) == 0)
        return false;
    uint16_t areas[LARGEST_SIZE * LARGEST_SIZE], reached[CX_COUNT_OF(areas)];
    cx_board board = cx_board_of_size(size);
    for (size_t cell = 0; cell < symbols.size; cell++)
        areas[cell] = (unsigned char)symbols.data[cell];
    int count = 0;
    for (size_t cell = 0; cell < symbols.size; cell++) {
        if (memchr(symbols.data, symbols.data[cell], cell))
            continue;
        if (cx_board_flood(&board, areas, (int)cell, reached) != size)
            return false;
        count++;
    }
    return count == size;
}

/* Whether some region is no rectangle: it has just three of the four cells around a corner. */
static bool has_bend(const char *symbols, int size)
{
    for (int corner = 0; corner < (size - 1) * (size - 1); corner++) {
        const char *top = symbols + corner + corner / (size - 1), *bottom = top + size;
        if ((top[0] == bottom[1]) != (top[1] == bottom[0]) &&
            (top[0] == top[1] || bottom[0] == bottom[1]))
            return true;
    }
    return false;
}

/* On a line of its own, a regular pattern of figures is more likely a sudoku with clashes. */
static bool is_lone_layout(cx_span symbols, int size)
{
    return size >= SMALLEST_BARE_SIZE && is_layout(symbols, size) &&
           (cx_is_ascii_letter(symbols.data[0]) || has_bend(symbols.data, size));
}

static bool are_givens(cx_span symbols)
{
    return cx_span_only(symbols, ".0123456789ABCDEFGHIJKLMNOP");
}

static bool take_jigsaw(cx_span *text, jigsaw *found)
{
    cx_span first = take_symbols(text), rest = *text;
    int size = size_of_square(first.size);
    if (size == 0) {
        cx_span givens = {first.data, first.size / 2};
        *found = (jigsaw){size_of_square(givens.size), givens, cx_span_after(first, givens.size)};
        return is_layout(found->layout, found->size) && are_givens(givens);
    }
    if (is_lone_layout(first, size)) {
        *found = (jigsaw){size, {first.data, 0}, first};
        return true;
    }
    cx_span_skip(&rest, " \t,;");
    bool is_below = rest.size > 0 && rest.data[0] == '\n';
    *text = cx_span_after(rest, is_below);
    cx_span_skip(text, " \t");
    *found = (jigsaw){size, first, take_symbols(text)};
    return (is_below ? is_lone_layout : is_layout)(found->layout, size) && are_givens(first);
}

bool cx_take_jigsaw(cx_span line, cx_lines *below)
{
    cx_lines ahead = *below;
    cx_line next;
    bool may_go_on = size_of_square(line.size) > 0 && cx_lines_next_raw(&ahead, &next);
    cx_span text = may_go_on ? cx_span_between(line.data, cx_span_end(next.text)) : line;
    jigsaw found;
    /* Most lines are a lone grid with blanks. */
    if ((!may_go_on && size_of_square(line.size) > 0 && memchr(line.data, '.', line.size)) ||
        !take_jigsaw(&text, &found))
        return false;
    if (text.data > cx_span_end(line))
        *below = ahead;
    return true;
}

/* Above 9, ISS writes all the values as letters, from A for 1. */
static bool read_givens(cx_span symbols, cx_import *import)
{
    bool is_lettered = import->board.size > CX_CLASSIC_SIZE;
    for (int cell = 0; cell < (int)symbols.size; cell++) {
        char symbol = symbols.data[cell];
        uint64_t value = 0;
        if (cx_is_one_of(symbol, ".0"))
            continue;
        if (is_lettered && cx_is_digit(symbol))
            return cx_import_fail(
                import, "in this notation a large jigsaw's givens are letters, from A for "
                        "1; to use others, put the layout on a regions: line");
        if (!cx_import_value(import, cell, symbol - (is_lettered ? 'A' - 1 : '0'), &value))
            return false;
        import->marks[cell] = value;
    }
    return true;
}

static bool read_jigsaw(cx_span *text, cx_import *import)
{
    jigsaw found;
    int labels[LARGEST_SIZE * LARGEST_SIZE];
    take_jigsaw(text, &found);
    bool has_own_line = found.givens.size == 0 || found.layout.data[-1] == '\n';
    if (has_own_line && cx_span_only(found.layout, "123456789"))
        cx_warn(&import->context->warnings, NULL, import->place,
                "%s digits form connected regions, so they are read as a jigsaw's layout and not "
                "as a sudoku's givens",
                found.givens.size > 0 ? "the next line's" : "these");
    for (size_t cell = 0; cell < found.layout.size; cell++)
        labels[cell] = (unsigned char)found.layout.data[cell];
    return cx_import_start(import, (uint64_t)found.size) && read_givens(found.givens, import) &&
           cx_import_regions(import, labels, false);
}

const cx_link_notation cx_jigsaw_string = {.read = read_jigsaw};
