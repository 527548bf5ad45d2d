/* The table of verbs, and the function that runs each. */
#ifndef CX_API_VERBS_VERBS_H
#define CX_API_VERBS_VERBS_H

#include "api/job.h"

typedef struct cx_verb_entry {
    cruxel_verb_info info;
    cx_verb id;
    void (*run)(cruxel_job *job); /* NULL if a program of its own does the work */
    bool gives_puzzles;           /* so it can write the file formats */
    bool terse;                   /* a result in text is one line */
} cx_verb_entry;

const cx_verb_entry *cx_verb_named(const char *name);

void cx_run_solve(cruxel_job *job);
void cx_run_count(cruxel_job *job);
void cx_run_check(cruxel_job *job);
void cx_run_explain(cruxel_job *job);
void cx_run_rate(cruxel_job *job);
void cx_run_generate(cruxel_job *job);
void cx_run_words(cruxel_job *job);
void cx_run_suggest(cruxel_job *job);
void cx_run_info(cruxel_job *job);
void cx_run_convert(cruxel_job *job);
void cx_run_split(cruxel_job *job);
void cx_run_merge(cruxel_job *job);

#endif
