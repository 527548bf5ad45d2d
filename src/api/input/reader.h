/* Reads a list of inputs as batches of records, and parses a record into a puzzle. */
#ifndef CX_API_INPUT_READER_H
#define CX_API_INPUT_READER_H

#include "api/input/cutter.h"
#include "api/input/source.h"

/*
 * Records of one input. It owns their text, and built puzzles are in the arena of the context that
 * took it, so it needs nothing of the reader. Zero it to begin.
 */
typedef struct cx_batch {
    const char *source_name;
    uint64_t first_index; /* of its first record among all the inputs', from 1 */
    cx_buffer text;
    cx_record *records;
    size_t count;
    cx_buffer storage;
    cx_error fault; /* a fault is always the last record of its batch */
} cx_batch;

typedef struct cx_reader {
    const cx_input *inputs; /* those not yet opened */
    size_t inputs_left;
    bool reading;
    cx_source source;
    cx_cutter cutter;
    uint64_t records;
} cx_reader;

void cx_reader_open(cx_reader *reader, const cx_input *inputs, size_t count);
void cx_reader_close(cx_reader *reader);

/*
 * Takes from 1 to `most` records: it waits for the first, but never for more. Returns false at the
 * end of the inputs, with the context's error status ok, or when it cannot go on or is cancelled.
 */
bool cx_reader_take(cx_reader *reader, size_t most, cx_batch *batch, cx_context *context);

/* Whether it is plain, without waiting, that no record is left. */
bool cx_reader_is_finished(const cx_reader *reader);

void cx_batch_free(cx_batch *batch);

/* The line of the input on which a record starts. */
static inline uint64_t cx_batch_line(const cx_batch *batch, size_t index)
{
    return batch->records[index].line;
}

/* A record's puzzle, in the arena of the context that took the batch. NULL on an error. */
const cx_puzzle *cx_batch_parse(const cx_batch *batch, size_t index, cx_context *context);

/* Parses text that cx_puzzle_write wrote, or any other decoded text of one puzzle. */
const cx_puzzle *cx_parse_text(cx_span text, cx_context *context);

#endif
