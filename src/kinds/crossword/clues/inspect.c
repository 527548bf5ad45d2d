/* Holding a crossword's clues against their answers, whoever wrote them. */
#include "kinds/crossword/clues/clues.h"

#include "lexicon/entries.h"

#define DIGITS "0123456789"

enum {
    MOST_DIGITS = 2 /* so that "Film (1984)" has no enumeration */
};

/* Moves on to the next word. Returns how many of the letters it spells, or 0 if it has others. */
static size_t take_word(cx_span *rest, const cx_char *letters, size_t length,
                        const cx_folding *folding)
{
    size_t at = 0;
    bool matches = true;
    while (rest->size > 0) {
        cx_char folded[CX_MAX_FOLDED];
        int count = cx_fold_next(folding, rest, folded);
        if (count == 0 && at > 0)
            break;
        for (int i = 0; i < count; i++, at++)
            matches = matches && at < length && letters[at] == folded[i];
    }
    return matches ? at : 0;
}

bool cx_text_has_word(const char *text, const cx_char *letters, size_t length,
                      const cx_folding *folding)
{
    for (cx_span rest = cx_span_of(text); rest.size > 0;) {
        size_t at = take_word(&rest, letters, length, folding), more = at;
        for (cx_span ahead = rest; more > 0 && at < length; at += more)
            more = take_word(&ahead, letters + at, length - at, folding);
        if (at > 0 && at == length)
            return true;
    }
    return false;
}

/* The letters of all the clue's slots. Returns 0 if one is not complete, or they are too many. */
static size_t join_answer(const cx_clue *clue, const cx_answers *answers,
                          cx_char letters[CX_MAX_ENTRY_LENGTH])
{
    size_t length = 0;
    for (int index = 0; index < clue->slot_count; index++) {
        const cx_answer *answer = &answers->items[clue->slots[index]];
        if (!answer->is_complete || answer->length > CX_MAX_ENTRY_LENGTH - length)
            return 0;
        memcpy(letters + length, answer->letters, answer->length * sizeof *letters);
        length += answer->length;
    }
    return length;
}

bool cx_crossword_find_clues(const cx_puzzle *puzzle, cx_clue_sink *sink, cx_context *context)
{
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    cx_answers answers;
    if (!cx_answers_read(&answers, &crossword->grid, puzzle->labels, context))
        return false;
    for (int index = 0; index < crossword->clue_count; index++) {
        const cx_clue *clue = &crossword->clues[index];
        cx_char letters[CX_MAX_ENTRY_LENGTH];
        if (clue->text[0] != '\0' && join_answer(clue, &answers, letters) == sink->length &&
            memcmp(letters, sink->letters, sink->length * sizeof *letters) == 0)
            sink->take(sink, clue->text, clue->enumeration,
                       crossword->grid.slots[clue->slots[0]].name);
    }
    return true;
}

bool cx_clue_has_answer(const cx_clue *clue, const cx_answers *answers)
{
    cx_char letters[CX_MAX_ENTRY_LENGTH];
    size_t length = join_answer(clue, answers, letters);
    return length > 0 && cx_text_has_word(clue->text, letters, length, &answers->folding);
}

/* The sum of "3,5" or "1-3, 2 words"; 0 for anything else, such as "2 wds." or a year. */
static uint64_t letters_counted(cx_span enumeration)
{
    uint64_t sum = 0;
    while (enumeration.size > 0) {
        cx_span number = {enumeration.data, 0};
        number.size = cx_span_skip(&enumeration, DIGITS);
        cx_span_skip(&enumeration, " ,-'.");
        if (cx_span_starts_with(enumeration, "w"))
            return sum;
        uint64_t part;
        if (number.size > MOST_DIGITS || !cx_span_to_number(number, &part))
            return 0;
        sum += part;
    }
    return sum;
}

cx_span cx_clue_enumeration(const cx_clue *clue)
{
    if (clue->enumeration)
        return cx_span_of(clue->enumeration);
    const char *open = strrchr(clue->text, '('), *close = open ? strchr(open, ')') : NULL;
    cx_span inside = close && !close[1] ? cx_span_between(open + 1, close) : cx_span_of("");
    return letters_counted(inside) > 0 ? inside : cx_span_of("");
}

bool cx_clue_is_miscounted(const cx_clue *clue, const cx_answers *answers)
{
    cx_char letters[CX_MAX_ENTRY_LENGTH];
    uint64_t sum = letters_counted(cx_clue_enumeration(clue));
    return sum > 0 && clue->cell_count > 0 && sum != (uint64_t)clue->cell_count &&
           sum != join_answer(clue, answers, letters);
}
