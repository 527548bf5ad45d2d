/*
 * CX_EMBED(name, path) defines `static cx_span name(void)`, which gives the bytes of a file. The
 * program pays for them only when they are read.
 */
#ifndef CX_LEXICON_EMBED_H
#define CX_LEXICON_EMBED_H

#include "base/platform.h"
#include "base/span.h"

#ifdef CX_WITHOUT_FILES

/*
 * A WebAssembly module is downloaded whole, so the files stay outside it, and apps/wasm/ loads each
 * by its name on first use. If that fails, this does not return.
 */
const char *cruxel_host_file(const char *name, size_t *size);

#define CX_EMBED(name, path)                               \
    static cx_span name(void)                              \
    {                                                      \
        cx_span bytes;                                     \
        bytes.data = cruxel_host_file(#name, &bytes.size); \
        return bytes;                                      \
    }

#else

/*
 * The assembler copies the bytes in at once, where a compiler would parse millions of numbers.
 * Compile the user with -fno-lto.
 */
#define CX_EMBED(name, path)                                                                     \
    __asm__(CX_READ_ONLY_SECTION "\n.balign 64\ncx_" #name ":\n.incbin \"" path "\"\ncx_" #name  \
                                 "_end:\n" CX_PREVIOUS_SECTION);                                 \
    extern const char name##_start[] __asm__("cx_" #name) __attribute__((visibility("hidden"))); \
    extern const char name##_end[] __asm__("cx_" #name "_end")                                   \
        __attribute__((visibility("hidden")));                                                   \
    static cx_span name(void)                                                                    \
    {                                                                                            \
        return cx_span_between(name##_start, name##_end);                                        \
    }

#endif

#endif
