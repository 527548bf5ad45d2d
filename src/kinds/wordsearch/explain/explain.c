/* A word is as hard to find as its direction. It is spotted by its rarest letter. */
#include "kinds/explainer.h"
#include "kinds/wordsearch/wordsearch.h"

/* By level, which is half the heading. */
static const char techniques[][20] = {"forwards", "diagonal", "backwards", "backwards diagonal"};

static const char *name_direction(const cx_wordsearch *puzzle, cx_ray ray, cx_arena *arena)
{
    int down = cx_rows_a_step(ray.heading), along = cx_columns_a_step(ray.heading);
    const char *side = (along > 0) != cx_wordsearch_is_mirrored(puzzle) ? "right" : "left";
    const char *way = down > 0 ? "down" : down < 0 ? "up" : "";
    return along ? cx_phrase(arena, "%s%sto the %s", way, down ? " and " : "", side) : way;
}

/* A palindrome can be read the easier way. */
static int level_of(const cx_sought_word *word, cx_ray ray)
{
    for (int i = 0; i < word->length; i++)
        if (word->letters[i] != word->letters[word->length - 1 - i])
            return ray.heading / 2;
    return ray.heading % CX_AXES / 2;
}

/* The units are the level, and the tenths say what share of the words cross another. */
void cx_wordsearch_grade(const cx_wordsearch *puzzle, const cx_ray *solution, cx_rating *rating)
{
    uint8_t cover[CX_WORDSEARCH_MAX_CELLS];
    cx_wordsearch_cover(puzzle, solution, cover);
    int easiest = CX_LEVEL_EXPERT, hardest = CX_LEVEL_EASY, crossing = 0;
    for (int i = 0; i < puzzle->word_count; i++) {
        int shared = 0, level = level_of(&puzzle->words[i], solution[i]);
        for (int position = 0; position < solution[i].length; position++)
            shared += cover[cx_ray_cell(&puzzle->grid, solution[i], position)] > 1;
        crossing += shared > 0;
        if (shared < solution[i].length) { /* or else finding the others finds it */
            easiest = CX_MIN(easiest, level);
            hardest = CX_MAX(hardest, level);
        }
    }
    bool is_extreme = hardest == CX_LEVEL_EXPERT && easiest > CX_LEVEL_EASY;
    rating->level = is_extreme ? CX_LEVEL_EXTREME : (cx_level)hardest;
    rating->tenths = 10 * ((int)rating->level + 1) + 9 * crossing / CX_MAX(puzzle->word_count, 1);
    rating->hardest = techniques[hardest];
}

bool cx_wordsearch_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    cx_verdict verdict;
    if (!cx_find_verdict(puzzle, (cx_position){0}, &verdict, context))
        return false;
    rating->status = verdict.status;
    rating->reason = cx_wordsearch_fault(&verdict.search, context->arena);
    if (verdict.solution)
        cx_wordsearch_grade(cx_as_wordsearch(puzzle), verdict.solution, rating);
    return true;
}

/* The position of the word's letter that fewest cells have, and how many do. */
static int rarest_letter(const cx_letter_grid *grid, const cx_sought_word *word, int *fewest)
{
    int rarest = 0;
    for (int position = 0; position < word->length; position++) {
        int count = 0;
        for (int cell = 0; cell < cx_letter_count(grid); cell++)
            count += grid->letters[cell] == word->letters[position];
        if (position == 0 || count < *fewest) {
            *fewest = count;
            rarest = position;
        }
    }
    return rarest;
}

static void add_step(const cx_wordsearch *puzzle, const cx_sought_word *word, cx_ray ray,
                     cx_explanation *explanation, cx_context *context)
{
    cx_arena *arena = context->scratch;
    cx_arena_mark mark = cx_arena_here(arena);
    int count = 0, rarest = rarest_letter(&puzzle->grid, word, &count), level = level_of(word, ray);
    cx_step step = {techniques[level], .rating = 10 * (level + 1)};
    step.sentence = cx_phrase(
        arena,
        "Look for the %s of %s: the grid has %s. Through the one at %s, the word runs %s, "
        "from %s to %s.",
        cx_char_text(word->letters[rarest]).text, word->name,
        count == 1 ? "only one" : cx_phrase(arena, "%d", count),
        cx_ray_cell_name(ray, rarest, arena), name_direction(puzzle, ray, arena),
        cx_ray_cell_name(ray, 0, arena), cx_ray_cell_name(ray, ray.length - 1, arena));
    for (int position = 0; position < ray.length; position++)
        cx_step_look_at(&step, cx_ray_cell_name(ray, position, arena), arena);
    cx_step_set(&step, (cx_mark){word->name, cx_ray_name(ray, arena)}, arena);
    if (!arena->failed)
        cx_add_step(explanation, &step, context);
    cx_arena_rewind(arena, mark);
}

/* A word that occurs twice spoils no other, so such a puzzle has its steps too. */
bool cx_wordsearch_explain(const cx_puzzle *base, cx_explanation *explanation, cx_context *context)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(base);
    const char *attempt = context->options->attempt;
    bool found[CX_WORDSEARCH_MAX_WORDS] = {0};
    cx_judgement judgement = {.status = CRUXEL_CORRECT};
    if (attempt &&
        !cx_wordsearch_judge(puzzle, cx_lines_of(cx_span_of(attempt)), found, &judgement, context))
        return cx_blame_option(&context->error, "attempt");
    cx_verdict verdict;
    if (!cx_find_verdict(base, (cx_position){0}, &verdict, context))
        return false;
    bool is_wrong = judgement.status == CRUXEL_WRONG;
    explanation->status = is_wrong ? CRUXEL_WRONG : verdict.status;
    explanation->reason =
        is_wrong ? judgement.reason : cx_wordsearch_fault(&verdict.search, context->arena);

    const cx_ray *solution = verdict.search.solutions[0];
    size_t most = is_wrong || !solution ? 0 : context->options->next ? 1 : SIZE_MAX;
    for (int level = CX_LEVEL_EASY; level <= CX_LEVEL_EXPERT; level++)
        for (int i = 0; i < puzzle->word_count && explanation->step_count < most; i++)
            if (!found[i] && level_of(&puzzle->words[i], solution[i]) == level)
                add_step(puzzle, &puzzle->words[i], solution[i], explanation, context);
    return most != SIZE_MAX ||
           cx_wordsearch_show(base, solution, NULL, explanation->facts, context);
}
