#include "lexicon/words.h"

#include "base/bits.h"

#ifdef __APPLE__
#define READ_ONLY_SECTION ".const_data"
#define PREVIOUS_SECTION ".text"
#else
#define READ_ONLY_SECTION ".pushsection .rodata"
#define PREVIOUS_SECTION ".popsection"
#endif

/* The assembler copies the file in at once, where a compiler would parse millions of numbers. */
__asm__(READ_ONLY_SECTION "\n.balign 64\ncx_builtin_image:\n.incbin \"" CX_BUILTIN_IMAGE
                          "\"\n" PREVIOUS_SECTION);
extern const uint8_t image[] __asm__("cx_builtin_image") __attribute__((visibility("hidden")));

cx_words cx_builtin_words(int length)
{
    const uint8_t *row = image + length * CX_IMAGE_ROW_SIZE;
    cx_words words = {
        .length = length,
        .count = (uint32_t)cx_little_endian(row + CX_IMAGE_NUMBER_SIZE, CX_IMAGE_NUMBER_SIZE),
        .letters = image + cx_little_endian(row, CX_IMAGE_NUMBER_SIZE)};
    words.scores = cx_words_at(&words, words.count) + CX_WORDS_PADDING;
    return words;
}
