/* Lists the first ten solutions of a puzzle: ./solutions "TWO + TWO = FOUR" */
#include <stdio.h>
#include <string.h>

#include <cruxel/cruxel.h>

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : "";
    cruxel_error error = {.message = "out of memory"};
    cruxel_solver *solver = cruxel_solver_new(NULL);
    cruxel_puzzle *puzzle = cruxel_puzzle_parse(text, strlen(text), NULL, &error);
    cruxel_solutions *all = solver && puzzle ? cruxel_solutions_new(solver, puzzle, &error) : NULL;

    cruxel_status status = all ? CRUXEL_SOLVED : CRUXEL_INVALID;
    for (int i = 0; i < 10 && status == CRUXEL_SOLVED; i++) {
        const char *solution;
        status = cruxel_solutions_next(all, &solution, &error);
        if (status == CRUXEL_SOLVED)
            puts(solution);
    }
    bool failed = status != CRUXEL_SOLVED && status != CRUXEL_NONE;
    if (failed)
        fprintf(stderr, "%s\n", error.message);

    cruxel_solutions_free(all);
    cruxel_puzzle_free(puzzle);
    cruxel_solver_free(solver);
    return failed ? 2 : 0;
}
