#include "draw/widths.h"

#include <stdlib.h>

#include "base/compiler.h"
#include "base/unicode.h"
#include "draw/drawing.h"

#define FONT_COUNT (CRUXEL_FONT_BOLD_ITALIC + 1)
#define UNITS_PER_EM 1000.0
#define MOST_UNITS 1000000

typedef struct cx_width {
    cx_span text;
    double ems[FONT_COUNT];
} cx_width;

static int compare_texts(cx_span a, cx_span b)
{
    int order = memcmp(a.data, b.data, CX_MIN(a.size, b.size));
    return order != 0 ? order : (a.size > b.size) - (a.size < b.size);
}

static int compare_entries(const void *a, const void *b)
{
    return compare_texts(((const cx_width *)a)->text, ((const cx_width *)b)->text);
}

static bool read_entry(cx_span line, cx_width *entry)
{
    for (int font = 0; font < FONT_COUNT; font++) {
        const char *space = cx_span_find_any(line, " ");
        uint64_t units;
        if (!space || !cx_span_to_number(cx_span_between(line.data, space), &units) ||
            units > MOST_UNITS)
            return false;
        entry->ems[font] = (double)units / UNITS_PER_EM;
        line = cx_span_between(space + 1, cx_span_end(line));
    }
    entry->text = line;
    return line.size > 0;
}

bool cx_widths_read(cx_widths *widths, cx_span text, cx_arena *arena, cx_error *error)
{
    *widths = (cx_widths){0};
    for (cx_span line; cx_next_line(&text, &line);) {
        cx_width entry;
        if (!read_entry(line, &entry))
            return cx_fail_option(error, "widths",
                                  "line %zu of 'widths' must have four whole numbers up to a "
                                  "million and a text, such as \"667 722 667 722 A\"",
                                  widths->count + 1);
        if (!CX_APPEND(arena, widths->entries, widths->count, entry))
            return cx_fail_memory(error);
    }
    if (widths->count > 0)
        qsort(widths->entries, widths->count, sizeof *widths->entries, compare_entries);
    return true;
}

/* The first entry that starts with `prefix`, which is the shortest too; or NULL. */
static const cx_width *first_starting_with(const cx_widths *widths, cx_span prefix)
{
    size_t low = 0, high = widths->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_texts(widths->entries[middle].text, prefix) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == widths->count || widths->entries[low].text.size < prefix.size)
        return NULL;
    const cx_width *entry = &widths->entries[low];
    return memcmp(entry->text.data, prefix.data, prefix.size) == 0 ? entry : NULL;
}

/* The longest entry with which the text starts, or NULL. */
static const cx_width *longest_match(const cx_widths *widths, cx_span text)
{
    const cx_width *longest = NULL, *entry;
    for (cx_span prefix = {text.data, 1};
         prefix.size <= text.size && (entry = first_starting_with(widths, prefix)); prefix.size++)
        if (entry->text.size == prefix.size)
            longest = entry;
    return longest;
}

double cx_widths_measure(const cx_widths *widths, cx_span text, cruxel_font font)
{
    double width = 0;
    while (text.size > 0) {
        const cx_width *entry = longest_match(widths, text);
        const char *start = text.data;
        if (entry)
            text = cx_span_after(text, entry->text.size);
        else
            (void)cx_next_char(&text);
        width +=
            entry ? entry->ems[font] : cx_estimate_width(cx_span_between(start, text.data), font);
    }
    return width;
}
