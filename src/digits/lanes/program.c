#include "digits/lanes/program.h"

enum {
    CELL_WORDS = CX_LANE_MAX_CELLS / 64,
    COST_OF_A_CELL = 40,
    COST_OF_A_CELL_IN_A_HOUSE = 7,
    MOST_RULES = 20000,  /* so that a culprit's number fits 16 bits, with the implied rules too */
    MOST_COST = 2000000, /* a larger model is better off running only the rules that are due */
};

cx_number_list cx_number_list_keep(cx_arena *arena, const uint16_t *numbers, int count)
{
    const uint16_t *items =
        count > 0 ? cx_arena_copy(arena, numbers, (size_t)count * sizeof *numbers) : NULL;
    return (cx_number_list){items, items ? count : 0};
}

/* Also adds to each cell's set in `housemates` those that share a house with it. */
static void list_houses(cx_lane_program *program, uint64_t (*housemates)[CELL_WORDS])
{
    const cx_model *model = program->model;
    uint16_t *numbers =
        CX_NEW(model->arena, uint16_t, (size_t)(model->house_count * program->size) + 1);
    int ends[CX_LANE_MAX_CELLS] = {0};
    if (!numbers)
        return;
    for (int house = 0; house < model->house_count; house++)
        for (int i = 0; i < program->size; i++)
            ends[model->houses[house].cells[i]]++;
    for (int cell = 0, start = 0; cell < program->cell_count; cell++) {
        program->houses_of[cell] = (cx_number_list){numbers + start, ends[cell]};
        ends[cell] = start;
        start += program->houses_of[cell].count;
    }
    for (int house = 0; house < model->house_count; house++) {
        const uint16_t *cells = model->houses[house].cells;
        uint64_t members[CELL_WORDS] = {0};
        for (int i = 0; i < program->size; i++)
            cx_bitset_add(members, cells[i]);
        for (int i = 0; i < program->size; i++) {
            numbers[ends[cells[i]]++] = (uint16_t)house;
            for (int word = 0; word < CELL_WORDS; word++)
                housemates[cells[i]][word] |= members[word];
        }
    }
}

static void list_other_peers(cx_lane_program *program, int cell, const uint64_t *housemates)
{
    uint16_t others[CX_LANE_MAX_CELLS];
    int count = 0;
    for (size_t word = 0; word < program->peers.words; word++)
        for (uint64_t left = cx_peers_of(&program->peers, cell)[word] & ~housemates[word]; left;
             left &= left - 1)
            others[count++] = (uint16_t)(64 * word + (size_t)cx_bits_first(left));
    program->cost += 2 * (count - program->other_peers[cell].count);
    program->other_peers[cell] = cx_number_list_keep(program->model->arena, others, count);
}

static void take_houses(cx_lane_program *program)
{
    const cx_model *model = program->model;
    uint64_t housemates[CX_LANE_MAX_CELLS][CELL_WORDS];
    memset(housemates, 0, (size_t)program->cell_count * sizeof *housemates);
    list_houses(program, housemates);
    if (!cx_model_peers(model, model->arena, &program->peers))
        return;
    for (int cell = 0; cell < program->cell_count; cell++)
        list_other_peers(program, cell, housemates[cell]);
    program->cost +=
        COST_OF_A_CELL_IN_A_HOUSE * program->size * (model->house_count - program->house_count);
    program->house_count = model->house_count;
    program->scratch_count =
        CX_MAX(program->scratch_count, program->cell_count + 2 * model->house_count);
}

void cx_lane_program_update(cx_lane_program *program)
{
    const cx_model *model = program->model;
    bool is_new = program->size == 0;
    if (is_new) {
        program->size = model->board->size;
        program->cell_count = cx_board_cells(model->board);
        program->houses_of = CX_NEW(model->arena, cx_number_list, (size_t)program->cell_count);
        program->other_peers = CX_NEW(model->arena, cx_number_list, (size_t)program->cell_count);
        program->cost = COST_OF_A_CELL * program->cell_count;
    }
    if (!model->arena->failed && (is_new || program->house_count < model->house_count))
        take_houses(program);
    while (!model->arena->failed && program->primitive_count < model->primitive_count)
        cx_lane_program_add(program, &model->primitives[program->primitive_count++]);
    program->unfit |= program->cost > MOST_COST || program->rule_count > MOST_RULES;
}
