/* A sink that keeps what a job or a book gives. */
#ifndef CX_API_LIBRARY_COLLECTOR_H
#define CX_API_LIBRARY_COLLECTOR_H

#include "api/library/handles.h"

/* Zero it to begin. */
typedef struct cx_collector {
    cx_buffer output;
    cx_buffer notices; /* of cx_error: the first hundred */
    cx_error fault;    /* the first input that was invalid, or else the first that was refused */
    cruxel_solver *solver;   /* is shown the progress, unless NULL */
    cruxel_results_fn *take; /* unless NULL, gets the output in place of `output` */
    void *user;
    uint64_t streamed; /* the bytes that `take` was given */
    bool was_refused;  /* by `take` */
} cx_collector;

cruxel_sink cx_collector_sink(cx_collector *collector);
void cx_collector_free(cx_collector *collector);

#endif
