#include "kinds/alphametic/notation/equations.h"
#include "kinds/alphametic/notation/glyph.h"
#include "kinds/alphametic/notation/notation.h"
#include "kinds/alphametic/notation/pitfalls.h"
#include "kinds/alphametic/notation/sheet.h"
#include "kinds/margins.h"

static void warn_of_bullet(cx_lines lines, const cx_warnings *warnings)
{
    cx_line line;
    cx_lines_next(&lines, &line);
    cx_span text = cx_span_trim(line.text);
    if (text.size > 2 && text.data[0] == '-' && text.data[1] == ' ')
        cx_warn(warnings, NULL, cx_place_in(line, text.data),
                "this '-' is read as a minus sign; if it is a bullet, delete it");
}

/* Details above the puzzle are read after it, so that its own equation comes first. */
static bool read_all(cx_alpha_builder *builder, cx_lines lines)
{
    cx_lines rest = lines, above = lines;
    do
        if (!cx_lines_skip(&rest, cx_is_blank_or_comment))
            return cx_alpha_read_equations(builder, lines);
    while (cx_alpha_skip_detail(&rest));
    above.rest = cx_span_between(lines.rest.data, rest.rest.data);
    cx_sheet sheet;
    cx_place top = {rest.number, 1};
    if (cx_alpha_find_sheet(&rest, &sheet)) {
        if (sheet.may_have_lost_a_row)
            cx_warn(&builder->context->warnings, NULL, top,
                    "this row counts 1, 2, 3 or A, B, C and is read as the names of the columns; "
                    "if it is part of the sum, put an empty column before every row");
        sheet.lines.rest = cx_span_between(sheet.lines.rest.data, rest.rest.data);
        if (!cx_alpha_read_sheet(builder, sheet) || !cx_alpha_read_hints(builder, sheet.lines))
            return false;
    } else {
        warn_of_bullet(rest, &builder->context->warnings);
    }
    return cx_alpha_read_equations(builder, rest) &&
           (above.rest.size == 0 || cx_alpha_read_equations(builder, above)) &&
           (builder->paper.form == CX_PAPER_NONE || cx_alpha_add_working(builder));
}

const cx_puzzle *cx_alpha_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    int base = labels->base ? labels->base : (int)context->options->base;
    if (base < 2 || base > CX_ALPHA_MAX_BASE) {
        (void)cx_fail(&context->error, ((cx_place){lines.number, 1}), "a base is from 2 to 36");
        return NULL;
    }
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_alpha_builder builder;
    memset(&builder, 0, offsetof(cx_alpha_builder, letters));
    builder.context = context;
    builder.base = base;
    builder.zeros = (cx_zero_rule)context->options->leading_zeros;
    builder.turkish = cx_alpha_is_turkish(lines.rest);
    const cx_alphametic *puzzle =
        read_all(&builder, lines) ? cx_alpha_finish(&builder, labels) : NULL;
    cx_arena_rewind(context->scratch, mark);
    return puzzle && cx_alpha_review(puzzle, context) ? &puzzle->header : NULL;
}
