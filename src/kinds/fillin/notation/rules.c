/*
 * Intersection rules, which stand in place of a grid.
 *
 *     H1(2),V1(2)           letter 2 of H1 is letter 2 of V1
 *     H5(5),C               letter 5 of H5 is C
 *     lengths: H1=7 V1=4    needed unless all words are equally long
 *     shaded: H1(5) V2(3)   the hidden word
 */
#include "kinds/fillin/notation/notation.h"

#define SEPARATORS " \t,;\""

enum {
    MAX_NUMBER = CX_FILLIN_MAX_WORDS / 2
};

typedef enum statement_type {
    STATES_CROSSING,
    STATES_LETTER,
    STATES_LENGTH,
    STATES_SHADING,
} statement_type;

/* H1(2), or for a length H1=7. */
typedef struct reference {
    cx_direction direction;
    int number, value;
    cx_line line;
    const char *start;
} reference;

typedef struct statement {
    statement_type type;
    reference first, second;
    cx_char letter;
} statement;

typedef struct named_slot {
    const reference *mention; /* the first, or NULL if no slot has this name */
    int length;               /* 0 until known */
    uint32_t first_spot;      /* among the letters of all the slots, end to end */
} named_slot;

struct cx_fillin_rules {
    statement *statements;
    size_t count;
    named_slot *slots[2]; /* by direction and number */
    int highest[2];
};

static bool take_char(cx_span *rest, char wanted)
{
    cx_span_skip(rest, " ");
    if (rest->size == 0 || rest->data[0] != wanted)
        return false;
    *rest = cx_span_after(*rest, 1);
    return true;
}

/* A number too large for any use comes out as one that is merely too large. */
static bool take_number(cx_span *rest, int *number)
{
    cx_span_skip(rest, " ");
    size_t size = 0;
    for (*number = 0; size < rest->size && cx_is_digit(rest->data[size]); size++)
        *number = CX_MIN(*number * 10 + (rest->data[size] - '0'), 99999999);
    *rest = cx_span_after(*rest, size);
    return size > 0;
}

bool cx_fillin_take_slot_name(cx_span *rest, cx_direction *direction, int *number)
{
    if (rest->size < 2 || !cx_is_one_of(rest->data[0], "HVhv") || !cx_is_digit(rest->data[1]))
        return false;
    *direction = cx_ascii_upper(rest->data[0]) == 'H' ? CX_ACROSS : CX_DOWN;
    *rest = cx_span_after(*rest, 1);
    return take_number(rest, number);
}

bool cx_fillin_is_rule(cx_span line)
{
    if (cx_line_has_key(line, "lengths", NULL))
        return true;
    if (!cx_span_find_any(line, "(") || cx_span_find_any(line, ":#"))
        return false;
    for (size_t start = 0; start < line.size; start++) {
        cx_span rest = cx_span_after(line, start);
        cx_direction direction;
        int number;
        if ((start == 0 || !cx_is_ascii_letter(line.data[start - 1])) &&
            cx_fillin_take_slot_name(&rest, &direction, &number) && take_char(&rest, '('))
            return true;
    }
    return false;
}

static cx_place place_of(const reference *named)
{
    return cx_place_in(named->line, named->start);
}

#define SLOT_NAME(named) "HV"[(named)->direction], (named) -> number

static bool read_reference(cx_line line, cx_span *rest, bool is_length, reference *named,
                           cx_error *error)
{
    *named = (reference){.line = line, .start = rest->data};
    if (!cx_fillin_take_slot_name(rest, &named->direction, &named->number))
        return cx_fail(error, place_of(named), "expected %s",
                       is_length ? "a slot and its length, such as H1=7"
                                 : "a letter of a slot, such as H1(2) or V3(1)");
    if (named->number > MAX_NUMBER)
        return cx_fail_limit(error, place_of(named), "the limit for a slot's number is %d",
                             MAX_NUMBER);
    if (is_length) {
        if (!take_char(rest, '=') || !take_number(rest, &named->value))
            return cx_fail(error, cx_place_in(line, rest->data),
                           "expected the length of %c%d, as in %c%d=7", SLOT_NAME(named),
                           SLOT_NAME(named));
        return (named->value >= 1 && named->value <= CX_MAX_WORD_LENGTH) ||
               cx_fail_limit(error, place_of(named), "a length must be from 1 to the limit of %d",
                             CX_MAX_WORD_LENGTH);
    }
    if (!take_char(rest, '(') || !take_number(rest, &named->value) || !take_char(rest, ')'))
        return cx_fail(error, cx_place_in(line, rest->data),
                       "expected the number of a letter in brackets, as in %c%d(2)",
                       SLOT_NAME(named));
    return named->value >= 1 ||
           cx_fail(error, place_of(named), "letters are counted from 1, so %c%d has no letter 0",
                   SLOT_NAME(named));
}

/* Takes a given letter off `rest`, if one stands there alone. */
static bool take_letter(cx_span *rest, const cx_folding *folding, cx_char *letter)
{
    cx_span after = *rest, token;
    if (!cx_next_token(&after, SEPARATORS, &token) || cx_span_find_any(token, "()") ||
        cx_fold(folding, token, letter, 1) != 1)
        return false;
    *rest = after;
    return true;
}

static bool read_rule(cx_line line, cx_span *rest, const cx_folding *folding, statement *rule,
                      cx_error *error)
{
    if (!read_reference(line, rest, false, &rule->first, error))
        return false;
    cx_span_skip(rest, SEPARATORS);
    if (rest->size == 0)
        return cx_fail(error, cx_place_in(line, rest->data),
                       "the rule lacks its second half: write H1(2),V1(2) for a crossing, or "
                       "H1(2),C for a given letter");
    rule->type = take_letter(rest, folding, &rule->letter) ? STATES_LETTER : STATES_CROSSING;
    return rule->type == STATES_LETTER || read_reference(line, rest, false, &rule->second, error);
}

static bool read_line(cx_line line, const cx_folding *folding, cx_buffer *statements,
                      cx_error *error)
{
    cx_span rest = line.text;
    bool is_length = cx_line_has_key(line.text, "lengths", &rest);
    bool is_shading = !is_length && cx_line_has_key(line.text, "shaded", &rest);
    if (!is_length && !is_shading)
        rest = line.text;
    for (cx_span_skip(&rest, SEPARATORS); rest.size > 0; cx_span_skip(&rest, SEPARATORS)) {
        statement *next = CX_BUFFER_PUSH(statements, statement);
        if (!next)
            return cx_fail_memory(error);
        if (CX_BUFFER_COUNT(statements, statement) > 4 * CX_FILLIN_MAX_WORDS)
            return cx_fail_limit(error, cx_line_start(line),
                                 "there are more than the limit of %d rules",
                                 4 * CX_FILLIN_MAX_WORDS);
        *next = (statement){.type = is_length ? STATES_LENGTH : STATES_SHADING};
        if (is_length || is_shading ? !read_reference(line, &rest, is_length, &next->first, error)
                                    : !read_rule(line, &rest, folding, next, error))
            return false;
    }
    return true;
}

static named_slot *slot_of(const cx_fillin_rules *rules, const reference *named)
{
    return &rules->slots[named->direction][named->number];
}

static bool gather_slots(cx_fillin_rules *rules, cx_arena *arena, cx_error *error)
{
    const statement *end = rules->statements + rules->count;
    for (const statement *rule = rules->statements; rule < end; rule++) {
        int *first = &rules->highest[rule->first.direction];
        *first = CX_MAX(*first, rule->first.number);
        int *second = &rules->highest[rule->second.direction];
        *second = CX_MAX(*second, rule->second.number);
    }
    for (int direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        rules->slots[direction] = CX_NEW(arena, named_slot, rules->highest[direction] + 1);
        if (!rules->slots[direction])
            return cx_fail_memory(error);
    }
    for (const statement *rule = rules->statements; rule < end; rule++) {
        named_slot *slot = slot_of(rules, &rule->first), *other = slot_of(rules, &rule->second);
        if (rule->type != STATES_SHADING && !slot->mention)
            slot->mention = &rule->first;
        if (rule->type == STATES_CROSSING && !other->mention)
            other->mention = &rule->second;
        if (rule->type != STATES_LENGTH)
            continue;
        if (slot->length && slot->length != rule->first.value)
            return cx_fail(error, place_of(&rule->first), "%c%d already has the length %d",
                           SLOT_NAME(&rule->first), slot->length);
        slot->length = rule->first.value;
    }
    return true;
}

cx_fillin_rules *cx_fillin_read_rules(cx_fillin_lines lines, const cx_folding *folding,
                                      cx_slot_lengths *lengths, cx_arena *arena, cx_error *error)
{
    cx_buffer statements = {0};
    bool ok = true;
    for (size_t index = 0; ok && index < lines.count; index++)
        ok = read_line(lines.items[index], folding, &statements, error);
    cx_fillin_rules read = {.count = CX_BUFFER_COUNT(&statements, statement)};
    read.statements = cx_buffer_keep(&statements, arena);
    cx_fillin_rules *rules = cx_arena_copy(arena, &read, sizeof read);
    ok = ok && ((rules && rules->statements) || cx_fail_memory(error));
    if (!ok || !gather_slots(rules, arena, error))
        return NULL;

    for (int direction = CX_ACROSS; direction <= CX_DOWN; direction++)
        for (int number = 0; number <= rules->highest[direction]; number++)
            if (rules->slots[direction][number].mention)
                lengths->slots[rules->slots[direction][number].length]++;
    return rules;
}

/* The length of every word, or 0 if they differ. */
static int common_length(const cx_fillin *fillin)
{
    for (uint32_t word = 1; word < fillin->word_count; word++)
        if (fillin->words[word].length != fillin->words[0].length)
            return 0;
    return fillin->words[0].length;
}

/* Lists the slots. Their cells lie end to end in `spots`, each still a cell of its own. */
static bool list_slots(cx_fillin *fillin, cx_fillin_rules *rules, uint32_t **spots, cx_arena *arena,
                       cx_error *error)
{
    int usual_length = common_length(fillin);
    fillin->slots = CX_NEW(arena, cx_fillin_slot, rules->highest[0] + rules->highest[1] + 2);
    if (!fillin->slots)
        return cx_fail_memory(error);
    for (int direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        for (int number = 0; number <= rules->highest[direction]; number++) {
            named_slot *slot = &rules->slots[direction][number];
            if (!slot->mention)
                continue;
            slot->length = slot->length ? slot->length : usual_length;
            if (slot->length == 0)
                return cx_fail(error, place_of(slot->mention),
                               "the words differ in length, so %c%d needs its own: add a line such "
                               "as 'lengths: %c%d=7'",
                               SLOT_NAME(slot->mention), SLOT_NAME(slot->mention));
            slot->first_spot = fillin->cell_count;
            fillin->cell_count += (uint32_t)slot->length;
            fillin->slots[fillin->slot_count++] =
                (cx_fillin_slot){.direction = direction, .number = number, .length = slot->length};
        }
    }
    *spots = CX_NEW(arena, uint32_t, fillin->cell_count);
    if (!*spots)
        return cx_fail_memory(error);
    for (uint32_t spot = 0; spot < fillin->cell_count; spot++)
        (*spots)[spot] = spot;
    for (cx_fillin_slot *slot = fillin->slots; slot < fillin->slots + fillin->slot_count; slot++)
        slot->cells = *spots + rules->slots[slot->direction][slot->number].first_spot;
    return true;
}

static bool find_spot(const cx_fillin_rules *rules, const reference *named, uint32_t *spot,
                      cx_error *error)
{
    const named_slot *slot = slot_of(rules, named);
    if (!slot->mention)
        return cx_fail(error, place_of(named), "no rule or length names %c%d", SLOT_NAME(named));
    if (named->value > slot->length)
        return cx_fail(error, place_of(named), "%c%d has %d letter%s, so it has no letter %d",
                       SLOT_NAME(named), slot->length, cx_plural((uint64_t)slot->length),
                       named->value);
    *spot = slot->first_spot + (uint32_t)named->value - 1;
    return true;
}

/* Union-find: each spot leads to an earlier one in the same cell, or to itself. */
static uint32_t earliest_spot(uint32_t *spots, uint32_t spot)
{
    while (spots[spot] != spot)
        spot = spots[spot] = spots[spots[spot]];
    return spot;
}

/* Joins the spots that cross, and notes givens and shading by their spots. */
static bool join_spots(cx_fillin *fillin, const cx_fillin_rules *rules, uint32_t *spots,
                       cx_error *error)
{
    for (const statement *rule = rules->statements; rule < rules->statements + rules->count;
         rule++) {
        uint32_t first = 0, second = 0;
        if (rule->type != STATES_LENGTH && !find_spot(rules, &rule->first, &first, error))
            return false;
        if (rule->type == STATES_LETTER)
            fillin->givens[fillin->given_count++] = (cx_fillin_given){first, rule->letter};
        if (rule->type == STATES_SHADING)
            fillin->shaded[fillin->shaded_count++] = first;
        if (rule->type != STATES_CROSSING)
            continue;
        if (!find_spot(rules, &rule->second, &second, error))
            return false;
        first = earliest_spot(spots, first);
        second = earliest_spot(spots, second);
        spots[CX_MAX(first, second)] = CX_MIN(first, second);
    }
    return true;
}

bool cx_fillin_apply_rules(cx_fillin *fillin, cx_fillin_rules *rules, cx_arena *arena,
                           cx_error *error)
{
    uint32_t *spots;
    fillin->givens = CX_NEW(arena, cx_fillin_given, rules->count);
    fillin->shaded = CX_NEW(arena, uint32_t, rules->count);
    if (!fillin->givens || !fillin->shaded)
        return cx_fail_memory(error);
    if (!list_slots(fillin, rules, &spots, arena, error) ||
        !join_spots(fillin, rules, spots, error))
        return false;

    /* In rising order, the spot that each leads to already holds its cell's number. */
    uint32_t cells = 0;
    for (uint32_t spot = 0; spot < fillin->cell_count; spot++)
        spots[spot] = spots[spot] == spot ? cells++ : spots[spots[spot]];
    fillin->cell_count = cells;
    for (uint32_t index = 0; index < fillin->given_count; index++)
        fillin->givens[index].cell = spots[fillin->givens[index].cell];
    for (uint32_t index = 0; index < fillin->shaded_count; index++)
        fillin->shaded[index] = spots[fillin->shaded[index]];
    return true;
}
