/* A table whose rows have a set of values for each cell. Some row must fit. */
#include "digits/primitives/primitive.h"

/* Cells that differ need as many values between them as there are cells. */
static bool fits(const cx_primitive *table, const uint64_t *row, const uint64_t *domains)
{
    uint64_t values = 0;
    for (int i = 0; i < table->count; i++) {
        if (!(row[i] & domains[i]))
            return false;
        values |= row[i] & domains[i];
    }
    return !table->distinct || cx_bits_count(values) >= table->count;
}

static bool narrow(const cx_primitive *table, uint64_t *domains)
{
    uint64_t supported[CX_PRIMITIVE_MAX_CELLS];
    memset(supported, 0, (size_t)table->count * sizeof *supported);
    for (int number = 0; number < table->row_count; number++) {
        const uint64_t *row = table->rows + number * table->count;
        if (fits(table, row, domains))
            for (int i = 0; i < table->count; i++)
                supported[i] |= row[i];
    }
    for (int i = 0; i < table->count; i++)
        domains[i] &= supported[i];
    return domains[0] != 0;
}

const cx_primitive_type cx_tuples = {narrow, cx_widen_by_trial};
