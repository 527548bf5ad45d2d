/*
 * The letters and words of a puzzle's language: the one of its `language:` line, or else of
 * --language. Where a puzzle is still to be made, `labels` is NULL.
 */
#ifndef CX_KINDS_LETTERING_H
#define CX_KINDS_LETTERING_H

#include "kinds/context.h"
#include "kinds/puzzle.h"
#include "lexicon/lexicon.h"

/* CX_NO_LANGUAGE if neither names one. */
cx_language cx_language_of(const cx_labels *labels, const cx_options *options);

/* For the printed words, --language comes first, and English last. */
cx_language cx_printed_language(const cx_labels *labels, const cx_options *options);

/* Gives a puzzle that has no `language:` line that of --language. False if memory runs out. */
bool cx_label_language(const cx_labels **labels, cx_context *context);

/* For a dictionary, or the entries of a grid that is filled from one. */
bool cx_folding_of(const cx_labels *labels, const cx_options *options, cx_folding *folding,
                   cx_error *error);

/* For a list that is laid out whole, in which a cell holds a syllable unless --syllables never. */
bool cx_list_folding_of(const cx_labels *labels, const cx_options *options, cx_folding *folding,
                        cx_error *error);

/* As the context's `lexicon`, in the puzzle's language. */
const cx_lexicon *cx_lexicon_of(const cx_labels *labels, cx_context *context);

/* The same, for something other than a crossword. */
const cx_lexicon *cx_lexicon_for(cx_word_use use, const cx_labels *labels, cx_context *context);

/* False if the words would come from a dictionary that is not installed, as `why` then says. */
bool cx_has_lexicon(const cx_labels *labels, const cx_options *options, cx_error *why);

#endif
