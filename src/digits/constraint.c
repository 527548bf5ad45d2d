#include "digits/constraint.h"

static const cx_constraint_type *const TYPES[] = {
#define CX_CONSTRAINT_TYPE(name) &cx_##name##_type,
#include "digits/constraints/registry.def"
};

const cx_constraint_type *cx_constraint_type_at(size_t index)
{
    return index < CX_COUNT_OF(TYPES) ? TYPES[index] : NULL;
}

bool cx_spells(cx_span typed, cx_span name)
{
    for (;; typed = cx_span_after(typed, 1), name = cx_span_after(name, 1)) {
        cx_span_skip(&typed, "-_ ");
        cx_span_skip(&name, "-_ ");
        if (typed.size == 0 || name.size == 0)
            return typed.size == name.size;
        if (cx_ascii_upper(typed.data[0]) != cx_ascii_upper(name.data[0]))
            return false;
    }
}

const cx_constraint_type *cx_constraint_type_named(cx_span name)
{
    for (size_t i = 0; i < CX_COUNT_OF(TYPES); i++) {
        cx_span aliases = cx_span_of(TYPES[i]->aliases ? TYPES[i]->aliases : "");
        cx_span known = cx_span_of(TYPES[i]->name);
        do {
            if (cx_spells(name, known))
                return TYPES[i];
        } while (cx_next_token(&aliases, " ", &known));
    }
    return NULL;
}
