/* Sums that follow from adding and subtracting others, and the totals of houses. */
#include "digits/implied/implied.h"

#include <stdlib.h>

#include "base/random.h"
#include "digits/terms.h"

enum {
    HEAVIEST = 4, /* a sum with a larger weight, as a two-digit number has, joins no other */
    MOST_JOINED = 6,
    SLACK_WORTH_A_TRY = 3, /* that one more joined sum may add, as the next may win it back */
    SHORT = 6,             /* a leftover with more cells must have little slack */
    LONGEST_LEFTOVER = 8,
    LONGEST_JOINED = 64,
};

typedef struct equation {
    int total;
    int16_t weights[CX_BOARD_MAX_CELLS];
} equation;

typedef struct deriver {
    cx_model *model;
    const cx_peers *peers;
    int cells;
    cx_primitive *sums; /* the clues', and then one for each house */
    int clue_count, sum_count;
    uint64_t *known; /* a hash of each sum that the model has */
    int known_count;
} deriver;

/* ---- Equations ---- */

static void clear(const deriver *work, equation *sum)
{
    sum->total = 0;
    memset(sum->weights, 0, (size_t)work->cells * sizeof *sum->weights);
}

static void add_multiple(equation *to, const cx_primitive *sum, int factor)
{
    for (int i = 0; i < sum->count; i++)
        to->weights[sum->cells[i]] =
            (int16_t)(to->weights[sum->cells[i]] + factor * cx_weight_of(sum, i));
    to->total += factor * sum->total;
}

static void copy(const deriver *work, equation *to, const equation *from)
{
    to->total = from->total;
    memcpy(to->weights, from->weights, (size_t)work->cells * sizeof *to->weights);
}

typedef struct listed_sum {
    cx_primitive sum;
    uint16_t cells[CX_PRIMITIVE_MAX_CELLS];
    int weights[CX_PRIMITIVE_MAX_CELLS];
} listed_sum;

/* False if it has no cells, or more than `most`. */
static bool list_cells(const deriver *work, const equation *from, int most, listed_sum *to)
{
    int count = 0;
    for (int cell = 0; cell < work->cells && count <= most; cell++) {
        to->cells[count] = (uint16_t)cell;
        to->weights[count] = from->weights[cell];
        count += from->weights[cell] != 0;
    }
    to->sum = (cx_primitive){.cells = to->cells,
                             .weights = to->weights,
                             .count = count,
                             .size = work->model->board->size,
                             .total = from->total};
    return count > 0 && count <= most;
}

/* How far the total is above the least that the cells can make, and below the most. */
typedef struct leeway {
    int64_t slack, excess;
    int groups;
} leeway;

static leeway leeway_of(const deriver *work, const cx_primitive *sum)
{
    cx_sum_terms terms;
    cx_group_terms(sum, work->peers, &terms);
    return (leeway){sum->total - terms.least, terms.most - sum->total, terms.group_count};
}

/* Notes a sum, and says if it is news. A clash of hashes only costs a sum that is not needed. */
static bool note(deriver *work, const cx_primitive *sum)
{
    uint64_t hash = (uint64_t)sum->total;
    for (int i = 0; i < sum->count; i++)
        hash += cx_scramble(sum->cells[i] + 1U) * (uint64_t)cx_weight_of(sum, i);
    hash = CX_MIN(hash, -hash);
    for (int i = 0; i < work->known_count; i++)
        if (work->known[i] == hash)
            return false;
    return CX_APPEND(work->model->arena, work->known, work->known_count, hash);
}

/* A sum prunes once its slack is less than a cell's range, so it pays only if that starts low. */
static void offer(deriver *work, const equation *found, int most_cells)
{
    listed_sum listed;
    cx_primitive *sum = &listed.sum;
    if (!list_cells(work, found, most_cells, &listed)) {
        if (sum->count == 0 && sum->total != 0)
            cx_model_restrict(work->model, 0, 0);
        return;
    }
    if (!note(work, sum))
        return;
    if (sum->count > SHORT) {
        leeway room = leeway_of(work, sum);
        if (CX_MIN(room.slack, room.excess) > 2 * (sum->size - 1) && room.groups > 1)
            return;
    }
    int sign = sum->total < 0 ? -1 : 1;
    for (int i = 0; i < sum->count; i++)
        listed.weights[i] *= sign;
    cx_model_weighted_sum(work->model, sum->cells, sum->weights, sum->count, sign * sum->total);
}

static bool is_light_sum(const cx_primitive *primitive)
{
    bool is_light = primitive->type == &cx_sum_of || primitive->type == &cx_weighted_sum;
    for (int i = 0; is_light && i < primitive->count; i++)
        is_light = abs(cx_weight_of(primitive, i)) <= HEAVIEST;
    return is_light && abs(primitive->total) <= INT16_MAX;
}

/* False if no clue is a sum. */
static bool start(deriver *work, cx_model *model, const cx_peers *peers)
{
    *work = (deriver){model, peers, .cells = cx_board_cells(model->board)};
    model->source = NULL;
    for (int i = 0; i < model->primitive_count; i++)
        if (is_light_sum(&model->primitives[i]) && note(work, &model->primitives[i]) &&
            model->primitives[i].source)
            (void)CX_APPEND(model->arena, work->sums, work->sum_count, model->primitives[i]);
    work->clue_count = work->sum_count;
    int size = model->board->size;
    for (int i = 0; work->clue_count > 0 && i < model->house_count; i++) {
        cx_primitive house = {&cx_sum_of, .cells = model->houses[i].cells, .count = size,
                              .total = size * (size + 1) / 2};
        note(work, &house);
        (void)CX_APPEND(model->arena, work->sums, work->sum_count, house);
    }
    return work->clue_count > 0 && !model->arena->failed;
}

/* ---- Innies and outies ---- */

/* What a cell costs an equation, for each unit of its weight above 0 and below. */
typedef struct prices {
    int inside, outside;
} prices;

static const prices INNIES_ONLY = {1, CX_PRIMITIVE_MAX_CELLS}, EITHER = {1, 1};

static int price_of(int weight, prices price)
{
    return weight > 0 ? weight * price.inside : -weight * price.outside;
}

/* The multiple of a sum, from -1 to 1, that makes an equation cheapest, and what that saves. */
static int best_multiple(const equation *of, const cx_primitive *sum, prices price, int *saving)
{
    int adding = 0, subtracting = 0, shared = *saving = 0;
    for (int i = 0; i < sum->count; i++)
        shared += of->weights[sum->cells[i]] != 0;
    /* Most sums would bring in more cells than they could take away. */
    if (!sum->weights && shared * CX_MAX(price.inside, price.outside) <= sum->count - shared)
        return 0;
    for (int i = 0; i < sum->count; i++) {
        int weight = of->weights[sum->cells[i]], before = price_of(weight, price);
        adding += before - price_of(weight + cx_weight_of(sum, i), price);
        subtracting += before - price_of(weight - cx_weight_of(sum, i), price);
    }
    *saving = CX_MAX(CX_MAX(adding, subtracting), 0);
    return *saving == 0 ? 0 : adding > subtracting ? 1 : -1;
}

static void shorten(const deriver *work, equation *found, int sum_count, prices price)
{
    for (int i = 0, unused = 0, saving; unused < sum_count; i = i + 1 < sum_count ? i + 1 : 0) {
        int factor = best_multiple(found, &work->sums[i], price, &saving);
        if (factor)
            add_multiple(found, &work->sums[i], factor);
        unused = factor ? 1 : unused + 1;
    }
}

/* Most areas are passed over at once, as the sums could not take enough of their cells away. */
static void derive_from(deriver *work, const equation *area, int cells)
{
    for (int i = 0, saving; i < work->clue_count; i++, cells -= saving)
        best_multiple(area, &work->sums[i], EITHER, &saving);
    if (cells > LONGEST_LEFTOVER)
        return;
    equation found;
    copy(work, &found, area);
    shorten(work, &found, work->clue_count, INNIES_ONLY);
    offer(work, &found, LONGEST_LEFTOVER);
    shorten(work, &found, work->clue_count, EITHER);
    offer(work, &found, LONGEST_LEFTOVER);
    shorten(work, &found, work->sum_count, EITHER);
    offer(work, &found, LONGEST_LEFTOVER);
}

void cx_imply_leftover_sums(cx_model *model, const cx_peers *peers)
{
    deriver work;
    if (!start(&work, model, peers))
        return;
    for (int first = 0; first < model->house_count; first++) {
        equation area;
        clear(&work, &area);
        for (int last = first;
             last < model->house_count && model->houses[last].type == model->houses[first].type;
             last++) {
            add_multiple(&area, &work.sums[work.clue_count + last], 1);
            derive_from(&work, &area, (last - first + 1) * model->board->size);
        }
    }
}

/* ---- Joined sums. Each is taken with the sign that puts its total nearer to its least. ---- */

typedef struct tight_sum {
    const cx_primitive *sum;
    int sign;
    int64_t slack;
} tight_sum;

static int64_t slack_with(const deriver *work, equation *joined, const tight_sum *other)
{
    listed_sum listed;
    add_multiple(joined, other->sum, other->sign);
    bool fits = list_cells(work, joined, LONGEST_JOINED, &listed);
    add_multiple(joined, other->sum, -other->sign);
    return fits ? leeway_of(work, &listed.sum).slack : INT64_MAX;
}

/* Adds, again and again, the sum that leaves least slack. Offers the tightest that it came by. */
static void join_from(deriver *work, const tight_sum *sums, int count, int first)
{
    equation joined, tightest;
    clear(work, &joined);
    add_multiple(&joined, sums[first].sum, sums[first].sign);
    uint64_t others = cx_bits_below(count) & ~cx_bit(first);
    int64_t slack = sums[first].slack, least_slack = slack;
    for (int members = 1; members < MOST_JOINED; members++) {
        int best = -1;
        slack += SLACK_WORTH_A_TRY;
        for (uint64_t left = others; left; left &= left - 1) {
            int64_t together = slack_with(work, &joined, &sums[cx_bits_first(left)]);
            best = together < slack ? cx_bits_first(left) : best;
            slack = CX_MIN(slack, together);
        }
        if (best < 0)
            break;
        others &= ~cx_bit(best);
        add_multiple(&joined, sums[best].sum, sums[best].sign);
        if (slack < least_slack)
            copy(work, &tightest, &joined);
        least_slack = CX_MIN(least_slack, slack);
    }
    if (least_slack < sums[first].slack)
        offer(work, &tightest, LONGEST_JOINED);
}

/* A sum whose cells all differ is left out, since its combinations already say more. */
void cx_imply_joined_sums(cx_model *model, const cx_peers *peers)
{
    deriver work;
    if (!start(&work, model, peers))
        return;
    tight_sum sums[64];
    int count = 0;
    for (int i = 0; i < work.clue_count && count < (int)CX_COUNT_OF(sums); i++) {
        leeway room = leeway_of(&work, &work.sums[i]);
        sums[count] = (tight_sum){&work.sums[i], room.slack <= room.excess ? 1 : -1,
                                  CX_MIN(room.slack, room.excess)};
        count += room.groups > 1;
    }
    for (int first = 0; first < count; first++)
        join_from(&work, sums, count, first);
}
