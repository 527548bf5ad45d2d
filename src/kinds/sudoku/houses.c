#include "kinds/sudoku/houses.h"

int cx_board_house_count(const cx_board *board)
{
    int count = 3 * board->size;
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));)
        count += cx_rule_house_count(rule, board);
    return count;
}

/* Rows, columns and boxes are all rectangles that tile the board. */
static cx_house tile(int size, const char *noun, int index, int width, int height)
{
    cx_house house = {noun, index + 1, {0}};
    int across = size / width;
    int corner = index / across * height * size + index % across * width;
    for (int row = 0, count = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            house.cells[count++] = (uint16_t)(corner + row * size + column);
    return house;
}

static cx_house region(const cx_board *board, int index)
{
    cx_house house = {"region", index + 1, {0}};
    for (int cell = 0, count = 0; count < board->size; cell++)
        if (board->regions[cell] == index)
            house.cells[count++] = (uint16_t)cell;
    return house;
}

static cx_house house_of_rules(const cx_board *board, int index)
{
    uint32_t rules = board->rules;
    const cx_rule *rule;
    while ((rule = cx_next_rule(&rules)) && index >= cx_rule_house_count(rule, board))
        index -= cx_rule_house_count(rule, board);
    cx_house house = {rule ? rule->house_noun : NULL, index + 1, {0}};
    for (int i = 0; rule && i < board->size; i++)
        house.cells[i] = (uint16_t)rule->house_cell(board, index, i);
    return house;
}

cx_house cx_board_house(const cx_board *board, int index)
{
    int size = board->size;
    if (index < size)
        return tile(size, "row", index, size, 1);
    if (index < 2 * size)
        return tile(size, "column", index - size, 1, size);
    if (index >= 3 * size)
        return house_of_rules(board, index - 3 * size);
    if (board->regions)
        return region(board, index - 2 * size);
    return tile(size, "box", index - 2 * size, board->box_width, board->box_height);
}

static void link_pair(cx_peers *peers, int cell, int other)
{
    cx_bitset_add(peers->sets + (size_t)cell * peers->words, (size_t)other);
    cx_bitset_add(peers->sets + (size_t)other * peers->words, (size_t)cell);
}

static void link_all(cx_peers *peers, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            link_pair(peers, cells[i], cells[j]);
}

static void link_moves(cx_peers *peers, const cx_board *board, const cx_rule *rule)
{
    for (int move = 0; move < rule->move_count; move++) {
        for (int cell = 0; cell < cx_board_cells(board); cell++) {
            int other = cx_board_move(board, cell, rule->moves[move]);
            if (other >= 0)
                link_pair(peers, cell, other);
        }
    }
}

bool cx_board_peers(const cx_board *board, cx_arena *arena, cx_peers *peers)
{
    size_t cells = (size_t)cx_board_cells(board);
    peers->words = cx_bitset_words(cells);
    peers->sets = CX_NEW(arena, uint64_t, cells * peers->words);
    if (!peers->sets)
        return false;
    for (int index = 0, count = cx_board_house_count(board); index < count; index++) {
        cx_house house = cx_board_house(board, index);
        link_all(peers, house.cells, board->size);
    }
    for (int cage = 0; cage < board->cage_count; cage++)
        link_all(peers, board->cages[cage].cells, board->cages[cage].cell_count);
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));)
        link_moves(peers, board, rule);
    return true;
}
