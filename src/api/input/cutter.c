#include "api/input/cutter.h"

#include "api/input/headings.h"
#include "api/input/source.h"
#include "api/registry.h"
#include "base/unicode.h"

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
    bool bad_kind; /* the fault says so */
    size_t strays;
    cx_line first_stray;
    cx_lines at_first_stray;
    claim weak; /* the first doubtful claim, which counted as a stray */
} preamble;

typedef enum step {
    KEEP_LOOKING,
    FOUND_PUZZLE,
    FOUND_FAULT,
    FOUND_NOTHING,
} step;

/* In a list of one kind, a doubtful line of that kind is surely a broken puzzle. */
static claim claim_at(const cx_cutter *cutter, const cx_kind *named, bool in_list, cx_lines lines)
{
    claim best = {0};
    const cx_kind *kind;
    for (size_t i = 0; (kind = cx_kind_at(i)) != NULL; i++) {
        if (named && kind != named)
            continue;
        claim candidate = {kind, CX_MATCH_NONE, lines, lines};
        candidate.match = kind->recognise(&candidate.end, cutter->options, named != NULL);
        if (candidate.match == CX_MATCH_NO_MEMORY)
            return candidate;
        if (candidate.match == CX_MATCH_NONE || candidate.end.number == lines.number)
            continue;
        if (candidate.match == CX_MATCH_WEAK && in_list && kind == cutter->last_kind)
            candidate.match = CX_MATCH_WHOLE;
        if (candidate.match != CX_MATCH_WEAK)
            return candidate;
        if (!best.kind)
            best = candidate;
    }
    return best;
}

static void note_label(preamble *above, cx_line line, cx_error *fault)
{
    cx_span name;
    above->has_labels = true;
    if (!cx_line_has_key(line.text, "kind", &name))
        return;
    const cx_kind *kind = cx_kind_named(name, cx_place_in(line, name.data), fault);
    above->bad_kind |= !kind;
    above->named = kind ? kind : above->named;
}

/* The strays up to `end` lead to no puzzle. A named kind can say best what is wrong with them. */
static step blame_strays(const preamble *above, cx_lines end, claim *found, cx_error *fault)
{
    if (above->weak.kind) {
        *found = above->weak;
        return FOUND_PUZZLE;
    }
    *found = (claim){above->named, CX_MATCH_WHOLE, above->at_first_stray, end};
    if (above->named)
        return FOUND_PUZZLE;
    cx_span text = cx_span_trim(above->first_stray.text);
    (void)cx_fail_as(fault, CRUXEL_CODE_UNKNOWN_KIND, cx_line_start(above->first_stray),
                     "'%.*s%s' is not a sudoku, an alphametic or a word grid; if it is meant as "
                     "one, name it with --kind",
                     CX_SPAN_ARGS(cx_text_clip(text, QUOTED_SIZE)),
                     text.size > QUOTED_SIZE ? "..." : "");
    return FOUND_FAULT;
}

/* The input or a section of it has ended, at `end`, with no puzzle since the preamble began. */
static step at_end(const cx_cutter *cutter, const preamble *above, cx_lines end, bool divider,
                   claim *found, cx_error *fault)
{
    bool footer = cutter->records > 0 && !divider && !cutter->after_divider && !above->has_labels &&
                  !above->weak.kind && above->strays <= MOST_QUIET_STRAYS;
    if (above->strays > 0 && !footer)
        return blame_strays(above, end, found, fault);
    *found = (claim){.match = CX_MATCH_WHOLE, .start = above->start, .end = end};
    if (!above->has_labels)
        return FOUND_NOTHING;
    if (!above->bad_kind)
        cx_error_format(fault, CRUXEL_INVALID, (cx_place){above->start.number, 1},
                        "these labels have no puzzle below them");
    return FOUND_FAULT;
}

static cx_lines end_of_paragraph(cx_lines lines)
{
    cx_lines ahead = lines;
    for (cx_line line; cx_lines_next(&ahead, &line) && !cx_span_is_blank(line.text);)
        lines = ahead;
    return lines;
}

/* Deals with a line, between `before` and `after`, that is neither blank nor a label. */
static step at_text(const cx_cutter *cutter, preamble *above, cx_line line, cx_lines before,
                    cx_lines after, claim *found, cx_error *fault)
{
    bool in_list = cutter->in_list && before.number == above->start.number;
    if (cx_is_sheet_debris(line.text, in_list))
        return KEEP_LOOKING;
    claim candidate = claim_at(cutter, above->named, in_list, before);
    if (candidate.match == CX_MATCH_NO_MEMORY) {
        *found = (claim){NULL, CX_MATCH_WHOLE, before, after};
        (void)cx_fail_memory(fault);
        return FOUND_FAULT;
    }
    if (candidate.kind && candidate.kind == above->weak.kind) {
        *found = above->weak;
        return FOUND_PUZZLE;
    }
    if (candidate.match > CX_MATCH_WEAK) {
        *found = candidate;
        return FOUND_PUZZLE;
    }
    if (!candidate.kind && cx_is_decoration(line.text))
        return KEEP_LOOKING;

    if (above->strays++ == 0) {
        above->first_stray = line;
        above->at_first_stray = before;
    }
    if (!above->weak.kind)
        above->weak = candidate;
    if (in_list && !cutter->last_titled && !cx_is_surely_heading(line.text))
        return blame_strays(above, after, found, fault);
    if (above->strays > MOST_STRAYS)
        return blame_strays(above, end_of_paragraph(after), found, fault);
    return KEEP_LOOKING;
}

/* Tabs alone are not empty: they may be the first row of a range from a spreadsheet. */
static bool is_empty_line(cx_span line)
{
    return cx_span_only(line, " ");
}

/* Until something of note is passed, the start of the preamble moves along. */
static step find_puzzle(cx_cutter *cutter, preamble *above, claim *found, cx_error *fault)
{
    cx_lines lines = above->start;
    for (;;) {
        cx_lines before = lines;
        cx_line line;
        if (!cx_lines_next_raw(&lines, &line))
            return at_end(cutter, above, lines, false, found, fault);

        bool divider = cx_line_is_divider(line.text);
        step result = KEEP_LOOKING;
        if (divider && (above->strays > 0 || above->has_labels))
            result = at_end(cutter, above, before, true, found, fault);
        else if (cx_line_is_label(line.text))
            note_label(above, line, fault);
        else if (!divider && !is_empty_line(line.text))
            result = at_text(cutter, above, line, before, lines, found, fault);
        if (result != KEEP_LOOKING)
            return result;

        if (above->strays == 0 && !above->has_labels && !*lines.ran_dry) {
            above->start = lines;
            cutter->in_list &= !divider && !cx_span_is_blank(line.text);
            cutter->after_divider |= divider;
        }
    }
}

/*
 * Labels may stand below a puzzle as well as above it. They are its own if nothing follows them,
 * or if they touch it and not the next one. If they touch both, they do as the others do.
 */
static cx_lines end_of_labels(cx_lines body_end, bool labels_above)
{
    cx_lines lines = body_end;
    cx_lines touching = body_end;
    cx_lines all = body_end;
    bool gap = false;
    bool leads = labels_above;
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

/* Takes in the labels below the puzzle, of which a `kind:` may overrule the claim. */
static cx_lines close_puzzle(preamble *above, claim *found, cx_error *fault)
{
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

static cx_record make_record(const preamble *above, const claim *found, cx_lines end,
                             const char *origin)
{
    cx_record record = {
        .form = CX_RECORD_TEXT,
        .kind = found->kind,
        .line = found->start.number,
        .body = cx_extent_of(text_between(found->start, found->end), origin),
        .labelled = cx_extent_of(text_between(above->start, end), origin),
        .lines_above = (uint32_t)(found->start.number - above->start.number),
    };
    if (above->strays > 0 && above->first_stray.number < found->start.number) {
        bool one_line = found->end.number == found->start.number + 1;
        record.title = cx_extent_of(cx_title_in(above->first_stray.text, one_line), origin);
    }
    return record;
}

static void warn_of_skipped_text(const cx_cutter *cutter, const preamble *above)
{
    cx_warn(cutter->warnings, NULL, cx_line_start(above->first_stray),
            "skipped %zu line%s of text that no puzzle claims", above->strays,
            cx_plural(above->strays));
}

bool cx_cut(cx_cutter *cutter, cx_lines *lines, cx_supply supply, const char *origin,
            cx_record *record, cx_error *fault)
{
    bool ran_dry = false;
    preamble above = {.start = {lines->rest, lines->number, &ran_dry}, .named = cutter->chosen};
    claim found;
    step result = find_puzzle(cutter, &above, &found, fault);
    bool claimed = result == FOUND_PUZZLE && found.start.number != above.first_stray.number;
    cx_lines end = result == FOUND_PUZZLE ? close_puzzle(&above, &found, fault) : found.end;

    /* In a pause, a title may yet get its puzzle, and an open puzzle its end. */
    bool whole = claimed ? found.match != CX_MATCH_OPEN : cutter->in_list && above.strays > 0;
    if (ran_dry && supply != CX_SUPPLY_ENDED && !(supply == CX_SUPPLY_PAUSED && whole)) {
        *lines = (cx_lines){above.start.rest, above.start.number, NULL};
        return false;
    }
    *lines = (cx_lines){end.rest, end.number, NULL};
    if (claimed ? above.strays > MOST_QUIET_STRAYS : result == FOUND_NOTHING && above.strays > 0)
        warn_of_skipped_text(cutter, &above);
    if (result == FOUND_NOTHING)
        return false;

    *record = make_record(&above, &found, end, origin);
    bool fits =
        record->labelled.size <= CX_LARGEST_PUZZLE || cx_fail_too_large(fault, record->line);
    if (!fits || result == FOUND_FAULT || above.bad_kind)
        record->form = CX_RECORD_FAULT;

    cutter->records++;
    cutter->last_kind = found.kind ? found.kind : cutter->last_kind;
    cutter->last_titled = record->title.size > 0;
    cutter->in_list = found.end.number == found.start.number + 1;
    cutter->after_divider = false;
    return true;
}

size_t cx_cut_clean_lines(cx_cutter *cutter, cx_lines *lines, const char *origin,
                          cx_record *records, size_t most)
{
    const cx_kind *kind = cutter->last_kind;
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
        if (!cx_span_is_blank(line.text) && !cx_line_is_divider(line.text) &&
            !cx_is_comment(line.text))
            return false;
    return true;
}
