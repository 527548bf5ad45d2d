#include "api/input/preamble.h"

#include "api/registry.h"
#include "base/unicode.h"
#include "formats/links/links.h"
#include "kinds/margins.h"

enum {
    MOST_STRAYS = 40 /* each costs every kind a look ahead */
};

cx_claim cx_ask_kind(const cx_kind *kind, cx_lines lines, bool named, const cx_cutter *cutter)
{
    cx_claim answer = {kind, CX_MATCH_NONE, lines, .end = lines};
    answer.match = kind->recognise(&answer.end, cutter->options, named);
    return answer.match ? answer : (cx_claim){0};
}

static cx_claim link_claim(cx_lines lines, const cx_kind *named, cx_link_match wanted)
{
    cx_claim link = {cx_link_kind, CX_MATCH_WHOLE, lines, lines, true};
    return (!named || named == link.kind) && cx_link_take(&link.end) == wanted ? link
                                                                               : (cx_claim){0};
}

cx_claim cx_ask_link(cx_lines lines, const cx_kind *named)
{
    return link_claim(lines, named, CX_WHOLE_LINK);
}

/* "Thermo: https://..." is a puzzle with its name. */
bool cx_skip_detail(const cx_kind *kind, cx_lines *lines)
{
    cx_lines end = *lines;
    if (!kind->skip_detail || !kind->skip_detail(&end))
        return false;
    cx_span detail = cx_text_between(*lines, end);
    if (memchr(detail.data, '/', detail.size) && cx_ask_link(*lines, kind).kind)
        return false;
    *lines = end;
    return true;
}

/* The details above may be all that shows a puzzle's kind, unless it then has lines left over. */
static cx_claim ask_below(const cx_preamble *above, const cx_kind *kind, cx_lines lines,
                          const cx_cutter *cutter)
{
    bool is_hinted = !above->named && kind == above->details.kind;
    cx_claim answer = cx_ask_kind(kind, lines, above->named || is_hinted, cutter);
    cx_lines below = answer.end;
    bool is_part = answer.match == CX_MATCH_OPEN && cx_lines_take(&below, cx_is_in_paragraph);
    return is_hinted && is_part ? cx_ask_kind(kind, lines, false, cutter) : answer;
}

/*
 * The surest claim wins, and among equals the first. In a list of one kind, a doubtful line of that
 * kind is surely a broken puzzle.
 */
static cx_claim claim_at(const cx_cutter *cutter, const cx_preamble *above, bool in_list,
                         cx_lines lines)
{
    const cx_kind *kind;
    cx_claim best = cx_ask_link(lines, above->named);
    for (size_t i = 0; best.match < CX_MATCH_OPEN && (kind = cx_kind_at(i)) != NULL; i++) {
        if (above->named && kind != above->named)
            continue;
        cx_claim offer = ask_below(above, kind, lines, cutter);
        if (offer.match == CX_MATCH_WEAK && in_list && kind == cutter->kind)
            offer.match = CX_MATCH_WHOLE;
        best = offer.match > best.match ? offer : best;
    }
    return best;
}

/* Takes the next line if it is a detail. Of the kinds that say so, the last asks the least. */
static bool note_detail(cx_preamble *above, cx_lines *lines)
{
    const cx_kind *kind;
    cx_claim found = {.start = above->details.kind ? above->details.start : *lines};
    for (size_t i = 0; (kind = cx_kind_at(i)) != NULL; i++) {
        cx_lines end = *lines;
        if ((!above->named || kind == above->named) && cx_skip_detail(kind, &end))
            found = (cx_claim){kind, CX_MATCH_OPEN, found.start, .end = end};
    }
    if (found.kind) {
        above->details = found;
        *lines = found.end;
    }
    return found.kind;
}

void cx_note_label(cx_preamble *above, cx_line line, cx_error *fault)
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
static void blame_strays(cx_preamble *above, cx_lines end, cx_error *fault)
{
    above->blamed = true;
    above->found = above->opaque.kind ? above->opaque
                   : above->weak.kind ? above->weak
                                      : above->details;
    if (above->opaque.kind || above->weak.kind ||
        (above->details.kind && !(above->named && above->strays > 0)))
        return;
    cx_line first = above->first_stray;
    above->found = (cx_claim){above->named, CX_MATCH_WHOLE, cx_lines_from(first, end), .end = end};
    cx_span text = cx_span_trim(first.text);
    if (!above->named)
        above->refused =
            !cx_fail_as(fault, CRUXEL_CODE_UNKNOWN_KIND, cx_line_start(first),
                        "'%.*s%s' is not a sudoku, an alphametic or a word grid; if it is meant as "
                        "one, name it with --kind",
                        CX_SPAN_ARGS(cx_text_clip(text, CX_QUOTED_SIZE)),
                        text.size > CX_QUOTED_SIZE ? "..." : "");
}

/* The input or a section of it has ended, at `end`, with no puzzle since the preamble began. */
static void at_end(const cx_cutter *cutter, cx_preamble *above, cx_lines end, bool divider,
                   cx_error *fault)
{
    bool footer = cutter->records > 0 && !divider && !cutter->after_divider && !above->has_labels &&
                  !above->weak.kind && above->strays <= CX_MOST_QUIET_STRAYS &&
                  !(above->opaque.kind && cutter->last_linked);
    above->found = (cx_claim){NULL, CX_MATCH_WHOLE, above->start, .end = end};
    if (above->details.kind || (above->strays > 0 && !footer))
        blame_strays(above, end, fault);
    else if (above->has_labels && !above->refused)
        above->refused = !cx_fail(fault, ((cx_place){above->start.number, 1}),
                                  "these labels have no puzzle below them");
}

/* Spaces alone may be a grid's first row, if the next line is as long and has some cells. */
static bool may_be_open_row(cx_span spaces, cx_lines below)
{
    cx_line next;
    return spaces.size > 1 && cx_lines_next(&below, &next) && !cx_span_is_blank(next.text) &&
           cx_text_length(next.text) == spaces.size && !cx_span_find_any(next.text, "=+.?");
}

/*
 * A link that holds no puzzle may say where a grid beside it is from. With only other links beside
 * it, it was meant as a puzzle. Returns whether that has now become plain.
 */
static bool is_among_links(cx_preamble *above, cx_lines line)
{
    cx_claim *found = &above->found, opaque = {0};
    if (found->kind != cx_link_kind || found->match == CX_MATCH_WEAK)
        opaque = link_claim(line, above->named, CX_OPAQUE_LINK);
    if (above->opaque.kind && (opaque.kind || found->is_link))
        return true;
    if (opaque.kind) {
        above->opaque = opaque;
        *found = (cx_claim){0};
    }
    return false;
}

/* Whether a claim takes a word for a grid's first row, though the next line says it is none. */
static bool is_contradicted(cx_claim found, cx_line line, cx_lines below)
{
    cx_line next;
    cx_span name;
    return found.kind && found.end.number > below.number && cx_lines_next_raw(&below, &next) &&
           cx_line_has_key(next.text, "kind", &name) && !cx_span_is(name, found.kind->name) &&
           !cx_span_find_any(line.text, "./=");
}

/* Deals with a line between `before` and `after`, and returns whether the search ends there. */
static bool at_text(const cx_cutter *cutter, cx_preamble *above, cx_line line, cx_lines before,
                    cx_lines after, cx_claim row, cx_error *fault)
{
    bool in_list = cutter->in_list && before.number == above->start.number;
    if ((cx_is_empty_line(line.text) && !may_be_open_row(line.text, after)) ||
        cx_is_sheet_debris(line.text, in_list))
        return false;
    above->found = row.kind ? row : claim_at(cutter, above, in_list, before);
    if (is_contradicted(above->found, line, after))
        above->found = (cx_claim){0};
    if (is_among_links(above, before)) {
        blame_strays(above, after, fault);
        return true;
    }
    cx_claim found = above->found;
    if (found.match == CX_MATCH_NO_MEMORY) {
        above->found = (cx_claim){NULL, CX_MATCH_WHOLE, before, .end = after};
        return above->refused = !cx_fail_memory(fault);
    }
    if (!found.kind && cx_is_decoration(line.text))
        return false;
    bool follows_broken = found.kind && found.kind == above->weak.kind;
    if (!follows_broken && found.match > CX_MATCH_WEAK)
        return true;
    if (!follows_broken) {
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
static cx_claim ask_sheet(const cx_cutter *cutter, cx_preamble *above, cx_lines lines)
{
    cx_lines end = lines;
    above->row = above->sheet;
    if (!cx_sheet_take_row(&above->row, &end, above->named, cutter->options))
        return (cx_claim){0};
    above->row_line = lines.number;
    return (cx_claim){above->row.kind, CX_MATCH_WHOLE, lines, .end = end};
}

static bool is_bare(const cx_preamble *above)
{
    return above->strays == 0 && !above->has_labels && !above->details.kind;
}

/* Until something of note is passed, the start of the preamble moves along. */
void cx_find_puzzle(cx_cutter *cutter, cx_preamble *above, cx_error *fault)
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
        cx_claim row = is_header ? (cx_claim){0} : ask_sheet(cutter, above, before);
        if (is_header)
            lines = past_header;
        else if (!row.kind && cx_line_is_label(line.text))
            cx_note_label(above, line, fault);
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
