#include "digits/primitives/primitive.h"

const cx_primitive_type cx_all_different = {0}, cx_same_values = {0};

void cx_widen_by_trial(const cx_primitive *primitive, uint64_t *domains)
{
    uint64_t all = cx_bits_below(primitive->size), trial[CX_PRIMITIVE_MAX_CELLS];
    for (int i = 0; i < primitive->count; i++) {
        if (domains[i] == all)
            continue;
        memcpy(trial, domains, (size_t)primitive->count * sizeof *trial);
        trial[i] = all;
        if (!primitive->type->narrow(primitive, trial))
            domains[i] = all;
    }
}
