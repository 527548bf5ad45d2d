/*
 * A language's spelling dictionary, as the system has it in /usr/share/dict or in the folder that
 * CRUXEL_DICTIONARIES names. These are the only files that the library opens.
 */
#ifndef CX_LEXICON_DICTIONARY_H
#define CX_LEXICON_DICTIONARY_H

#include "lexicon/lexicon.h"

/* Whether it is installed. If not, the error names its package. English needs none. */
bool cx_dictionary_is_installed(cx_language language, cx_error *error);

/* Its plain words, without names, abbreviations, hyphens or obscenities. NULL on an error. */
cx_lexicon *cx_dictionary_load(cx_language language, const cx_folding *folding, cx_budget *budget,
                               cx_error *error);

#endif
