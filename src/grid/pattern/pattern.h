/*
 * Designs a pattern of blocks or bars around theme entries: symmetric, connected, with no entry
 * under three letters, and as easy to fill as good looks allow.
 */
#ifndef CX_GRID_PATTERN_PATTERN_H
#define CX_GRID_PATTERN_PATTERN_H

#include "base/budget.h"
#include "base/random.h"
#include "grid/style.h"

#define CX_PATTERN_MIN_SIDE 3
#define CX_PATTERN_MAX_SIDE 31
#define CX_MAX_THEMES 32
#define CX_PATTERN_LOTS 32

typedef enum cx_pattern_symmetry {
    CX_PATTERN_ROTATIONAL,
    CX_PATTERN_MIRROR,   /* left to right */
    CX_PATTERN_DIAGONAL, /* rows to columns */
    CX_PATTERN_ASYMMETRIC,
} cx_pattern_symmetry;

typedef struct cx_folded_word {
    const char *spelling; /* for messages */
    const cx_char *letters;
    int length;
} cx_folded_word;

typedef struct cx_pattern_spec {
    int width, height;
    cx_grid_style style; /* not freeform */
    cx_pattern_symmetry symmetry;
    const cx_folded_word *themes;
    int theme_count;

    int max_words; /* or 0 for the style's own limit */
    int max_blocks;
    bool has_max_blocks;

    /* Words that should each find a slot of their length. A few long ones may be placed. */
    const cx_folded_word *preferred;
    int preferred_count;

    /* How many words could fill an entry with these letters, of which 0 is an empty cell. */
    uint32_t (*count_words)(const void *words, const cx_char *letters, int length);
    const void *words;

    /* Takes several times as long over an open pattern with long entries, as an editor would ask.
     */
    bool is_ambitious;
    int leniency; /* up to 100: how much of its looks to give up for an easier fill; may be negative
                   */

    /* If not 0, a length that fewer entries have is shunned, however many entries that makes. */
    int least_alike;

    /*
     * From 1 to CX_PATTERN_LOTS, or 0 for any. Each pattern belongs to one lot, so designs in
     * different lots differ, unless one meets no fair pattern of its own.
     */
    int lot;
} cx_pattern_spec;

/* Fails, saying why, if the symmetry, the themes or the limits plainly allow no pattern. */
bool cx_pattern_check(const cx_pattern_spec *spec, cx_error *error);

/*
 * Makes a finished grid whose only letters are the words placed. The spec must have passed the
 * check. Returns CX_ENOUGH; or CX_EXHAUSTED if this try came to nothing, though another might not.
 */
cx_outcome cx_design_pattern(const cx_pattern_spec *spec, cx_random *random, cx_budget *budget,
                             cx_arena *arena, cx_grid *grid);

/* ---- The same in steps, for a caller that finds out where a pattern is hard to fill ---- */

typedef struct cx_designer cx_designer;

/* Its arguments must outlast it. NULL when memory runs out. */
cx_designer *cx_designer_new(const cx_pattern_spec *spec, cx_random *random, cx_budget *budget,
                             cx_arena *arena);

/* Starts afresh, with the spec as it is now. */
cx_outcome cx_designer_draw(cx_designer *designer, cx_arena *arena, cx_grid *grid);

/*
 * Changes `grid`, its latest, around the slots that gave trouble. `trouble` has a number for each
 * slot, on any scale.
 */
cx_outcome cx_designer_mend(cx_designer *designer, const uint32_t *trouble, cx_arena *arena,
                            cx_grid *grid);

/* What an editor would hold against its latest pattern. A block too many counts about 200. */
int cx_designer_ugliness(cx_designer *designer);

#endif
