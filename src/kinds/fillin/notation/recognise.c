#include "kinds/fillin/notation/notation.h"

#include "grid/notation.h"

enum {
    MOST_TITLE_LINES = 3,
};

bool cx_fillin_skip_sure_grid(cx_lines *lines, const char *block)
{
    cx_lines after = *lines, rows = *lines;
    cx_grid_survey survey;
    if (!cx_grid_scan(&after, block, &survey) || !(survey.has_gaps || survey.is_one_line))
        return false;
    for (cx_line row; rows.number < after.number && cx_lines_next(&rows, &row);) {
        bool has_block = block && cx_find_text(row.text, block);
        if (has_block || !cx_fillin_is_list_line(row.text)) {
            *lines = after;
            return true;
        }
        if (cx_fillin_is_heading(row.text))
            return false;
    }
    return false;
}

bool cx_fillin_is_setting(cx_span line)
{
    return cx_span_find_any(line, ":") && !cx_line_has_key(line, "numbers", NULL) &&
           (cx_grid_is_marks(line) || cx_line_has_key(line, "keep-letters", NULL));
}

bool cx_fillin_is_decoration(cx_span line)
{
    return cx_grid_is_comment(line) || cx_span_only(line, "-=*_~ \t,;\"");
}

bool cx_fillin_underlines(cx_span line, cx_span above, cx_lines rest)
{
    cx_line next;
    return cx_fillin_is_decoration(line) && cx_fillin_is_heading(above) &&
           cx_lines_next(&rest, &next) && cx_fillin_is_list_line(next.text) &&
           !cx_span_find_any(next.text, "-.");
}

bool cx_fillin_is_ruling(cx_span line, cx_lines rest)
{
    cx_line next;
    if (!cx_fillin_is_decoration(line))
        return false;
    return !cx_lines_next(&rest, &next) ||
           (cx_fillin_is_list_line(next.text) && cx_text_length(next.text) != line.size);
}

bool cx_fillin_continues_rules(cx_span line, cx_lines rest)
{
    cx_span start = cx_span_trim(line);
    cx_direction direction;
    int number;
    cx_line next;
    if (cx_fillin_is_rule(line))
        return true;
    if (cx_fillin_is_decoration(line) || cx_fillin_is_setting(line))
        return false;
    if (cx_fillin_take_slot_name(&start, &direction, &number) && start.size > 0 &&
        !cx_is_ascii_letter(start.data[0]))
        return true;
    return cx_span_find_any(line, "()") ||
           (cx_lines_next(&rest, &next) && cx_fillin_is_rule(next.text) &&
            !cx_line_has_key(next.text, "lengths", NULL));
}

cx_slot_lengths cx_slot_lengths_of(const cx_grid *grid)
{
    cx_slot_lengths lengths = {0};
    for (int slot = 0; slot < grid->slot_count; slot++)
        lengths.slots[grid->slots[slot].length]++;
    return lengths;
}

bool cx_fillin_cut_line(cx_span line, cx_span parts[3])
{
    const char *words = cx_find_text(line, " words: "), *end = cx_span_end(line);
    if (!words)
        return false;
    const char *shaded = cx_find_text(cx_span_between(words + 1, end), " shaded: ");
    parts[0] = cx_span_trim(cx_span_between(line.data, words));
    parts[1] = cx_span_between(words + 1, shaded ? shaded : end);
    parts[2] = cx_span_between(shaded ? shaded + 1 : end, end);
    return cx_span_find_any(parts[0], "/.#") && !cx_span_find_any(parts[0], " ");
}

static bool skip_rules(cx_lines *lines)
{
    cx_lines after = *lines;
    cx_line line;
    if (!cx_lines_next(&after, &line) || !cx_fillin_is_rule(line.text))
        return false;
    do
        *lines = after;
    while (cx_lines_next(&after, &line) && cx_fillin_continues_rules(line.text, after));
    return true;
}

/* Moves past the lines that add to a grid or rules, wherever they stand. */
static void skip_additions(cx_lines *lines, bool has_rules)
{
    cx_lines after = *lines;
    for (cx_line line; cx_lines_next_filled(&after, &line);) {
        if (cx_grid_is_comment(line.text))
            continue;
        if (!cx_fillin_is_setting(line.text) && !(has_rules && cx_fillin_is_rule(line.text)))
            return;
        *lines = after;
        if (has_rules && cx_fillin_is_rule(line.text))
            while (cx_lines_next(&after, &line) && cx_fillin_continues_rules(line.text, after))
                *lines = after;
        after = *lines;
    }
}

/* Whether a grid or rules begin at the next line, as opposed to a line under a heading. */
static bool frame_begins(cx_lines lines, const char *block)
{
    cx_lines after = lines;
    cx_line line;
    cx_span parts[3];
    if (!cx_lines_next(&after, &line) || cx_span_is_blank(line.text))
        return false;
    if (cx_fillin_is_rule(line.text))
        return !cx_line_has_key(line.text, "lengths", NULL);
    if (cx_fillin_cut_line(line.text, parts))
        return true;
    return !cx_fillin_is_ruling(line.text, after) && cx_fillin_skip_sure_grid(&lines, block);
}

static bool frame_follows(cx_lines lines, const char *block)
{
    cx_line line;
    for (cx_lines after = lines; cx_lines_next(&after, &line) && cx_span_is_blank(line.text);)
        lines = after;
    return frame_begins(lines, block);
}

/* A stretch of lines that may be a list of words. */
typedef struct word_lines {
    cx_buffer lines;       /* of cx_line */
    size_t first_block;    /* how many of them come before the first blank line */
    size_t count, phrases; /* lines in all, and those with a space between two words */
    cx_lines end;
} word_lines;

static bool has_phrase(cx_span line)
{
    return cx_span_find_any(cx_span_trim(line), " ") && !cx_span_find_any(line, ",;");
}

/*
 * Gathers list lines until something else begins. After a grid, a lone line that heads another
 * puzzle is left to it: one with no blank line below, or one such as "Puzzle 2".
 */
static word_lines gather_words(cx_lines lines, const char *block, bool after_frame, bool named)
{
    word_lines found = {.end = lines};
    bool starts_block = true;
    cx_line line = {{"", 0}, 0};
    for (cx_lines before = lines;; before = lines) {
        cx_span above = line.text;
        if (!cx_lines_next(&lines, &line))
            return found;
        if (cx_span_only(line.text, " \t,;")) {
            found.first_block = found.first_block ? found.first_block : found.count;
            starts_block = true;
            continue;
        }
        bool is_list = cx_fillin_is_list_line(line.text) && !cx_fillin_is_rule(line.text);
        if (!is_list && cx_fillin_underlines(line.text, above, lines))
            continue;
        if ((starts_block || !is_list) && frame_begins(before, block))
            return found;
        if (cx_fillin_is_decoration(line.text) || cx_fillin_is_setting(line.text) ||
            cx_line_has_key(line.text, "lengths", NULL))
            continue;
        if (!is_list && starts_block && (found.count > 0 || !named))
            return found;
        if (!is_list && cx_span_find_any(line.text, "=:"))
            return found;
        if (after_frame && starts_block && found.count > 0 &&
            (has_phrase(line.text) ? frame_follows(lines, block) : frame_begins(lines, block)))
            return found;
        if (found.count++ <= CX_FILLIN_MAX_WORDS)
            cx_buffer_add(&found.lines, &line, sizeof line);
        found.phrases += has_phrase(line.text);
        found.end = lines;
        starts_block = false;
    }
}

static cx_fillin_lines lines_from(const word_lines *words, size_t first)
{
    size_t count = CX_BUFFER_COUNT(&words->lines, cx_line);
    if (first >= count)
        return (cx_fillin_lines){NULL, 0};
    return (cx_fillin_lines){CX_BUFFER_ITEMS(&words->lines, cx_line) + first, count - first};
}

/* The slots of the grid or rules at `frame`. False if they cannot be read. */
static bool survey_slots(word_lines *words, cx_lines frame, const char *block,
                         cx_slot_lengths *lengths)
{
    cx_arena arena = {0};
    cx_buffer rules = {0};
    cx_lines after = frame;
    cx_error error = {0};
    bool ok;
    *lengths = (cx_slot_lengths){0};
    if (skip_rules(&after)) {
        skip_additions(&after, true);
        for (cx_line line; frame.number < after.number && cx_lines_next(&frame, &line);)
            if (cx_fillin_is_rule(line.text))
                cx_buffer_add(&rules, &line, sizeof line);
        cx_fillin_lines lines = {CX_BUFFER_ITEMS(&rules, cx_line),
                                 CX_BUFFER_COUNT(&rules, cx_line)};
        ok = cx_fillin_read_rules(lines, &(cx_folding){0}, lengths, &arena, &error) != NULL;
    } else {
        cx_grid grid;
        ok = cx_grid_read(&grid, &frame, block, &arena, NULL, &error);
        if (ok)
            *lengths = cx_slot_lengths_of(&grid);
    }
    words->lines.failed |= rules.failed || error.status == CRUXEL_NO_MEMORY;
    cx_buffer_free(&rules);
    cx_arena_free(&arena);
    return ok;
}

/* Whether these are the frame's words: they are too many for a title, or they suit its slots. */
static bool are_its_words(word_lines *words, cx_lines frame, const char *block,
                          size_t most_title_lines)
{
    if (words->count > most_title_lines && 2 * words->phrases < words->count)
        return true;
    cx_slot_lengths lengths;
    if (words->count == 0 || !survey_slots(words, frame, block, &lengths))
        return false;
    cx_fillin_fit fit = cx_fillin_list_fit(lines_from(words, 0), &lengths);
    return fit.matched >= 2 && fit.matched > fit.misfit;
}

/* Whether the list is whole without its first line or block, which looks like a title. */
static bool starts_with_title(word_lines *words, cx_lines frame, const char *block)
{
    size_t title_lines = words->first_block <= MOST_TITLE_LINES ? words->first_block : 0;
    cx_fillin_lines all = lines_from(words, 0);
    if (all.count == 0 || (title_lines != 1 && !has_phrase(all.items[0].text)))
        return false;
    cx_slot_lengths lengths;
    if (!survey_slots(words, frame, block, &lengths))
        return false;
    int64_t misfit = cx_fillin_list_fit(all, &lengths).misfit;
    return cx_fillin_list_fit(lines_from(words, CX_MAX(title_lines, 1)), &lengths).misfit < misfit;
}

static cx_match recognise_words_last(cx_lines *lines, cx_lines frame, bool has_rules,
                                     const cx_options *options, bool named)
{
    skip_additions(lines, has_rules);
    word_lines words = gather_words(*lines, options->block, true, named || has_rules);
    bool is_sure = named || has_rules;
    size_t most_title_lines = frame_follows(words.end, options->block) ? MOST_TITLE_LINES : 1;
    bool has_words =
        is_sure ? words.count > 0 : are_its_words(&words, frame, options->block, most_title_lines);
    bool failed = words.lines.failed;
    cx_buffer_free(&words.lines);
    if (failed)
        return CX_MATCH_NO_MEMORY;
    if (!has_words)
        return is_sure ? CX_MATCH_OPEN : CX_MATCH_NONE;

    *lines = words.end;
    cx_line line;
    for (cx_lines after = *lines; cx_lines_next_filled(&after, &line);) {
        if (!cx_fillin_is_setting(line.text) && !cx_line_has_key(line.text, "lengths", NULL))
            break;
        *lines = after;
    }
    return CX_MATCH_OPEN;
}

static cx_match recognise_words_first(cx_lines *lines, const cx_options *options)
{
    word_lines words = gather_words(*lines, options->block, false, false);
    cx_lines frame = words.end;
    cx_line line;
    for (cx_lines after = frame;
         !frame_begins(frame, options->block) && cx_lines_next(&after, &line) &&
         (cx_fillin_is_decoration(line.text) || cx_fillin_is_setting(line.text) ||
          cx_line_has_key(line.text, "lengths", NULL));)
        frame = after;

    cx_match match = CX_MATCH_NONE;
    if (words.count > 0 && frame_begins(frame, options->block)) {
        if (are_its_words(&words, frame, options->block, MOST_TITLE_LINES) &&
            !starts_with_title(&words, frame, options->block)) {
            *lines = frame;
            bool has_rules = skip_rules(lines);
            if (has_rules || cx_fillin_skip_sure_grid(lines, options->block))
                match = CX_MATCH_OPEN;
            skip_additions(lines, has_rules);
        }
    } else if (words.count > CX_GRID_MAX_SIDE &&
               (2 * words.phrases < words.count || words.count > CX_FILLIN_MAX_WORDS)) {
        /* Claiming a long list saves looking through the rest of it again from each line. */
        *lines = words.end;
        match = CX_MATCH_WEAK;
    }
    if (words.lines.failed)
        match = CX_MATCH_NO_MEMORY;
    cx_buffer_free(&words.lines);
    return match;
}

cx_match cx_fillin_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    const cx_lines start = *lines;
    cx_line line;
    cx_span parts[3];
    if (cx_lines_next(lines, &line) && cx_fillin_cut_line(line.text, parts))
        return CX_MATCH_WHOLE;

    *lines = start;
    if (skip_rules(lines))
        return recognise_words_last(lines, start, true, options, named);
    if (cx_fillin_skip_sure_grid(lines, options->block))
        return recognise_words_last(lines, start, false, options, named);
    if (!cx_fillin_is_list_line(line.text))
        return CX_MATCH_NONE;
    cx_match match = recognise_words_first(lines, options);
    if (match != CX_MATCH_NONE)
        return match;

    /* A grid that is nearly full, or full, reads much like a list. */
    *lines = start;
    cx_grid_survey survey;
    if (!cx_grid_scan(lines, options->block, &survey) || survey.rows < 2 ||
        !(survey.has_gaps || named))
        return CX_MATCH_NONE;
    return recognise_words_last(lines, start, false, options, named);
}
