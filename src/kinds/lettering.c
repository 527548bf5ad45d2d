#include "kinds/lettering.h"

#include "lexicon/dictionary.h"

cx_language cx_language_of(const cx_labels *labels, const cx_options *options)
{
    if (labels && labels->language)
        return cx_language_find(cx_span_of(labels->language));
    return options->given.language ? options->language : CX_NO_LANGUAGE;
}

cx_language cx_printed_language(const cx_labels *labels, const cx_options *options)
{
    cx_language own = cx_language_of(labels, options);
    return options->given.language || own == CX_NO_LANGUAGE ? options->language : own;
}

bool cx_label_language(const cx_labels **labels, cx_context *context)
{
    if (!context->options->given.language || (*labels)->language)
        return true;
    cx_labels *copy = cx_arena_copy(context->arena, *labels, sizeof *copy);
    if (!copy)
        return cx_fail_memory(&context->error);
    copy->language = cx_language_code(context->options->language);
    *labels = copy;
    return true;
}

bool cx_folding_of(const cx_labels *labels, const cx_options *options, cx_folding *folding,
                   cx_error *error)
{
    if (!cx_folding_init(folding, options->keep_letters, error))
        return false;
    cx_language language = cx_language_of(labels, options);
    if (language != CX_NO_LANGUAGE)
        cx_folding_set_language(folding, language);
    folding->syllables = options->syllables == CX_SYLLABLES_ALWAYS;
    return true;
}

bool cx_list_folding_of(const cx_labels *labels, const cx_options *options, cx_folding *folding,
                        cx_error *error)
{
    bool made = cx_folding_of(labels, options, folding, error);
    folding->syllables = options->syllables != CX_SYLLABLES_NEVER;
    return made;
}

const cx_lexicon *cx_lexicon_of(const cx_labels *labels, cx_context *context)
{
    return labels && labels->language ? cx_lexicon_for(CX_FOR_CROSSWORDS, labels, context)
                                      : context->lexicon(context);
}

const cx_lexicon *cx_lexicon_for(cx_word_use use, const cx_labels *labels, cx_context *context)
{
    const cx_options *users = context->options;
    cx_options options = *users;
    options.word_use = use;
    if (labels && labels->language) {
        options.language = cx_language_of(labels, users);
        options.given.language = true;
    }
    context->options = &options;
    const cx_lexicon *lexicon = context->lexicon(context);
    context->options = users;
    return lexicon;
}

bool cx_has_lexicon(const cx_labels *labels, const cx_options *options, cx_error *why)
{
    cx_language language = cx_language_of(labels, options);
    return options->words.count > 0 || language == CX_NO_LANGUAGE ||
           cx_dictionary_is_installed(language, why);
}
