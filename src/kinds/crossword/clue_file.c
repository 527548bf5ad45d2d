#include "kinds/crossword/clue_file.h"

#include "base/decode.h"
#include "kinds/crossword/answers.h"
#include "kinds/crossword/name_list.h"

enum {
    MOST_LINKED = 32
};

/* The files' clues, matched to slots. */
typedef struct matching {
    const cx_grid *grid;
    cx_answers answers;
    const bool *fresh;
    const cx_warnings *warnings;
    cx_arena *arena;
    cx_clue *named;         /* by first slot; its text is NULL if no line names that slot */
    const char **by_answer; /* by the first slot that holds the answer */
    bool has_answer_lines;
} matching;

/* ---- Reading a line ---- */

/* Whether the text has the form of "17A" or "17-Across", whatever the grid. */
static bool looks_like_slot(cx_span name)
{
    size_t digits = 0;
    while (digits < name.size && cx_is_digit(name.data[digits]))
        digits++;
    cx_span rest = cx_span_after(name, digits), word;
    return digits > 0 && cx_next_token(&rest, " -.", &word) &&
           (cx_span_is(word, "a") || cx_span_is(word, "d") || cx_span_is(word, "across") ||
            cx_span_is(word, "down"));
}

/* The key ends at a tab; failing that, at a comma or semicolon, or with a slot's name. */
static bool split_line(cx_span line, cx_span *key, cx_span *text)
{
    line = cx_span_trim(line);
    const char *end = cx_span_find_any(line, "\t");
    const char *space = cx_span_find_any(line, " "), *mark = cx_span_find_any(line, ",;:");
    if (!end && space && (!mark || space < mark) &&
        looks_like_slot(cx_span_between(line.data, space)))
        end = space;
    end = end ? end : mark;
    if (!end)
        return false;
    *key = cx_span_trim(cx_span_between(line.data, end));
    *text = cx_span_trim(cx_span_between(end + 1, cx_span_end(line)));

    /* A word list has a score between the word and its clue. */
    const char *next = *end == ';' || *end == '\t' ? memchr(text->data, *end, text->size) : NULL;
    uint64_t score;
    if (next && cx_span_to_number(cx_span_between(text->data, next), &score))
        *text = cx_span_trim(cx_span_between(next + 1, cx_span_end(*text)));

    /* Columns after the clue are someone's notes. */
    const char *extra = *end == '\t' ? cx_span_find_any(*text, "\t") : NULL;
    if (extra)
        *text = cx_span_trim(cx_span_between(text->data, extra));
    return true;
}

/* Takes off a spreadsheet's quotes, but not those of a clue that is a quotation. */
static const char *clue_text(cx_span text, bool is_csv, cx_arena *arena)
{
    bool quoted = text.size > 1 && text.data[0] == '"' && text.data[text.size - 1] == '"';
    cx_span inner = quoted ? (cx_span){text.data + 1, text.size - 2} : text;
    bool doubled = false;
    for (size_t at = 0; quoted && at < inner.size; at++) {
        if (inner.data[at] == '"') {
            quoted = ++at < inner.size && inner.data[at] == '"';
            doubled = true;
        }
    }
    quoted = quoted && (is_csv || doubled);
    text = quoted ? inner : text;
    char *plain = cx_arena_array(arena, text.size + 1, 1);
    for (size_t at = 0, size = 0; plain && at < text.size; at++) {
        plain[size++] = text.data[at] == '\t' ? ' ' : text.data[at];
        at += quoted && text.data[at] == '"';
    }
    return plain;
}

static bool is_clue_heading(cx_span field)
{
    cx_span word;
    return cx_next_token(&field, "\",;", &word) &&
           (cx_span_is(word, "clue") || cx_span_is(word, "clues"));
}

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

/* ---- Matching ---- */

static bool any_is_fresh(const matching *match)
{
    for (int slot = 0; slot < match->grid->slot_count; slot++)
        if (match->fresh[slot])
            return true;
    return false;
}

/* Returns false if the line is now known to be of no use, and that has not been said before. */
static bool match_line(matching *match, cx_span key, cx_span text, bool is_csv)
{
    int slots[MOST_LINKED];
    int count = slots_named(match->grid, key, slots);
    if (count > 0) {
        cx_clue *clue = &match->named[slots[0]];
        *clue = (cx_clue){.text = clue_text(text, is_csv, match->arena)};
        cx_clue_set_slots(clue, match->grid, slots, count, match->arena);
        return true;
    }
    int slot = cx_answers_find(&match->answers, key);
    if (slot == CX_NO_SLOT && looks_like_slot(key))
        return match->fresh != NULL;
    match->has_answer_lines = true;
    if (slot != CX_NO_SLOT)
        match->by_answer[slot] = clue_text(text, is_csv, match->arena);
    return slot != CX_NO_SLOT || match->answers.complete_count < match->answers.count;
}

static bool match_file(matching *match, const cx_file *file, cx_error *error)
{
    cx_span contents;
    if (!cx_decode_all(file->bytes, match->arena, &contents, error))
        return cx_blame_file(error, file);
    cx_name_list unused = {0}, skipped = {0};
    bool is_first = true, clue_first = false;
    cx_lines lines = cx_lines_of(contents);
    for (cx_line line; cx_lines_next_raw(&lines, &line);) {
        cx_span key, text;
        if (cx_span_only(line.text, " \t,;") || cx_span_trim(line.text).data[0] == '#')
            continue;
        if (!split_line(line.text, &key, &text)) {
            cx_name_list_add(&skipped, "%zu", (size_t)line.number);
            continue;
        }
        bool is_header = is_clue_heading(text) ||
                         (is_first && is_clue_heading(key) && cx_span_starts_with(text, "answer"));
        clue_first |= is_header && !is_clue_heading(text);
        is_first = false;
        bool is_csv = !cx_span_find_any(line.text, "\t") || cx_span_starts_with(key, "\"");
        if (!is_header &&
            !match_line(match, clue_first ? text : key, clue_first ? key : text, is_csv))
            cx_name_list_add(&unused, "%.*s (line %zu)", CX_SPAN_ARGS(cx_text_clip(key, 30)),
                             (size_t)line.number);
    }
    if (skipped.count > 0 && !match->fresh)
        cx_warn(match->warnings, file->name, CX_NOWHERE,
                "skipped line%s %s: write 17A or an answer, then a tab, then the clue",
                cx_plural((uint64_t)skipped.count), cx_name_list_text(&skipped));
    if (unused.count > 0)
        cx_warn(match->warnings, file->name, CX_NOWHERE, "%d unused clue%s, for no entry: %s",
                unused.count, cx_plural((uint64_t)unused.count), cx_name_list_text(&unused));
    return true;
}

/* ---- Joining them with the crossword's own ---- */

static bool has_text(const cx_clue *clue)
{
    return clue && clue->text[0] != '\0';
}

/* The files' clue for a slot that has `own` so far, with no text if they have none. */
static cx_clue new_clue(const matching *match, int slot, const cx_clue *own)
{
    if (!match->fresh && match->named[slot].text)
        return match->named[slot];
    int twin = match->answers.items[slot].twin;
    const char *text = match->by_answer[twin == CX_NO_SLOT ? slot : twin];
    if (!text || (match->fresh && (!match->fresh[slot] || has_text(own))) ||
        (own && own->slot_count > 1))
        return (cx_clue){0};
    cx_clue clue = {.text = text};
    cx_clue_set_slots(&clue, match->grid, &slot, 1, match->arena);
    return clue;
}

/* The lists keep the order of the slots, so each new clue goes before the first later one. */
static bool join_clues(cx_crossword *crossword, const matching *match)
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

static bool warn_of_missing(const cx_crossword *crossword, const matching *match)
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
        cx_warn(match->warnings, NULL, CX_NOWHERE, "%d missing clue%s: %s", missing.count,
                cx_plural((uint64_t)missing.count), cx_name_list_text(&missing));
    return clues != NULL;
}

bool cx_crossword_take_clues(cx_crossword *crossword, const bool *fresh,
                             const cx_warnings *warnings, cx_context *context)
{
    cx_files files = context->options->clues;
    matching match = {
        .grid = &crossword->grid, .fresh = fresh, .warnings = warnings, .arena = context->arena};
    if (files.count == 0 || (fresh && !any_is_fresh(&match)))
        return true;
    if (!cx_answers_read(&match.answers, match.grid, context))
        return false;
    match.named = CX_NEW(match.arena, cx_clue, (size_t)match.grid->slot_count + 1);
    match.by_answer = CX_NEW(match.arena, const char *, (size_t)match.grid->slot_count + 1);
    if (!match.named || !match.by_answer)
        return cx_fail_memory(&context->error);
    for (size_t index = 0; index < files.count; index++)
        if (!match_file(&match, files.items[index], &context->error))
            return false;
    return (join_clues(crossword, &match) && warn_of_missing(crossword, &match)) ||
           cx_fail_memory(&context->error);
}
