/* Interactive Sudoku Solver's strings. */
#ifndef CX_FORMATS_LINKS_ISS_H
#define CX_FORMATS_LINKS_ISS_H

#include "formats/links/import.h"

/* R1C1, or RaCg on a large grid. */
static inline bool cx_iss_is_cell(cx_span name)
{
    return name.size == 4 && cx_ascii_upper(name.data[0]) == 'R' &&
           cx_ascii_upper(name.data[2]) == 'C';
}

/* Whether a constraint of that name is read. */
bool cx_iss_knows(cx_span name);

/* Reads a string that has no white space. */
bool cx_iss_read(cx_span text, cx_import *import);

#endif
