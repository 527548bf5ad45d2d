#include "lexicon/pile.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/random.h"

#define FIRST_SHEET 16
#define LARGEST_SHEET 1024

struct cx_sheet {
    cx_sheet *next;
    size_t capacity;
    uint8_t records[];
};

/* Words in the order in which they were added, wherever their letters are. */
typedef struct lineup {
    size_t length, count;
    const cx_letter **letters;
    uint8_t *scores;
} lineup;

bool cx_pile_grow(cx_pile *pile, size_t length, cx_store *store)
{
    size_t capacity = CX_MIN(pile->capacity + FIRST_SHEET, LARGEST_SHEET);
    size_t size = capacity * (length + 1);
    cx_sheet *sheet = cx_store_alloc(store, sizeof *sheet + size + CX_CHUNK);
    if (!sheet)
        return false;
    *sheet = (cx_sheet){NULL, capacity};
    *(pile->last ? &pile->last->next : &pile->first) = sheet;
    pile->last = sheet;
    pile->capacity += capacity;
    pile->next = sheet->records;
    pile->end = sheet->records + size;
    return true;
}

static size_t line_up(const cx_words *words, const cx_pile *pile, const cx_letter **letters,
                      uint8_t *scores)
{
    size_t length = (size_t)words->length, count = 0;
    for (; count < words->count; count++) {
        letters[count] = cx_words_at(words, (uint32_t)count);
        scores[count] = words->scores[count];
    }
    for (const cx_sheet *sheet = pile->first; sheet; sheet = sheet->next) {
        const uint8_t *end =
            sheet->next ? sheet->records + sheet->capacity * (length + 1) : pile->next;
        for (const uint8_t *record = sheet->records; record < end; record += length + 1) {
            letters[count] = record;
            scores[count++] = record[length];
        }
    }
    return count;
}

/* Where two words first differ; at least `length` if they are the same. */
CX_INLINE size_t first_difference(const cx_letter *a, const cx_letter *b, size_t length)
{
    for (size_t done = 0; done < length; done += CX_CHUNK) {
        unsigned differing =
            cx_chunk_mask((cx_chunk)(cx_chunk_load(a + done) != cx_chunk_load(b + done)));
        if (differing)
            return done + (size_t)cx_bits_first(differing);
    }
    return length;
}

/* Most lists are alphabetical, which proves at little cost that nothing repeats. */
static bool is_ascending(const lineup *words)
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
    const cx_chunk places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint64_t hash = 0;
    for (size_t done = 0; done < length; done += CX_CHUNK) {
        cx_chunk within_word = (cx_chunk)(places < (uint8_t)(length - done));
        uint64_t halves[2];
        cx_chunk_store(halves, cx_chunk_load(letters + done) & within_word);
        hash = cx_scramble(cx_scramble(hash ^ halves[0]) ^ halves[1]);
    }
    return hash;
}

/* Gives each repeat's score to the word's first place, and takes the repeat out. */
static bool merge_repeats(lineup *words)
{
    size_t mask = ((size_t)4 << cx_bits_last(words->count)) - 1;
    uint32_t *table = calloc(mask + 1, sizeof *table); /* a word's number plus one */
    if (!table)
        return false;
    for (size_t i = 0; i < words->count; i++) {
        const cx_letter *letters = words->letters[i];
        size_t slot = hash_word(letters, words->length) & mask;
        while (table[slot] && first_difference(words->letters[table[slot] - 1], letters,
                                               words->length) < words->length)
            slot = (slot + 1) & mask;
        if (table[slot]) {
            words->scores[table[slot] - 1] = words->scores[i];
            words->scores[i] = UINT8_MAX;
        } else {
            table[slot] = (uint32_t)i + 1;
        }
    }
    free(table);
    return true;
}

/* A counting sort, which keeps the order of ties. */
static bool sort_by_score(const lineup *from, cx_words *words, cx_store *store)
{
    uint32_t tally[UINT8_MAX + 1] = {0}, starts[CX_MAX_SCORE + 1], count = 0;
    for (size_t i = 0; i < from->count; i++)
        tally[from->scores[i]]++;
    for (int score = CX_MAX_SCORE; score >= 0; score--) {
        starts[score] = count;
        count += tally[score];
    }
    size_t length = from->length, size = count * length;
    cx_letter *letters = cx_store_alloc(store, size + CX_WORDS_PADDING + count);
    uint32_t *order = malloc(from->count * sizeof *order + 1);
    if (!letters || !order) {
        free(order);
        return false;
    }
    uint8_t *scores = letters + size + CX_WORDS_PADDING;
    for (size_t i = 0; i < from->count; i++) {
        if (from->scores[i] <= CX_MAX_SCORE)
            order[starts[from->scores[i]]++] = (uint32_t)i;
    }
    /* In rising order, so that each copy's excess is overwritten by the next. */
    for (size_t word = 0; word < count; word++) {
        cx_chunks_copy(letters + word * length, from->letters[order[word]], length);
        scores[word] = from->scores[order[word]];
    }
    memset(letters + size, 0, CX_WORDS_PADDING);
    free(order);
    *words =
        (cx_words){.length = (int)length, .count = count, .letters = letters, .scores = scores};
    return true;
}

bool cx_pile_sort_into(const cx_pile *pile, cx_words *words, cx_store *store)
{
    size_t most = words->count + pile->capacity;
    lineup all = {.length = (size_t)words->length};
    all.letters = malloc(most * (sizeof *all.letters + sizeof *all.scores));
    if (!all.letters)
        return false;
    all.scores = (uint8_t *)(all.letters + most);
    all.count = line_up(words, pile, all.letters, all.scores);
    bool sorted = (is_ascending(&all) || merge_repeats(&all)) && sort_by_score(&all, words, store);
    free(all.letters);
    return sorted;
}
