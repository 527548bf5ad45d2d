#include "api/spread/terms.h"

#include "api/spread/part.h"
#include "base/random.h"
#include "kinds/lettering.h"

static bool shapes_word_list(const cruxel_option_info *option)
{
    return cx_span_is_among(
        cx_span_of(option->name),
        "words spelling family edition personal keep-letters language syllables "
        "ban ban-list prefer prefer-list");
}

/* The exceptions are listed, so that a new option is recorded unless someone says otherwise. */
static bool shapes_search(const cruxel_option_info *option)
{
    static const char written_into_the_puzzle[] = "kind block symbols base leading-zeros";
    return cx_option_serves(option, CX_SPLIT) && !option->local && !shapes_word_list(option) &&
           !cx_span_is_among(cx_span_of(option->name), written_into_the_puzzle) &&
           !cx_span_is_among(cx_span_of(option->name), "timeout parts");
}

/* NULL if it has its default value, or if memory runs out. */
static const char *value_of(const cx_options *options, const cruxel_option_info *option,
                            cx_arena *arena)
{
    if (!cx_option_is_given(options, option))
        return NULL;
    cx_buffer text = {0};
    cx_option_write(options, option, &text);
    bool is_default = option->fallback && cx_span_is(cx_buffer_view(&text), option->fallback);
    const char *value = cx_buffer_keep(&text, arena);
    return is_default ? NULL : value;
}

/* Positions name letters by number, so the alphabet's order counts. The words' order does not. */
static bool hash_word_list(const cx_puzzle *puzzle, cx_context *context, uint64_t *hash)
{
    const cx_lexicon *lexicon = cx_lexicon_for(puzzle->kind->word_use, puzzle->labels, context);
    if (!lexicon)
        return false;
    const cx_alphabet *alphabet = cx_lexicon_alphabet(lexicon);
    *hash = 0;
    for (int letter = 0; letter < alphabet->size; letter++)
        *hash = cx_scramble(*hash + alphabet->chars[letter]);
    for (int length = 1; length <= CX_MAX_WORD_LENGTH; length++) {
        const cx_words *words = cx_lexicon_words(lexicon, length);
        if (!words)
            return cx_fail_memory(&context->error);
        for (uint32_t word = 0; word < words->count; word++) {
            cx_span letters = {(const char *)cx_words_at(words, word), (size_t)length};
            *hash += cx_scramble(cx_hash(letters) + words->scores[word]);
        }
    }
    return true;
}

static const char *describe_word_list(const cx_options *options, cx_arena *arena)
{
    const char *text =
        options->words.count == 0 && options->language == CX_ENGLISH ? " --words builtin" : "";
    const cruxel_option_info *option;
    for (size_t i = 0; text && (option = cruxel_option_at(i)) != NULL; i++) {
        const char *value = shapes_word_list(option) ? value_of(options, option, arena) : NULL;
        if (value)
            text = cx_arena_printf(arena, "%s --%s %s", text, option->name, value);
    }
    return text && text[0] == ' ' ? text + 1 : text;
}

bool cx_terms_of(const cx_puzzle *puzzle, cx_terms *terms, cx_context *context)
{
    *terms = (cx_terms){0};
    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)) != NULL; i++)
        if (shapes_search(option))
            terms->options[i] = value_of(context->options, option, context->arena);
    if (puzzle->kind->uses_word_list) {
        if (!hash_word_list(puzzle, context, &terms->words_hash))
            return false;
        terms->words_from = describe_word_list(context->options, context->arena);
    }
    return !context->arena->failed || cx_fail_memory(&context->error);
}

static bool apply_option(const cruxel_option_info *option, const char *recorded,
                         cx_options *options, cx_context *context)
{
    if (!cx_option_is_given(options, option))
        return !recorded ||
               cx_option_set(options, option, recorded, context->arena, &context->error);
    const char *given = value_of(options, option, context->arena);
    if (given && recorded ? cx_span_is(cx_span_of(given), recorded) : given == recorded)
        return true;
    return cx_fail_option(
        &context->error, option->name,
        "this part was cut %s --%s%s%s; it keeps its own options, so leave that one out",
        recorded ? "with" : "without", option->name, recorded ? " " : "", recorded ? recorded : "");
}

/*
 * Finds the list that has the part's hash. Where the options do not give it, the part may have been
 * cut without the personal list, and by a release whose built-in list was the first edition.
 */
static bool adopt_word_list(const cx_puzzle *puzzle, const cx_terms *terms, cx_options *options,
                            cx_context *context)
{
    for (uint64_t hash; hash_word_list(puzzle, context, &hash);) {
        if (hash == terms->words_hash)
            return true;
        if (options->personal.count > 0) {
            options->personal.count = 0;
            options->given.personal = false;
        } else if (options->edition > 1 && !options->given.edition) {
            options->edition = 1;
            options->given.edition = true;
        } else {
            return cx_fail_option(
                &context->error, "words",
                "this part was cut with another word list; give it the same words (%s)",
                terms->words_from);
        }
    }
    return false;
}

bool cx_adopt_terms(const cx_puzzle *puzzle, cx_context *context)
{
    if (!puzzle->labels->part)
        return true;
    const cx_terms *terms = &puzzle->labels->part->terms;
    cx_options *options = cx_arena_copy(context->arena, context->options, sizeof *options);
    if (!options)
        return false;
    context->options = options;
    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)) != NULL; i++)
        if (shapes_search(option) && !apply_option(option, terms->options[i], options, context))
            return false;
    return !terms->words_from || adopt_word_list(puzzle, terms, options, context);
}

bool cx_search_hash(const cx_puzzle *puzzle, const cx_terms *terms, uint64_t *hash)
{
    cx_buffer text = {0};
    cx_puzzle_write(puzzle, &text);
    *hash = cx_hash(cx_buffer_view(&text)) + terms->words_hash;
    for (size_t i = 0; i < CX_OPTION_COUNT; i++)
        if (terms->options[i])
            *hash += cx_scramble(cx_hash(cx_span_of(cruxel_option_at(i)->name)) +
                                 cx_hash(cx_span_of(terms->options[i])));
    bool whole = !text.failed;
    cx_buffer_free(&text);
    return whole;
}

void cx_store_terms(cx_json *json, const cx_terms *terms)
{
    cx_json_open_object(json, "options");
    for (size_t i = 0; i < CX_OPTION_COUNT; i++)
        if (terms->options[i])
            cx_json_string(json, cruxel_option_at(i)->name, terms->options[i]);
    cx_json_close_object(json);
    if (!terms->words_from)
        return;
    cx_json_open_object(json, "words");
    cx_json_hash(json, "hash", terms->words_hash);
    cx_json_string(json, "from", terms->words_from);
    cx_json_close_object(json);
}

bool cx_load_terms(const json_t *object, cx_terms *terms, cx_arena *arena)
{
    *terms = (cx_terms){0};
    const json_t *options = json_object_get(object, "options");
    size_t known = 0;
    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)) != NULL; i++) {
        if (shapes_search(option))
            terms->options[i] =
                cx_arena_text(arena, json_string_value(json_object_get(options, option->name)));
        known += terms->options[i] != NULL;
    }
    const json_t *words = json_object_get(object, "words");
    terms->words_from = cx_arena_text(arena, json_string_value(json_object_get(words, "from")));
    return known == json_object_size(options) &&
           (!words || (terms->words_from &&
                       cx_load_hash(json_object_get(words, "hash"), &terms->words_hash)));
}
