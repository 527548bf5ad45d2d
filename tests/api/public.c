#include "api/public.h"

cruxel_puzzle *public_parse(const char *text)
{
    cruxel_error error;
    cruxel_puzzle *puzzle = cruxel_puzzle_parse(text, strlen(text), NULL, &error);
    if (!puzzle)
        fail_msg("%s: %s", text, error.message);
    return puzzle;
}

cruxel_options *public_options(const char *name, const char *value)
{
    cruxel_options *options = cruxel_options_new();
    assert_int_equal(cruxel_options_set(options, name, value, NULL), CRUXEL_OK);
    return options;
}
