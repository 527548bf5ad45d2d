/* A word search's own words. Whether ICE CREAM is one word or two is settled by the grid. */
#include "kinds/wordsearch/notation/notation.h"
#include "lexicon/lost_letters.h"

#define DIGITS "0123456789"
#define LONGEST_ASIDE 3

/* A phrase is followed by each of its parts. */
typedef struct list_item {
    cx_sought_word word;
    cx_place place;
    int parts;
    int twin; /* the first item with the same letters */
    bool is_in_grid;
} list_item;

typedef struct list_reader {
    cx_wordsearch *puzzle;
    cx_context *context;
    list_item *items;
    int count;
    size_t letters;
    bool has_digits;    /* in the grid */
    bool drops_numbers; /* of the line in hand, as scores or numbering, since it has words too */
} list_reader;

static bool add_item(list_reader *reader, cx_span text, cx_place place)
{
    cx_context *context = reader->context;
    list_item item = {.place = place};
    if (reader->count == 8 * CX_WORDSEARCH_MAX_WORDS)
        return cx_fail_limit(&context->error, place, "the list has over the limit of %d words",
                             CX_WORDSEARCH_MAX_WORDS);
    if (!cx_sought_word_read(&item.word, text, place, &reader->puzzle->folding, context))
        return false;
    reader->letters += (size_t)item.word.length;
    bool is_aside = reader->drops_numbers && item.word.length <= LONGEST_ASIDE &&
                    cx_span_only(cx_span_of(item.word.name), DIGITS);
    return item.word.length == 0 || is_aside ||
           CX_APPEND(context->scratch, reader->items, reader->count, item) ||
           cx_fail_memory(&context->error);
}

/* What is too long for any grid can only be several words. */
static bool add_entry(list_reader *reader, cx_span text, bool is_quoted, cx_place place)
{
    int whole = reader->count;
    bool may_part = !is_quoted && cx_span_find_any(text, " ");
    bool may_be_one =
        !may_part || cx_fold(&reader->puzzle->folding, text, NULL, 0) <= CX_GRID_MAX_SIDE;
    if (may_be_one && !add_item(reader, text, place))
        return false;
    for (cx_span part; may_part && cx_next_token(&text, " ", &part);)
        if (!add_item(reader, part, place))
            return false;
    if (may_be_one && whole < reader->count) {
        reader->items[whole].parts = reader->count - whole - 1;
        reader->items[whole].word.is_quoted = is_quoted;
    }
    return true;
}

static bool read_line(list_reader *reader, cx_passage line)
{
    /* A caption, such as "Find these:", goes. */
    cx_span rest = line.text, text;
    const char *mark = cx_span_find_any(rest, ":\"" CX_CELL_SEPARATORS);
    if (mark && *mark == ':')
        rest = cx_span_between(mark + 1, cx_span_end(rest));
    reader->drops_numbers =
        !reader->has_digits && !cx_span_only(rest, " " DIGITS CX_CELL_SEPARATORS);
    while (cx_span_skip(&rest, " " CX_CELL_SEPARATORS), rest.size > 0) {
        rest = cx_without_list_mark(rest);
        cx_place place = cx_place_in(line.line, rest.data);
        bool is_quoted = cx_span_starts_with(rest, "\"");
        if (!cx_next_token(&rest, is_quoted ? "\"" : CX_CELL_SEPARATORS, &text))
            break;
        if (is_quoted && cx_span_starts_with(rest, "\""))
            rest = cx_span_after(rest, 1);
        const char *length = is_quoted || reader->has_digits ? NULL : cx_find_text(text, " (");
        if (length && cx_span_only(cx_span_between(length, cx_span_end(text)), " ()-" DIGITS))
            text = cx_span_between(text.data, length);
        if (!add_entry(reader, cx_span_trim(text), is_quoted, place))
            return false;
    }
    return true;
}

static void note_in_grid(void *owner, int word, cx_ray ray)
{
    (void)ray;
    ((list_item *)owner)[word].is_in_grid = true;
}

/* Whether the grid lacks the phrase, but has most of its parts. */
static bool is_several_words(const list_reader *reader, const list_item *phrase)
{
    int found = 0;
    for (const list_item *part = phrase + 1; part <= phrase + phrase->parts; part++)
        found += part->word.length > 1 && reader->items[part->twin].is_in_grid;
    return !reader->items[phrase->twin].is_in_grid && 2 * found > phrase->parts;
}

bool cx_wordsearch_read_list(cx_wordsearch *puzzle, const cx_passage *lines, size_t count,
                             cx_context *context)
{
    list_reader reader = {puzzle, .context = context};
    for (int cell = 0; cell < cx_letter_count(&puzzle->grid); cell++)
        reader.has_digits |= puzzle->grid.letters[cell] <= '9';
    for (size_t i = 0; i < count; i++)
        if (!read_line(&reader, lines[i]))
            return false;
    if (reader.count == 0)
        return true;

    cx_trie trie;
    puzzle->words = CX_NEW(context->arena, cx_sought_word, reader.count);
    if (!puzzle->words || !cx_trie_init(&trie, reader.letters, context->scratch))
        return cx_fail_memory(&context->error);
    for (int i = 0; i < reader.count; i++) {
        list_item *item = &reader.items[i];
        item->twin = cx_trie_add(&trie, item->word.letters, item->word.length, i);
    }
    cx_trie_scan(&trie, &puzzle->grid, note_in_grid, reader.items);

    cx_loss_survey losses = {.folding = &puzzle->folding};
    const list_item *item = reader.items;
    if (!item->is_in_grid && item->place.line != reader.items[reader.count - 1].place.line &&
        cx_span_is_among(cx_span_of(item->word.name), "words wordlist wordbank wordstofind"))
        item += 1 + item->parts; /* a heading */
    for (; item < reader.items + reader.count; item++) {
        if (!is_several_words(&reader, item)) {
            cx_loss_survey_add(&losses, cx_span_of(item->word.spelling), item->place.line);
            puzzle->words[puzzle->word_count++] = item->word;
            item += item->parts;
        } else if (item->parts == 2) {
            cx_warn(&context->warnings, NULL, item->place,
                    "'%s' is read as two words, as the grid has them only apart",
                    item->word.spelling);
        }
    }
    cx_loss_survey_end(&losses, NULL, &context->warnings);
    return true;
}
