#include "digits/model.h"

#include <assert.h>

/* Here and below, the arena remembers if memory runs out. */
static void add_primitive(cx_model *model, cx_primitive primitive)
{
    assert(primitive.count <= CX_PRIMITIVE_MAX_CELLS);
    primitive.source = model->source;
    primitive.size = model->board->size;
    (void)CX_APPEND(model->arena, model->primitives, model->primitive_count, primitive);
}

/* One cell more than there are values is already too many. */
void cx_model_all_different(cx_model *model, const uint16_t *cells, int count)
{
    add_primitive(model, (cx_primitive){&cx_all_different, .cells = cells,
                                        .count = CX_MIN(count, model->board->size + 1)});
}

void cx_model_sum(cx_model *model, const uint16_t *cells, int count, int total)
{
    add_primitive(model,
                  (cx_primitive){&cx_sum_of, .cells = cells, .count = count, .total = total});
}

void cx_model_relation(cx_model *model, const uint16_t *cells, int count,
                       bool (*holds)(const cx_constraint *constraint, int value, int next))
{
    int size = model->board->size;
    uint64_t *followers = CX_NEW(model->arena, uint64_t, (size_t)size);
    for (int value = 0; followers && value < size; value++)
        for (int next = 0; next < size; next++)
            followers[value] |= (uint64_t)holds(model->source, value + 1, next + 1) << next;
    /* A long line goes in pieces that share their ends, which loses nothing. */
    for (int first = 0; first + 1 < count; first += CX_PRIMITIVE_MAX_CELLS - 1)
        add_primitive(model, (cx_primitive){&cx_relation, .cells = cells + first,
                                            .count = CX_MIN(count - first, CX_PRIMITIVE_MAX_CELLS),
                                            .followers = followers});
}

/* A box or a region already sees to the pairs within it. */
static void lower_move(cx_model *model, cx_move move)
{
    const cx_board *board = model->board;
    uint16_t *pair = CX_NEW(model->arena, uint16_t, 2 * (size_t)cx_board_cells(board));
    for (int cell = 0; pair && cell < cx_board_cells(board); cell++) {
        int other = cx_board_move(board, cell, move);
        if (other < 0 || cx_board_region(board, cell) == cx_board_region(board, other))
            continue;
        pair[0] = (uint16_t)cell;
        pair[1] = (uint16_t)other;
        cx_model_all_different(model, pair, 2);
        pair += 2;
    }
}

bool cx_model_build(cx_model *model, const cx_board *board, cx_arena *arena)
{
    *model = (cx_model){.board = board, .arena = arena};
    for (int i = 0; i < board->constraints.count; i++) {
        model->source = &board->constraints.items[i];
        const cx_constraint_type *type = model->source->type;
        if (type->house)
            for (cx_house house = {type, 1, {0}}; type->house(board, house.number - 1, house.cells);
                 house.number++)
                (void)CX_APPEND(arena, model->houses, model->house_count, house);
        for (int move = 0; move < type->move_count; move++)
            lower_move(model, type->moves[move]);
        if (type->lower)
            type->lower(model->source, model);
    }
    return !arena->failed;
}

static void link_all(cx_peers *peers, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            cx_bitset_add(peers->sets + cells[i] * peers->words, cells[j]);
            cx_bitset_add(peers->sets + cells[j] * peers->words, cells[i]);
        }
    }
}

bool cx_model_peers(const cx_model *model, cx_arena *arena, cx_peers *peers)
{
    size_t cells = (size_t)cx_board_cells(model->board);
    peers->words = cx_bitset_words(cells);
    peers->sets = CX_NEW(arena, uint64_t, cells * peers->words);
    if (!peers->sets)
        return false;
    for (int i = 0; i < model->house_count; i++)
        link_all(peers, model->houses[i].cells, model->board->size);
    for (int i = 0; i < model->primitive_count; i++)
        if (model->primitives[i].type == &cx_all_different)
            link_all(peers, model->primitives[i].cells, model->primitives[i].count);
    return true;
}

uint64_t cx_values_seen(const cx_peers *peers, const uint8_t *values, int cell)
{
    uint64_t seen = 0;
    for (size_t word = 0; word < peers->words; word++)
        for (uint64_t left = cx_peers_of(peers, cell)[word]; left; left &= left - 1)
            seen |= cx_bit(values[64 * word + cx_bits_first(left)]);
    return seen >> 1;
}
