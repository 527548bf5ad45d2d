/*
 * Reading a personal word list, which docs/word-lists.md describes. Programs rewrite it, so its
 * fields are read as any table's are, but no layout is guessed and no line is skipped.
 *
 *     # cruxel personal word list, version 1
 *     ice cream;80
 *     moist;ban
 */
#ifndef CX_LEXICON_PERSONAL_H
#define CX_LEXICON_PERSONAL_H

#include "lexicon/lexicon.h"

/* Gives the file's words their scores. Its bans count only if `obeys_bans`. */
bool cx_apply_personal_list(cx_lexicon *lexicon, const cx_file *file, bool obeys_bans,
                            cx_error *error);

#endif
