#include "deduce/trial.h"

#include <assert.h>

bool cx_trial_open(cx_trial *trial, cx_reasoner *reasoner)
{
    *trial = (cx_trial){reasoner, .scratch = cx_arena_here(reasoner->scratch)};
    trial->saved = cx_arena_copy(reasoner->scratch, reasoner->state, reasoner->state_size);
    return cx_allocated(reasoner, trial->saved);
}

void cx_trial_close(cx_trial *trial)
{
    cx_arena_rewind(trial->reasoner->scratch, trial->scratch);
}

void cx_trial_suppose(cx_trial *trial)
{
    trial->start = trial->reasoner->log_length;
    trial->notes = cx_arena_here(&trial->reasoner->notes);
    if (trial->reasoner->depth++ == 0)
        trial->reasoner->supposed_at = trial->start;
}

void cx_trial_take_back(cx_trial *trial)
{
    cx_reasoner *reasoner = trial->reasoner;
    assert(reasoner->depth > 0);
    memcpy(reasoner->state, trial->saved, reasoner->state_size);
    reasoner->depth--;
}

void cx_trial_forget(cx_trial *trial)
{
    trial->reasoner->log_length = trial->start;
    cx_arena_rewind(&trial->reasoner->notes, trial->notes);
    cx_trial_take_back(trial);
}
