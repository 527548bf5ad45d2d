/*
 * Folding: what is left of a word for matching. Letters of any script and digits stay, in upper
 * case. Spaces and punctuation go, as do the accents of Latin and Greek letters, and ß and
 * ligatures are spelt out. Letters that --keep-letters names stay as they are. A language may keep
 * or respell other letters, or make one letter of two.
 */
#ifndef CX_LEXICON_FOLD_H
#define CX_LEXICON_FOLD_H

#include "base/error.h"
#include "base/language.h"
#include "base/unicode.h"

#define CX_MAX_KEPT 64

/* The most letters that one character folds to: the ligature ffi. */
#define CX_MAX_FOLDED 3

#define CX_MAX_SPELLINGS 8

/* What a language makes of a letter: Ñ of Ñ, or AE of Ä. */
typedef struct cx_spelling {
    cx_char letter;
    int count;
    cx_char letters[CX_MAX_FOLDED];
} cx_spelling;

/* Zeroed, it keeps no accents. */
typedef struct cx_folding {
    int kept_count;
    cx_char kept[CX_MAX_KEPT];

    bool has_language; /* someone chose one, if only English */
    int spelling_count;
    cx_spelling spellings[CX_MAX_SPELLINGS];
    cx_char pair[2], joined; /* I and J make Ĳ; or zeros */

    /* A letter and its marks are one Indic syllable, and Hebrew and Arabic lose their points. */
    bool syllables;
} cx_folding;

/* `keep_letters` may be NULL. */
bool cx_folding_init(cx_folding *folding, const char *keep_letters, cx_error *error);

void cx_folding_set_language(cx_folding *folding, cx_language language);

/* Whether a to z always fold to A to Z. They do not if two are joined, or if İ is kept. */
bool cx_folding_is_plain(const cx_folding *folding);

/*
 * Takes one character and its accents off `rest`, which must not be empty, as for a grid's cell.
 * Returns how many letters it folds to: 0 for punctuation, 2 for ß.
 */
int cx_fold_next(const cx_folding *folding, cx_span *rest, cx_char letters[CX_MAX_FOLDED]);

/* Returns the length of the folded text, of which at most `capacity` letters are written. */
size_t cx_fold(const cx_folding *folding, cx_span text, cx_char *letters, size_t capacity);

/* Whether the text would fold to other letters without the folding's language. */
bool cx_fold_needs_language(const cx_folding *folding, cx_span text);

/* What the letters met so far fold to, by their low bits. Zero it to begin. */
typedef struct cx_fold_memo {
    struct cx_folded_letter {
        cx_char typed, folded;
    } letters[256];
    size_t wide_count; /* how many characters were not ASCII */
} cx_fold_memo;

/* As cx_fold, but many times faster over a long list that is not in ASCII. */
size_t cx_fold_remembering(const cx_folding *folding, cx_fold_memo *memo, cx_span text,
                           cx_char *letters, size_t capacity);

#endif
