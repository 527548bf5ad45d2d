#include "base/wide.h"

#include <stdio.h>

#include "base/compiler.h"

enum {
    STEP = 64
};
static const double STEP_SIZE = 1e64;

static cx_wide normalised(cx_wide number)
{
    if (number.mantissa <= 0)
        return (cx_wide){0, 0};
    for (; number.mantissa >= STEP_SIZE; number.exponent += STEP)
        number.mantissa /= STEP_SIZE;
    for (; number.mantissa < 1; number.exponent -= STEP)
        number.mantissa *= STEP_SIZE;
    return number;
}

/* The mantissa that it would have with that exponent, if that is within two steps of its own. */
static double mantissa_at(cx_wide number, int exponent)
{
    int steps = (number.exponent - exponent) / STEP;
    for (int i = 0; i < CX_MIN(steps, 2); i++)
        number.mantissa *= STEP_SIZE;
    for (int i = 0; i < CX_MIN(-steps, 2); i++)
        number.mantissa /= STEP_SIZE;
    return number.mantissa;
}

cx_wide cx_wide_of(double number)
{
    return normalised((cx_wide){number, 0});
}

cx_wide cx_wide_add(cx_wide a, cx_wide b)
{
    if (a.mantissa == 0 || b.mantissa == 0)
        return a.mantissa == 0 ? b : a;
    int exponent = CX_MAX(a.exponent, b.exponent);
    return normalised((cx_wide){mantissa_at(a, exponent) + mantissa_at(b, exponent), exponent});
}

cx_wide cx_wide_scale(cx_wide a, double factor)
{
    return normalised((cx_wide){a.mantissa * factor, a.exponent});
}

double cx_wide_ratio(cx_wide a, cx_wide b)
{
    return mantissa_at(a, b.exponent) / b.mantissa;
}

cx_wide_string cx_wide_text(cx_wide number, int digits)
{
    for (; number.mantissa >= 10; number.exponent++)
        number.mantissa /= 10;
    unsigned unit = 1;
    for (int i = 1; i < digits; i++)
        unit *= 10;
    unsigned rounded = (unsigned)cx_rounded(number.mantissa * unit);
    if (rounded == 10 * unit) {
        rounded = unit;
        number.exponent++;
    }
    /* Not by %e, whose point is the locale's. */
    char figures[12];
    (void)snprintf(figures, sizeof figures, "%u", rounded);
    cx_wide_string written;
    (void)snprintf(written.text, sizeof written.text, "%c%s%se%d", figures[0],
                   digits > 1 ? "." : "", figures + 1, number.exponent);
    return written;
}
