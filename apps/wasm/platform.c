/* What takes the place of parts of Emscripten's C library. */
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "host.h"

/* The loader makes a new view of the memory for each use. */
void emscripten_notify_memory_growth(size_t index);
void emscripten_notify_memory_growth(size_t index)
{
    (void)index;
}

bool grow_to(size_t size) __asm__("__real_emscripten_resize_heap");
bool grow_ahead(size_t size) __asm__("__wrap_emscripten_resize_heap");

/* Growing the memory sets off JavaScript's garbage collector, while unused pages cost nothing. */
bool grow_ahead(size_t size)
{
    const size_t spare = 32 << 20;
    return (size < SIZE_MAX - spare && grow_to(size + spare)) || grow_to(size);
}

/* iconv's tables would be a quarter of the first download, and JavaScript has the same ones. */

typedef struct encodings {
    char from[64], to[64];
} encodings;

iconv_t iconv_open(const char *tocode, const char *fromcode)
{
    encodings *names = malloc(sizeof *names);
    if (!names)
        host_exhausted();
    (void)snprintf(names->from, sizeof names->from, "%s", fromcode);
    (void)snprintf(names->to, sizeof names->to, "%s", tocode);
    return names;
}

size_t iconv(iconv_t cd, char **inbuf, size_t *inbytesleft, char **outbuf, size_t *outbytesleft)
{
    const encodings *names = cd;
    ptrdiff_t size =
        inbuf ? host_recode(names->from, names->to, *inbuf, *inbytesleft, *outbuf, *outbytesleft)
              : 0;
    if (size < 0)
        return (size_t)-1;
    if (inbuf) {
        *inbuf += *inbytesleft;
        *inbytesleft = 0;
    }
    *outbuf += size;
    *outbytesleft -= (size_t)size;
    return 0;
}

int iconv_close(iconv_t cd)
{
    free(cd);
    return 0;
}
