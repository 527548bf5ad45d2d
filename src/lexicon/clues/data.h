/*
 * The bytes of data/clues.gz, which tools/make_clues.py makes. It is a series of gzip members, so
 * zcat shows it all, and a look-up inflates just one. Each is named by its first word and the size
 * of its deflated bytes, as in "ABACUS 5120". The lines are sorted by word, and no word spans two
 * members. A line has four fields, parted by tabs:
 *
 *     ICECREAM    07w    3,5    Frozen dessert
 *
 * The second is the clue's level, its weight, and w for WordNet or m for model-written. The third
 * is empty for one plain word.
 */
#ifndef CX_LEXICON_CLUES_DATA_H
#define CX_LEXICON_CLUES_DATA_H

#include "base/span.h"

cx_span cx_clue_data(void);

#endif
