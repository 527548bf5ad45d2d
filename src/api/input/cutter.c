#include "api/input/cutter.h"

#include "api/input/preamble.h"
#include "api/input/source.h"
#include "kinds/margins.h"

static cx_record make_record(const cx_preamble *above, cx_lines end, const char *origin)
{
    const cx_claim *found = &above->found;
    cx_record record = {
        .form = found->is_link ? CX_RECORD_LINK : CX_RECORD_TEXT,
        .kind = found->kind,
        .line = found->start.number,
        .body = cx_extent_of(cx_text_between(found->start, found->end), origin),
        .labelled = cx_extent_of(cx_text_between(above->start, end), origin),
        .lines_above = (uint32_t)(found->start.number - above->start.number),
    };
    if (found->start.number == above->row_line)
        record.columns = above->row.columns;
    if (above->strays > 0 && above->first_stray.number < found->start.number) {
        bool one_line = found->end.number == found->start.number + 1;
        record.title = cx_extent_of(cx_title_in(above->first_stray.text, one_line), origin);
    }
    return record;
}

bool cx_cut(cx_cutter *cutter, cx_lines *lines, cx_supply supply, const char *origin,
            cx_record *record, cx_error *fault)
{
    bool ran_dry = false;
    cx_preamble above = {.start = {lines->rest, lines->number, &ran_dry},
                         .named = cutter->chosen,
                         .sheet = cutter->sheet};
    cx_find_puzzle(cutter, &above, fault);
    const cx_claim *found = &above.found;
    bool claimed = found->kind && found->start.number != above.first_stray.number;
    bool is_over = !found->kind && !above.refused;
    cx_lines end = found->kind ? cx_close_puzzle(cutter, &above, fault) : found->end;

    /* In a pause, a title may yet get its puzzle, and an open puzzle its end. */
    bool whole = claimed ? found->match != CX_MATCH_OPEN : cutter->in_list && above.strays > 0;
    if (ran_dry && supply != CX_SUPPLY_ENDED && !(supply == CX_SUPPLY_PAUSED && whole)) {
        *lines = (cx_lines){above.start.rest, above.start.number, NULL};
        return false;
    }
    *lines = (cx_lines){end.rest, end.number, NULL};
    if (claimed ? above.strays > CX_MOST_QUIET_STRAYS : is_over && above.strays > 0)
        cx_warn(cutter->warnings, NULL, cx_line_start(above.first_stray),
                "skipped %zu line%s of text that no puzzle claims", above.strays,
                cx_plural(above.strays));
    if (is_over)
        return false;
    if (above.mention.number > 0 && !above.refused)
        cx_warn(cutter->warnings, NULL, cx_line_start(above.mention),
                "this line is read as a heading, and not as a rule; to say so, put 'title:' or '#' "
                "before it");

    *record = make_record(&above, end, origin);
    bool fits =
        record->labelled.size <= CX_LARGEST_PUZZLE || cx_fail_too_large(fault, record->line);
    if (!fits || above.refused)
        record->form = CX_RECORD_FAULT;

    cutter->records++;
    cutter->sheet = above.sheet;
    cutter->kind = found->kind ? found->kind : cutter->kind;
    cutter->last_titled = record->title.size > 0;
    cutter->last_linked = found->is_link;
    cutter->in_list = found->end.number == found->start.number + 1;
    cutter->after_divider = false;
    return true;
}

size_t cx_cut_clean_lines(cx_cutter *cutter, cx_lines *lines, const char *origin,
                          cx_record *records, size_t most)
{
    const cx_kind *kind = cutter->kind;
    /* A jigsaw's layout may look like a clean line. */
    if (!kind || !kind->clean_line || cutter->last_linked ||
        (cutter->chosen && kind != cutter->chosen))
        return 0;
    cx_span rest = lines->rest;
    size_t count = 0;
    for (size_t size = kind->clean_line(rest); size > 0 && count < most; count++) {
        size_t next_size = kind->clean_line(cx_span_after(rest, size));
        if (next_size == 0)
            break;
        records[count] = (cx_record){
            .form = CX_RECORD_CLEAN_LINE,
            .kind = kind,
            .line = lines->number + count,
            .body = cx_extent_of((cx_span){rest.data, size}, origin),
        };
        rest = cx_span_after(rest, size);
        size = next_size;
    }
    if (count > 0) {
        *lines = (cx_lines){rest, lines->number + count, NULL};
        cutter->records += count;
        cutter->last_titled = cutter->after_divider = false;
        cutter->in_list = true;
    }
    return count;
}

bool cx_only_filler_left(cx_lines lines)
{
    for (cx_line line; cx_lines_next_raw(&lines, &line);)
        if (!cx_is_blank_or_comment(line.text) && !cx_line_is_divider(line.text))
            return false;
    return true;
}
