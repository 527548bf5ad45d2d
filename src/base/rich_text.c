#include "base/rich_text.h"

#include "base/unicode.h"

const cx_markup cx_html_markup = {
    .tags = {{"<sup>", "</sup>"},
             {"<sub>", "</sub>"},
             {"<b>", "</b>"},
             {"<i>", "</i>"},
             {"<u>", "</u>"},
             {"<s>", "</s>"}},
    .line_break = "<br>",
    .escaped = "&<>",
};

bool cx_next_run(cx_rich_text rich, unsigned styles, cx_span *rest, cx_span *run, unsigned *style)
{
    if (rest->size == 0)
        return false;
    const uint8_t *own = rich.styles ? rich.styles + (rest->data - rich.text) : NULL;
    *style = own ? own[0] & styles : 0;
    *run = (cx_span){rest->data, own ? 1 : rest->size};
    while (own && run->size < rest->size && (own[run->size] & styles) == *style)
        run->size++;
    *rest = cx_span_after(*rest, run->size);
    return true;
}

static const char *keep(cx_buffer *text, cx_arena *arena)
{
    const char *kept = cx_buffer_keep(text, arena);
    return kept ? kept : "";
}

/* ---- As plain text ---- */

/* Unicode's own superscript or subscript for a character, or 0. */
static cx_char script_form(char c, bool raised)
{
    static const char level[] = "0123456789+-=()n";
    static const cx_char forms[2][sizeof level] = {U"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎", U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ"};
    const char *found = strchr(level, c);
    return found ? forms[raised][found - level] : 0;
}

static void add_script(cx_buffer *out, cx_span run, bool raised)
{
    size_t start = out->size;
    for (cx_span rest = run; rest.size > 0;) {
        cx_char c = cx_next_char(&rest);
        cx_char form = c == U'−'  ? script_form('-', raised)
                       : c < 0x80 ? script_form((char)c, raised)
                                  : 0;
        if (!form && c != ' ') {
            out->size = start;
            cx_buffer_printf(out, cx_text_length(run) > 1 ? "%c(%.*s)" : "%c%.*s",
                             raised ? '^' : '_', CX_SPAN_ARGS(run));
            return;
        }
        cx_buffer_unicode(out, form ? form : c);
    }
}

const char *cx_rich_text_plain(cx_rich_text rich, cx_arena *arena)
{
    cx_buffer plain = {0};
    unsigned script;
    for (cx_span rest = cx_span_of(rich.text), run;
         cx_next_run(rich, CX_SCRIPTS, &rest, &run, &script);) {
        /* These are raised only for their looks. */
        if (!script || (script == CX_SUPERSCRIPT && cx_span_is_among(run, "st nd rd th ® ™")))
            cx_buffer_span(&plain, run);
        else
            add_script(&plain, run, script == CX_SUPERSCRIPT);
    }
    return keep(&plain, arena);
}

/* ---- As markup ---- */

void cx_buffer_xml(cx_buffer *out, cx_span text, const char *escaped)
{
    static const char special[] = CX_XML_SPECIAL, names[][5] = {"amp", "lt", "gt", "quot"};
    while (text.size > 0) {
        char first = text.data[0];
        cx_char c = cx_next_char(&text);
        bool is_legal = c < ' ' ? cx_is_space(first) : c != 0xFFFE && c != 0xFFFF;
        if (cx_is_one_of(first, escaped))
            cx_buffer_printf(out, "&%s;", names[strchr(special, first) - special]);
        else
            cx_buffer_unicode(out, is_legal ? c : CX_REPLACEMENT_CHAR);
    }
}

/* The styles that have been started, outermost first. */
typedef struct open_styles {
    int numbers[CX_STYLE_COUNT];
    int count;
    unsigned all;
} open_styles;

static void change_style(open_styles *open, unsigned style, const cx_markup *markup, cx_buffer *out)
{
    while (open->all & ~style) {
        int number = open->numbers[--open->count];
        open->all &= ~(1U << number);
        cx_buffer_text(out, markup->tags[number][1]);
    }
    for (int number = 0; number < CX_STYLE_COUNT; number++) {
        if ((style & ~open->all) >> number & 1) {
            open->numbers[open->count++] = number;
            cx_buffer_text(out, markup->tags[number][0]);
        }
    }
    open->all = style;
}

const char *cx_rich_text_write(cx_rich_text rich, const cx_markup *markup, cx_arena *arena)
{
    cx_buffer out = {0};
    open_styles open = {0};
    unsigned style;
    for (cx_span rest = cx_span_of(rich.text), run; cx_next_run(rich, ~0U, &rest, &run, &style);) {
        change_style(&open, style, markup, &out);
        for (cx_span line; cx_next_line(&run, &line);) {
            cx_buffer_xml(&out, line, markup->escaped);
            if (cx_span_end(line)[0] == '\n' && cx_span_end(line) < rest.data)
                cx_buffer_text(&out, markup->line_break);
        }
    }
    change_style(&open, 0, markup, &out);
    return keep(&out, arena);
}
