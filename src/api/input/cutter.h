/* Finds where each puzzle of a text begins and ends, and which kind it is. */
#ifndef CX_API_INPUT_CUTTER_H
#define CX_API_INPUT_CUTTER_H

#include "api/input/record.h"

/* What the puzzles so far suggest about the next. Zero the rest to begin an input. */
typedef struct cx_cutter {
    const cx_options *options;
    const cx_kind *chosen; /* by --kind */
    const cx_warnings *warnings;

    uint64_t records;
    const cx_kind *kind;   /* of the last puzzle, and so first to be asked about the next */
    cx_puzzle_sheet sheet; /* whose header has been passed */
    bool last_titled, last_linked;
    bool in_list;       /* the line before the next one was a whole puzzle */
    bool after_divider; /* nothing has been cut since a `===` */
} cx_cutter;

/* Whether text may follow what the cutter is shown. */
typedef enum cx_supply {
    CX_SUPPLY_FLOWING,
    CX_SUPPLY_PAUSED, /* it may, but a puzzle that is whole should not wait for it */
    CX_SUPPLY_ENDED,
} cx_supply;

/*
 * Cuts the next record off `lines`, with extents counted from `origin`; for a fault, fills in
 * `fault`. Returns false when there is none, or none yet. Either way `lines` has moved past all
 * that needs no second look.
 */
bool cx_cut(cx_cutter *cutter, cx_lines *lines, cx_supply supply, const char *origin,
            cx_record *record, cx_error *fault);

/* Cuts up to `most` clean lines of the input's kind, each known to be whole by the next. */
size_t cx_cut_clean_lines(cx_cutter *cutter, cx_lines *lines, const char *origin,
                          cx_record *records, size_t most);

/* Whether only blank lines, dividers and comments are left. */
bool cx_only_filler_left(cx_lines lines);

#endif
