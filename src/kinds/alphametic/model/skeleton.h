/* The equations that the rows of a long multiplication or division stand for. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_SKELETON_H
#define CX_KINDS_ALPHAMETIC_MODEL_SKELETON_H

#include "kinds/alphametic/model/builder.h"

/* Adds A*B=C, or A/B=C, or A/B=C+R/B for a division that leaves a remainder. */
bool cx_alpha_add_top_equation(cx_alpha_builder *builder);

/* Adds the working. Each equation has one row on its right, and only earlier rows on its left. */
bool cx_alpha_add_working(cx_alpha_builder *builder);

#endif
