#include "lexicon/builtin.h"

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

static uint32_t number_at(const uint8_t *bytes)
{
    uint32_t number = 0;
    for (int i = CX_IMAGE_NUMBER_SIZE - 1; i >= 0; i--)
        number = number << 8 | bytes[i];
    return number;
}

cx_words cx_builtin_words(int length)
{
    const uint8_t *row = image + length * CX_IMAGE_ROW_SIZE;
    cx_words words = {.length = length,
                      .count = number_at(row + CX_IMAGE_NUMBER_SIZE),
                      .letters = image + number_at(row)};
    words.scores = cx_words_at(&words, words.count) + CX_WORDS_PADDING;
    return words;
}
