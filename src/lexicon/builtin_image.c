/* Where the image of the built-in list comes from. Nothing else knows. */
#include "lexicon/embed.h"
#include "lexicon/internal.h"

CX_EMBED(english, CX_BUILTIN_IMAGE)

const uint8_t *cx_builtin_bytes(void)
{
    return (const uint8_t *)english().data;
}
