/* Reads stacked sums, and skeleton long multiplications and divisions. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_PAPER_H
#define CX_KINDS_ALPHAMETIC_NOTATION_PAPER_H

#include "kinds/alphametic/model/builder.h"
#include "kinds/alphametic/notation/sheet.h"

/* Adds the sheet's top equation and, for a skeleton, sets the builder's paper. */
bool cx_alpha_read_sheet(cx_alpha_builder *builder, cx_sheet sheet);

#endif
