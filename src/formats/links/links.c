#include "formats/links/links.h"

#include "formats/links/notations.h"
#include "formats/text.h"
#include "kinds/margins.h"
#include "kinds/sudoku/notation/extras.h"
#include "kinds/sudoku/sudoku.h"

#define WORD_SEPARATORS " \t\n"

enum {
    SHORTEST_WITHOUT_A_DOT = 32
};

const cx_kind *const cx_link_kind = &cx_sudoku_kind;

static const cx_link_notation *const NOTATIONS[] = {
    &cx_fpuzzles_link, &cx_iss_link,     &cx_iss_string,
    &cx_long_killer,   &cx_short_killer, &cx_opaque_link,
};

typedef struct link {
    const cx_link_notation *notation;
    cx_span text;   /* from its start to the end of its last line */
    cx_span before; /* the words of its first line that come before its own */
} link;

/* No short killer starts with one of these, as its first cell would point out of the grid. */
static cx_span unquoted(cx_span word)
{
    word = cx_span_strip_end(word, ",;\"");
    bool is_closed = word.size > 1 && cx_is_one_of(word.data[0], "<'`") &&
                     cx_span_end(word)[-1] == (word.data[0] == '<' ? '>' : word.data[0]);
    word.size -= is_closed;
    cx_span_skip(&word, "\"<'`");
    return word;
}

/* Most lines are short sums, or figures alone. */
static bool may_have_link(cx_span line)
{
    if (line.size < SHORTEST_WITHOUT_A_DOT && !memchr(line.data, '.', line.size))
        return false;
    /* Only letters, and bytes above them, have one of the two highest bits. */
    uint64_t bits = 0, eight;
    size_t at = 0;
    for (; at + sizeof eight <= line.size; at += sizeof eight) {
        memcpy(&eight, line.data + at, sizeof eight);
        bits |= eight;
    }
    for (; at < line.size; at++)
        bits |= (unsigned char)line.data[at];
    return bits & 0xC0C0C0C0C0C0C0C0U;
}

static bool find_link(cx_span line, link *found)
{
    if (!may_have_link(line) || cx_is_blank_or_comment(line))
        return false;
    *found = (link){0};
    for (cx_span rest = line, word; cx_next_token(&rest, WORD_SEPARATORS, &word);) {
        cx_span bare = unquoted(word);
        for (size_t index = 0; index < CX_COUNT_OF(NOTATIONS); index++) {
            const char *start = NOTATIONS[index]->find(bare);
            if (!start)
                continue;
            *found = (link){NOTATIONS[index], cx_span_between(start, cx_span_end(line)),
                            cx_span_between(line.data, word.data)};
            if (!found->notation->is_opaque)
                return true;
        }
    }
    return found->notation;
}

static bool take_link(cx_lines *lines, link *found)
{
    cx_lines ahead = *lines;
    cx_line line;
    if (!cx_lines_next_raw(&ahead, &line))
        return false;
    cx_span text = cx_span_trim(line.text);
    if (cx_take_jigsaw(text, &ahead))
        *found = (link){&cx_jigsaw_string, text, {line.text.data, 0}};
    else if (!find_link(line.text, found) || cx_line_is_label(text))
        return false;
    if (found->notation->take_more)
        found->notation->take_more(found->text, &ahead);
    if (ahead.number > line.number + 1)
        found->text = cx_span_trim(cx_span_between(found->text.data, ahead.rest.data));
    *lines = ahead;
    return true;
}

cx_link_match cx_link_take(cx_lines *lines)
{
    link found;
    if (!take_link(lines, &found))
        return CX_NO_LINK;
    return found.notation->is_opaque ? CX_OPAQUE_LINK : CX_WHOLE_LINK;
}

/* The rest of a link's line is passed over, unless that could be to answer another puzzle. */
static bool check_beside(cx_span words, cx_span own, cx_import *import)
{
    link other;
    /* Markdown gives a link twice: [address](address). */
    for (cx_span rest = words; find_link(rest, &other) && !other.notation->is_opaque;) {
        if (other.text.size < own.size || memcmp(other.text.data, own.data, own.size) != 0)
            return cx_import_fail(import, "this line has two puzzles; give each its own line");
        words.size = 0;
        rest = cx_span_after(other.text, CX_MAX(own.size, 1));
    }
    return !cx_names_a_cell(words) ||
           cx_import_fail(import, "this line names cells beside its link; give a further clue a "
                                  "line of its own");
}

static bool read_link(const link *found, cx_import *import)
{
    cx_span rest = found->text;
    bool sound = found->notation->read(&rest, import);
    cx_span own = cx_span_between(found->text.data, rest.data);
    return cx_import_commit(import, sound && check_beside(found->before, own, import) &&
                                        check_beside(rest, own, import));
}

/* Labels that stand beside the link come before its own. */
static void add_labels(cx_labels *own, const cx_labels *given, cx_arena *arena)
{
    cx_labels both = *given;
    both.title = given->title ? given->title : own->title;
    both.author = given->author ? given->author : own->author;
    both.copyright = given->copyright ? given->copyright : own->copyright;
    both.level = given->level ? given->level : own->level;
    both.rating = given->rating ? given->rating : own->rating;
    both.note = cx_join_notes(own->note, given->note, arena);
    *own = both;
}

const cx_puzzle *cx_link_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_lines above = lines, below = lines;
    link found;
    cx_import import = {context, {lines.number, 1}, .board = {0}};
    for (cx_line line; !take_link(&below, &found); import.place.line = below.number) {
        if (!cx_lines_next_raw(&below, &line)) {
            (void)cx_import_fail(&import, "there is no link here");
            return NULL;
        }
    }
    above.rest = cx_span_between(lines.rest.data, found.before.data);
    if (!read_link(&found, &import) ||
        !cx_extras_read(above, &import.board, import.marks, context) ||
        !cx_extras_read(below, &import.board, import.marks, context))
        return NULL;
    add_labels(&import.labels, labels, context->arena);
    return cx_import_puzzle(&import);
}
