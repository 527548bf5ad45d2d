#include "kinds/sudoku/explain/techniques/readings.h"

/* A relation is followed from cell to cell, which is no harder on a long line. */
static int rating_of(const cx_clue_technique *how, const cx_sudoku_clue *clue)
{
    const cx_technique *facts = &cx_sudoku_techniques[how->technique];
    bool is_followed = how->reading < CX_FROM_COMBINATIONS && clue->rule.type == &cx_relation;
    int cells = is_followed ? 0 : CX_MAX(clue->empty_count - how->free_cells, 0);
    return CX_MIN(facts->least + how->per_cell * cells, facts->most);
}

/* An entry of the queue sorts by rating, then by empty cells, then by the clue's number. */
static uint64_t entry_of(const cx_clue_technique *how, const cx_sudoku_clue *clue, int number)
{
    int size = how->reading == CX_WITH_SURROUNDINGS ? 0 : clue->empty_count;
    return (uint64_t)(rating_of(how, clue) << 8 | size) << 32 | (uint64_t)number;
}

static int queue_clues(cx_logic *logic, const cx_clue_technique *how)
{
    cx_clues *clues = &logic->clues;
    int count = 0;
    for (int number = clues->starts[how->first]; number < clues->starts[how->last + 1]; number++) {
        const cx_sudoku_clue *clue = &clues->items[number];
        if ((how->reading == CX_WITH_SURROUNDINGS ||
             clue->fruitless_at[how->reading] != clue->key) &&
            clue->empty_count >= how->fewest_empty && clue->empty_count <= how->most_empty)
            clues->queue[count++] = entry_of(how, clue, number);
    }
    return count;
}

/* Each pass takes the clues of one rating and size, in their order, and keeps the rest. */
void cx_read_clues(cx_logic *logic, const cx_clue_technique *how)
{
    cx_clues *clues = &logic->clues;
    cx_clues_refresh(clues, &logic->pencil);
    int count = queue_clues(logic, how);
    cx_spend(&logic->base, 10 + count);
    for (uint64_t rank = 0; count > 0 && (int)(rank >> 8) < logic->base.bar;) {
        uint64_t next_rank = UINT32_MAX;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            uint64_t entry = clues->queue[i];
            if (entry >> 32 != rank) {
                next_rank = CX_MIN(next_rank, entry >> 32);
                clues->queue[kept++] = entry;
                continue;
            }
            cx_sudoku_clue *clue = &clues->items[(uint32_t)entry];
            if (how->offer(logic, how, clue) || cx_halted(&logic->base))
                return;
            if (how->reading != CX_WITH_SURROUNDINGS)
                clue->fruitless_at[how->reading] = clue->key;
        }
        count = kept;
        rank = next_rank;
    }
}

cx_sudoku_step *cx_begin_on_clue(cx_logic *logic, const cx_clue_technique *how,
                                 const cx_sudoku_clue *clue, cx_describer *describe)
{
    cx_sudoku_step *step = cx_logic_begin(logic, how->technique, describe);
    step->base.rating = rating_of(how, clue);
    step->clue = clue;
    return step;
}

cx_finding cx_weigh_clue(cx_logic *logic, cx_sudoku_clue *clue, cx_insight insight, uint64_t *left)
{
    bool recurs = insight == CX_BY_TRYING && logic->base.depth > 0 && clue->empty_count > 1;
    if ((recurs && cx_clues_recall_fruitless(&logic->clues, clue)) ||
        !cx_clue_read(clue, &logic->pencil, left))
        return CX_FOUND_NOTHING;
    int work = 0;
    bool possible = cx_clue_narrow(clue, insight, left, &work);
    cx_spend(&logic->base, work);
    if (!possible)
        return CX_FOUND_NO_WAY;
    for (int i = 0; i < clue->rule.count; i++)
        if (logic->pencil.options[clue->rule.cells[i]] & ~left[i])
            return CX_FOUND_REMOVALS;
    if (recurs)
        cx_clues_note_fruitless(&logic->clues, clue);
    return CX_FOUND_NOTHING;
}

static uint64_t required_by(cx_logic *logic, cx_sudoku_clue *clue)
{
    if (clue->required_at == clue->key)
        return clue->required;
    uint64_t domains[CX_MOST_COMBINED], open = 0;
    if (clue->rule.count > CX_MOST_COMBINED || !cx_clue_read(clue, &logic->pencil, domains))
        return 0;
    for (int i = 0; i < clue->rule.count; i++)
        open |= (uint64_t)!logic->pencil.filled[clue->rule.cells[i]] << i;
    int work = 0;
    clue->required = cx_clue_required(clue, domains, open, &work);
    clue->required_at = clue->key;
    cx_spend(&logic->base, work);
    return clue->required;
}

/* The cells that hold the value and see all its places in the clue. Returns whether any do. */
static bool find_cells_around(const cx_pencil *pencil, const cx_sudoku_clue *clue, int value,
                              cx_cells *lost)
{
    cx_cells_holding(pencil, value, lost);
    for (const uint16_t *cell = clue->rule.cells; cell < clue->rule.cells + clue->rule.count;
         cell++)
        if ((pencil->options[*cell] & cx_bit(value)) && !cx_cells_keep_seeing(pencil, *cell, lost))
            return false;
    return true;
}

bool cx_offer_pointing(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *clue,
                       cx_sudoku_step *(*begin)(cx_logic *, const cx_clue_technique *,
                                                const cx_sudoku_clue *))
{
    CX_EACH_BIT (value, required_by(logic, clue)) {
        cx_cells lost;
        if (!find_cells_around(&logic->pencil, clue, value, &lost))
            continue;
        begin(logic, how, clue)->details[CX_DETAIL_VALUE] = value;
        cx_logic_rule_out_cells(logic, &lost, value);
        return cx_logic_offer(logic);
    }
    return false;
}
