/* Choosing built-in clues for a crossword, and looking into the clues that it has. */
#ifndef CX_KINDS_CROSSWORD_CLUES_CLUES_H
#define CX_KINDS_CROSSWORD_CLUES_CLUES_H

#include "base/random.h"
#include "kinds/crossword/model/answers.h"
#include "kinds/kind.h"

/*
 * Gives each complete entry that has no clue a built-in one, if there is one that the crossword
 * does not have yet. False when memory runs out.
 */
bool cx_crossword_add_builtin_clues(cx_crossword *crossword, const cx_answers *answers,
                                    cx_random random, cx_context *context);

/* By custom, only an American grid goes without. */
bool cx_needs_enumerations(const cx_grid *grid);

/* "3,5" for ICE CREAM and "1-3" for X-RAY; NULL for one plain word. */
const char *cx_enumeration_of(const cx_folding *folding, cx_span spelling, cx_arena *arena);

/* Gives one to each clue of a filled crossword that lacks it, if the grid needs them. */
bool cx_crossword_enumerate(cx_crossword *crossword, cx_context *context);

bool cx_crossword_find_clues(const cx_puzzle *puzzle, cx_clue_sink *sink, cx_context *context);

/* Whether whole words of the text, one or several in a row, spell the folded word. */
bool cx_text_has_word(const char *text, const cx_char *letters, size_t length,
                      const cx_folding *folding);

/* Whether the clue's text has its own answer. */
bool cx_clue_has_answer(const cx_clue *clue, const cx_answers *answers);

/* The clue's enumeration, or else one in brackets at the end of its text. It may be empty. */
cx_span cx_clue_enumeration(const cx_clue *clue);

/* Whether the clue has an enumeration that counts neither its cells nor its answer's letters. */
bool cx_clue_is_miscounted(const cx_clue *clue, const cx_answers *answers);

#endif
