/* Going through the decoded text of one word list. */
#ifndef CX_LEXICON_READER_H
#define CX_LEXICON_READER_H

#include "lexicon/entries.h"
#include "table/table.h"

typedef struct cx_list_reader {
    cx_table table;
    cx_table_row row; /* of the last entry */
    cx_span text;
    const cx_folding *folding;
    cx_fold_memo memo;
    size_t max_length;

    uint64_t skipped;
    cx_error first_skip;
    cx_char letters[CX_MAX_ENTRY_LENGTH];
} cx_list_reader;

void cx_list_start(cx_list_reader *reader, cx_span text, const cx_folding *folding,
                   size_t max_length);

/* False at the end. The entry's letters last until the next call. */
bool cx_list_next(cx_list_reader *reader, cx_entry *entry);

/* Gives one warning of the skipped lines, of lost letters, and of each doubt. */
void cx_list_finish(const cx_list_reader *reader, const char *file_name,
                    const cx_warnings *warnings);

/* The errors of whole lists. Both return false. */
bool cx_list_fail_empty(cx_files files, cx_error *error);
bool cx_list_fail_too_many(cx_error *error);

/* Refuses a text of more entries than the limit, at the cost of counting its lines. */
bool cx_list_check_size(cx_span text, cx_error *error);

#endif
