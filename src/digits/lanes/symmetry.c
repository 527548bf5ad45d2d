#include "digits/lanes/symmetry.h"

unsigned cx_alike_values(const uint64_t *domains, int cell_count, int size)
{
    uint64_t alike = cx_bits_below(size);
    for (int cell = 0; cell < cell_count && cx_bits_several(alike); cell++) {
        uint64_t inside = alike & domains[cell], outside = alike ^ inside;
        if (inside && outside)
            alike = cx_bits_count(inside) > cx_bits_count(outside) ? inside : outside;
    }
    return cx_bits_several(alike) ? (unsigned)alike : 0;
}

uint64_t cx_naming_count(unsigned alike)
{
    uint64_t count = 1;
    for (uint64_t factor = 1; alike; alike &= alike - 1)
        count *= factor++;
    return count;
}

/* The number's digits in the factorial system say which of the unused names each value takes. */
void cx_rename_values(const uint8_t *solution, int cell_count, unsigned alike, uint64_t number,
                      uint8_t *renamed)
{
    uint8_t names[CX_LANE_MAX_SIZE + 1];
    for (int value = 0; value <= CX_LANE_MAX_SIZE; value++)
        names[value] = (uint8_t)value;
    for (unsigned left = alike, unused = alike; left; left &= left - 1) {
        uint64_t choices = (uint64_t)cx_bits_count(unused);
        unsigned later = unused;
        for (uint64_t skipped = number % choices; skipped > 0; skipped--)
            later &= later - 1;
        number /= choices;
        names[cx_bits_first(left) + 1] = (uint8_t)(cx_bits_first(later) + 1);
        unused &= ~(later & -later);
    }
    for (int cell = 0; cell < cell_count; cell++)
        renamed[cell] = names[solution[cell]];
}
