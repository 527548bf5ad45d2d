/* The board that --size and --variant ask for, and whether a puzzle needs each variant. */
#include "digits/variants.h"
#include "base/phrase.h"
#include "digits/notation.h"
#include "kinds/digit_search.h"
#include "kinds/sudoku/generate/recipe.h"

enum {
    WORK_TO_DO_WITHOUT = 2000000
};

typedef struct variant_list {
    cx_variant items[CX_MOST_VARIANTS];
    int count;
    int latin_size; /* the largest of theirs */
    bool has_regions;
    const cx_constraint_type *negative;
} variant_list;

/* ---- Reading ---- */

static bool refuse_variant(cx_span name, cx_context *context)
{
    cx_list known = {.arena = context->arena};
    for (size_t i = 0; cx_variant_at(i).name; i++)
        cx_list_add(&known, cx_variant_at(i).name);
    return cx_fail_option(&context->error, "variant",
                          "there is no variant '%.*s'; name any of %s, with commas between",
                          CX_SPAN_ARGS(cx_text_clip(name, 40)), cx_list_and(&known));
}

static bool list_variant(variant_list *list, cx_span name, cx_context *context)
{
    cx_variant variant = cx_variant_named(name);
    if (!variant.name)
        return refuse_variant(name, context);
    list->latin_size = CX_MAX(list->latin_size, variant.latin_size);
    list->has_regions |= variant.type == &cx_regions_type;
    list->negative = variant.negative ? variant.negative : list->negative;
    for (int i = 0; i < list->count; i++)
        if (list->items[i].type == variant.type)
            return true;
    if (list->count == CX_MOST_VARIANTS)
        return cx_fail_option(&context->error, "variant", "a mix has at most %d variants",
                              CX_MOST_VARIANTS);
    list->items[list->count++] = variant;
    return true;
}

static bool read_size(const cx_options *options, int usual, cx_recipe *recipe, cx_error *error)
{
    int width = usual, height = usual;
    if (!cx_options_size(options, CX_SUDOKU_MIN_SIZE, CX_BOARD_MAX_SIZE, &width, &height, error))
        return false;
    if (width != height)
        return cx_fail_option(error, "size", "a sudoku is square, so --size %s will not do; try %d",
                              options->size, width);
    recipe->board = cx_board_of_size(width);
    return true;
}

static bool add_rule(cx_recipe *recipe, const cx_constraint_type *type, cx_context *context)
{
    cx_constraint_reader reader = {&recipe->board, context->arena, .error = &context->error};
    if (cx_finish_constraints(
            &reader, cx_take_constraint(&reader, (cx_constraint){.type = type}, CX_NOWHERE)))
        return true;
    if (context->error.status == CRUXEL_INVALID)
        cx_error_tag(&context->error, CRUXEL_CODE_BAD_OPTION, "variant");
    return false;
}

/* Adds an empty constraint of each type that the variant's clues may have. */
static bool add_likeness(cx_recipe *recipe, const cx_constraint_type *variant, cx_context *context)
{
    const cx_constraint_type *type;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++)
        if (type->form == variant->form &&
            !strcmp(cx_variant_name(type), cx_variant_name(variant)) &&
            !cx_board_add(&recipe->likeness, (cx_constraints){&(cx_constraint){.type = type}, 1},
                          context->arena))
            return cx_fail_memory(&context->error);
    return true;
}

/* On the smallest board, one rule often follows from another. */
static bool must_be_needed(const cx_constraint_type *type, int size)
{
    return type->form == CX_FORM_CLUE ||
           (type->form == CX_FORM_RULE && type != &cx_noboxes_type && size > CX_SUDOKU_MIN_SIZE);
}

static bool add_variants(cx_recipe *recipe, const variant_list *list, cx_context *context)
{
    for (int i = 0; i < list->count; i++)
        if (!list->items[i].type->place && !add_rule(recipe, list->items[i].type, context))
            return false;
    recipe->likeness = recipe->board;
    recipe->negative = list->negative;
    for (int i = 0; i < list->count; i++) {
        const cx_constraint_type *type = list->items[i].type;
        if (type->place && !add_likeness(recipe, type, context))
            return false;
        recipe->clue_variants += type->form == CX_FORM_CLUE;
        if (must_be_needed(type, recipe->board.size))
            recipe->needed[recipe->needed_count++] = cx_variant_name(
                type->form == CX_FORM_CLUE && list->negative ? list->negative : type);
    }
    return !list->negative || recipe->clue_variants == 1 ||
           cx_fail_option(&context->error, "variant",
                          "%s needs room for every one of its marks, so it does not mix with other "
                          "clues; name kropki or xv in its place",
                          list->negative->name);
}

bool cx_recipe_read_variants(cx_recipe *recipe, cx_context *context)
{
    const cx_texts *texts = &context->options->variant;
    variant_list list = {0};
    for (size_t i = 0; i < texts->count; i++)
        for (cx_span rest = cx_span_of(texts->items[i]), name; cx_next_rule_name(&rest, &name);)
            if (!cx_span_is(name, "classic") && !list_variant(&list, name, context))
                return false;
    if (!read_size(context->options, list.latin_size ? list.latin_size : CX_CLASSIC_SIZE, recipe,
                   &context->error) ||
        (list.latin_size && !list.has_regions && !add_rule(recipe, &cx_noboxes_type, context)) ||
        !add_variants(recipe, &list, context))
        return false;
    if (!cx_board_is_divided(&recipe->board) && !list.has_regions &&
        cx_board_constraints_of(&recipe->board, &cx_noboxes_type).count == 0)
        return cx_fail_option(
            &context->error, "size",
            "no boxes fit a %dx%d grid; add --variant jigsaw or noboxes, or choose another size",
            recipe->board.size, recipe->board.size);
    return true;
}

/* ---- Judging ---- */

/* Whether two values that are not given can be swapped. */
static bool can_relabel(const cx_digits *digits)
{
    uint64_t given = 0;
    for (int cell = 0; cell < cx_board_cells(digits->board); cell++)
        given |= cx_bit(digits->givens[cell]);
    return cx_board_is(digits->board, CX_RELABELS) &&
           cx_bits_several(cx_bits_below(digits->board->size) & ~(given >> 1));
}

/* A variant counts as needed if a long search cannot do without it. */
static bool is_idle(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                    const uint8_t *solution, const char *variant)
{
    cx_board board = *sudoku->digits.board;
    cx_constraints all = board.constraints;
    cx_constraint *others = CX_NEW(generator->context->scratch, cx_constraint, (size_t)all.count);
    if (!cx_generator_got(generator, others))
        return true;
    board.constraints = (cx_constraints){others, 0};
    for (cx_constraints some; cx_next_type(&all, &some);) {
        if (strcmp(cx_variant_name(some.items->type), variant) == 0)
            continue;
        memcpy(others + board.constraints.count, some.items, (size_t)some.count * sizeof *others);
        board.constraints.count += some.count;
    }
    cx_digits without = {&board, sudoku->digits.givens, NULL};
    if (board.constraints.count == sudoku->digits.board->constraints.count)
        return true;
    if (can_relabel(&without))
        return false;
    cx_budget budget = cx_budget_within(&generator->round->budget, WORK_TO_DO_WITHOUT);
    cx_search search = {0};
    cx_digits_search(&without, &(cx_goal){.limit = 2, .hint = solution}, &search, 0, &budget,
                     generator->context);
    cx_generator_got(generator, search.outcome != CX_FAILED);
    return search.outcome == CX_EXHAUSTED;
}

int cx_count_idle_variants(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                           const uint8_t *solution)
{
    cx_arena_mark mark = cx_arena_here(generator->context->scratch);
    int idle = 0;
    for (int i = 0; i < generator->recipe->needed_count; i++)
        idle += is_idle(generator, sudoku, solution, generator->recipe->needed[i]);
    cx_arena_rewind(generator->context->scratch, mark);
    return idle;
}
