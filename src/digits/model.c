#include "digits/model.h"

#include <assert.h>

/* Here and below, the arena remembers if memory runs out. */
static const void *keep(cx_model *model, const void *items, int count, size_t item_size)
{
    return count > 0 ? cx_arena_copy(model->arena, items, (size_t)count * item_size) : NULL;
}

static void add_primitive(cx_model *model, cx_primitive primitive)
{
    assert(primitive.count > 0 && primitive.count <= CX_PRIMITIVE_MAX_CELLS);
    primitive.cells = keep(model, primitive.cells, primitive.count, sizeof *primitive.cells);
    primitive.source = model->source;
    primitive.size = model->board->size;
    (void)CX_APPEND(model->arena, model->primitives, model->primitive_count, primitive);
}

/* The cell's place in the list, or else `count`. */
static int place_of(int cell, const uint16_t *cells, int count)
{
    int place = 0;
    while (place < count && cells[place] != cell)
        place++;
    return place;
}

/* One cell more than there are values is already too many. */
void cx_model_all_different(cx_model *model, const uint16_t *cells, int count)
{
    add_primitive(model, (cx_primitive){&cx_all_different, .cells = cells,
                                        .count = CX_MIN(count, model->board->size + 1)});
}

void cx_model_restrict(cx_model *model, int cell, uint64_t values)
{
    values &= cx_bits_below(model->board->size);
    cx_model_table(model, &(uint16_t){(uint16_t)cell}, 1, &values, 1);
}

void cx_model_sum(cx_model *model, const uint16_t *cells, int count, int total)
{
    cx_model_weighted_sum(model, cells, NULL, count, total);
}

void cx_model_weighted_sum(cx_model *model, const uint16_t *cells, const int *weights, int count,
                           int total)
{
    assert(count <= CX_PRIMITIVE_MAX_CELLS);
    uint16_t terms[CX_PRIMITIVE_MAX_CELLS];
    int merged[CX_PRIMITIVE_MAX_CELLS], listed = 0, kept = 0;
    for (int i = 0; i < count; i++) {
        int place = place_of(cells[i], terms, listed);
        if (place == listed) {
            terms[listed] = cells[i];
            merged[listed++] = 0;
        }
        merged[place] += weights ? weights[i] : 1;
    }
    bool is_plain = true;
    for (int i = 0; i < listed; i++) {
        terms[kept] = terms[i];
        merged[kept] = merged[i];
        is_plain &= merged[i] == 0 || merged[i] == 1;
        kept += merged[i] != 0;
    }
    if (kept > 0)
        add_primitive(
            model,
            (cx_primitive){is_plain ? &cx_sum_of : &cx_weighted_sum, .cells = terms, .count = kept,
                           .total = total,
                           .weights = is_plain ? NULL : keep(model, merged, kept, sizeof *merged)});
    else if (total != 0)
        cx_model_restrict(model, cells[0], 0);
}

/* Where the cache keeps what the source lowers to, or NULL if there is no cache or no room. */
static const void **cached(const cx_model *model)
{
    cx_lowering_cache *cache = model->board->cache;
    const cx_constraint *source = model->source;
    size_t start = (size_t)source->number * 37 + (size_t)source->cell_count * 8;
    for (size_t probe = 0; cache && probe < 16; probe++) {
        struct cx_lowered *slot = &cache->slots[(start + probe) % CX_COUNT_OF(cache->slots)];
        if (!slot->type)
            *slot = (struct cx_lowered){source->type, source->number, source->cell_count, NULL};
        if (slot->type == source->type && slot->number == source->number &&
            slot->cell_count == source->cell_count)
            return &slot->result;
    }
    return NULL;
}

static const uint64_t *followers_of(cx_model *model, cx_relation_fn *holds)
{
    if (model->last_relation == holds)
        return model->last_followers;
    const void **kept = cached(model);
    if (kept && *kept)
        return *kept;
    int size = model->board->size;
    uint64_t *followers =
        CX_NEW(kept ? &model->board->cache->arena : model->arena, uint64_t, (size_t)size);
    for (int value = 0; followers && value < size; value++)
        for (int next = 0; next < size; next++)
            followers[value] |= (uint64_t)holds(model, value + 1, next + 1) << next;
    if (kept)
        *kept = followers;
    model->arena->failed |= !followers;
    model->last_relation = holds;
    return model->last_followers = followers;
}

/* A line that is long or meets itself goes in pieces that share their ends. */
static void add_relation(cx_model *model, const uint16_t *cells, int count,
                         const uint64_t *followers)
{
    for (int length; followers && count > 1; cells += length - 1, count -= length - 1) {
        for (length = 1; length < CX_MIN(count, CX_PRIMITIVE_MAX_CELLS) &&
                         place_of(cells[length], cells, length) == length;)
            length++;
        if (length > 1) {
            add_primitive(model, (cx_primitive){&cx_relation, .cells = cells, .count = length,
                                                .followers = followers});
            continue;
        }
        uint64_t own_followers = 0;
        for (int value = 0; value < model->board->size; value++)
            own_followers |= followers[value] & cx_bit(value);
        cx_model_restrict(model, cells[length++], own_followers);
    }
}

void cx_model_relation(cx_model *model, const uint16_t *cells, int count, cx_relation_fn *holds)
{
    add_relation(model, cells, count, followers_of(model, holds));
}

void cx_model_followers(cx_model *model, const uint16_t *cells, int count,
                        const uint64_t *followers)
{
    add_relation(model, cells, count,
                 keep(model, followers, model->board->size, sizeof *followers));
}

void cx_model_table(cx_model *model, const uint16_t *cells, int count, const uint64_t *rows,
                    int row_count)
{
    add_primitive(model, (cx_primitive){&cx_tuples, .cells = cells, .count = count,
                                        .rows = keep(model, rows, row_count * count, sizeof *rows),
                                        .row_count = row_count});
}

void cx_model_cardinality(cx_model *model, const uint16_t *cells, int count, const uint64_t *uses)
{
    add_primitive(model,
                  (cx_primitive){&cx_cardinality, .cells = cells, .count = count,
                                 .uses = keep(model, uses, model->board->size, sizeof *uses)});
}

void cx_model_automaton(cx_model *model, const uint16_t *cells, int count,
                        const cx_machine *machine)
{
    const void **kept = cached(model);
    const cx_automaton *automaton =
        kept && *kept ? *kept
                      : cx_automaton_unroll(machine, count, model->board->size,
                                            kept ? &model->board->cache->arena : model->arena);
    if (kept)
        *kept = automaton;
    model->arena->failed |= !automaton;
    add_primitive(
        model, (cx_primitive){&cx_regular, .cells = cells, .count = count, .automaton = automaton});
}

void cx_model_same_values(cx_model *model, const uint16_t *cells, int half)
{
    add_primitive(model, (cx_primitive){&cx_same_values, .cells = cells, .count = 2 * half});
}

/* A box or a region already sees to the pairs within it. */
static void lower_move(cx_model *model, cx_move move)
{
    const cx_board *board = model->board;
    bool is_divided = board->regions || board->box_width > 0;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        int other = cx_board_move(board, cell, move);
        if (other >= 0 &&
            !(is_divided && cx_board_region(board, cell) == cx_board_region(board, other)))
            cx_model_all_different(model, (uint16_t[]){(uint16_t)cell, (uint16_t)other}, 2);
    }
}

bool cx_model_build(cx_model *model, const cx_board *board, cx_arena *arena)
{
    *model = (cx_model){.board = board, .arena = arena};
    for (int i = 0; i < board->constraints.count; i++) {
        model->source = &board->constraints.items[i];
        model->last_relation = NULL;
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

int64_t cx_lowered_size(const cx_constraint *clue, const cx_board *board)
{
    cx_arena scratch = {0};
    cx_model model = {.board = board, .arena = &scratch, .source = clue};
    if (clue->type->lower)
        clue->type->lower(clue, &model);
    int64_t size = scratch.failed ? -1 : 0;
    for (int i = 0; size >= 0 && i < model.primitive_count; i++) {
        const cx_primitive *part = &model.primitives[i];
        size += part->automaton ? part->automaton->transitions
                                : (int64_t)part->count * CX_MAX(part->row_count, board->size);
    }
    cx_arena_free(&scratch);
    return size;
}

int cx_end_of_house_type(const cx_model *model, int house)
{
    int end = house + 1;
    while (end < model->house_count && model->houses[end].type == model->houses[house].type)
        end++;
    return end;
}

bool cx_houses_tile(const cx_model *model, int first, int end)
{
    int size = model->board->size;
    uint64_t seen[CX_BOARD_MAX_CELLS / 64 + 1] = {0};
    for (int house = first; house < end; house++) {
        for (int i = 0; i < size; i++) {
            if (cx_bitset_has(seen, model->houses[house].cells[i]))
                return false;
            cx_bitset_add(seen, model->houses[house].cells[i]);
        }
    }
    return (end - first) * size == cx_board_cells(model->board);
}

static void link_all(cx_peers *peers, const uint16_t *cells, int count)
{
    for (size_t word = 0; word < peers->words; word++) {
        uint64_t members = 0;
        for (int i = 0; i < count; i++)
            members |= (uint64_t)(cells[i] / 64U == word) << (cells[i] % 64);
        for (int i = 0; members && i < count; i++)
            peers->sets[cells[i] * peers->words + word] |= members;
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
    for (size_t cell = 0; cell < cells; cell++)
        cx_bitset_remove(peers->sets + cell * peers->words, cell);
    return true;
}

bool cx_all_peers(const cx_peers *peers, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (!cx_are_peers(peers, cells[i], cells[j]))
                return false;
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
