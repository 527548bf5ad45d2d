#include "lexicon/clues/data.h"

#include "lexicon/embed.h"

CX_EMBED(clues, CX_CLUE_DATA)

cx_span cx_clue_data(void)
{
    return clues();
}
