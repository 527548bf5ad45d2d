/*
 * Where a kind writes its answer about one puzzle.
 *
 * In JSON, `json` is inside the result's object, to which the caller adds "index", "kind",
 * "status", "reason" and "puzzle". In the other layouts, write whole lines to `out`; the caller
 * then adds a line for the status and the reason, if there is a reason or the status is not ok.
 */
#ifndef CX_KINDS_REPLY_H
#define CX_KINDS_REPLY_H

#include "base/json.h"
#include "options/options.h"

typedef struct cx_reply cx_reply;

struct cx_reply {
    cx_layout layout;
    bool color;
    cx_buffer *out;
    cx_json json;

    cruxel_status status; /* starts as CRUXEL_OK */
    const char *reason;   /* a constant, or in the context's arena */

    uint64_t steps; /* written so far */
    bool in_steps;  /* the JSON array of steps is open */
};

typedef enum cx_ink {
    CX_INK_PLAIN,
    CX_INK_GIVEN, /* what the puzzle states */
    CX_INK_FOUND, /* what the solver adds */
    CX_INK_FAINT, /* ruling and blocks */
    CX_INK_SHADED,
    CX_INK_GOOD,
    CX_INK_BAD,
} cx_ink;

/* Colours the text that follows, if the reply is in colour. Go back to plain before a line ends. */
void cx_reply_ink(cx_reply *reply, cx_ink ink);

/* One fact in any layout: a member `key` in JSON, "key<TAB>value", or "Label: value" for people. */
void cx_reply_text(cx_reply *reply, const char *key, const char *label, const char *value);
void cx_reply_number(cx_reply *reply, const char *key, const char *label, int64_t value);
void cx_reply_decimal(cx_reply *reply, const char *key, const char *label, int64_t scaled,
                      int decimals);

/* A value at a place. Places are named as users name them: "r1c1", "M", "17A". */
typedef struct cx_mark {
    const char *place, *value;
} cx_mark;

/* One step of an explanation. */
typedef struct cx_step {
    const char *technique; /* in lower case: "hidden single" */
    const char *sentence;
    int rating;                /* in tenths, or 0 */
    int depth;                 /* how many suppositions it rests on */
    const char *const *places; /* where to look */
    size_t place_count;
    const cx_mark *sets; /* what it settles */
    size_t set_count;
    const cx_mark *removes; /* what it rules out */
    size_t remove_count;
} cx_step;

/* Writes a step in any layout. Call cx_reply_end_steps before adding other JSON members. */
void cx_reply_step(cx_reply *reply, const cx_step *step);
void cx_reply_end_steps(cx_reply *reply);

#endif
