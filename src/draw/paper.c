#include "draw/paper.h"

#define INCH 72.0
#define MILLIMETRE (INCH / 25.4)

enum {
    LEAST_SIDE_MM = 70,
    MOST_SIDE_MM = 1200,
    LEAST_PRINTED_MM = 55,
};

static const struct {
    const char *name, *size;
} named_papers[] = {
    {"a3", "297x420mm"},    {"a4", "210x297mm"},   {"a5", "148x210mm"},
    {"letter", "8.5x11in"}, {"legal", "8.5x14in"},
};

static const struct {
    const char *name;
    double points;
} units[] = {{"mm", MILLIMETRE}, {"cm", 10 * MILLIMETRE}, {"in", INCH}, {"\"", INCH}, {"pt", 1}};

/* Takes "8.5" or "8,5", whatever the locale. */
static bool take_number(cx_span *rest, double *number)
{
    double place = 0; /* of the next decimal; 0 before the point */
    bool any_digit = false;
    *number = 0;
    for (*rest = cx_span_trim(*rest); rest->size > 0; *rest = cx_span_after(*rest, 1)) {
        char c = rest->data[0];
        if (cx_is_digit(c)) {
            *number = place > 0 ? *number + (c - '0') * place : *number * 10 + (c - '0');
            place /= 10;
            any_digit = true;
        } else if (place == 0 && cx_is_one_of(c, ".,")) {
            place = 0.1;
        } else {
            break;
        }
    }
    return any_digit;
}

static bool take_word(cx_span *rest, const char *word)
{
    cx_span trimmed = cx_span_trim(*rest);
    if (!cx_span_starts_with(trimmed, word))
        return false;
    *rest = cx_span_after(trimmed, strlen(word));
    return true;
}

/* Returns the points in the unit, or 0 if there is none. */
static double take_unit(cx_span *rest)
{
    for (size_t i = 0; i < CX_COUNT_OF(units); i++) {
        if (take_word(rest, units[i].name))
            return units[i].points;
    }
    return 0;
}

static bool read_size(cx_span rest, cx_paper *paper)
{
    for (size_t i = 0; i < CX_COUNT_OF(named_papers); i++) {
        if (cx_span_is(rest, named_papers[i].name))
            rest = cx_span_of(named_papers[i].size);
    }
    if (!take_number(&rest, &paper->width))
        return false;
    double width_unit = take_unit(&rest);
    if (!(take_word(&rest, "x") || take_word(&rest, "×")) || !take_number(&rest, &paper->height))
        return false;
    double unit = take_unit(&rest);
    paper->width *= width_unit > 0 ? width_unit : unit;
    paper->height *= unit;
    return unit > 0 && cx_span_is_blank(rest);
}

/* Leaves `length` alone if the option was not given. */
static bool read_length(const char *option, const char *text, double *length, cx_error *error)
{
    if (!text)
        return true;
    cx_span rest = cx_span_of(text);
    if (take_number(&rest, length)) {
        double unit = take_unit(&rest);
        if ((unit > 0 || *length == 0) && cx_span_is_blank(rest)) {
            *length *= unit;
            return true;
        }
    }
    return cx_fail_option(
        error, option, "--%s '%.40s' is not a length; write it like 15mm or 0.5in", option, text);
}

bool cx_paper_read(cx_paper *paper, const cx_options *options, cx_error *error)
{
    if (!read_size(cx_span_of(options->paper), paper))
        return cx_fail_option(
            error, "paper",
            "--paper '%.40s' is not a size; use a3, a4, a5, letter, legal, or a width, "
            "a height and a unit such as 6x9in or 148x210mm",
            options->paper);
    double shorter = CX_MIN(paper->width, paper->height);
    if (shorter < LEAST_SIDE_MM * MILLIMETRE ||
        CX_MAX(paper->width, paper->height) > MOST_SIDE_MM * MILLIMETRE)
        return cx_fail_option(error, "paper", "each side of --paper must be from %d to %d mm",
                              LEAST_SIDE_MM, MOST_SIDE_MM);

    paper->margin = CX_MIN(shorter / 12, 15 * MILLIMETRE);
    paper->gutter = 0;
    if (!read_length("margin", options->margin, &paper->margin, error) ||
        !read_length("gutter", options->gutter, &paper->gutter, error))
        return false;
    cx_rectangle area = cx_paper_area(paper, 1);
    if (!(CX_MIN(area.width, area.height) >= LEAST_PRINTED_MM * MILLIMETRE))
        return cx_fail_option(
            error, "margin",
            "the margins leave less than %d mm to print on; use a smaller --margin or "
            "--gutter, or larger --paper",
            LEAST_PRINTED_MM);
    return true;
}

cx_rectangle cx_paper_area(const cx_paper *paper, size_t page_number)
{
    cx_rectangle area = cx_inset((cx_rectangle){0, 0, paper->width, paper->height}, paper->margin);
    area.width -= paper->gutter;
    if (page_number % 2 == 1)
        area.x += paper->gutter;
    return area;
}
