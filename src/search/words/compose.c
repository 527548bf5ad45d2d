#include "search/words/compose.h"

#include "base/bits.h"

enum {
    MOST_TRIES = 150,
    LENIENCY_STEP = 3,
    WORK_PER_CELL = 4000, /* for the first fill; each later one gets a little more */
};

static uint32_t count_words(const void *fill_terms, const cx_char *letters, int length)
{
    const cx_fill_terms *terms = fill_terms;
    const cx_words *words = cx_lexicon_words(terms->lexicon, length);
    uint32_t allowed = words ? cx_words_scoring(words, terms->min_score) : 0;
    const uint64_t *sets[CX_PATTERN_MAX_SIDE];
    int set_count = 0;
    for (int position = 0; allowed > 0 && position < length; position++) {
        if (letters[position] == 0)
            continue;
        int letter = cx_alphabet_find(cx_lexicon_alphabet(terms->lexicon), letters[position]);
        words = cx_lexicon_indexed(terms->lexicon, length);
        if (!words || letter == CX_NO_LETTER)
            return 0;
        sets[set_count++] = cx_words_with(words, position, letter);
    }
    if (set_count == 0)
        return allowed;

    uint32_t count = 0;
    for (size_t block = 0; block < cx_bitset_words(allowed); block++) {
        uint64_t matches = cx_bits_below((int)CX_MIN(allowed - block * 64, 64));
        for (int set = 0; set < set_count; set++)
            matches &= sets[set][block];
        count += matches ? (uint32_t)cx_bits_count(matches) : 0;
    }
    return count;
}

/* How many words are left for the tighter of the cell's slots. */
static uint32_t choice_at(const cx_grid *grid, int cell, const cx_fill_terms *terms)
{
    uint32_t least = UINT32_MAX;
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        if (grid->cells[cell].slot[direction] == CX_NO_SLOT)
            continue;
        const cx_slot *slot = &grid->slots[grid->cells[cell].slot[direction]];
        cx_char letters[CX_PATTERN_MAX_SIDE];
        for (int position = 0; position < slot->length; position++)
            letters[position] = grid->cells[cx_slot_cell(slot, position)].letter;
        uint32_t count = count_words(terms, letters, slot->length);
        least = CX_MIN(least, count);
    }
    return least;
}

/* Gives each letter its own stretch of the grid, and there the cell where it hinders least. */
static bool scatter(cx_grid *grid, const cx_theme *word, const cx_fill_terms *terms)
{
    for (int index = 0, size = cx_grid_size(grid); index < word->length; index++) {
        int best = -1, end = (index + 1) * size / word->length;
        uint32_t most = 0;
        for (int cell = index * size / word->length; cell < end; cell++) {
            cx_char *letter = &grid->cells[cell].letter, before = *letter;
            if (!cx_grid_is_open(grid, cell) || (before && before != word->letters[index]))
                continue;
            *letter = word->letters[index];
            uint32_t choice = before ? UINT32_MAX : choice_at(grid, cell, terms);
            *letter = before;
            if (choice > most) {
                most = choice;
                best = cell;
            }
        }
        if (best < 0)
            return false;
        grid->cells[best].letter = word->letters[index];
    }
    return true;
}

/*
 * A fill that works at all mostly works at once, so a new pattern is a better bet than more time on
 * an old one.
 */
cx_outcome cx_compose_grid(const cx_compose_task *task, cx_random *random, cx_budget *budget,
                           cx_arena *arena, cx_composition *result)
{
    cx_pattern_brief brief = task->brief;
    uint64_t area = (uint64_t)brief.width * (uint64_t)brief.height;
    *result = (cx_composition){.letters = CX_NEW(arena, cx_char, area)};
    if (!result->letters)
        return CX_FAILED;
    brief.count_words = count_words;
    brief.words = task->terms;
    cx_arena_mark mark = cx_arena_here(arena);
    for (int try = 0; try < MOST_TRIES; try++) {
        cx_arena_rewind(arena, mark);
        brief.leniency = CX_MIN(LENIENCY_STEP * try, 100);
        cx_outcome outcome = cx_design_pattern(&brief, random, budget, arena, &result->grid);
        result->patterns += outcome == CX_ENOUGH;
        if (outcome == CX_ENOUGH && task->scattered &&
            !scatter(&result->grid, task->scattered, task->terms))
            continue;
        if (outcome == CX_ENOUGH) {
            cx_budget share = cx_budget_within(budget, WORK_PER_CELL * area * (10 + try) / 10);
            outcome = cx_fill_grid(&result->grid, task->terms, cx_random_next(random), task->cpu,
                                   &share, result->letters);
        }
        if (outcome == CX_ENOUGH || outcome == CX_FAILED)
            return outcome;
        if (budget->stopped)
            return CX_STOPPED;
    }
    return CX_EXHAUSTED;
}
