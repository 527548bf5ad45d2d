/* The techniques by name, with their ratings. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_H
#define CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_H

#include "deduce/reasoner.h"
#include "kinds/sudoku/model/model.h"

enum {
    CX_LAST_VALUE,
    CX_HIDDEN_SINGLE,
    CX_CAGE_REMAINDER,
    CX_DIRECT_CLUE,
    CX_DIRECT_POINTING,
    CX_DIRECT_CLAIMING,
    CX_DIRECT_HIDDEN_PAIR,
    CX_NAKED_SINGLE,
    CX_CAGE_SUM,
    CX_CLUE_CANDIDATES,
    CX_CLUE_COMBINATIONS,
    CX_DIRECT_HIDDEN_TRIPLE,
    CX_POINTING,
    CX_CAGE_POINTING,
    CX_CLUE_POINTING,
    CX_CLAIMING,
    CX_HOUSE_SUM,
    CX_NAKED_PAIR,
    CX_X_WING,
    CX_HIDDEN_PAIR,
    CX_NAKED_TRIPLE,
    CX_SWORDFISH,
    CX_HIDDEN_TRIPLE,
    CX_SKYSCRAPER,
    CX_TWO_STRING_KITE,
    CX_TURBOT_FISH,
    CX_XY_WING,
    CX_XYZ_WING,
    CX_UNIQUE_RECTANGLE,
    CX_UNIQUE_LOOP,
    CX_NAKED_QUAD,
    CX_JELLYFISH,
    CX_HIDDEN_QUAD,
    CX_X_CHAIN,
    CX_WXYZ_WING,
    CX_BUG,
    CX_CLUE_CHAIN,
    CX_VWXYZ_WING,
    CX_UVWXYZ_WING,
    CX_XY_CHAIN,
    CX_ALTERNATING_CHAIN,
    CX_NISHIO,
    CX_FORCING_CHAIN,
    CX_DYNAMIC_CHAIN,
    CX_NESTED_CHAIN,
    CX_SEARCH,
    CX_TECHNIQUE_COUNT
};

#define CX_CAGE_TECHNIQUES \
    (1ULL << CX_CAGE_REMAINDER | 1ULL << CX_CAGE_SUM | 1ULL << CX_CAGE_POINTING)
#define CX_CLUE_TECHNIQUES                                                                \
    (1ULL << CX_DIRECT_CLUE | 1ULL << CX_CLUE_CANDIDATES | 1ULL << CX_CLUE_COMBINATIONS | \
     1ULL << CX_CLUE_POINTING | 1ULL << CX_CLUE_CHAIN)
#define CX_UNIQUENESS_TECHNIQUES \
    (1ULL << CX_UNIQUE_RECTANGLE | 1ULL << CX_UNIQUE_LOOP | 1ULL << CX_BUG)

extern const cx_technique cx_sudoku_techniques[CX_TECHNIQUE_COUNT];
extern const cx_method cx_sudoku_method;

/* The technique or the family of that name, whatever its case, hyphens and spaces; or 0. */
uint64_t cx_techniques_named(cx_span name);

/* Those that may be of use on a board with these types of constraint. */
uint64_t cx_techniques_for(const cx_board *board);

#endif
