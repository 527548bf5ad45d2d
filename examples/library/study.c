/* Makes a sudoku, and then rates, explains, solves and checks it: ./study */
#include <stdio.h>

#include <cruxel/cruxel.h>

static bool study(cruxel_solver *solver, cruxel_puzzle *puzzle, cruxel_error *error)
{
    char *text = cruxel_puzzle_write(puzzle, "text", NULL, error);
    if (!text)
        return false;
    fputs(text, stdout);
    cruxel_free(text);

    cruxel_rating *rating = cruxel_rate(solver, puzzle, error);
    if (!rating)
        return false;
    printf("It is %s.\n", rating->level ? rating->level : "unrated");
    cruxel_free(rating);

    cruxel_explanation *explanation = cruxel_explain(solver, puzzle, NULL, error);
    if (!explanation)
        return false;
    for (size_t i = 0; i < explanation->step_count; i++)
        printf("%zu. %s\n", i + 1, explanation->steps[i].sentence);
    cruxel_free(explanation);

    cruxel_result result;
    if (cruxel_solve(solver, &puzzle, 1, &result) != CRUXEL_OK || !result.solution)
        return false;
    printf("The solution is %s.\n", result.solution);

    cruxel_judgement *judgement = cruxel_check(solver, puzzle, result.solution, error);
    if (!judgement)
        return false;
    printf("That is %s.\n", cruxel_status_name(judgement->status));
    cruxel_free(judgement);
    return true;
}

int main(void)
{
    cruxel_error error = {.message = "out of memory"};
    cruxel_options *options = cruxel_options_new();
    bool ready = options && cruxel_options_set(options, "size", "4", &error) == CRUXEL_OK;
    cruxel_solver *solver = ready ? cruxel_solver_new(options) : NULL;
    cruxel_generated *made = solver ? cruxel_generate(solver, "sudoku", 7, 1, &error) : NULL;

    bool done = made && made->count == 1 && study(solver, made->puzzles[0], &error);
    if (!done)
        fprintf(stderr, "%s\n", made && made->reason ? made->reason : error.message);

    cruxel_free(made);
    cruxel_solver_free(solver);
    cruxel_options_free(options);
    return done ? 0 : 2;
}
