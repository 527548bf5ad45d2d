/* The words that a request bans or prefers: --ban, --prefer, their lists, and --personal. */
#ifndef CX_KINDS_WORD_CHOICES_H
#define CX_KINDS_WORD_CHOICES_H

#include "kinds/context.h"
#include "lexicon/entries.h"
#include "lexicon/lexicon.h"

bool cx_has_word_choices(const cx_options *options);

/* `base`, which must outlive it, with the preferred words and not the banned. NULL on an error. */
cx_lexicon *cx_apply_word_choices(const cx_lexicon *base, cx_context *context);

/* --level as it bears on built-in clues: medium, unless it is given. */
cx_level cx_clue_level(const cx_options *options);

/* The words of `base` that are preferred, or have a clue at that level. NULL on an error. */
cx_lexicon *cx_keep_clued_words(const cx_lexicon *base, cx_context *context);

/* The banned words, or else the preferred, in the order given, in the context's scratch arena. */
bool cx_read_word_choices(bool banned, const cx_folding *folding, const cx_warnings *warnings,
                          cx_context *context, cx_entries *entries);

#endif
