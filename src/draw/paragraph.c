#include "draw/paragraph.h"

#include <utf8proc.h>

#include "base/phrase.h"
#include "base/unicode.h"

/* In bytes. Text with no spaces is cut this often, so that no measurement takes long. */
#define LONGEST_PIECE 200

#define TALL_LEADING 1.5

/* The room for one, in ems. */
#define ELLIPSIS 1.1

/* In ems: the size of superscripts and subscripts, and how far they move. */
#define SCRIPT_SIZE 0.7
#define SUPERSCRIPT_RISE 0.33
#define SUBSCRIPT_DROP 0.15

#define NO_BREAK_SPACE 0xA0U
#define RIGHT_TO_LEFT_EMBEDDING "\xE2\x80\xAB"
#define END_OF_EMBEDDING "\xE2\x80\xAC"

typedef struct cx_text_piece {
    size_t start, end;
    double width;
    double space; /* before it, unless it starts a line */
    bool starts_line;
} cx_text_piece;

static bool is_blank(cx_char c)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)c);
    return c == ' ' || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

/* Leaves valid UTF-8, with one space or line feed for each run of blanks between characters. */
static void add_tidied(cx_buffer *out, cx_buffer *styles, cx_rich_text rich)
{
    char blank = 0;
    uint8_t blank_style = 0;
    for (cx_span rest = cx_span_of(rich.text); rest.size > 0;) {
        uint8_t style = rich.styles ? rich.styles[rest.data - rich.text] : 0;
        cx_char c = cx_next_char(&rest);
        if (is_blank(c)) {
            blank = c == '\n' || blank == '\n' ? '\n' : ' ';
            blank_style = style;
            continue;
        }
        if (blank && out->size > 0) {
            cx_buffer_char(out, blank);
            cx_buffer_char(styles, (char)blank_style);
        }
        blank = 0;
        cx_buffer_unicode(out, c);
        for (size_t at = styles->size; at < out->size; at++)
            cx_buffer_char(styles, (char)style);
    }
}

/* ---- Styles ---- */

static cx_type type_of(const cx_paragraph *paragraph, unsigned style, double size)
{
    static const cruxel_font fonts[2][2] = {{CRUXEL_FONT_REGULAR, CRUXEL_FONT_ITALIC},
                                            {CRUXEL_FONT_BOLD, CRUXEL_FONT_BOLD_ITALIC}};
    /* In the least type a script is as large as the rest, so it is measured as if it were. */
    double script = CX_MAX(SCRIPT_SIZE * size, CX_MIN(size, CX_LEAST_TYPE));
    return (cx_type){
        .size = style & CX_SCRIPTS ? script : size,
        .font = paragraph->styles ? fonts[(style & CX_BOLD) != 0][(style & CX_ITALIC) != 0]
                                  : paragraph->font,
    };
}

static bool next_run(const cx_paragraph *paragraph, cx_span *rest, cx_span *run, unsigned *style)
{
    return cx_next_run((cx_rich_text){paragraph->text, paragraph->styles}, ~0U, rest, run, style);
}

/* The width of a part of the paragraph's text. */
static double measure(const cx_paragraph *paragraph, cx_span part)
{
    double width = 0;
    unsigned style;
    for (cx_span run; next_run(paragraph, &part, &run, &style);) {
        cx_type type = type_of(paragraph, style, 1);
        width += type.size * cx_measure(paragraph->printer, run, type.font);
    }
    return width;
}

/* Draws text against the side of the area at which the paragraph's script starts. */
static void draw_aligned(const cx_paragraph *paragraph, cx_span text, cx_rectangle area,
                         cx_type type, cx_drawing *drawing)
{
    if (paragraph->right_to_left && text.size > 0) {
        text = cx_span_of(cx_phrase(drawing->arena, RIGHT_TO_LEFT_EMBEDDING "%.*s" END_OF_EMBEDDING,
                                    CX_SPAN_ARGS(text)));
        type.align = CRUXEL_ALIGN_RIGHT;
    }
    cx_draw_text(drawing, area, text, type);
}

/* The part of a line that starts `indent` from the side at which the script starts. */
static cx_rectangle part_of_line(const cx_paragraph *paragraph, cx_rectangle line, double indent,
                                 double width)
{
    line.x += paragraph->right_to_left ? line.width - indent - width : indent;
    line.width = width;
    return line;
}

/* Each run is a text of its own, without the spaces at its ends, which SVG would drop. */
static void draw_runs(const cx_paragraph *paragraph, cx_span line, cx_rectangle area, double size,
                      cx_drawing *drawing)
{
    double indent = 0;
    unsigned style;
    for (cx_span run; next_run(paragraph, &line, &run, &style);) {
        cx_type type = type_of(paragraph, style, size);
        double drop = style & CX_SUPERSCRIPT ? -SUPERSCRIPT_RISE
                      : style & CX_SUBSCRIPT ? SUBSCRIPT_DROP
                                             : 0;
        double baseline = area.y + area.height / 2 + (CX_CAPITAL_HEIGHT / 2 + drop) * size;
        double width = size * measure(paragraph, run), height = CX_CAPITAL_HEIGHT * type.size;
        cx_span words = cx_span_trim(run);
        double space = size * measure(paragraph, cx_span_between(run.data, words.data));
        cx_rectangle capitals = {area.x, baseline - height, area.width, height};
        draw_aligned(paragraph, words,
                     part_of_line(paragraph, capitals, indent + space, width + size), type,
                     drawing);

        double left = part_of_line(paragraph, area, indent, width).x;
        if (style & CX_UNDERLINED)
            cx_draw_line(drawing, (cx_rectangle){left, baseline + 0.18 * height, width, 0},
                         CX_LEAST_PEN, CX_BLACK);
        if (style & CX_STRUCK_OUT)
            cx_draw_line(drawing, (cx_rectangle){left, baseline - 0.38 * height, width, 0},
                         CX_LEAST_PEN, CX_BLACK);
        indent += width;
    }
}

/* ---- Lines ---- */

static bool has_ascii_word(const char *text)
{
    while (*text && !cx_is_digit(*text) && !cx_is_ascii_letter(*text))
        text++;
    return *text != '\0';
}

/* Arabic, the scripts of South and South-East Asia, and Vietnamese reach far above and below. */
static bool has_tall_letters(cx_span text)
{
    while (text.size > 0) {
        cx_char c = cx_next_char(&text);
        if ((c >= 0x600 && c < 0x10A0) || (c >= 0x1700 && c < 0x1D00) ||
            (c >= 0x1EA0 && c < 0x1F00))
            return true;
    }
    return false;
}

static cx_char peek(cx_span text)
{
    return text.size > 0 ? cx_next_char(&text) : ' ';
}

/* Takes what a reader sees as one character: a letter with its marks, or a joined emoji. */
static cx_span next_cluster(cx_span *rest)
{
    const char *start = rest->data;
    utf8proc_int32_t state = 0;
    cx_char last = cx_next_char(rest);
    while (rest->size > 0 && rest->data - start < LONGEST_PIECE &&
           !utf8proc_grapheme_break_stateful((utf8proc_int32_t)last, (utf8proc_int32_t)peek(*rest),
                                             &state))
        last = cx_next_char(rest);
    return cx_span_between(start, rest->data);
}

/* Chinese, Japanese and Korean lines may end between any two letters. */
static bool is_wide(cx_char c)
{
    return utf8proc_charwidth((utf8proc_int32_t)c) == 2;
}

static bool may_break_between(cx_char before, cx_char after)
{
    if (is_blank(after))
        return true;
    if (!cx_char_is_letter(after) || before == NO_BREAK_SPACE)
        return false;
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)before);
    if (category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI)
        return false;
    return category == UTF8PROC_CATEGORY_PD || is_wide(before) || is_wide(after);
}

static cx_span next_piece(cx_span *rest)
{
    const char *start = rest->data;
    cx_char last;
    do
        last = peek(next_cluster(rest));
    while (rest->data - start < LONGEST_PIECE && !may_break_between(last, peek(*rest)));
    return cx_span_between(start, rest->data);
}

static void add_pieces(cx_buffer *pieces, cx_paragraph *paragraph, cx_span text)
{
    double space = cx_measure(paragraph->printer, cx_span_of(" "), paragraph->font);
    for (cx_span rest = text; rest.size > 0;) {
        cx_text_piece piece = {.starts_line = rest.data[0] == '\n'};
        if (cx_is_space(rest.data[0])) {
            piece.space = space;
            rest = cx_span_after(rest, 1);
        }
        cx_span span = next_piece(&rest);
        piece.start = (size_t)(span.data - text.data);
        piece.end = piece.start + span.size;
        piece.width = measure(paragraph, span);
        paragraph->width += piece.space + piece.width;
        cx_buffer_add(pieces, &piece, sizeof piece);
    }
}

cx_paragraph cx_paragraph_make(const char *text, cruxel_font font, const cruxel_printer *printer,
                               cx_arena *arena)
{
    return cx_paragraph_make_rich((cx_rich_text){text, NULL}, font, printer, arena);
}

cx_paragraph cx_paragraph_make_rich(cx_rich_text rich, cruxel_font font,
                                    const cruxel_printer *printer, cx_arena *arena)
{
    cx_paragraph paragraph = {.printer = printer, .font = font, .leading = CX_LEADING, .text = ""};
    if (!rich.text)
        return paragraph;
    paragraph.right_to_left = cx_text_is_right_to_left(cx_span_of(rich.text));
    /* Runs are set in one direction, which would scramble a number or a Latin word among them. */
    if (paragraph.right_to_left && has_ascii_word(rich.text))
        rich = (cx_rich_text){cx_rich_text_plain(rich, arena), NULL};
    cx_buffer tidy = {0}, styles = {0}, pieces = {0};
    add_tidied(&tidy, &styles, rich);
    const char *copy = cx_buffer_keep(&tidy, arena);
    paragraph.styles = rich.styles ? cx_buffer_keep(&styles, arena) : NULL;
    cx_buffer_free(&styles);
    if (!copy || !copy[0])
        return paragraph;
    paragraph.text = copy;
    add_pieces(&pieces, &paragraph, cx_span_of(copy));
    size_t count = CX_BUFFER_COUNT(&pieces, cx_text_piece);
    paragraph.pieces = cx_buffer_keep(&pieces, arena);
    paragraph.piece_count = paragraph.pieces ? count : 0;
    paragraph.leading = has_tall_letters(cx_span_of(copy)) ? TALL_LEADING : CX_LEADING;
    return paragraph;
}

/* The last resort for a word wider than the line. Returns the width of what it takes. */
static double take_characters(const cx_paragraph *paragraph, cx_span *rest, double width)
{
    double used = 0;
    for (bool first = true; rest->size > 0; first = false) {
        cx_span after = *rest;
        double more = measure(paragraph, next_cluster(&after));
        if (!first && used + more > width)
            break;
        used += more;
        *rest = after;
    }
    return used;
}

double cx_paragraph_widest_word(const cx_paragraph *paragraph)
{
    double widest = 0;
    for (size_t i = 0; i < paragraph->piece_count; i++)
        widest = CX_MAX(widest, paragraph->pieces[i].width);
    return widest;
}

cx_span cx_paragraph_next_line(const cx_paragraph *paragraph, cx_text_cursor *cursor, double width)
{
    if (cx_paragraph_ended(paragraph, *cursor))
        return cx_span_of("");
    const cx_text_piece *piece = &paragraph->pieces[cursor->piece];
    const char *start = paragraph->text + piece->start + cursor->offset;
    double used = piece->width;
    if (cursor->offset > 0 || used > width) {
        cx_span rest = cx_span_between(start, paragraph->text + piece->end);
        used = take_characters(paragraph, &rest, width);
        if (rest.size > 0) {
            cursor->offset += (size_t)(rest.data - start);
            return cx_span_between(start, rest.data);
        }
    }
    for (cursor->offset = 0; ++cursor->piece < paragraph->piece_count; piece++) {
        used += piece[1].space + piece[1].width;
        if (piece[1].starts_line || used > width)
            break;
    }
    return cx_span_between(start, paragraph->text + piece->end);
}

int cx_paragraph_count_lines(const cx_paragraph *paragraph, cx_text_cursor cursor, double width,
                             int most)
{
    int lines = 0;
    for (; lines < most && !cx_paragraph_ended(paragraph, cursor); lines++)
        cx_paragraph_next_line(paragraph, &cursor, width);
    return lines;
}

void cx_paragraph_draw_line(const cx_paragraph *paragraph, cx_span line, cx_rectangle area,
                            double size, cx_drawing *drawing)
{
    if (paragraph->styles)
        draw_runs(paragraph, line, area, size, drawing);
    else
        draw_aligned(paragraph, line, area, type_of(paragraph, 0, size), drawing);
}

void cx_paragraph_place(const cx_paragraph *paragraph, cx_rectangle *area, double size, int most,
                        cx_drawing *drawing)
{
    cx_text_cursor cursor = {0};
    for (int count = 1; count <= most && !cx_paragraph_ended(paragraph, cursor); count++) {
        double width = area->width / size;
        bool is_cut = count == most && cx_paragraph_count_lines(paragraph, cursor, width, 2) > 1;
        cx_span line = cx_paragraph_next_line(paragraph, &cursor, width - (is_cut ? ELLIPSIS : 0));
        cx_rectangle strip = cx_cut_top(area, size * paragraph->leading);
        if (!drawing)
            continue;
        if (is_cut)
            line = cx_span_of(cx_phrase(drawing->arena, "%.*s…", CX_SPAN_ARGS(line)));
        if (paragraph->align != CRUXEL_ALIGN_LEFT) {
            double spare = CX_MAX(
                strip.width - size * cx_measure(paragraph->printer, line, paragraph->font), 0);
            strip.x += spare * paragraph->align / CRUXEL_ALIGN_RIGHT;
            strip.width -= spare;
        }
        cx_paragraph_draw_line(paragraph, line, strip, size, drawing);
    }
}
