/* Some of cruxel's rules are several constraints to other programs. */
#include "formats/links/import.h"

static bool has(const cx_board *board, const cx_constraint_type *type)
{
    return cx_board_constraints_of(board, type).count > 0;
}

/* Drops the constraints of two types, either of which may be NULL, and adds others. */
static bool replace(cx_board *board, const cx_constraint_type *one, const cx_constraint_type *other,
                    cx_constraints more, cx_arena *arena)
{
    cx_constraints all = board->constraints;
    cx_constraint *kept = CX_NEW(arena, cx_constraint, (size_t)all.count);
    if (!kept)
        return false;
    board->constraints = (cx_constraints){kept, 0};
    for (int index = 0; index < all.count; index++)
        if (all.items[index].type != one && all.items[index].type != other)
            kept[board->constraints.count++] = all.items[index];
    return cx_board_add(board, more, arena);
}

/* With no dots, that has a plainer name. */
static const cx_constraint_type *all_differences(const cx_board *board)
{
    return has(board, &cx_difference_type) || has(board, &cx_ratio_type) ? &cx_alldifferences_type
                                                                         : &cx_nonconsecutive_type;
}

static bool split(cx_board *board, const cx_constraint_type *whole, const cx_constraint_type *one,
                  const cx_constraint_type *other, cx_arena *arena)
{
    const cx_constraint parts[] = {{.type = one}, {.type = other}};
    return !has(board, whole) || replace(board, whole, NULL, (cx_constraints){parts, 2}, arena);
}

static bool join(cx_board *board, const cx_constraint_type *whole, const cx_constraint_type *one,
                 const cx_constraint_type *other, cx_arena *arena)
{
    return !has(board, one) || !has(board, other) ||
           replace(board, one, other, (cx_constraints){&(cx_constraint){.type = whole}, 1}, arena);
}

static bool split_windoku(cx_board *board, cx_arena *arena)
{
    cx_constraint zones[CX_BOARD_MAX_SIZE];
    uint16_t window[CX_BOARD_MAX_SIZE];
    int count = 0;
    if (!has(board, &cx_windoku_type))
        return true;
    for (; cx_windoku_type.house(board, count, window); count++)
        zones[count] = (cx_constraint){&cx_zone_type, .cell_count = board->size,
                                       .cells = cx_arena_copy(arena, window, sizeof window)};
    return !arena->failed &&
           replace(board, &cx_windoku_type, NULL, (cx_constraints){zones, count}, arena);
}

static bool has_zone(const cx_board *board, const uint16_t *house)
{
    cx_constraints zones = cx_board_constraints_of(board, &cx_zone_type);
    for (const cx_constraint *zone = zones.items; zone < zones.items + zones.count; zone++) {
        int shared = 0;
        while (shared < board->size && cx_clue_has_cell(zone, house[shared]))
            shared++;
        if (shared == board->size)
            return true;
    }
    return false;
}

static bool join_windoku(cx_board *board, cx_arena *arena)
{
    uint16_t window[CX_BOARD_MAX_SIZE];
    int count = 0;
    for (; cx_windoku_type.house(board, count, window); count++)
        if (!has_zone(board, window))
            return true;
    return count == 0 || count != cx_board_constraints_of(board, &cx_zone_type).count ||
           replace(board, &cx_zone_type, NULL,
                   (cx_constraints){&(cx_constraint){.type = &cx_windoku_type}, 1}, arena);
}

bool cx_split_compound_rules(cx_board *board, cx_arena *arena)
{
    const cx_constraint_type *differences = all_differences(board);
    return split(board, &cx_diagonal_type, &cx_rising_diagonal_type, &cx_falling_diagonal_type,
                 arena) &&
           split(board, &cx_alldifferences_type, differences, differences, arena) &&
           split(board, &cx_alldots_type, differences, &cx_allratios_type, arena) &&
           split_windoku(board, arena);
}

bool cx_join_compound_rules(cx_board *board, cx_arena *arena)
{
    return join(board, &cx_diagonal_type, &cx_rising_diagonal_type, &cx_falling_diagonal_type,
                arena) &&
           join(board, &cx_alldots_type, &cx_alldifferences_type, &cx_allratios_type, arena) &&
           join_windoku(board, arena);
}
