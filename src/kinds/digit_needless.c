#include "kinds/digit_needless.h"

#include "base/phrase.h"
#include "digits/check.h"
#include "digits/notation.h"
#include "kinds/digit_search.h"

enum {
    BRIEF_TRY = 5000000 /* units of work */
};

typedef enum clue_part {
    GIVEN,
    MARKS,
    RULE,
    CLUE,
    CAGE_SUM,
} clue_part;

static const char *const PART_NAMES[] = {"given", "marks", "rule", "clue", "cage-sum"};

typedef enum verdict {
    UNDECIDED,
    NEEDED,
    NEEDLESS,
} verdict;

/* A question: is the puzzle still unique without this? */
typedef struct removal {
    clue_part part;
    int index; /* of a cell, or of a constraint */
    verdict verdict;
} removal;

typedef struct audit {
    const cx_digits *digits;
    const uint8_t *solution;
    removal *removals;
    int count;
    cx_context *context;
} audit;

static bool is_of_a_cell(const removal *clue)
{
    return clue->part == GIVEN || clue->part == MARKS;
}

/* A cage's sum comes just after the cage. */
static void list_removals(audit *self)
{
    const cx_board *board = self->digits->board;
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        if (cx_digits_domain(self->digits, cell) != cx_bits_below(board->size))
            self->removals[self->count++] =
                (removal){self->digits->givens[cell] ? GIVEN : MARKS, .index = cell};
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint *constraint = &board->constraints.items[i];
        cx_form form = constraint->type->form;
        /* `noboxes` asks for nothing, so it is no clue. */
        if (form == CX_FORM_CLUE || (form == CX_FORM_RULE && constraint->type != &cx_noboxes_type))
            self->removals[self->count++] =
                (removal){form == CX_FORM_RULE ? RULE : CLUE, .index = i};
        if (constraint->type == &cx_cage_type && constraint->number > 0)
            self->removals[self->count++] = (removal){CAGE_SUM, .index = i};
    }
}

/* ---- Testing one removal ---- */

static bool is_the_solution(void *listener, const void *solution, size_t size)
{
    const audit *self = listener;
    return memcmp(solution, self->solution, size) == 0;
}

/* Ends as CX_ENOUGH if the lesser puzzle has a solution other than the known one. */
static cx_outcome seek_another(audit *self, const cx_digits *lesser, cx_position position,
                               cx_budget *budget)
{
    cx_goal goal = {.limit = 2,
                    .position = position,
                    .listen = is_the_solution,
                    .listener = self,
                    .hint = self->solution};
    cx_search search = {0};
    cx_digits_search(lesser, &goal, &search, 0, budget, self->context);
    return search.outcome;
}

/* Any other solution has a value there that the cell was not allowed. */
static cx_outcome try_without_cell(audit *self, int cell, cx_budget *budget)
{
    const cx_digits *digits = self->digits;
    size_t cells = (size_t)cx_board_cells(digits->board);
    cx_arena *scratch = self->context->scratch;
    uint8_t *givens = cx_arena_copy(scratch, digits->givens, cells);
    uint64_t *marks =
        digits->marks ? cx_arena_copy(scratch, digits->marks, cells * sizeof *marks) : NULL;
    if (!givens || (digits->marks && !marks))
        return CX_FAILED;
    uint64_t all = cx_bits_below(digits->board->size);
    givens[cell] = 0;
    if (marks)
        marks[cell] = all;
    cx_decision forbidden = {(uint32_t)cell, all & ~cx_digits_domain(digits, cell)};
    return seek_another(self, &(cx_digits){digits->board, givens, marks},
                        (cx_position){&forbidden, 1}, budget);
}

static cx_outcome try_without_constraint(audit *self, const removal *clue, cx_budget *budget)
{
    cx_arena *scratch = self->context->scratch;
    cx_board board = *self->digits->board;
    size_t count = (size_t)board.constraints.count, index = (size_t)clue->index;
    cx_constraint *kept = cx_arena_copy(scratch, board.constraints.items, count * sizeof *kept);
    if (!kept)
        return CX_FAILED;
    if (clue->part == CAGE_SUM)
        kept[index].number = 0;
    else
        memmove(kept + index, kept + index + 1, (--count - index) * sizeof *kept);
    board.constraints = (cx_constraints){kept, (int)count};
    cx_digits lesser = {&board, self->digits->givens, self->digits->marks};

    /* Under a negative constraint a missing dot is a clue too, which may forbid the solution. */
    cx_inspection inspection;
    cx_digits_inspect(&lesser, self->solution, scratch, &inspection);
    return inspection.is_wrong ? CX_ENOUGH : seek_another(self, &lesser, (cx_position){0}, budget);
}

/* Gives each open question that much work. Returns false when memory runs out. */
static bool try_each(audit *self, uint64_t work, cx_budget *whole)
{
    cx_arena *scratch = self->context->scratch;
    for (removal *clue = self->removals; clue < self->removals + self->count; clue++) {
        if (clue->verdict == UNDECIDED && clue->part == CAGE_SUM && clue[-1].verdict == NEEDLESS)
            clue->verdict = NEEDLESS;
        if (clue->verdict != UNDECIDED || !cx_budget_poll(whole))
            continue;
        cx_arena_mark mark = cx_arena_here(scratch);
        cx_budget budget = cx_budget_within(whole, work);
        cx_outcome outcome = is_of_a_cell(clue) ? try_without_cell(self, clue->index, &budget)
                                                : try_without_constraint(self, clue, &budget);
        cx_arena_rewind(scratch, mark);
        if (outcome == CX_FAILED)
            return false;
        if (outcome != CX_STOPPED)
            clue->verdict = outcome == CX_EXHAUSTED ? NEEDLESS : NEEDED;
    }
    return true;
}

/* ---- Naming them ---- */

static void write_clue(const cx_digits *digits, const removal *clue, cx_buffer *out)
{
    cx_board board = *digits->board;
    if (clue->part == GIVEN) {
        cx_buffer_printf(out, "%s=%s", cx_board_cell_name(&board, clue->index).text,
                         cx_board_symbol(&board, digits->givens[clue->index]).text);
    } else if (clue->part == MARKS) {
        cx_write_marks(digits, clue->index, out);
    } else {
        board.constraints = (cx_constraints){board.constraints.items + clue->index, 1};
        cx_write_constraints(&board, out);
    }
}

static cruxel_clue name_clue(const cx_digits *digits, const removal *clue, cx_arena *arena)
{
    uint16_t cell = (uint16_t)clue->index;
    cx_constraint where = is_of_a_cell(clue) ? (cx_constraint){.cell_count = 1, .cells = &cell}
                                             : digits->board->constraints.items[clue->index];
    const char **places = CX_NEW(arena, const char *, (size_t)where.cell_count);
    for (int i = 0; places && i < where.cell_count; i++)
        places[i] = cx_arena_text(arena, cx_board_cell_name(digits->board, where.cells[i]).text);
    cx_buffer line = {0};
    write_clue(digits, clue, &line);
    const char *text = cx_arena_string(arena, cx_span_trim(cx_buffer_view(&line)));
    arena->failed |= line.failed;
    cx_buffer_free(&line);
    return (cruxel_clue){PART_NAMES[clue->part], text, places, (size_t)where.cell_count};
}

static void report(const audit *self, cruxel_needless *found)
{
    cx_arena *arena = self->context->arena;
    cruxel_clue *clues = CX_NEW(arena, cruxel_clue, (size_t)self->count);
    int undecided = 0;
    for (const removal *clue = self->removals; clues && clue < self->removals + self->count;
         clue++) {
        bool goes_with_its_cage = clue->part == CAGE_SUM && clue[-1].verdict == NEEDLESS;
        undecided += clue->verdict == UNDECIDED;
        if (clue->verdict == NEEDLESS && !goes_with_its_cage)
            clues[found->count++] = name_clue(self->digits, clue, arena);
    }
    found->clues = clues;
    if (undecided == 0)
        return;
    found->status = CRUXEL_TIMEOUT;
    const char *why = cx_timeout_reason(self->context);
    found->reason = cx_phrase(arena, "%s, with %d clue%s still to test", why ? why : "", undecided,
                              cx_plural((uint64_t)undecided));
}

/* ---- The whole puzzle ---- */

static const char *why_not_unique(const cx_digits *digits, cx_search *search, cx_context *context)
{
    if (search->count > 1)
        return "the puzzle has several solutions, and only a unique one has clues to spare";
    if (search->outcome == CX_EXHAUSTED)
        search->reason = cx_digits_plain_fault(digits, context->arena, context->scratch);
    return cx_search_reason(search, context);
}

bool cx_digits_needless(const cx_digits *digits, cruxel_needless *found, cx_context *context)
{
    *found = (cruxel_needless){0};
    cx_budget budget = cx_budget_start(&context->limits);
    cx_search search = {0};
    cx_digits_search(digits, &(cx_goal){.limit = 2, .keep = 1}, &search, 0, &budget, context);
    if (search.outcome == CX_FAILED)
        return false;
    if (cx_search_status(&search) != CRUXEL_UNIQUE) {
        found->status = cx_search_status(&search);
        found->reason = why_not_unique(digits, &search, context);
        return true;
    }
    int most = cx_board_cells(digits->board) + 2 * digits->board->constraints.count;
    audit self = {digits, search.solutions[0], CX_NEW(context->arena, removal, (size_t)most),
                  .context = context};
    if (!self.removals)
        return false;
    list_removals(&self);
    /* The easy questions go first, so that a hard one does not take all the time from them. */
    if (!try_each(&self, BRIEF_TRY, &budget) || !try_each(&self, CX_NO_LIMIT, &budget))
        return false;
    report(&self, found);
    return true;
}

/* ---- For `info` ---- */

static void add_clue(cx_facts *facts, cx_facts *list, const cruxel_clue *clue)
{
    cx_facts *record = cx_add_record(list, NULL);
    cx_set_aspects(cx_add_text(record, "key", "needless"), CX_SUMMARY);
    cx_add_text(record, "type", clue->type);
    cx_add_text(record, "text", clue->text);
    cx_facts *places = cx_set_aspects(cx_add_list(record, "places"), CX_DETAILS);
    for (size_t i = 0; i < clue->place_count; i++)
        cx_add_text(places, NULL, clue->places[i]);
    bool is_sum = strcmp(clue->type, PART_NAMES[CAGE_SUM]) == 0;
    cx_add_prose(facts, "  %s%s\n", is_sum ? "only the sum of " : "", clue->text);
}

void cx_add_needless(cx_facts *facts, const cruxel_needless *found)
{
    if (found->status != CRUXEL_OK && found->count == 0)
        return;
    if (found->status == CRUXEL_OK)
        cx_headline("Needless clues",
                    cx_add_number(facts, "needless_count", (int64_t)found->count));
    else
        cx_add_prose(facts, "Needless clues found so far:\n");
    cx_facts *list = cx_set_aspects(cx_add_list(facts, "needless"), CX_SUMMARY | CX_DETAILS);
    for (size_t i = 0; i < found->count; i++)
        add_clue(facts, list, &found->clues[i]);
    if (found->count > 1)
        cx_add_prose(facts, "Any one of these can go, and the puzzle stays unique. The others may "
                            "then be needed,\nso remove one at a time and ask again.\n");
    else
        cx_add_prose(facts, found->count ? "It can go, and the puzzle stays unique.\n"
                                         : "The puzzle needs every one of its clues.\n");
}
