/* What houses of one type say about the values in those of another. */
#include "digits/implied/implied.h"

enum {
    MOST_HOUSES = 128,
    /* In ninths of a house: more cells than this that stick out say too little. */
    MOST_LEFT_OF_A_REGION = 6,
    MOST_LEFT_OF_A_RUN = 7,
};

/* Some houses in a row, of one type. */
typedef struct house_run {
    int first, count;
    int overlaps[MOST_HOUSES]; /* by house: how many of its cells lie in them */
} house_run;

/* ---- Stating what is found, unless the model has it ---- */

static bool same_cells(const uint16_t *one, const uint16_t *other, int count)
{
    return memcmp(one, other, (size_t)count * sizeof *one) == 0;
}

static void add_house(cx_model *model, const uint16_t *cells)
{
    int size = model->board->size;
    for (int i = 0; i < model->house_count; i++)
        if (same_cells(model->houses[i].cells, cells, size))
            return;
    cx_house house = {0};
    memcpy(house.cells, cells, (size_t)size * sizeof *cells);
    if (model->house_count < MOST_HOUSES)
        (void)CX_APPEND(model->arena, model->houses, model->house_count, house);
}

static void add_same_values(cx_model *model, const uint16_t *cells, int half)
{
    for (int i = 0; i < model->primitive_count; i++) {
        const cx_primitive *other = &model->primitives[i];
        if (other->type == &cx_same_values && other->count == 2 * half &&
            (same_cells(other->cells, cells, 2 * half) ||
             (same_cells(other->cells, cells + half, half) &&
              same_cells(other->cells + half, cells, half))))
            return;
    }
    cx_model_same_values(model, cells, half);
}

/* ---- Finding it ---- */

static void count_cells(const cx_model *model, int house, int sign, int8_t *times)
{
    for (int i = 0; i < model->board->size; i++)
        times[model->houses[house].cells[i]] =
            (int8_t)(times[model->houses[house].cells[i]] + sign);
}

/* Takes some houses away from the run. The caller knows that at most a house's cells stick out. */
static void subtract(cx_model *model, const house_run *run, const int *houses, int count)
{
    int8_t times[CX_BOARD_MAX_CELLS];
    int cell_count = cx_board_cells(model->board), listed = 0;
    memset(times, 0, (size_t)cell_count);
    for (int i = 0; i < run->count; i++)
        count_cells(model, run->first + i, 1, times);
    for (int i = 0; i < count; i++)
        count_cells(model, houses[i], -1, times);
    uint16_t cells[2 * CX_BOARD_MAX_SIZE];
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int cell = 0; cell < cell_count; cell++) {
            if (times[cell] * sign > 1 || (times[cell] == sign && listed == CX_COUNT_OF(cells)))
                return;
            if (times[cell] == sign)
                cells[listed++] = (uint16_t)cell;
        }
    }
    if (count == run->count && listed > 0)
        add_same_values(model, cells, listed / 2);
    else if (count == run->count - 1 && listed == model->board->size)
        add_house(model, cells);
}

/* Against the houses from `first` up to `end`. Where boxes meet lines, it seldom pays its way. */
static void compare(cx_model *model, const house_run *run, int first, int end)
{
    int size = model->board->size, mostly_inside[MOST_HOUSES], count = 0, outside = 0;
    for (int house = first; house < end; house++) {
        int left = size - run->overlaps[house];
        if (run->count == 1 && model->board->regions && 9 * left <= MOST_LEFT_OF_A_REGION * size)
            subtract(model, run, &house, 1);
        if (2 * left < size) {
            mostly_inside[count++] = house;
            outside += left;
        }
    }
    bool sticks_out =
        count == run->count && outside > 0 && 9 * outside <= MOST_LEFT_OF_A_RUN * size;
    if (run->count > 1 && (sticks_out || (count == run->count - 1 && outside == 0)))
        subtract(model, run, mostly_inside, count);
}

/* For each two houses, the number of cells in both. NULL when memory runs out. */
static const uint8_t *count_shared_cells(const cx_model *model)
{
    int houses = model->house_count;
    uint8_t *shared = CX_NEW(model->arena, uint8_t, (size_t)(houses * houses) + 1);
    int8_t inside[CX_BOARD_MAX_CELLS] = {0};
    for (int one = 0; shared && one < houses; one++) {
        count_cells(model, one, 1, inside);
        for (int other = 0; other < one; other++) {
            int count = 0;
            for (int i = 0; i < model->board->size; i++)
                count += inside[model->houses[other].cells[i]];
            shared[one * houses + other] = shared[other * houses + one] = (uint8_t)count;
        }
        count_cells(model, one, -1, inside);
    }
    return shared;
}

void cx_imply_leftover_values(cx_model *model)
{
    model->source = NULL;
    for (int i = 0; i < model->primitive_count; i++)
        if (model->primitives[i].type == &cx_all_different &&
            model->primitives[i].count == model->board->size)
            add_house(model, model->primitives[i].cells);
    int houses = model->house_count;
    const uint8_t *shared = houses <= MOST_HOUSES ? count_shared_cells(model) : NULL;
    for (int first = 0; shared && first < houses; first++) {
        house_run run = {.first = first};
        int end = CX_MIN(cx_end_of_house_type(model, first), houses);
        for (int last = first; last < end; last++) {
            run.count++;
            for (int other = 0; other < houses; other++)
                run.overlaps[other] += shared[last * houses + other];
            for (int other = 0, stop; other < houses; other = stop) {
                stop = CX_MIN(cx_end_of_house_type(model, other), houses);
                if (stop != end)
                    compare(model, &run, other, stop);
            }
        }
    }
}
