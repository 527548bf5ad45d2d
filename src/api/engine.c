#include "api/engine.h"

#include "kinds/lettering.h"
#include "kinds/word_choices.h"
#include "lexicon/dictionary.h"

void cx_engine_open(cx_engine *engine, const cruxel_options *options)
{
    if (!options)
        cx_options_init(&engine->defaults);
    engine->options = options ? &options->values : &engine->defaults;
    engine->cpu = cx_cpu_detect();
    const cx_engine *parent = options ? options->parent : NULL;
    atomic_init(&engine->own_flag, false);
    engine->cancelled = parent ? parent->cancelled : &engine->own_flag;
    engine->limits = parent ? parent->limits : (cx_limits){.cancelled = engine->cancelled};
    engine->limits.seconds = engine->options->timeout;
    cx_mutex_init(&engine->lexicon_lock);
    memset(engine->lexicons, 0, sizeof engine->lexicons);
    memset(engine->chosen, 0, sizeof engine->chosen);
    engine->clued = engine->clued_and_chosen = NULL;
    engine->word_keeper = engine;
    cx_workspace_open(&engine->space, engine);
}

void cx_engine_close(cx_engine *engine)
{
    cx_workspace_close(&engine->space);
    cx_lexicon_free(engine->clued_and_chosen);
    cx_lexicon_free(engine->clued);
    for (cx_language language = 0; language < cx_language_count(); language++) {
        cx_lexicon_free(engine->chosen[language]);
        cx_lexicon_free(engine->lexicons[language]);
    }
    cx_mutex_destroy(&engine->lexicon_lock);
}

int cx_engine_threads(const cx_engine *engine)
{
    return engine->options->given.threads ? (int)engine->options->threads : cx_core_count();
}

static cx_lexicon *load(cx_context *context)
{
    const cx_options *options = context->options;
    cx_limits limits = {.seconds = options->timeout, .cancelled = context->limits.cancelled};
    cx_budget budget = cx_budget_start(&limits);
    cx_folding folding;
    if (!cx_folding_of(NULL, context->options, &folding, &context->error))
        return NULL;
    if (options->words.count == 0 && options->language != CX_ENGLISH)
        return cx_dictionary_load(options->language, &folding, &budget, &context->error);
    return cx_lexicon_load(options->words, &folding, &budget, &context->warnings, &context->error);
}

static const cx_lexicon *load_once(cx_lexicon **lexicon, cx_mutex *lock, cx_context *context)
{
    cx_lock(lock);
    if (!*lexicon)
        *lexicon = load(context);
    const cx_lexicon *loaded = *lexicon;
    cx_unlock(lock);
    return loaded;
}

static const cx_lexicon *listed_words(cx_engine *engine, cx_context *context)
{
    const cx_options *options = context->options;
    if (options->words.count != 1 || options->keep_letters || options->language != CX_ENGLISH ||
        options->syllables == CX_SYLLABLES_ALWAYS)
        return load_once(&engine->lexicons[options->language], &engine->lexicon_lock, context);

    /* A lone list keeps its lexicon for later jobs. */
    cruxel_file *file = (cruxel_file *)options->words.items[0];
    return load_once(&file->lexicon, &file->lock, context);
}

static const cx_lexicon *lexicon_of(cx_context *context)
{
    cx_engine *engine = ((cx_engine *)context->owner)->word_keeper;
    const cx_lexicon *listed = listed_words(engine, context);
    if (!listed || !cx_has_word_choices(engine->options))
        return listed;
    cx_lexicon **kept = &engine->chosen[context->options->language];
    cx_lock(&engine->lexicon_lock);
    if (!*kept)
        *kept = cx_apply_word_choices(listed, context);
    const cx_lexicon *chosen = *kept;
    cx_unlock(&engine->lexicon_lock);
    return chosen;
}

/* Preferred words join it whether or not they have a clue. */
static const cx_lexicon *clued_lexicon_of(cx_context *context)
{
    cx_engine *engine = context->owner;
    const cx_lexicon *listed = listed_words(engine->word_keeper, context);
    if (!listed)
        return NULL;
    cx_lock(&engine->lexicon_lock);
    if (!engine->clued)
        engine->clued = cx_keep_clued_words(listed, context);
    if (engine->clued && !engine->clued_and_chosen)
        engine->clued_and_chosen = cx_apply_word_choices(engine->clued, context);
    const cx_lexicon *chosen = engine->clued_and_chosen;
    cx_unlock(&engine->lexicon_lock);
    return chosen;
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
