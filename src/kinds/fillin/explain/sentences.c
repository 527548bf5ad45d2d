/* Puts a fill-in's steps into words. */
#include "base/bits.h"
#include "base/phrase.h"
#include "kinds/fillin/explain/reasoner.h"

enum {
    MOST_NAMED = 4
};

/* What the parts of a sentence refer to. */
typedef struct step_subject {
    const cx_fillin_reasoner *r;
    const cx_fillin *fillin;
    const cx_fillin_step *step;
    const cx_slot_candidates *slot;
    const char *title, *word, *noun;
    cx_arena *arena;
} step_subject;

/* "O second". */
static const char *say_letter_at(const step_subject *about, cx_char letter, int position)
{
    static const char *const names[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int number = position + 1, last = number / 10 % 10 == 1 ? 0 : number % 10;
    if (position < (int)CX_COUNT_OF(names))
        return cx_phrase(about->arena, "%s %s", cx_char_text(letter).text, names[position]);
    return cx_phrase(about->arena, "%s %d%s", cx_char_text(letter).text, number,
                     endings[last <= 3 ? last : 0]);
}

static const char *say_word(const step_subject *about, uint32_t word)
{
    uint32_t pool = about->fillin->problem.slots[about->step->slot].pool;
    return cx_phrase_copy(about->arena, cx_fillin_word_text(about->fillin, pool, word).text);
}

static const char *say_slot(const step_subject *about, uint32_t slot)
{
    return cx_phrase_copy(about->arena, cx_fillin_slot_title(about->fillin, slot).text);
}

/* "CAT, COW and 7 more". */
static const char *say_words(const step_subject *about, const uint64_t *words)
{
    cx_list list = {.arena = about->arena};
    int count = 0;
    CX_EACH_WORD (word, about->slot, words)
        count++;
    int named = count > MOST_NAMED ? MOST_NAMED - 1 : count;
    CX_EACH_WORD (word, about->slot, words)
        if (list.count < named)
            cx_list_add(&list, say_word(about, word));
    if (named < count)
        cx_list_add(&list, cx_phrase(about->arena, "%d more", count - named));
    return cx_list_and(&list);
}

/* How many unused words, other than the one to be placed, agree with it at these positions. */
static uint32_t count_rivals(const step_subject *about, const bool *positions)
{
    const cx_word_pool *pool = about->slot->pool;
    const cx_char *chosen =
        cx_fillin_letters_of(about->fillin, about->step->slot, about->step->word);
    uint32_t rivals = 0;
    for (uint32_t word = 0; word < pool->count; word++) {
        bool agrees = word != about->step->word && about->slot->unused[word] > 0;
        for (int position = 0; agrees && position < pool->length; position++)
            agrees = !positions[position] ||
                     cx_fillin_letters_of(about->fillin, about->step->slot, word)[position] ==
                         chosen[position];
        rivals += agrees;
    }
    return rivals;
}

/* Names no more of the written letters than it takes to tell the word from the others. */
static const char *say_telling_letters(const step_subject *about, bool *written)
{
    const cx_char *letters =
        cx_fillin_letters_of(about->fillin, about->step->slot, about->step->word);
    cx_list list = {.arena = about->arena};
    int length = about->slot->pool->length;
    for (int position = length; position-- > 0;) {
        if (!written[position])
            continue;
        written[position] = false;
        written[position] = count_rivals(about, written) > 0;
    }
    for (int position = 0; position < length; position++)
        if (written[position])
            cx_list_add(&list, say_letter_at(about, letters[position], position));
    return cx_list_and(&list);
}

static const char *describe_only_word(const step_subject *about)
{
    const cx_fillin_slot *slot = &about->fillin->slots[about->step->slot];
    bool written[CX_MAX_WORD_LENGTH] = {0};
    bool is_last = count_rivals(about, written) == 0;
    int count = 0;
    for (int position = 0; position < slot->length; position++) {
        written[position] = about->r->grid.letters[slot->cells[position]] != 0;
        count += written[position];
    }
    if (count == slot->length)
        return cx_phrase(about->arena, "%s already reads %s, so cross that off", about->title,
                         about->word);
    if (is_last)
        return cx_phrase(about->arena, "%s is the %s %s of %d %ss, so it goes in %s", about->word,
                         about->slot->pool->count == 1 ? "only" : "last", about->noun, slot->length,
                         cx_fillin_letter_noun(about->fillin), about->title);
    if (count_rivals(about, written) > 0)
        return cx_phrase(about->arena, "the other %ss are ruled out of %s, which leaves %s",
                         about->noun, about->title, about->word);
    return cx_phrase(about->arena, "only %s has %s, so it goes in %s", about->word,
                     say_telling_letters(about, written), about->title);
}

static const char *describe_only_slot(const step_subject *about)
{
    uint32_t copies = about->slot->unused[about->step->word];
    if (copies == 1)
        return cx_phrase(about->arena, "%s must go somewhere, and can only go in %s", about->word,
                         about->title);
    return cx_phrase(about->arena,
                     "%s is needed %u more times and has just %u places, so %s is one", about->word,
                     copies, copies, about->title);
}

static const char *describe_shared_letter(const step_subject *about)
{
    uint32_t cell = about->fillin->slots[about->step->slot].cells[about->step->position];
    cx_char letter = about->r->solution[cell];
    return cx_phrase(about->arena, "%s is one of %s, and each has %s, so %s is %s", about->title,
                     say_words(about, about->slot->words),
                     say_letter_at(about, letter, about->step->position),
                     cx_fillin_cell_title(about->fillin, cell).text, cx_char_text(letter).text);
}

/* Why the first of the lost words does not suit its crossings. */
static const char *say_mismatch(const step_subject *about)
{
    const cx_fillin_slot *slot = &about->fillin->slots[about->step->slot];
    uint32_t word = cx_next_candidate(about->slot, about->r->lost, 0);
    const cx_letter *letters = cx_pool_word(about->slot->pool, word);
    int position = 0;
    while (about->r->cell_letters[slot->cells[position]] & cx_bit(letters[position]))
        position++;
    cx_fillin_spot other = slot->partners[position];
    while (cx_candidates_letters(&about->r->grid, other.slot)[other.position] &
           cx_bit(letters[position]))
        other = about->fillin->slots[other.slot].partners[other.position];
    cx_char letter = cx_fillin_letters_of(about->fillin, about->step->slot, word)[position];
    return cx_phrase(about->arena, "%s needs a %s with %s in %s, and there is none",
                     say_word(about, word), about->noun,
                     say_letter_at(about, letter, other.position), say_slot(about, other.slot));
}

static const char *describe_reserved(const step_subject *about)
{
    const cx_candidates *grid = &about->r->grid;
    cx_list slots = {.arena = about->arena};
    for (uint32_t slot = 0; slot < about->fillin->slot_count; slot++)
        if (cx_fillin_is_within(grid, slot, about->step->owner))
            cx_list_add(&slots, say_slot(about, slot));
    return cx_phrase(about->arena, "%s need %s between them, so %s takes none of those",
                     cx_list_and(&slots), say_words(about, grid->slots[about->step->owner].words),
                     about->title);
}

static const char *describe(const step_subject *about)
{
    switch (about->step->base.technique) {
    case CX_FILLIN_ONLY_WORD:
        return describe_only_word(about);
    case CX_FILLIN_ONLY_SLOT:
        return describe_only_slot(about);
    case CX_FILLIN_SHARED_LETTER:
        return describe_shared_letter(about);
    case CX_FILLIN_CROSSING:
        return cx_phrase(
            about->arena, "of the %u %ss that fit %s, only %s suits the crossings (%s)",
            about->slot->count, about->noun, about->title, about->word, say_mismatch(about));
    case CX_FILLIN_NARROWING:
        return cx_phrase(about->arena, "the crossings of %s rule out %s (%s)", about->title,
                         say_words(about, about->step->lost), say_mismatch(about));
    case CX_FILLIN_RESERVED:
        return describe_reserved(about);
    case CX_FILLIN_TRIAL:
        return cx_phrase(about->arena,
                         "try %s in %s and follow the forced steps: only %s avoids a dead end",
                         say_words(about, about->slot->words), about->title, about->word);
    default:
        return cx_phrase(about->arena,
                         "no short argument helps here, but a search shows that %s is %s",
                         about->title, about->word);
    }
}

static void list_details(const step_subject *about, cx_step *told)
{
    const cx_fillin_step *step = about->step;
    const cx_fillin_slot *slot = &about->fillin->slots[step->slot];
    cx_arena *arena = about->arena;
    for (int position = 0; position < slot->length; position++) {
        uint32_t cell = slot->cells[position];
        const char *name = cx_phrase_copy(arena, cx_fillin_cell_name(about->fillin, cell).text);
        cx_step_look_at(told, name, arena);
        if (step->base.technique == CX_FILLIN_SHARED_LETTER && position == step->position) {
            cx_char_string letter = cx_char_text(about->r->solution[cell]);
            cx_step_set(told, (cx_mark){name, cx_phrase_copy(arena, letter.text)}, arena);
        }
    }
    if (step->word != CX_NO_WORD)
        cx_step_set(told, (cx_mark){slot->name, about->word}, arena);
    if (step->lost)
        CX_EACH_WORD (word, about->slot, step->lost)
            cx_step_remove(told, (cx_mark){slot->name, say_word(about, word)}, arena);
}

void cx_fillin_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told)
{
    const cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    const cx_fillin_step *step = (const cx_fillin_step *)deduction;
    step_subject about = {r,
                          r->grid.fillin,
                          step,
                          &r->grid.slots[step->slot],
                          .noun = cx_fillin_word_noun(r->grid.fillin),
                          .arena = reasoner->scratch};
    about.title = say_slot(&about, step->slot);
    about.word = step->word == CX_NO_WORD ? NULL : say_word(&about, step->word);
    told->sentence = describe(&about);
    if (reasoner->wants_details)
        list_details(&about, told);
}
