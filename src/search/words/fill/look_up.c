#include "search/words/fill/look_up.h"

cx_listed_word cx_look_up_word(const cx_lexicon *lexicon, const cx_char *chars, size_t length)
{
    cx_listed_word word = {(uint32_t)length, CX_NO_WORD, 0};
    cx_letter letters[CX_MAX_WORD_LENGTH];
    if (length == 0 || length > CX_MAX_WORD_LENGTH ||
        !cx_alphabet_find_word(cx_lexicon_alphabet(lexicon), chars, length, letters))
        return word;
    const cx_words *words = cx_lexicon_indexed(lexicon, (int)length);
    if (words)
        word.number = cx_words_find(words, letters);
    if (words && word.number != CX_NO_WORD)
        word.score = words->scores[word.number];
    return word;
}

cx_listed_word cx_look_up_entry(const cx_lexicon *lexicon, const cx_grid *grid, const cx_char *fill,
                                int slot)
{
    const cx_slot *run = &grid->slots[slot];
    cx_char chars[CX_MAX_WORD_LENGTH];
    size_t length = 0;
    for (int position = 0; position < run->length && length <= CX_MAX_WORD_LENGTH; position++) {
        int cell = cx_slot_cell(run, position);
        cx_char_string own = cx_char_text(fill[cell] == CX_REBUS ? ' ' : fill[cell]);
        const char *text = fill[cell] == CX_REBUS ? grid->cells[cell].rebus : own.text;
        length += cx_fold(cx_lexicon_folding(lexicon), cx_span_of(text), chars + length,
                          CX_MAX_WORD_LENGTH - length);
    }
    return cx_look_up_word(lexicon, chars, length);
}
