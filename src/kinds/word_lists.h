/* Which words a request has: its lists, in the views of the built-in one that it asks for. */
#ifndef CX_KINDS_WORD_LISTS_H
#define CX_KINDS_WORD_LISTS_H

#include "kinds/context.h"
#include "lexicon/lexicon.h"

bool cx_uses_builtin_list(const cx_options *options);

/* A set of cx_list_view. It is empty unless the built-in list is in use. */
unsigned cx_views_of(const cx_options *options, cx_word_use use);

/* Whether the built-in list is in use, in an edition that has spaces and punctuation. */
bool cx_has_spellings(const cx_options *options);

/* The word with its spaces and punctuation if the built-in list has them, and else as it is. */
cx_span cx_spelling_of(const cx_options *options, cx_span word, cx_spelling_room *room);

#endif
