#include "lexicon/clues/clues.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/bits.h"
#include "base/hash_set.h"
#include "base/random.h"
#include "lexicon/clues/data.h"

enum {
    GZIP_HEADER_SIZE = 10,
    GZIP_TRAILER_SIZE = 8, /* a checksum, and then the size of the text */
    GZIP_NUMBER_SIZE = 4,

    GOOD_WEIGHT = 6,
    IDEAL_WORD_SCORE = 90,
    POOR_CLUE_PENALTY = 15,
    FOREIGN_SCORE = 20, /* the most that the other country's spellings have */
};

typedef struct gzip_member {
    cx_span first_word, deflated;
    size_t text_size;
} gzip_member;

static bool next_member(cx_span *rest, gzip_member *member)
{
    if (rest->size == 0)
        return false;
    cx_span name = cx_span_of(rest->data + GZIP_HEADER_SIZE);
    uint64_t size = 0;
    cx_next_token(&name, " ", &member->first_word);
    cx_span_to_number(cx_span_trim(name), &size);
    member->deflated = (cx_span){cx_span_end(name) + 1, (size_t)size};
    const char *end = cx_span_end(member->deflated) + GZIP_TRAILER_SIZE;
    member->text_size =
        (size_t)cx_little_endian((const uint8_t *)end - GZIP_NUMBER_SIZE, GZIP_NUMBER_SIZE);
    *rest = cx_span_between(end, cx_span_end(*rest));
    return true;
}

/* Replaces the buffer's text. False when memory runs out. */
static bool inflate_member(const gzip_member *member, cx_buffer *text)
{
    text->size = 0;
    z_stream stream = {.next_in = (const Bytef *)member->deflated.data,
                       .avail_in = (uInt)member->deflated.size,
                       .next_out = (Bytef *)cx_buffer_extend(text, member->text_size),
                       .avail_out = (uInt)member->text_size};
    if (!stream.next_out || inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        return false;
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return is_whole;
}

static cx_span take_field(cx_span *line)
{
    cx_span field = cx_span_between(line->data, memchr(line->data, '\t', line->size));
    *line = cx_span_after(*line, field.size + 1);
    return field;
}

/* Orders a word of the data and a folded one, as strcmp does. */
static int compare(cx_span word, const cx_char *letters, size_t length)
{
    for (size_t at = 0; at < word.size && at < length; at++)
        if ((cx_char)word.data[at] != letters[at])
            return (cx_char)word.data[at] < letters[at] ? -1 : 1;
    return (word.size > length) - (word.size < length);
}

static cx_builtin_clue read_clue(cx_span line, cx_arena *arena)
{
    const char *marks = take_field(&line).data;
    cx_span enumeration = take_field(&line);
    return (cx_builtin_clue){cx_arena_string(arena, line),
                             enumeration.size > 0 ? cx_arena_string(arena, enumeration) : NULL,
                             marks[0] - '0', marks[1] - '0', marks[2] == 'm'};
}

bool cx_wants_builtin_clues(cx_files files)
{
    for (size_t index = 0; index < files.count; index++)
        if (files.items[index]->builtin)
            return true;
    return false;
}

bool cx_builtin_clues_find(const cx_char *letters, size_t length, cx_arena *arena,
                           cx_builtin_clues *clues)
{
    *clues = (cx_builtin_clues){0};
    cx_span rest = cx_clue_data();
    gzip_member member, next;
    if (!next_member(&rest, &member))
        return true;
    while (next_member(&rest, &next) && compare(next.first_word, letters, length) <= 0)
        member = next;
    cx_buffer text = {0};
    bool ok = inflate_member(&member, &text);
    for (cx_span lines = cx_buffer_view(&text), line; ok && cx_next_line(&lines, &line);)
        if (compare(take_field(&line), letters, length) == 0)
            ok = CX_APPEND(arena, clues->items, clues->count, read_clue(line, arena));
    cx_buffer_free(&text);
    return ok && !arena->failed;
}

/* ---- The words that have clues ---- */

static uint64_t hash_of(const cx_char *letters, size_t length)
{
    return cx_hash((cx_span){(const char *)letters, length * sizeof *letters});
}

typedef struct clued_words {
    cx_hash_set all, good; /* those with any clue that the level allows, and with a good one */
    cx_hash_set own;       /* those that the user has clued or asked for */
} clued_words;

static bool gather_words(int level, clued_words *clued)
{
    cx_buffer text = {0};
    gzip_member member;
    bool ok = true;
    for (cx_span rest = cx_clue_data(); ok && next_member(&rest, &member);) {
        ok = inflate_member(&member, &text);
        for (cx_span lines = cx_buffer_view(&text), line; ok && cx_next_line(&lines, &line);) {
            cx_span word = take_field(&line);
            if (line.data[0] - '0' > level)
                continue;
            cx_char letters[CX_MAX_WORD_LENGTH];
            for (size_t at = 0; at < word.size; at++)
                letters[at] = (cx_char)word.data[at];
            uint64_t hash = hash_of(letters, word.size);
            cx_hash_set_add(&clued->all, hash);
            if (line.data[1] - '0' >= GOOD_WEIGHT)
                cx_hash_set_add(&clued->good, hash);
        }
    }
    cx_buffer_free(&text);
    return ok && !clued->all.failed && !clued->good.failed && !clued->own.failed;
}

/* Each level has a familiarity that suits it best, or else the commonest words would fill all. */
static int score_for(const cx_clued_terms *terms, int score, bool has_good_clue)
{
    static const int ideal_scores[] = {82, 72, 64, 57, 50};
    int excess = score - ideal_scores[terms->level];
    if (terms->scores_are_familiarity && score < CX_MAX_SCORE)
        score = IDEAL_WORD_SCORE - (excess > 0 ? excess / 2 : -excess);
    return CX_MAX(score - (has_good_clue ? 0 : POOR_CLUE_PENALTY), terms->min_score);
}

static bool copy_words(const cx_lexicon *base, int length, const cx_clued_terms *terms,
                       const clued_words *clued, cx_lexicon *lexicon, cx_error *error)
{
    const cx_alphabet *alphabet = cx_lexicon_alphabet(base);
    const cx_words *words = cx_lexicon_words(base, length);
    uint32_t count = words ? cx_words_scoring(words, terms->min_score) : 0;
    for (uint32_t word = 0; word < count; word++) {
        cx_char letters[CX_MAX_WORD_LENGTH];
        for (int at = 0; at < length; at++)
            letters[at] = alphabet->chars[cx_words_at(words, word)[at]];
        uint64_t hash = hash_of(letters, (size_t)length);
        bool is_own = cx_hash_set_has(&clued->own, hash);
        bool is_foreign = terms->scores_are_familiarity && words->scores[word] <= FOREIGN_SCORE;
        if (!is_own && (is_foreign || !cx_hash_set_has(&clued->all, hash)))
            continue;
        bool has_good_clue = is_own || cx_hash_set_has(&clued->good, hash);
        int score = score_for(terms, words->scores[word], has_good_clue);
        if (!cx_lexicon_add(lexicon, letters, (size_t)length, score, error))
            return false;
    }
    return words || cx_fail_memory(error);
}

cx_lexicon *cx_lexicon_with_clues(const cx_lexicon *base, const cx_clued_terms *terms,
                                  cx_error *error)
{
    clued_words clued = {0};
    for (size_t index = 0; index < terms->others.count; index++) {
        const cx_entry *entry = &terms->others.items[index];
        cx_hash_set_add(&clued.own, hash_of(entry->letters, entry->length));
    }
    cx_lexicon *lexicon = cx_lexicon_new(cx_lexicon_folding(base));
    bool ok = (lexicon && gather_words(terms->level, &clued)) || cx_fail_memory(error);
    for (int length = 1; ok && length <= CX_MAX_WORD_LENGTH; length++)
        ok = copy_words(base, length, terms, &clued, lexicon, error);
    cx_hash_set_free(&clued.all);
    cx_hash_set_free(&clued.good);
    cx_hash_set_free(&clued.own);
    if (ok)
        return lexicon;
    cx_lexicon_free(lexicon);
    return NULL;
}
