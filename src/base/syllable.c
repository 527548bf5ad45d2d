#include "base/syllable.h"

enum {
    BLOCK_SIZE = 128,
    PART_BITS = 7,
    MOST_PARTS = 4,
    VIRAMA = 0x4D, /* in each block up to Sinhala's */
    FIRST_CONSONANT = 0x15,
    LAST_CONSONANT = 0x39,
    TAMIL = 0xB80,
    SINHALA = 0xD80,
    ZERO_WIDTH_NON_JOINER = 0x200C,
    ZERO_WIDTH_JOINER = 0x200D,
};

typedef struct syllable_parts {
    cx_char block;
    int count;
    uint8_t parts[2 * MOST_PARTS];
} syllable_parts;

/* Tamil and Sinhala write a consonant that has no vowel apart, and so do their crosswords. */
static bool is_joinable(cx_char block, cx_char c)
{
    return block != TAMIL && block < SINHALA && c >= block + FIRST_CONSONANT &&
           c <= block + LAST_CONSONANT;
}

/* Joiners only choose among the shapes of a conjunct. */
static cx_char next_part(cx_span *rest)
{
    while (rest->size > 0) {
        cx_char c = cx_next_composed(rest);
        if (c != ZERO_WIDTH_JOINER && c != ZERO_WIDTH_NON_JOINER)
            return c;
    }
    return 0;
}

static void take_marks(syllable_parts *syllable, int most, cx_span *rest)
{
    for (cx_span ahead = *rest; syllable->count < most; *rest = ahead) {
        cx_char c = next_part(&ahead);
        if (c <= syllable->block || c >= syllable->block + BLOCK_SIZE || !cx_char_is_mark(c))
            return;
        syllable->parts[syllable->count++] = (uint8_t)(c - syllable->block);
    }
}

/* After a virama, takes the next consonant and its marks if all of them fit. */
static bool take_conjunct(syllable_parts *syllable, cx_span *rest)
{
    syllable_parts longer = *syllable;
    cx_span ahead = *rest;
    cx_char consonant = next_part(&ahead);
    if (longer.parts[longer.count - 1] != VIRAMA || !is_joinable(longer.block, consonant))
        return false;
    longer.parts[longer.count - 1] = (uint8_t)(consonant - longer.block);
    take_marks(&longer, MOST_PARTS + 1, &ahead);
    if (longer.count > MOST_PARTS)
        return false;
    *syllable = longer;
    *rest = ahead;
    return true;
}

/* Unicode has क़ as one character and as two, and its normal form is the two. */
static bool start_syllable(syllable_parts *syllable, cx_char letter)
{
    cx_char parts[2];
    *syllable = (syllable_parts){.block = letter / BLOCK_SIZE * BLOCK_SIZE};
    for (int count = cx_char_normal_parts(letter, parts); syllable->count < count;
         syllable->count++)
        syllable->parts[syllable->count] = (uint8_t)(parts[syllable->count] - syllable->block);
    return syllable->parts[0] != 0;
}

cx_char cx_finish_syllable(cx_char letter, cx_span *rest)
{
    syllable_parts syllable;
    if (letter < CX_FIRST_SYLLABIC || letter > CX_LAST_SYLLABIC || !cx_char_is_letter(letter) ||
        !start_syllable(&syllable, letter))
        return letter;
    take_marks(&syllable, MOST_PARTS, rest);
    for (bool grew = syllable.count > 1; grew;)
        grew = take_conjunct(&syllable, rest);
    if (syllable.count == 1)
        return letter;
    cx_char packed = (syllable.block - CX_FIRST_SYLLABIC) / BLOCK_SIZE + 1;
    for (int i = 0; i < MOST_PARTS; i++)
        packed = packed << PART_BITS | (i < syllable.count ? syllable.parts[i] : 0);
    return packed;
}

cx_char_string cx_syllable_text(cx_char syllable)
{
    cx_char_string string = {{0}};
    char *end = string.text;
    cx_char block = CX_FIRST_SYLLABIC + ((syllable >> MOST_PARTS * PART_BITS) - 1) * BLOCK_SIZE;
    for (int i = MOST_PARTS; i-- > 0;) {
        cx_char c = block + (syllable >> i * PART_BITS) % BLOCK_SIZE;
        if (end > string.text && is_joinable(block, c))
            end = cx_put_text(end, cx_char_text(block + VIRAMA).text);
        if (c != block)
            end = cx_put_text(end, cx_char_text(c).text);
    }
    return string;
}
