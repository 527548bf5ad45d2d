#include "api/registry.h"

#include "kinds/alphametic/alphametic.h"
#include "kinds/crossword/crossword.h"
#include "kinds/fillin/fillin.h"
#include "kinds/sudoku/sudoku.h"
#include "options/table.h"

/* A fill-in goes before a crossword, which is what remains of it without its words. */
static const cx_kind *const kinds[] = {
    &cx_alphametic_kind,
    &cx_sudoku_kind,
    &cx_fillin_kind,
    &cx_crossword_kind,
};

const cx_kind *cx_kind_at(size_t index)
{
    return index < CX_COUNT_OF(kinds) ? kinds[index] : NULL;
}

const cx_kind *cx_kind_named(cx_span name, cx_place place, cx_error *error)
{
    for (size_t i = 0; i < CX_COUNT_OF(kinds); i++)
        if (cx_is_choice(name, cx_span_of(kinds[i]->name)))
            return kinds[i];
    cx_error_format(error, CRUXEL_INVALID, place, "'%.*s' is not a kind of puzzle; use one of %s",
                    CX_SPAN_ARGS(name), cruxel_option_find("kind")->argument);
    return NULL;
}

const cx_kind *cx_kind_chosen(const cx_options *options)
{
    if (!options->given.kind)
        return NULL;
    cx_span names = cx_span_of(cruxel_option_find("kind")->argument);
    cx_span name = {0};
    for (int i = 0; i <= options->kind; i++)
        cx_next_token(&names, "|", &name);
    return cx_kind_named(name, CX_NOWHERE, NULL);
}
