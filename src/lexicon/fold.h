/*
 * Folding: what is left of a word for matching. Letters of any script and digits stay, in upper
 * case. Spaces and punctuation go, as do the accents of Latin and Greek letters, and ß and
 * ligatures are spelt out. Letters that --keep-letters names stay as they are.
 */
#ifndef CX_LEXICON_FOLD_H
#define CX_LEXICON_FOLD_H

#include "base/error.h"
#include "base/unicode.h"

#define CX_MAX_KEPT 64

/* The most letters that one character folds to: the ligature ffi. */
#define CX_MAX_FOLDED 3

/* Zeroed, it keeps no accents. */
typedef struct cx_folding {
    int kept_count;
    cx_char kept[CX_MAX_KEPT];
} cx_folding;

/* `keep_letters` may be NULL. */
bool cx_folding_init(cx_folding *folding, const char *keep_letters, cx_error *error);

/* Whether a to z fold to A to Z. They do unless İ is kept, which is then the capital of i. */
bool cx_folding_is_plain(const cx_folding *folding);

/*
 * Takes one character and its accents off `rest`, which must not be empty, as for a grid's cell.
 * Returns how many letters it folds to: 0 for punctuation, 2 for ß.
 */
int cx_fold_next(const cx_folding *folding, cx_span *rest, cx_char letters[CX_MAX_FOLDED]);

/* Returns the length of the folded text, of which at most `capacity` letters are written. */
size_t cx_fold(const cx_folding *folding, cx_span text, cx_char *letters, size_t capacity);

/* What the letters met so far fold to, by their low bits. Zero it to begin. */
typedef struct cx_fold_memo {
    struct cx_folded_letter {
        cx_char typed, folded;
    } letters[256];
} cx_fold_memo;

/* As cx_fold, but many times faster over a long list that is not in ASCII. */
size_t cx_fold_remembering(const cx_folding *folding, cx_fold_memo *memo, cx_span text,
                           cx_char *letters, size_t capacity);

#endif
