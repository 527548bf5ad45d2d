/*
 * Designs a pattern of blocks around theme entries: the same after a half turn, connected, with no
 * entry under three letters, and as easy to fill as good looks allow.
 */
#ifndef CX_GRID_PATTERN_PATTERN_H
#define CX_GRID_PATTERN_PATTERN_H

#include "base/budget.h"
#include "base/random.h"
#include "grid/grid.h"

#define CX_PATTERN_MIN_SIDE 3
#define CX_PATTERN_MAX_SIDE 31
#define CX_MAX_THEMES 32
#define CX_PATTERN_LOTS 32

/* The values of --style. */
typedef enum cx_pattern_style {
    CX_STYLE_AMERICAN, /* every cell lies in two entries */
    CX_STYLE_BRITISH,  /* a lattice, in which about every other letter is crossed */
} cx_pattern_style;

typedef struct cx_folded_word {
    const char *spelling; /* for messages */
    const cx_char *letters;
    int length;
} cx_folded_word;

typedef struct cx_pattern_spec {
    int width, height;
    cx_pattern_style style;
    const cx_folded_word *themes;
    int theme_count;

    /* How many words could fill an entry with these letters, of which 0 is an empty cell. */
    uint32_t (*count_words)(const void *words, const cx_char *letters, int length);
    const void *words;

    int leniency; /* from 0 to 100: how much of its looks to give up for an easier fill */

    /* If not 0, a length that fewer entries have is shunned, however many entries that makes. */
    int least_alike;

    /*
     * From 1 to CX_PATTERN_LOTS, or 0 for any. Each pattern belongs to one lot, so designs in
     * different lots differ, unless one meets no fair pattern of its own.
     */
    int lot;
} cx_pattern_spec;

/* Fails, saying why, if the themes' lengths allow no symmetric placing. */
bool cx_pattern_check_themes(const cx_pattern_spec *spec, cx_error *error);

/*
 * Makes a finished grid whose only letters are the themes, which must have passed the check.
 * Returns CX_ENOUGH; or CX_EXHAUSTED if this try came to nothing, though another might not.
 */
cx_outcome cx_design_pattern(const cx_pattern_spec *spec, cx_random *random, cx_budget *budget,
                             cx_arena *arena, cx_grid *grid);

#endif
