/* A line whose values, from its first cell to its last, match a regular expression. */
#include "digits/regex.h"

#include "digits/lines.h"

enum {
    MAX_STATES = 10000, /* over all of a line's cells */
    SLOTS = 1 << 14,
};

/* ---- The subset construction, done as the automaton is unrolled ---- */

typedef struct subset {
    cx_regex_set positions; /* that may take the next value */
    uint64_t cells_left;
} subset;

typedef struct subsets {
    subset *items; /* by state */
    int count;
    uint16_t slots[SLOTS]; /* open addressing: 1 + a state, or 0 */
    bool overflowed;
} subsets;

typedef struct matcher {
    cx_regex regex;
    /* Item k has the positions from which a match has just k values to go. */
    cx_regex_set finishing[CX_PRIMITIVE_MAX_CELLS + 1];
    subsets *states;
    cx_arena *arena;
} matcher;

/* Keeping only the positions that can end with the line saves most patterns most of their states.
 */
static uint64_t state_of(const matcher *line, subset found)
{
    subsets *states = line->states;
    if (!cx_regex_intersect(&found.positions, &line->finishing[found.cells_left]))
        return CX_REJECT;
    uint64_t hash = found.cells_left;
    for (size_t word = 0; word < CX_COUNT_OF(found.positions.bits); word++)
        hash = ((hash ^ hash >> 32) + found.positions.bits[word]) * 0x9E3779B97F4A7C15U;
    size_t slot = (hash >> 40) % SLOTS;
    for (; states->slots[slot]; slot = (slot + 1) % SLOTS)
        if (memcmp(&states->items[states->slots[slot] - 1], &found, sizeof found) == 0)
            return states->slots[slot] - 1U;
    states->overflowed |= states->count == MAX_STATES;
    if (states->overflowed || !CX_APPEND(line->arena, states->items, states->count, found))
        return CX_REJECT;
    states->slots[slot] = (uint16_t)states->count;
    return states->slots[slot] - 1U;
}

static uint64_t step(const void *data, uint64_t state, int place, int value)
{
    (void)place;
    const matcher *line = data;
    if (line->states->overflowed || line->states->count == 0)
        return CX_REJECT;
    const subset *now = &line->states->items[state];
    return state_of(line,
                    (subset){cx_regex_advance(&line->regex, &now->positions, cx_bit(value - 1)),
                             now->cells_left - 1});
}

static void find_finishing(matcher *line, int cell_count)
{
    cx_bitset_add(line->finishing[0].bits, CX_REGEX_END);
    for (int left = 1; left <= cell_count; left++) {
        for (int position = 0; position < line->regex.count; position++) {
            cx_regex_set next = line->regex.positions[position].next;
            if (cx_regex_intersect(&next, &line->finishing[left - 1]))
                cx_bitset_add(line->finishing[left].bits, (size_t)position);
        }
    }
}

/* Its first state is 0. It has none if nothing of the line's length matches. */
static matcher *new_matcher(const cx_constraint *clue, const cx_board *board, cx_arena *arena,
                            cx_error *error)
{
    matcher *line = CX_NEW(arena, matcher, 1);
    if (!line || !(line->states = CX_NEW(arena, subsets, 1))) {
        (void)cx_fail_memory(error);
        return NULL;
    }
    line->arena = arena;
    cx_pattern_reader reader = cx_pattern_of(clue, board, error);
    if (!cx_regex_compile(&reader, arena, &line->regex))
        return NULL;
    find_finishing(line, clue->cell_count);
    state_of(line, (subset){line->regex.first, (uint64_t)clue->cell_count});
    return line;
}

static void lower(const cx_constraint *clue, cx_model *model)
{
    cx_arena scratch = {0};
    const matcher *line = new_matcher(clue, model->board, &scratch, NULL);
    if (line)
        cx_line_automaton(model, clue, &(cx_machine){0, step, line});
    model->arena->failed |= scratch.failed;
    cx_arena_free(&scratch);
}

/* ---- Notation ---- */

static bool parse(cx_pattern_reader *reader)
{
    cx_arena scratch = {0};
    cx_regex regex;
    bool sound = cx_regex_compile(reader, &scratch, &regex);
    cx_arena_free(&scratch);
    return sound;
}

static bool read_clue(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text)
{
    return cx_read_pattern_clue(reader, type, text, parse);
}

static bool validate(const cx_constraint *clue, const cx_board *board, cx_place place,
                     cx_error *error)
{
    if (!clue->pattern || cx_span_is_blank(cx_span_of(clue->pattern)))
        return cx_fail(error, place, "this regex line has no pattern");
    cx_arena scratch = {0};
    const matcher *line = new_matcher(clue, board, &scratch, error);
    bool sound =
        line && cx_line_automaton_fits(clue, board, &(cx_machine){0, step, line}, place, error);
    if (scratch.failed)
        sound = cx_fail_memory(error);
    else if (sound && line->states->overflowed)
        sound = cx_fail_limit(error, place,
                              "this pattern needs too large an automaton: the limit is %d states "
                              "over all the line's cells",
                              MAX_STATES);
    cx_arena_free(&scratch);
    return sound;
}

/* ---- Checking ---- */

/* A blank is any value, and so is every cell if `values` is NULL. */
static bool may_match(const cx_regex *regex, const cx_constraint *line, const uint8_t *values)
{
    cx_regex_set now = regex->first;
    for (int i = 0; i < line->cell_count; i++) {
        int value = values ? values[line->cells[i]] : 0;
        now = cx_regex_advance(regex, &now, value ? cx_bit(value - 1) : UINT64_MAX);
    }
    return cx_bitset_has(now.bits, CX_REGEX_END);
}

static void check(const cx_constraint *line, cx_inspection *inspection)
{
    cx_arena scratch = {0};
    cx_pattern_reader reader = cx_pattern_of(line, inspection->board, NULL);
    cx_regex regex;
    if (cx_regex_compile(&reader, &scratch, &regex) && !may_match(&regex, line, inspection->values))
        cx_report_violation(inspection, line->cells, line->cell_count,
                            "the %s of the regex line at %s cannot match its pattern",
                            may_match(&regex, line, NULL) ? "values" : "length",
                            cx_board_cell_name(inspection->board, line->cells[0]).text);
    inspection->arena->failed |= scratch.failed;
    cx_arena_free(&scratch);
}

/* ---- Drawing ---- */

static void describe(cx_constraints lines, const cx_board *board, cx_prose *out)
{
    (void)board;
    CX_PROSE_SAYF(out,
                  "From its letter, the digits on a line of chevrons match that letter's "
                  "regular expression (%s).",
                  cx_list_patterns(lines, &out->arena));
}

static void draw(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_patterns(lines, board, figure,
                     (cx_look){CX_STROKE_CHEVRONS, .width = 0.2, .gray = 0.55});
}

const cx_constraint_type cx_regex_type = {
    .name = "regex",
    .aliases = "regexp regexline",
    .noun = "regex line",
    .example = "regex [13]+[24]: r1c1 r1c2 r2c3",
    .sentence = "The digits on a line of chevrons match a regular expression.",
    .phrase = "Values match the pattern of the regex line",
    .describe = describe,
    .parameter = CX_PARAMETER_PATTERN,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .validate = validate,
    .read_clue = read_clue,
    .write_clue = cx_write_pattern_clue,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};
