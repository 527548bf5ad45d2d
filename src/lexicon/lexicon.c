#include "lexicon/lexicon.h"

#include <stdlib.h>

#include "lexicon/internal.h"

/* What a length without words points to, so that its users need no special case. */
static const uint64_t nothing[CX_MAX_WORD_LENGTH] = {0};

static cx_words no_words(int length)
{
    const uint8_t *zeros = (const uint8_t *)nothing;
    return (cx_words){length, 0, zeros, zeros, .index = nothing};
}

cx_lexicon *cx_lexicon_new(const cx_folding *folding)
{
    cx_lexicon *lexicon = calloc(1, sizeof *lexicon);
    if (!lexicon)
        return NULL;
    if (folding)
        lexicon->folding = *folding;
    lexicon->words[CX_MAX_WORD_LENGTH + 1] = no_words(0);
    lexicon->arena.huge_pages = true;
    cx_mutex_init(&lexicon->lock);
    return lexicon;
}

cx_lexicon *cx_lexicon_extend(const cx_lexicon *base)
{
    cx_lexicon *lexicon = cx_lexicon_new(&base->folding);
    if (lexicon) {
        lexicon->alphabet = base->alphabet;
        lexicon->base = base;
    }
    return lexicon;
}

void cx_lexicon_free(cx_lexicon *lexicon)
{
    if (!lexicon)
        return;
    cx_arena_free(&lexicon->arena);
    cx_mutex_destroy(&lexicon->lock);
    free(lexicon);
}

const cx_alphabet *cx_lexicon_alphabet(const cx_lexicon *lexicon)
{
    return &lexicon->alphabet;
}

const cx_folding *cx_lexicon_folding(const cx_lexicon *lexicon)
{
    return &lexicon->folding;
}

bool cx_lexicon_add(cx_lexicon *lexicon, const cx_char *chars, size_t length, int score,
                    cx_error *error)
{
    cx_letter letters[CX_MAX_WORD_LENGTH];
    if (length < 1 || length > CX_MAX_WORD_LENGTH)
        return cx_fail_limit(error, CX_NOWHERE, "a word has %zu letters, but the limit is 1 to %d",
                             length, CX_MAX_WORD_LENGTH);
    if (score == CX_BANNED) {
        if (!cx_alphabet_find_word(&lexicon->alphabet, chars, length, letters))
            return true;
    } else if (!cx_alphabet_add_word(&lexicon->alphabet, chars, length, letters)) {
        return cx_fail_limit(
            error, CX_NOWHERE,
            "the words have more distinct letters than the limit of %d; take out those "
            "in other scripts",
            CX_MAX_LETTERS);
    }
    uint8_t *record = cx_bucket_push(&lexicon->buckets[length], length, &lexicon->arena);
    if (!record)
        return cx_fail_memory(error);
    memcpy(record, letters, length);
    record[length] = (uint8_t)score;
    return true;
}

static bool sort_length(cx_lexicon *lexicon, int length)
{
    cx_words *words = &lexicon->words[length];
    *words = no_words(length);
    if (lexicon->builtin && !cx_builtin_view(length, lexicon->views, &lexicon->arena, words))
        return false;
    if (lexicon->base) {
        const cx_words *inherited = cx_lexicon_words(lexicon->base, length);
        if (!inherited)
            return false;
        words->count = inherited->count;
        words->letters = inherited->letters;
        words->scores = inherited->scores;
    }
    const cx_bucket *bucket = &lexicon->buckets[length];
    return cx_bucket_is_empty(bucket) || cx_bucket_sort_into(bucket, words, &lexicon->arena);
}

static const cx_words *make_ready(const cx_lexicon *shared, int length, cx_readiness wanted)
{
    if (length < 1 || length > CX_MAX_WORD_LENGTH)
        return &shared->words[CX_MAX_WORD_LENGTH + 1];

    /* Putting work off changes nothing that a caller can see, so to them it is still constant. */
    cx_lexicon *lexicon = (cx_lexicon *)shared;
    _Atomic cx_readiness *readiness = &lexicon->readiness[length];
    cx_words *words = &lexicon->words[length];
    if (*readiness < wanted) {
        cx_lock(&lexicon->lock);
        if (*readiness == CX_UNSORTED && sort_length(lexicon, length))
            *readiness = CX_SORTED;
        if (*readiness == CX_SORTED && wanted == CX_INDEXED &&
            cx_words_index(words, lexicon->alphabet.size, &lexicon->arena))
            *readiness = CX_INDEXED;
        cx_unlock(&lexicon->lock);
    }
    return *readiness >= wanted ? words : NULL;
}

/* An extension that adds no letter, and no word of this length, shares its base's index. */
static const cx_lexicon *owner_of_length(const cx_lexicon *lexicon, int length)
{
    while (lexicon->base && lexicon->base->alphabet.size == lexicon->alphabet.size && length >= 1 &&
           length <= CX_MAX_WORD_LENGTH && cx_bucket_is_empty(&lexicon->buckets[length]))
        lexicon = lexicon->base;
    return lexicon;
}

const cx_words *cx_lexicon_words(const cx_lexicon *lexicon, int length)
{
    return make_ready(owner_of_length(lexicon, length), length, CX_SORTED);
}

const cx_words *cx_lexicon_indexed(const cx_lexicon *lexicon, int length)
{
    return make_ready(owner_of_length(lexicon, length), length, CX_INDEXED);
}

bool cx_lexicon_find(const cx_lexicon *lexicon, const cx_char *chars, size_t length,
                     cx_listed_word *word)
{
    *word = (cx_listed_word){(uint32_t)length, CX_NO_WORD, 0};
    cx_letter letters[CX_MAX_WORD_LENGTH];
    if (length == 0 || length > CX_MAX_WORD_LENGTH ||
        !cx_alphabet_find_word(&lexicon->alphabet, chars, length, letters))
        return true;
    const cx_words *words = cx_lexicon_indexed(lexicon, (int)length);
    if (words && (word->number = cx_words_find(words, letters)) != CX_NO_WORD)
        word->score = words->scores[word->number];
    return words != NULL;
}
