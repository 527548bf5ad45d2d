#include "formats/text.h"

#include "base/decode.h"

static char *keep_trimmed(cx_buffer *buffer, cx_arena *arena)
{
    cx_span trimmed = cx_span_trim(cx_buffer_view(buffer));
    buffer->size = (size_t)(cx_span_end(trimmed) - cx_buffer_view(buffer).data);
    cx_buffer_drop_front(buffer, buffer->size - trimmed.size);
    return cx_buffer_keep(buffer, arena);
}

char *cx_clean_text(cx_span raw, cx_arena *arena)
{
    cx_buffer decoded = {0};
    cx_decode(&(cx_decoder){.encoding = CX_ENCODING_BYTES}, raw, true, &decoded);
    return keep_trimmed(&decoded, arena);
}

const char *cx_clean_line(cx_span raw, cx_arena *arena)
{
    const char *text = cx_clean_text(raw, arena);
    cx_buffer line = {0};
    /* A line break or a tab takes the spaces around it, which are only the file's layout. */
    for (cx_span rest = cx_span_of(text ? text : ""), part; cx_next_token(&rest, "\t\n", &part);)
        if (!cx_span_is_blank(part))
            cx_buffer_printf(&line, " %.*s", CX_SPAN_ARGS(cx_span_trim(part)));
    return keep_trimmed(&line, arena);
}

static const char *clean_label(const char *text, bool is_note, cx_arena *arena)
{
    if (!text || !text[0])
        return NULL;
    cx_buffer lines = {0};
    for (cx_span rest = cx_span_of(text), line; cx_next_line(&rest, &line);) {
        cx_buffer_span(&lines, is_note ? cx_span_trim(line) : line);
        cx_buffer_char(&lines, is_note ? '\n' : ' ');
    }
    return keep_trimmed(&lines, arena);
}

const cx_labels *cx_clean_labels(cx_labels labels, cx_arena *arena)
{
    const char **texts[] = {&labels.title, &labels.author, &labels.copyright,
                            &labels.note,  &labels.level,  &labels.rating};
    for (size_t index = 0; index < CX_COUNT_OF(texts); index++)
        *texts[index] = clean_label(*texts[index], texts[index] == &labels.note, arena);
    return arena->failed ? NULL : cx_arena_copy(arena, &labels, sizeof labels);
}

const char *cx_join_notes(const char *first, const char *second, cx_arena *arena)
{
    if (!first || !first[0])
        return second;
    if (!second || !second[0] || strcmp(first, second) == 0)
        return first;
    return cx_arena_printf(arena, "%s\n%s", first, second);
}

const char *cx_label_of_html(cx_span html, cx_losses *losses, cx_arena *arena)
{
    const char *clean = cx_clean_text(html, arena);
    cx_html read = cx_html_read(cx_span_of(clean ? clean : ""), arena);
    if (read.rich.styles || read.has_more)
        cx_lose(losses, "formatting outside the clues");
    return cx_rich_text_plain(read.rich, arena);
}
