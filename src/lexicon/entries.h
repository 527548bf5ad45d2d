/*
 * Reading a word list entry by entry, in the file's order and with its repeats. A line is WORD,
 * WORD;SCORE, WORD;SCORE;CLUE or WORD;CLUE: docs/word-lists.md has the whole format.
 */
#ifndef CX_LEXICON_ENTRIES_H
#define CX_LEXICON_ENTRIES_H

#include "base/arena.h"
#include "base/file.h"
#include "lexicon/fold.h"
#include "lexicon/words.h"

#define CX_MAX_WORDS 20000000
#define CX_MAX_ENTRY_LENGTH 1000

typedef struct cx_entry {
    cx_span spelling;       /* as typed */
    const cx_char *letters; /* folded; there is at least one */
    size_t length;
    int score;
    cx_span clue; /* may be empty */
    uint64_t line;
    const char *file_name;
} cx_entry;

typedef struct cx_entries {
    cx_entry *items;
    size_t count;
} cx_entries;

/*
 * Reads the files one after the other into the arena; spans may point into the files. Each file's
 * skipped lines make one warning. Finding no entry at all is an error. The built-in list gives its
 * words by length, and the best of each length first.
 */
bool cx_entries_read(cx_files files, const cx_folding *folding, cx_arena *arena,
                     const cx_warnings *warnings, cx_entries *entries, cx_error *error);

#endif
