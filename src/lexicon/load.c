/* Filling a lexicon from files. */
#include "base/decode.h"
#include "lexicon/internal.h"
#include "lexicon/reader.h"

/* Plain lines between two looks at the budget, and the work of a line that is not plain. */
#define PLAIN_RUN 65536
#define LINE_WORK 10

typedef struct list_loader {
    cx_lexicon *lexicon;
    cx_budget *budget;
    const cx_warnings *warnings;
    cx_error *error;
    unsigned views;
    size_t count;
    size_t files_reported; /* whose warnings an earlier try has given */

    /*
     * Plain lines need A to Z to be 0 to 25, so a list that starts in Latin letters gets all 26. If
     * the alphabet then overflows, a second try gives numbers only to the letters that occur.
     */
    bool may_assume_latin, assumed_latin;
} list_loader;

static bool account_for(list_loader *loader, size_t words, uint64_t work)
{
    loader->count += words;
    if (loader->count > CX_MAX_WORDS)
        return cx_list_fail_too_many(loader->error);
    return cx_budget_spend(loader->budget, work) || cx_fail_timeout(loader->error);
}

static bool add_word(list_loader *loader, const cx_char *chars, size_t length, int score)
{
    cx_lexicon *lexicon = loader->lexicon;
    if (loader->may_assume_latin && lexicon->alphabet.size == 0 && chars[0] < 0x80) {
        lexicon->alphabet = cx_alphabet_latin();
        loader->assumed_latin = true;
    }
    return cx_lexicon_add(lexicon, chars, length, score, loader->error) &&
           account_for(loader, 1, LINE_WORK);
}

static bool add_plain_lines(list_loader *loader, cx_list_reader *reader)
{
    cx_lexicon *lexicon = loader->lexicon;
    char separator =
        cx_folding_is_plain(reader->folding) ? cx_table_plain_separator(&reader->table) : 0;
    size_t taken = PLAIN_RUN;
    while (taken == PLAIN_RUN && loader->assumed_latin && separator) {
        taken = cx_take_plain_lines(&reader->table.rest, separator, PLAIN_RUN, lexicon->buckets,
                                    &lexicon->arena);
        reader->table.line += taken;
        if (!account_for(loader, taken, taken / 4 + 1))
            return false;
    }
    return true;
}

static bool add_text(list_loader *loader, cx_span text, const char *file_name)
{
    cx_list_reader reader;
    cx_list_start(&reader, text, &loader->lexicon->folding, CX_MAX_WORD_LENGTH);
    for (cx_entry entry; cx_list_next(&reader, &entry);) {
        if (!add_word(loader, entry.letters, entry.length, entry.score)) {
            loader->error->line = entry.line;
            loader->error->column = 1;
            return false;
        }
        if (!add_plain_lines(loader, &reader))
            return false;
    }
    cx_list_finish(&reader, file_name, loader->warnings);
    return true;
}

static bool add_builtin_length(list_loader *loader, int length)
{
    cx_arena arena = {0};
    cx_words words;
    bool added =
        cx_builtin_view(length, loader->views, &arena, &words) || cx_fail_memory(loader->error);
    for (uint32_t word = 0; added && word < words.count; word++) {
        cx_char chars[CX_MAX_WORD_LENGTH];
        for (int i = 0; i < length; i++)
            chars[i] = (cx_char)'A' + cx_words_at(&words, word)[i];
        added = add_word(loader, chars, (size_t)length, words.scores[word]);
    }
    cx_arena_free(&arena);
    return added;
}

static bool add_builtin(list_loader *loader)
{
    cx_lexicon *lexicon = loader->lexicon;
    if (loader->count == 0) {
        /* Coming first, it is used where it lies. */
        lexicon->alphabet = cx_alphabet_latin();
        lexicon->builtin = loader->assumed_latin = true;
        lexicon->views = loader->views;
        return account_for(loader, 1, 0);
    }
    for (int length = 1; length <= CX_MAX_WORD_LENGTH; length++)
        if (!add_builtin_length(loader, length))
            return false;
    return true;
}

static bool add_file(list_loader *loader, const cx_file *file)
{
    if (file->builtin)
        return add_builtin(loader);
    cx_arena arena = {0};
    cx_span text;
    bool added = cx_decode_within(file->bytes, loader->budget, &arena, &text, loader->error) &&
                 cx_list_check_size(text, loader->error) && add_text(loader, text, file->name);
    cx_arena_free(&arena);
    return added || cx_blame_file(loader->error, file);
}

static bool add_files(list_loader *loader, cx_files files, const cx_warnings *warnings)
{
    if (files.count == 0)
        return add_builtin(loader);
    for (size_t i = 0; i < files.count; i++) {
        loader->warnings = i < loader->files_reported ? NULL : warnings;
        if (!add_file(loader, files.items[i]))
            return false;
        loader->files_reported = CX_MAX(loader->files_reported, i + 1);
    }
    return loader->count > 0 || cx_list_fail_empty(files, loader->error);
}

cx_lexicon *cx_lexicon_load(cx_files files, const cx_folding *folding, cx_budget *budget,
                            const cx_warnings *warnings, cx_error *error)
{
    return cx_lexicon_load_views(files, 0, folding, budget, warnings, error);
}

cx_lexicon *cx_lexicon_load_views(cx_files files, unsigned views, const cx_folding *folding,
                                  cx_budget *budget, const cx_warnings *warnings, cx_error *error)
{
    cx_budget unlimited = cx_budget_start(NULL);
    cx_error unwanted;
    list_loader loader = {.budget = budget ? budget : &unlimited,
                          .error = error ? error : &unwanted,
                          .views = views,
                          .may_assume_latin = true};
    for (;;) {
        loader.lexicon = cx_lexicon_new(folding);
        if (!loader.lexicon) {
            (void)cx_fail_memory(error);
            return NULL;
        }
        if (add_files(&loader, files, warnings))
            return loader.lexicon;
        bool try_again = loader.may_assume_latin && loader.assumed_latin &&
                         loader.lexicon->alphabet.size == CX_MAX_LETTERS;
        cx_lexicon_free(loader.lexicon);
        if (!try_again) {
            cx_blame_option(error, "words");
            return NULL;
        }
        loader.count = 0;
        loader.may_assume_latin = loader.assumed_latin = false;
    }
}
