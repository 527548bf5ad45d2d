/* Which of the details and labels between two puzzles belong to the first. */
#include "api/input/preamble.h"
#include "kinds/margins.h"

/*
 * Details below a puzzle are its own, unless they head the next one. They do so if they stand
 * nearer to that, or if this puzzle has details above it and they stand no nearer to this.
 */
static cx_lines end_of_details(const cx_cutter *cutter, const cx_claim *found, bool details_above)
{
    cx_lines lines = found->end, all = lines, own = lines;
    bool has_gap = false;
    for (; cx_lines_skip(&lines, cx_is_blank_or_comment); all = lines) {
        bool after_gap = lines.number > all.number;
        if (after_gap && !(details_above && has_gap))
            own = all;
        has_gap |= after_gap;
        if (cx_skip_detail(found->kind, &lines))
            continue;
        bool may_head = own.number < all.number && (has_gap || details_above);
        return may_head && (cx_ask_link(lines, found->kind).kind ||
                            cx_ask_kind(found->kind, lines, true, cutter).match > CX_MATCH_WEAK)
                   ? own
                   : all;
    }
    return all;
}

/*
 * Labels may stand below a puzzle as well as above it. They are its own if nothing follows them,
 * or if they touch it and not the next one. If they touch both, they do as the others do.
 */
static cx_lines end_of_labels(cx_lines body_end, bool labels_above)
{
    cx_lines lines = body_end, touching = body_end, all = body_end;
    bool gap = false, leads = labels_above;
    for (cx_line line; cx_lines_next_raw(&lines, &line) && !cx_line_is_divider(line.text);) {
        if (cx_span_is_blank(line.text)) {
            gap = true;
        } else if (cx_line_is_label(line.text)) {
            leads |= cx_line_has_key(line.text, "kind", NULL) ||
                     cx_line_has_key(line.text, "title", NULL) ||
                     cx_line_has_key(line.text, "base", NULL);
            all = lines;
            touching = gap ? touching : lines;
        } else {
            return gap || !leads ? touching : body_end;
        }
    }
    return all;
}

/* A `kind:` line below the puzzle may overrule the claim. */
cx_lines cx_close_puzzle(const cx_cutter *cutter, cx_preamble *above, cx_error *fault)
{
    cx_claim *found = &above->found;
    found->end = end_of_details(cutter, found, above->details.kind);
    cx_check_margins(cutter, above, fault);
    cx_lines end = end_of_labels(found->end, above->has_labels);
    cx_lines lines = {cx_text_between(found->start, end), found->start.number, NULL};
    for (cx_line line; cx_lines_next_raw(&lines, &line);)
        if (cx_line_is_label(line.text))
            cx_note_label(above, line, fault);
    if (above->named && above->named != found->kind) {
        found->kind = above->named;
        found->end = end;
        found->is_link = false;
    }
    return end;
}
