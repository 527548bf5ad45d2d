#include "deduce/reasoner.h"

#include <assert.h>

#include "base/bits.h"
#include "deduce/cases.h"

enum {
    WORK_FOR_A_SIMPLER_STEP = 200000
};

cx_reasoner cx_reasoner_start(const cx_method *method, cx_purpose purpose, cx_budget *budget,
                              cx_arena *scratch)
{
    return (cx_reasoner){.method = method,
                         .purpose = purpose,
                         .budget = budget,
                         .scratch = scratch,
                         .techniques = UINT64_MAX,
                         .ceiling = CX_TOP_RATING,
                         .tires_at = UINT64_MAX,
                         .start = cx_arena_here(scratch)};
}

void cx_reasoner_end(cx_reasoner *reasoner)
{
    assert(reasoner->depth == 0);
    cx_buffer_free(&reasoner->log);
    cx_arena_free(&reasoner->notes);
    cx_arena_rewind(reasoner->scratch, reasoner->start);
}

/* ---- The log ---- */

void cx_write_step(cx_reasoner *reasoner, const cx_step *step)
{
    reasoner->failed |= reasoner->scratch->failed;
    if (!reasoner->failed)
        reasoner->failed = !reasoner->listen(reasoner->listener, step);
}

static void write_deduction(cx_reasoner *reasoner, const cx_deduction *step, int depth)
{
    cx_arena_mark mark = cx_arena_here(reasoner->scratch);
    cx_step told = {step->role == CX_SUPPOSITION ? "supposition" : "contradiction", .depth = depth};
    if (step->role == CX_INFERENCE) {
        told.technique = reasoner->method->techniques[step->technique].name;
        told.rating = step->rating;
    }
    reasoner->method->describe(reasoner, step, &told);
    cx_write_step(reasoner, &told);
    cx_arena_rewind(reasoner->scratch, mark);
}

void cx_write_log(cx_reasoner *reasoner)
{
    for (int index = 0; index < reasoner->log_length && !reasoner->failed; index++)
        write_deduction(reasoner, cx_log_at(reasoner, index), cx_log_at(reasoner, index)->depth);
}

static void log_step(cx_reasoner *reasoner, const cx_deduction *step)
{
    size_t size = reasoner->method->step_size;
    reasoner->log.size = (size_t)reasoner->log_length * size;
    cx_deduction *copy = (void *)cx_buffer_extend(&reasoner->log, size);
    if (!cx_allocated(reasoner, copy))
        return;
    memcpy(copy, step, size);
    copy->depth = reasoner->depth;
    reasoner->method->keep(reasoner, copy);
    reasoner->log_length += !reasoner->failed;
}

void cx_apply(cx_reasoner *reasoner, const cx_deduction *step)
{
    if (cx_is_logging(reasoner) && reasoner->method->keep)
        log_step(reasoner, step);
    else if (reasoner->purpose != CX_FOR_RATING)
        write_deduction(reasoner, step, reasoner->depth);
    reasoner->method->apply(reasoner, step);
}

void cx_log_trim(cx_reasoner *reasoner, int start)
{
    int kept = start;
    for (int index = start; index < reasoner->log_length; index++)
        if (cx_log_at(reasoner, index)->needed)
            memmove(cx_log_at(reasoner, kept++), cx_log_at(reasoner, index),
                    reasoner->method->step_size);
    reasoner->log_length = kept;
}

/* ---- Taking steps ---- */

bool cx_is_content(const cx_reasoner *reasoner)
{
    return reasoner->bar != CX_NO_BAR &&
           (reasoner->depth > 0 || reasoner->work - reasoner->step_began > WORK_FOR_A_SIMPLER_STEP);
}

static bool has_step_within(const cx_reasoner *reasoner, int ceiling)
{
    return reasoner->bar != CX_NO_BAR && reasoner->best->rating <= ceiling;
}

static void find_step(cx_reasoner *reasoner, uint64_t techniques, int ceiling)
{
    const cx_method *method = reasoner->method;
    const cx_strategy *end = method->strategies + method->strategy_count;
    reasoner->bar = CX_NO_BAR;
    reasoner->step_began = reasoner->work;
    for (const cx_strategy *next = method->strategies; next < end; next++) {
        if (!(techniques & cx_bit(next->technique)))
            continue;
        int least = next->least ? next->least : method->techniques[next->technique].least;
        if (least >= reasoner->bar || cx_halted(reasoner) ||
            (least > ceiling && !has_step_within(reasoner, ceiling)))
            return;
        if (!next->costly) {
            next->find(reasoner, next);
        } else if (reasoner->work < reasoner->tires_at && !cx_is_content(reasoner)) {
            cx_arena_mark mark = cx_arena_here(reasoner->scratch);
            next->find(reasoner, next);
            cx_arena_rewind(reasoner->scratch, mark);
        }
    }
}

const cx_deduction *cx_take_step(cx_reasoner *reasoner, uint64_t techniques, int ceiling)
{
    find_step(reasoner, techniques & reasoner->techniques, ceiling);
    if (!has_step_within(reasoner, ceiling) || cx_halted(reasoner))
        return NULL;
    cx_deduction *step = reasoner->best;
    assert(step->rating >= reasoner->method->techniques[step->technique].least &&
           step->rating <= reasoner->method->techniques[step->technique].most);
    if (step->prove && cx_is_logging(reasoner)) {
        int start = reasoner->log_length;
        step->prove(reasoner, step);
        step->proof_length = reasoner->log_length - start;
        if (cx_halted(reasoner)) {
            reasoner->log_length = start;
            return NULL;
        }
    }
    reasoner->step_count++;
    cx_apply(reasoner, step);
    return step;
}

cx_progress cx_raise_grade(cx_reasoner *reasoner, int technique, int rating)
{
    cx_grade *grade = &reasoner->grade;
    grade->used |= cx_bit(technique);
    if (rating <= grade->tenths)
        return CX_MOVING;
    grade->tenths = rating;
    grade->hardest = technique;
    if (rating > reasoner->ceiling)
        return CX_STUCK;
    return rating == CX_TOP_RATING && reasoner->purpose == CX_FOR_RATING ? CX_SOLVED : CX_MOVING;
}

static bool may_split(const cx_reasoner *reasoner)
{
    const cx_method *method = reasoner->method;
    return method->cases && !cx_halted(reasoner) &&
           method->techniques[method->cases->technique].least <= reasoner->ceiling;
}

static cx_progress advance(cx_reasoner *reasoner)
{
    if (reasoner->purpose == CX_FOR_HINT && reasoner->has_hint)
        return CX_HINTED;
    if (reasoner->depth == 0 && reasoner->method->is_solved(reasoner))
        return CX_SOLVED;
    const cx_deduction *step = cx_take_step(reasoner, UINT64_MAX, reasoner->ceiling);
    if (!step)
        return may_split(reasoner) ? cx_split_into_cases(reasoner) : CX_STUCK;
    /* A proof that was logged only to be measured is of no more use. */
    if (step->proof_length > 0 && !cx_is_logging(reasoner)) {
        reasoner->log_length = 0;
        cx_arena_reset(&reasoner->notes);
    }
    cx_progress progress = cx_raise_grade(reasoner, step->technique, step->rating);
    return step->role == CX_CONTRADICTION ? CX_REFUTED : progress;
}

cx_progress cx_deduce(cx_reasoner *reasoner)
{
    cx_progress progress = reasoner->failed ? CX_STUCK : CX_MOVING;
    while (progress == CX_MOVING)
        progress = advance(reasoner);
    return progress;
}

/* ---- Ratings ---- */

cx_outcome cx_reasoner_grade(cx_reasoner *reasoner, int ceiling, cx_grade *grade)
{
    reasoner->ceiling = ceiling;
    cx_progress progress = cx_deduce(reasoner);
    *grade = reasoner->grade;
    if (reasoner->failed)
        return CX_FAILED;
    if (progress == CX_SOLVED)
        return CX_EXHAUSTED;
    return reasoner->budget->stopped ? CX_STOPPED : CX_ENOUGH;
}

cx_level cx_level_of(const cx_method *method, int tenths)
{
    cx_level level = CX_LEVEL_EASY;
    while (level < CX_LEVEL_EXTREME && tenths > method->ceilings[level])
        level++;
    return level;
}
