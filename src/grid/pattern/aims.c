#include "grid/pattern/aims.h"

/* A bold design minds only a real lack of slack, and a plain one has a mild wish for plenty. */
enum {
    BOLD_MARGIN = CX_SLACK_BIT / 4,
    BOLD_WEIGHT = 56,
    PLAIN_MARGIN = 3 * CX_SLACK_BIT / 2,
    PLAIN_WEIGHT = 11,
};

/* American editors take 78 at 15x15 and 140 at 21x21. A British 15x15 has 30, a barred 12x12 36. */
static int usual_words(const cx_pattern_spec *spec)
{
    int area = spec->width * spec->height, sides = spec->width + spec->height;
    if (spec->style == CX_STYLE_AMERICAN)
        return (24 * area + 80 * sides + 60) / 100;
    if (spec->style == CX_STYLE_BRITISH)
        return (9 * area + 28 * sides + 150) / 100;
    return (12 * area + 80 * sides) / 100;
}

/* Up to six words fewer than the limit at 15x15. Themes are long entries enough to want fewer. */
static void aim_for_american(cx_pattern_aims *aims, const cx_pattern_spec *spec, int draw)
{
    bool is_themed = spec->theme_count > 0;
    aims->words -= aims->words * (is_themed ? draw : draw + 1) / 39;
    aims->long_length = CX_MIN(CX_MAX(spec->width, spec->height) * 3 / 5, 9) - is_themed;
    aims->long_entries /= is_themed ? 2 : 1;
}

/* Each lattice or barred grid has its own taste in lengths. */
static void aim_for_lengths(cx_pattern_aims *aims, const cx_pattern_spec *spec, cx_random *random)
{
    enum {
        MOST_DISTASTE = 50
    };
    int side = CX_MAX(spec->width, spec->height);
    aims->long_length = CX_MIN(side * 5 / 6, 10) + (int)cx_random_below(random, 3) * side / 14;
    if (spec->theme_count > 0 || aims->long_length > 10)
        aims->long_entries -= aims->long_entries / 2;
    for (int length = 4; length <= side; length++)
        aims->distaste[length] = (int)cx_random_below(
            random, length < aims->long_length ? MOST_DISTASTE : 3 * MOST_DISTASTE);

    /* An entry that fills its line needs no block, so it would otherwise always win. */
    if (spec->style == CX_STYLE_BRITISH && cx_random_below(random, 3) > 0)
        aims->distaste[side] += 4 * MOST_DISTASTE;
}

/* From 27 to 31 words at 15x15, and never more than 32 unless the themes need them. */
static void aim_for_british(cx_pattern_aims *aims, const cx_pattern_spec *spec, int draw)
{
    if (!spec->max_words && CX_MIN(spec->width, spec->height) > 10 &&
        4 * spec->theme_count < aims->words)
        aims->max_words = aims->words * 16 / 15;
    aims->words += aims->words * (1 - 2 * draw) / 30;
}

static void aim_high(cx_pattern_aims *aims, const cx_pattern_spec *spec, cx_random *random)
{
    enum {
        CELLS_A_LONG_ENTRY = 55
    };
    int area = spec->width * spec->height, draw = (int)cx_random_below(random, 3);

    /* A tiny grid has so few fills that only its pattern can make it differ from the last. */
    aims->margin = BOLD_MARGIN +
                   (int)cx_random_below(random, (uint32_t)(1 + 2500 * CX_SLACK_BIT / area / area));
    aims->weight = BOLD_WEIGHT;
    aims->long_entries = area / CELLS_A_LONG_ENTRY;
    if (spec->style == CX_STYLE_BRITISH)
        aim_for_british(aims, spec, draw);
    if (spec->style == CX_STYLE_AMERICAN)
        aim_for_american(aims, spec, draw);
    else
        aim_for_lengths(aims, spec, random);
}

cx_pattern_aims cx_choose_aims(const cx_pattern_spec *spec, cx_random *random)
{
    cx_pattern_aims aims = {.words = usual_words(spec),
                            .max_words = spec->max_words,
                            .margin = PLAIN_MARGIN,
                            .weight = PLAIN_WEIGHT};
    if (!spec->max_words && spec->style == CX_STYLE_AMERICAN && !spec->least_alike)
        aims.max_words = aims.words;
    if (spec->least_alike && spec->style == CX_STYLE_AMERICAN)
        aims.words += aims.words / 7; /* many short entries make each length common */
    if (spec->is_ambitious)
        aim_high(&aims, spec, random);
    if (spec->max_words)
        aims.words = CX_MIN(aims.words, spec->max_words);
    for (int index = 0; index < CX_MIN(spec->preferred_count, aims.words / 2); index++)
        if (spec->preferred[index].length <= CX_MAX(spec->width, spec->height))
            aims.wanted[spec->preferred[index].length]++;
    for (int index = 0; index < spec->theme_count; index++)
        aims.wanted[spec->themes[index].length]++;
    return aims;
}
