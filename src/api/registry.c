#include "api/registry.h"

#include "api/verbs/verbs.h"
#include "base/phrase.h"

#define CX_KIND(name, ...) extern const cx_kind cx_##name##_kind;
#include "options/table.def"

static const struct {
    const cx_kind *kind;
    int precedence;
} kinds[] = {
#define CX_KIND(name, precedence) {&cx_##name##_kind, precedence},
#include "options/table.def"
};

static const struct {
    const char *kind;
    unsigned verbs;
    const char *options;
} uses[] = {
#define CX_USES(kind, verbs, options) {#kind, verbs, options},
#include "options/table.def"
};

const cx_kind *cx_kind_at(size_t index)
{
    for (size_t i = 0; i < CX_COUNT_OF(kinds); i++) {
        size_t ahead = 0;
        for (size_t j = 0; j < CX_COUNT_OF(kinds); j++)
            ahead += kinds[j].precedence + (j < i) > kinds[i].precedence;
        if (ahead == index)
            return kinds[i].kind;
    }
    return NULL;
}

const cx_kind *cx_kind_named(cx_span name, cx_place place, cx_error *error)
{
    for (size_t i = 0; i < CX_COUNT_OF(kinds); i++)
        if (cx_is_choice(name, cx_span_of(kinds[i].kind->name)))
            return kinds[i].kind;
    (void)cx_fail_as(error, CRUXEL_CODE_UNKNOWN_KIND, place,
                     "'%.*s' is not a kind of puzzle; use one of %s", CX_SPAN_ARGS(name),
                     cruxel_option_find("kind")->argument);
    return NULL;
}

const cx_kind *cx_kind_chosen(const cx_options *options)
{
    return options->given.kind ? kinds[options->kind].kind : NULL;
}

unsigned cx_kind_bit(const cx_kind *kind)
{
    size_t index = 0;
    while (kinds[index].kind != kind)
        index++;
    return 1U << index;
}

bool cruxel_kind_takes(const char *name, const char *verb, const cruxel_option_info *option)
{
    const cx_kind *kind = cx_kind_named(cx_span_of(name), CX_NOWHERE, NULL);
    if (!kind || !cruxel_verb_takes(verb, option))
        return false;
    cx_verb id = cx_verb_named(verb)->id;
    bool by_default = !option->topic || strcmp(option->topic, kind->name) == 0;
    for (size_t i = 0; i < CX_COUNT_OF(uses); i++) {
        /* A server asks this for every request, and strstr rules out most rows at once. */
        if (!strstr(uses[i].options, option->name) ||
            !cx_span_is_among(cx_span_of(option->name), uses[i].options))
            continue;
        bool is_own_row = strcmp(uses[i].kind, kind->name) == 0;
        if (is_own_row && (uses[i].verbs & id))
            return true;
        by_default &= option->topic && !is_own_row;
    }
    return by_default || !(id & (CX_READERS | CX_GENERATE));
}

static unsigned takers_among(unsigned set, const char *verb, const cruxel_option_info *option)
{
    for (size_t i = 0; i < CX_COUNT_OF(kinds); i++)
        if ((set >> i & 1) && !cruxel_kind_takes(kinds[i].kind->name, verb, option))
            set ^= 1U << i;
    return set;
}

static const char *names_of(unsigned set, cx_arena *arena)
{
    cx_list names = {.arena = arena};
    for (size_t i = 0; i < CX_COUNT_OF(kinds); i++)
        if (set >> i & 1)
            cx_list_add(&names, kinds[i].kind->name);
    return set ? cx_list_and(&names) : "no kind of puzzle";
}

void cx_warn_of_unused_options(const char *verb, unsigned seen, cx_context *context)
{
    const cruxel_option_info *option;
    for (size_t row = 0; seen && (option = cx_next_given(context->options, &row)) != NULL;) {
        if (option->local || takers_among(seen, verb, option))
            continue;
        unsigned takers = takers_among((1U << CX_COUNT_OF(kinds)) - 1, verb, option);
        cx_warn_as(&context->warnings, CRUXEL_CODE_UNUSED_OPTION, option->name, NULL, CX_NOWHERE,
                   "--%s does not apply to %s; %s uses it for %s", option->name,
                   names_of(seen, context->arena), verb, names_of(takers, context->arena));
    }
}
