#include "digits/cut.h"

typedef enum role {
    CELL,
    SPACER,
    BAR,
    ROW_END,
} role;

static role role_of(cx_char c)
{
    static const uint8_t roles[256] = {
        [' '] = SPACER,  ['\t'] = SPACER, ['\n'] = SPACER, [','] = SPACER,  [';'] = SPACER,
        ['"'] = SPACER,  ['\''] = SPACER, ['['] = SPACER,  ['{'] = SPACER,  ['('] = SPACER,
        ['/'] = ROW_END, [']'] = ROW_END, ['}'] = ROW_END, [')'] = ROW_END, ['|'] = BAR,
        ['!'] = BAR,     [':'] = BAR,     [0xA6] = BAR, /* a broken bar */
    };
    if (c < CX_COUNT_OF(roles))
        return (role)roles[c];
    return c >= 0x2500 && c <= 0x257F ? BAR : CELL; /* box drawing */
}

static cx_char take_char(cx_span *rest)
{
    if ((uint8_t)rest->data[0] >= 0x80)
        return cx_char_narrow(cx_next_composed(rest));
    *rest = cx_span_after(*rest, 1);
    return (cx_char)rest->data[-1];
}

bool cx_cell_is_blank(cx_span cell)
{
    static const char spellings[][5] = {"·",  "•",   "□",    "–",    "—",   "..",  "--", "__",
                                        "00", "0.0", "none", "null", "nil", "nan", "・", "○",
                                        "．", "０",  "＿",   "－",   "＊",  "？"};
    if (cell.size == 1 && cx_is_digit(cell.data[0]))
        return cell.data[0] == '0';
    if (cell.size <= 1)
        return cell.size == 0 || cell.data[0] == '.' || cx_is_one_of(cell.data[0], "_-*?");
    for (size_t i = 0; i < CX_COUNT_OF(spellings); i++)
        if (cx_span_is(cell, spellings[i]))
            return true;
    return false;
}

bool cx_cell_is_marks(cx_span cell)
{
    char previous = '0';
    for (size_t i = 0; i < cell.size; previous = cell.data[i++])
        if (cell.data[i] <= previous || cell.data[i] > '9')
            return false;
    return cell.size > 0;
}

/* Whether a word could be a cell: one symbol, a number, pencil marks, or an entry such as u5. */
static bool is_cell_word(cx_span word)
{
    if (cx_text_length(word) == 1)
        return !cx_is_one_of(word.data[0], "#=");
    if (word.size == 2 && cx_is_digit(word.data[1]))
        return cx_is_digit(word.data[0]) || word.data[0] == 'u';
    return cx_cell_is_marks(word);
}

static void add_cell(cx_cut *cut, cx_span cell, cx_span *cells, int room)
{
    if (cut->count < room)
        cells[cut->count] = cell;
    cut->count++;
    if (cx_cell_is_blank(cell)) {
        cut->blanks++;
        if (!cut->filler && cell.size > 0)
            cut->filler = cx_span_is(cell, "０") ? '0' : cell.data[0];
        return;
    }
    char narrow;
    if (cell.size == strlen("１")) {
        cx_span rest = cell;
        cx_char c = take_char(&rest);
        narrow = (char)c;
        cell = c < 0x80 ? (cx_span){&narrow, 1} : cell;
    }
    cut->digits += cx_is_digit(cell.data[cell.data[0] == 'u' && cell.size > 1]);
    cut->foreign |= !(cell.size == 1 && cx_is_digit(cell.data[0])) && !is_cell_word(cell);
    if (cell.size == 1)
        cut->largest = CX_MAX(cut->largest, cx_standard_value(cell.data[0]));
}

static void end_row(cx_cut *cut, int *row_start)
{
    int length = cut->count - *row_start;
    if (length > 0)
        cut->row_length = cut->row_length == 0 || cut->row_length == length ? length : -1;
    *row_start = cut->count;
}

/* The size of the "" or ' ' with which a list of strings shows a blank, if `text` starts so. */
static size_t empty_string_size(cx_span text)
{
    char quote = text.data[0];
    if (quote != '"' && quote != '\'')
        return 0;
    size_t close = text.size > 1 && text.data[1] == ' ' ? 2 : 1;
    bool is_item = close + 1 < text.size && cx_is_one_of(text.data[close + 1], ",]}");
    return is_item && text.data[close] == quote ? close + 1 : 0;
}

static cx_span rest_of_word(cx_span rest)
{
    for (cx_span ahead = rest; ahead.size > 0 && role_of(take_char(&ahead)) == CELL;)
        rest = ahead;
    return rest;
}

cx_cut cx_cut_cells(cx_span text, cx_cutting cutting, cx_span *cells, int room)
{
    cx_cut cut = {0};
    int row_start = 0;
    while (text.size > 0) {
        const char *start = text.data;
        size_t empty_string = empty_string_size(text);
        if (empty_string > 0) {
            add_cell(&cut, (cx_span){start, 0}, cells, room);
            text = cx_span_after(text, empty_string);
            continue;
        }
        cx_char c = take_char(&text);
        role found = role_of(c);
        if (c == U'…' && cutting == CX_CUT_CHARACTERS) { /* a word processor's three dots */
            for (int dot = 0; dot < 3; dot++)
                add_cell(&cut, (cx_span){start, 0}, cells, room);
        } else if (found == CELL) {
            if (cutting == CX_CUT_WORDS)
                text = rest_of_word(text);
            add_cell(&cut, cx_span_between(start, text.data), cells, room);
            cut.foreign |= text.size > 0 && text.data[0] == '('; /* as in a fill-in's H1(2) */
        } else if (found == BAR && cut.before_bar == 0) {
            cut.before_bar = cut.count;
        } else if (found == ROW_END) {
            end_row(&cut, &row_start);
        }
    }
    if (cut.row_length != 0)
        end_row(&cut, &row_start);
    return cut;
}

/* Where the list starts in `name = call([`, `"name": [` or `call([`; or NULL. */
static const char *start_of_list(cx_span line)
{
    const char *sign = cx_span_find_any(line, "=:");
    const char *at = sign ? sign + 1 : line.data, *end = cx_span_end(line);
    while (at < end && (cx_is_ascii_letter(*at) || cx_is_one_of(*at, " .!")))
        at++;
    if (end - at >= 2 && at[0] == '(' && at[1] == '[')
        return at;
    return sign && at < end && cx_is_one_of(*at, "[{") ? at : NULL;
}

cx_span cx_strip_code(cx_span line)
{
    if (!cx_span_find_any(line, "[{"))
        return line;
    const char *start = start_of_list(line);
    if (start)
        line = cx_span_between(start, cx_span_end(line));
    const char *close = cx_span_find_any(line, "]}");
    const char *comment =
        close ? cx_span_find_any(cx_span_between(close, cx_span_end(line)), "#/") : NULL;
    return comment ? cx_span_between(line.data, comment) : line;
}
