/* The steps of cutting one puzzle: finding it, finding its bounds, and checking what is around it.
 */
#ifndef CX_API_INPUT_PREAMBLE_H
#define CX_API_INPUT_PREAMBLE_H

#include "api/input/cutter.h"

enum {
    CX_MOST_QUIET_STRAYS = 3, /* a title, an author and a date need no warning */
    CX_QUOTED_SIZE = 40,
};

/* A kind's claim to the lines from `start` up to `end`. */
typedef struct cx_claim {
    const cx_kind *kind;
    cx_match match;
    cx_lines start, end;
    bool is_link;
} cx_claim;

/* What has been passed on the way to a puzzle. Strays are lines that no kind claims. */
typedef struct cx_preamble {
    cx_lines start;
    const cx_kind *named;
    bool has_labels;
    bool refused; /* the fault says why */
    bool blamed;  /* it led to no sure puzzle */
    size_t strays;
    cx_line first_stray;
    cx_line mention;            /* a heading that names a rule; its number is 0 if there is none */
    cx_claim weak;              /* the first doubtful claim, which counted as a stray */
    cx_claim opaque;            /* the first link that holds no puzzle, which counted as a stray */
    cx_claim found;             /* the puzzle; with no kind, the lines that lead to none */
    cx_claim details;           /* from the first detail to the last, with a kind that takes them */
    cx_puzzle_sheet sheet, row; /* by the last header; and for the row that starts on `row_line` */
    uint64_t row_line;
} cx_preamble;

bool cx_skip_detail(const cx_kind *kind, cx_lines *lines);

static inline cx_span cx_text_between(cx_lines start, cx_lines end)
{
    return cx_span_between(start.rest.data, end.rest.data);
}

/* The claim has no kind if that makes none. */
cx_claim cx_ask_kind(const cx_kind *kind, cx_lines lines, bool named, const cx_cutter *cutter);

/* The claim of a link that holds its puzzle, if the next line has one. */
cx_claim cx_ask_link(cx_lines lines, const cx_kind *named);

/* Looks from the preamble's `start`, and fills in the rest of it. */
void cx_find_puzzle(cx_cutter *cutter, cx_preamble *above, cx_error *fault);

/* Widens the puzzle that was found to its details, and returns the end of its labels. */
cx_lines cx_close_puzzle(const cx_cutter *cutter, cx_preamble *above, cx_error *fault);

/* Notes a label, which may name the kind. */
void cx_note_label(cx_preamble *above, cx_line line, cx_error *fault);

/* Takes in the details above the puzzle, and refuses it if a line near it is like some other clue.
 */
void cx_check_margins(const cx_cutter *cutter, cx_preamble *above, cx_error *fault);

#endif
