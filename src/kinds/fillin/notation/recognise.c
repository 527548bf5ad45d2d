/* Finds where a fill-in ends, and sorts its lines on the way, for the parser too. */
#include "kinds/fillin/notation/notation.h"

#include "grid/notation.h"
#include "kinds/margins.h"
#include "kinds/stray_clues.h"
#include "table/table.h"

enum {
    MOST_TITLE_LINES = 3,
    MOST_ODD_BLOCKS = 8, /* at each of which the list so far is measured */
};

/* The frame is what holds the words: a grid, or rules. */
typedef struct line_sorter {
    cx_fillin_parts *parts;
    const char *block;
    bool named;
    bool has_frame;
    size_t word_lines, phrases; /* in all, and those with a space between two words */
    size_t lettered, with_clues, odd_blocks;
    size_t first_block; /* how many come before the first blank line */
} line_sorter;

static void add_line(cx_buffer *lines, cx_line line)
{
    cx_buffer_add(lines, &line, sizeof line);
}

static bool is_setting(cx_span line)
{
    return cx_span_find_any(line, ":") && !cx_line_has_key(line, "numbers", NULL) &&
           (cx_grid_is_marks(line) || cx_line_has_key(line, "keep-letters", NULL));
}

bool cx_fillin_skip_detail(cx_lines *lines)
{
    return cx_lines_take(lines, is_setting);
}

/* ---- The frame ---- */

/* Cuts up the one-line form, "C../.../... words: CAT,ORE shaded: r1c1". Shading is optional. */
static bool cut_line(cx_span line, cx_span pieces[3])
{
    const char *words = cx_find_text(line, " words: "), *end = cx_span_end(line);
    if (!words)
        return false;
    const char *shaded = cx_find_text(cx_span_between(words + 1, end), " shaded: ");
    pieces[0] = cx_span_trim(cx_span_between(line.data, words));
    pieces[1] = cx_span_between(words + 1, shaded ? shaded : end);
    pieces[2] = cx_span_between(shaded ? shaded + 1 : end, end);
    return cx_span_find_any(pieces[0], "/.#") && !cx_span_find_any(pieces[0], " ");
}

/* Takes the rows of a grid, if no list could be them. */
static bool skip_sure_grid(cx_lines *lines, const char *block)
{
    cx_lines rows = *lines;
    cx_grid_survey survey;
    if (!cx_grid_scan(lines, block, &survey) || !(survey.has_gaps || survey.is_one_line))
        return false;
    for (cx_line row; rows.number < lines->number && cx_lines_next(&rows, &row);) {
        if (survey.has_spaces || (block && cx_find_text(row.text, block)) ||
            !cx_fillin_is_list_line(row.text))
            return true;
        if (cx_fillin_is_heading(row.text))
            return false;
    }
    return false;
}

/* Whether the line is ruling above some words, and so no row of empty cells. */
static bool rules_off_words(cx_span line, cx_span above, cx_lines below)
{
    cx_line next;
    if (!cx_span_only(line, "-=*_~ \t,;\"") || cx_span_only(line, " \t,;"))
        return false;
    if (!cx_lines_next(&below, &next))
        return true;
    return cx_fillin_is_list_line(next.text) &&
           (cx_text_length(next.text) != line.size ||
            (cx_fillin_is_heading(above) && !cx_span_find_any(next.text, "-.")));
}

static bool frame_begins(cx_lines lines, cx_span above, const char *block)
{
    cx_lines below = lines;
    cx_line line;
    cx_span pieces[3];
    return cx_lines_next(&below, &line) &&
           (cx_fillin_is_rule(line.text) || cut_line(line.text, pieces) ||
            (!rules_off_words(line.text, above, below) && skip_sure_grid(&lines, block)));
}

/* Whether the line belongs to the rules that `rest` goes on with, though it may be malformed. */
static bool continues_rules(cx_span line, cx_lines rest)
{
    cx_span start = cx_span_trim(line);
    cx_direction direction;
    int number;
    cx_line next;
    if (cx_is_decoration(line) || is_setting(line))
        return false;
    if (cx_fillin_take_slot_name(&start, &direction, &number) && start.size > 0 &&
        !cx_is_ascii_letter(start.data[0]))
        return true;
    return cx_span_find_any(line, "()") ||
           (cx_lines_next(&rest, &next) && cx_fillin_is_rule(next.text) &&
            !cx_line_has_key(next.text, "lengths", NULL));
}

/* Takes the rules or the sure grid that begins at the next line. */
static bool take_frame(line_sorter *sorter, cx_lines *lines)
{
    cx_lines ahead = *lines;
    bool has_rules = cx_lines_take(&ahead, cx_fillin_is_rule);
    sorter->parts->grid = *lines;
    sorter->parts->has_grid = !has_rules && skip_sure_grid(lines, sorter->block);
    return sorter->has_frame = has_rules || sorter->parts->has_grid;
}

/* ---- The words ---- */

static bool has_phrase(cx_span line)
{
    return cx_span_find_any(cx_span_trim(line), " ") && !cx_span_find_any(line, ",;");
}

static bool has_letters(cx_span text)
{
    for (size_t at = 0; at < text.size; at++)
        if (cx_is_ascii_letter(text.data[at]) || (text.data[at] & 0x80))
            return true;
    return false;
}

/* As a crossword's "clue 17A: Pet" does. */
static bool names_a_slot(cx_span line)
{
    for (cx_span word; cx_next_token(&line, " \t:,", &word);)
        if (cx_looks_like_slot(word))
            return true;
    return false;
}

/* "post: Mail" or "post,What comes by mail?", where the clue may have any signs in it. */
static bool is_word_and_clue(cx_span line)
{
    const char *end = cx_span_find_any(line, ":,;\t");
    if (!end)
        return false;
    cx_span word = cx_span_between(line.data, end), clue = cx_span_between(end, cx_span_end(line));
    return word.size > 1 && has_letters(word) && cx_fillin_is_list_line(word) &&
           has_letters(clue) && !is_setting(line) && !cx_names_cells(clue) && !names_a_slot(word);
}

/* One such line alone is more likely a remark, such as "Source: The Times". */
static bool is_in_list_with_clues(const line_sorter *sorter, cx_span line, cx_span above,
                                  cx_lines below)
{
    bool may_start = sorter->with_clues > 0 || sorter->word_lines <= 1;
    return is_word_and_clue(line) && ((sorter->word_lines > 0 && is_word_and_clue(above)) ||
                                      (may_start && cx_lines_take(&below, is_word_and_clue)));
}

/* How the words from line `first` on suit the slots: not at all, if the frame cannot be read. */
static cx_fillin_fit fit_from(const line_sorter *sorter, size_t first)
{
    cx_fillin_lines words = cx_fillin_lines_in(&sorter->parts->words);
    cx_arena arena = {0};
    cx_error error = {0};
    cx_fillin_frame frame;
    cx_fillin_fit fit = {0};
    if (first < words.count && cx_fillin_read_frame(&frame, sorter->parts, sorter->block,
                                                    &(cx_folding){0}, &arena, NULL, &error))
        fit = cx_fillin_list_fit((cx_fillin_lines){words.items + first, words.count - first},
                                 &frame.lengths);
    sorter->parts->words.failed |= error.status == CRUXEL_NO_MEMORY;
    cx_arena_free(&arena);
    return fit;
}

static bool is_whole(const line_sorter *sorter)
{
    cx_fillin_fit fit = fit_from(sorter, 0);
    return fit.words > 0 && fit.misfit == 0;
}

static bool suits_a_list(cx_span line)
{
    return cx_fillin_is_list_line(line) || cx_is_decoration(line) || is_setting(line);
}

/* Once every slot has its word, a block that is unlike the list is a footer or another puzzle. */
static bool follows_whole_list(line_sorter *sorter, cx_span line, cx_lines below)
{
    bool is_odd = has_letters(line) != (sorter->lettered > 0) || has_phrase(line) ||
                  (!cx_lines_take(&below, suits_a_list) && cx_lines_next(&below, &(cx_line){0}));
    return is_odd && !cx_fillin_is_heading(line) && sorter->odd_blocks++ < MOST_ODD_BLOCKS &&
           is_whole(sorter);
}

static bool may_hold_words(cx_span line)
{
    cx_span pieces[3];
    return cx_is_in_paragraph(line) && !is_setting(line) && !names_a_slot(line) &&
           !cut_line(line, pieces) && cx_clue_likeness(line, NULL, line) != CX_LIKE_CLUE;
}

/* Takes the rest of a paragraph, however odd its lines, if only that gives every slot a word. */
static bool take_missing_words(line_sorter *sorter, cx_lines *lines)
{
    cx_buffer *words = &sorter->parts->words;
    size_t size = words->size, count = sorter->word_lines;
    cx_lines end = *lines, below = end;
    cx_line line;
    if (!cx_lines_next(&below, &line) || !has_letters(line.text) || !may_hold_words(line.text) ||
        is_whole(sorter))
        return false;
    for (cx_lines ahead = end;
         count < CX_FILLIN_MAX_LINES && cx_lines_next(&ahead, &line) && may_hold_words(line.text);
         end = ahead, count++)
        add_line(words, line);
    if (!is_whole(sorter)) {
        words->size = size;
        return false;
    }
    sorter->lettered += count - sorter->word_lines;
    sorter->word_lines = count;
    *lines = end;
    return true;
}

/* A lone line heads another puzzle if it has no blank line below, or is such as "Puzzle 2". */
static bool heads_a_frame(cx_span line, cx_lines below, const char *block)
{
    if (has_phrase(line))
        cx_lines_skip(&below, cx_span_is_blank);
    return frame_begins(below, line, block);
}

/*
 * Takes settings, the frame's own rules and, if wanted, words, until something else begins. If that
 * is a frame, returns true and sets `frame` to it.
 */
static bool sort_lines(line_sorter *sorter, cx_lines *lines, bool wants_words, cx_lines *frame)
{
    cx_fillin_parts *parts = sorter->parts;
    bool has_rules = sorter->has_frame && !parts->has_grid;
    bool takes_any = sorter->has_frame && (sorter->named || has_rules);
    bool starts_block = true, in_rules = false, after_words = false;
    cx_line line = {{"", 0}, 0};
    for (cx_lines ahead = *lines;;) {
        cx_span above = line.text;
        *frame = ahead;
        if (!cx_lines_next(&ahead, &line))
            return false;
        bool is_gap = cx_span_only(line.text, " \t,;"), is_rule = cx_fillin_is_rule(line.text);
        bool is_list = !is_gap && !is_rule && cx_fillin_is_list_line(line.text);
        bool has_clue = !is_list && !is_gap && !is_rule &&
                        is_in_list_with_clues(sorter, line.text, above, ahead);
        in_rules = is_rule ? (has_rules && !after_words) ||
                                 (sorter->has_frame && cx_line_has_key(line.text, "lengths", NULL))
                           : in_rules && continues_rules(line.text, ahead);
        if (in_rules || is_setting(line.text)) {
            if (!cx_line_has_key(line.text, "keep-letters", &parts->keep_letters))
                add_line(&parts->details, line);
            *lines = ahead;
        } else if ((starts_block || !(is_list || is_gap)) &&
                   frame_begins(*frame, above, sorter->block)) {
            return true;
        } else if (is_gap) {
            sorter->first_block = sorter->first_block ? sorter->first_block : sorter->word_lines;
            starts_block = true;
        } else if (!cx_is_decoration(line.text)) {
            bool is_odd =
                cx_span_find_any(line.text, "=:") || (starts_block && (after_words || !takes_any));
            if (!wants_words || (!is_list && !has_clue && is_odd) ||
                (sorter->has_frame && starts_block && after_words &&
                 (heads_a_frame(line.text, ahead, sorter->block) ||
                  follows_whole_list(sorter, line.text, ahead))))
                return false;
            if (sorter->word_lines++ <= CX_FILLIN_MAX_LINES)
                add_line(&parts->words, line);
            sorter->phrases += has_clue || has_phrase(line.text);
            sorter->lettered += has_letters(line.text);
            sorter->with_clues += has_clue;
            *lines = ahead;
            starts_block = false;
            after_words = true;
        }
    }
}

/* Whether they are the frame's words: they suit its slots, or are too many words for a title. */
static bool are_its_words(const line_sorter *sorter, size_t most_title_lines)
{
    if (sorter->word_lines > most_title_lines && sorter->lettered > 0 &&
        2 * sorter->phrases < sorter->word_lines)
        return true;
    cx_fillin_fit fit = fit_from(sorter, 0);
    return fit.matched >= 2 && fit.matched > fit.misfit;
}

/* Whether the list is whole without its first line or block, which looks like a title. */
static bool starts_with_title(const line_sorter *sorter)
{
    size_t title_lines = sorter->first_block <= MOST_TITLE_LINES ? sorter->first_block : 0;
    cx_fillin_lines all = cx_fillin_lines_in(&sorter->parts->words);
    if (all.count == 0 || (title_lines != 1 && !has_phrase(all.items[0].text)))
        return false;
    cx_fillin_fit rest = fit_from(sorter, CX_MAX(title_lines, 1));
    cx_fillin_fit whole = fit_from(sorter, 0);
    return rest.words > 0 && rest.misfit + rest.titles < whole.misfit + whole.titles;
}

/* Whether the last line of words is more likely a row, in a grid that began further up. */
static bool ends_with_row(const cx_fillin_parts *parts)
{
    cx_fillin_lines words = cx_fillin_lines_in(&parts->words);
    cx_lines rows = parts->grid;
    cx_line row;
    if (!parts->has_grid || words.count == 0 || !cx_lines_next(&rows, &row))
        return false;
    cx_line last = words.items[words.count - 1];
    return last.number + 1 == row.number && last.text.size == row.text.size &&
           cx_span_find_any(last.text, ".");
}

/* ---- The whole ---- */

static cx_match take_words_last(line_sorter *sorter, cx_lines *lines)
{
    cx_lines next;
    bool has_next = sort_lines(sorter, lines, true, &next);
    if (take_missing_words(sorter, &next)) {
        *lines = next;
        has_next = sort_lines(sorter, lines, true, &next);
    }
    size_t most_title_lines = has_next ? MOST_TITLE_LINES : 1;
    bool is_sure = sorter->named || !sorter->parts->has_grid;
    return is_sure || are_its_words(sorter, most_title_lines) ? CX_MATCH_OPEN : CX_MATCH_NONE;
}

cx_match cx_fillin_sort(cx_fillin_parts *parts, cx_lines *lines, const char *block, bool named)
{
    line_sorter sorter = {parts, block, named, .has_frame = false};
    cx_lines start = *lines, frame = *lines;
    cx_line line;
    cx_span pieces[3];
    if (cx_lines_next(&frame, &line) && cut_line(line.text, pieces)) {
        parts->has_grid = true;
        parts->grid = (cx_lines){pieces[0], line.number, NULL};
        add_line(&parts->words, (cx_line){pieces[1], line.number});
        add_line(&parts->details, (cx_line){pieces[2], line.number});
        *lines = frame;
        cx_lines_skip(&frame, cx_span_is_blank);
        if (take_missing_words(&sorter, &frame))
            *lines = frame;
        if (named)
            sort_lines(&sorter, lines, false, &frame);
        return CX_MATCH_WHOLE;
    }

    if (sort_lines(&sorter, lines, true, &frame) && take_frame(&sorter, &frame)) {
        *lines = frame;
        if (sorter.word_lines == 0)
            return take_words_last(&sorter, lines);
        sort_lines(&sorter, lines, false, &frame);
        if (!ends_with_row(parts) && are_its_words(&sorter, MOST_TITLE_LINES) &&
            !starts_with_title(&sorter))
            return CX_MATCH_OPEN;
    } else if (sorter.word_lines > CX_GRID_MAX_SIDE && (2 * sorter.phrases < sorter.word_lines ||
                                                        sorter.word_lines > CX_FILLIN_MAX_WORDS)) {
        /* Claiming a long list saves looking through the rest of it again from each line. */
        return CX_MATCH_WEAK;
    }

    /* A grid that is nearly full, or full, reads much like a list. */
    cx_grid_survey survey;
    *lines = parts->grid = start;
    parts->words.size = parts->details.size = 0;
    parts->has_grid =
        cx_grid_scan(lines, block, &survey) && survey.rows > 1 && (survey.has_gaps || named);
    sorter = (line_sorter){parts, block, named, .has_frame = true};
    return parts->has_grid ? take_words_last(&sorter, lines) : CX_MATCH_NONE;
}

cx_match cx_fillin_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    cx_lines ahead = *lines;
    if (cx_lines_take(&ahead, cx_is_decoration) &&
        !frame_begins(*lines, cx_span_of(""), options->block))
        return CX_MATCH_NONE;
    cx_fillin_parts parts = {0};
    cx_match match = cx_fillin_sort(&parts, lines, options->block, named);
    if (parts.words.failed || parts.details.failed)
        match = CX_MATCH_NO_MEMORY;
    cx_buffer_free(&parts.words);
    cx_buffer_free(&parts.details);
    return match;
}
