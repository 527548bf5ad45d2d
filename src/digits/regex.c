#include "digits/regex.h"

enum {
    MAX_NESTING = 100,
    MAX_BYTES = 10000,
    UNBOUNDED = -1,
};

/* ---- Sets of positions ---- */

static void unite(cx_regex_set *set, const cx_regex_set *other)
{
    for (size_t word = 0; word < CX_COUNT_OF(set->bits); word++)
        set->bits[word] |= other->bits[word];
}

bool cx_regex_intersect(cx_regex_set *set, const cx_regex_set *other)
{
    uint64_t any = 0;
    for (size_t word = 0; word < CX_COUNT_OF(set->bits); word++)
        any |= set->bits[word] &= other->bits[word];
    return any != 0;
}

cx_regex_set cx_regex_advance(const cx_regex *regex, const cx_regex_set *now, uint64_t values)
{
    cx_regex_set next = {{0}};
    for (size_t word = 0; word < CX_COUNT_OF(now->bits); word++) {
        for (uint64_t left = now->bits[word]; left; left &= left - 1) {
            const cx_regex_position *at = &regex->positions[64 * word + cx_bits_first(left)];
            if (at->values & values)
                unite(&next, &at->next);
        }
    }
    return next;
}

/* ---- Parts of an expression ---- */

/* The positions with which a match of it may begin and end. */
typedef struct fragment {
    cx_regex_set first, last;
    bool may_be_empty;
} fragment;

typedef struct regex_parser {
    cx_pattern_reader *reader;
    cx_arena *arena;
    cx_regex *regex;
    int depth;
} regex_parser;

static void link_sets(cx_regex *regex, const cx_regex_set *from, const cx_regex_set *to)
{
    for (int position = 0; position < regex->count; position++)
        if (cx_bitset_has(from->bits, (size_t)position))
            unite(&regex->positions[position].next, to);
}

static void concatenate(cx_regex *regex, fragment *whole, const fragment *part)
{
    link_sets(regex, &whole->last, &part->first);
    if (whole->may_be_empty)
        unite(&whole->first, &part->first);
    if (!part->may_be_empty)
        whole->last = (cx_regex_set){{0}};
    unite(&whole->last, &part->last);
    whole->may_be_empty &= part->may_be_empty;
}

static bool add_position(regex_parser *work, uint64_t values, fragment *part)
{
    cx_regex *regex = work->regex;
    *part = (fragment){.may_be_empty = false};
    cx_bitset_add(part->first.bits, (size_t)regex->count);
    part->last = part->first;
    return CX_APPEND(work->arena, regex->positions, regex->count,
                     ((cx_regex_position){.values = values})) ||
           cx_fail_memory(work->reader->error);
}

/* ---- Parsing ---- */

static bool refuse(const regex_parser *work, const char *at, const char *cause)
{
    return cx_fail(work->reader->error, cx_pattern_place(work->reader, at), "%s", cause);
}

static bool parse_choice(regex_parser *work, fragment *whole);

static bool parse_atom(regex_parser *work, fragment *part)
{
    cx_pattern_reader *reader = work->reader;
    char next = cx_pattern_peek(reader);
    const char *start = reader->rest.data;
    if (cx_is_one_of(next, "*+?{"))
        return refuse(work, start, "this repeat must follow a value or a closing bracket");
    if (cx_pattern_take(reader, '(')) {
        if (work->depth == MAX_NESTING)
            return cx_fail_limit(reader->error, cx_pattern_place(reader, start),
                                 "the limit is %d brackets within each other", MAX_NESTING);
        work->depth++;
        bool sound = parse_choice(work, part);
        work->depth--;
        return sound &&
               (cx_pattern_take(reader, ')') || refuse(work, start, "this ( is not closed"));
    }
    if (work->regex->count > CX_REGEX_MAX_POSITIONS)
        return cx_fail_limit(reader->error, cx_pattern_place(reader, start),
                             "the limit is %d values in a pattern, with its repeats written out",
                             CX_REGEX_MAX_POSITIONS);
    uint64_t values;
    return cx_pattern_read_set(reader, &values) && add_position(work, values, part);
}

typedef struct repeat {
    int least, most;
} repeat;

static bool parse_repeat(regex_parser *work, repeat *times)
{
    cx_pattern_reader *reader = work->reader;
    *times = cx_pattern_take(reader, '*')   ? (repeat){0, UNBOUNDED}
             : cx_pattern_take(reader, '+') ? (repeat){1, UNBOUNDED}
             : cx_pattern_take(reader, '?') ? (repeat){0, 1}
                                            : (repeat){1, 1};
    const char *start = reader->rest.data;
    if (times->least != times->most || !cx_pattern_take(reader, '{'))
        return true;
    *times = (repeat){0, UNBOUNDED};
    bool has_number = cx_pattern_take_number(reader, CX_REGEX_MAX_POSITIONS, &times->least);
    if (cx_pattern_take(reader, ','))
        has_number |= cx_pattern_take_number(reader, CX_REGEX_MAX_POSITIONS, &times->most);
    else
        times->most = times->least;
    if (!has_number || !cx_pattern_take(reader, '}'))
        return refuse(work, start, "write a count of repeats as {3}, {2,4} or {2,}");
    return times->most == UNBOUNDED || times->least <= times->most ||
           refuse(work, start, "this count runs backwards; put its lower number first");
}

/* An atom and its repeats. Each copy needs positions of its own, so it is parsed again. */
static bool parse_term(regex_parser *work, fragment *whole)
{
    cx_pattern_reader *reader = work->reader;
    cx_span atom = reader->rest;
    int before = work->regex->count;
    fragment copy;
    repeat times;
    if (!parse_atom(work, &copy) || !parse_repeat(work, &times))
        return false;
    cx_span after = reader->rest;
    int copies = times.most == UNBOUNDED ? CX_MAX(times.least, 1) : times.most;
    cx_regex_set exits = {{0}};
    *whole = (fragment){.may_be_empty = true};
    for (int made = 1; made <= copies && work->regex->count > before; made++) {
        reader->rest = atom;
        if (made > 1 && !parse_atom(work, &copy))
            return false;
        if (made == copies && times.most == UNBOUNDED)
            link_sets(work->regex, &copy.last, &copy.first);
        concatenate(work->regex, whole, &copy);
        if (made >= times.least)
            unite(&exits, &whole->last);
    }
    reader->rest = after;
    whole->last = exits;
    whole->may_be_empty |= times.least == 0;
    return true;
}

static bool parse_sequence(regex_parser *work, fragment *whole)
{
    *whole = (fragment){.may_be_empty = true};
    while (!cx_is_one_of(cx_pattern_peek(work->reader), "|)") && work->reader->rest.size > 0) {
        fragment part;
        if (!parse_term(work, &part))
            return false;
        concatenate(work->regex, whole, &part);
    }
    return true;
}

static bool parse_choice(regex_parser *work, fragment *whole)
{
    *whole = (fragment){.may_be_empty = false};
    do {
        fragment part;
        if (!parse_sequence(work, &part))
            return false;
        unite(&whole->first, &part.first);
        unite(&whole->last, &part.last);
        whole->may_be_empty |= part.may_be_empty;
    } while (cx_pattern_take(work->reader, '|'));
    return true;
}

bool cx_regex_compile(cx_pattern_reader *reader, cx_arena *arena, cx_regex *regex)
{
    *regex = (cx_regex){.count = 0};
    regex_parser work = {reader, arena, regex, 0};
    if (reader->rest.size > MAX_BYTES)
        return cx_fail_limit(reader->error, cx_pattern_place(reader, reader->rest.data),
                             "the limit is %d bytes in a pattern", MAX_BYTES);
    /* The whole line must match in any case, so anchors say nothing. */
    if (!reader->board->symbols) {
        cx_span_skip(&reader->rest, "^");
        reader->rest = cx_span_strip_end(reader->rest, "$");
    }
    fragment end, whole;
    if (!add_position(&work, 0, &end) || !parse_choice(&work, &whole))
        return false;
    if (reader->rest.size > 0)
        return refuse(&work, reader->rest.data, "this ) was not opened");
    concatenate(regex, &whole, &end);
    regex->first = whole.first;
    return true;
}
