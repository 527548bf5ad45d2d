/* What decides a search's solutions beside its puzzle: some options, and perhaps a word list. */
#ifndef CX_API_SPREAD_TERMS_H
#define CX_API_SPREAD_TERMS_H

#include "api/spread/stored.h"
#include "kinds/kind.h"
#include "options/table.h"

typedef struct cx_terms {
    const char *options[CX_OPTION_COUNT]; /* by row, as text; NULL for the default */
    uint64_t words_hash;
    const char *words_from; /* the options that gave the word list; NULL if none is used */
} cx_terms;

/* The terms on which the context would search the puzzle, in its arena. */
bool cx_terms_of(const cx_puzzle *puzzle, cx_terms *terms, cx_context *context);

/* If the puzzle is a part, gives the context options on its terms. Refuses any that disagree. */
bool cx_adopt_terms(const cx_puzzle *puzzle, cx_context *context);

/* Tells one search from another. Fails only for want of memory. */
bool cx_search_hash(const cx_puzzle *puzzle, const cx_terms *terms, uint64_t *hash);

/* The members "options" and "words" of an object. */
void cx_store_terms(cx_json *json, const cx_terms *terms);
bool cx_load_terms(const json_t *object, cx_terms *terms, cx_arena *arena);

#endif
