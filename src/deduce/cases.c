#include "deduce/cases.h"

#include <assert.h>

#include "base/bits.h"
#include "base/phrase.h"
#include "deduce/trial.h"

/* Past these nobody would read on, so cases that are known to fail are put down to a search. */
enum {
    DEEPEST_CASE = 8,
    MOST_STEPS = 600,
};

/* A sentence about a variable has a statement of its values between these two parts. */
typedef struct case_sentence {
    const char *technique, *before, *after;
} case_sentence;

static const case_sentence
    SPLIT = {"cases", "Nothing more follows directly. As ", ", try each in turn."},
    SUPPOSE = {"case", "Suppose ", "."},
    ALL_FAIL = {"contradiction", "Every one of those cases fails.", NULL},
    OTHERS_FAIL = {"conclusion", "The other cases fail, so ", "."},
    NONE_FOUND = {"search", "A search through the digits that are left finds no solution.", NULL},
    NO_OTHER_FOUND = {"search", "A search through the other values finds no solution, so ", "."},
    CHOOSE = {"choice", "There is a solution for each of several digits; take ", "."};

static void say(cx_reasoner *reasoner, const case_sentence *words, int variable, uint64_t values)
{
    reasoner->step_count++;
    if (reasoner->purpose == CX_FOR_RATING)
        return;
    cx_arena_mark mark = cx_arena_here(reasoner->scratch);
    cx_step step = {words->technique, words->before, .depth = reasoner->depth};
    if (words->after) {
        const char *statement =
            reasoner->method->cases->describe(reasoner, variable, values, &step);
        step.sentence =
            cx_phrase(reasoner->scratch, "%s%s%s", words->before, statement, words->after);
    }
    cx_write_step(reasoner, &step);
    cx_arena_rewind(reasoner->scratch, mark);
}

static cx_progress count_case(cx_reasoner *reasoner)
{
    int technique = reasoner->method->cases->technique, count = ++reasoner->case_count;
    const cx_technique *facts = &reasoner->method->techniques[technique];
    int doublings = cx_bits_last((uint64_t)count);
    int rating = facts->least + 10 * doublings + ((10 * count) >> doublings) - 10;
    return cx_raise_grade(reasoner, technique, CX_MIN(rating, facts->most));
}

/* Recurses through cx_deduce, once for each supposition. */
static cx_progress follow_case(cx_reasoner *reasoner, int variable, uint64_t value)
{
    cx_trial trial;
    cx_progress progress = cx_trial_open(&trial, reasoner) ? count_case(reasoner) : CX_STUCK;
    if (progress == CX_MOVING) {
        cx_trial_suppose(&trial);
        say(reasoner, &SUPPOSE, variable, value);
        reasoner->method->cases->restrict_to(reasoner, variable, value);
        progress = cx_deduce(reasoner);
        cx_trial_take_back(&trial);
    }
    cx_trial_close(&trial);
    return progress;
}

static cx_progress conclude(cx_reasoner *reasoner, int variable, uint64_t values, uint64_t working,
                            bool searched)
{
    const cx_cases *cases = reasoner->method->cases;
    if (!working) {
        say(reasoner, searched ? &NONE_FOUND : &ALL_FAIL, variable, 0);
        return CX_REFUTED;
    }
    if (working != values)
        say(reasoner, searched ? &NO_OTHER_FOUND : &OTHERS_FAIL, variable, working);
    cases->restrict_to(reasoner, variable, working);
    if (cx_bits_several(working)) {
        reasoner->has_chosen = true;
        say(reasoner, &CHOOSE, variable, working & -working);
        cases->restrict_to(reasoner, variable, working & -working);
    }
    return CX_MOVING;
}

cx_progress cx_split_into_cases(cx_reasoner *reasoner)
{
    const cx_cases *cases = reasoner->method->cases;
    uint64_t values;
    int variable = cases->choose(reasoner, &values);
    if (variable < 0)
        return CX_STUCK;
    uint64_t working = reasoner->depth == 0 ? cases->working_values(reasoner, variable) : 0;
    uint64_t failing = values & ~working;
    if (cx_halted(reasoner))
        return CX_STUCK;
    assert(cx_bits_several(values) && !(working & ~values));

    bool has_room = reasoner->depth < DEEPEST_CASE && reasoner->step_count < MOST_STEPS;
    if (failing && has_room)
        say(reasoner, &SPLIT, variable, values);
    for (; failing && has_room && reasoner->step_count < MOST_STEPS; failing &= failing - 1) {
        cx_progress progress = follow_case(reasoner, variable, failing & -failing);
        if (progress != CX_REFUTED)
            return progress;
    }
    cx_progress progress =
        failing ? cx_raise_grade(reasoner, cases->search, CX_TOP_RATING) : CX_MOVING;
    return progress == CX_MOVING ? conclude(reasoner, variable, values, working, failing)
                                 : progress;
}
