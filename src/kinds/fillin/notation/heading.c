/* What stands among a fill-in's words without being one: headings, bullets and clues. */
#include "kinds/fillin/notation/list.h"

#include "base/compiler.h"

static const char *const number_names[] = {"two",    "three",    "four",     "five",   "six",
                                           "seven",  "eight",    "nine",     "ten",    "eleven",
                                           "twelve", "thirteen", "fourteen", "fifteen"};
static const char *const unit_names[] = {
    "letters",   "letter",  "digits", "digit",      "characters", "figures",   "lettres",
    "chiffres",  "letras",  "cifras", "buchstaben", "ziffern",    "stellen",   "lettere",
    "cifre",     "cijfers", "liter",  "litery",     "bokstäver",  "bogstaver", "bokstaver",
    "kirjainta", "harfli",  "букв",   "буквы",      "γράμματα"};
static const char *const lead_names[] = {"length",       "words of",   "words with",  "numbers of",
                                         "numbers with", "mots de",    "palabras de", "palavras de",
                                         "parole di",    "wörter mit", "woorden van"};
static const char *const list_names[] = {"word list", "wordlist", "word bank", "words",
                                         "word",      "numbers",  "number",    "answers",
                                         "answer",    "entries",  "entry",     "list"};

static bool is_word_byte(char c)
{
    return cx_is_ascii_letter(c) || cx_is_digit(c) || (unsigned char)c >= 0x80;
}

/* Takes one of the names off `rest`, if it stands there as a whole word. */
static bool skip_name(cx_span *rest, const char *const *names, size_t count)
{
    for (size_t index = 0; rest->size > 0 && index < count; index++) {
        if (cx_ascii_upper(rest->data[0]) != cx_ascii_upper(names[index][0]) ||
            !cx_span_starts_with(*rest, names[index]))
            continue;
        cx_span after = cx_span_after(*rest, strlen(names[index]));
        if (after.size == 0 || !is_word_byte(after.data[0])) {
            *rest = after;
            return true;
        }
    }
    return false;
}

#define SKIP_NAME(rest, names) skip_name(rest, names, CX_COUNT_OF(names))

/* "5 letters", "Five-letter words (12):", "3 digits", "Length 5", "5:", "Words:". */
static bool skip_heading(cx_span *line)
{
    cx_span rest = *line;
    cx_span_skip(&rest, " \t,;|\"*[(-=_");
    bool has_unit = SKIP_NAME(&rest, lead_names);
    cx_span_skip(&rest, " ");
    bool has_number = cx_span_skip(&rest, "0123456789") > 0 || SKIP_NAME(&rest, number_names);
    cx_span_skip(&rest, " -");
    has_unit = has_number && (SKIP_NAME(&rest, unit_names) || has_unit);
    cx_span_skip(&rest, " ");
    bool has_name = SKIP_NAME(&rest, list_names);
    cx_span_skip(&rest, " ");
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

/* "Animals:" on a line of its own. */
static bool is_caption(cx_span line)
{
    line = cx_span_trim(line);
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
    return SKIP_NAME(&line, list_names);
}

const char *cx_fillin_clue_dash(cx_span line)
{
    static const char *const dashes[] = {" - ", " – ", " — "};
    for (size_t index = 0; index < CX_COUNT_OF(dashes); index++) {
        const char *dash = cx_find_text(line, dashes[index]);
        if (dash && dash - line.data >= 2 && is_word_byte(dash[-1]) && is_word_byte(dash[-2]))
            return dash;
    }
    return NULL;
}

bool cx_fillin_is_list_line(cx_span line)
{
    cx_span rest = cx_fillin_without_preamble(line);
    const char *dash = cx_span_find_any(rest, " ") ? cx_fillin_clue_dash(rest) : NULL;
    if (dash && !cx_span_find_any(rest, "="))
        rest = cx_span_between(rest.data, dash);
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
