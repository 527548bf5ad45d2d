/*
 * In an American grid with rotational symmetry, a theme lies opposite another of its length, or
 * else in the middle, opposite itself. In other grids it may also lie opposite an ordinary entry.
 */
#include <limits.h>
#include <stdlib.h>

#include "grid/pattern/draft.h"

enum {
    TRIES_PER_THEME = 12,
    ARRANGEMENTS_COMPARED = 40,
    MOST_ARRANGEMENTS = 600,
};

typedef struct pairing {
    const cx_folded_word *pairs[CX_MAX_THEMES / 2][2];
    const cx_folded_word *singles[CX_MAX_THEMES];
    int pair_count, single_count;
} pairing;

static bool needs_partners(const cx_pattern_spec *spec)
{
    return spec->style == CX_STYLE_AMERICAN && spec->symmetry == CX_PATTERN_ROTATIONAL;
}

/* Whether the theme can be its own image. */
static bool can_be_centred(const cx_pattern_spec *spec, const cx_folded_word *theme,
                           cx_direction direction)
{
    int room = cx_line_length(spec, direction) - theme->length;
    bool has_middle_line = cx_line_count(spec, direction) % 2 == 1;
    if (spec->symmetry == CX_PATTERN_MIRROR)
        return room >= 0 && (direction == CX_ACROSS ? room % 2 == 0 : has_middle_line);
    return spec->symmetry == CX_PATTERN_ROTATIONAL && has_middle_line && room >= 0 && room % 2 == 0;
}

/* Under mirror symmetry, any row can hold such a theme in its middle. */
static bool suits_any_row(const cx_pattern_spec *spec, const cx_folded_word *theme)
{
    return spec->symmetry == CX_PATTERN_MIRROR && can_be_centred(spec, theme, CX_ACROSS);
}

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
        bool is_alone =
            spec->symmetry == CX_PATTERN_ASYMMETRIC || suits_any_row(spec, order[index]);
        int single = is_alone ? result.single_count : 0;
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

bool cx_check_themes(const cx_pattern_spec *spec, cx_error *error)
{
    if (spec->theme_count > CX_MAX_THEMES)
        return cx_fail_option_as(error, CRUXEL_CODE_OVER_LIMIT, "theme",
                                 "there are more than the limit of %d themes", CX_MAX_THEMES);
    for (const cx_folded_word *theme = spec->themes; theme < spec->themes + spec->theme_count;
         theme++) {
        if (theme->length < CX_SHORTEST_ENTRY)
            return cx_fail_option(error, "theme",
                                  "the theme '%s' is too short: an entry needs %d letters",
                                  theme->spelling, CX_SHORTEST_ENTRY);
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
    return !needs_partners(spec) || singles_fit(spec, &paired) ||
           explain_singles(spec, &paired, error);
}

/* ---- Placing them ---- */

/* On failure the draft is spoilt. */
static bool write_theme(cx_pattern_draft *draft, const cx_folded_word *theme, cx_stretch place)
{
    for (int index = 0; index < draft->theme_count; index++)
        if (memcmp(&draft->themes[index], &place, sizeof place) == 0)
            return false;
    for (int at = 0; at < theme->length; at++) {
        cx_char *cell = &draft->letters[cx_stretch_row(place, at)][cx_stretch_column(place, at)];
        if (*cell && *cell != theme->letters[at])
            return false;
        *cell = theme->letters[at];
    }
    draft->themes[draft->theme_count++] = place;
    cx_draft_lay_entry(draft, place);
    return cx_draft_tidy(draft);
}

/* Mostly across, and against a side of the grid, as constructors place them. */
static cx_stretch random_place(const cx_pattern_spec *spec, int length, cx_random *random)
{
    uint32_t odds = spec->style == CX_STYLE_AMERICAN && spec->symmetry != CX_PATTERN_MIRROR ? 6 : 2;
    bool goes_down =
        length > spec->width || (length <= spec->height && cx_random_below(random, odds) == 0);
    cx_stretch place = {goes_down ? CX_DOWN : CX_ACROSS, .length = length};
    int lines = cx_line_count(spec, place.direction);
    place.line = (int)cx_random_below(random, (uint32_t)(lines + 1) / 2);
    place.line -= spec->style == CX_STYLE_BRITISH ? place.line % 2 : 0;
    place.line = cx_random_below(random, 2) ? place.line : lines - 1 - place.line;
    int room = cx_line_length(spec, place.direction) - length;
    uint32_t side = cx_random_below(random, 5);
    place.start = side < 2 ? 0 : side < 4 ? room : (int)cx_random_below(random, (uint32_t)room + 1);
    return place;
}

/* Moves a place to where it is its own image. False if there is no such place. */
static bool centre(const cx_pattern_spec *spec, const cx_folded_word *theme, cx_stretch *place,
                   cx_random *random)
{
    if (!can_be_centred(spec, theme, place->direction) || suits_any_row(spec, theme))
        *place = (cx_stretch){can_be_centred(spec, theme, CX_ACROSS) ? CX_ACROSS : CX_DOWN,
                              .length = theme->length};
    if (!can_be_centred(spec, theme, place->direction))
        return false;
    if (spec->symmetry == CX_PATTERN_MIRROR && place->direction == CX_ACROSS) {
        place->line = (int)cx_random_below(random, (uint32_t)spec->height);
        place->line -= spec->style == CX_STYLE_BRITISH ? place->line % 2 : 0;
    }
    cx_stretch image = cx_stretch_image(spec, *place);
    place->line = (place->line + image.line) / 2;
    place->start = (place->start + image.start) / 2;
    return true;
}

/* `partner` may be NULL. A theme that `is_bound` to the middle goes nowhere else. */
static bool place_theme(cx_pattern_draft *draft, const cx_folded_word *theme,
                        const cx_folded_word *partner, bool is_bound, cx_random *random)
{
    const cx_pattern_spec *spec = draft->spec;
    for (int try = 0; try < TRIES_PER_THEME; try++) {
        cx_pattern_draft changed = *draft;
        cx_stretch place = random_place(spec, theme->length, random);
        bool is_centred =
            !partner && (is_bound || suits_any_row(spec, theme) || cx_random_below(random, 4) == 0);
        if ((!is_centred || centre(spec, theme, &place, random)) &&
            write_theme(&changed, theme, place) &&
            (!partner || write_theme(&changed, partner, cx_stretch_image(spec, place)))) {
            *draft = changed;
            return true;
        }
    }
    return false;
}

static bool holds(const cx_pattern_draft *draft, const cx_folded_word *word)
{
    for (int index = 0; index < draft->theme_count; index++) {
        cx_stretch place = draft->themes[index];
        bool matches = place.length == word->length;
        for (int at = 0; matches && at < place.length; at++)
            matches = draft->letters[cx_stretch_row(place, at)][cx_stretch_column(place, at)] ==
                      word->letters[at];
        if (matches)
            return true;
    }
    return false;
}

/* A long word seldom fits a slot by chance, so a few are placed as themes until that has failed. */
static void place_long_preferred(cx_pattern_draft *draft, cx_random *random)
{
    enum {
        SHORTEST = 6,
        CELLS_A_THEME = 55,
        LATTICE_CELLS_A_THEME = 28,
        LENIENCY_A_THEME = 8,
        MOST_TRIED = 20
    };
    const cx_pattern_spec *spec = draft->spec;
    int most = spec->width * spec->height /
                   (spec->style == CX_STYLE_BRITISH ? LATTICE_CELLS_A_THEME : CELLS_A_THEME) -
               CX_MAX(spec->leniency, 0) / LENIENCY_A_THEME;
    for (int index = 0;
         index < CX_MIN(spec->preferred_count, MOST_TRIED) && draft->theme_count < most; index++) {
        const cx_folded_word *word = &spec->preferred[index];
        if (word->length >= SHORTEST && word->length <= CX_MAX(spec->width, spec->height) &&
            !holds(draft, word) && spec->count_words(spec->words, word->letters, word->length) > 0)
            place_theme(draft, word, NULL, false, random);
    }
}

static bool arrange_at_random(cx_pattern_draft *draft, cx_random *random)
{
    pairing paired = pair_up(draft->spec, random);
    for (int index = 0; index < paired.single_count; index++)
        if (!place_theme(draft, paired.singles[index], NULL, needs_partners(draft->spec), random))
            return false;
    for (int index = 0; index < paired.pair_count; index++)
        if (!place_theme(draft, paired.pairs[index][0], paired.pairs[index][1], false, random))
            return false;
    place_long_preferred(draft, random);
    return true;
}

/* Themes that lie close share the entries that cross them, which few words then fit. */
static int crowding(cx_stretch a, cx_stretch b, cx_grid_style style)
{
    static const int by_distance[2][4] = {{0, 12, 2, 0}, {0, 16, 5, 1}};
    int distance = abs(a.line - b.line);
    int overlap = CX_MIN(a.start + a.length, b.start + b.length) - CX_MAX(a.start, b.start);
    if (a.direction != b.direction || distance > 3 || overlap <= 0)
        return 0;
    return overlap * by_distance[style != CX_STYLE_BRITISH][distance];
}

static int awkwardness(const cx_pattern_draft *draft)
{
    enum {
        BLOCK_COST = 3,
        DOWN_COST = 15,
        EDGE_COST = 30
    };
    const cx_pattern_spec *spec = draft->spec;
    int cost = BLOCK_COST * cx_draft_block_count(draft);
    for (int index = 0; index < draft->theme_count; index++) {
        cx_stretch place = draft->themes[index];
        int from_edge = CX_MIN(place.line, cx_line_count(spec, place.direction) - 1 - place.line);
        if (spec->style == CX_STYLE_AMERICAN)
            cost += (place.direction == CX_DOWN ? DOWN_COST : 0) + (from_edge < 2 ? EDGE_COST : 0);
        for (int other = 0; other < index; other++)
            cost += crowding(place, draft->themes[other], spec->style);
    }
    return cost;
}

bool cx_draft_place_themes(cx_pattern_draft *draft, cx_random *random)
{
    enum {
        NOISE = 40
    };
    if (draft->spec->theme_count + draft->spec->preferred_count == 0)
        return true;
    const cx_pattern_draft blank = *draft;
    int least = INT_MAX;
    for (int try = 0, found = 0; try < MOST_ARRANGEMENTS && found < ARRANGEMENTS_COMPARED; try++) {
        cx_pattern_draft placed = blank;
        if (!arrange_at_random(&placed, random))
            continue;
        found++;
        int cost = awkwardness(&placed) +
                   (int)cx_random_below(random, NOISE + (uint32_t)draft->spec->leniency);
        if (cost < least) {
            least = cost;
            *draft = placed;
        }
    }
    return least < INT_MAX;
}
