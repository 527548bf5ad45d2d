/* The changes that the local search makes to a draft. */
#include <stdlib.h>

#include "kinds/sudoku/generate/draft.h"

/* ---- Other clues ---- */

bool cx_draft_place(cx_drafter *drafter, cx_form form)
{
    bool placed = true;
    for (cx_constraints rest = drafter->generator->recipe->likeness.constraints, some;
         placed && cx_next_type(&rest, &some);) {
        drafter->placer.as_set = drafter->generator->recipe->negative;
        if (some.items->type->place && some.items->type->form == form)
            placed = some.items->type->place(&drafter->placer);
    }
    return cx_generator_got(drafter->generator, !drafter->placer.arena->failed) && placed;
}

static bool is_near(const cx_constraint *clue, int cell, int size)
{
    for (int i = 0; i < clue->cell_count; i++)
        if (abs(clue->cells[i] / size - cell / size) + abs(clue->cells[i] % size - cell % size) <=
            1)
            return true;
    return false;
}

/* A given marks a place where the clues say too little. */
static int pick_weak_spot(const cx_drafter *drafter)
{
    int cell = 0;
    for (int try = 0; try < drafter->cells / 2 && (try == 0 || !drafter->draft.kept[cell]); try++)
        cell = (int)cx_random_below(drafter->placer.random, (uint32_t)drafter->cells);
    return cell;
}

static int compare_offers(const void *one, const void *other)
{
    const cx_offered_clue *a = one, *b = other;
    if (a->clue.cells[0] != b->clue.cells[0])
        return a->clue.cells[0] - b->clue.cells[0];
    if (a->footprint != b->footprint)
        return (int)a->footprint - (int)b->footprint;
    int order = a->clue.cells[a->clue.cell_count - 1] - b->clue.cells[b->clue.cell_count - 1];
    return order != 0 ? order : a->rank - b->rank;
}

bool cx_draft_lay_out(cx_drafter *drafter)
{
    cx_draft *draft = &drafter->draft;
    cx_clue_placer *placer = &drafter->placer;
    placer->offers = draft->offers;
    if (!cx_generator_got(drafter->generator, cx_placer_clear(placer)))
        return false;
    int spot = draft->offer_count > 0 ? pick_weak_spot(drafter) : 0, size = drafter->rules.size;
    for (int i = 0; i < draft->offer_count; i++) {
        cx_offered_clue offer = draft->offers[i];
        if (draft->kept[drafter->cells + i] && !is_near(&offer.clue, spot, size) &&
            !is_near(&offer.clue, drafter->generator->images[spot], size))
            cx_offer_again(placer, &offer);
    }
    if (!cx_draft_place(drafter, CX_FORM_CLUE))
        return false;
    draft->offer_count = placer->offer_count;
    for (int i = 0; i < draft->offer_count; i++)
        draft->offers[i].rank = i;
    qsort(draft->offers, (size_t)draft->offer_count, sizeof *draft->offers, compare_offers);
    return true;
}

bool cx_draft_take_up(cx_drafter *drafter)
{
    cx_sudoku_generator *generator = drafter->generator;
    cx_draft *draft = &drafter->draft;
    cx_arena *scratch = generator->context->scratch;
    cx_arena_rewind(scratch, drafter->unused);
    drafter->placer.offer_count = draft->offer_count;
    drafter->order_count = 0;
    memset(draft->kept + drafter->cells, true, (size_t)draft->offer_count);
    draft->doubtful = draft->assessed = false;
    return cx_generator_got(generator,
                            cx_prover_start(&drafter->prover, &drafter->placer, generator->images,
                                            &generator->round->budget, scratch));
}

/* ---- Other hints ---- */

/* Adds, in a random order, the hints of a range that are kept, or else those that are not. */
static void order_hints(cx_drafter *drafter, int first, int end, bool kept)
{
    const cx_draft *draft = &drafter->draft;
    uint16_t *added = drafter->order + drafter->order_count;
    int count = 0;
    for (int hint = first; hint < end; hint++) {
        bool is_fixed = hint >= drafter->cells && draft->offers[hint - drafter->cells].in_set &&
                        !drafter->splits_sets;
        if (draft->kept[hint] == kept && drafter->generator->images[hint] >= hint && !is_fixed)
            added[count++] = (uint16_t)hint;
    }
    cx_shuffle(drafter->placer.random, added, (size_t)count, sizeof *added);
    drafter->order_count += count;
}

/* Givens go before clues, so that few stay. Of those, the draft's own go last. */
void cx_draft_trim_afresh(cx_drafter *drafter)
{
    order_hints(drafter, 0, drafter->cells, false);
    order_hints(drafter, 0, drafter->cells, true);
    order_hints(drafter, drafter->cells, drafter->prover.hints, true);
    cx_draft_trim(drafter);
}

void cx_draft_lend_hints(cx_drafter *drafter, int count)
{
    int hints = drafter->prover.hints;
    drafter->order_count = 0;
    order_hints(drafter, 0, drafter->cells, true);
    order_hints(drafter, drafter->cells, hints, true);
    int own = drafter->order_count;
    bool lends_clues = hints > drafter->cells && cx_random_below(drafter->placer.random, 2);
    order_hints(drafter, lends_clues ? drafter->cells : 0, hints, false);
    if (drafter->order_count == own)
        order_hints(drafter, 0, hints, false);
    drafter->order_count = CX_MIN(drafter->order_count, own + count);
    for (int i = own; i < drafter->order_count; i++) {
        int hint = drafter->order[i];
        drafter->draft.kept[hint] = drafter->draft.kept[drafter->generator->images[hint]] = true;
    }
    drafter->draft.assessed = false;
    drafter->prover.learns = true;
}
