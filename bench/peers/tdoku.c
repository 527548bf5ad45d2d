/*
 * Solves one sudoku a line with tdoku's library, and answers as `cruxel solve --format line` does.
 * Enumerating is its one call that gives both a solution and the proof that there is no other.
 */
#include <stdio.h>
#include <string.h>

size_t TdokuEnumerate(const char *puzzle, size_t limit, void (*found)(const char *, void *),
                      void *user);

enum {
    CELLS = 81
};

static void keep(const char *solution, void *kept)
{
    memcpy(kept, solution, CELLS);
}

int main(void)
{
    static const char *const statuses[] = {"none\t", "unique\t", "multiple\t"};
    char puzzle[128];
    char solution[CELLS + 1] = {[CELLS] = '\n'};
    while (fgets(puzzle, sizeof puzzle, stdin)) {
        fputs(statuses[TdokuEnumerate(puzzle, 2, keep, solution)], stdout);
        fwrite(solution, 1, sizeof solution, stdout);
    }
    return 0;
}
