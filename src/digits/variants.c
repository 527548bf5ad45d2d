#include "digits/variants.h"

/* Those that are more than one type's clues. They take the place of a type's own of that name. */
static const cx_variant COMPOUNDS[] = {
    {"alldots", &cx_difference_type, .negative = &cx_alldots_type},
    {"allxv", &cx_x_type, .negative = &cx_allxv_type},
    {"calcudoku", &cx_addition_type, .latin_size = 6},
    {"futoshiki", &cx_greater_type, .latin_size = 5},
    {"skyscraper", &cx_skyscraper_type, .latin_size = 5},
};

static bool is_compound(const char *name)
{
    for (size_t i = 0; i < CX_COUNT_OF(COMPOUNDS); i++)
        if (strcmp(COMPOUNDS[i].name, name) == 0)
            return true;
    return false;
}

cx_variant cx_variant_at(size_t index)
{
    const cx_constraint_type *type;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++)
        if (cx_is_variant(type) && !is_compound(cx_variant_name(type)) && index-- == 0)
            return (cx_variant){cx_variant_name(type), .type = type};
    return index < CX_COUNT_OF(COMPOUNDS) ? COMPOUNDS[index] : (cx_variant){0};
}

static cx_variant variant_spelt(cx_span name)
{
    cx_variant variant;
    for (size_t i = 0; (variant = cx_variant_at(i)).name; i++)
        if (cx_spells(name, cx_span_of(variant.name)))
            break;
    return variant;
}

cx_variant cx_variant_named(cx_span name)
{
    const cx_constraint_type *type = cx_constraint_type_named(name);
    return variant_spelt(type ? cx_span_of(cx_variant_name(type)) : name);
}
