#include "kinds/sudoku/explain/techniques.h"

const cx_technique cx_sudoku_techniques[CX_TECHNIQUE_COUNT] = {
    [CX_LAST_VALUE] = {"last value", 10, 10, "singles"},
    [CX_HIDDEN_SINGLE] = {"hidden single", 12, 15, "singles"},
    [CX_CAGE_REMAINDER] = {"cage remainder", 13, 13, "sums"},
    [CX_DIRECT_CLUE] = {"direct clue", 15, 20, "clues"},
    [CX_DIRECT_POINTING] = {"direct pointing", 17, 17, "locked candidates"},
    [CX_DIRECT_CLAIMING] = {"direct claiming", 19, 19, "locked candidates"},
    [CX_DIRECT_HIDDEN_PAIR] = {"direct hidden pair", 20, 20, "subsets"},
    [CX_NAKED_SINGLE] = {"naked single", 23, 23, "singles"},
    [CX_CAGE_SUM] = {"cage sum", 24, 24, "sums"},
    [CX_CLUE_CANDIDATES] = {"clue candidates", 24, 36, "clues"},
    [CX_CLUE_COMBINATIONS] = {"clue combinations", 25, 43, "clues"},
    [CX_DIRECT_HIDDEN_TRIPLE] = {"direct hidden triple", 25, 25, "subsets"},
    [CX_POINTING] = {"pointing", 26, 26, "locked candidates"},
    [CX_CAGE_POINTING] = {"cage pointing", 27, 27, "sums"},
    [CX_CLUE_POINTING] = {"clue pointing", 27, 39, "clues"},
    [CX_CLAIMING] = {"claiming", 28, 28, "locked candidates"},
    [CX_HOUSE_SUM] = {"innies and outies", 28, 46, "sums"},
    [CX_NAKED_PAIR] = {"naked pair", 30, 30, "subsets"},
    [CX_X_WING] = {"x-wing", 32, 32, "fish"},
    [CX_HIDDEN_PAIR] = {"hidden pair", 34, 34, "subsets"},
    [CX_NAKED_TRIPLE] = {"naked triple", 36, 36, "subsets"},
    [CX_SWORDFISH] = {"swordfish", 38, 38, "fish"},
    [CX_HIDDEN_TRIPLE] = {"hidden triple", 40, 40, "subsets"},
    [CX_SKYSCRAPER] = {"skyscraper", 40, 40, "chains"},
    [CX_TWO_STRING_KITE] = {"two-string kite", 41, 41, "chains"},
    [CX_TURBOT_FISH] = {"turbot fish", 42, 43, "chains"},
    [CX_XY_WING] = {"xy-wing", 42, 42, "wings"},
    [CX_XYZ_WING] = {"xyz-wing", 44, 44, "wings"},
    [CX_UNIQUE_RECTANGLE] = {"unique rectangle", 45, 47, "uniqueness"},
    [CX_UNIQUE_LOOP] = {"unique loop", 46, 52, "uniqueness"},
    [CX_NAKED_QUAD] = {"naked quad", 50, 50, "subsets"},
    [CX_JELLYFISH] = {"jellyfish", 52, 52, "fish"},
    [CX_HIDDEN_QUAD] = {"hidden quad", 54, 54, "subsets"},
    [CX_X_CHAIN] = {"x-chain", 54, 74, "chains"},
    [CX_WXYZ_WING] = {"wxyz-wing", 55, 55, "wings"},
    [CX_BUG] = {"bivalue universal grave", 56, 57, "uniqueness"},
    [CX_CLUE_CHAIN] = {"clue chain", 58, 74, "clues"},
    [CX_VWXYZ_WING] = {"vwxyz-wing", 63, 63, "wings"},
    [CX_UVWXYZ_WING] = {"uvwxyz-wing", 66, 66, "wings"},
    [CX_XY_CHAIN] = {"xy-chain", 65, 78, "chains"},
    [CX_ALTERNATING_CHAIN] = {"alternating chain", 70, 78, "chains"},
    [CX_NISHIO] = {"nishio", 75, 85, "forcing chains"},
    [CX_FORCING_CHAIN] = {"forcing chain", 80, 90, "forcing chains"},
    [CX_DYNAMIC_CHAIN] = {"dynamic forcing chain", 85, 99, "forcing chains"},
    [CX_NESTED_CHAIN] = {"nested forcing chain", 90, 119, "forcing chains"},
    [CX_SEARCH] = {"search", CX_TOP_RATING, CX_TOP_RATING, "search"},
};

/* An s at the end of either makes no difference. */
static bool names(cx_span typed, const char *name)
{
    return cx_spells(cx_span_strip_end(typed, "sS-_"), cx_span_strip_end(cx_span_of(name), "s"));
}

uint64_t cx_techniques_named(cx_span name)
{
    uint64_t found = names(name, "bug") ? cx_bit(CX_BUG) : 0;
    for (int technique = 0; technique < CX_TECHNIQUE_COUNT; technique++)
        if (names(name, cx_sudoku_techniques[technique].name) ||
            names(name, cx_sudoku_techniques[technique].family))
            found |= cx_bit(technique);
    return found;
}

uint64_t cx_techniques_for(const cx_board *board)
{
    const uint64_t sums = CX_CAGE_TECHNIQUES | cx_bit(CX_HOUSE_SUM);
    uint64_t useful = cx_bits_below(CX_TECHNIQUE_COUNT) & ~sums & ~CX_CLUE_TECHNIQUES;
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint_type *type = board->constraints.items[i].type;
        if (type->lower)
            useful |= type == &cx_cage_type ? sums : CX_CLUE_TECHNIQUES | cx_bit(CX_HOUSE_SUM);
    }
    return useful & ~(cx_board_is(board, CX_HOUSES_ONLY) ? 0 : CX_UNIQUENESS_TECHNIQUES);
}
