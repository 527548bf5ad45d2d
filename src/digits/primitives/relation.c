/* A binary relation between each cell of a line and the next. Two passes give arc consistency. */
#include "digits/primitives/primitive.h"

/* The values that may follow one of `values`. */
static uint64_t after(const cx_primitive *line, uint64_t values)
{
    uint64_t found = 0;
    for (; values; values &= values - 1)
        found |= line->followers[cx_bits_first(values)];
    return found;
}

/* Those of `values` that one of `next` may follow. */
static uint64_t before(const cx_primitive *line, uint64_t values, uint64_t next)
{
    for (uint64_t left = values; left; left &= left - 1)
        if (!(line->followers[cx_bits_first(left)] & next))
            values &= ~cx_bit(cx_bits_first(left));
    return values;
}

static bool narrow(const cx_primitive *line, uint64_t *domains)
{
    for (int i = 1; i < line->count; i++)
        if (!(domains[i] &= after(line, domains[i - 1])))
            return false;
    for (int i = line->count - 2; i >= 0; i--)
        domains[i] = before(line, domains[i], domains[i + 1]);
    return true;
}

/* A cell need only keep out the values that would join a way from the start to a way to the end. */
static void widen(const cx_primitive *line, uint64_t *domains)
{
    uint64_t all = cx_bits_below(line->size), from_start[CX_PRIMITIVE_MAX_CELLS];
    from_start[0] = all;
    for (int i = 1; i < line->count; i++)
        from_start[i] = after(line, from_start[i - 1] & domains[i - 1]);
    uint64_t to_end = all;
    for (int i = line->count; i-- > 0;) {
        domains[i] = all & ~(from_start[i] & to_end);
        to_end = before(line, all, to_end & domains[i]);
    }
}

const cx_primitive_type cx_relation = {narrow, widen};
