#include "digits/constraint.h"

static const cx_constraint_type *const TYPES[] = {
#define CX_CONSTRAINT_TYPE(name) &cx_##name##_type,
#include "digits/constraints/registry.def"
};

const cx_constraint_type *cx_constraint_type_at(size_t index)
{
    return index < CX_COUNT_OF(TYPES) ? TYPES[index] : NULL;
}

/* As cx_span_skip, whose call for each letter is slow enough to show in a batch of killers. */
static cx_span past_gaps(cx_span text)
{
    while (text.size > 0 && (text.data[0] == '-' || text.data[0] == '_' || text.data[0] == ' '))
        text = cx_span_after(text, 1);
    return text;
}

bool cx_spells(cx_span typed, cx_span name)
{
    for (;; typed = cx_span_after(typed, 1), name = cx_span_after(name, 1)) {
        typed = past_gaps(typed);
        name = past_gaps(name);
        if (typed.size == 0 || name.size == 0)
            return typed.size == name.size;
        if (cx_ascii_upper(typed.data[0]) != cx_ascii_upper(name.data[0]))
            return false;
    }
}

/* Every line of a killer asks this, so the aliases, which are slow to go through, come last. */
const cx_constraint_type *cx_constraint_type_named(cx_span name)
{
    for (size_t i = 0; i < CX_COUNT_OF(TYPES); i++)
        if (cx_spells(name, cx_span_of(TYPES[i]->name)))
            return TYPES[i];
    for (size_t i = 0; i < CX_COUNT_OF(TYPES); i++)
        for (cx_span aliases = cx_span_of(TYPES[i]->aliases ? TYPES[i]->aliases : ""), alias;
             cx_next_token(&aliases, " ", &alias);)
            if (cx_spells(name, alias))
                return TYPES[i];
    return NULL;
}
