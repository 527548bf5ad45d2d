/* What stands around a word in a list: a bullet, a number, a slot's name, a remark in brackets. */
#include "base/lines.h"
#include "base/unicode.h"
#include "table/internal.h"

enum {
    MOST_DIGITS = 7,
    LONGEST_MARK = 40, /* with the spaces after it, and the start of its word */
};

cx_mark cx_mark_of(cx_span line, unsigned lines)
{
    line = cx_span_trim(line);
    cx_mark mark = {.digits = {line.data, 0}, .number = -1, .rest = cx_without_list_mark(line)};
    mark.is_there = mark.rest.size < line.size;
    if (line.size < 2 || (cx_is_ascii_letter(line.data[0]) && cx_is_ascii_letter(line.data[1])) ||
        (!mark.is_there && !(lines & CX_RUNNING)))
        return mark;

    cx_span rest = cx_span_after(line, line.data[0] == '(');
    cx_span digits = {rest.data, 0};
    digits.size = cx_span_skip(&rest, CX_DIGITS);
    bool is_lettered = cx_is_ascii_letter(line.data[0]) && cx_is_one_of(line.data[1], ".)");
    uint64_t number = (uint64_t)cx_ascii_upper(line.data[0]) - 'A' + 1;
    if (!is_lettered && (digits.size > MOST_DIGITS || !cx_span_to_number(digits, &number)))
        return mark;
    rest = cx_span_after(rest, is_lettered);
    bool is_parted = cx_span_skip(&rest, is_lettered ? ".)" : ".):-") > 0;
    is_parted &= !is_lettered && !(rest.size > 0 && cx_is_digit(rest.data[0]));
    is_parted |= cx_span_skip(&rest, " ") > 0;
    if (!mark.is_there && (!is_parted || rest.size == 0))
        return mark;
    return (cx_mark){true, digits, (int)number,
                     mark.is_there ? mark.rest : cx_span_trim(cx_without_list_mark(rest))};
}

const char *cx_next_marked(cx_span line, unsigned lines, int step)
{
    cx_mark first = cx_mark_of(line, lines);
    cx_span bullet = cx_span_trim(cx_span_between(line.data, first.rest.data));
    bool is_bulleted = first.number < 0 && bullet.size > 1 && !cx_span_is(bullet, "–");
    for (size_t at = 1; (first.number >= 0 || is_bulleted) && at < first.rest.size; at++) {
        cx_span rest = cx_span_after(first.rest, at);
        if (!cx_is_one_of(rest.data[-1], " \t,;"))
            continue;
        if (is_bulleted && rest.size > bullet.size &&
            cx_span_equal(bullet, (cx_span){rest.data, bullet.size}))
            return rest.data;
        if (is_bulleted || (first.digits.size > 0) != cx_is_one_of(rest.data[0], "(" CX_DIGITS))
            continue;
        int rise = cx_mark_of(cx_text_clip(rest, LONGEST_MARK), lines).number - first.number;
        if (rise > 0 && rise <= step)
            return rest.data;
    }
    return NULL;
}

bool cx_looks_like_slot(cx_span name)
{
    cx_span direction = cx_span_strip_end(name, CX_DIGITS);
    if (direction.size < name.size)
        return cx_span_is_among(cx_span_strip_end(direction, " -"), "a d across down");
    return cx_span_skip(&name, CX_DIGITS) > 0 && cx_next_token(&name, " -./,&+:", &direction) &&
           cx_span_is_among(direction, "a d ac dn across down");
}

bool cx_is_row_of_words(cx_span text, int fewest)
{
    int fields = 0, words = 0;
    for (cx_span field; cx_next_token(&text, ",", &field); fields++)
        words += cx_count_words(field);
    return fields >= fewest && 4 * words <= 5 * fields;
}

bool cx_is_word_class(cx_span text)
{
    int count = 0;
    for (cx_span word; cx_next_token(&text, " .,/()", &word); count++)
        if (!cx_span_is_among(word,
                              "n v vb vt vi adj adv prep pron conj pl m f nm nf phr noun verb "
                              "adjective adverb preposition pronoun conjunction plural"))
            return false;
    return count > 0;
}

/* A dictionary's "cat n. a pet". With a capital it may be a name: "Roe v. Wade". */
static void split_at_word_class(cx_field *word, cx_field *clue)
{
    const char *stop = memchr(word->text.data, '.', word->text.size);
    const char *space =
        stop ? cx_span_find_last(cx_span_between(word->text.data, stop), ' ') : NULL;
    if (!space || word->text.data[0] < 'a' || !cx_is_word_class(cx_span_between(space, stop)))
        return;
    if (clue->text.size == 0)
        clue->text = cx_span_trim(cx_span_between(stop + 1, cx_span_end(word->text)));
    word->text = cx_span_trim(cx_span_between(word->text.data, space));
}

void cx_split_remarks(cx_table_row *row, bool are_usual)
{
    cx_field *word = &row->fields[CX_FIELD_WORD], *clue = &row->fields[CX_FIELD_CLUE];
    const char *start = cx_span_find_any(word->text, "([");
    if (!start)
        split_at_word_class(word, clue);
    if (!start || start == word->text.data)
        return;
    cx_span rest = cx_span_between(start, cx_span_end(word->text)), remark = {start, 0};
    bool has_class = false;
    for (const char *close; rest.size > 0 && cx_is_one_of(rest.data[0], "([");) {
        close = rest.data[0] == '(' ? memchr(rest.data, ')', rest.size)
                                    : memchr(rest.data, ']', rest.size);
        if (!close)
            return;
        cx_span inside = cx_span_trim(cx_span_between(rest.data + 1, close));
        bool is_class = cx_is_word_class(inside);
        has_class |= is_class;
        remark = is_class || cx_span_only(inside, CX_DIGITS ",- ") ? remark : inside;
        rest = cx_span_trim(cx_span_between(close + 1, cx_span_end(rest)));
    }
    /* Brackets are also part of "friend(s)" and of "Don't You (Forget About Me)". */
    const char *space = cx_span_find_last(remark, ' ');
    bool is_name = !are_usual && space && space[1] >= 'A' && space[1] <= 'Z';
    if (!has_class && (start[-1] != ' ' || rest.size > 0 || is_name))
        return;
    word->text = cx_span_trim(cx_span_between(word->text.data, start));
    if (clue->text.size == 0)
        *clue = (cx_field){rest.size > 0 ? rest : remark, word->is_quoted};
}

int cx_count_words(cx_span text)
{
    int count = 0;
    for (size_t at = 0; at < text.size && count < INT16_MAX; at++)
        count += text.data[at] != ' ' && (at == 0 || text.data[at - 1] == ' ');
    return count;
}
