#include "digits/hall.h"

typedef struct value_matching {
    const uint64_t *domains;
    uint64_t unused, tried;
    uint16_t cell_of[CX_BOARD_MAX_SIZE]; /* by value, once it is used */
} value_matching;

/* Finds the cell a value by an augmenting path. */
static bool give_value(value_matching *matching, int cell)
{
    uint64_t unused = matching->domains[cell] & matching->unused;
    if (unused) {
        matching->unused ^= cx_bit(cx_bits_first(unused));
        matching->cell_of[cx_bits_first(unused)] = (uint16_t)cell;
        return true;
    }
    for (uint64_t left; (left = matching->domains[cell] & ~matching->tried);) {
        int value = cx_bits_first(left);
        matching->tried |= cx_bit(value);
        if (give_value(matching, matching->cell_of[value])) {
            matching->cell_of[value] = (uint16_t)cell;
            return true;
        }
    }
    return false;
}

bool cx_houses_can_be_filled(const cx_model *model, const uint64_t *domains)
{
    int size = model->board->size;
    for (int house = 0; house < model->house_count; house++) {
        value_matching matching = {domains, .unused = cx_bits_below(size)};
        for (int i = 0; i < size; i++) {
            matching.tried = 0;
            if (!give_value(&matching, model->houses[house].cells[i]))
                return false;
        }
    }
    return true;
}
