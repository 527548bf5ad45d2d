/* A theme lies opposite another of its length, or else in the very middle, opposite itself. */
#include <limits.h>
#include <stdlib.h>

#include "grid/pattern/draft.h"

enum {
    SHORTEST_THEME = 3,
    TRIES_PER_PAIR = 12,
    ARRANGEMENTS_COMPARED = 60,
    MOST_ARRANGEMENTS = 600,
};

typedef struct theme_place {
    cx_direction direction;
    int line, start, length;
} theme_place;

typedef struct pairing {
    const cx_folded_word *pairs[CX_MAX_THEMES / 2][2];
    const cx_folded_word *singles[CX_MAX_THEMES];
    int pair_count, single_count;
} pairing;

/* Pairs the themes in the order given, or in a random one unless `random` is NULL. */
static pairing pair_up(const cx_pattern_spec *spec, cx_random *random)
{
    const cx_folded_word *order[CX_MAX_THEMES];
    for (int index = 0; index < spec->theme_count; index++)
        order[index] = &spec->themes[index];
    if (random)
        cx_shuffle(random, order, (size_t)spec->theme_count, sizeof *order);
    pairing result = {0};
    for (int index = 0; index < spec->theme_count; index++) {
        int single = 0;
        while (single < result.single_count &&
               result.singles[single]->length != order[index]->length)
            single++;
        if (single == result.single_count) {
            result.singles[result.single_count++] = order[index];
            continue;
        }
        result.pairs[result.pair_count][0] = result.singles[single];
        result.pairs[result.pair_count++][1] = order[index];
        result.singles[single] = result.singles[--result.single_count];
    }
    return result;
}

static bool can_be_centred(const cx_pattern_spec *spec, const cx_folded_word *theme,
                           cx_direction direction)
{
    int room = cx_line_length(spec, direction) - theme->length;
    return cx_line_count(spec, direction) % 2 == 1 && room >= 0 && room % 2 == 0;
}

static bool can_cross_in_the_middle(const cx_pattern_spec *spec, const cx_folded_word *across,
                                    const cx_folded_word *down)
{
    return can_be_centred(spec, across, CX_ACROSS) && can_be_centred(spec, down, CX_DOWN) &&
           across->letters[across->length / 2] == down->letters[down->length / 2];
}

static bool singles_fit(const cx_pattern_spec *spec, const pairing *paired)
{
    const cx_folded_word *const *singles = paired->singles;
    if (paired->single_count == 1)
        return can_be_centred(spec, singles[0], CX_ACROSS) ||
               can_be_centred(spec, singles[0], CX_DOWN);
    return paired->single_count == 0 ||
           (paired->single_count == 2 && (can_cross_in_the_middle(spec, singles[0], singles[1]) ||
                                          can_cross_in_the_middle(spec, singles[1], singles[0])));
}

static bool explain_singles(const cx_pattern_spec *spec, const pairing *paired, cx_error *error)
{
    cx_buffer names = {0};
    for (int index = 0; index < CX_MIN(paired->single_count, 4); index++)
        cx_buffer_printf(&names, "%s%s (%d letters)",
                         index == 0                         ? ""
                         : index < paired->single_count - 1 ? ", "
                                                            : " and ",
                         paired->singles[index]->spelling, paired->singles[index]->length);
    const char *middle = "only one theme can go unpaired, in the middle";
    if (spec->width % 2 == 0 && spec->height % 2 == 0)
        middle = "a grid of this size has no middle row for an unpaired theme";
    else if (paired->single_count == 1)
        middle = spec->width % 2 == spec->height % 2
                     ? "only a theme of odd length can go unpaired, in the middle"
                     : "only a theme of even length can go unpaired, in the middle";
    (void)cx_fail_option(
        error, "theme",
        "the themes cannot be paired: symmetry needs two of each length, but %s%s %s "
        "no partner, and %s; add, drop or reword a theme",
        cx_buffer_string(&names), paired->single_count > 4 ? " and others" : "",
        paired->single_count == 1 ? "has" : "have", middle);
    cx_buffer_free(&names);
    return false;
}

bool cx_pattern_check_themes(const cx_pattern_spec *spec, cx_error *error)
{
    if (spec->theme_count > CX_MAX_THEMES)
        return cx_fail_option_as(error, CRUXEL_CODE_OVER_LIMIT, "theme",
                                 "there are more than the limit of %d themes", CX_MAX_THEMES);
    for (const cx_folded_word *theme = spec->themes; theme < spec->themes + spec->theme_count;
         theme++) {
        if (theme->length < SHORTEST_THEME)
            return cx_fail_option(error, "theme",
                                  "the theme '%s' is too short: an entry needs %d letters",
                                  theme->spelling, SHORTEST_THEME);
        if (theme->length > CX_MAX(spec->width, spec->height))
            return cx_fail_option(
                error, "theme",
                "the theme %s has %d letters, too many for a %dx%d grid; raise --size "
                "or split it in two",
                theme->spelling, theme->length, spec->width, spec->height);
        for (const cx_folded_word *earlier = spec->themes; earlier < theme; earlier++)
            if (earlier->length == theme->length &&
                memcmp(earlier->letters, theme->letters, theme->length * sizeof(cx_char)) == 0)
                return cx_fail_option(error, "theme", "the theme %s is given twice",
                                      theme->spelling);
    }
    pairing paired = pair_up(spec, NULL);
    return singles_fit(spec, &paired) || explain_singles(spec, &paired, error);
}

static theme_place opposite_of(const cx_pattern_spec *spec, theme_place place)
{
    place.line = cx_line_count(spec, place.direction) - 1 - place.line;
    place.start = cx_line_length(spec, place.direction) - place.start - place.length;
    return place;
}

/* Writes one cell of a theme, or with no letter the block at its end. False on a clash. */
static bool write_cell(cx_pattern_draft *draft, theme_place place, int offset, cx_char letter)
{
    int along = place.start + offset;
    if (along < 0 || along >= cx_line_length(draft->spec, place.direction))
        return true;
    int row = place.direction == CX_ACROSS ? place.line : along;
    int column = place.direction == CX_ACROSS ? along : place.line;
    cx_char *cell = &draft->letters[row][column];
    if (cx_set_has(letter ? &draft->kept_closed : &draft->kept_open, row, column) ||
        (*cell && *cell != letter))
        return false;
    *cell = letter;
    cx_set_put(letter ? &draft->kept_open : &draft->kept_closed, draft->spec, row, column, true);
    cx_set_put(&draft->open, draft->spec, row, column, letter != 0);
    return true;
}

/* On failure the draft is spoilt. */
static bool write_theme(cx_pattern_draft *draft, const cx_folded_word *theme, theme_place place)
{
    for (int offset = -1; offset <= theme->length; offset++)
        if (!write_cell(draft, place, offset,
                        offset >= 0 && offset < theme->length ? theme->letters[offset] : 0))
            return false;
    return true;
}

/* Mostly across, and against a side of the grid, as constructors place them. */
static theme_place random_place(const cx_pattern_spec *spec, int length, cx_random *random)
{
    bool goes_down =
        length > spec->width || (length <= spec->height && cx_random_below(random, 6) == 0);
    theme_place place = {goes_down ? CX_DOWN : CX_ACROSS, .length = length};
    int lines = (cx_line_count(spec, place.direction) + 1) / 2;
    place.line = spec->style == CX_STYLE_BRITISH
                     ? 2 * (int)cx_random_below(random, (uint32_t)(lines + 1) / 2)
                     : (int)cx_random_below(random, (uint32_t)lines);
    int room = cx_line_length(spec, place.direction) - length;
    uint32_t side = cx_random_below(random, 5);
    place.start = side < 2 ? 0 : side < 4 ? room : (int)cx_random_below(random, (uint32_t)room + 1);
    return place;
}

typedef struct theme_layout {
    cx_pattern_draft draft;
    theme_place places[CX_MAX_THEMES];
    int count;
} theme_layout;

static bool place_pair(theme_layout *state, const cx_folded_word *const pair[2], cx_random *random)
{
    const cx_pattern_spec *spec = state->draft.spec;
    for (int try = 0; try < TRIES_PER_PAIR; try++) {
        cx_pattern_draft draft = state->draft;
        theme_place first = random_place(spec, pair[0]->length, random);
        theme_place second = opposite_of(spec, first);
        if (write_theme(&draft, pair[0], first) && write_theme(&draft, pair[1], second) &&
            cx_pattern_draft_tidy(&draft)) {
            state->draft = draft;
            state->places[state->count++] = first;
            state->places[state->count++] = second;
            return true;
        }
    }
    return false;
}

static bool place_single(theme_layout *state, const cx_folded_word *theme, cx_direction direction)
{
    const cx_pattern_spec *spec = state->draft.spec;
    theme_place place = {direction, cx_line_count(spec, direction) / 2,
                         (cx_line_length(spec, direction) - theme->length) / 2, theme->length};
    state->places[state->count++] = place;
    return can_be_centred(spec, theme, direction) && write_theme(&state->draft, theme, place) &&
           cx_pattern_draft_tidy(&state->draft);
}

static bool arrange_at_random(theme_layout *state, cx_random *random)
{
    const cx_pattern_spec *spec = state->draft.spec;
    pairing paired = pair_up(spec, random);
    if (!singles_fit(spec, &paired))
        return false;

    for (int index = 0; index < paired.single_count; index++) {
        bool across = index == 0 && can_be_centred(spec, paired.singles[0], CX_ACROSS);
        if (!place_single(state, paired.singles[index], across ? CX_ACROSS : CX_DOWN))
            return false;
    }
    for (int index = 0; index < paired.pair_count; index++)
        if (!place_pair(state, paired.pairs[index], random))
            return false;
    return true;
}

/* Themes that lie close share the entries that cross them, which few words then fit. */
static int crowding(theme_place a, theme_place b, cx_pattern_style style)
{
    static const int by_distance[2][4] = {{0, 12, 3, 1}, {0, 12, 2, 0}};
    int distance = abs(a.line - b.line);
    int overlap = CX_MIN(a.start + a.length, b.start + b.length) - CX_MAX(a.start, b.start);
    if (a.direction != b.direction || distance > 3 || overlap <= 0)
        return 0;
    return overlap * by_distance[style][distance];
}

static int awkwardness(const theme_layout *state)
{
    enum {
        BLOCK_COST = 3,
        DOWN_COST = 15,
        EDGE_COST = 30
    };
    const cx_pattern_spec *spec = state->draft.spec;
    int cost = -BLOCK_COST * cx_pattern_draft_open_count(&state->draft);
    for (int index = 0; index < state->count; index++) {
        theme_place place = state->places[index];
        int from_edge = CX_MIN(place.line, opposite_of(spec, place).line);
        cost += place.direction == CX_DOWN ? DOWN_COST : 0;
        cost += from_edge < 2 && spec->style == CX_STYLE_AMERICAN ? EDGE_COST : 0;
        for (int other = 0; other < index; other++)
            cost += crowding(place, state->places[other], spec->style);
    }
    return cost;
}

bool cx_pattern_draft_place_themes(cx_pattern_draft *draft, cx_random *random)
{
    enum {
        NOISE = 20
    };
    if (draft->spec->theme_count == 0)
        return true;
    const cx_pattern_draft blank = *draft;
    int least = INT_MAX;
    for (int try = 0, found = 0; try < MOST_ARRANGEMENTS && found < ARRANGEMENTS_COMPARED; try++) {
        theme_layout state = {.draft = blank};
        if (!arrange_at_random(&state, random))
            continue;
        found++;
        int cost = awkwardness(&state) +
                   (int)cx_random_below(random, NOISE + (uint32_t)draft->spec->leniency);
        if (cost < least) {
            least = cost;
            *draft = state.draft;
        }
    }
    return least < INT_MAX;
}
