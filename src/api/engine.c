#include "api/engine.h"

#include "kinds/lettering.h"
#include "kinds/word_choices.h"
#include "kinds/word_lists.h"
#include "lexicon/dictionary.h"

void cx_engine_open(cx_engine *engine, const cruxel_options *options)
{
    if (!options)
        cx_options_init(&engine->own_options);
    engine->options = options ? &options->values : &engine->own_options;
    engine->cpu = cx_cpu_detect();
    const cx_engine *parent = options ? options->parent : NULL;
    atomic_init(&engine->own_flag, false);
    engine->cancelled = parent ? parent->cancelled : &engine->own_flag;
    engine->limits = parent ? parent->limits : (cx_limits){.cancelled = engine->cancelled};
    engine->limits.seconds = engine->options->timeout;
    cx_lexicon_cache_open(&engine->listed);
    cx_lexicon_cache_open(&engine->chosen);
    cx_lexicon_cache_open(&engine->clued);
    engine->word_keeper = engine;
    cx_workspace_open(&engine->space, engine);
}

void cx_engine_close(cx_engine *engine)
{
    cx_workspace_close(&engine->space);
    cx_lexicon_cache_close(&engine->chosen);
    cx_lexicon_cache_close(&engine->listed);
    cx_lexicon_cache_close(&engine->clued);
}

int cx_engine_threads(const cx_engine *engine)
{
    return engine->options->given.threads ? (int)engine->options->threads : cx_core_count();
}

static cx_lexicon *load(void *owner)
{
    cx_context *context = owner;
    const cx_options *options = context->options;
    cx_limits limits = {.seconds = options->timeout, .cancelled = context->limits.cancelled};
    cx_budget budget = cx_budget_start(&limits);
    cx_folding folding;
    if (!cx_folding_of(NULL, context->options, &folding, &context->error))
        return NULL;
    if (options->words.count == 0 && options->language != CX_ENGLISH)
        return cx_dictionary_load(options->language, &folding, &budget, &context->error);
    return cx_lexicon_load_views(options->words, cx_views_of(options, options->word_use), &folding,
                                 &budget, &context->warnings, &context->error);
}

/* Tells apart the lexicons that one engine's lists give, as puzzles and parts change the options.
 */
static unsigned key_of(const cx_options *options)
{
    return cx_views_of(options, options->word_use) * CX_MAX_LANGUAGES + (unsigned)options->language;
}

static const cx_lexicon *listed_words(cx_engine *engine, cx_context *context)
{
    const cx_options *options = context->options;
    cx_lexicon_cache *cache = &engine->listed;

    /* A list that is alone, or alone after the built-in one, keeps its lexicons for later jobs. */
    cx_files lists = options->words;
    bool follows_builtin = lists.count == 2 && lists.items[0]->builtin;
    if ((lists.count == 1 || follows_builtin) && !options->keep_letters &&
        options->language == CX_ENGLISH && options->syllables != CX_SYLLABLES_ALWAYS)
        cache = &((cruxel_file *)lists.items[lists.count - 1])->lexicons;
    unsigned key = key_of(options) * 2 + follows_builtin;
    return cx_lexicon_cached(cache, key, load, context, &context->error);
}

static cx_lexicon *choose(void *owner)
{
    cx_context *context = owner;
    const cx_lexicon *listed = listed_words(((cx_engine *)context->owner)->word_keeper, context);
    return listed ? cx_apply_word_choices(listed, context) : NULL;
}

static const cx_lexicon *lexicon_of(cx_context *context)
{
    const cx_options *options = context->options;
    cx_engine *engine = ((cx_engine *)context->owner)->word_keeper;
    if (!cx_has_word_choices(options))
        return listed_words(engine, context);
    unsigned key =
        (key_of(options) * CX_WORD_USES + options->word_use) * 2 + (options->personal.count > 0);
    return cx_lexicon_cached(&engine->chosen, key, choose, context, &context->error);
}

static cx_lexicon *keep_clued(void *owner)
{
    const cx_lexicon *chosen = lexicon_of(owner);
    return chosen ? cx_keep_clued_words(chosen, owner) : NULL;
}

static const cx_lexicon *clued_lexicon_of(cx_context *context)
{
    cx_engine *engine = context->owner;
    return cx_lexicon_cached(&engine->clued, 0, keep_clued, context, &context->error);
}

void cx_workspace_open(cx_workspace *workspace, cx_engine *engine)
{
    *workspace = (cx_workspace){.context = {
                                    .options = engine->options,
                                    .arena = &workspace->arena,
                                    .scratch = &workspace->scratch,
                                    .limits = engine->limits,
                                    .cpu = engine->cpu,
                                    .threads = 1,
                                    .lexicon = lexicon_of,
                                    .clued_lexicon = clued_lexicon_of,
                                    .owner = engine,
                                }};
}

void cx_workspace_close(cx_workspace *workspace)
{
    cx_arena_free(&workspace->arena);
    cx_arena_free(&workspace->scratch);
}

cruxel_status cx_pass_failure(cx_context *context, cruxel_error *error)
{
    cruxel_status status = cx_failure_status(context);
    if (error)
        *error = context->error;
    return status;
}
