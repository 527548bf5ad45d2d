/* The frame that every result has, in each layout, around what a verb or a kind says. */
#ifndef CX_API_RESULT_H
#define CX_API_RESULT_H

#include "api/each.h"

/* A reply in the job's layout that writes to the worker's chunk, with nothing written yet. */
cx_reply cx_worker_reply(cx_worker *worker);

/* Sets the result apart from the one before, or opens its JSON object. */
cx_reply cx_result_open(cx_item item);

/* In text, heads the result with the puzzle's title. */
void cx_result_title(cx_item item, cx_reply *reply);

/* Writes the status and the reason as reply.h says. In JSON, adds `puzzle` unless it is NULL. */
void cx_result_close(cx_item item, cx_reply *reply, const cx_puzzle *puzzle);

/* Counts a result for the exit code. A timeout ends the job if it came of cancelling. */
void cx_result_count(cx_item item, cruxel_status status);

/* A whole result that is only a status and a reason, counted. */
void cx_result_status(cx_item item, cruxel_status status, const char *reason);

/* A whole result for the error in the context, counted. */
void cx_result_failure(cx_item item);

/* The same, when the error's place is in another input than the puzzle's. */
void cx_result_failure_in(cx_item item, const char *source_name);

/* Fails the item because its kind lacks the job's verb. */
void cx_result_unsupported(cx_item item);

/* "undecided after 2 s", or that it was interrupted. */
const char *cx_timeout_reason(cx_context *context);

/* Writes the "puzzle" member. */
void cx_json_puzzle(cx_json *json, const cx_puzzle *puzzle);

/* Writes the labels as facts, all but the title in JSON, where every result has it. */
void cx_reply_labels(cx_reply *reply, const cx_labels *labels);

/*
 * Writes the puzzle in the job's file format, or as a line or text, with nothing to set it apart.
 * `number` counts the puzzles of the file. On an error, ends the job and returns false.
 */
bool cx_write_puzzle(cx_worker *worker, const cx_puzzle *puzzle, const void *solution,
                     uint64_t number);

bool cx_fail_second_puzzle(const cx_format *format, cx_error *error);

#endif
