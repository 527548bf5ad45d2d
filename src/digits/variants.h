/* The names by which a generator is asked for constraints. */
#ifndef CX_DIGITS_VARIANTS_H
#define CX_DIGITS_VARIANTS_H

#include "digits/constraint.h"

typedef struct cx_variant {
    const char *name; /* NULL if there is no such variant */
    /* A rule, or the type whose `place` offers the clues of all that share its cx_variant_name. */
    const cx_constraint_type *type;
    int latin_size;                     /* its usual size, if it is played without boxes; or 0 */
    const cx_constraint_type *negative; /* a rule that says that every mark is shown, or NULL */
} cx_variant;

/* The variants by number from 0. */
cx_variant cx_variant_at(size_t index);

/* The variant of that name, or that of the type whose name or alias it is. */
cx_variant cx_variant_named(cx_span name);

#endif
