/*
 * Floating-point numbers that are never negative, with an exponent far wider than a double's. They
 * use only the four basic operations, which round alike on every processor.
 */
#ifndef CX_BASE_WIDE_H
#define CX_BASE_WIDE_H

/* mantissa x 10^exponent. The exponent is a multiple of 64. All zero is 0. */
typedef struct cx_wide {
    double mantissa; /* 0, or from 1 up to 1e64 */
    int exponent;
} cx_wide;

cx_wide cx_wide_of(double number);
cx_wide cx_wide_add(cx_wide a, cx_wide b);
cx_wide cx_wide_scale(cx_wide a, double factor);

/* a / b, held between about 1e-200 and 1e200 unless it is 0. `b` must not be 0. */
double cx_wide_ratio(cx_wide a, cx_wide b);

typedef struct cx_wide_string {
    char text[32];
} cx_wide_string;

/* With from 1 to 9 significant digits: "6.67e21". */
cx_wide_string cx_wide_text(cx_wide number, int digits);

#endif
