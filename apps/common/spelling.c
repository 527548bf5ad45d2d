#include "common/spelling.h"

#include <string.h>

#include <cruxel/cruxel.h>

enum {
    LONGEST_NAME = 32,
    FAR = 100,
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped. A name's first few letters count as one edit. */
static size_t edits_between(const char *typed, const char *name)
{
    size_t rows = strlen(typed);
    size_t columns = strlen(name);
    if (rows > LONGEST_NAME || columns > LONGEST_NAME)
        return FAR;
    if (rows >= 3 && strncmp(typed, name, rows) == 0)
        return 1;
    size_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + ((typed[i - 1] | 0x20) != (name[j - 1] | 0x20)));
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1])
                best = least(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

typedef struct guess {
    const char *name;
    size_t edits;
} guess;

static void consider(guess *best, const char *typed, const char *name)
{
    size_t edits = edits_between(typed, name);
    if (edits < best->edits && edits <= 1 + strlen(typed) / 4)
        *best = (guess){name, edits};
}

const char *nearest_verb(const char *typed)
{
    guess best = {NULL, FAR};
    for (size_t i = 0; cruxel_verb_at(i); i++)
        consider(&best, typed, cruxel_verb_at(i)->name);
    return best.name;
}

const char *nearest_option(const char *verb, const char *typed)
{
    guess best = {NULL, FAR};
    for (size_t i = 0; cruxel_option_at(i); i++)
        if (cruxel_verb_takes(verb, cruxel_option_at(i)))
            consider(&best, typed, cruxel_option_at(i)->name);
    return best.name;
}
