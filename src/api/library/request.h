/* A request in JSON, read into options and inputs. */
#ifndef CX_API_LIBRARY_REQUEST_H
#define CX_API_LIBRARY_REQUEST_H

#include "api/library/handles.h"

struct cruxel_request {
    cruxel_options options; /* its arena also holds what was decoded */
    struct json_t *root;    /* owns the other texts */
    const char *verb;
    cx_span input;      /* the puzzles, the pattern or the kind; without data if there is none */
    cx_span attempt;    /* for check; without data otherwise */
    const char *widths; /* of the fonts in which the caller of cruxel_call prints, or NULL */
    bool allows_unsolvable; /* in what it prints */
    double timeout;         /* as it was asked for */
    cruxel_file **files;    /* those that the request made */
    size_t file_count;
    cruxel_puzzle *puzzle; /* the input, if its key was made from that */
};

#endif
