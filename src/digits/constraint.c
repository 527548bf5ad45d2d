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

/* A final hyphen is a minus sign. */
static bool is_name(cx_span typed, cx_span name)
{
    return (cx_span_end(typed)[-1] == '-') == (cx_span_end(name)[-1] == '-') &&
           cx_spells(typed, name);
}

/* Aliases are in lower case, and only those with the right initial are looked at. */
static bool is_alias(cx_span typed, char initial, const char *aliases)
{
    for (const char *at = aliases; at && (at = strchr(at, initial)); at++)
        if ((at == aliases || at[-1] == ' ') && is_name(typed, (cx_span){at, strcspn(at, " ")}))
            return true;
    return false;
}

/* Every line of a killer asks this, so the aliases, which are slow to go through, come last. */
static const cx_constraint_type *find_type(cx_span name, bool is_rule)
{
    name = past_gaps(name);
    if (name.size == 0 || !cx_is_ascii_letter(name.data[0]))
        return NULL;
    char initial = (char)(cx_ascii_upper(name.data[0]) - 'A' + 'a');
    for (size_t i = 0; i < CX_COUNT_OF(TYPES); i++)
        if (TYPES[i]->name[0] == initial && (TYPES[i]->form == CX_FORM_RULE) == is_rule &&
            is_name(name, cx_span_of(TYPES[i]->name)))
            return TYPES[i];
    for (size_t i = 0; i < CX_COUNT_OF(TYPES); i++)
        if ((TYPES[i]->form == CX_FORM_RULE) == is_rule &&
            is_alias(name, initial, TYPES[i]->aliases))
            return TYPES[i];
    return NULL;
}

/* A sign that is no part of a name is only punctuation. */
const cx_constraint_type *cx_rule_named(cx_span name)
{
    const cx_constraint_type *type = find_type(name, true);
    return type ? type : find_type(cx_span_strip_end(name, "+-"), true);
}

const cx_constraint_type *cx_clue_named(cx_span name)
{
    return find_type(name, false);
}

const cx_constraint_type *cx_constraint_type_named(cx_span name)
{
    const cx_constraint_type *type = cx_rule_named(name);
    if (!type)
        type = cx_clue_named(name);
    return type ? type : cx_clue_named(cx_span_strip_end(name, "+-"));
}
