/* The files of --clues, in which a line is `17A<TAB>clue` or `ANSWER<TAB>clue`. */
#include "kinds/crossword/notation/notation.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/decode.h"
#include "base/lines.h"
#include "kinds/crossword/clues/clues.h"
#include "kinds/crossword/model/name_list.h"
#include "lexicon/clues/clues.h"
#include "table/table.h"

enum {
    MOST_LINKED = 32
};

/* The files' clues, matched to slots. */
typedef struct clue_matches {
    const cx_grid *grid;
    cx_answers answers;
    const bool *fresh;
    const cx_warnings *warnings;
    cx_arena *arena;
    cx_clue *named;         /* by first slot; its text is NULL if no line names that slot */
    const char **by_answer; /* by the first slot that holds the answer */
    bool *is_stale;         /* by slot: it has been filled with another answer than its line gave */
    bool has_answer_lines;
} clue_matches;

/* ---- Matching ---- */

/* Returns how many slots the key names, or 0 unless it is all names of slots. */
static int slots_named(const cx_grid *grid, cx_span key, int slots[MOST_LINKED])
{
    slots[0] = cx_grid_find_slot(grid, key);
    if (slots[0] != CX_NO_SLOT)
        return 1;
    int count = 0;
    for (cx_span name; cx_next_token(&key, " /,+&.\"", &name); count++)
        if (count == MOST_LINKED || (slots[count] = cx_grid_find_slot(grid, name)) == CX_NO_SLOT)
            return 0;
    return count;
}

static bool any_is_fresh(const clue_matches *match)
{
    for (int slot = 0; slot < match->grid->slot_count; slot++)
        if (match->fresh[slot])
            return true;
    return false;
}

static const char *text_of(cx_field field, cx_arena *arena)
{
    cx_span text = cx_field_text(field, arena);
    return text.data ? cx_arena_string(arena, text) : NULL;
}

/* What a row says. A file may give a slot's name, an answer, or both. */
typedef struct clue_row {
    cx_span name, answer;
    cx_field clue;
    char joined_name[32];
} clue_row;

static void read_line(const cx_table_row *row, const cx_grid *grid, clue_row *line)
{
    const cx_field *fields = row->fields;
    cx_span number = fields[CX_FIELD_NUMBER].text, direction = fields[CX_FIELD_DIRECTION].text;
    *line = (clue_row){fields[CX_FIELD_SLOT].text, fields[CX_FIELD_WORD].text,
                       fields[CX_FIELD_CLUE], ""};
    int slots[MOST_LINKED], score;
    if (line->name.size == 0 && slots_named(grid, line->answer, slots) > 0) {
        line->name = line->answer;
        line->answer.size = 0;
    } else if (line->name.size == 0 && number.size > 0 && direction.size > 0) {
        (void)snprintf(line->joined_name, sizeof line->joined_name, "%.*s%c",
                       CX_SPAN_ARGS(cx_span_strip_end(number, ".")),
                       cx_ascii_upper(direction.data[0]));
        line->name = cx_span_of(line->joined_name);
    } else if (line->name.size == 0 && line->answer.size == 0) {
        line->answer = number;
    }
    /* A word list has a score between the word and its clue, but "1984" is a clue too. */
    if (line->clue.text.size == 0 && cx_field_number(fields[CX_FIELD_SCORE].text, &score) &&
        (score > CX_MAX_SCORE || line->name.size > 0))
        line->clue = fields[CX_FIELD_SCORE];
}

/* Whether the slots hold the answer, or could with one letter in each empty cell. */
static bool suits_answer(const clue_matches *match, const int *slots, int count, cx_span answer)
{
    const cx_folding *folding = &match->answers.folding;
    cx_char letters[CX_MAX_ENTRY_LENGTH];
    size_t length = cx_fold(folding, answer, letters, CX_COUNT_OF(letters)), at = 0;
    for (int index = 0; index < count && length <= CX_COUNT_OF(letters); index++) {
        for (cx_span rest = cx_span_of(match->answers.items[slots[index]].text); rest.size > 0;) {
            cx_char held[CX_MAX_FOLDED];
            at += rest.data[0] == '?';
            int held_count = cx_fold_next(folding, &rest, held);
            for (int i = 0; i < held_count; i++, at++)
                if (at >= length || letters[at] != held[i])
                    return false;
        }
    }
    return at == length;
}

/* Takes the answer, in capitals, out of "CAT Pet", "CAT - Pet", "Pet (CAT)" or "Pet ~ CAT". */
static cx_span without_answer(cx_span clue, const cx_answer *answer)
{
    cx_span word = cx_span_of(answer->text), closed = cx_span_strip_end(clue, ")]");
    if (!answer->is_complete || clue.size <= word.size + 1)
        return clue;
    cx_span rest = cx_span_after(clue, word.size);
    if (cx_span_equal((cx_span){clue.data, word.size}, word) && cx_span_skip(&rest, " :,;-=|") > 0)
        return cx_without_list_mark(rest);
    rest = (cx_span){clue.data, closed.size - CX_MIN(word.size, closed.size)};
    cx_span before = cx_span_strip_end(rest, " :,;-=|~([");
    bool ends_with_it =
        cx_span_equal(cx_span_after(closed, rest.size), word) && before.size + 1 < rest.size;
    return ends_with_it ? before : clue;
}

/* Returns false if the line is now known to be of no use, and that has not been said before. */
static bool match_line(clue_matches *match, clue_row *line)
{
    int slots[MOST_LINKED];
    int count = slots_named(match->grid, line->name, slots);
    if (count > 0 && (line->answer.size == 0 || suits_answer(match, slots, count, line->answer))) {
        if (line->answer.size == 0)
            line->clue.text = without_answer(line->clue.text, &match->answers.items[slots[0]]);
        if (cx_span_equal(line->clue.text, cx_span_of(match->answers.items[slots[0]].text)))
            return true; /* the row has only the answer as yet */
        cx_clue *clue = &match->named[slots[0]];
        *clue = (cx_clue){.text = text_of(line->clue, match->arena)};
        cx_clue_set_slots(clue, match->grid, slots, count, match->arena);
        return true;
    }
    if (count > 0 && match->fresh && match->fresh[slots[0]])
        match->is_stale[slots[0]] = true;
    cx_span key = line->answer.size > 0 ? line->answer : line->name;
    int slot = cx_answers_find(&match->answers, key);
    if (slot == CX_NO_SLOT && cx_looks_like_slot(key))
        return match->fresh != NULL;
    match->has_answer_lines = true;
    if (slot != CX_NO_SLOT)
        match->by_answer[slot] = text_of(line->clue, match->arena);
    return slot != CX_NO_SLOT || match->answers.complete_count < match->answers.count;
}

static bool has_answer(const void *owner, cx_span name, cx_span word)
{
    const clue_matches *match = owner;
    int slots[MOST_LINKED], count = slots_named(match->grid, name, slots);
    return cx_answers_find(&match->answers, word) != CX_NO_SLOT ||
           (count > 0 && suits_answer(match, slots, count, word));
}

static bool match_file(clue_matches *match, const cx_file *file, cx_error *error)
{
    cx_span contents;
    if (!cx_decode_all(file->bytes, match->arena, &contents, error))
        return cx_blame_file(error, file);
    cx_name_list unused = {0}, skipped = {0};
    const cx_answer_key answers = {has_answer, match};
    cx_table table = cx_table_of(contents, &answers);
    for (cx_table_row row; cx_table_next(&table, &row);) {
        clue_row line;
        read_line(&row, match->grid, &line);
        cx_span key = line.answer.size > 0 ? line.answer : line.name;
        if (row.is_title || cx_span_is_among(line.clue.text, "clue clues"))
            continue;
        if (key.size == 0 || key.size == cx_span_trim(row.text).size)
            cx_name_list_add(&skipped, "%" PRIu64, row.line);
        else if (line.clue.text.size > 0 && !match_line(match, &line))
            cx_name_list_add(&unused, "%.*s (line %" PRIu64 ")",
                             CX_SPAN_ARGS(cx_text_clip(key, 30)), row.line);
    }
    if (!match->fresh)
        cx_table_warn(&table, "clues", file->name, match->warnings);
    if (skipped.count > 0 && !match->fresh)
        cx_warn_as(match->warnings, CRUXEL_CODE_WARNING, "clues", file->name, CX_NOWHERE,
                   "skipped line%s %s: write 17A or an answer, then a tab, then the clue",
                   cx_plural((uint64_t)skipped.count), cx_name_list_text(&skipped));
    if (unused.count > 0)
        cx_warn_as(match->warnings, CRUXEL_CODE_WARNING, "clues", file->name, CX_NOWHERE,
                   "%d unused clue%s, for no entry: %s", unused.count,
                   cx_plural((uint64_t)unused.count), cx_name_list_text(&unused));
    return true;
}

/* ---- Joining them with the crossword's own ---- */

static bool has_text(const cx_clue *clue)
{
    return clue && clue->text[0] != '\0';
}

/* The files' clue for a slot that has `own` so far, with no text if they have none. */
static cx_clue new_clue(const clue_matches *match, int slot, const cx_clue *own)
{
    if (!match->fresh && match->named[slot].text)
        return match->named[slot];
    int twin = match->answers.items[slot].twin;
    const char *text = match->by_answer[twin == CX_NO_SLOT ? slot : twin];
    if (match->is_stale[slot] && has_text(own) && !match->named[slot].text)
        text = text ? text : "";
    else if (!text || (match->fresh && (!match->fresh[slot] || has_text(own))) ||
             (own && own->slot_count > 1))
        return (cx_clue){0};
    cx_clue clue = {.text = text};
    cx_clue_set_slots(&clue, match->grid, &slot, 1, match->arena);
    return clue;
}

/* The lists keep the order of the slots, so each new clue goes before the first later one. */
static bool join_clues(cx_crossword *crossword, const clue_matches *match)
{
    const cx_clue **own = cx_crossword_clues_by_slot(crossword, match->arena);
    size_t most = (size_t)crossword->clue_count + (size_t)match->grid->slot_count;
    cx_clue *joined = CX_NEW(match->arena, cx_clue, most + 1);
    bool *replaced = CX_NEW(match->arena, bool, (size_t)match->grid->slot_count + 1);
    if (!own || !joined || !replaced)
        return false;
    for (int slot = 0; slot < match->grid->slot_count; slot++)
        replaced[slot] = new_clue(match, slot, own[slot]).text != NULL;

    size_t count = 0;
    const cx_clue *old = crossword->clues, *end = old ? old + crossword->clue_count : NULL;
    for (int slot = 0; slot <= match->grid->slot_count; slot++) {
        for (; old != end && (old->slot_count == 0 || old->slots[0] < slot); old++)
            if (old->slot_count == 0 || !replaced[old->slots[0]])
                joined[count++] = *old;
        if (replaced[slot])
            joined[count++] = new_clue(match, slot, own[slot]);
    }
    return !match->arena->failed && cx_crossword_set_clues(crossword, joined, count, match->arena);
}

static bool warn_of_missing(const cx_crossword *crossword, const clue_matches *match)
{
    const cx_clue **clues = cx_crossword_clues_by_slot(crossword, match->arena);
    cx_name_list missing = {0};
    for (int slot = 0; clues && slot < match->grid->slot_count; slot++) {
        const cx_answer *answer = &match->answers.items[slot];
        bool is_news = match->fresh ? match->fresh[slot] && match->has_answer_lines
                                    : answer->is_complete || !match->has_answer_lines;
        if (is_news && !has_text(clues[slot]))
            cx_name_list_add(&missing, "%s %s", match->grid->slots[slot].name, answer->text);
    }
    if (missing.count > 0)
        cx_warn_as(match->warnings, CRUXEL_CODE_WARNING, "clues", NULL, CX_NOWHERE,
                   "%d missing clue%s: %s", missing.count, cx_plural((uint64_t)missing.count),
                   cx_name_list_text(&missing));
    return clues != NULL;
}

bool cx_crossword_take_clues(cx_crossword *crossword, const bool *fresh,
                             const cx_warnings *warnings, cx_context *context)
{
    cx_random random = cx_random_start((uint64_t)context->options->seed, 0);
    return cx_crossword_take_clues_with(crossword, fresh, random, warnings, context);
}

bool cx_crossword_take_clues_with(cx_crossword *crossword, const bool *fresh, cx_random random,
                                  const cx_warnings *warnings, cx_context *context)
{
    cx_files files = context->options->clues;
    clue_matches match = {
        .grid = &crossword->grid, .fresh = fresh, .warnings = warnings, .arena = context->arena};
    if (files.count == 0 || (fresh && !any_is_fresh(&match)))
        return true;
    if (!cx_answers_read(&match.answers, match.grid, crossword->puzzle.labels, context))
        return false;
    match.named = CX_NEW(match.arena, cx_clue, (size_t)match.grid->slot_count + 1);
    match.by_answer = CX_NEW(match.arena, const char *, (size_t)match.grid->slot_count + 1);
    match.is_stale = CX_NEW(match.arena, bool, (size_t)match.grid->slot_count + 1);
    if (!match.named || !match.by_answer || !match.is_stale)
        return cx_fail_memory(&context->error);
    for (size_t index = 0; index < files.count; index++)
        if (!files.items[index]->builtin &&
            !match_file(&match, files.items[index], &context->error))
            return cx_blame_option(&context->error, "clues");
    bool wants_builtin = cx_wants_builtin_clues(files);
    if (wants_builtin &&
        cx_printed_language(crossword->puzzle.labels, context->options) != CX_ENGLISH)
        return cx_fail_option(&context->error, "clues",
                              "the built-in clues are only in English; give --clues FILE");
    match.has_answer_lines |= wants_builtin;
    return (join_clues(crossword, &match) &&
            (!wants_builtin ||
             cx_crossword_add_builtin_clues(crossword, &match.answers, random, context)) &&
            warn_of_missing(crossword, &match)) ||
           cx_fail_memory(&context->error);
}
