/* A record is one puzzle of an input: its text, not yet parsed, or what a file format built. */
#ifndef CX_API_INPUT_RECORD_H
#define CX_API_INPUT_RECORD_H

#include "api/input/sheet.h"

/* Part of the text that a record was cut from. Offsets survive copying that text. */
typedef struct cx_extent {
    uint32_t start, size;
} cx_extent;

typedef enum cx_record_form {
    CX_RECORD_CLEAN_LINE, /* only `body` and `line` are set */
    CX_RECORD_TEXT,
    CX_RECORD_LINK,  /* text whose puzzle is a link */
    CX_RECORD_JSON,  /* `body` is one of cruxel's results */
    CX_RECORD_BUILT, /* only `kind`, `line` and `puzzle` are set */
    CX_RECORD_FAULT, /* no puzzle could be cut out */
} cx_record_form;

typedef struct cx_record {
    cx_record_form form;
    uint32_t lines_above; /* from the start of `labelled` to the body */
    const cx_kind *kind;  /* NULL when not known */
    uint64_t line;        /* of the body */
    cx_extent body;
    cx_extent labelled; /* the body with the label lines around it */
    cx_extent title;    /* a heading that stood above it */
    union {
        const cx_puzzle *puzzle;
        cx_sheet_columns columns; /* of text whose body starts with a sheet's row */
    };
} cx_record;

static inline cx_span cx_extent_in(cx_extent extent, const char *text)
{
    return (cx_span){text + extent.start, extent.size};
}

static inline cx_extent cx_extent_of(cx_span span, const char *text)
{
    return (cx_extent){(uint32_t)(span.data - text), (uint32_t)span.size};
}

#endif
