#include "options/options.h"

const char *cx_level_name(cx_level level)
{
    static const char names[][8] = {"easy", "medium", "hard", "expert", "extreme"};
    return names[level];
}

bool cx_options_size(const cx_options *options, int least, int most, int *width, int *height,
                     cx_error *error)
{
    if (!options->size)
        return true;
    const char *times = "xX*× ";
    cx_span rest = cx_span_of(options->size);
    cx_span part;
    uint64_t sides[2] = {0, 0};
    size_t count = 0;
    bool readable = true;
    while (readable && cx_next_token(&rest, times, &part))
        readable = count < 2 && cx_span_to_number(part, &sides[count++]);
    if (!readable || count == 0)
        return cx_fail_option(error, "size",
                              "--size takes a width and a height such as 15x13, not '%s'",
                              options->size);
    if (count == 1)
        sides[1] = sides[0];
    if (CX_MIN(sides[0], sides[1]) < (uint64_t)least || CX_MAX(sides[0], sides[1]) > (uint64_t)most)
        return cx_fail_option(error, "size", "--size %s is outside the limits of %dx%d and %dx%d",
                              options->size, least, least, most, most);
    *width = (int)sides[0];
    *height = (int)sides[1];
    return true;
}
