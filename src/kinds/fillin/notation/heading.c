/* What stands among a fill-in's words without being one: headings, bullets and clues. */
#include "kinds/fillin/notation/list.h"

#include "base/compiler.h"
#include "table/field.h"

#define NUMBERS \
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
#define UNITS                                                                                      \
    "letters letter digits digit characters figures lettres chiffres letras cifras buchstaben "    \
    "ziffern stellen lettere cifre cijfers liter litery bokstäver bogstaver bokstaver kirjainta " \
    "harfli букв буквы γράμματα"
#define LISTS "wordlist words word numbers number answers answer entries entry list"

static bool is_word_byte(char c)
{
    return cx_is_ascii_letter(c) || cx_is_digit(c) || (unsigned char)c >= 0x80;
}

/* Takes the next word and the spaces after it, if it is one of `names`. */
static bool skip_name(cx_span *rest, const char *names)
{
    cx_span word = {rest->data, 0};
    while (word.size < rest->size && is_word_byte(word.data[word.size]))
        word.size++;
    if (word.size == 0 || !cx_span_is_among(word, names))
        return false;
    *rest = cx_span_after(*rest, word.size);
    cx_span_skip(rest, " ");
    return true;
}

/* "5 letters", "Five-letter words (12):", "3 digits", "Length 5", "5:", "Words:". */
static bool skip_heading(cx_span *line)
{
    cx_span rest = *line;
    cx_span_skip(&rest, " \t,;|\"*[(-=_");
    cx_span lead = rest;
    bool has_unit =
        skip_name(&lead, "length") ||
        (skip_name(&lead, "words numbers mots palabras palavras parole wörter woorden") &&
         skip_name(&lead, "of with de di mit van"));
    rest = has_unit ? lead : rest;
    bool has_number = cx_span_skip(&rest, "0123456789") > 0 || skip_name(&rest, NUMBERS);
    cx_span_skip(&rest, " -");
    has_unit = has_number && (skip_name(&rest, UNITS) || has_unit);
    bool has_name = skip_name(&rest, LISTS);
    skip_name(&rest, "list bank");
    if (!has_number && !has_name)
        return false;
    const char *bracket = rest.size > 0 && rest.data[0] == '(' ? cx_span_find_any(rest, ")") : NULL;
    if (bracket)
        rest = cx_span_between(bracket + 1, cx_span_end(rest));
    cx_span_skip(&rest, " \"*])");
    if (cx_span_skip(&rest, ":") == 0 && !has_unit)
        return false;
    cx_span_skip(&rest, " -=_*");
    *line = rest;
    return true;
}

/* "Animals:" on a line of its own, or "Name: ______". */
static bool is_caption(cx_span line)
{
    line = cx_span_strip_end(cx_span_trim(line), " _");
    return line.size > 2 && is_word_byte(line.data[0]) && line.data[line.size - 1] == ':' &&
           !cx_span_find_any(line, ",;\t");
}

/* As most lines are, which spares them the search for a heading. */
static bool is_bare_word(cx_span line)
{
    size_t letters = 0, digits = 0;
    for (size_t index = 0; index < line.size; index++) {
        letters += cx_is_ascii_letter(line.data[index]);
        digits += cx_is_digit(line.data[index]);
    }
    return letters == line.size || digits == line.size;
}

cx_span cx_fillin_without_preamble(cx_span line)
{
    if (is_bare_word(line))
        return line;
    if (is_caption(line))
        return cx_span_after(line, line.size);
    while (skip_heading(&line))
        continue;
    /* A row of a grid may also start with a dash and a space. */
    cx_span item = cx_without_list_mark(line);
    if (item.size > 1 && is_word_byte(item.data[0]) && is_word_byte(item.data[1]))
        line = item;
    /* A list as programs print it: ['CAT', 'DOG']. */
    if (line.size > 2 && line.data[0] == '[' && cx_is_one_of(line.data[1], "'\"") &&
        line.data[line.size - 1] == ']')
        return (cx_span){line.data + 1, line.size - 2};
    return line;
}

bool cx_fillin_is_heading(cx_span line)
{
    return !cx_span_is_blank(line) && cx_span_is_blank(cx_fillin_without_preamble(line));
}

bool cx_fillin_is_header(cx_span line)
{
    cx_span_skip(&line, " \t,;\"");
    return skip_name(&line, LISTS);
}

/* Drops the clue of "word - clue" or "word [clue]". A row of a grid has single cells before its
 * dashes. */
static cx_span without_clue(cx_span line)
{
    cx_span clue = line, word = cx_take_field(&clue, '-').text;
    const char *remark = cx_span_find_any(word, "([");
    if (remark && remark > word.data && remark[-1] == ' ' &&
        cx_is_one_of(cx_span_end(word)[-1], ")]") && word.data[0] >= 'a') {
        clue = line;
        word = cx_span_trim(cx_span_between(word.data, remark));
    }
    bool is_word = word.size >= 2 && is_word_byte(cx_span_end(word)[-1]) &&
                   is_word_byte(cx_span_end(word)[-2]);
    return clue.data && is_word && !cx_span_find_any(line, "=") ? word : line;
}

bool cx_fillin_is_list_line(cx_span line)
{
    cx_span rest = without_clue(cx_fillin_without_preamble(line));
    int letters = 0, gaps = 0;
    for (size_t index = 0; index < rest.size; index++) {
        char c = rest.data[index];
        if (is_word_byte(c)) {
            letters++;
        } else if (c == '.' || c == '-') {
            /* As in X-RAY and U.S.A., they follow a letter. */
            if (index == 0 || !is_word_byte(rest.data[index - 1]))
                return false;
            gaps++;
        } else if (c == '/') {
            /* Without a space after it, it joins the rows of a grid. */
            if (!cx_span_starts_with(cx_span_after(rest, index), "/ "))
                return false;
        } else if (!cx_is_one_of(c, " \t,;|\"'!&()")) {
            return false;
        }
    }
    return gaps == 0 || letters >= CX_MAX(gaps, 2);
}
