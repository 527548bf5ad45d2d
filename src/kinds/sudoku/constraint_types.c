#include "kinds/sudoku/constraint_types.h"

#include "digits/constraint.h"
#include "digits/variants.h"
#include "kinds/digit_facts.h"

static const char *const PARAMETERS[] = {
    [CX_PARAMETER_NUMBER] = "number",
    [CX_PARAMETER_VALUES] = "values",
    [CX_PARAMETER_PATTERN] = "pattern",
};

static void add_parameter(cx_facts *record, const cx_constraint_type *type)
{
    bool is_number = type->parameter == CX_PARAMETER_NUMBER;
    if (is_number && !type->number_noun)
        return;
    cx_facts *parameter = cx_set_aspects(cx_add_record(record, "parameter"), CX_DETAILS);
    cx_add_text(parameter, "type", PARAMETERS[type->parameter]);
    cx_add_text(parameter, "noun", is_number ? type->number_noun : PARAMETERS[type->parameter]);
    cx_add_flag(parameter, "required", !is_number || type->number_use != CX_NUMBER_OPTIONAL);
}

static void add_type(cx_facts *facts, cx_facts *list, const cx_constraint_type *type)
{
    const char *label = type->label ? type->label : type->noun ? type->noun : type->name;
    cx_facts *record = cx_add_record(list, NULL);
    cx_set_aspects(cx_add_text(record, "key", "constraint_type"), CX_SUMMARY);
    cx_add_text(record, "name", type->name);
    cx_add_text(record, "geometry", cx_geometry_name(type));
    cx_add_text(record, "example", type->example);
    cx_set_aspects(cx_add_text(record, "label", label), CX_DETAILS);
    cx_set_aspects(cx_add_text(record, "rule", type->sentence), CX_DETAILS);
    add_parameter(record, type);
    cx_add_prose(facts, "  %-34s %s\n", type->example, type->sentence);
}

void cx_add_constraint_types(cx_facts *facts)
{
    cx_facts *list =
        cx_set_aspects(cx_add_list(facts, "constraint_types"), CX_SUMMARY | CX_DETAILS);
    cx_add_prose(facts, "Rules and clues:\n");
    const cx_constraint_type *type;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++)
        if (type->form == CX_FORM_RULE || type->form == CX_FORM_CLUE)
            add_type(facts, list, type);

    cx_facts *variants = cx_set_aspects(cx_add_list(facts, "variants"), CX_DETAILS);
    for (size_t i = 0; cx_variant_at(i).name; i++)
        cx_add_text(variants, NULL, cx_variant_at(i).name);
}
