/* The table of verbs, and the function that runs each. */
#ifndef CX_API_VERBS_VERBS_H
#define CX_API_VERBS_VERBS_H

#include "api/each.h"

typedef struct cx_verb_entry {
    cruxel_verb_info info;
    cx_verb id;
    bool (*run)(cruxel_job *job, cx_context *context); /* cx_answer_each, unless it is set */

    /* For cx_answer_each: a verb takes either a run at once, or an item at a time. */
    void (*answer_run)(const cx_run *run);
    void (*answer_item)(cx_item item); /* what it puts in the arena is then taken back */

    bool takes_parts; /* a part is then a run of its own, under the options that it was cut with */
    bool gives_puzzles; /* so it can write the file formats */
    bool terse;         /* a result in text is one line */
} cx_verb_entry;

const cx_verb_entry *cx_verb_named(const char *name);

bool cx_run_check(cruxel_job *job, cx_context *context);
bool cx_run_generate(cruxel_job *job, cx_context *context);
bool cx_run_words(cruxel_job *job, cx_context *context);
bool cx_run_clues(cruxel_job *job, cx_context *context);
bool cx_run_entries(cruxel_job *job, cx_context *context);
bool cx_run_merge(cruxel_job *job, cx_context *context);

/* For a verb whose one input is no puzzle: reads it whole, and ends the job if `answer` fails. */
void cx_answer_text(cx_worker *worker, const cx_input *input, bool (*answer)(cx_worker *, cx_span));

void cx_solve_run(const cx_run *run);
void cx_count_run(const cx_run *run);

void cx_check_item(cx_item item);
void cx_explain_item(cx_item item);
void cx_rate_item(cx_item item);
void cx_suggest_item(cx_item item);
void cx_suggest_words(cx_item item);
void cx_describe_item(cx_item item);
void cx_convert_item(cx_item item);
void cx_split_item(cx_item item);

#endif
