#include "api/input/cutter.h"

#include "api/input/source.h"
#include "api/registry.h"
#include "base/unicode.h"
#include "kinds/margins.h"

enum {
    MOST_QUIET_STRAYS = 3, /* a title, an author and a date need no warning */
    MOST_STRAYS = 40,      /* each costs every kind a look ahead */
    QUOTED_SIZE = 40,
};

/* A kind's claim to the lines from `start` up to `end`. */
typedef struct claim {
    const cx_kind *kind;
    cx_match match;
    cx_lines start, end;
} claim;

/* What has been passed on the way to a puzzle. Strays are lines that no kind claims. */
typedef struct preamble {
    cx_lines start;
    const cx_kind *named;
    bool has_labels;
    bool refused; /* the fault says why */
    size_t strays;
    cx_line first_stray;
    claim weak;                 /* the first doubtful claim, which counted as a stray */
    claim found;                /* the puzzle; with no kind, the lines that lead to none */
    claim details;              /* from the first detail to the last, with a kind that takes them */
    cx_puzzle_sheet sheet, row; /* by the last header; and for the row that starts on `row_line` */
    uint64_t row_line;
} preamble;

static claim ask(const cx_kind *kind, cx_lines lines, bool named, const cx_cutter *cutter)
{
    claim answer = {kind, CX_MATCH_NONE, lines, lines};
    answer.match = kind->recognise(&answer.end, cutter->options, named);
    return answer.match ? answer : (claim){0};
}

/*
 * An input keeps its kind for as long as that kind finds whole puzzles, and in a list also broken
 * ones. Otherwise the surest claim wins, and among equals the first.
 */
static claim claim_at(const cx_cutter *cutter, const preamble *above, bool in_list, cx_lines lines)
{
    const cx_kind *kind = above->named ? above->named : cutter->kind;
    claim own = {0}, best = {0};
    if (kind)
        own = ask(kind, lines, above->named || kind == above->details.kind, cutter);
    bool is_settled = above->named || own.match >= CX_MATCH_WHOLE;
    if (own.match == CX_MATCH_WEAK && in_list && kind == cutter->kind)
        own.match = CX_MATCH_WHOLE;
    if (is_settled)
        return own;
    for (size_t i = 0; best.match < CX_MATCH_OPEN && (kind = cx_kind_at(i)) != NULL; i++) {
        claim other =
            kind == cutter->kind ? own : ask(kind, lines, kind == above->details.kind, cutter);
        best = other.match > best.match ? other : best;
    }
    return best;
}

static bool skip_detail(const cx_kind *kind, cx_lines *lines)
{
    return kind->skip_detail && kind->skip_detail(lines);
}

/* Takes the next line if it is a detail. Of the kinds that say so, the last asks the least. */
static bool note_detail(preamble *above, cx_lines *lines)
{
    const cx_kind *kind;
    claim found = {.start = above->details.kind ? above->details.start : *lines};
    for (size_t i = 0; (kind = cx_kind_at(i)) != NULL; i++) {
        cx_lines end = *lines;
        if ((!above->named || kind == above->named) && skip_detail(kind, &end))
            found = (claim){kind, CX_MATCH_OPEN, found.start, end};
    }
    if (found.kind) {
        above->details = found;
        *lines = found.end;
    }
    return found.kind;
}

static void note_label(preamble *above, cx_line line, cx_error *fault)
{
    cx_span name;
    above->has_labels = true;
    if (!cx_line_has_key(line.text, "kind", &name))
        return;
    const cx_kind *kind = cx_kind_named(name, cx_place_in(line, name.data), fault);
    above->refused |= !kind;
    above->named = kind ? kind : above->named;
}

/* The strays up to `end` lead to no puzzle. A named kind can say best what is wrong with them. */
static void blame_strays(preamble *above, cx_lines end, cx_error *fault)
{
    above->found = above->weak.kind ? above->weak : above->details;
    if (above->found.kind)
        return;
    cx_line first = above->first_stray;
    cx_lines start = {cx_span_between(first.text.data, cx_span_end(end.rest)), first.number, NULL};
    above->found = (claim){above->named, CX_MATCH_WHOLE, start, end};
    cx_span text = cx_span_trim(first.text);
    if (!above->named)
        above->refused = !cx_fail_as(
            fault, CRUXEL_CODE_UNKNOWN_KIND, cx_line_start(first),
            "'%.*s%s' is not a sudoku, an alphametic or a word grid; if it is meant as "
            "one, name it with --kind",
            CX_SPAN_ARGS(cx_text_clip(text, QUOTED_SIZE)), text.size > QUOTED_SIZE ? "..." : "");
}

/* The input or a section of it has ended, at `end`, with no puzzle since the preamble began. */
static void at_end(const cx_cutter *cutter, preamble *above, cx_lines end, bool divider,
                   cx_error *fault)
{
    bool footer = cutter->records > 0 && !divider && !cutter->after_divider && !above->has_labels &&
                  !above->weak.kind && above->strays <= MOST_QUIET_STRAYS;
    above->found = (claim){NULL, CX_MATCH_WHOLE, above->start, end};
    if (above->details.kind || (above->strays > 0 && !footer))
        blame_strays(above, end, fault);
    else if (above->has_labels && !above->refused)
        above->refused = !cx_fail(fault, ((cx_place){above->start.number, 1}),
                                  "these labels have no puzzle below them");
}

/* Deals with a line between `before` and `after`, and returns whether the search ends there. */
static bool at_text(const cx_cutter *cutter, preamble *above, cx_line line, cx_lines before,
                    cx_lines after, claim row, cx_error *fault)
{
    bool in_list = cutter->in_list && before.number == above->start.number;
    if (cx_is_empty_line(line.text) || cx_is_sheet_debris(line.text, in_list))
        return false;
    claim found = above->found = row.kind ? row : claim_at(cutter, above, in_list, before);
    if (found.match == CX_MATCH_NO_MEMORY) {
        above->found = (claim){NULL, CX_MATCH_WHOLE, before, after};
        return above->refused = !cx_fail_memory(fault);
    }
    if (!found.kind && cx_is_decoration(line.text))
        return false;
    bool follows_broken = found.kind && found.kind == above->weak.kind;
    if (!follows_broken && found.match > CX_MATCH_WEAK) {
        cx_lines detail = above->details.start;
        if (!above->details.kind || skip_detail(found.kind, &detail))
            return true;
    } else if (!follows_broken) {
        above->first_stray = above->strays++ == 0 ? line : above->first_stray;
        above->weak = above->weak.kind ? above->weak : found;
        if (above->strays > MOST_STRAYS)
            cx_lines_skip(&after, cx_is_in_paragraph);
        else if (!in_list || cutter->last_titled || cx_is_surely_heading(line.text))
            return false;
    }
    blame_strays(above, after, fault);
    return true;
}

/* The claim of the sheet's kind, if the next line is a row of a sheet. */
static claim ask_sheet(const cx_cutter *cutter, preamble *above, cx_lines lines)
{
    cx_lines end = lines;
    above->row = above->sheet;
    if (!cx_sheet_take_row(&above->row, &end, above->named, cutter->options))
        return (claim){0};
    above->row_line = lines.number;
    return (claim){above->row.kind, CX_MATCH_WHOLE, lines, end};
}

static bool is_bare(const preamble *above)
{
    return above->strays == 0 && !above->has_labels && !above->details.kind;
}

/* Until something of note is passed, the start of the preamble moves along. */
static void find_puzzle(cx_cutter *cutter, preamble *above, cx_error *fault)
{
    for (cx_lines lines = above->start;;) {
        cx_lines before = lines, past_detail = lines, past_header = lines;
        cx_line line;
        bool has_line = cx_lines_next_raw(&lines, &line);
        bool divider = has_line && cx_line_is_divider(line.text);
        if (!has_line || (divider && !is_bare(above))) {
            at_end(cutter, above, before, divider, fault);
            return;
        }
        bool is_header = cx_sheet_take_header(&above->sheet, &past_header, cutter->in_list,
                                              above->named, cutter->options);
        claim row = is_header ? (claim){0} : ask_sheet(cutter, above, before);
        if (is_header)
            lines = past_header;
        else if (!row.kind && cx_line_is_label(line.text))
            note_label(above, line, fault);
        else if (!row.kind && note_detail(above, &past_detail))
            lines = past_detail;
        else if (!divider && at_text(cutter, above, line, before, lines, row, fault))
            return;

        if (is_bare(above) && !*lines.ran_dry) {
            above->start = lines;
            cutter->sheet = above->sheet = divider ? (cx_puzzle_sheet){0} : above->sheet;
            cutter->in_list &= !divider && !cx_span_is_blank(line.text);
            cutter->after_divider |= divider;
        }
    }
}

/*
 * Details below a puzzle are its own, unless they head the next one. They do so if they stand
 * nearer to that, or if this puzzle has details above it and they stand no nearer to this.
 */
static cx_lines end_of_details(const cx_cutter *cutter, const claim *found, bool details_above)
{
    cx_lines lines = found->end, all = lines, own = lines;
    bool has_gap = false;
    for (; cx_lines_skip(&lines, cx_is_blank_or_comment); all = lines) {
        bool after_gap = lines.number > all.number;
        if (after_gap && !(details_above && has_gap))
            own = all;
        has_gap |= after_gap;
        if (skip_detail(found->kind, &lines))
            continue;
        bool may_head = own.number < all.number && (has_gap || details_above);
        return may_head && ask(found->kind, lines, true, cutter).match > CX_MATCH_WEAK ? own : all;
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

static cx_span text_between(cx_lines start, cx_lines end)
{
    return cx_span_between(start.rest.data, end.rest.data);
}

/* Takes in the puzzle's details and labels, of which a `kind:` may overrule the claim. */
static cx_lines close_puzzle(const cx_cutter *cutter, preamble *above, cx_error *fault)
{
    claim *found = &above->found;
    if (above->details.kind && above->details.start.number < found->start.number)
        found->start = above->details.start;
    found->end = end_of_details(cutter, found, above->details.kind);
    cx_lines end = end_of_labels(found->end, above->has_labels);
    cx_lines lines = {text_between(found->start, end), found->start.number, NULL};
    for (cx_line line; cx_lines_next_raw(&lines, &line);)
        if (cx_line_is_label(line.text))
            note_label(above, line, fault);
    if (above->named && above->named != found->kind) {
        found->kind = above->named;
        found->end = end;
    }
    return end;
}

static cx_record make_record(const preamble *above, cx_lines end, const char *origin)
{
    const claim *found = &above->found;
    cx_record record = {
        .form = CX_RECORD_TEXT,
        .kind = found->kind,
        .line = found->start.number,
        .body = cx_extent_of(text_between(found->start, found->end), origin),
        .labelled = cx_extent_of(text_between(above->start, end), origin),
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
    preamble above = {.start = {lines->rest, lines->number, &ran_dry},
                      .named = cutter->chosen,
                      .sheet = cutter->sheet};
    find_puzzle(cutter, &above, fault);
    const claim *found = &above.found;
    bool claimed = found->kind && found->start.number != above.first_stray.number;
    bool is_over = !found->kind && !above.refused;
    cx_lines end = found->kind ? close_puzzle(cutter, &above, fault) : found->end;

    /* In a pause, a title may yet get its puzzle, and an open puzzle its end. */
    bool whole = claimed ? found->match != CX_MATCH_OPEN : cutter->in_list && above.strays > 0;
    if (ran_dry && supply != CX_SUPPLY_ENDED && !(supply == CX_SUPPLY_PAUSED && whole)) {
        *lines = (cx_lines){above.start.rest, above.start.number, NULL};
        return false;
    }
    *lines = (cx_lines){end.rest, end.number, NULL};
    if (claimed ? above.strays > MOST_QUIET_STRAYS : is_over && above.strays > 0)
        cx_warn(cutter->warnings, NULL, cx_line_start(above.first_stray),
                "skipped %zu line%s of text that no puzzle claims", above.strays,
                cx_plural(above.strays));
    if (is_over)
        return false;

    *record = make_record(&above, end, origin);
    bool fits =
        record->labelled.size <= CX_LARGEST_PUZZLE || cx_fail_too_large(fault, record->line);
    if (!fits || above.refused)
        record->form = CX_RECORD_FAULT;

    cutter->records++;
    cutter->sheet = above.sheet;
    cutter->kind = found->kind ? found->kind : cutter->kind;
    cutter->last_titled = record->title.size > 0;
    cutter->in_list = found->end.number == found->start.number + 1;
    cutter->after_divider = false;
    return true;
}

size_t cx_cut_clean_lines(cx_cutter *cutter, cx_lines *lines, const char *origin,
                          cx_record *records, size_t most)
{
    const cx_kind *kind = cutter->kind;
    if (!kind || !kind->clean_line || (cutter->chosen && kind != cutter->chosen))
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
