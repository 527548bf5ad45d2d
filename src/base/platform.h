/* What differs between systems. No other file of the library asks which one it is built for. */
#ifndef CX_BASE_PLATFORM_H
#define CX_BASE_PLATFORM_H

#include "base/buffer.h"

/* The assembler's words for entering the section of constants, and for leaving it. */
#if defined(__APPLE__)
#define CX_READ_ONLY_SECTION ".const_data"
#define CX_PREVIOUS_SECTION ".text"
#elif defined(_WIN32)
#define CX_READ_ONLY_SECTION ".section .rdata,\"dr\""
#define CX_PREVIOUS_SECTION ".text"
#else
#define CX_READ_ONLY_SECTION ".pushsection .rodata"
#define CX_PREVIOUS_SECTION ".popsection"
#endif

#define CX_HUGE_PAGE ((size_t)2 << 20)

/* Like malloc, in huge pages where the system has them. The size is a multiple of CX_HUGE_PAGE. */
void *cx_malloc_huge(size_t size);

/*
 * Appends the bytes in another encoding, with names such as "UTF-8", "CP1252" and "KOI8-R". False
 * if they cannot all be converted.
 */
bool cx_recode(const char *from, const char *to, cx_span bytes, cx_buffer *out);

/* Appends whole units of UTF-16 as UTF-8, with U+FFFD for a lone surrogate. Memory may fail it. */
bool cx_recode_utf16(cx_span units, bool is_little_endian, cx_buffer *out);

/* The cores that this process may run on; at least one. */
int cx_allowed_cores(void);

/* Whether the processor and the system support all the instructions of these code paths. */
bool cx_runs_avx2(void);
bool cx_runs_avx512(void);

#endif
