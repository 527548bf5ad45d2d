/* The options that a book file sets. They are the command's own, from the same table. */
#include <inttypes.h>

#include "api/book/file.h"

/* These choose the output, or what a recipe says in its own words. */
#define NOT_FOR_BOOKS "to page dpi layout count all"

const cruxel_option_info *cx_book_option(cx_span name)
{
    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)); i++)
        if (cx_span_is(name, option->name))
            break;
    bool suits = option && !option->local && cx_option_serves(option, CX_PRINT | CX_GENERATE) &&
                 !cx_span_is_among(name, NOT_FOR_BOOKS);
    return suits ? option : NULL;
}

const cx_book_setting *cx_scope_find(const cx_scope *scope, const cruxel_option_info *option)
{
    for (size_t i = 0; i < scope->count; i++)
        if (scope->settings[i].setting.option == option)
            return &scope->settings[i];
    return NULL;
}

static bool check_value(const cruxel_option_info *option, const char *text, cx_place place,
                        cx_arena *arena, cx_error *error)
{
    cx_options trial = {0};
    if (option->type == CRUXEL_OPTION_FILES || cx_option_set(&trial, option, text, arena, error))
        return true;
    error->line = place.line;
    error->column = place.column;
    return false;
}

bool cx_scope_set(cx_scope *scope, const cruxel_option_info *option, cx_span value, cx_place place,
                  cx_arena *arena, cx_error *error)
{
    const cx_book_setting *earlier = cx_scope_find(scope, option);
    if (earlier && option->type != CRUXEL_OPTION_LIST && option->type != CRUXEL_OPTION_FILES)
        return cx_fail(error, place,
                       "the %s has already been given, at line %" PRIu64 ", column %" PRIu64,
                       option->name, earlier->place.line, earlier->place.column);
    if (option->type == CRUXEL_OPTION_FLAG && cx_span_is_among(value, "yes no"))
        value = cx_span_of(cx_span_is(value, "yes") ? "true" : "false");
    cx_book_setting added = {{option, cx_arena_string(arena, value), NULL}, place, false};
    if (!added.setting.text)
        return cx_fail_memory(error);
    return check_value(option, added.setting.text, place, arena, error) &&
           (CX_APPEND(arena, scope->settings, scope->count, added) || cx_fail_memory(error));
}
