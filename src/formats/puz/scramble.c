/*
 * A locked .puz has its letters, read down the columns, scrambled by a key of four digits. For each
 * digit in turn, the letters are shifted by the key, cut at that digit, and riffled. There are few
 * enough keys to try them all against the checksum of the true letters.
 */
#include "formats/puz/puz.h"

enum {
    KEY_LENGTH = 4,
    KEY_COUNT = 10000,
    ALPHABET = 26,
};

static void unscramble(char *letters, char *spare, size_t count, int key)
{
    const int digits[KEY_LENGTH] = {key / 1000, key / 100 % 10, key / 10 % 10, key % 10};
    for (int round = KEY_LENGTH; round-- > 0;) {
        size_t cut = (size_t)digits[round] < count ? (size_t)digits[round] : 0;
        for (size_t at = 0; at < count; at++) {
            size_t unriffled = at % 2 == 1 ? at / 2 : count / 2 + at / 2;
            size_t uncut = unriffled + cut < count ? unriffled + cut : unriffled + cut - count;
            int letter = letters[at] - 'A' + ALPHABET - digits[uncut % KEY_LENGTH];
            spare[uncut] = (char)('A' + letter % ALPHABET);
        }
        memcpy(letters, spare, count);
    }
}

/* A checksum of 16 bits lets a wrong key through now and then, but its letters are evenly rare. */
static int likeness_to_words(const char *letters, size_t count)
{
    static const char rarest_first[] = "QZJXKVWYFBGHMPUCDLNRIOTSAE";
    int total = 0;
    for (size_t at = 0; at < count; at++)
        total += (int)(strchr(rarest_first, letters[at]) - rarest_first);
    return total;
}

/* `work` has room for three times `count`, and starts with the scrambled letters. */
static int find_key(char *work, size_t count, unsigned checksum, cx_budget *budget)
{
    int best_key = -1, best_likeness = -1;
    char *letters = work + count;
    for (int key = 0; key < KEY_COUNT && cx_budget_spend(budget, count); key++) {
        memcpy(letters, work, count);
        unscramble(letters, letters + count, count, key);
        if (cx_puz_checksum((cx_span){letters, count}, 0) == checksum &&
            likeness_to_words(letters, count) > best_likeness) {
            best_key = key;
            best_likeness = likeness_to_words(letters, count);
        }
    }
    return best_key;
}

bool cx_puz_unscramble(cx_grid *grid, unsigned checksum, cx_context *context)
{
    char *work = CX_NEW(context->arena, char, 3 * (size_t)cx_grid_size(grid));
    cx_cell **open = CX_NEW(context->arena, cx_cell *, (size_t)cx_grid_size(grid));
    if (!work || !open)
        return false;
    size_t count = 0;
    bool all_letters = true;
    for (int index = 0; index < cx_grid_size(grid); index++) {
        open[count] = &grid->cells[index % grid->height * grid->width + index / grid->height];
        if (open[count]->type == CX_CELL_OPEN) {
            all_letters &= open[count]->letter >= 'A' && open[count]->letter <= 'Z';
            work[count] = (char)open[count]->letter;
            count++;
        }
    }
    cx_budget budget = cx_budget_start(&context->limits);
    int key = all_letters ? find_key(work, count, checksum, &budget) : -1;
    if (budget.stopped)
        return cx_fail_timeout(&context->error);
    if (key >= 0)
        unscramble(work, work + count, count, key);
    else
        cx_warn(&context->warnings, NULL, CX_NOWHERE,
                "the solution is scrambled and no key fits it, so the grid is read as empty");
    for (size_t index = 0; index < count; index++)
        open[index]->letter = key >= 0 ? (cx_char)work[index] : 0;
    return true;
}
