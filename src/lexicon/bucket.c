#include "lexicon/bucket.h"

#include "base/bits.h"
#include "base/random.h"

#define FIRST_BLOCK 16
#define LARGEST_BLOCK 1024

struct cx_bucket_block {
    cx_bucket_block *next;
    size_t capacity;
    uint8_t records[];
};

/* Words in the order in which they were added, wherever their letters are. */
typedef struct word_refs {
    size_t length, count;
    const cx_letter **letters;
    uint8_t *scores;
} word_refs;

bool cx_bucket_grow(cx_bucket *bucket, size_t length, cx_arena *arena)
{
    size_t capacity = CX_MIN(bucket->capacity + FIRST_BLOCK, LARGEST_BLOCK);
    size_t size = capacity * (length + 1);
    cx_bucket_block *block = cx_arena_alloc_aligned(arena, sizeof *block + size + CX_BYTES16);
    if (!block)
        return false;
    *block = (cx_bucket_block){NULL, capacity};
    *(bucket->last ? &bucket->last->next : &bucket->first) = block;
    bucket->last = block;
    bucket->capacity += capacity;
    bucket->next = block->records;
    bucket->end = block->records + size;
    return true;
}

static size_t list_refs(const cx_words *words, const cx_bucket *bucket, const cx_letter **letters,
                        uint8_t *scores)
{
    size_t length = (size_t)words->length, count = 0;
    for (; count < words->count; count++) {
        letters[count] = cx_words_at(words, (uint32_t)count);
        scores[count] = words->scores[count];
    }
    for (const cx_bucket_block *block = bucket->first; block; block = block->next) {
        const uint8_t *end =
            block->next ? block->records + block->capacity * (length + 1) : bucket->next;
        for (const uint8_t *record = block->records; record < end; record += length + 1) {
            letters[count] = record;
            scores[count++] = record[length];
        }
    }
    return count;
}

/* Where two words first differ; at least `length` if they are the same. */
CX_INLINE size_t first_difference(const cx_letter *a, const cx_letter *b, size_t length)
{
    for (size_t done = 0; done < length; done += CX_BYTES16) {
        unsigned differing =
            cx_bytes16_mask((cx_bytes16)(cx_bytes16_load(a + done) != cx_bytes16_load(b + done)));
        if (differing)
            return done + (size_t)cx_bits_first(differing);
    }
    return length;
}

/* Most lists are alphabetical, which proves at little cost that nothing repeats. */
static bool is_ascending(const word_refs *words)
{
    for (size_t i = 1; i < words->count; i++) {
        const cx_letter *before = words->letters[i - 1], *after = words->letters[i];
        size_t at = first_difference(before, after, words->length);
        if (at >= words->length || before[at] > after[at])
            return false;
    }
    return true;
}

CX_INLINE uint64_t hash_word(const cx_letter *letters, size_t length)
{
    const cx_bytes16 places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint64_t hash = 0;
    for (size_t done = 0; done < length; done += CX_BYTES16) {
        cx_bytes16 within_word = (cx_bytes16)(places < (uint8_t)(length - done));
        uint64_t halves[2];
        cx_bytes16_store(halves, cx_bytes16_load(letters + done) & within_word);
        hash = cx_scramble(cx_scramble(hash ^ halves[0]) ^ halves[1]);
    }
    return hash;
}

/* A power of two, at most half of which is used. */
static size_t table_size(size_t count)
{
    return (size_t)4 << cx_bits_last(count);
}

/* Gives each repeat's score to the word's first place, and takes the repeat out. */
static void merge_repeats(const word_refs *words, uint32_t *table)
{
    const cx_letter **letters = words->letters;
    const size_t length = words->length, count = words->count, size = table_size(count);
    memset(table, 0, size * sizeof *table); /* a slot holds a word's number plus one */
    for (size_t i = 0; i < count; i++) {
        size_t slot = hash_word(letters[i], length) & (size - 1);
        while (table[slot] &&
               first_difference(letters[table[slot] - 1], letters[i], length) < length)
            slot = (slot + 1) & (size - 1);
        if (table[slot]) {
            words->scores[table[slot] - 1] = words->scores[i];
            words->scores[i] = UINT8_MAX;
        } else {
            table[slot] = (uint32_t)i + 1;
        }
    }
}

/* A counting sort, which keeps the order of ties. Returns the number of words that stay. */
static uint32_t rank_by_score(word_refs words, const cx_letter **ranked, uint8_t *scores)
{
    uint32_t tally[UINT8_MAX + 1] = {0}, starts[CX_MAX_SCORE + 1], count = 0;
    for (size_t i = 0; i < words.count; i++)
        tally[words.scores[i]]++;
    for (int score = CX_MAX_SCORE; score >= 0; score--) {
        starts[score] = count;
        if (tally[score] > 0)
            memset(scores + count, score, tally[score]);
        count += tally[score];
    }
    for (size_t i = 0; i < words.count; i++) {
        if (words.scores[i] <= CX_MAX_SCORE)
            ranked[starts[words.scores[i]]++] = words.letters[i];
    }
    return count;
}

bool cx_bucket_sort_into(const cx_bucket *bucket, cx_words *words, cx_arena *arena)
{
    size_t length = (size_t)words->length, most = words->count + bucket->capacity;
    cx_letter *letters = cx_arena_alloc_aligned(arena, most * length + CX_WORDS_PADDING);
    uint8_t *scores = cx_arena_alloc_aligned(arena, most);

    /* The table of repeats and then the ranking take turns in the same room. */
    size_t room_size = table_size(most) * sizeof(uint32_t);
    cx_arena_mark mark = cx_arena_here(arena);
    char *room = cx_arena_alloc_aligned(arena, room_size + most * (sizeof(cx_letter *) + 1));
    if (!letters || !scores || !room)
        return false;
    word_refs all = {.length = length, .letters = (void *)(room + room_size)};
    all.scores = (uint8_t *)(all.letters + most);
    all.count = list_refs(words, bucket, all.letters, all.scores);
    if (!is_ascending(&all))
        merge_repeats(&all, (void *)room);
    const cx_letter **ranked = (void *)room;
    uint32_t count = rank_by_score(all, ranked, scores);

    /* In rising order, so that each copy's excess is overwritten by the next. */
    for (size_t word = 0; word < count; word++)
        cx_bytes16_copy(letters + word * length, ranked[word], length);
    memset(letters + count * length, 0, CX_WORDS_PADDING);
    cx_arena_rewind(arena, mark);
    *words = (cx_words){(int)length, count, .letters = letters, .scores = scores};
    return true;
}
