/*
 * The verbs on one puzzle of any kind, under the context's options. Each fills in a whole result,
 * or fails with the context's error set.
 */
#ifndef CX_KINDS_VERBS_H
#define CX_KINDS_VERBS_H

#include "kinds/kind.h"

bool cx_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
              cx_context *context);

/* However many searches it takes, they share one timeout. */
bool cx_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);

bool cx_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);

/* Gives the sink each word as soon as it is proved, and then sets the status of what it found. */
bool cx_suggest(const cx_puzzle *puzzle, cx_word_sink *sink, cx_context *context);

bool cx_find_candidates(const cx_puzzle *puzzle, cx_true_candidates *candidates,
                        cx_context *context);

/* These two are for a kind that is a digit puzzle. */
bool cx_estimate(const cx_puzzle *puzzle, cruxel_estimate *estimate, uint64_t *nodes,
                 cx_context *context);
bool cx_find_needless(const cx_puzzle *puzzle, cruxel_needless *needless, cx_context *context);

/* The facts of `info`. `needless` may be NULL. */
const cx_facts *cx_describe(const cx_puzzle *puzzle, const cruxel_needless *needless,
                            cx_context *context);

/* The facts about a solution. `other` is a second one, or NULL. */
const cx_facts *cx_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                        cx_context *context);

/* Adds the labels other than the title, which every result has. */
void cx_add_labels(cx_facts *facts, const cx_labels *labels);

/* How many words --limit or --all asks for, or else `usual`. */
uint64_t cx_words_wanted(const cx_options *options, uint64_t usual);

#define cx_fail_unsupported(error, verb, kind)                                                 \
    cx_fail_as(error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE, "%s does not apply to the kind %s", \
               verb, (kind)->name)

#endif
