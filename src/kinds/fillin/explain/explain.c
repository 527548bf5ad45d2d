#include "kinds/fillin/explain/explain.h"

#include "base/bits.h"
#include "kinds/fillin/check.h"
#include "kinds/fillin/explain/sentence.h"
#include "kinds/fillin/show.h"
#include "kinds/fillin/solve/solve.h"

static const char several_solutions[] = "the puzzle has several solutions";

/* Seeks two solutions that agree with `letters`, which may be NULL. */
static cx_search solve_from(const cx_fillin *fillin, const cx_char *letters, cx_budget *budget,
                            cx_context *context)
{
    cx_search search = {.puzzle = &fillin->puzzle, .outcome = CX_FAILED};
    cx_decision *decisions = CX_NEW(context->scratch, cx_decision, fillin->cell_count);
    cx_goal goal = {.limit = 2, .keep = 1, .position = {decisions, 0}};
    if (!decisions)
        return search;
    for (uint32_t cell = 0; letters && cell < fillin->cell_count; cell++) {
        if (!letters[cell] || fillin->homes[cell].slot == CX_FILLIN_NO_SLOT)
            continue;
        int letter = cx_alphabet_find(&fillin->alphabet, letters[cell]);
        decisions[goal.position.count++] =
            (cx_decision){cell, letter == CX_NO_LETTER ? 0 : cx_bit(letter)};
    }
    cx_fillin_search(&goal, &search, 0, budget, context);
    return search;
}

static cx_mark word_mark(const cx_fillin *fillin, uint32_t slot, uint32_t word, cx_arena *arena)
{
    cx_fillin_text text = cx_fillin_word_text(fillin, fillin->problem.slots[slot].pool, word);
    return (cx_mark){fillin->slots[slot].name, cx_arena_string(arena, cx_span_of(text.text))};
}

static const char *cell_name(const cx_fillin *fillin, uint32_t cell, cx_arena *arena)
{
    return cx_arena_string(arena, cx_span_of(cx_fillin_cell_name(fillin, cell).text));
}

static bool write_move(const cx_fillin_thinker *thinker, const cx_fillin_move *move,
                       cx_explanation *explanation, cx_context *context)
{
    cx_arena *arena = context->scratch;
    const cx_fillin *fillin = thinker->sheet.fillin;
    const cx_fillin_slot *slot = &fillin->slots[move->slot];
    const char *places[CX_MAX_WORD_LENGTH];
    cx_mark *marks = CX_NEW(arena, cx_mark, thinker->sheet.slots[move->slot].count);
    cx_step step = {.technique = cx_fillin_technique_name(move->technique),
                    .rating = move->rating,
                    .places = places,
                    .place_count = (size_t)slot->length,
                    .sets = marks,
                    .removes = marks};
    if (!marks)
        return false;
    for (int position = 0; position < slot->length; position++)
        places[position] = cell_name(fillin, slot->cells[position], arena);

    cx_char_string letter = cx_char_text(thinker->solution[slot->cells[move->position]]);
    if (move->word != CX_NO_WORD)
        marks[step.set_count++] = word_mark(fillin, move->slot, move->word, arena);
    else if (!move->lost)
        marks[step.set_count++] = (cx_mark){places[move->position], letter.text};
    else
        CX_EACH_WORD(word, &thinker->sheet.slots[move->slot], move->lost)
    marks[step.remove_count++] = word_mark(fillin, move->slot, word, arena);

    cx_buffer sentence = {0};
    cx_fillin_describe_move(thinker, move, &sentence);
    step.sentence = cx_buffer_string(&sentence);
    bool ok = !sentence.failed && !arena->failed && cx_add_step(explanation, &step, context);
    cx_buffer_free(&sentence);
    return ok;
}

/* A hint goes on until something can be written in. */
static cx_outcome write_moves(cx_fillin_thinker *thinker, cx_explanation *explanation,
                              cx_context *context)
{
    cx_fillin_move move;
    cx_outcome outcome;
    while ((outcome = cx_fillin_find_move(thinker, &move)) == CX_ENOUGH) {
        cx_arena_mark mark = cx_arena_here(context->scratch);
        bool ok = write_move(thinker, &move, explanation, context);
        cx_arena_rewind(context->scratch, mark);
        if (!ok)
            return CX_FAILED;
        cx_fillin_make_move(thinker, &move);
        if (context->options->next && !move.lost)
            break;
    }
    return outcome;
}

static bool write_steps(const cx_search *search, const cx_char *letters, cx_budget *budget,
                        cx_explanation *explanation, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(search->puzzle);
    cx_fillin_thinker thinker;
    cx_outcome outcome = CX_FAILED;
    if (cx_fillin_think(&thinker, fillin, letters, search->solutions[0], search->count == 1, budget,
                        context))
        outcome = write_moves(&thinker, explanation, context);
    cx_fillin_stop_thinking(&thinker);

    if (outcome == CX_STOPPED) {
        explanation->status = CRUXEL_TIMEOUT;
    } else if (outcome == CX_EXHAUSTED && thinker.sheet.slots_left > 0) {
        explanation->status = CRUXEL_MULTIPLE;
        explanation->reason = "the puzzle has several solutions, so the rest cannot all be deduced";
    } else if (outcome == CX_EXHAUSTED && explanation->step_count == 0) {
        explanation->reason = "the puzzle is already complete";
    } else if (outcome == CX_EXHAUSTED) {
        cx_fillin_add_hidden_word(fillin, search->solutions[0], explanation->facts);
    }
    return outcome != CX_FAILED;
}

/* The attempt leads nowhere, although the puzzle has a solution. */
static void point_out_mistake(const cx_search *search, const cx_char *letters,
                              cx_explanation *explanation, cx_context *context)
{
    cx_arena *arena = context->scratch;
    const cx_fillin *fillin = cx_as_fillin(search->puzzle);
    const cx_char *solution = search->solutions[0];
    explanation->status = CRUXEL_WRONG;
    explanation->reason = "no solution agrees with the attempt";
    for (uint32_t cell = 0; search->count == 1 && cell < fillin->cell_count; cell++) {
        if (!letters[cell] || !solution[cell] || letters[cell] == solution[cell])
            continue;
        cx_fillin_string name = cx_fillin_cell_name(fillin, cell);
        cx_char_string letter = cx_char_text(letters[cell]);
        cx_mark wrong = {name.text, letter.text};
        cx_step step = {.technique = "mistake",
                        .sentence = cx_arena_printf(arena, "the %s at %s is wrong", letter.text,
                                                    cx_fillin_cell_title(fillin, cell).text),
                        .places = &wrong.place,
                        .place_count = 1,
                        .removes = &wrong,
                        .remove_count = 1};
        if (step.sentence)
            cx_add_step(explanation, &step, context);
        return;
    }
}

static bool explain_from(const cx_fillin *fillin, const cx_char *letters,
                         cx_explanation *explanation, cx_context *context)
{
    cx_budget budget = cx_budget_start(&context->limits);
    cx_search search = solve_from(fillin, letters, &budget, context);
    bool has_gone_wrong =
        search.outcome == CX_EXHAUSTED && search.count == 0 && context->options->attempt;
    if (has_gone_wrong)
        search = solve_from(fillin, NULL, &budget, context);
    if (search.outcome == CX_FAILED)
        return false;
    if (search.outcome == CX_STOPPED || search.count == 0) {
        explanation->status = cx_search_status(&search);
        explanation->reason = search.reason;
    } else if (has_gone_wrong) {
        point_out_mistake(&search, letters, explanation, context);
    } else {
        return write_steps(&search, letters, &budget, explanation, context);
    }
    return !context->scratch->failed;
}

bool cx_fillin_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    const char *attempt = context->options->attempt;
    cx_fillin_clash clash = {0};
    const cx_char *letters =
        attempt ? cx_fillin_read_attempt(fillin, cx_lines_of(cx_span_of(attempt)), &clash, context)
                : cx_fillin_start_letters(fillin, context->arena);
    if (!letters)
        return false;
    if (clash.reason) {
        explanation->status = CRUXEL_WRONG;
        explanation->reason = clash.reason;
        return true;
    }
    cx_arena_mark mark = cx_arena_here(context->scratch);
    bool ok = explain_from(fillin, letters, explanation, context);
    cx_arena_rewind(context->scratch, mark);
    return ok || cx_fail_memory(&context->error);
}

static cx_level level_of(int tenths)
{
    static const int starts[] = {0, 25, 45, 65, 90};
    cx_level level = CX_LEVEL_EXTREME;
    while (tenths < starts[level])
        level--;
    return level;
}

/* The hardest step, and a tenth for each other one that takes more than a glance, up to nine. */
cx_outcome cx_fillin_rate_solved(const cx_fillin *fillin, const cx_char *solution,
                                 cx_budget *budget, cx_rating *rating, uint32_t *hardest_slot,
                                 cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    const cx_char *letters = cx_fillin_start_letters(fillin, context->scratch);
    cx_fillin_thinker thinker = {0};
    cx_fillin_move move, hardest = {.rating = 10};
    cx_outcome outcome = CX_FAILED;
    int thoughtful = 0;
    if (letters && cx_fillin_think(&thinker, fillin, letters, solution, true, budget, context)) {
        while ((outcome = cx_fillin_find_move(&thinker, &move)) == CX_ENOUGH) {
            hardest = move.rating > hardest.rating ? move : hardest;
            thoughtful += move.technique != CX_FILLIN_ONLY_WORD;
            cx_fillin_make_move(&thinker, &move);
        }
    }
    cx_fillin_stop_thinking(&thinker);
    cx_arena_rewind(context->scratch, mark);

    int tenths = hardest.rating + CX_MIN(CX_MAX(thoughtful - 1, 0), 9);
    *rating = (cx_rating){outcome == CX_STOPPED ? CRUXEL_TIMEOUT : CRUXEL_OK, NULL, tenths,
                          level_of(tenths), cx_fillin_technique_name(hardest.technique)};
    *hardest_slot = hardest.slot;
    return outcome;
}

bool cx_fillin_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    cx_budget budget = cx_budget_start(&context->limits);
    cx_goal goal = {.limit = 2, .keep = 1};
    cx_search search = {.puzzle = puzzle};
    cx_fillin_search(&goal, &search, 0, &budget, context);
    if (search.outcome == CX_FAILED)
        return cx_fail_memory(&context->error);
    if (cx_search_status(&search) != CRUXEL_UNIQUE) {
        *rating = (cx_rating){.status = cx_search_status(&search),
                              .reason = search.count > 1 ? several_solutions : search.reason};
        return true;
    }
    uint32_t slot;
    return cx_fillin_rate_solved(fillin, search.solutions[0], &budget, rating, &slot, context) !=
               CX_FAILED ||
           cx_fail_memory(&context->error);
}
