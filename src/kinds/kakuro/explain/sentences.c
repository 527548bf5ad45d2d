/* The steps in words. Each is described before it changes the marks. */
#include "base/phrase.h"
#include "kinds/kakuro/explain/reasoner.h"

enum {
    MOST_LISTED_WAYS = 4
};

typedef struct teller {
    const cx_run_pencil *pencil;
    cx_arena *arena;
} teller;

static teller teller_for(cx_reasoner *reasoner)
{
    return (teller){&((cx_kakuro_reasoner *)reasoner)->pencil, reasoner->scratch};
}

static const char *name_of(teller t, int cell)
{
    return cx_phrase_copy(t.arena, cx_board_cell_name(&t.pencil->kakuro->board, cell).text);
}

static const char *digits_of(teller t, uint64_t set, const char *between, const char *before_last)
{
    cx_list list = {.arena = t.arena};
    for (set &= CX_ALL_DIGITS; set; set &= set - 1)
        cx_list_add(&list, cx_phrase(t.arena, "%d", cx_bits_first(set) + 1));
    return cx_list_join(&list, between, before_last);
}

static const char *choice_of(teller t, uint64_t set)
{
    return digits_of(t, set, ", ", " or ");
}

/* "1+8 or 2+7". */
static const char *ways_of(teller t, const cx_run_rest *rest)
{
    cx_list list = {.arena = t.arena};
    for (int way = 0; way < rest->ways.count; way++)
        cx_list_add(&list, digits_of(t, rest->ways.sets[way], "+", "+"));
    return cx_list_or(&list);
}

/* "16 across at r2c2". */
static const char *title_of(teller t, int number)
{
    const cx_constraint *run = &t.pencil->kakuro->runs[number];
    return cx_phrase(t.arena, "%d %s at %s", run->number, run->type->name,
                     name_of(t, run->cells[0]));
}

/* "16 across at r2c2 needs 7+9", or "... still needs ..." once some of it is written. */
static const char *need_of(teller t, int run, const char *what)
{
    cx_run_rest rest;
    cx_run_rest_of(t.pencil, run, &rest);
    if (!what && rest.ways.count > MOST_LISTED_WAYS)
        what = cx_phrase(t.arena, "%d digits out of %s", rest.count,
                         digits_of(t, cx_usable_digits(&rest), ", ", " and "));
    bool is_begun = rest.count < t.pencil->kakuro->runs[run].cell_count;
    return cx_phrase(t.arena, "%s %sneeds %s", title_of(t, run), is_begun ? "still " : "",
                     what ? what : ways_of(t, &rest));
}

/* "The 16 across at r2c2 still needs 9 from r2c2 (1 or 2) and r2c3 (5, 7 or 8)." */
static const char *state_run(teller t, const cx_kakuro_step *step)
{
    const cx_constraint *run = &t.pencil->kakuro->runs[step->run];
    cx_list cells = {.arena = t.arena};
    int left = run->number;
    for (const uint16_t *cell = run->cells; cell < run->cells + run->cell_count; cell++) {
        uint16_t marks = t.pencil->marks[*cell];
        if (marks & CX_WRITTEN)
            left -= cx_bits_first(marks) + 1;
        else
            cx_list_add(&cells,
                        cx_phrase(t.arena, "%s (%s)", name_of(t, *cell), choice_of(t, marks)));
    }
    const char *what = cx_phrase(t.arena, "%d from %s", left, cx_list_and(&cells));
    return cx_phrase(t.arena, "The %s.", need_of(t, step->run, what));
}

/* "r2c2 is 2 and r2c3 is not 5": each cell that changes, in the fewer words. */
static const char *conclusion_of(teller t, const cx_run_rest *rest)
{
    cx_list list = {.arena = t.arena};
    for (int i = 0; i < rest->count; i++) {
        unsigned kept = rest->marks[i], lost = t.pencil->marks[rest->cells[i]] & ~kept;
        bool says_kept = cx_bits_count(kept) <= cx_bits_count(lost);
        if (lost)
            cx_list_add(&list,
                        cx_phrase(t.arena, "%s is %s%s", name_of(t, rest->cells[i]),
                                  says_kept ? "" : "not ", choice_of(t, says_kept ? kept : lost)));
    }
    return cx_list_join(&list, list.count > 2 ? "; " : ", ", list.count > 2 ? "; and " : ", and ");
}

static const char *tell_of_run(teller t, const cx_kakuro_step *step)
{
    const cx_run_rest *rest = &step->rest;
    if (step->base.role == CX_CONTRADICTION)
        return cx_phrase(t.arena, "%s That cannot be done.", state_run(t, step));
    const char *how =
        step->base.technique == CX_KAKURO_ARRANGEMENTS ? " in any order that fits" : "";
    return cx_phrase(t.arena, "%s Those cells can only hold %s, so%s %s.", state_run(t, step),
                     ways_of(t, rest), how, conclusion_of(t, rest));
}

static const char *sentence_of(teller t, const cx_kakuro_step *step)
{
    if (step->base.technique > CX_KAKURO_REQUIRED_DIGIT)
        return tell_of_run(t, step);
    const char *cell = name_of(t, step->cell), *digit = "";
    const uint16_t *runs = t.pencil->kakuro->runs_of[step->cell];
    for (int i = 0; i < step->rest.count; i++)
        digit = step->rest.cells[i] == step->cell ? choice_of(t, step->rest.marks[i]) : digit;
    if (step->base.role == CX_CONTRADICTION)
        return cx_phrase(t.arena, "No digit is left for %s.", cell);
    switch (step->base.technique) {
    case CX_KAKURO_LAST_CELL:
        return cx_phrase(t.arena, "%s is %s, which completes the %s.", cell, digit,
                         title_of(t, step->run));
    case CX_KAKURO_LAST_CANDIDATE:
        return cx_phrase(t.arena, "%s is %s, the only candidate that it has left.", cell, digit);
    case CX_KAKURO_REQUIRED_DIGIT:
        return cx_phrase(t.arena, "The %s. It must have the %s, which only %s can take.",
                         need_of(t, step->run, NULL), digit, cell);
    default:
        return cx_phrase(t.arena, "The %s, and the %s. Only %s suits both, so %s is %s.",
                         need_of(t, runs[CX_RUN_ACROSS], NULL), need_of(t, runs[CX_RUN_DOWN], NULL),
                         digit, cell, digit);
    }
}

static void look_at_run(teller t, int number, int but, cx_step *told)
{
    const cx_constraint *run = &t.pencil->kakuro->runs[number];
    for (int i = 0; i < run->cell_count; i++)
        if (run->cells[i] != but)
            cx_step_look_at(told, name_of(t, run->cells[i]), t.arena);
}

/* Tries the step on a copy of the marks, so as to list all that it changes. */
static void add_changes(teller t, const cx_kakuro_step *step, cx_step *told)
{
    int count = t.pencil->kakuro->cell_count;
    cx_run_pencil after = *t.pencil;
    after.marks = cx_arena_copy(t.arena, after.marks, (size_t)count * sizeof *after.marks);
    if (!after.marks)
        return;
    cx_kakuro_mark(&after, step);
    for (int cell = 0; cell < count; cell++) {
        unsigned lost = cell == step->cell ? 0 : t.pencil->marks[cell] & ~after.marks[cell];
        if (after.marks[cell] & ~t.pencil->marks[cell])
            cx_step_set(told, (cx_mark){name_of(t, cell), choice_of(t, after.marks[cell])},
                        t.arena);
        for (; lost; lost &= lost - 1)
            cx_step_remove(told, (cx_mark){name_of(t, cell), choice_of(t, lost & -lost)}, t.arena);
    }
}

void cx_kakuro_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told)
{
    const cx_kakuro_step *step = (const cx_kakuro_step *)deduction;
    teller t = teller_for(reasoner);
    told->sentence = sentence_of(t, step);
    if (!reasoner->wants_details)
        return;
    bool has_run = step->rest.count > 0 && deduction->technique != CX_KAKURO_LAST_CANDIDATE;
    if (has_run)
        look_at_run(t, step->run, -1, told);
    else
        cx_step_look_at(told, name_of(t, step->cell), t.arena);
    if (deduction->technique == CX_KAKURO_UNIQUE_COMBINATIONS ||
        deduction->technique == CX_KAKURO_CROSSING_RUNS)
        look_at_run(t, t.pencil->kakuro->runs_of[step->cell][CX_RUN_DOWN], step->cell, told);
    add_changes(t, step, told);
}

const char *cx_kakuro_describe_case(cx_reasoner *reasoner, int cell, uint64_t digits, cx_step *told)
{
    teller t = teller_for(reasoner);
    cx_kakuro_step step = {.cell = cell,
                           .rest = {1, {(uint16_t)cell}, .marks = {(uint16_t)digits}}};
    cx_step_look_at(told, name_of(t, cell), t.arena);
    if (cx_bits_single(digits))
        add_changes(t, &step, told);
    return cx_phrase(t.arena, "%s is %s", name_of(t, cell), choice_of(t, digits));
}
