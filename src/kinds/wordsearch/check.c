/* Judging an attempt: entries such as CAT:r1c1-r1c3, in any order, with or without their words. */
#include <stdlib.h>

#include "kinds/wordsearch/wordsearch.h"

typedef struct referee {
    const cx_wordsearch *puzzle;
    bool *found;
    cx_judgement *judgement;
    cx_context *context;
    int entries;
    bool used[CX_WORDSEARCH_MAX_CELLS];
} referee;

typedef struct stroke {
    int rows[2], columns[2]; /* of its ends */
} stroke;

static void find_fault(referee *state, const char *place, const char *reason)
{
    if (state->judgement->status != CRUXEL_WRONG)
        state->judgement->reason = reason;
    state->judgement->status = CRUXEL_WRONG;
    if (place)
        cx_add_place(state->judgement, place, state->context);
}

/* The ray from one end of a stroke to the other, which has no length if that is not straight. */
static cx_ray trace(stroke drawn, int from)
{
    int down = drawn.rows[!from] - drawn.rows[from];
    int right = drawn.columns[!from] - drawn.columns[from], steps = CX_MAX(abs(down), abs(right));
    for (int heading = 0; heading < CX_HEADINGS; heading++)
        if (down == steps * cx_rows_a_step(heading) && right == steps * cx_columns_a_step(heading))
            return (cx_ray){(uint8_t)drawn.rows[from], (uint8_t)drawn.columns[from],
                            (uint8_t)heading, (uint8_t)(steps + 1)};
    return (cx_ray){0};
}

/* A `named` word with no letters stands for whichever the cells spell. */
static void judge_entry(referee *state, const cx_sought_word *named, stroke drawn, cx_span range)
{
    const cx_wordsearch *puzzle = state->puzzle;
    cx_arena *arena = state->context->arena;
    cx_ray ray = trace(drawn, 0), back = trace(drawn, 1);
    bool is_listed = false, is_right = false;
    for (int i = 0; i < puzzle->word_count; i++) {
        const cx_sought_word *word = &puzzle->words[i];
        if (named->length > 0 && strcmp(named->name, word->name) != 0)
            continue;
        is_listed = true;
        if (ray.length == word->length && (cx_ray_spells(&puzzle->grid, ray, word->letters) ||
                                           cx_ray_spells(&puzzle->grid, back, word->letters)))
            is_right = state->found[i] = true;
    }
    for (int i = 0; i < ray.length; i++)
        state->used[cx_ray_cell(&puzzle->grid, ray, i)] = true;
    if (is_right)
        return;
    const char *where = cx_phrase(arena, "%.*s", CX_SPAN_ARGS(range));
    find_fault(state, named->length > 0 ? named->name : where,
               !is_listed        ? cx_phrase(arena, "%s is not in the list", named->name)
               : ray.length == 0 ? cx_phrase(arena, "%s is not a straight line", where)
               : named->length   ? cx_phrase(arena, "%s does not spell %s", where, named->name)
                                 : cx_phrase(arena, "%s spells no word of the list", where));
}

static bool read_stroke(const referee *state, cx_line line, cx_span range, stroke *drawn)
{
    const cx_letter_grid *grid = &state->puzzle->grid;
    const char *dash = cx_span_find_any(range, "-");
    cx_span ends[2] = {dash ? cx_span_between(range.data, dash) : range,
                       dash ? cx_span_between(dash + 1, cx_span_end(range)) : range};
    for (int i = 0; i < 2; i++)
        if (!cx_parse_cell_name(ends[i], &drawn->rows[i], &drawn->columns[i]) ||
            drawn->rows[i] >= grid->height || drawn->columns[i] >= grid->width)
            return cx_fail(&state->context->error, cx_place_in(line, ends[i].data),
                           "'%.*s' is no cell of the grid, whose last is %s",
                           CX_SPAN_ARGS(cx_text_clip(ends[i], 40)),
                           cx_cell_name(grid->height - 1, grid->width - 1).text);
    return true;
}

/* Leaves in `rest` what follows the line's last entry. */
static bool judge_line(referee *state, cx_line line, cx_span *rest)
{
    cx_span ahead = line.text, token, first;
    for (*rest = ahead; cx_next_token(&ahead, " \t,;:=", &token);) {
        const char *end = cx_span_end(token);
        stroke drawn;
        cx_sought_word named;
        if (!cx_next_token(&(cx_span){token.data, token.size}, "-", &first) ||
            !cx_parse_cell_name(first, drawn.rows, drawn.columns) ||
            (end < cx_span_end(line.text) && *end == ':'))
            continue;
        if (!read_stroke(state, line, token, &drawn) ||
            !cx_sought_word_read(&named, cx_span_between(rest->data, token.data),
                                 cx_line_start(line), &state->puzzle->folding, state->context))
            return false;
        judge_entry(state, &named, drawn, token);
        state->entries++;
        *rest = cx_span_between(end, cx_span_end(line.text));
    }
    return true;
}

static bool are_leftovers(const referee *state, cx_span claimed)
{
    const cx_letter_grid *grid = &state->puzzle->grid;
    for (int cell = 0; cell < cx_letter_count(grid); cell++) {
        if (state->used[cell])
            continue;
        cx_char_string letter = cx_char_text(grid->letters[cell]);
        cx_span_skip(&claimed, " ");
        if (!cx_span_starts_with(claimed, letter.text))
            return false;
        claimed = cx_span_after(claimed, strlen(letter.text));
    }
    return claimed.size == 0;
}

static void sum_up(referee *state, cx_span leftovers)
{
    cx_judgement *judgement = state->judgement;
    cx_list missing = {.arena = state->context->arena};
    for (int i = 0; i < state->puzzle->word_count; i++) {
        if (!state->found[i]) {
            cx_list_add(&missing, state->puzzle->words[i].name);
            cx_add_place(judgement, state->puzzle->words[i].name, state->context);
        }
    }
    if (missing.count > 0) {
        judgement->status = CRUXEL_INCOMPLETE;
        judgement->reason = cx_phrase(missing.arena, "still to find: %s", cx_list_some(&missing));
    } else if (leftovers.size > 0 && !are_leftovers(state, leftovers)) {
        find_fault(state, NULL, "the words are right, but those are not the letters left over");
    }
}

bool cx_wordsearch_judge(const cx_wordsearch *puzzle, cx_lines attempt, bool *found,
                         cx_judgement *judgement, cx_context *context)
{
    referee state = {puzzle, .judgement = judgement, .context = context};
    cx_span leftovers = {0}, rest;
    cx_line line, first = {0};
    for (state.found = found; cx_lines_next_filled(&attempt, &line);) {
        first = first.number ? first : line;
        if (!judge_line(&state, line, &rest))
            return false;
        if (rest.size < line.text.size && cx_span_starts_with(rest, "\t"))
            leftovers = cx_span_trim(rest);
    }
    if (first.number && state.entries == 0)
        return cx_fail(&context->error, cx_line_start(first),
                       "an attempt at a word search gives each word's ends: CAT:r1c1-r1c3");
    if (judgement->status != CRUXEL_WRONG)
        sum_up(&state, leftovers);
    return true;
}

bool cx_wordsearch_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                         cx_context *context)
{
    bool found[CX_WORDSEARCH_MAX_WORDS] = {0};
    return cx_wordsearch_judge(cx_as_wordsearch(puzzle), attempt, found, judgement, context);
}
