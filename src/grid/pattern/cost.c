/*
 * A pattern costs for its faults, for its looks, and for being hard to fill.
 *
 * Ease of filling is reckoned in bits: the logarithm of the number of fills to expect. An entry
 * that n words fit brings log2(n) of them, and each empty cell where two entries must agree uses up
 * about four, two from each. What is left is the entry's slack, which is spread over its cells.
 * Slack in one corner is no help in another, so it is added up in overlapping windows of 4x4 cells.
 * A window that falls short of a margin costs the square of the lack.
 */
#include "grid/pattern/cost.h"

#include <stdlib.h>

#include "base/bits.h"
#include "grid/pattern/aims.h"

enum {
    BIT = CX_SLACK_BIT,
    CROSSING_BITS = 2 * BIT,
    THEME_LETTER_BITS = 9 * BIT / 8, /* the letters beside it are less free than a count shows */
    SAFE_CHOICE = 5 * BIT, /* an entry with fewer words may lose them all to one crossing */
    TILES = CX_DRAFT_SIDE / 2,

    FAULT_COST = 1600,
    CUT_OFF_COST = 3000,
    HANGING_COST = 700,
    RARE_LENGTH_COST = 600,
    RARE_ENTRY_COST = 100,
    NO_SLOT_COST = 500, /* for a preferred word */
    BLAME_COST = 400,
    BLAME_BITS = 3 * BIT / 8, /* for each cell */
};

/* What each style dislikes. */
typedef struct style_costs {
    int block, extra_block; /* the second is added past a sixth of the grid */
    int cheater;            /* a block that adds no entry */
    int clump;              /* four blocks in a square */
    int wall;               /* five blocks in a line, or four bars */
    int neck;               /* a cell between two blocks on a diagonal */
    int open_hole;          /* where a lattice has a block */
    int by_length[6];       /* for entries of up to five letters */
    int all_checked, mostly_unchecked;
    int odd_count; /* times the square of the distance from the number of words aimed for */
    int missing_long, surplus_long; /* the second is for those past twice the aim */
} style_costs;

static const style_costs costs_of[] = {
    [CX_STYLE_AMERICAN] = {.block = 70,
                           .extra_block = 200,
                           .cheater = 90,
                           .clump = 300,
                           .wall = 200,
                           .neck = 30,
                           .by_length = {[3] = 100},
                           .odd_count = 15,
                           .missing_long = 400},
    [CX_STYLE_BRITISH] = {.block = 30,
                          .clump = 400,
                          .wall = 60,
                          .open_hole = 500,
                          .by_length = {[3] = 500, [4] = 25},
                          .mostly_unchecked = 200,
                          .odd_count = 40,
                          .missing_long = 250,
                          .surplus_long = 150},
    [CX_STYLE_BARRED] = {.wall = 150,
                         .by_length = {[3] = 500, [4] = 50},
                         .all_checked = 120,
                         .odd_count = 20,
                         .missing_long = 200},
};

/* Without ambition, short entries are no shame. */
static const style_costs plain_american_costs = {.block = 160,
                                                 .extra_block = 60,
                                                 .odd_count = 20,
                                                 .clump = 120,
                                                 .wall = 150,
                                                 .neck = 60,
                                                 .by_length = {[3] = 50}};

/* What an entry at some place would be like to fill. */
typedef struct entry_estimate {
    bool is_known, is_theme, is_dead; /* dead: no word fits */
    int16_t share;                    /* of its bits, for each empty cell */
    int cost;
} entry_estimate;

/* A row or column as it was last evaluated. */
typedef struct line_cost {
    uint32_t links, crossed;
    uint32_t lettered; /* the cells of themes */
    int risk, looks, faults, entries, long_entries;
    int16_t slack[TILES];           /* for each two cells */
    uint8_t lengths[CX_DRAFT_SIDE]; /* how many entries have each */
} line_cost;

struct cx_evaluator {
    const cx_pattern_spec *spec;
    const style_costs *costs;
    cx_pattern_aims aims;
    cx_pattern_cells lattice;
    int side;

    const cx_pattern_draft *draft;
    int margin;                /* the slack that an entry should have for each empty cell */
    entry_estimate *estimates; /* by direction, line, start and length */
    line_cost lines[2][CX_DRAFT_SIDE];
    int slack[TILES + 2][TILES + 2]; /* of each 2x2 cells, with an empty border */
};

static size_t estimate_count(int side)
{
    return 2 * (size_t)side * (size_t)side * (size_t)side;
}

cx_evaluator *cx_evaluator_new(const cx_pattern_spec *spec, cx_random *random, cx_arena *arena)
{
    int side = CX_MAX(spec->width, spec->height);
    cx_evaluator *evaluator = CX_NEW(arena, cx_evaluator, 1);
    entry_estimate *estimates = CX_NEW(arena, entry_estimate, estimate_count(side));
    if (!evaluator || !estimates)
        return NULL;
    bool is_plain_american = spec->style == CX_STYLE_AMERICAN && !spec->is_ambitious;
    cx_pattern_draft blank;
    cx_draft_start(&blank, spec);
    *evaluator = (cx_evaluator){spec,
                                is_plain_american ? &plain_american_costs : &costs_of[spec->style],
                                cx_choose_aims(spec, random),
                                .lattice = blank.shape.open,
                                .side = side,
                                .estimates = estimates};
    return evaluator;
}

/* ---- Entries and lines ---- */

static bool is_theme(const cx_pattern_draft *draft, cx_stretch entry)
{
    for (const cx_stretch *theme = draft->themes; theme < draft->themes + draft->theme_count;
         theme++)
        if (theme->direction == entry.direction && theme->line == entry.line &&
            theme->start == entry.start)
            return true;
    return false;
}

static entry_estimate assess(const cx_pattern_draft *draft, cx_stretch entry)
{
    if (is_theme(draft, entry))
        return (entry_estimate){.is_known = true, .is_theme = true};
    cx_char letters[CX_DRAFT_SIDE];
    int empty = 0;
    for (int at = 0; at < entry.length; at++) {
        letters[at] = draft->letters[cx_stretch_row(entry, at)][cx_stretch_column(entry, at)];
        empty += letters[at] == 0;
    }
    uint32_t count = draft->spec->count_words(draft->spec->words, letters, entry.length);
    int bits = count > 0 ? cx_logarithm(count) * BIT / 256 : 0;
    int risk = CX_MAX(SAFE_CHOICE - bits, 0);
    return (entry_estimate){
        .is_known = true,
        .is_dead = count == 0,
        .share = (int16_t)((bits - THEME_LETTER_BITS * (entry.length - empty)) / CX_MAX(empty, 1)),
        .cost = risk * risk / (6 * BIT)};
}

static entry_estimate *estimate_of(cx_evaluator *evaluator, cx_stretch entry)
{
    int side = evaluator->side, line = (int)entry.direction * side + entry.line;
    entry_estimate *estimate =
        &evaluator->estimates[(line * side + entry.start) * side + entry.length - 1];
    if (!estimate->is_known)
        *estimate = assess(evaluator->draft, entry);
    return estimate;
}

static void judge_checking(const cx_evaluator *evaluator, line_cost *line, cx_stretch entry)
{
    uint32_t unchecked = (uint32_t)cx_bits_below(entry.length) << entry.start & ~line->crossed;
    if (unchecked == 0) {
        line->looks += evaluator->costs->all_checked;
        return;
    }
    int count = cx_bits_count(unchecked);
    line->faults += CX_MAX(count - cx_most_unchecked(evaluator->spec->style, entry.length), 0) +
                    ((unchecked & unchecked >> 1) != 0);
    line->looks += 2 * count > entry.length ? evaluator->costs->mostly_unchecked : 0;
}

static void add_entry(cx_evaluator *evaluator, line_cost *line, cx_stretch entry)
{
    const entry_estimate *estimate = estimate_of(evaluator, entry);
    const cx_pattern_aims *aims = &evaluator->aims;
    line->entries++;
    judge_checking(evaluator, line, entry);
    line->lengths[entry.length]++;
    if (estimate->is_theme)
        return;
    line->long_entries += entry.length >= aims->long_length;
    line->faults += estimate->is_dead * (1 + entry.length / 8);
    line->risk += estimate->cost;
    line->looks += aims->distaste[entry.length] +
                   (entry.length < 6 ? evaluator->costs->by_length[entry.length] : 0);
    int slack = estimate->share - evaluator->margin;
    for (int along = entry.start; along < entry.start + entry.length; along++)
        if (!(line->lettered >> along & 1))
            line->slack[along / 2] += slack - (line->crossed >> along & 1 ? CROSSING_BITS : 0);
}

static int *slack_at(cx_evaluator *evaluator, cx_stretch stretch, int offset)
{
    return &evaluator->slack[cx_stretch_row(stretch, offset) / 2 + 1]
                            [cx_stretch_column(stretch, offset) / 2 + 1];
}

static void evaluate_line(cx_evaluator *evaluator, cx_direction direction, int index,
                          uint32_t links, uint32_t crossed)
{
    line_cost *known = &evaluator->lines[direction][index];
    line_cost line = {links, crossed, known->lettered, .faults = (links | crossed) == 0};
    int length = cx_line_length(evaluator->spec, direction);
    uint32_t blocks = ~(links | links << 1 | crossed) & (uint32_t)cx_bits_below(length);
    uint32_t walls = blocks & blocks >> 1 & blocks >> 2 & blocks >> 3 & blocks >> 4;
    line.looks = walls ? evaluator->costs->wall * cx_bits_count(walls) : 0;
    if (evaluator->spec->style == CX_STYLE_BARRED && blocks)
        line.faults += cx_bits_count(blocks); /* they are cells in no entry */

    while (links) {
        int start = cx_bits_first(links), size = 1 + cx_bits_first(~(links >> start));
        links &= ~(uint32_t)cx_bits_below(start + size);
        if (size < CX_SHORTEST_ENTRY)
            line.faults++;
        else
            add_entry(evaluator, &line, (cx_stretch){direction, index, start, size});
    }
    int *tile = slack_at(evaluator, (cx_stretch){direction, index, 0, length}, 0);
    ptrdiff_t step = direction == CX_ACROSS ? 1 : TILES + 2;
    for (int at = 0; 2 * at < length; at++)
        tile[at * step] += line.slack[at] - known->slack[at];
    *known = line;
}

static void forget_line(cx_evaluator *evaluator, cx_direction direction, int line)
{
    evaluator->lines[direction][line].links = UINT32_MAX;
}

void cx_evaluator_start(cx_evaluator *evaluator, const cx_pattern_draft *draft)
{
    evaluator->draft = draft;
    evaluator->margin = evaluator->aims.margin + draft->spec->leniency * BIT / 150;
    memset(evaluator->estimates, 0, estimate_count(evaluator->side) * sizeof(entry_estimate));
    memset(evaluator->lines, 0, sizeof evaluator->lines);
    memset(evaluator->slack, 0, sizeof evaluator->slack);
    for (int row = 0; row < draft->spec->height; row++) {
        for (int column = 0; column < draft->spec->width; column++) {
            uint32_t is_lettered = draft->letters[row][column] != 0;
            evaluator->lines[CX_ACROSS][row].lettered |= is_lettered << column;
            evaluator->lines[CX_DOWN][column].lettered |= is_lettered << row;
            forget_line(evaluator, CX_ACROSS, row);
            forget_line(evaluator, CX_DOWN, column);
        }
    }
}

void cx_evaluator_blame(cx_evaluator *evaluator, cx_stretch entry, int blame)
{
    estimate_of(evaluator, entry)->cost += BLAME_COST * blame / 100;
    for (int offset = 0; offset < entry.length; offset++)
        *slack_at(evaluator, entry, offset) -= BLAME_BITS * blame / 100;
    forget_line(evaluator, entry.direction, entry.line);
}

/* ---- The whole ---- */

static int tightness(const cx_evaluator *evaluator)
{
    int64_t total = 0;
    for (int row = 0; row <= (evaluator->spec->height + 1) / 2; row++) {
        const int *upper = evaluator->slack[row], *lower = evaluator->slack[row + 1];
        for (int column = 0; column <= (evaluator->spec->width + 1) / 2; column++) {
            int64_t lack =
                CX_MIN(upper[column] + upper[column + 1] + lower[column] + lower[column + 1], 0);
            total += lack * lack;
        }
    }
    return (int)(total * evaluator->aims.weight / 64 / BIT / BIT);
}

CX_INLINE int cost_of_each(int cost, uint32_t cells)
{
    return cells && cost ? cost * cx_bits_count(cells) : 0;
}

static void judge_blocks(const cx_evaluator *evaluator, cx_pattern_cost *result)
{
    const cx_pattern_spec *spec = evaluator->spec;
    const style_costs *costs = evaluator->costs;
    const uint32_t *rows = evaluator->draft->shape.open.lines[CX_ACROSS];
    int count = cx_draft_block_count(evaluator->draft);
    result->looks += costs->block * count +
                     costs->extra_block * CX_MAX(count - spec->width * spec->height / 6, 0);
    result->faults += spec->has_max_blocks ? CX_MAX(count - spec->max_blocks + 1, 0) / 2 : 0;

    uint32_t all = (uint32_t)cx_bits_below(spec->width), above = 0;
    for (int row = 0; row < spec->height; row++) {
        uint32_t open = rows[row], here = ~open & all;
        uint32_t below = row + 1 < spec->height ? ~rows[row + 1] & all : 0;
        uint32_t parting = (open << 1 & open >> 1) | (row > 0 ? rows[row - 1] & rows[row + 1] : 0);
        uint32_t necks = open & ((above << 1 & below >> 1) | (above >> 1 & below << 1));
        uint32_t doubled = open & rows[row + 1];
        result->looks +=
            cost_of_each(costs->cheater, here & ~parting) +
            cost_of_each(costs->clump, here & here >> 1 & below & below >> 1) +
            cost_of_each(costs->neck, necks) +
            cost_of_each(costs->open_hole, open & ~evaluator->lattice.lines[CX_ACROSS][row]);
        result->faults += cost_of_each(spec->style == CX_STYLE_BRITISH, doubled & doubled >> 1);
        above = here;
    }
}

static int cost_of_bars(const cx_evaluator *evaluator)
{
    int cost = 0;
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        for (int line = 0; line < cx_line_count(evaluator->spec, direction); line++) {
            uint32_t bars = evaluator->draft->shape.barred[!direction].lines[direction][line];
            cost += cost_of_each(evaluator->costs->wall, bars & bars >> 1 & bars >> 2 & bars >> 3);
        }
    }
    return cost;
}

/* A rare length is the cheaper the nearer it is to being gone, or to being common. */
static int cost_of_lengths(const cx_evaluator *evaluator)
{
    const cx_pattern_spec *spec = evaluator->spec;
    uint16_t counts[CX_DRAFT_SIDE] = {0};
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++)
        for (int line = 0; line < cx_line_count(spec, direction); line++)
            for (int length = 0; length < CX_DRAFT_SIDE; length++)
                counts[length] += evaluator->lines[direction][line].lengths[length];
    int cost = 0;
    for (int length = CX_SHORTEST_ENTRY; length <= evaluator->side; length++) {
        int distance = CX_MIN(counts[length], spec->least_alike - counts[length]);
        cost += distance > 0 ? RARE_LENGTH_COST + RARE_ENTRY_COST * distance : 0;
        cost += NO_SLOT_COST * CX_MAX(evaluator->aims.wanted[length] - counts[length], 0);
    }
    return cost;
}

/* Brings the lines up to date, and adds them up. */
static line_cost sum_of_lines(cx_evaluator *evaluator)
{
    const cx_pattern_shape *shape = &evaluator->draft->shape;
    bool is_all_crossed = evaluator->spec->style == CX_STYLE_AMERICAN;
    line_cost sum = {0};
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        for (int index = 0, end = cx_line_count(evaluator->spec, direction); index < end; index++) {
            const line_cost *line = &evaluator->lines[direction][index];
            uint32_t links = cx_shape_links(shape, direction, index);
            uint32_t crossed = is_all_crossed ? shape->open.lines[direction][index]
                                              : cx_shape_crossed(shape, direction, index);
            if (line->links != links || line->crossed != crossed)
                evaluate_line(evaluator, direction, index, links, crossed);
            sum.risk += line->risk;
            sum.looks += line->looks;
            sum.faults += line->faults;
            sum.entries += line->entries;
            sum.long_entries += line->long_entries;
        }
    }
    return sum;
}

static int cost_of_missing_aims(const cx_evaluator *evaluator, const line_cost *sum)
{
    enum {
        STEEPEST = 6
    };
    const cx_pattern_aims *aims = &evaluator->aims;
    int distance = abs(sum->entries - aims->words);
    int missing = CX_MAX(aims->long_entries - sum->long_entries, 0);
    int surplus =
        aims->long_entries > 0 ? CX_MAX(sum->long_entries - 2 * aims->long_entries, 0) : 0;
    return evaluator->costs->surplus_long * surplus +
           evaluator->costs->odd_count * distance * CX_MIN(distance, STEEPEST) +
           evaluator->costs->missing_long * missing / (evaluator->spec->theme_count > 0 ? 2 : 1);
}

cx_pattern_cost cx_evaluate_pattern(cx_evaluator *evaluator, int bound)
{
    const cx_pattern_spec *spec = evaluator->spec;
    const cx_pattern_aims *aims = &evaluator->aims;
    line_cost sum = sum_of_lines(evaluator);
    cx_pattern_cost result = {.looks = sum.looks + cost_of_missing_aims(evaluator, &sum),
                              .faults = sum.faults};
    result.faults += aims->max_words ? CX_MAX(sum.entries - aims->max_words + 1, 0) / 2 : 0;
    if (spec->style == CX_STYLE_BARRED)
        result.looks += cost_of_bars(evaluator);
    else
        judge_blocks(evaluator, &result);
    result.cost =
        result.looks * (120 - spec->leniency) / 120 + FAULT_COST * result.faults + sum.risk;
    if (result.cost <= bound)
        result.cost += tightness(evaluator);
    if (result.cost <= bound && (spec->least_alike > 0 || spec->preferred_count > 0))
        result.cost += cost_of_lengths(evaluator);
    if (result.cost <= bound) {
        cx_connection connection = cx_draft_connection(evaluator->draft);
        result.cost += CUT_OFF_COST * connection.is_cut + HANGING_COST * connection.hanging_parts;
        result.faults += connection.is_cut;
    }
    return result;
}
