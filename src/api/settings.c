#include "api/settings.h"

#include <stdlib.h>

#include "base/decode.h"

const char *cruxel_version(void)
{
    return CRUXEL_VERSION;
}

cruxel_options *cruxel_options_new(void)
{
    cruxel_options *options = calloc(1, sizeof *options);
    if (options)
        cx_options_init(&options->values);
    return options;
}

void cruxel_options_free(cruxel_options *options)
{
    if (options)
        cx_arena_free(&options->arena);
    free(options);
}

bool cx_options_add(cruxel_options *options, cx_setting setting, cx_error *error)
{
    return cx_options_add_in(options, setting, &options->arena, error);
}

bool cx_options_add_in(cruxel_options *options, cx_setting setting, cx_arena *arena,
                       cx_error *error)
{
    if (!setting.text)
        return cx_fail_memory(error);
    if (setting.file ? !cx_option_add_file(&options->values, setting.option, &setting.file->file,
                                           arena, error)
                     : !cx_option_set(&options->values, setting.option, setting.text, arena, error))
        return false;
    return CX_APPEND(arena, options->settings, options->count, setting) || cx_fail_memory(error);
}

static const cruxel_option_info *find_option(const char *name, cx_error *error)
{
    const cruxel_option_info *option = cruxel_option_find(name);
    if (!option)
        (void)cx_fail_option(error, name, "there is no option '%s'", name);
    return option;
}

static bool set_option(cruxel_options *options, const char *name, cx_span text, cx_error *error)
{
    const cruxel_option_info *option = find_option(name, error);
    /* A value is typed text like any other, but a file's name must stay exactly as it is. */
    if (!option || (!option->local && !cx_decode_all(text, &options->arena, &text, error)))
        return false;
    cx_setting setting = {.option = option, .text = cx_arena_string(&options->arena, text)};
    return cx_options_add(options, setting, error);
}

cruxel_status cruxel_options_set(cruxel_options *options, const char *name, const char *value,
                                 cruxel_error *error)
{
    cx_error spare;
    error = error ? error : &spare;
    return set_option(options, name, cx_span_of(value), error) ? CRUXEL_OK : error->status;
}

const char *cruxel_options_get(const cruxel_options *options, const char *name)
{
    const cruxel_option_info *option = cruxel_option_find(name);
    for (size_t i = options ? options->count : 0; i-- > 0;)
        if (options->settings[i].option == option)
            return options->settings[i].text;
    return option ? option->fallback : NULL;
}

cruxel_status cruxel_options_attach(cruxel_options *options, const char *name, cruxel_file *file,
                                    cruxel_error *error)
{
    cx_error spare;
    error = error ? error : &spare;
    const cruxel_option_info *option = find_option(name, error);
    bool attached;
    if (option && option->type == CRUXEL_OPTION_TEXT && !option->local)
        attached =
            set_option(options, name, file->file.bytes, error) || cx_blame_file(error, &file->file);
    else
        attached = option && cx_options_add(options, (cx_setting){option, file->name, file}, error);
    return attached ? CRUXEL_OK : error->status;
}

cruxel_file *cruxel_file_new(const char *name, const void *data, size_t size)
{
    size_t name_size = strlen(name) + 1;
    cruxel_file *file = calloc(1, sizeof *file + name_size);
    if (!file)
        return NULL;
    memcpy(file->name, name, name_size);
    file->file = (cx_file){.name = file->name, .bytes = {size > 0 ? data : "", size}};
    cx_lexicon_cache_open(&file->lexicons);
    return file;
}

cruxel_file *cruxel_file_builtin_words(void)
{
    cruxel_file *file = cruxel_file_new("builtin", NULL, 0);
    if (file)
        file->file.builtin = true;
    return file;
}

void cruxel_file_free(cruxel_file *file)
{
    if (!file)
        return;
    cx_lexicon_cache_close(&file->lexicons);
    free(file);
}
