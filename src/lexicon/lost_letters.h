/* Noticing that a list loses letters which its language tells apart, as AÑO does in ANO. */
#ifndef CX_LEXICON_LOST_LETTERS_H
#define CX_LEXICON_LOST_LETTERS_H

#include "base/file.h"
#include "lexicon/fold.h"

/* The words that are enough to judge a list by. */
#define CX_LOSS_SAMPLE 4000

/* One word in so many must lose a letter. */
#define CX_RAREST_LOSS 300

/* Set `folding`, and zero the rest. */
typedef struct cx_loss_survey {
    const cx_folding *folding;
    size_t word_count, loser_count;
    cx_char lost[12]; /* the different letters, in the order in which they were met */
    int lost_count;
    cx_span example; /* the first word that loses one */
    uint64_t example_line;
    cx_span words[64]; /* the first few, to tell English by */
} cx_loss_survey;

/* Whether the user has yet to say what is to become of accents. */
static inline bool cx_folding_is_default(const cx_folding *folding)
{
    return !folding->has_language && folding->kept_count == 0;
}

/* The word must last until the survey ends. */
void cx_loss_survey_add(cx_loss_survey *survey, cx_span word, uint64_t line);

/* Warns, unless few words lose a letter or the list is English. */
void cx_loss_survey_end(const cx_loss_survey *survey, const char *file_name,
                        const cx_warnings *warnings);

#endif
