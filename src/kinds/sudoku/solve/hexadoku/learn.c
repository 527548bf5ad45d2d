/* Traces a conflict back to a short nogood that will prevent it. */
#include "kinds/sudoku/solve/hexadoku/state.h"

void cx_hex_blame_nogood(const cx_hex_search *search, int nogood, int spared, cx_hex_times *times)
{
    const cx_hex_nogood *found = &search->nogoods[nogood];
    for (const uint16_t *atom = found->atoms; atom < found->atoms + found->size; atom++)
        if (*atom != spared)
            cx_bitset_add(times->words,
                          search->board.filled_at[cx_hex_group_of(*atom, CX_HEX_CELL)]);
}

cx_hex_times cx_hex_blame_group(const cx_hex_search *search, int group, int spared, int time)
{
    cx_hex_times times = {{0}};
    for (unsigned left = search->members[group]; left; left &= left - 1) {
        int atom = cx_hex_atom_in(group, cx_bits_first(left));
        int rival = cx_hex_first_rival(&search->board, atom);
        if (rival < time)
            cx_bitset_add(times.words, (size_t)rival);
        else if (atom != spared)
            cx_hex_blame_nogood(search, search->denied_by[atom], atom, &times);
    }
    return times;
}

static const cx_hex_times *causes_of(cx_hex_search *search, int time)
{
    cx_hex_placing *placing = &search->placings[time];
    if (!placing->traced) {
        placing->causes = cx_hex_blame_group(search, placing->group, placing->atom, time);
        placing->traced = true;
        search->work += 2;
    }
    return &placing->causes;
}

/* What is known of the placings while a nogood is being shortened. */
typedef struct verdicts {
    cx_hex_times implied; /* by the nogood; its own are among them */
    cx_hex_times independent;
} verdicts;

static bool is_implied(cx_hex_search *search, int time, verdicts *known)
{
    if (search->placings[time].group == CX_HEX_GUESS)
        return false;
    const cx_hex_times *causes = causes_of(search, time);
    for (int word = 0; word <= time / 64; word++) {
        if (causes->words[word] & known->independent.words[word] & ~known->implied.words[word])
            return false;
        for (uint64_t left; (left = causes->words[word] & ~known->implied.words[word]);) {
            int cause = 64 * word + cx_bits_first(left);
            if (!is_implied(search, cause, known)) {
                cx_bitset_add(known->independent.words, (size_t)cause);
                return false;
            }
            cx_bitset_add(known->implied.words, (size_t)cause);
        }
    }
    return true;
}

static void bump(cx_hex_search *search, int atom, uint32_t amount)
{
    uint32_t *peak = &search->peak[cx_hex_group_of(atom, CX_HEX_CELL)];
    search->activity[atom] += amount;
    *peak = CX_MAX(*peak, search->activity[atom]);
}

/* Close to the conflict, the atoms that had to go for a placing are worth guessing too. */
static void bump_with_group(cx_hex_search *search, int time)
{
    int group = search->placings[time].group;
    bump(search, search->placings[time].atom, search->bump);
    for (unsigned left = group == CX_HEX_GUESS ? 0 : search->members[group]; left; left &= left - 1)
        bump(search, cx_hex_atom_in(group, cx_bits_first(left)), search->bump / 2);
}

cx_hex_times cx_hex_learn(cx_hex_search *search)
{
    cx_hex_times times = search->conflict;
    int last = cx_hex_take_latest(&times);
    int level = search->placings[last].level;
    if (level == 0)
        return (cx_hex_times){{0}};
    while (search->placings[cx_hex_latest(&times)].level == level) {
        bump_with_group(search, last);
        const cx_hex_times *causes = causes_of(search, last);
        for (int word = 0; word < CX_HEX_TIME_WORDS; word++)
            times.words[word] |= causes->words[word];
        last = cx_hex_take_latest(&times);
    }
    bump_with_group(search, last);

    verdicts known = {.implied = times};
    cx_bitset_add(known.implied.words, 0);
    cx_hex_times nogood = {{0}};
    cx_bitset_add(nogood.words, (size_t)last);
    for (int time; (time = cx_hex_take_latest(&times)) > 0;) {
        bump(search, search->placings[time].atom, search->bump);
        if (!is_implied(search, time, &known))
            cx_bitset_add(nogood.words, (size_t)time);
    }
    return nogood;
}
