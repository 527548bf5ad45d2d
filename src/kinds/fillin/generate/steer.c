/*
 * Steering a dense grid towards a level. A fill-in is hard when each slot has many words to choose
 * from and the crossings tell little: so when no length is rare, and the letters are few.
 */
#include "kinds/fillin/generate/generate.h"

#include "base/bits.h"
#include "kinds/word_lists.h"

enum {
    USUAL_SIDE = 15,
    EXTREME_SIDE = 19,
    SAMPLED_LENGTH = 5,
    SAMPLED_WORDS = 2000,
    FEW_LETTERS_LENIENCY = 50,
};

/* From mild to severe. `alike` is for a grid of the usual side, and `letters` is for a list of 26.
 */
static const struct {
    int alike, letters, base;
} stages[CX_FILLIN_STAGES] = {{0, 26, 10},  {14, 26, 10}, {14, 26, 10}, {14, 26, 10}, {14, 26, 10},
                              {14, 26, 10}, {20, 26, 8},  {20, 15, 6},  {20, 11, 5},  {26, 8, 4},
                              {26, 7, 4},   {26, 7, 3},   {26, 7, 2}};

int cx_fillin_first_stage(cx_level level)
{
    static const int firsts[] = {0, 0, 1, 9, 11};
    return firsts[level];
}

bool cx_fillin_shape_extreme(cx_grid_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    cx_pattern_spec *spec = &plan->spec;
    if (spec->theme_count == 0 && !options->given.style)
        spec->style = CX_STYLE_BRITISH;
    if (spec->theme_count == 0 && !options->size)
        spec->width = spec->height = EXTREME_SIDE;
    bool is_lattice = spec->style == CX_STYLE_BRITISH;
    return !cx_uses_builtin_list(options) ||
           (is_lattice && spec->width + spec->height >= 2 * EXTREME_SIDE) ||
           cx_fail_option(&context->error, is_lattice ? "size" : "style",
                          "English words cross too tellingly for an extreme fill-in in this grid; "
                          "use --style british --size %d, --numbers, or --level expert",
                          EXTREME_SIDE);
}

/* All but the commonest `kept` in 26 of the letters of the list's best short words. */
static uint64_t rare_letters(const cx_lexicon *lexicon, int kept)
{
    const cx_words *words = cx_lexicon_words(lexicon, SAMPLED_LENGTH);
    uint32_t counts[CX_MAX_LETTERS] = {0};
    for (uint32_t at = 0; words && at < CX_MIN(words->count, SAMPLED_WORDS) * SAMPLED_LENGTH; at++)
        counts[words->letters[at]]++;
    int size = cx_lexicon_alphabet(lexicon)->size;
    uint64_t rare = 0;
    for (int letter = 0; letter < size; letter++) {
        int commoner = 0;
        for (int other = 0; other < size; other++)
            commoner += counts[other] > counts[letter];
        rare |= commoner * CX_LATIN_LETTERS >= kept * size ? cx_bit(letter) : 0;
    }
    return rare;
}

void cx_fillin_steer(cx_grid_plan *plan, int *base, int stage)
{
    cx_pattern_spec *spec = &plan->spec;
    spec->least_alike = stages[stage].alike * (spec->width + spec->height) / (2 * USUAL_SIDE);
    if (base)
        *base = stages[stage].base;
    if (!plan->terms.lexicon || stages[stage].letters == CX_LATIN_LETTERS)
        return;
    /* Most such fills fail or are still too easy, so each gets little time. */
    plan->terms.shunned_letters = rare_letters(plan->terms.lexicon, stages[stage].letters);
    plan->is_hasty = true;
    spec->leniency = FEW_LETTERS_LENIENCY;
}
