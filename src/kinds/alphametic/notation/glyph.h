/* The characters of the notation, with their typographic and full-width spellings folded away. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_GLYPH_H
#define CX_KINDS_ALPHAMETIC_NOTATION_GLYPH_H

#include "base/unicode.h"
#include "kinds/alphametic/model/builder.h"

typedef enum cx_alpha_glyph_type {
    CX_GLYPH_LETTER,
    CX_GLYPH_DIGIT,
    CX_GLYPH_HIDDEN,
    CX_GLYPH_SIGN,
    CX_GLYPH_RAISED, /* a superscript digit */
    CX_GLYPH_SPACE,
    CX_GLYPH_QUOTE,
    CX_GLYPH_STRAY,
} cx_alpha_glyph_type;

typedef struct cx_alpha_glyph {
    cx_alpha_glyph_type type;
    cx_char value; /* a sign as a token has it; a digit in ASCII; a letter in its own case */
    cx_span text;  /* as written */
    cx_span marks; /* the end of `text`: those of a letter's marks that do not compose with it */
} cx_alpha_glyph;

/* Takes one glyph off `rest`, which must not be empty. */
cx_alpha_glyph cx_alpha_next_glyph(cx_span *rest);

/* How many ASCII letters with no accent to follow start the text: these need no decoding. */
static inline size_t cx_plain_letters(cx_span text)
{
    size_t count = 0;
    while (count < text.size && cx_is_ascii_letter(text.data[count]))
        count++;
    return count > 0 && count < text.size && (text.data[count] & 0x80) ? count - 1 : count;
}

/* Whether it can be part of a numeral. */
static inline bool cx_glyph_is_symbol(cx_alpha_glyph glyph)
{
    return glyph.type <= CX_GLYPH_HIDDEN;
}

static inline bool cx_glyph_is_sign(cx_alpha_glyph glyph, const char *signs)
{
    return glyph.type == CX_GLYPH_SIGN && cx_is_one_of((char)glyph.value, signs);
}

/* The small letter x, Latin or Cyrillic. */
static inline bool cx_glyph_is_small_cross(cx_alpha_glyph glyph)
{
    return glyph.type == CX_GLYPH_LETTER && (glyph.value == 'x' || glyph.value == U'х');
}

/* The letter x, which books also use to multiply and to hide digits. */
static inline bool cx_glyph_is_cross(cx_alpha_glyph glyph)
{
    return glyph.type == CX_GLYPH_LETTER && glyph.marks.size == 0 &&
           (cx_glyph_is_small_cross(glyph) || glyph.value == 'X');
}

bool cx_alpha_has_lower_case(cx_span text);

/* Whether the text has a dotless i or a dotted capital I. */
bool cx_alpha_is_turkish(cx_span text);

/* Takes any quotation marks off `rest`, and returns whether there were some. */
bool cx_alpha_skip_quotes(cx_span *rest);

/* The size of the "sqrt" in front of a bracket at the start of the text, or 0. */
size_t cx_alpha_root_word(cx_span text);

typedef struct cx_letter_name {
    char text[32];
    size_t size;
} cx_letter_name;

/* A letter's name, which is the same for either case and any Unicode form. */
cx_letter_name cx_alpha_letter_name(cx_alpha_glyph letter, bool turkish);

/* Reads the symbols in `text`, which starts at `place`. Skips separators; a * is hidden. */
bool cx_alpha_read_numeral(cx_alpha_builder *builder, cx_span text, cx_place place,
                           cx_numeral *numeral);

#endif
