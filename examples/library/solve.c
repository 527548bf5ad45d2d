/*
 * Solves a puzzle of any kind with libcruxel.
 *
 *     cc solve.c -o solve $(pkg-config --cflags --libs cruxel)
 *     ./solve "SEND + MORE = MONEY"
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <cruxel/cruxel.h>

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: solve PUZZLE\n");
        return 2;
    }

    cruxel_error error;
    cruxel_puzzle *puzzle = cruxel_puzzle_parse(argv[1], strlen(argv[1]), NULL, &error);
    if (!puzzle) {
        fprintf(stderr, "%" PRIu64 ":%" PRIu64 ": %s\n", error.line, error.column, error.message);
        return 2;
    }

    cruxel_solver *solver = cruxel_solver_new(NULL);
    cruxel_result result;
    bool answered = solver && cruxel_solve(solver, &puzzle, 1, &result) == CRUXEL_OK;
    if (answered) {
        const char *detail = result.solution ? result.solution : result.reason;
        printf("%s %s\n", cruxel_status_name(result.status), detail ? detail : "");
    } else {
        fprintf(stderr, "out of memory\n");
    }

    cruxel_solver_free(solver);
    cruxel_puzzle_free(puzzle);
    return answered ? 0 : 2;
}
