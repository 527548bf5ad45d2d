#include "kinds/fillin/explain/sentence.h"

#include "base/bits.h"

enum {
    MOST_NAMED = 4
};

/* What the parts of a sentence refer to. */
typedef struct subject {
    const cx_fillin_thinker *thinker;
    const cx_fillin *fillin;
    const cx_fillin_move *move;
    const cx_sheet_slot *slot;
    const char *title, *word, *noun;
    cx_buffer *out;
} subject;

static void write_ordinal(int position, cx_buffer *out)
{
    static const char *const names[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int number = position + 1, last = number / 10 % 10 == 1 ? 0 : number % 10;
    if (position < (int)CX_COUNT_OF(names))
        cx_buffer_text(out, names[position]);
    else
        cx_buffer_printf(out, "%d%s", number, endings[last <= 3 ? last : 0]);
}

static const char *separator_before(uint32_t index, uint32_t count)
{
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}

static cx_fillin_text text_of(const subject *about, uint32_t word)
{
    return cx_fillin_word_text(about->fillin, about->fillin->problem.slots[about->move->slot].pool,
                               word);
}

/* "CAT, COW and 7 more". */
static void write_words(const subject *about, const uint64_t *words)
{
    uint32_t count = 0, index = 0;
    CX_EACH_WORD(word, about->slot, words)
    count++;
    CX_EACH_WORD(word, about->slot, words)
    {
        if (index == MOST_NAMED - 1 && count > MOST_NAMED) {
            cx_buffer_printf(about->out, " and %u more", count - index);
            return;
        }
        cx_buffer_printf(about->out, "%s%s", separator_before(index++, count),
                         text_of(about, word).text);
    }
}

/* How many unused words, other than the one to be placed, agree with it at these positions. */
static uint32_t count_rivals(const subject *about, const bool *positions)
{
    const cx_word_pool *pool = about->slot->pool;
    const cx_letter *chosen = cx_pool_word(pool, about->move->word);
    uint32_t rivals = 0;
    for (uint32_t word = 0; word < pool->count; word++) {
        bool agrees = word != about->move->word && about->slot->unused[word] > 0;
        for (int position = 0; agrees && position < pool->length; position++)
            agrees = !positions[position] || cx_pool_word(pool, word)[position] == chosen[position];
        rivals += agrees;
    }
    return rivals;
}

/* Names no more of the written letters than it takes to tell the word from the others. */
static void write_telling_letters(const subject *about, bool *written, uint32_t count)
{
    const cx_letter *letters = cx_pool_word(about->slot->pool, about->move->word);
    int length = about->slot->pool->length;
    for (int position = length; position-- > 0;) {
        if (!written[position])
            continue;
        written[position] = false;
        written[position] = count_rivals(about, written) > 0;
        count -= !written[position];
    }
    cx_buffer_printf(about->out, "only %s has ", about->word);
    for (int position = 0, index = 0; position < length; position++) {
        if (!written[position])
            continue;
        cx_buffer_printf(about->out, "%s%s ", separator_before((uint32_t)index++, count),
                         cx_char_text(about->fillin->alphabet.chars[letters[position]]).text);
        write_ordinal(position, about->out);
    }
    cx_buffer_printf(about->out, ", so it goes in %s", about->title);
}

static void describe_only_word(const subject *about)
{
    const cx_fillin_slot *slot = &about->fillin->slots[about->move->slot];
    bool written[CX_MAX_WORD_LENGTH] = {0};
    bool is_last = count_rivals(about, written) == 0;
    int count = 0;
    for (int position = 0; position < slot->length; position++) {
        written[position] = about->thinker->sheet.letters[slot->cells[position]] != 0;
        count += written[position];
    }
    if (count == slot->length)
        cx_buffer_printf(about->out, "%s already reads %s, so cross that off", about->title,
                         about->word);
    else if (is_last)
        cx_buffer_printf(about->out, "%s is the %s %s of %d %ss, so it goes in %s", about->word,
                         about->slot->pool->count == 1 ? "only" : "last", about->noun, slot->length,
                         cx_fillin_letter_noun(about->fillin), about->title);
    else if (count_rivals(about, written) > 0)
        cx_buffer_printf(about->out, "the other %ss are ruled out of %s, which leaves %s",
                         about->noun, about->title, about->word);
    else
        write_telling_letters(about, written, (uint32_t)count);
}

static void describe_only_slot(const subject *about)
{
    uint32_t copies = about->slot->unused[about->move->word];
    if (copies == 1)
        cx_buffer_printf(about->out, "%s must go somewhere, and can only go in %s", about->word,
                         about->title);
    else
        cx_buffer_printf(about->out,
                         "%s is needed %u more times and has just %u places, so %s is one",
                         about->word, copies, copies, about->title);
}

static void describe_shared_letter(const subject *about)
{
    uint32_t cell = about->fillin->slots[about->move->slot].cells[about->move->position];
    cx_char_string letter = cx_char_text(about->thinker->solution[cell]);
    cx_buffer_printf(about->out, "%s is one of ", about->title);
    write_words(about, about->slot->words);
    cx_buffer_printf(about->out, ", and each has %s ", letter.text);
    write_ordinal(about->move->position, about->out);
    cx_buffer_printf(about->out, ", so %s is %s", cx_fillin_cell_title(about->fillin, cell).text,
                     letter.text);
}

/* "no word for V1 has the O of COW". */
static void write_mismatch(const subject *about, uint32_t word)
{
    const cx_fillin_slot *slot = &about->fillin->slots[about->move->slot];
    const cx_letter *letters = cx_pool_word(about->slot->pool, word);
    int position = 0;
    while (about->thinker->cell_letters[slot->cells[position]] & cx_bit(letters[position]))
        position++;
    cx_fillin_spot other = slot->partners[position];
    while (cx_sheet_letters_at(&about->thinker->sheet, other) & cx_bit(letters[position]))
        other = about->fillin->slots[other.slot].partners[other.position];
    cx_buffer_printf(about->out, "%s needs a %s with %s ", text_of(about, word).text, about->noun,
                     cx_char_text(about->fillin->alphabet.chars[letters[position]]).text);
    write_ordinal(other.position, about->out);
    cx_buffer_printf(about->out, " in %s", cx_fillin_slot_title(about->fillin, other.slot).text);
}

static void describe_crossing(const subject *about)
{
    const uint64_t *lost = about->thinker->lost;
    if (about->move->lost) {
        cx_buffer_printf(about->out, "the crossings of %s rule out ", about->title);
        write_words(about, lost);
    } else {
        cx_buffer_printf(about->out, "of the %u %ss that fit %s, only %s suits the crossings",
                         about->slot->count, about->noun, about->title, about->word);
    }
    cx_buffer_text(about->out, " (");
    write_mismatch(about, cx_sheet_next_in(about->slot, lost, 0));
    cx_buffer_text(about->out, ", and there is none)");
}

static void describe_reserved(const subject *about)
{
    const cx_sheet *sheet = &about->thinker->sheet;
    uint32_t owner = about->move->owner, count = 0, index = 0;
    for (uint32_t slot = 0; slot < about->fillin->slot_count; slot++)
        count += cx_fillin_is_within(sheet, slot, owner);
    for (uint32_t slot = 0; slot < about->fillin->slot_count; slot++)
        if (cx_fillin_is_within(sheet, slot, owner))
            cx_buffer_printf(about->out, "%s%s", separator_before(index++, count),
                             cx_fillin_slot_title(about->fillin, slot).text);
    cx_buffer_text(about->out, " need ");
    write_words(about, sheet->slots[owner].words);
    cx_buffer_printf(about->out, " between them, so %s takes none of those", about->title);
}

static void describe_trial(const subject *about)
{
    cx_buffer_text(about->out, "try ");
    write_words(about, about->slot->words);
    cx_buffer_printf(about->out, " in %s and follow the forced steps: only %s avoids a dead end",
                     about->title, about->word);
}

void cx_fillin_describe_move(const cx_fillin_thinker *thinker, const cx_fillin_move *move,
                             cx_buffer *out)
{
    const cx_fillin *fillin = thinker->sheet.fillin;
    cx_fillin_string title = cx_fillin_slot_title(fillin, move->slot);
    subject about = {thinker,
                     fillin,
                     move,
                     &thinker->sheet.slots[move->slot],
                     title.text,
                     NULL,
                     cx_fillin_word_noun(fillin),
                     out};
    cx_fillin_text word = text_of(&about, move->word == CX_NO_WORD ? 0 : move->word);
    about.word = word.text;
    switch (move->technique) {
    case CX_FILLIN_ONLY_WORD:
        describe_only_word(&about);
        break;
    case CX_FILLIN_ONLY_SLOT:
        describe_only_slot(&about);
        break;
    case CX_FILLIN_SHARED_LETTER:
        describe_shared_letter(&about);
        break;
    case CX_FILLIN_CROSSING:
    case CX_FILLIN_NARROWING:
        describe_crossing(&about);
        break;
    case CX_FILLIN_RESERVED:
        describe_reserved(&about);
        break;
    case CX_FILLIN_TRIAL:
        describe_trial(&about);
        break;
    case CX_FILLIN_SEARCH:
        cx_buffer_printf(out, "no short argument helps here, but a search shows that %s is %s",
                         about.title, about.word);
        break;
    }
}
