/*
 * A written syllable of an Indic script, Thai or Lao, packed into one cx_char so that it can be a
 * cell's letter. It is a letter with its marks, or a conjunct such as क्षा.
 *
 *     bits 31-28  the script's block of 128 characters, from 1
 *     bits 27-0   up to four characters of that block, from the top
 *
 * The virama that joins a consonant to the one before is not stored. A conjunct that still does not
 * fit is two syllables.
 */
#ifndef CX_BASE_SYLLABLE_H
#define CX_BASE_SYLLABLE_H

#include "base/unicode.h"

#define CX_FIRST_SYLLABIC 0x900U
#define CX_LAST_SYLLABIC 0xEFFU

static inline bool cx_char_is_syllable(cx_char c)
{
    return c >> 28 != 0;
}

/* Takes the rest of the syllable that starts with `letter` off `rest`. It may be just `letter`. */
cx_char cx_finish_syllable(cx_char letter, cx_span *rest);

cx_char_string cx_syllable_text(cx_char syllable);

#endif
