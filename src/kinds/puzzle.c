#include "kinds/puzzle.h"

#include <stddef.h>

#include "base/unicode.h"
#include "kinds/kind.h"

const cx_labels cx_no_labels = {0};

static const struct {
    char key[10];
    size_t offset;
} text_labels[] = {
    {"title", offsetof(cx_labels, title)},         {"author", offsetof(cx_labels, author)},
    {"copyright", offsetof(cx_labels, copyright)}, {"note", offsetof(cx_labels, note)},
    {"level", offsetof(cx_labels, level)},         {"rating", offsetof(cx_labels, rating)},
    {"language", offsetof(cx_labels, language)},   {"ipuz", offsetof(cx_labels, ipuz)},
};

static const char **text_label(cx_labels *labels, size_t index)
{
    return (const char **)(void *)((char *)labels + text_labels[index].offset);
}

bool cx_labels_read_base(cx_line line, cx_span value, cx_labels *labels, cx_error *error)
{
    uint64_t base = 0;
    if (!cx_span_to_number(value, &base) || base < 2 || base > 36)
        return cx_fail_as(error, base > 36 ? CRUXEL_CODE_OVER_LIMIT : CRUXEL_CODE_BAD_INPUT,
                          cx_place_in(line, value.data),
                          "the base must be a number from 2 to the limit of 36");
    labels->base = (int)base;
    return true;
}

/* Each `note:` line adds a line to the note. Of any other label, the last one counts. */
static void read_text_label(cx_span line, cx_labels *labels, cx_buffer *note, cx_arena *arena)
{
    cx_span value;
    if (cx_line_has_key(line, "note", &value)) {
        if (note->size > 0)
            cx_buffer_char(note, '\n');
        cx_buffer_span(note, value);
        return;
    }
    for (size_t i = 0; i < CX_COUNT_OF(text_labels); i++)
        if (cx_line_has_key(line, text_labels[i].key, &value) && value.size > 0)
            *text_label(labels, i) = cx_arena_string(arena, value);
}

const cx_labels *cx_labels_read(cx_lines lines, cx_span title, cx_arena *arena, cx_error *error)
{
    cx_labels labels = {0};
    cx_buffer note = {0};
    bool sound = true;
    for (cx_line line; sound && cx_lines_next_raw(&lines, &line);) {
        cx_span value;
        if (cx_line_has_key(line.text, "base", &value))
            sound = cx_labels_read_base(line, value, &labels, error);
        else if (cx_line_is_label(line.text))
            read_text_label(line.text, &labels, &note, arena);
    }
    if (note.size > 0)
        labels.note = cx_arena_string(arena, cx_buffer_view(&note));
    if (!labels.title && title.size > 0)
        labels.title = cx_arena_string(arena, title);

    const cx_labels *kept = cx_arena_copy(arena, &labels, sizeof labels);
    if (note.failed || arena->failed)
        sound = cx_fail_memory(error);
    cx_buffer_free(&note);
    return sound ? kept : NULL;
}

const cx_labels *cx_labels_shorten(const cx_labels *labels, cx_arena *arena)
{
    cx_labels copy = *labels;
    bool is_cut = false;
    for (size_t i = 0; i < CX_COUNT_OF(text_labels); i++) {
        const char **label = text_label(&copy, i);
        cx_span start = {*label, *label ? strnlen(*label, CX_LONGEST_REPEATED_LABEL + 1) : 0};
        if (start.size <= CX_LONGEST_REPEATED_LABEL)
            continue;
        start = cx_text_clip(start, CX_LONGEST_REPEATED_LABEL - strlen("..."));
        /* JSON that is cut short could not be read, so that label is left out. */
        *label =
            label == &copy.ipuz ? NULL : cx_arena_printf(arena, "%.*s...", CX_SPAN_ARGS(start));
        is_cut = true;
    }
    return is_cut ? cx_arena_copy(arena, &copy, sizeof copy) : NULL;
}

static void write_label(const char *key, cx_span value, cx_buffer *out)
{
    bool one_line = strcmp(key, "note") != 0;
    cx_buffer_printf(out, "%s: ", key);
    for (cx_span line; cx_next_line(&value, &line);) {
        cx_buffer_span(out, line);
        if (value.size > 0)
            cx_buffer_text(out, one_line ? " " : "\nnote: ");
    }
    cx_buffer_char(out, '\n');
}

void cx_labels_write(const cx_labels *labels, cx_buffer *out)
{
    if (labels == &cx_no_labels)
        return;
    cx_labels copy = *labels;
    for (size_t i = 0; i < CX_COUNT_OF(text_labels); i++) {
        const char *value = *text_label(&copy, i);
        if (value && value[0] != '\0')
            write_label(text_labels[i].key, cx_span_of(value), out);
    }
    if (labels->base != 0)
        cx_buffer_printf(out, "base: %d\n", labels->base);
}

void cx_puzzle_write_as(const cx_puzzle *puzzle, const cx_labels *labels, cx_buffer *out)
{
    cx_buffer_text(out, "kind: ");
    cx_buffer_text(out, puzzle->kind->name);
    cx_buffer_char(out, '\n');
    cx_labels_write(labels ? labels : puzzle->labels, out);
    puzzle->kind->write(puzzle, out);
}

void cx_puzzle_write(const cx_puzzle *puzzle, cx_buffer *out)
{
    cx_puzzle_write_as(puzzle, NULL, out);
}
