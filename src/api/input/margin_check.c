/* No line beside a puzzle is passed over if it could change the answer. */
#include "api/input/preamble.h"
#include "api/registry.h"
#include "base/unicode.h"
#include "kinds/margins.h"
#include "kinds/stray_clues.h"
#include "table/field.h"

enum {
    MOST_FOOTER_LINES = 6, /* below a puzzle, in which a stray clue is sought */
    LONGEST_PROSE_WORD = 30,
};

static bool is_text(cx_span line)
{
    return !cx_is_decoration(line) && !cx_line_is_label(line);
}

/* Another kind's detail is a clue if it names a rule, unlike "Rules: Fill in the grid". */
static cx_likeness likeness_of(cx_line line, cx_lines below, const cx_claim *found, cx_span puzzle)
{
    const cx_kind *kind;
    const char *colon = cx_span_find_any(line.text, ":");
    cx_span value = cx_span_between(colon ? colon : line.text.data, cx_span_end(line.text));
    for (size_t i = 0; (kind = cx_kind_at(i)) != NULL; i++) {
        cx_lines lines = cx_lines_from(line, below);
        if (cx_skip_detail(kind, &lines) &&
            (kind == found->kind ||
             cx_rule_likeness(value, kind->rule_names, puzzle) >= CX_NAMES_RULE))
            return CX_LIKE_CLUE;
    }
    /* A link's text does not show which rules it has. */
    cx_likeness likeness = cx_clue_likeness(line.text, found->kind->rule_names, puzzle);
    return found->is_link && likeness == CX_NAMES_RULE ? CX_MENTIONS_RULE : likeness;
}

static void refuse_clue(cx_preamble *above, cx_line line, cx_error *fault)
{
    cx_span text = cx_span_trim(line.text);
    above->refused = !cx_fail(
        fault, cx_place_in(line, text.data),
        "'%.*s%s' looks like a clue or a rule, but is none that this %s can have; correct it or, "
        "if it is only a heading, put 'title:' or '#' before it",
        CX_SPAN_ARGS(cx_text_clip(text, CX_QUOTED_SIZE)), text.size > CX_QUOTED_SIZE ? "..." : "",
        above->found.kind->name);
}

static void refuse_interruption(cx_preamble *above, cx_line line, cx_error *fault)
{
    above->refused =
        !cx_fail(fault, cx_line_start(line),
                 "this line parts the %s from its clues; move it, or put '#' before it",
                 above->found.kind->name);
}

/* Whether the line has as many fields as the row below, and so names its columns: "c1,c2,c3". */
static bool names_columns(cx_span line, cx_lines rows)
{
    const char *separator = cx_span_find_any(line, "\t,;");
    cx_line row;
    if (!separator || cx_span_find_any(line, ":") || !cx_lines_next(&rows, &row))
        return false;
    for (cx_span field; line.data && row.text.data;) {
        cx_next_field(&line, *separator, &field);
        if (field.size == 0 || cx_span_find_any(field, " "))
            return false;
        cx_next_field(&row.text, *separator, &field);
    }
    return !line.data && !row.text.data;
}

/* The lines above a puzzle are its title and the like, and then its own details. */
static void check_above(cx_preamble *above, cx_lines end, cx_error *fault)
{
    cx_claim *found = &above->found;
    cx_lines detail = above->details.start;
    bool has_own = above->details.kind && cx_skip_detail(found->kind, &detail);
    cx_span puzzle = cx_text_between(has_own ? above->details.start : found->start, end);
    uint64_t body = found->start.number;
    for (cx_lines lines = above->start; lines.number < body && !above->refused;) {
        cx_lines before = lines, past_detail = lines;
        cx_line line;
        cx_lines_next_raw(&lines, &line);
        if (!is_text(line.text) || (lines.number == body && names_columns(line.text, lines)))
            continue;
        if (cx_skip_detail(found->kind, &past_detail)) {
            found->start = found->start.number == body ? before : found->start;
            lines = past_detail;
            continue;
        }
        cx_likeness likeness = likeness_of(line, lines, found, puzzle);
        if (likeness >= CX_NAMES_RULE)
            refuse_clue(above, line, fault);
        else if (found->start.number < body)
            refuse_interruption(above, line, fault);
        else if (likeness == CX_MENTIONS_RULE)
            above->mention = line;
        if (line.number == above->details.start.number &&
            (above->strays == 0 || line.number < above->first_stray.number)) {
            above->first_stray = line; /* it was only like another kind's detail */
            above->strays++;
        }
    }
}

/* Whether the line is surely the next of a list, or a row of figures. That ends the prose. */
static bool is_plain_puzzle(cx_span line)
{
    if (cx_span_find_any(line, "=") && cx_span_find_any(line, "+*"))
        return !cx_names_cells(line);
    size_t letters = 0, word = 0;
    for (size_t at = 0; at < line.size && word <= LONGEST_PROSE_WORD; at++) {
        letters += line.data[at] >= 'A' || line.data[at] == '(' || (line.data[at] & 0x80);
        word = line.data[at] == ' ' ? 0 : word + 1;
    }
    return letters == 0 ||
           (word > LONGEST_PROSE_WORD && cx_span_find_any(line, ".0") && !cx_names_cells(line));
}

/* Moves `lines` up to the first line like a clue in the prose below a puzzle. */
static cx_likeness find_clue_below(const cx_claim *found, cx_lines *lines, cx_line *clue)
{
    cx_span puzzle = cx_text_between(found->start, found->end);
    cx_lines ahead = *lines;
    for (int count = 0; count < MOST_FOOTER_LINES; *lines = ahead) {
        if (!cx_lines_next_filled(&ahead, clue) || is_plain_puzzle(clue->text))
            break;
        if (cx_is_decoration(clue->text))
            continue;
        cx_likeness likeness = likeness_of(*clue, ahead, found, puzzle);
        if (likeness >= CX_NAMES_RULE) {
            *lines = cx_lines_from(*clue, ahead);
            return likeness;
        }
        count++;
    }
    return CX_LIKE_PROSE;
}

static cx_lines end_of_paragraph(cx_lines lines)
{
    cx_lines_skip(&lines, cx_is_in_paragraph);
    return lines;
}

/*
 * A line like a clue is this puzzle's if no other follows. Otherwise that takes two of three signs:
 * it touches this one, it stands apart from the next, and it is more than a rule's name.
 */
static void check_below(const cx_cutter *cutter, cx_preamble *above, cx_error *fault)
{
    cx_claim *found = &above->found;
    cx_lines at_clue = found->end;
    cx_line clue;
    cx_likeness likeness = find_clue_below(found, &at_clue, &clue);
    if (likeness < CX_NAMES_RULE)
        return;
    cx_cutter ahead = {cutter->options, cutter->chosen, .kind = found->kind};
    cx_preamble below = {.start = found->end, .named = cutter->chosen, .sheet = above->sheet};
    cx_error unused;
    cx_find_puzzle(&ahead, &below, &unused);

    const cx_claim *next = &below.found;
    cx_lines end = end_of_paragraph(at_clue), past_detail = at_clue;
    bool is_broken_puzzle =
        below.weak.kind && (next->kind == found->kind ||
                            (next->start.number != clue.number && next->end.number > clue.number));
    if (below.blamed ? is_broken_puzzle : next->kind != NULL) {
        bool touches = end_of_paragraph(found->end).number > clue.number;
        bool is_apart = end.number < next->start.number;
        if (next->start.number <= clue.number || cx_skip_detail(next->kind, &past_detail) ||
            touches + is_apart + (likeness == CX_LIKE_CLUE) < 2)
            return;
        end = is_apart ? end : next->start;
    }
    if (below.strays > 0 && cx_skip_detail(found->kind, &past_detail))
        refuse_interruption(above, below.first_stray, fault);
    else
        refuse_clue(above, clue, fault);
    found->end = end;
}

void cx_check_margins(const cx_cutter *cutter, cx_preamble *above, cx_error *fault)
{
    if (above->strays > 0 || above->details.kind)
        check_above(above, above->found.end, fault);
    if (!above->refused)
        check_below(cutter, above, fault);
}
