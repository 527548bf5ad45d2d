/* Merges options: the caller's own come first, then a recipe's, its section's and the book's. */
#include "api/book/compiler.h"

/* The scopes that apply, from the innermost; then NULL. */
static cx_scope *scope_at(const cx_compiler *compiling, int depth)
{
    depth += !compiling->source + !compiling->section;
    return depth == 0   ? &compiling->source->scope
           : depth == 1 ? &compiling->section->scope
           : depth == 2 ? &compiling->file->scope
                        : NULL;
}

void cx_compiler_report(void *owner, const char *file_name, const cx_error *notice)
{
    cx_compiler *compiling = owner;
    const char *name = cruxel_error_option(notice);
    const cx_book_setting *setting = NULL;
    for (int depth = 0; name && !setting && scope_at(compiling, depth); depth++)
        setting = cx_scope_find(scope_at(compiling, depth), cruxel_option_find(name));
    compiling->reporter->place = setting             ? setting->place
                                 : compiling->source ? compiling->source->place
                                                     : CX_NOWHERE;
    cx_report(compiling->reporter, file_name, notice);
    compiling->reporter->place = CX_NOWHERE;
}

static bool add_setting(cx_compiler *compiling, cruxel_options *options, cx_setting setting)
{
    cx_error error;
    bool added = cx_options_add_in(options, setting, &compiling->book->arena, &error);
    if (!added)
        cx_compiler_report(compiling, NULL, &error);
    return added;
}

bool cx_compiler_set(cx_compiler *compiling, cruxel_options *options, const char *name,
                     const char *text)
{
    return add_setting(compiling, options, (cx_setting){cruxel_option_find(name), text, NULL});
}

static bool applies(const cruxel_option_info *option, const char *verb, const cx_kind *kind)
{
    if (!kind)
        return cruxel_verb_takes(verb, option);
    /* The others are for the book's pages. */
    return cruxel_kind_takes(kind->name, verb, option) && cx_option_serves(option, CX_GENERATE) &&
           (!option->local || strcmp(option->name, "threads") == 0) &&
           !cx_span_is_among(cx_span_of(option->name), "kind all count");
}

cruxel_options *cx_compiler_options(cx_compiler *compiling, const char *verb, const cx_kind *kind)
{
    const cruxel_options *given = compiling->book->given;
    cruxel_options *options = CX_NEW(&compiling->book->arena, cruxel_options, 1);
    if (!options) {
        cx_report_no_memory(compiling->reporter);
        return NULL;
    }
    cx_options_init(&options->values);
    /* A job that has enough puzzles raises its flag of cancellation, so it must have its own. */
    options->parent = given && strcmp(verb, "generate") != 0 ? given->parent : NULL;
    for (size_t i = 0; given && i < given->count; i++)
        if (applies(given->settings[i].option, verb, kind) &&
            !add_setting(compiling, options, given->settings[i]))
            return NULL;
    cx_scope *scope;
    for (int depth = 0; (scope = scope_at(compiling, depth)); depth++) {
        cx_options inner = options->values;
        for (size_t i = 0; i < scope->count; i++) {
            cx_book_setting *each = &scope->settings[i];
            if (!applies(each->setting.option, verb, kind))
                continue;
            each->used = true;
            if (!cx_option_is_given(&inner, each->setting.option) &&
                !add_setting(compiling, options, each->setting))
                return NULL;
        }
    }
    return options;
}
