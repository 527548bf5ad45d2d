#include "digits/lanes/symmetry.h"

/* Keeps those of `alike` that are in just the same sets as `value`. */
static uint64_t keep_alike(uint64_t alike, uint64_t value, const uint64_t *sets, int count)
{
    for (int i = 0; i < count && alike != value; i++)
        alike &= sets[i] & value ? sets[i] : ~sets[i];
    return alike;
}

static uint64_t values_like(const cx_model *model, const uint64_t *domains, uint64_t value)
{
    uint64_t alike =
        keep_alike(cx_bits_below(model->board->size), value, domains, cx_board_cells(model->board));
    for (int i = 0; i < model->primitive_count && alike != value; i++) {
        const cx_primitive *primitive = &model->primitives[i];
        if (primitive->type == &cx_tuples)
            alike =
                keep_alike(alike, value, primitive->rows, primitive->row_count * primitive->count);
        else if (primitive->type != &cx_all_different && primitive->type != &cx_same_values)
            alike = value;
    }
    return alike;
}

/* Without a house, a solution need not use every value, and then has fewer namings. */
unsigned cx_alike_values(const cx_model *model, const uint64_t *domains)
{
    uint64_t best = 0;
    for (uint64_t left = model->house_count > 0 ? cx_bits_below(model->board->size) : 0; left;) {
        uint64_t alike = values_like(model, domains, left & -left);
        if (cx_bits_several(alike) && cx_bits_count(alike) > cx_bits_count(best))
            best = alike;
        left &= ~alike;
    }
    return (unsigned)best;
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
