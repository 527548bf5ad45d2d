/* Where a word search ends. */
#include "kinds/margins.h"
#include "kinds/wordsearch/notation/notation.h"

enum {
    LONGEST_LONE_WORD = 64 /* short of a sudoku's line */
};

typedef struct paragraph {
    size_t lines, length; /* the length of every line, or 0 if they differ */
    bool has_small;       /* letters, as a title may above rows of capitals */
    bool is_spaced;       /* as only rows are */
} paragraph;

bool cx_wordsearch_is_spaced_row(cx_span line)
{
    int count = 0;
    for (cx_span letter; cx_next_token(&line, " " CX_CELL_SEPARATORS, &letter); count++)
        if (cx_text_length(letter) > 1 || cx_span_only(letter, "-=*_~#\""))
            return false;
    return count >= 3;
}

/* Takes the next paragraph, which is empty at the end of the text and at the next `kind:` line. */
static paragraph take_paragraph(cx_lines *lines)
{
    paragraph found = {0};
    cx_lines ahead = *lines;
    for (cx_line line; cx_lines_next_raw(&ahead, &line);) {
        if (cx_line_is_divider(line.text) || cx_line_has_key(line.text, "kind", NULL) ||
            (cx_span_is_blank(line.text) && found.lines > 0))
            break;
        if (cx_is_decoration(line.text) || cx_line_is_label(line.text))
            continue;
        *lines = ahead;
        if (cx_wordsearch_is_setting(line.text))
            continue;
        size_t length = cx_text_length(cx_span_trim(line.text));
        found.length = found.lines++ == 0 || length == found.length ? length : 0;
        found.is_spaced = cx_wordsearch_is_spaced_row(line.text);
        found.has_small |= cx_span_find_any(line.text, "abcdefghijklmnopqrstuvwxyz") != NULL;
    }
    return found;
}

/* The shape of the next paragraph if it could be a grid with words below it; or else nothing. */
static paragraph grid_ahead(cx_lines lines)
{
    paragraph next = take_paragraph(&lines);
    return next.lines > 1 && next.length > 1 && take_paragraph(&lines).lines > 0 ? next
                                                                                 : (paragraph){0};
}

/* Unlike a puzzle of any kind on one line. */
static bool may_be_words(cx_span line)
{
    return cx_is_in_paragraph(line) && !cx_is_decoration(line) && !cx_line_is_label(line) &&
           !cx_span_find_any(line, "/=:") &&
           (line.size <= LONGEST_LONE_WORD || cx_span_find_any(line, " ,"));
}

static bool is_keyed(cx_span line)
{
    return cx_wordsearch_is_setting(line) || cx_line_has_key(line, "words", NULL);
}

/*
 * Takes the next line if it adds to a puzzle on one line: it has a key, or is words that touch it.
 * The last of those is left as a title if a puzzle touches it in turn, unless it has a comma.
 */
static bool take_addition(cx_lines *lines)
{
    cx_lines ahead = *lines;
    cx_line line, next;
    cx_lines_skip(&ahead, cx_span_is_blank);
    if (!cx_take_own_line(&ahead, is_keyed)) {
        ahead = *lines;
        if (!cx_lines_next_raw(&ahead, &line) || cx_line_is_divider(line.text) ||
            !may_be_words(line.text))
            return false;
        cx_lines below = ahead;
        if (!cx_span_find_any(line.text, ",") && cx_lines_next(&below, &next) &&
            cx_is_in_paragraph(next.text) && !may_be_words(next.text) && !is_keyed(next.text))
            return false;
    }
    *lines = ahead;
    return true;
}

cx_match cx_wordsearch_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    (void)options;
    cx_lines below = *lines;
    cx_line first, second;
    if (!cx_lines_next(&below, &first))
        return CX_MATCH_NONE;
    if (cx_line_has_key(first.text, "wordsearch", NULL) && cx_find_text(first.text, " words:")) {
        *lines = below;
        while (take_addition(lines))
            continue;
        return CX_MATCH_WHOLE;
    }
    /* A first row with a stray '#' in front is no comment. */
    if (!named || (cx_is_decoration(first.text) &&
                   !(cx_span_starts_with(first.text, "#") && cx_lines_next(&below, &second) &&
                     !cx_is_decoration(second.text) && second.text.size == first.text.size)))
        return CX_MATCH_NONE;

    uint64_t start = lines->number;
    paragraph grid = take_paragraph(lines);
    paragraph rest = grid_ahead(*lines);
    if (grid.lines == 1 && !cx_span_find_any(first.text, "/") && rest.lines > 0 &&
        (rest.length != grid.length || rest.has_small != grid.has_small))
        return CX_MATCH_NONE; /* a title */
    /* The words go on until a grid of spaced letters, or of the same shape. */
    for (paragraph taken; (taken = take_paragraph(lines)).lines > 0;) {
        paragraph next = grid_ahead(*lines);
        if (!taken.is_spaced &&
            (next.is_spaced || (next.lines == grid.lines && next.length == grid.length)))
            break;
    }
    return lines->number > start ? CX_MATCH_OPEN : CX_MATCH_NONE;
}
