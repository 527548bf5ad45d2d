#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/sudoku.h"

enum {
    WORK_OF_A_ROUND = 4000000,
    WORK_OF_A_LONG_ROUND = 80000000,
    WORK_TO_GRADE = 100000000,
    SET_UP_WORK_OF_A_CELL = 4, /* which the reasoner does not count */
    MISS_IF_TOO_HARD = 40,
    MISS_WITHOUT_THE_TECHNIQUE = 1,
};

/* Rounds are short, so that puzzles come soon, and so does the answer to a hopeless request. */
bool cx_generator_has_time(const cx_sudoku_generator *generator)
{
    bool is_long = generator->emitted == 0 &&
                   (generator->came_close || generator->recipe->board.size > CX_CLASSIC_SIZE);
    return cx_generator_is_open(generator) &&
           generator->round->budget.work < (is_long ? WORK_OF_A_LONG_ROUND : WORK_OF_A_ROUND);
}

cx_assessment cx_generator_assess(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                                  const uint8_t *solution, bool in_full)
{
    const cx_difficulty *wanted = &generator->recipe->difficulty;
    if (wanted->ceiling == 0)
        return (cx_assessment){0};
    bool brief = !in_full && wanted->ceiling == CX_TOP_RATING && !wanted->techniques;
    cx_budget *whole = &generator->round->budget;
    cx_budget_spend(whole, SET_UP_WORK_OF_A_CELL * (uint64_t)cx_board_cells(sudoku->digits.board));
    cx_budget budget = cx_budget_within(whole, WORK_TO_GRADE);
    cx_grade grade;
    cx_outcome outcome =
        cx_sudoku_grade(&sudoku->base, solution, brief ? wanted->floor - 1 : wanted->ceiling,
                        &budget, &grade, generator->context);
    cx_generator_got(generator, outcome != CX_FAILED);
    if (brief && outcome == CX_ENOUGH)
        return (cx_assessment){.rating = -1};
    if (outcome != CX_EXHAUSTED)
        return (cx_assessment){MISS_IF_TOO_HARD, true, -1};
    int miss = CX_MAX(wanted->floor - grade.tenths, MISS_WITHOUT_THE_TECHNIQUE);
    return (cx_assessment){cx_difficulty_is_met(wanted, &grade) ? 0 : miss, false, grade.tenths};
}

static void emit(cx_sudoku_generator *generator, const cx_sudoku *sudoku, const uint8_t *solution,
                 const cx_assessment *known, const char *note)
{
    cx_labels labels = {.note = note};
    if (generator->recipe->difficulty.ceiling > 0) {
        cx_assessment found = known && known->rating >= 0
                                  ? *known
                                  : cx_generator_assess(generator, sudoku, solution, true);
        if (found.miss > 0 ||
            !cx_generator_got(generator, cx_label_rating(&labels, &cx_sudoku_method, found.rating,
                                                         generator->context->arena)))
            return;
    }
    const cx_board *board = sudoku->digits.board;
    cx_board uncached = *board;
    uncached.cache = NULL;
    cx_sudoku made = cx_sudoku_make(board->cache ? &uncached : board, sudoku->digits.givens);
    if (labels.note || labels.level)
        made.base.labels = &labels;
    generator->emitted++;
    generator->round->solution = solution;
    generator->closed = !generator->round->emit(generator->round, &made.base);
}

void cx_generator_offer(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                        const uint8_t *solution, const cx_assessment *known, const char *note)
{
    int count = generator->context->options->givens ? cx_count_givens(sudoku) : 0;
    if (count > generator->recipe->most_givens)
        return;
    if (count >= generator->recipe->fewest_givens) {
        emit(generator, sudoku, solution, known, note);
        return;
    }
    uint8_t givens[CX_BOARD_MAX_CELLS];
    memcpy(givens, sudoku->digits.givens, (size_t)cx_board_cells(sudoku->digits.board));
    cx_sudoku fuller = cx_sudoku_make(sudoku->digits.board, givens);
    if (cx_top_up_givens(generator, &fuller, givens, solution))
        emit(generator, &fuller, solution, NULL, NULL);
}

bool cx_sudoku_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    const cx_recipe *recipe = plan->details;
    const cx_board *board = &recipe->board;
    int cells = cx_board_cells(board), hints = cells + cx_most_offers(board);
    cx_arena arena = {0};
    uint16_t *images = CX_NEW(&arena, uint16_t, (size_t)hints);
    if (!images)
        return cx_fail_memory(&context->error);
    for (int i = 0; i < hints; i++)
        images[i] = (uint16_t)(i < cells ? cx_symmetry_image(recipe->symmetry, board->size, i) : i);
    cx_context own = *context;
    own.arena = &arena;
    cx_sudoku_generator generator = {recipe, round, &own, .images = images};
    if (cx_recipe_is_classic(recipe))
        cx_generate_classic(&generator);
    else
        cx_generate_general(&generator);
    cx_arena_free(&arena);
    return !generator.failed || cx_fail_memory(&context->error);
}
