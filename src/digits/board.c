#include "digits/board.h"

#include "digits/constraint.h"

const cx_move cx_neighbours[8] = {{-1, 0},  {0, -1}, {1, 0},  {0, 1},
                                  {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

static int copy_of_type(cx_constraints from, const cx_constraint_type *type, cx_constraint *to)
{
    int count = 0;
    for (int i = 0; i < from.count; i++)
        if (from.items[i].type == type)
            to[count++] = from.items[i];
    return count;
}

static bool settles_division(const cx_constraint_type *type)
{
    return type->form == CX_FORM_DIVISION || type == &cx_noboxes_type;
}

bool cx_board_add(cx_board *board, cx_constraints more, cx_arena *arena)
{
    cx_constraint *all =
        CX_NEW(arena, cx_constraint, (size_t)(board->constraints.count + more.count));
    if (!all)
        return false;
    bool divides = false;
    for (int i = 0; i < more.count; i++) {
        divides |= settles_division(more.items[i].type);
        if (more.items[i].type == &cx_noboxes_type) {
            board->box_width = board->box_height = 0;
            board->regions = NULL;
        }
    }
    int count = 0;
    const cx_constraint_type *type;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++) {
        bool replaced = divides && settles_division(type);
        int of_type = replaced ? 0 : copy_of_type(board->constraints, type, all + count);
        of_type += copy_of_type(more, type, all + count + of_type);
        count += type->form == CX_FORM_CLUE ? of_type : of_type > 0;
    }
    board->constraints = (cx_constraints){all, count};
    return true;
}

bool cx_next_type(cx_constraints *rest, cx_constraints *of_type)
{
    *of_type = (cx_constraints){rest->items, 0};
    for (; rest->count > 0 && rest->items->type == of_type->items->type;
         rest->items++, rest->count--)
        of_type->count++;
    return of_type->count > 0;
}

cx_constraints cx_board_constraints_of(const cx_board *board, const cx_constraint_type *type)
{
    cx_constraints rest = board->constraints, found;
    while (cx_next_type(&rest, &found) && found.items->type != type)
        continue;
    return found;
}

bool cx_board_is(const cx_board *board, cx_trait trait)
{
    unsigned of_all = CX_TRAITS_OF_ALL, of_any = 0;
    for (int i = 0; i < board->constraints.count; i++) {
        of_all &= board->constraints.items[i].type->traits;
        of_any |= board->constraints.items[i].type->traits;
    }
    if (trait == CX_PLAIN && board->box_width != cx_usual_box_width(board->size))
        return false;
    return trait & (trait & CX_TRAITS_OF_ALL ? of_all : of_any);
}

int cx_usual_box_width(int size)
{
    int width = 0;
    for (int height = 2; height * height <= size; height++)
        if (size % height == 0)
            width = size / height;
    return width;
}

void cx_board_tile(const cx_board *board, int number, int width, int height, uint16_t *cells)
{
    int across = board->width / width;
    int corner = number / across * height * board->width + number % across * width;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            *cells++ = (uint16_t)(corner + row * board->width + column);
}

int cx_board_flood(const cx_board *board, const uint16_t *areas, int start, uint16_t *reached)
{
    uint64_t seen[CX_BOARD_MAX_CELLS / 64 + 1] = {0};
    cx_bitset_add(seen, (size_t)start);
    reached[0] = (uint16_t)start;
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int next = cx_board_move(board, reached[i], cx_neighbours[side]);
            if (next < 0 || areas[next] != areas[start] || cx_bitset_has(seen, (size_t)next))
                continue;
            cx_bitset_add(seen, (size_t)next);
            reached[count++] = (uint16_t)next;
        }
    }
    return count;
}

cx_char_string cx_board_symbol(const cx_board *board, int value)
{
    if (board->symbols)
        return cx_char_text(board->symbols[value - 1]);
    if (board->numbered && value > 9)
        return (cx_char_string){{(char)('0' + value / 10), (char)('0' + value % 10)}};
    return (cx_char_string){{cx_standard_symbol(value)}};
}
