#include "lexicon/builtin.h"

#include "base/bits.h"
#include "lexicon/internal.h"

#define SCORE_BITS 0x7F
#define BEST_NOT_PLAIN 30

/* The part of the image for one length. */
typedef struct image_section {
    cx_words words;
    const uint8_t *first_scores, *british_scores, *spellings;
    uint32_t spelling_count;
} image_section;

static image_section section_of(int length)
{
    const uint8_t *image = cx_builtin_bytes();
    uint32_t row[CX_IMAGE_ROW_SIZE / CX_IMAGE_NUMBER_SIZE];
    for (size_t i = 0; i < CX_COUNT_OF(row); i++)
        row[i] = (uint32_t)cx_little_endian(
            image + length * CX_IMAGE_ROW_SIZE + i * CX_IMAGE_NUMBER_SIZE, CX_IMAGE_NUMBER_SIZE);
    uint32_t count = row[1];
    image_section section = {{length, count, .letters = image + row[0]}, .spelling_count = row[2]};
    section.words.scores = cx_words_at(&section.words, count) + CX_WORDS_PADDING;
    section.first_scores = section.words.scores + count;
    section.british_scores = section.first_scores + count;
    section.spellings = section.british_scores + count;
    return section;
}

cx_words cx_builtin_words(int length)
{
    return section_of(length).words;
}

/* ---- Views ---- */

/* 0 for a word that the views leave out. */
static int score_in(const image_section *section, uint32_t word, unsigned views)
{
    int first = section->first_scores[word], british = section->british_scores[word];
    if (views & (british & CX_IMAGE_MATURE ? CX_LIST_FAMILY : CX_LIST_MATURE))
        return 0;
    if (views & CX_LIST_FIRST_EDITION)
        return first & SCORE_BITS;
    int score = views & CX_LIST_BRITISH ? british & SCORE_BITS : section->words.scores[word];
    if (!(views & CX_LIST_PLAIN))
        return score;
    if (!(first & SCORE_BITS))
        return 0;
    return first & CX_IMAGE_NOT_PLAIN ? CX_MIN(score, BEST_NOT_PLAIN) : score;
}

/* The word numbers of a view, as they are being sorted. */
typedef struct word_order {
    uint32_t *words, *spare;
    uint32_t count;
} word_order;

/* One pass of a radix sort, which keeps the order of ties. Word w's key is keys[w * stride]. */
static void sort_by(word_order *order, const uint8_t *keys, size_t stride)
{
    uint32_t starts[UINT8_MAX + 2] = {0}, *sorted = order->spare;
    for (uint32_t i = 0; i < order->count; i++)
        starts[keys[order->words[i] * stride] + 1]++;
    for (int key = 0; key < UINT8_MAX; key++)
        starts[key + 1] += starts[key];
    for (uint32_t i = 0; i < order->count; i++)
        sorted[starts[keys[order->words[i] * stride]]++] = order->words[i];
    order->spare = order->words;
    order->words = sorted;
}

bool cx_builtin_view(int length, unsigned views, cx_arena *arena, cx_words *words)
{
    const image_section section = section_of(length);
    const size_t size = (size_t)length, most = section.words.count;
    *words = section.words;
    if (views == 0 || most == 0)
        return true;
    cx_letter *letters = cx_arena_alloc_aligned(arena, most * size + CX_WORDS_PADDING);
    uint8_t *scores = cx_arena_alloc_aligned(arena, most);
    cx_arena_mark mark = cx_arena_here(arena);
    uint32_t *room = cx_arena_alloc_aligned(arena, most * (2 * sizeof *room + 1));
    if (!letters || !scores || !room)
        return false;

    word_order order = {room, room + most, 0};
    uint8_t *demerits = (uint8_t *)(room + 2 * most);
    for (uint32_t word = 0; word < most; word++) {
        demerits[word] = (uint8_t)(CX_MAX_SCORE - score_in(&section, word, views));
        if (demerits[word] < CX_MAX_SCORE)
            order.words[order.count++] = word;
    }
    /* Edition 1's ties are in alphabetical order. */
    for (size_t position = size; (views & CX_LIST_FIRST_EDITION) && position-- > 0;)
        sort_by(&order, section.words.letters + position, size);
    sort_by(&order, demerits, 1);

    for (uint32_t i = 0; i < order.count; i++) {
        memcpy(letters + i * size, cx_words_at(&section.words, order.words[i]), size);
        scores[i] = (uint8_t)(CX_MAX_SCORE - demerits[order.words[i]]);
    }
    memset(letters + order.count * size, 0, CX_WORDS_PADDING);
    cx_arena_rewind(arena, mark);
    *words = (cx_words){length, order.count, .letters = letters, .scores = scores};
    return true;
}

/* ---- Spellings ---- */

/* NULL if the word has none. */
static const uint8_t *find_marks(cx_span word)
{
    if (word.size == 0 || word.size > CX_MAX_WORD_LENGTH)
        return NULL;
    cx_letter letters[CX_MAX_WORD_LENGTH];
    for (size_t i = 0; i < word.size; i++)
        letters[i] = (cx_letter)(word.data[i] - 'A');
    const image_section section = section_of((int)word.size);
    for (size_t low = 0, high = section.spelling_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const uint8_t *spelling = section.spellings + middle * CX_IMAGE_SPELLING_SIZE;
        uint32_t number = (uint32_t)cx_little_endian(spelling, CX_IMAGE_WORD_NUMBER_SIZE);
        int order = memcmp(letters, cx_words_at(&section.words, number), word.size);
        if (order == 0)
            return spelling + CX_IMAGE_WORD_NUMBER_SIZE;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

cx_span cx_builtin_spelling(cx_span word, cx_spelling_room *room)
{
    const uint8_t *marks = find_marks(word);
    if (!marks)
        return word;
    size_t size = 0, next = 0;
    for (size_t i = 0; i < word.size; i++) {
        room->text[size++] = word.data[i];
        for (; next < CX_IMAGE_MOST_MARKS && marks[next] / 4U == i + 1; next++)
            room->text[size++] = CX_IMAGE_MARKS[marks[next] % 4];
    }
    return (cx_span){room->text, size};
}
