#include "grid/row.h"

#include "table/field.h"

/* The size of "[...]" at the start of the text, in which a backslash escapes, or 0. */
static size_t brackets_size(cx_span text)
{
    if (text.data[0] != '[')
        return 0;
    for (size_t at = 1; at < text.size && text.data[at] != '['; at++) {
        if (text.data[at] == '\\')
            at++;
        else if (text.data[at] == ']')
            return at + 1;
    }
    return 0;
}

static cx_glyph_type type_of(cx_char c)
{
    switch (c) {
    case '.':
        return CX_GLYPH_DOT;
    case '_':
    case '-':
    case '?':
    case U'·':
    case U'□':
    case U'⬜':
        return CX_GLYPH_EMPTY;
    case '#':
    case '+':
    case '*':
    case U'■':
    case U'█':
    case U'⬛':
        return CX_GLYPH_BLOCK;
    case '~':
        return CX_GLYPH_OUTSIDE;
    case ' ':
    case '\t':
        return CX_GLYPH_SPACE;
    default:
        break;
    }
    bool is_letter = (c >= '0' && c <= '9') || cx_char_is_letter(c) || cx_char_is_mark(c);
    return is_letter ? CX_GLYPH_LETTER : CX_GLYPH_STRANGE;
}

static cx_glyph take_glyph(cx_span *rest, cx_char block)
{
    const char *start = rest->data;
    size_t size = brackets_size(*rest);
    if (size > 0) {
        *rest = cx_span_after(*rest, size);
        return (cx_glyph){CX_GLYPH_BRACKETS, '[', {start, size}};
    }
    cx_char c = cx_next_composed(rest);
    if (c == '\\' && cx_span_starts_with(*rest, "[")) /* or each would be searched to the end */
        *rest = cx_span_after(*rest, 1);
    bool is_block = block && c != ' ' && cx_char_upper(c) == cx_char_upper(block);
    return (cx_glyph){is_block ? CX_GLYPH_BLOCK : type_of(c), c,
                      cx_span_between(start, rest->data)};
}

static bool is_upright(cx_char c)
{
    return c == '|' || c == U'│' || c == U'┃' || c == U'║';
}

/* As cx_next_field. Between rulings a block may fill its field, as in |###|. */
static bool next_cell_field(cx_span *rest, char separator, cx_span *field)
{
    if (separator != '|' || !rest->data)
        return cx_next_field(rest, separator, field);
    const char *start = rest->data, *end = start;
    bool ruled = false;
    while (rest->size > 0 && !(ruled = is_upright(cx_next_char(rest))))
        end = rest->data;
    if (!ruled)
        *rest = (cx_span){0};
    *field = cx_span_trim(cx_span_between(start, end));

    cx_span tail = *field;
    cx_char first = tail.size > 0 ? cx_next_char(&tail) : 0;
    size_t first_size = field->size - tail.size;
    bool repeats = type_of(first) == CX_GLYPH_BLOCK;
    while (repeats && tail.size > 0)
        repeats = cx_next_char(&tail) == first;
    if (repeats)
        field->size = first_size;
    return true;
}

bool cx_next_glyph(cx_span *rest, char separator, cx_char block, cx_glyph *glyph)
{
    if (!separator) {
        if (rest->size == 0)
            return false;
        *glyph = take_glyph(rest, block);
        return true;
    }
    cx_span field;
    if (!next_cell_field(rest, separator, &field))
        return false;
    *glyph = field.size > 0 ? take_glyph(&field, block) : (cx_glyph){CX_GLYPH_EMPTY, 0, field};
    return true;
}

static bool fields_are_cells(cx_span text, char separator)
{
    cx_span field;
    int count = 0;
    for (; next_cell_field(&text, separator, &field); count++) {
        if (field.size == 0)
            continue;
        cx_glyph glyph = take_glyph(&field, 0);
        if (field.size > 0 || (glyph.type == CX_GLYPH_STRANGE && glyph.first == '['))
            return false;
    }
    return count > 1;
}

static char separator_of(cx_span text, cx_char block)
{
    for (const char *separator = ",;\t|"; *separator; separator++)
        if ((cx_char)*separator != block && fields_are_cells(text, *separator))
            return *separator;
    return 0;
}

static void count_glyph(cx_row *row, const cx_glyph *glyph)
{
    row->cells++;
    if (glyph->type == CX_GLYPH_STRANGE)
        row->strange++;
    else if (glyph->type == CX_GLYPH_BRACKETS)
        return;
    else if (glyph->type != CX_GLYPH_LETTER)
        row->gaps++;
    else if (glyph->first >= '0' && glyph->first <= '9')
        row->digits++;
    else if (cx_char_upper(glyph->first) == glyph->first)
        row->upper++;
    else
        row->lower++;
    row->dashes += glyph->type == CX_GLYPH_EMPTY && glyph->first == '-';
}

/* Takes the ruling off both ends of the text, if both have it. */
static bool strip_frame(cx_span *text, cx_char block)
{
    cx_span rest = cx_span_trim(*text);
    if (rest.size == 0 || is_upright(block) || !is_upright(cx_next_char(&rest)))
        return false;
    for (const char *start = rest.data; rest.size > 0;) {
        const char *end = rest.data;
        if (is_upright(cx_next_char(&rest)) && rest.size == 0) {
            *text = cx_span_between(start, end);
            return true;
        }
    }
    return false;
}

/* Most rows have only dots, hashes, ASCII letters and digits, and need no decoding. */
static bool count_plain_cells(cx_row *row)
{
    for (size_t at = 0; at < row->text.size; at++) {
        char c = row->text.data[at];
        if (c == '.' || c == '#')
            row->gaps++;
        else if (c >= 'A' && c <= 'Z')
            row->upper++;
        else if (c >= 'a' && c <= 'z')
            row->lower++;
        else if (cx_is_digit(c))
            row->digits++;
        else
            return false;
        row->cells++;
    }
    row->is_packed = row->cells > 1;
    return true;
}

cx_row cx_row_of(cx_line line, cx_span text, cx_char block)
{
    cx_row plain = {.line = line, .text = text};
    if (!block && count_plain_cells(&plain))
        return plain;
    bool framed = strip_frame(&text, block);
    cx_row row = {.line = line, .text = text, .separator = separator_of(text, block)};
    row.is_ruled = framed || row.separator == '|';
    while (!row.separator && row.text.size > 0 && cx_is_space(cx_span_end(row.text)[-1])) {
        row.text.size--;
        row.trailing_spaces++;
    }
    bool after_cell = false;
    cx_glyph glyph;
    for (cx_span rest = row.text; cx_next_glyph(&rest, row.separator, block, &glyph);) {
        bool is_cell = glyph.type != CX_GLYPH_SPACE;
        if (is_cell)
            count_glyph(&row, &glyph);
        else if (row.cells == 0)
            row.indent++;
        else
            row.spaces++;
        row.is_packed |= is_cell && after_cell;
        after_cell = is_cell;
    }
    return row;
}

bool cx_is_ruling(cx_span line)
{
    bool upright = false, level = false, long_level = false;
    for (bool after_level = false; line.size > 0;) {
        cx_char c = cx_next_char(&line);
        bool is_box = c >= U'─' && c <= U'╿' && !is_upright(c);
        bool is_level = is_box || c == '-' || c == '=';
        if (!is_level && !is_upright(c) && c != '+' && c != ':' && c != ' ')
            return false;
        upright |= is_upright(c);
        level |= is_level;
        long_level |= is_box || (is_level && after_level);
        after_level = is_level;
    }
    /* |-|-|-| is a row of empty cells. */
    return upright ? long_level : level;
}

/* Whether the text has a space, and somewhere a letter or a digit next to another. */
static bool has_words(cx_span text)
{
    bool has_space = false, has_word = false, after_letter = false;
    for (text = cx_span_trim(text); text.size > 0;) {
        cx_glyph_type type = take_glyph(&text, 0).type;
        has_space |= type == CX_GLYPH_SPACE;
        has_word |= type == CX_GLYPH_LETTER && after_letter;
        after_letter = type == CX_GLYPH_LETTER;
    }
    return has_space && has_word;
}

cx_span cx_without_comment(cx_span text)
{
    if (!cx_span_find_any(text, " \t"))
        return text;
    /* From the right, so that the blocks of a spaced row stay: "# A B # a comment". */
    size_t end = text.size, piece_end = text.size;
    for (size_t at = text.size; at-- > 0;) {
        if (text.data[at] != '#' || (at > 0 && !cx_is_space(text.data[at - 1])))
            continue;
        if (has_words((cx_span){text.data + at, piece_end - at}))
            end = at;
        piece_end = at;
    }
    return (cx_span){text.data, end};
}
