#include "digits/constraint.h"

static const cx_constraint_type *const TYPES[] = {
#define CX_CONSTRAINT_TYPE(name) &cx_##name##_type,
#include "digits/constraints/registry.def"
};

const cx_constraint_type *cx_constraint_type_at(size_t index)
{
    return index < CX_COUNT_OF(TYPES) ? TYPES[index] : NULL;
}

/* Whether `typed` is `name` but for its case, hyphens and spaces. */
static bool spells(cx_span typed, cx_span name)
{
    size_t matched = 0;
    for (size_t i = 0; i < typed.size; i++) {
        if (cx_is_one_of(typed.data[i], "-_ "))
            continue;
        if (matched == name.size ||
            cx_ascii_upper(typed.data[i]) != cx_ascii_upper(name.data[matched++]))
            return false;
    }
    return matched == name.size;
}

const cx_constraint_type *cx_constraint_type_named(cx_span name)
{
    for (size_t i = 0; i < CX_COUNT_OF(TYPES); i++) {
        cx_span aliases = cx_span_of(TYPES[i]->aliases ? TYPES[i]->aliases : "");
        cx_span known = cx_span_of(TYPES[i]->name);
        do {
            if (spells(name, known))
                return TYPES[i];
        } while (cx_next_token(&aliases, " ", &known));
    }
    return NULL;
}
