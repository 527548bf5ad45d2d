#include "kinds/word_lists.h"

bool cx_uses_builtin_list(const cx_options *options)
{
    for (size_t i = 0; i < options->words.count; i++)
        if (options->words.items[i]->builtin)
            return true;
    return options->words.count == 0 && options->language == CX_ENGLISH;
}

unsigned cx_views_of(const cx_options *options, cx_word_use use)
{
    if (!cx_uses_builtin_list(options))
        return 0;
    bool is_family = options->given.family ? options->family : use == CX_FOR_CLASSROOM;
    unsigned views = is_family && use != CX_FOR_DECODING ? CX_LIST_FAMILY : 0;
    if (options->edition == 1)
        return views | CX_LIST_FIRST_EDITION;
    return views | (options->spelling == CX_SPELLING_BRITISH ? CX_LIST_BRITISH : 0) |
           (use != CX_FOR_CROSSWORDS ? CX_LIST_PLAIN : 0);
}

bool cx_has_spellings(const cx_options *options)
{
    return cx_uses_builtin_list(options) && options->edition != 1;
}

cx_span cx_spelling_of(const cx_options *options, cx_span word, cx_spelling_room *room)
{
    return cx_has_spellings(options) ? cx_builtin_spelling(word, room) : word;
}
