#include "kinds/sudoku/explain/techniques.h"

#include "kinds/sudoku/rules.h"

static const cx_technique_facts TECHNIQUES[CX_TECHNIQUE_COUNT] = {
    [CX_LAST_VALUE] = {"last value", "singles", 10, 10},
    [CX_HIDDEN_SINGLE] = {"hidden single", "singles", 12, 15},
    [CX_CAGE_REMAINDER] = {"cage remainder", "sums", 13, 13},
    [CX_DIRECT_POINTING] = {"direct pointing", "locked candidates", 17, 17},
    [CX_DIRECT_CLAIMING] = {"direct claiming", "locked candidates", 19, 19},
    [CX_DIRECT_HIDDEN_PAIR] = {"direct hidden pair", "subsets", 20, 20},
    [CX_NAKED_SINGLE] = {"naked single", "singles", 23, 23},
    [CX_CAGE_SUM] = {"cage sum", "sums", 24, 24},
    [CX_DIRECT_HIDDEN_TRIPLE] = {"direct hidden triple", "subsets", 25, 25},
    [CX_POINTING] = {"pointing", "locked candidates", 26, 26},
    [CX_CAGE_POINTING] = {"cage pointing", "sums", 27, 27},
    [CX_CLAIMING] = {"claiming", "locked candidates", 28, 28},
    [CX_HOUSE_SUM] = {"innies and outies", "sums", 28, 46},
    [CX_NAKED_PAIR] = {"naked pair", "subsets", 30, 30},
    [CX_X_WING] = {"x-wing", "fish", 32, 32},
    [CX_HIDDEN_PAIR] = {"hidden pair", "subsets", 34, 34},
    [CX_NAKED_TRIPLE] = {"naked triple", "subsets", 36, 36},
    [CX_SWORDFISH] = {"swordfish", "fish", 38, 38},
    [CX_HIDDEN_TRIPLE] = {"hidden triple", "subsets", 40, 40},
    [CX_SKYSCRAPER] = {"skyscraper", "chains", 40, 40},
    [CX_TWO_STRING_KITE] = {"two-string kite", "chains", 41, 41},
    [CX_TURBOT_FISH] = {"turbot fish", "chains", 42, 43},
    [CX_XY_WING] = {"xy-wing", "wings", 42, 42},
    [CX_XYZ_WING] = {"xyz-wing", "wings", 44, 44},
    [CX_UNIQUE_RECTANGLE] = {"unique rectangle", "uniqueness", 45, 47},
    [CX_UNIQUE_LOOP] = {"unique loop", "uniqueness", 46, 52},
    [CX_NAKED_QUAD] = {"naked quad", "subsets", 50, 50},
    [CX_JELLYFISH] = {"jellyfish", "fish", 52, 52},
    [CX_HIDDEN_QUAD] = {"hidden quad", "subsets", 54, 54},
    [CX_X_CHAIN] = {"x-chain", "chains", 54, 74},
    [CX_WXYZ_WING] = {"wxyz-wing", "wings", 55, 55},
    [CX_BUG] = {"bivalue universal grave", "uniqueness", 56, 57},
    [CX_VWXYZ_WING] = {"vwxyz-wing", "wings", 63, 63},
    [CX_UVWXYZ_WING] = {"uvwxyz-wing", "wings", 66, 66},
    [CX_XY_CHAIN] = {"xy-chain", "chains", 65, 78},
    [CX_ALTERNATING_CHAIN] = {"alternating chain", "chains", 70, 78},
    [CX_NISHIO] = {"nishio", "forcing chains", 75, 85},
    [CX_FORCING_CHAIN] = {"forcing chain", "forcing chains", 80, 90},
    [CX_DYNAMIC_CHAIN] = {"dynamic forcing chain", "forcing chains", 85, 99},
    [CX_NESTED_CHAIN] = {"nested forcing chain", "forcing chains", 90, 119},
    [CX_SEARCH] = {"search", "search", CX_TOP_RATING, CX_TOP_RATING},
};

const cx_technique_facts *cx_technique_at(cx_technique technique)
{
    return &TECHNIQUES[technique];
}

/* Whether `typed` has the letters of `name`, with or without an s at the end of either. */
static bool has_letters_of(cx_span typed, const char *name)
{
    static const char gaps[] = "-_ ";
    for (;; name++, typed = cx_span_after(typed, 1)) {
        name += strspn(name, gaps);
        while (typed.size > 0 && cx_is_one_of(typed.data[0], gaps))
            typed = cx_span_after(typed, 1);
        if (*name == '\0')
            return typed.size == 0 || cx_span_is(typed, "s");
        if (typed.size == 0)
            return strcmp(name, "s") == 0;
        if (cx_ascii_upper(typed.data[0]) != cx_ascii_upper(*name))
            return false;
    }
}

uint64_t cx_techniques_named(cx_span name)
{
    uint64_t found = has_letters_of(name, "bug") ? cx_bit(CX_BUG) : 0;
    for (int technique = 0; technique < CX_TECHNIQUE_COUNT; technique++)
        if (has_letters_of(name, TECHNIQUES[technique].name) ||
            has_letters_of(name, TECHNIQUES[technique].family))
            found |= cx_bit(technique);
    return found;
}

uint64_t cx_techniques_for(const cx_board *board)
{
    const uint64_t sums = cx_bit(CX_CAGE_REMAINDER) | cx_bit(CX_CAGE_SUM) |
                          cx_bit(CX_CAGE_POINTING) | cx_bit(CX_HOUSE_SUM);
    const uint64_t uniqueness =
        cx_bit(CX_UNIQUE_RECTANGLE) | cx_bit(CX_UNIQUE_LOOP) | cx_bit(CX_BUG);
    uint64_t holding = cx_bits_below(CX_TECHNIQUE_COUNT);
    holding &= board->cage_count > 0 ? ~uniqueness : ~sums;
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));)
        if (rule->move_count > 0)
            holding &= ~uniqueness;
    return holding;
}

int cx_level_ceiling(cx_level level)
{
    static const int ceilings[] = {
        [CX_LEVEL_EASY] = 15,
        [CX_LEVEL_MEDIUM] = 28,
        [CX_LEVEL_HARD] = 54,
        [CX_LEVEL_EXPERT] = 74,
        [CX_LEVEL_EXTREME] = CX_TOP_RATING,
    };
    return ceilings[level];
}

cx_level cx_level_of_rating(int tenths)
{
    cx_level level = CX_LEVEL_EASY;
    while (level < CX_LEVEL_EXTREME && tenths > cx_level_ceiling(level))
        level++;
    return level;
}
