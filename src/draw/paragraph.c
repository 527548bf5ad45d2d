#include "draw/paragraph.h"

#include <utf8proc.h>

#include "base/phrase.h"
#include "base/unicode.h"

/* In bytes. Text with no spaces is cut this often, so that no measurement takes long. */
#define LONGEST_PIECE 200

#define TALL_LEADING 1.5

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
static void add_tidied(cx_buffer *out, cx_span text)
{
    char blank = 0;
    while (text.size > 0) {
        cx_char c = cx_next_char(&text);
        if (is_blank(c)) {
            blank = c == '\n' || blank == '\n' ? '\n' : ' ';
            continue;
        }
        if (blank && out->size > 0)
            cx_buffer_char(out, blank);
        blank = 0;
        cx_buffer_unicode(out, c);
    }
}

/* The first letter decides, as in Unicode's bidirectional algorithm. */
static bool runs_right_to_left(cx_span text)
{
    while (text.size > 0) {
        int direction = utf8proc_get_property((utf8proc_int32_t)cx_next_char(&text))->bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL)
            return true;
        if (direction == UTF8PROC_BIDI_CLASS_L)
            break;
    }
    return false;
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
        piece.width = cx_measure(paragraph->printer, span, paragraph->font);
        paragraph->width += piece.space + piece.width;
        cx_buffer_add(pieces, &piece, sizeof piece);
    }
}

cx_paragraph cx_paragraph_make(const char *text, cruxel_font font, const cruxel_printer *printer,
                               cx_arena *arena)
{
    cx_paragraph paragraph = {.printer = printer, .font = font, .leading = CX_LEADING, .text = ""};
    if (!text)
        return paragraph;
    cx_buffer tidy = {0}, pieces = {0};
    add_tidied(&tidy, cx_span_of(text));
    const char *copy = cx_buffer_keep(&tidy, arena);
    if (!copy || !copy[0])
        return paragraph;
    add_pieces(&pieces, &paragraph, cx_span_of(copy));
    size_t count = CX_BUFFER_COUNT(&pieces, cx_text_piece);
    paragraph.pieces = cx_buffer_keep(&pieces, arena);
    paragraph.piece_count = paragraph.pieces ? count : 0;
    paragraph.text = copy;
    paragraph.right_to_left = runs_right_to_left(cx_span_of(copy));
    paragraph.leading = has_tall_letters(cx_span_of(copy)) ? TALL_LEADING : CX_LEADING;
    return paragraph;
}

/* The last resort for a word wider than the line. Returns the width of what it takes. */
static double take_characters(const cx_paragraph *paragraph, cx_span *rest, double width)
{
    double used = 0;
    for (bool first = true; rest->size > 0; first = false) {
        cx_span after = *rest;
        double more = cx_measure(paragraph->printer, next_cluster(&after), paragraph->font);
        if (!first && used + more > width)
            break;
        used += more;
        *rest = after;
    }
    return used;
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
    cx_type type = {.size = size, .font = paragraph->font};
    if (paragraph->right_to_left && line.size > 0) {
        line = cx_span_of(cx_phrase(drawing->arena, RIGHT_TO_LEFT_EMBEDDING "%.*s" END_OF_EMBEDDING,
                                    CX_SPAN_ARGS(line)));
        type.align = CRUXEL_ALIGN_RIGHT;
    }
    cx_draw_text(drawing, area, line, type);
}

void cx_paragraph_place(const cx_paragraph *paragraph, cx_rectangle *area, double size, int most,
                        cx_drawing *drawing)
{
    cx_text_cursor cursor = {0};
    for (int count = 1; count <= most && !cx_paragraph_ended(paragraph, cursor); count++) {
        cx_span line = cx_paragraph_next_line(paragraph, &cursor, area->width / size);
        cx_rectangle strip = cx_cut_top(area, size * paragraph->leading);
        if (!drawing)
            continue;
        if (count == most && !cx_paragraph_ended(paragraph, cursor))
            line = cx_span_of(cx_phrase(drawing->arena, "%.*s…", CX_SPAN_ARGS(line)));
        cx_paragraph_draw_line(paragraph, line, strip, size, drawing);
    }
}
