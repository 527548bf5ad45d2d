#include "support/testing.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "kinds/lettering.h"
#include "lexicon/lexicon.h"
#include "options/table.h"

static void keep_warning(void *owner, const char *file_name, const cx_error *warning)
{
    (void)file_name;
    cx_buffer_printf(owner, "%s\n", warning->message);
}

static const struct cx_lexicon *load_lexicon(cx_context *context)
{
    test_bench *bench = context->owner;
    cx_folding folding;
    if (!bench->lexicon && cx_folding_of(NULL, context->options, &folding, &context->error))
        bench->lexicon = cx_lexicon_load(bench->options.words, &folding, NULL, &context->warnings,
                                         &context->error);
    return bench->lexicon;
}

void test_open(test_bench *bench)
{
    *bench = (test_bench){0};
    cx_options_init(&bench->options);
    bench->context = (cx_context){
        .options = &bench->options,
        .arena = &bench->arena,
        .scratch = &bench->scratch,
        .cpu = cx_cpu_detect(),
        .threads = 1,
        .warnings = {keep_warning, &bench->warnings},
        .lexicon = load_lexicon,
        .owner = bench,
    };
}

void test_close(test_bench *bench)
{
    cx_lexicon_free(bench->lexicon);
    cx_arena_free(&bench->arena);
    cx_arena_free(&bench->scratch);
    cx_buffer_free(&bench->warnings);
    cx_buffer_free(&bench->output);
}

void test_set(test_bench *bench, const char *option, const char *value)
{
    const cruxel_option_info *info = cruxel_option_find(option);
    assert_non_null(info);
    if (!cx_option_set(&bench->options, info, value, &bench->arena, &bench->context.error))
        fail_msg("%s", bench->context.error.message);
}

void test_attach(test_bench *bench, const char *option, const char *contents)
{
    const cruxel_option_info *info = cruxel_option_find(option);
    assert_non_null(info);
    cx_file file = {.name = option, .bytes = cx_span_of(contents)};
    const cx_file *kept = cx_arena_copy(&bench->arena, &file, sizeof file);
    assert_true(cx_option_add_file(&bench->options, info, kept, &bench->arena, NULL));
}

const cx_puzzle *test_parse(test_bench *bench, const cx_kind *kind, const char *text)
{
    cx_context *context = &bench->context;
    cx_lines lines = cx_lines_of(cx_span_of(text));
    const cx_labels *labels =
        cx_labels_read(lines, cx_span_of(""), context->arena, &context->error);
    const cx_puzzle *puzzle = labels ? kind->parse(lines, labels, context) : NULL;
    if (!puzzle)
        fail_msg("%s in\n%s", context->error.message, text);
    return puzzle;
}

cx_search test_solve(test_bench *bench, const cx_puzzle *puzzle, uint64_t limit)
{
    cx_goal goal = {.limit = limit, .keep = 2};
    cx_search search = {.puzzle = puzzle};
    puzzle->kind->solve(&goal, &search, 1, &bench->context);
    if (search.outcome == CX_FAILED)
        fail_msg("%s", bench->context.error.message);
    return search;
}

void test_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

/* The copy is exact in size, so that a read past it is caught. */
static char *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    *size = (size_t)ftell(file);
    char *data = malloc(*size);
    rewind(file);
    assert_int_equal(fread(data, 1, *size, file), *size);
    assert_int_equal(fclose(file), 0);
    return data;
}

void test_each_file(const char *pattern,
                    void (*visit)(const void *, const char *path, cx_span bytes), const void *user)
{
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t size;
        char *data = read_file(found.gl_pathv[i], &size);
        visit(user, found.gl_pathv[i], (cx_span){data, size});
        free(data);
    }
    globfree(&found);
}
