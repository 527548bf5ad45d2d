/* Puts a step from a clue into words: what the clue says, the facts, and what follows. */
#include "kinds/sudoku/explain/techniques/arguments.h"

#include <stdlib.h>

#include "digits/argument.h"

enum {
    MOST_GROUPS_NAMED = 3 /* of cells that see each other */
};

typedef struct telling {
    cx_step_writer *w;
    cx_clue_claim claim;
    cx_argument argument;
    const char *facts, *verdict;
} telling;

static const char *say_places(cx_step_writer *w, const cx_primitive *rule, uint64_t places)
{
    cx_list cells = {.arena = w->arena};
    CX_EACH_BIT (place, places)
        cx_list_add(&cells, cx_say_cell(w, rule->cells[place]));
    return cx_list_and(&cells);
}

/* ---- Facts ---- */

/* Whether all that the step says of the clue's cells follows from the claim's facts. */
static bool shows_all(cx_clue_claim *claim, const cx_sudoku_step *step)
{
    for (int i = 0; step->kept && i < step->removal_count; i++) {
        claim->target = cx_place_in_clue(claim->clue, step->removals[i].cell);
        claim->values = cx_bits_below(claim->clue->rule.size) & ~step->kept;
        if (!cx_claim_holds(claim))
            return false;
    }
    return step->kept || cx_claim_holds(claim);
}

/* Puts in `sees` who sees whom, but for the cells that need not differ from any. */
static void keep_needed_sights(cx_clue_claim claim, const cx_sudoku_step *step, uint64_t *sees)
{
    cx_sudoku_clue clue = *claim.clue;
    memcpy(sees, clue.sees, (size_t)clue.rule.count * sizeof *sees);
    clue.sees = sees;
    clue.all_differ = clue.rule.distinct = false;
    claim.clue = &clue;
    for (int place = 0; place < clue.rule.count; place++) {
        uint64_t own = sees[place];
        sees[place] = 0;
        CX_EACH_BIT (other, own)
            sees[other] ^= cx_bit(place);
        if (!own || shows_all(&claim, step))
            continue;
        sees[place] = own;
        CX_EACH_BIT (other, own)
            sees[other] ^= cx_bit(place);
    }
}

/* Names groups that cover the pairs which matter, unless it goes without saying that they differ.
 */
static void add_sights(telling *t, cx_list *facts)
{
    const cx_sudoku_clue *clue = t->claim.clue;
    if (t->claim.insight == CX_BY_RULE || !clue->sees || clue->differs_by_rule ||
        t->w->step->sets.cell >= 0)
        return;
    uint64_t sees[CX_MOST_COMBINED], unnamed[CX_MOST_COMBINED];
    keep_needed_sights(t->claim, t->w->step, sees);
    memcpy(unnamed, sees, (size_t)clue->rule.count * sizeof *sees);
    cx_list groups = {.arena = t->w->arena};
    for (int place = 0; place < clue->rule.count; place++) {
        while (unnamed[place]) {
            uint64_t group = cx_bit(place) | cx_bit(cx_bits_first(unnamed[place]));
            CX_EACH_BIT (other, sees[place])
                group |= group & ~sees[other] ? 0 : cx_bit(other);
            CX_EACH_BIT (member, group)
                unnamed[member] &= ~group;
            cx_list_add(&groups, say_places(t->w, &clue->rule, group));
        }
    }
    if (groups.count > MOST_GROUPS_NAMED)
        cx_list_add(facts, "cells that see each other differ");
    else
        for (int i = 0; i < groups.count; i++)
            cx_list_add(facts, cx_phrase(t->w->arena, "%s %s", groups.items[i],
                                         i == 0 ? "see each other" : "do too"));
}

static void gather_facts(telling *t)
{
    cx_step_writer *w = t->w;
    const cx_primitive *rule = &t->claim.clue->rule;
    cx_statement statements[CX_PRIMITIVE_MAX_CELLS];
    int count = 0;
    for (int i = 0; i < rule->count; i++) {
        uint64_t known = t->claim.known[i], lacks = cx_bits_below(rule->size) & ~known;
        if (!lacks || rule->cells[i] == w->step->sets.cell)
            continue;
        t->argument.fact = i;
        statements[count++] = (cx_statement){rule->cells[i], cx_say_domain(w, known, lacks)};
    }
    cx_list facts = cx_group_statements(w, statements, count);
    add_sights(t, &facts);
    bool is_plain = true;
    for (int i = 0; i < facts.count; i++)
        is_plain &= !strchr(facts.items[i], ',') && !strstr(facts.items[i], " and ");
    t->facts = is_plain ? cx_list_and(&facts) : cx_list_join(&facts, "; ", "; ");
    t->argument.fact_count = count;
    t->argument.has_facts = facts.count > 0;
}

/* ---- The verdict on one cell ---- */

static void judge(telling *t, int place, uint64_t kept, uint64_t lost)
{
    t->argument.target = place;
    t->verdict = cx_say_domain(t->w, kept, lost);
    if (!kept || !cx_is_said_by_bounds(t->w, kept, lost))
        return;
    if (lost & cx_bits_below(cx_bits_first(kept)))
        t->argument.least = cx_bits_first(kept) + 1;
    if (lost >> cx_bits_last(kept))
        t->argument.most = cx_bits_last(kept) + 1;
}

/* The cell's own premise lacks the values that the clue allows in vain. */
static void judge_filling(telling *t)
{
    cx_step_writer *w = t->w;
    int place = cx_place_in_clue(t->claim.clue, w->step->sets.cell);
    uint64_t all = cx_bits_below(w->pencil->size), value = cx_bit(w->step->sets.value);
    uint64_t allowed = (all & ~t->claim.known[place]) | value;
    t->argument.target = place;
    t->verdict = cx_phrase(w->arena, "is %s", cx_say_values(w, allowed, cx_list_or));
    if (allowed != value)
        t->verdict = cx_phrase(w->arena, "%s, and only %s still fits there", t->verdict,
                               cx_say_value(w, w->step->sets.value));
    w->conclusion = cx_phrase(w->arena, "%s %s", cx_say_cell(w, w->step->sets.cell), t->verdict);
}

/* ---- The fields of a phrase ---- */

static const char *say_line(cx_step_writer *w, const cx_primitive *rule)
{
    int first = rule->cells[0], last = rule->cells[rule->count - 1];
    bool is_row = first / w->pencil->size == last / w->pencil->size;
    return cx_say_house(w, cx_houses_of(w->pencil, first)[is_row ? 0 : 1].house);
}

/* The terms of one sign, and the total if it belongs with them. */
static const char *say_side(cx_step_writer *w, const cx_primitive *sum, int sign)
{
    cx_list terms = {.arena = w->arena};
    for (int i = 0; i < sum->count; i++) {
        int weight = sign * (sum->weights ? sum->weights[i] : 1);
        const char *cell = cx_say_cell(w, sum->cells[i]);
        if (weight > 0)
            cx_list_add(&terms, weight > 1 ? cx_phrase(w->arena, "%d × %s", weight, cell) : cell);
    }
    if (sign * sum->total < 0 || terms.count == 0)
        cx_list_add(&terms, cx_phrase(w->arena, "%d", abs(sum->total) * (sign * sum->total < 0)));
    return cx_list_join(&terms, " + ", " + ");
}

static const char *say_all_cells(cx_step_writer *w, const cx_primitive *rule)
{
    cx_list cells = {.arena = w->arena};
    for (int i = 0; i < rule->count; i++)
        cx_list_add(&cells, cx_say_cell(w, rule->cells[i]));
    return cx_list_and(&cells);
}

static const char *say_listed_values(cx_step_writer *w, const cx_constraint *clue)
{
    cx_list values = {.arena = w->arena};
    for (int i = 0; i < clue->value_count; i++)
        cx_list_add(&values, cx_say_value(w, clue->values[i] - 1));
    return cx_list_and(&values);
}

static const char *say_field(const telling *t, cx_span name)
{
    cx_step_writer *w = t->w;
    const cx_primitive *rule = t->argument.primitive;
    const cx_constraint *clue = t->argument.clue;
    if (cx_span_is(name, "first") || cx_span_is(name, "last"))
        return cx_say_cell(w, rule->cells[cx_span_is(name, "last") ? rule->count - 1 : 0]);
    if (cx_span_is(name, "start") || cx_span_is(name, "end"))
        return cx_say_cell(w, clue->cells[cx_span_is(name, "end") ? clue->cell_count - 1 : 0]);
    if (cx_span_is(name, "cell"))
        return cx_say_cell(w, rule->cells[t->argument.target]);
    if (cx_span_is(name, "cells"))
        return say_all_cells(w, rule);
    if (cx_span_is(name, "line"))
        return say_line(w, rule);
    if (cx_span_is(name, "number"))
        return cx_phrase(w->arena, "%d", clue->number);
    if (cx_span_is(name, "highest"))
        return cx_say_value(w, rule->size - 1);
    if (cx_span_is(name, "values"))
        return say_listed_values(w, clue);
    if (cx_span_is(name, "equation"))
        return cx_phrase(w->arena, "%s = %s", say_side(w, rule, 1), say_side(w, rule, -1));
    return cx_span_is(name, "facts") ? t->facts : t->verdict;
}

static const char *fill_in(const telling *t, const char *phrase)
{
    const char *text = "";
    for (const char *open; (open = strchr(phrase, '{')); phrase = strchr(open, '}') + 1) {
        cx_span name = {open + 1, strcspn(open + 1, "}")};
        text = cx_phrase(t->w->arena, "%s%.*s%s", text, (int)(open - phrase), phrase,
                         say_field(t, name));
    }
    return cx_phrase(t->w->arena, "%s%s", text, phrase);
}

/* ---- The sentence ---- */

static const char *choose_phrase(const cx_argument *argument)
{
    const cx_constraint_type *type = argument->clue->type;
    const char *phrase = type->argue ? type->argue(argument) : NULL;
    phrase = phrase ? phrase : type->phrase;
    if (!phrase && argument->primitive->type == &cx_sum_of)
        return cx_phrase(argument->arena, "The %s at {first} adds up to %d in %d cell%s",
                         type->noun, argument->primitive->total, argument->primitive->count,
                         cx_plural((uint64_t)argument->primitive->count));
    if (!phrase)
        return cx_phrase(argument->arena, "The %s binds {cells}", type->noun);
    return strchr(phrase, '{') ? phrase
                               : cx_phrase(argument->arena, "%s from {first} to {last}", phrase);
}

static const char *say_pointing(const telling *t, const char *reason)
{
    cx_step_writer *w = t->w;
    const cx_primitive *rule = t->argument.primitive;
    cx_list places = {.arena = w->arena};
    for (int i = 0; i < rule->count; i++)
        if (!t->claim.is_written[i] && (t->claim.known[i] & t->claim.values))
            cx_list_add(&places, cx_say_cell(w, rule->cells[i]));
    return cx_phrase(w->arena, "%s, which puts %s in %s", reason,
                     cx_say_values(w, t->claim.values, cx_list_or), cx_list_or(&places));
}

const char *cx_describe_argument(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    telling t = {w, .verdict = ""};
    cx_claim_of(&t.claim, step);
    const cx_primitive *rule = &t.claim.clue->rule;
    t.argument = (cx_argument){w->pencil->board, rule->source, rule, w->arena, .target = -1};
    w->goes_by_bounds = t.claim.clue->goes_by_bounds;
    gather_facts(&t);
    if (step->sets.cell >= 0)
        judge_filling(&t);
    else if (t.claim.target >= 0 && step->removal_count == 1)
        judge(&t, t.claim.target, step->kept, step->removals[0].values);

    const char *phrase = choose_phrase(&t.argument), *reason = fill_in(&t, phrase);
    w->has_concluded = strstr(phrase, "{verdict}") != NULL;
    if (step->base.role == CX_CONTRADICTION)
        return t.argument.has_facts ? cx_phrase(w->arena, "%s, but %s", reason, t.facts)
                                    : cx_phrase(w->arena, "%s, which is impossible", reason);
    if (t.argument.has_facts && !strstr(phrase, "{facts}"))
        reason =
            cx_phrase(w->arena, "%s%s %s", reason,
                      strstr(t.facts, " and ") || strchr(t.facts, ';') ? ";" : ", and", t.facts);
    return step->base.technique == CX_CLUE_POINTING ? say_pointing(&t, reason) : reason;
}
