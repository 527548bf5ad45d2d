#include "kinds/word_choices.h"

#include "kinds/word_lists.h"
#include "lexicon/clues/clues.h"
#include "lexicon/personal.h"

/* The built-in list has a view for this, but other lists lose their mature words one by one. */
static bool censors_own_lists(const cx_options *options)
{
    return options->family && options->words.count > 0 && options->word_use != CX_FOR_DECODING;
}

bool cx_has_word_choices(const cx_options *options)
{
    return options->ban.count > 0 || options->ban_list.count > 0 || options->prefer.count > 0 ||
           options->prefer_list.count > 0 || options->personal.count > 0 ||
           censors_own_lists(options);
}

static bool is_file_name(cx_span word)
{
    const char *dot = cx_span_find_last(word, '.');
    return dot && dot > word.data &&
           cx_span_is_among(cx_span_between(dot + 1, cx_span_end(word)), "txt dict csv tsv words");
}

static bool add_typed(const char *option, cx_span word, const cx_folding *folding,
                      cx_context *context, cx_buffer *entries)
{
    cx_span shown = cx_text_clip(word, 60);
    if (is_file_name(word))
        return cx_fail_option(&context->error, option,
                              "--%s takes words, but '%.*s' looks like a file; use --%s-list",
                              option, CX_SPAN_ARGS(shown), option);
    size_t length = cx_fold(folding, word, NULL, 0);
    if (length == 0)
        return cx_fail_option(&context->error, option, "--%s: '%.*s' has no letters", option,
                              CX_SPAN_ARGS(shown));
    cx_char *letters = CX_NEW(context->scratch, cx_char, length);
    cx_entry *entry = CX_BUFFER_PUSH(entries, cx_entry);
    if (!letters || !entry)
        return cx_fail_memory(&context->error);
    cx_fold(folding, word, letters, length);
    *entry = (cx_entry){.spelling = word, .letters = letters, .length = length};
    return true;
}

bool cx_read_word_choices(bool banned, const cx_folding *folding, const cx_warnings *warnings,
                          cx_context *context, cx_entries *entries)
{
    cx_texts typed = banned ? context->options->ban : context->options->prefer;
    cx_files files = banned ? context->options->ban_list : context->options->prefer_list;
    cx_buffer all = {0};
    bool read = true;
    for (size_t i = 0; i < typed.count; i++) {
        cx_span rest = cx_span_of(typed.items[i]);
        for (cx_span word; read && cx_next_token(&rest, ",;\n", &word);)
            read = cx_span_is_blank(word) ||
                   add_typed(banned ? "ban" : "prefer", cx_span_trim(word), folding, context, &all);
    }
    cx_entries listed = {0};
    if (read && files.count > 0)
        read =
            cx_entries_read(files, folding, context->scratch, warnings, &listed, &context->error);
    if (read)
        cx_buffer_add(&all, listed.items, listed.count * sizeof *listed.items);
    entries->count = CX_BUFFER_COUNT(&all, cx_entry);
    entries->items = cx_buffer_keep(&all, context->scratch);
    return read && (entries->items || cx_fail_memory(&context->error));
}

static bool rescore(cx_lexicon *lexicon, int score, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_entries entries;
    bool done = cx_read_word_choices(score == CX_BANNED, cx_lexicon_folding(lexicon),
                                     &context->warnings, context, &entries);
    for (size_t i = 0; done && i < entries.count; i++)
        done = entries.items[i].length > CX_MAX_WORD_LENGTH ||
               cx_lexicon_add(lexicon, entries.items[i].letters, entries.items[i].length, score,
                              &context->error);
    cx_arena_rewind(context->scratch, mark);
    return done;
}

static bool ban_mature_words(cx_lexicon *lexicon, cx_context *context)
{
    bool done = true;
    for (int length = 1; done && length <= CX_MAX_WORD_LENGTH; length++) {
        cx_arena_mark mark = cx_arena_here(context->scratch);
        cx_words words;
        done = cx_builtin_view(length, CX_LIST_MATURE, context->scratch, &words) ||
               cx_fail_memory(&context->error);
        for (uint32_t word = 0; done && word < words.count; word++) {
            cx_char chars[CX_MAX_WORD_LENGTH];
            for (int i = 0; i < length; i++)
                chars[i] = (cx_char)'A' + cx_words_at(&words, word)[i];
            done = cx_lexicon_add(lexicon, chars, (size_t)length, CX_BANNED, &context->error);
        }
        cx_arena_rewind(context->scratch, mark);
    }
    return done;
}

/* From the standing choices to those of this request, as the later ones win. */
static bool apply_choices(cx_lexicon *lexicon, cx_context *context)
{
    const cx_options *options = context->options;
    for (size_t i = 0; i < options->personal.count; i++)
        if (!cx_apply_personal_list(lexicon, options->personal.items[i],
                                    options->word_use != CX_FOR_DECODING, &context->error))
            return false;
    bool is_family =
        censors_own_lists(options) ||
        (options->personal.count > 0 && (cx_views_of(options, options->word_use) & CX_LIST_FAMILY));
    return (!is_family || ban_mature_words(lexicon, context)) &&
           rescore(lexicon, CX_MAX_SCORE, context) && rescore(lexicon, CX_BANNED, context);
}

cx_lexicon *cx_apply_word_choices(const cx_lexicon *base, cx_context *context)
{
    cx_lexicon *lexicon = cx_lexicon_extend(base);
    if (!lexicon)
        (void)cx_fail_memory(&context->error);
    else if (apply_choices(lexicon, context))
        return lexicon;
    cx_lexicon_free(lexicon);
    return NULL;
}

cx_level cx_clue_level(const cx_options *options)
{
    return options->given.level ? (cx_level)options->level : CX_LEVEL_MEDIUM;
}

cx_lexicon *cx_keep_clued_words(const cx_lexicon *base, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_files files = context->options->clues;
    cx_entries preferred;
    if (!cx_read_word_choices(false, cx_lexicon_folding(base), NULL, context, &preferred))
        return NULL;
    cx_buffer own = {0};
    cx_buffer_add(&own, preferred.items, preferred.count * sizeof *preferred.items);
    for (size_t i = 0; i < files.count; i++) {
        /* Any fault of a file is told when its clues are taken. */
        cx_entries listed;
        cx_error fault;
        if (files.items[i]->builtin ||
            !cx_entries_read((cx_files){&files.items[i], 1}, cx_lexicon_folding(base),
                             context->scratch, NULL, &listed, &fault))
            continue;
        for (const cx_entry *entry = listed.items; entry < listed.items + listed.count; entry++)
            if (entry->clue.size > 0)
                cx_buffer_add(&own, entry, sizeof *entry);
    }
    const cx_options *options = context->options;
    cx_clued_terms terms = {(int)cx_clue_level(options),
                            (int)options->min_score,
                            {CX_BUFFER_ITEMS(&own, cx_entry), CX_BUFFER_COUNT(&own, cx_entry)},
                            .scores_are_familiarity = options->words.count == 0};
    cx_lexicon *lexicon = NULL;
    if (own.failed || context->scratch->failed)
        (void)cx_fail_memory(&context->error);
    else
        lexicon = cx_lexicon_with_clues(base, &terms, &context->error);
    cx_buffer_free(&own);
    cx_arena_rewind(context->scratch, mark);
    return lexicon;
}
