/* Puts a file into the program, which pays for it only when it is read. */
#ifndef CX_LEXICON_EMBED_H
#define CX_LEXICON_EMBED_H

#include <stdint.h>

#ifdef __APPLE__
#define CX_READ_ONLY_SECTION ".const_data"
#define CX_PREVIOUS_SECTION ".text"
#else
#define CX_READ_ONLY_SECTION ".pushsection .rodata"
#define CX_PREVIOUS_SECTION ".popsection"
#endif

/*
 * Declares the file's bytes as running from `name` to `name_end`. The assembler copies them in at
 * once, where a compiler would parse millions of numbers. Compile the user with -fno-lto.
 */
#define CX_EMBED(name, path)                                                                    \
    __asm__(CX_READ_ONLY_SECTION "\n.balign 64\ncx_" #name ":\n.incbin \"" path "\"\ncx_" #name \
                                 "_end:\n" CX_PREVIOUS_SECTION);                                \
    extern const uint8_t name[] __asm__("cx_" #name) __attribute__((visibility("hidden")));     \
    extern const uint8_t name##_end[] __asm__("cx_" #name "_end")                               \
        __attribute__((visibility("hidden")))

#endif
