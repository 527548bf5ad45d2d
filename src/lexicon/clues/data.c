#include "lexicon/clues/data.h"

#include "lexicon/embed.h"

CX_EMBED(clue_bytes, CX_CLUE_DATA);

cx_span cx_clue_data(void)
{
    return cx_span_between((const char *)clue_bytes, (const char *)clue_bytes_end);
}
