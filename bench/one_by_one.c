/* Solves one puzzle a line, each with a library call of its own, and answers in the line format. */
#include <stdio.h>
#include <string.h>

#include <cruxel/cruxel.h>

int main(void)
{
    cruxel_solver *solver = cruxel_solver_new(NULL);
    if (!solver)
        return 2;
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        cruxel_error error;
        cruxel_result result;
        cruxel_puzzle *puzzle = cruxel_puzzle_parse(line, strlen(line), NULL, &error);
        if (!puzzle || cruxel_solve(solver, &puzzle, 1, &result) != CRUXEL_OK)
            return 2;
        printf("%s\t%s\n", cruxel_status_name(result.status),
               result.solution ? result.solution : "");
        cruxel_puzzle_free(puzzle);
    }
    cruxel_solver_free(solver);
    return 0;
}
