/*
 * What is wrong with a draft, as one number to bring down.
 *
 * Ease of filling is reckoned in bits. An entry that n words fit brings log2(n) of them, and each
 * empty cell where two entries must agree uses up about four, two from each. What is left is the
 * entry's slack, which is spread over its cells. A cell whose two entries are both short of slack
 * costs the square of the lack, so long entries are steered away from each other and the themes.
 */
#include "grid/pattern/draft.h"

#include "base/bits.h"

enum {
    BIT = 16,
    AMPLE_SLACK = 3 * BIT,
    SAFE_CHOICE = 5 * BIT, /* an entry with fewer words may lose them all to one crossing */
    FAULT_COST = 1600,
    RARE_LENGTH_COST = 600,
    RARE_ENTRY_COST = 100,
};

/* What each style dislikes. */
typedef struct style_costs {
    int block, extra_block; /* the second is added past a sixth of the grid */
    int clump;              /* four blocks in a square */
    int wall;               /* five blocks in a line */
    int neck;               /* a cell between two blocks on a diagonal */
    int open_hole;
    int by_length[6]; /* for entries of up to five letters */
} style_costs;

static const style_costs costs_of[] = {
    [CX_STYLE_AMERICAN] = {160, 60, 120, 150, 60, 0, {0, 0, 0, 50, 0, 0}},
    [CX_STYLE_BRITISH] = {40, 0, 400, 40, 0, 500, {0, 0, 0, 500, 25, 0}},
};

/* What an entry at some place would be like to fill. */
typedef struct run_estimate {
    bool known, is_dead; /* dead: no word fits */
    int16_t slack;       /* for each empty cell, in sixteenths of a bit */
    int16_t cost;
} run_estimate;

/* A row or column as it was last evaluated. */
typedef struct line_cost {
    uint32_t open;
    int cost, faults, entries;
    int16_t slack[CX_DRAFT_SIDE];
    uint8_t lengths[CX_PATTERN_MAX_SIDE + 1]; /* how many entries have each */
} line_cost;

struct cx_evaluator {
    const cx_pattern_draft *draft; /* its themes must not change */
    cx_pattern_cells holes;
    run_estimate *estimates; /* by direction, line, start and length */
    line_cost lines[2][CX_DRAFT_SIDE];
};

cx_evaluator *cx_evaluator_new(const cx_pattern_draft *draft, cx_arena *arena)
{
    const cx_pattern_spec *spec = draft->spec;
    size_t side = (size_t)CX_MAX(spec->width, spec->height);
    cx_evaluator *evaluator = CX_NEW(arena, cx_evaluator, 1);
    run_estimate *estimates = CX_NEW(arena, run_estimate, 2 * side * side * side);
    if (!evaluator || !estimates)
        return NULL;
    evaluator->draft = draft;
    evaluator->estimates = estimates;
    for (int row = 0; row < spec->height; row++)
        for (int column = 0; column < spec->width; column++)
            cx_set_put(&evaluator->holes, spec, row, column, cx_is_lattice_hole(spec, row, column));
    for (int line = 0; line < CX_DRAFT_SIDE; line++)
        evaluator->lines[CX_ACROSS][line].open = evaluator->lines[CX_DOWN][line].open = UINT32_MAX;
    return evaluator;
}

static run_estimate assess(const cx_pattern_draft *draft, cx_direction direction, int line,
                           int start, int length)
{
    const cx_pattern_spec *spec = draft->spec;
    cx_char letters[CX_DRAFT_SIDE];
    int empty = 0;
    for (int along = start; along < start + length; along++) {
        letters[along - start] =
            direction == CX_ACROSS ? draft->letters[line][along] : draft->letters[along][line];
        empty += letters[along - start] == 0;
    }
    uint32_t run = (uint32_t)cx_bits_below(length) << start;
    bool is_theme = empty == 0 && ((run | run << 1 | run >> 1) & ~run &
                                   (uint32_t)cx_bits_below(cx_line_length(spec, direction)) &
                                   ~draft->kept_closed.lines[direction][line]) == 0;
    if (is_theme)
        return (run_estimate){.known = true, .slack = AMPLE_SLACK};
    uint32_t count = spec->count_words(spec->words, letters, length);
    if (count == 0)
        return (run_estimate){.known = true, .is_dead = true};

    int bits = cx_logarithm(count) * BIT / 256;
    int used = empty * (spec->style == CX_STYLE_AMERICAN ? 2 * BIT : BIT);
    int risk = CX_MAX(SAFE_CHOICE - bits, 0);
    int cost = risk * risk / 24 + (length < 6 ? costs_of[spec->style].by_length[length] : 0);
    return (run_estimate){true, false, (bits - used) / CX_MAX(empty, 1), cost};
}

static const run_estimate *estimate_of(cx_evaluator *evaluator, cx_direction direction, int line,
                                       int start, int length)
{
    int side = CX_MAX(evaluator->draft->spec->width, evaluator->draft->spec->height);
    run_estimate *estimate =
        &evaluator->estimates[(((int)direction * side + line) * side + start) * side + length - 1];
    if (!estimate->known)
        *estimate = assess(evaluator->draft, direction, line, start, length);
    return estimate;
}

static void evaluate_line(cx_evaluator *evaluator, cx_direction direction, int line)
{
    const cx_pattern_draft *draft = evaluator->draft;
    line_cost *result = &evaluator->lines[direction][line];
    uint32_t open = draft->open.lines[direction][line];
    uint32_t blocks = ~open & (uint32_t)cx_bits_below(cx_line_length(draft->spec, direction));
    uint32_t walls = blocks & blocks >> 1 & blocks >> 2 & blocks >> 3 & blocks >> 4;
    *result = (line_cost){.open = open, .faults = open == 0};
    result->cost = costs_of[draft->spec->style].wall * cx_bits_count(walls);
    for (int along = 0; along < CX_DRAFT_SIDE; along++)
        result->slack[along] = AMPLE_SLACK;

    while (open) {
        int start = cx_bits_first(open), length = cx_bits_first(~((uint64_t)open >> start));
        open &= ~(uint32_t)cx_bits_below(start + length);
        result->faults += length == 2;
        if (length < 3)
            continue;
        const run_estimate *estimate = estimate_of(evaluator, direction, line, start, length);
        result->entries++;
        result->lengths[length]++;
        result->faults += estimate->is_dead * (1 + length / 8);
        result->cost += estimate->cost;
        for (int along = start; along < start + length; along++)
            result->slack[along] = estimate->slack;
    }
}

static int tightness(const cx_evaluator *evaluator)
{
    const cx_pattern_spec *spec = evaluator->draft->spec;
    int total = 0;
    for (int row = 0; row < spec->height; row++) {
        const int16_t *across = evaluator->lines[CX_ACROSS][row].slack;
        for (int column = 0; column < spec->width; column++) {
            int lack = AMPLE_SLACK - across[column] - evaluator->lines[CX_DOWN][column].slack[row];
            total += lack > 0 ? lack * lack : 0;
        }
    }
    return total / 24;
}

static int shape_cost(const cx_evaluator *evaluator)
{
    const cx_pattern_spec *spec = evaluator->draft->spec;
    const style_costs *costs = &costs_of[spec->style];
    const uint32_t *rows = evaluator->draft->open.lines[CX_ACROSS];
    uint32_t all = (uint32_t)cx_bits_below(spec->width), above = 0;
    int area = spec->width * spec->height,
        blocks = area - cx_pattern_draft_open_count(evaluator->draft);
    int cost = costs->block * blocks + costs->extra_block * CX_MAX(blocks - area / 6, 0);
    for (int row = 0; row < spec->height; row++) {
        uint32_t here = ~rows[row] & all, below = row + 1 < spec->height ? ~rows[row + 1] & all : 0;
        uint32_t clumps = here & here >> 1 & below & below >> 1;
        uint32_t necks = rows[row] & ((above << 1 & below >> 1) | (above >> 1 & below << 1));
        uint32_t open_holes = rows[row] & evaluator->holes.lines[CX_ACROSS][row];
        if (clumps | necks | open_holes)
            cost += costs->clump * cx_bits_count(clumps) + costs->neck * cx_bits_count(necks) +
                    costs->open_hole * cx_bits_count(open_holes);
        above = here;
    }
    return cost;
}

/* A rare length is the cheaper the nearer it is to being gone, or to being common. */
static int rarity_cost(const cx_evaluator *evaluator)
{
    const cx_pattern_spec *spec = evaluator->draft->spec;
    uint16_t counts[CX_PATTERN_MAX_SIDE + 1] = {0};
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++)
        for (int line = 0; line < cx_line_count(spec, direction); line++)
            for (int length = 0; length <= CX_PATTERN_MAX_SIDE; length++)
                counts[length] += evaluator->lines[direction][line].lengths[length];
    int cost = 0;
    for (int length = 0; length <= CX_PATTERN_MAX_SIDE; length++) {
        int distance = CX_MIN(counts[length], spec->least_alike - counts[length]);
        cost += distance > 0 ? RARE_LENGTH_COST + RARE_ENTRY_COST * distance : 0;
    }
    return cost;
}

/* Open squares of four, and two letters in a row that no entry crosses. */
static int lattice_faults(const cx_pattern_draft *draft, cx_direction direction)
{
    const uint32_t *lines = draft->open.lines[direction];
    int faults = 0;
    for (int line = 0; line < cx_line_count(draft->spec, direction); line++) {
        uint32_t doubled = lines[line] & lines[line + 1];
        uint32_t unchecked = lines[line] & ~((line > 0 ? lines[line - 1] : 0) | lines[line + 1]);
        uint32_t wrong = (unchecked & unchecked >> 1) | (doubled & doubled >> 1);
        faults += wrong ? cx_bits_count(wrong) : 0;
    }
    return faults;
}

/* Editors take 78 entries at 15x15 and 140 at 21x21. */
static int most_american_entries(const cx_pattern_spec *spec)
{
    return (24 * spec->width * spec->height + 80 * (spec->width + spec->height) + 60) / 100;
}

/* About 30 at 15x15. */
static int usual_british_entries(const cx_pattern_spec *spec)
{
    return (10 * spec->width * spec->height + 25 * (spec->width + spec->height) + 150) / 100;
}

cx_pattern_cost cx_evaluate_pattern(cx_evaluator *evaluator)
{
    enum {
        ODD_COUNT_COST = 12
    };
    const cx_pattern_draft *draft = evaluator->draft;
    const cx_pattern_spec *spec = draft->spec;
    cx_pattern_cost result = {0, 0};
    int entries = 0;
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        for (int line = 0; line < cx_line_count(spec, direction); line++) {
            const line_cost *known = &evaluator->lines[direction][line];
            if (known->open != draft->open.lines[direction][line])
                evaluate_line(evaluator, direction, line);
            result.cost += known->cost;
            result.faults += known->faults;
            entries += known->entries;
        }
    }
    if (spec->least_alike > 0)
        result.cost += rarity_cost(evaluator);
    if (spec->style == CX_STYLE_AMERICAN) {
        result.faults += spec->least_alike ? 0 : CX_MAX(entries - most_american_entries(spec), 0);
    } else {
        int excess = entries - usual_british_entries(spec);
        result.faults += lattice_faults(draft, CX_ACROSS) + lattice_faults(draft, CX_DOWN);
        result.cost += ODD_COUNT_COST * excess * excess;
    }
    result.cost += tightness(evaluator) + shape_cost(evaluator) * (120 - spec->leniency) / 120 +
                   FAULT_COST * result.faults;
    return result;
}
