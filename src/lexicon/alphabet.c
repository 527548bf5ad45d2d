#include "lexicon/alphabet.h"

cx_alphabet cx_alphabet_latin(void)
{
    cx_alphabet alphabet = {0};
    for (cx_char c = 'A'; c <= 'Z'; c++)
        cx_alphabet_add(&alphabet, c);
    return alphabet;
}

int cx_alphabet_find(const cx_alphabet *alphabet, cx_char c)
{
    int hint = alphabet->hints[c % CX_COUNT_OF(alphabet->hints)];
    if (hint < alphabet->size && alphabet->chars[hint] == c)
        return hint;
    for (int letter = 0; letter < alphabet->size; letter++) {
        if (alphabet->chars[letter] == c)
            return letter;
    }
    return CX_NO_LETTER;
}

int cx_alphabet_add(cx_alphabet *alphabet, cx_char c)
{
    int letter = cx_alphabet_find(alphabet, c);
    if (letter != CX_NO_LETTER || alphabet->size == CX_MAX_LETTERS)
        return letter;
    alphabet->chars[alphabet->size] = c;
    alphabet->hints[c % CX_COUNT_OF(alphabet->hints)] = (uint8_t)alphabet->size;
    return alphabet->size++;
}

bool cx_alphabet_find_word(const cx_alphabet *alphabet, const cx_char *chars, size_t length,
                           cx_letter *letters)
{
    for (size_t i = 0; i < length; i++) {
        int letter = cx_alphabet_find(alphabet, chars[i]);
        if (letter == CX_NO_LETTER)
            return false;
        letters[i] = (cx_letter)letter;
    }
    return true;
}

bool cx_alphabet_add_word(cx_alphabet *alphabet, const cx_char *chars, size_t length,
                          cx_letter *letters)
{
    for (size_t i = 0; i < length; i++) {
        int letter = cx_alphabet_add(alphabet, chars[i]);
        if (letter == CX_NO_LETTER)
            return false;
        letters[i] = (cx_letter)letter;
    }
    return true;
}

void cx_alphabet_spell(const cx_alphabet *alphabet, const cx_letter *letters, size_t length,
                       cx_buffer *text)
{
    for (size_t i = 0; i < length; i++)
        cx_buffer_unicode(text, alphabet->chars[letters[i]]);
}
