#include "kinds/sudoku/rules.h"

static const cx_rule *const RULES[] = {
    &cx_rule_diagonal,
    &cx_rule_windoku,
    &cx_rule_antiknight,
    &cx_rule_antiking,
};

const cx_rule *cx_rule_at(int number)
{
    return number < (int)CX_COUNT_OF(RULES) ? RULES[number] : NULL;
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

int cx_rule_find(cx_span name)
{
    for (int number = 0; cx_rule_at(number); number++) {
        const cx_rule *rule = RULES[number];
        if (spells(name, cx_span_of(rule->name)))
            return number;
        cx_span aliases = cx_span_of(rule->aliases ? rule->aliases : "");
        for (cx_span alias; cx_next_token(&aliases, " ", &alias);)
            if (spells(name, alias))
                return number;
    }
    return -1;
}

static bool refuse_unknown(cx_span name, cx_place place, cx_error *error)
{
    cx_buffer known = {0};
    for (int number = 0; cx_rule_at(number); number++)
        cx_buffer_printf(&known, "%s%s", number ? ", " : "", RULES[number]->name);
    cx_error_format(error, CRUXEL_INVALID, place, "there is no rule '%.*s'; the rules are %.*s",
                    CX_SPAN_ARGS(cx_text_clip(name, 40)), CX_SPAN_ARGS(cx_buffer_view(&known)));
    cx_buffer_free(&known);
    return false;
}

bool cx_board_add_rules(cx_board *board, cx_span names, cx_place place, cx_error *error)
{
    static const char separators[] = " \t,;+";
    for (cx_span name, second; cx_next_token(&names, separators, &name);) {
        if (cx_span_is(name, "anti") && cx_next_token(&names, separators, &second))
            name = cx_span_between(name.data, cx_span_end(second));
        if (cx_span_is(name, "and"))
            continue;
        int number = cx_rule_find(name);
        if (number < 0)
            return refuse_unknown(name, place, error);
        const cx_rule *rule = RULES[number];
        if (rule->house_count && rule->house_count(board) == 0)
            return cx_fail(error, place, "a %dx%d grid has no room for the %ss of %s", board->size,
                           board->size, rule->house_noun, rule->name);
        board->rules |= (uint32_t)cx_bit(number);
    }
    return true;
}
