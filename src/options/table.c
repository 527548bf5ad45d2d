#include "options/table.h"

#include <inttypes.h>
#include <language_choices.h>
#include <stddef.h>

typedef struct option_row {
    cruxel_option_info info; /* first, so that a pointer to it is a pointer to the row */
    unsigned verbs;
    size_t offset, given_offset;
} option_row;

/* Each name has a bar before it, and the first bar is skipped. */
#define CX_KIND_CHOICES (&kind_names[1])
static const char kind_names[] =
#define CX_KIND(name, ...) "|" #name
#include "options/table.def"
    ;

static const option_row rows[] = {
#define CX_OPTION(field, TYPE, verb_set, long_name, help_text, ...)                         \
    {{.name = (long_name), .type = CRUXEL_OPTION_##TYPE, .help = (help_text), __VA_ARGS__}, \
     (verb_set),                                                                            \
     offsetof(cx_options, field),                                                           \
     offsetof(cx_options, given.field)},
#include "options/table.def"
};

static const option_row *row_of(const cruxel_option_info *option)
{
    return (const option_row *)option;
}

static void *value_of(const cx_options *options, const cruxel_option_info *option)
{
    return (char *)options + row_of(option)->offset;
}

static bool *given_flag(const cx_options *options, const cruxel_option_info *option)
{
    return (bool *)((char *)options + row_of(option)->given_offset);
}

const cruxel_option_info *cruxel_option_at(size_t index)
{
    return index < CX_COUNT_OF(rows) ? &rows[index].info : NULL;
}

static bool names_match(const char *typed, const char *name)
{
    for (; *name != '\0'; typed++, name++)
        if (*typed != *name && !(*typed == '_' && *name == '-'))
            return false;
    return *typed == '\0';
}

const cruxel_option_info *cruxel_option_find(const char *name)
{
    for (size_t i = 0; i < CX_COUNT_OF(rows); i++)
        if (names_match(name, rows[i].info.name) ||
            (name[0] != '\0' && name[0] == rows[i].info.letter && name[1] == '\0'))
            return &rows[i].info;
    return NULL;
}

size_t cx_option_number(const cruxel_option_info *option)
{
    return (size_t)(row_of(option) - rows);
}

bool cx_option_serves(const cruxel_option_info *option, cx_verb verb)
{
    return (row_of(option)->verbs & verb) != 0;
}

bool cx_option_is_given(const cx_options *options, const cruxel_option_info *option)
{
    return *given_flag(options, option);
}

const cruxel_option_info *cx_next_given(const cx_options *options, size_t *from)
{
    const char *flags = (const char *)&options->given;
    const char *next = memchr(flags + *from, true, CX_OPTION_COUNT - *from);
    if (!next)
        return NULL;
    *from = (size_t)(next - flags) + 1;
    return &rows[*from - 1].info;
}

cx_files cx_option_files(const cx_options *options, const cruxel_option_info *option)
{
    return *(const cx_files *)value_of(options, option);
}

static void write_choice(const cruxel_option_info *option, int choice, cx_buffer *out)
{
    cx_span rest = cx_span_of(option->argument);
    cx_span word;
    for (int number = 0; cx_next_token(&rest, "|", &word); number++)
        if (number == choice)
            cx_buffer_span(out, word);
}

void cx_option_write(const cx_options *options, const cruxel_option_info *option, cx_buffer *out)
{
    const void *value = value_of(options, option);
    const cx_texts *texts = value;
    const cx_files *files = value;
    switch (option->type) {
    case CRUXEL_OPTION_FLAG:
        cx_buffer_text(out, *(const bool *)value ? "true" : "false");
        break;
    case CRUXEL_OPTION_INTEGER:
        cx_buffer_decimal(out, *(const int64_t *)value, 0);
        break;
    case CRUXEL_OPTION_SECONDS:
        cx_buffer_decimal(out, (int64_t)(1e6 * CX_MIN(*(const double *)value, 1e12)), 6);
        break;
    case CRUXEL_OPTION_CHOICE:
        write_choice(option, *(const int *)value, out);
        break;
    case CRUXEL_OPTION_TEXT:
        cx_buffer_text(out, *(const char *const *)value);
        break;
    case CRUXEL_OPTION_LIST:
        for (size_t i = 0; i < texts->count; i++)
            cx_buffer_printf(out, "%s%s", i > 0 ? "," : "", texts->items[i]);
        break;
    case CRUXEL_OPTION_FILES:
        for (size_t i = 0; i < files->count; i++)
            cx_buffer_printf(out, "%s%s", i > 0 ? "," : "", files->items[i]->name);
        break;
    }
}

static bool parse_flag(const cruxel_option_info *option, cx_span text, bool *flag, cx_error *error)
{
    if (!cx_span_is(text, "true") && !cx_span_is(text, "false"))
        return cx_fail_option(error, option->name, "--%s is true or false, not '%.*s'",
                              option->name, CX_SPAN_ARGS(text));
    *flag = cx_span_is(text, "true");
    return true;
}

static bool parse_integer(const cruxel_option_info *option, cx_span text, int64_t *integer,
                          cx_error *error)
{
    uint64_t number;
    if (cx_span_to_number(text, &number) && number <= (uint64_t)option->maximum &&
        (int64_t)number >= option->minimum) {
        *integer = (int64_t)number;
        return true;
    }
    if (option->maximum == INT64_MAX && text.size < 19)
        return cx_fail_option(error, option->name,
                              "--%s takes a whole number from %" PRId64 " up, not '%.*s'",
                              option->name, option->minimum, CX_SPAN_ARGS(text));
    return cx_fail_option(error, option->name,
                          "--%s takes a whole number from %" PRId64 " to the limit of %" PRId64
                          ", not '%.*s'",
                          option->name, option->minimum, option->maximum, CX_SPAN_ARGS(text));
}

/* Not strtod, which reads by the embedding program's locale. */
static bool parse_seconds(const cruxel_option_info *option, cx_span text, double *seconds,
                          cx_error *error)
{
    double value = 0;
    double scale = 1;
    bool past_point = false;
    size_t used = 0;
    for (; used < text.size; used++) {
        char c = text.data[used];
        if (cx_is_digit(c)) {
            value = value * 10 + (c - '0');
            scale *= past_point ? 10 : 1;
        } else if (c == '.' && !past_point) {
            past_point = true;
        } else {
            break;
        }
    }
    cx_span unit = cx_span_after(text, used);
    if (!(value / scale > 0) || (unit.size > 0 && !cx_span_is(unit, "s")))
        return cx_fail_option(
            error, option->name,
            "--%s takes a number of seconds above 0, such as 2 or 0.5, not '%.*s'", option->name,
            CX_SPAN_ARGS(text));
    *seconds = value / scale;
    return true;
}

bool cx_is_choice(cx_span typed, cx_span word)
{
    size_t matched = 0;
    for (size_t i = 0; i < typed.size; i++) {
        if (matched < word.size &&
            cx_ascii_upper(typed.data[i]) == cx_ascii_upper(word.data[matched]))
            matched++;
        else if (typed.data[i] != '-')
            return false;
    }
    return matched == word.size;
}

static bool parse_choice(const cruxel_option_info *option, cx_span text, int *choice,
                         cx_error *error)
{
    cx_span rest = cx_span_of(option->argument);
    cx_span word;
    for (int number = 0; cx_next_token(&rest, "|", &word); number++) {
        if (cx_is_choice(text, word)) {
            *choice = number;
            return true;
        }
    }
    return cx_fail_option(error, option->name, "--%s takes one of %s, not '%.*s'", option->name,
                          option->argument, CX_SPAN_ARGS(text));
}

bool cx_option_set(cx_options *options, const cruxel_option_info *option, const char *text,
                   cx_arena *arena, cx_error *error)
{
    void *value = value_of(options, option);
    cx_texts *list = value;
    cx_span trimmed = cx_span_trim(cx_span_of(text));
    bool is_set = true;
    if (option->type == CRUXEL_OPTION_FLAG)
        is_set = parse_flag(option, trimmed, value, error);
    else if (option->type == CRUXEL_OPTION_INTEGER)
        is_set = parse_integer(option, trimmed, value, error);
    else if (option->type == CRUXEL_OPTION_SECONDS)
        is_set = parse_seconds(option, trimmed, value, error);
    else if (option->type == CRUXEL_OPTION_CHOICE)
        is_set = parse_choice(option, trimmed, value, error);
    else if (option->type == CRUXEL_OPTION_TEXT)
        *(const char **)value = text;
    else if (option->type == CRUXEL_OPTION_LIST)
        is_set = CX_APPEND(arena, list->items, list->count, text) || cx_fail_memory(error);
    else
        is_set = cx_fail_option(error, option->name, "--%s takes a file, not text", option->name);
    *given_flag(options, option) |= is_set;
    return is_set;
}

bool cx_option_add_file(cx_options *options, const cruxel_option_info *option, const cx_file *file,
                        cx_arena *arena, cx_error *error)
{
    if (option->type != CRUXEL_OPTION_FILES)
        return cx_fail_option(error, option->name, "--%s does not take a file", option->name);
    cx_files *list = value_of(options, option);
    if (!CX_APPEND(arena, list->items, list->count, file))
        return cx_fail_memory(error);
    *given_flag(options, option) = true;
    return true;
}

/* Most fallbacks are "false", "0" or the first choice, and a server would parse them all the time.
 */
static bool falls_back_to_zero(const cruxel_option_info *option)
{
    const char *text = option->fallback;
    if (!text || option->type >= CRUXEL_OPTION_LIST)
        return true;
    if (option->type != CRUXEL_OPTION_CHOICE)
        return option->type != CRUXEL_OPTION_TEXT &&
               (strcmp(text, "false") == 0 || strcmp(text, "0") == 0);
    size_t size = strlen(text);
    return strncmp(option->argument, text, size) == 0 && option->argument[size] == '|';
}

void cx_options_init(cx_options *options)
{
    *options = (cx_options){0};
    for (size_t i = 0; i < CX_COUNT_OF(rows); i++)
        if (rows[i].verbs != CX_SERVE && !falls_back_to_zero(&rows[i].info))
            cx_option_set(options, &rows[i].info, rows[i].info.fallback, NULL, NULL);
    memset(&options->given, 0, sizeof options->given);
}
