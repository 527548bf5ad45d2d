/*
 * Reads a recipe: a number, then words that say what to make, then any flags of `generate`. The
 * words are the names in the registries and the option table, so a new kind needs no edit here.
 */
#include "api/book/file.h"
#include "api/registry.h"
#include "base/phrase.h"
#include "base/unicode.h"
#include "digits/variants.h"

#define GAPS " \t,"

typedef struct recipe_reader {
    cx_line line;
    cx_book_source *recipe;
    const char *implied_kind; /* by an option that is one kind's own */
    cx_arena *arena;
    cx_error *error;
} recipe_reader;

/* What some words of a recipe stand for: a kind, an option's value, or nothing. */
typedef struct meaning {
    const cx_kind *kind;
    const cruxel_option_info *option;
    cx_span value;
} meaning;

/* Whether the words spell the name, whatever their case, spaces and hyphens, and in either number.
 */
static bool names(cx_span words, cx_span name, cx_arena *arena)
{
    cx_span joined[2] = {words, name};
    for (int i = 0; i < 2; i++) {
        cx_list parts = {.arena = arena};
        for (cx_span rest = joined[i], part; cx_next_token(&rest, GAPS "-", &part);)
            cx_list_add(&parts, cx_phrase(arena, "%.*s", CX_SPAN_ARGS(part)));
        joined[i] = cx_span_of(cx_list_join(&parts, "", ""));
    }
    const char *stem = cx_phrase(arena, "%.*s", CX_SPAN_ARGS(cx_span_strip_end(joined[1], "s")));
    if (!cx_span_starts_with(joined[0], stem))
        return false;
    cx_span ending = cx_span_after(joined[0], strlen(stem));
    return ending.size == 0 || cx_span_is_among(ending, "s es");
}

/* A word of one of the choices of `generate`, such as "hard" or "british"; or a flag's name. */
static meaning option_named(cx_span words, cx_arena *arena)
{
    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)); i++) {
        if (!cx_option_serves(option, CX_GENERATE) || cx_option_serves(option, CX_PRINT) ||
            !cx_book_option(cx_span_of(option->name)))
            continue;
        if (option->type == CRUXEL_OPTION_FLAG && names(words, cx_span_of(option->name), arena))
            return (meaning){.option = option, .value = cx_span_of("true")};
        cx_span choices = cx_span_of(option->type == CRUXEL_OPTION_CHOICE ? option->argument : "");
        for (cx_span choice; cx_next_token(&choices, "|", &choice);)
            if (names(words, choice, arena))
                return (meaning){.option = option, .value = choice};
    }
    return (meaning){0};
}

static meaning meaning_of(cx_span words, cx_arena *arena)
{
    const cx_kind *kind;
    for (size_t i = 0; (kind = cx_kind_at(i)); i++)
        if (names(words, cx_span_of(kind->name), arena))
            return (meaning){.kind = kind};
    const char *variant;
    for (size_t i = 0; (variant = cx_variant_at(i).name); i++)
        if (names(words, cx_span_of(variant), arena))
            return (meaning){.option = cruxel_option_find("variant"), .value = cx_span_of(variant)};
    if ((variant = cx_variant_named(words).name)) /* by one of its other names */
        return (meaning){.option = cruxel_option_find("variant"), .value = cx_span_of(variant)};
    if (cx_is_digit(words.data[0]) && cx_span_only(words, "0123456789xX×") &&
        !cx_span_only(words, "0123456789"))
        return (meaning){.option = cruxel_option_find("size"), .value = words};
    return option_named(words, arena);
}

static bool set(recipe_reader *reader, const cruxel_option_info *option, cx_span value,
                const char *at)
{
    if (option->topic && !reader->implied_kind)
        reader->implied_kind = option->topic;
    return cx_scope_set(&reader->recipe->scope, option, value, cx_place_in(reader->line, at),
                        reader->arena, reader->error);
}

/* Takes `word`, and the next one too if together they are a name, as in "word searches". */
static bool read_words(recipe_reader *reader, cx_span word, cx_span *rest)
{
    cx_arena_mark mark = cx_arena_here(reader->arena);
    cx_span after = *rest, next;
    meaning meant = {0};
    if (cx_next_token(&after, GAPS, &next) && next.data[0] != '-')
        meant = meaning_of(cx_span_between(word.data, cx_span_end(next)), reader->arena);
    if (meant.kind || meant.option)
        *rest = after;
    else
        meant = meaning_of(word, reader->arena);
    if (reader->arena->failed)
        return cx_fail_memory(reader->error);
    cx_arena_rewind(reader->arena, mark);

    cx_place place = cx_place_in(reader->line, word.data);
    const cx_kind *earlier = reader->recipe->kind;
    if (meant.option)
        return set(reader, meant.option, meant.value, word.data);
    if (meant.kind && earlier)
        return cx_fail(
            reader->error, place,
            "a recipe makes one kind of puzzle; give the %s a 'puzzles:' line of its own",
            meant.kind->name);
    if (meant.kind)
        reader->recipe->kind = meant.kind;
    return meant.kind || cx_span_is_among(word, "puzzle puzzles classic") ||
           cx_fail(reader->error, place,
                   "'%.*s' is not a level (%s), a kind (%s), a variant such as killer, or a size "
                   "such as 9x9",
                   CX_SPAN_ARGS(cx_text_clip(word, 30)), cruxel_option_find("level")->argument,
                   cruxel_option_find("kind")->argument);
}

/* A value runs up to the next flag, so it may have spaces. Quotes around it are dropped. */
static cx_span take_value(cx_span *rest)
{
    const char *next_flag = cx_find_text(*rest, " --");
    cx_span value = cx_span_between(rest->data, next_flag ? next_flag : cx_span_end(*rest));
    *rest = cx_span_after(*rest, value.size);
    return cx_unquoted(cx_span_trim(value));
}

static bool read_flag(recipe_reader *reader, cx_span word, cx_span *rest)
{
    cx_place place = cx_place_in(reader->line, word.data);
    cx_span name = cx_span_after(word, 2);
    const char *equals = cx_span_find_any(name, "=");
    if (equals) {
        name = cx_span_between(name.data, equals);
        *rest = cx_span_between(equals + 1, cx_span_end(*rest));
    }
    const cruxel_option_info *option = cx_book_option(name);
    if (!option || !cx_option_serves(option, CX_GENERATE) || cx_span_is(name, "kind"))
        return cx_fail(reader->error, place,
                       "a recipe has no option --%.*s; 'cruxel help generate' lists them",
                       CX_SPAN_ARGS(cx_text_clip(name, 30)));
    if (option->type == CRUXEL_OPTION_FLAG && !equals)
        return set(reader, option, cx_span_of("true"), word.data);
    cx_span value = take_value(rest);
    if (value.size == 0)
        return cx_fail(reader->error, place, "--%s needs a value: %s", option->name,
                       option->argument ? option->argument : "true or false");
    return set(reader, option, value, value.data);
}

bool cx_recipe_read(cx_line line, cx_span text, cx_book_source *recipe, cx_arena *arena,
                    cx_error *error)
{
    recipe_reader reader = {line, recipe, .arena = arena, .error = error};
    *recipe = (cx_book_source){.place = cx_place_in(line, text.data)};
    cx_span word;
    uint64_t count = 0;
    if (!cx_next_token(&text, " \t", &word) || !cx_span_only(word, "0123456789"))
        return cx_fail(error, recipe->place,
                       "a recipe starts with how many, as in '40 hard killers'; for puzzles from a "
                       "file, write 'file: NAME'");
    if (!cx_span_to_number(word, &count) || count < 1 || count > CX_MOST_RECIPE_PUZZLES)
        return cx_fail_limit(error, recipe->place, "a recipe makes from 1 to %d puzzles",
                             CX_MOST_RECIPE_PUZZLES);
    recipe->count = count;
    while (cx_next_token(&text, GAPS, &word))
        if (!(cx_span_starts_with(word, "--") ? read_flag : read_words)(&reader, word, &text))
            return false;
    if (!recipe->kind && reader.implied_kind)
        recipe->kind = cx_kind_named(cx_span_of(reader.implied_kind), CX_NOWHERE, NULL);
    return recipe->kind ||
           cx_fail(error, recipe->place, "the recipe names no kind of puzzle; add one of %s",
                   cruxel_option_find("kind")->argument);
}
