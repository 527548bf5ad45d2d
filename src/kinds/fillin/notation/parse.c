#include "kinds/fillin/notation/notation.h"

#include "base/decode.h"
#include "grid/notation.h"

/* A puzzle's lines, sorted by what they are. Each buffer holds cx_line. */
typedef struct sections {
    cx_place start;
    bool has_grid;
    cx_lines grid;
    cx_buffer rules, marks, words;
    cx_span keep_letters;
} sections;

static cx_fillin_lines lines_in(const cx_buffer *lines)
{
    return (cx_fillin_lines){CX_BUFFER_ITEMS(lines, cx_line), CX_BUFFER_COUNT(lines, cx_line)};
}

static void add_line(cx_buffer *lines, cx_line line)
{
    cx_buffer_add(lines, &line, sizeof line);
}

static bool has_rules(cx_lines lines)
{
    for (cx_line line; cx_lines_next(&lines, &line);)
        if (cx_fillin_is_rule(line.text))
            return true;
    return false;
}

/* The number of the first line that no list could hold, as some row of a sure grid is. */
static uint64_t first_unlisted_line(cx_lines lines, const char *block)
{
    cx_line line;
    while (cx_lines_next(&lines, &line))
        if (block || !(cx_span_is_blank(line.text) || cx_fillin_is_list_line(line.text)))
            return line.number;
    return UINT64_MAX;
}

/* Finds the rows: the first that no list could be, or else those at the very start. */
static bool find_grid(cx_lines lines, const char *block, cx_lines *start, cx_lines *end)
{
    cx_lines first = lines;
    bool found = false, only_blanks = true;
    uint64_t unlisted = 0;
    cx_line line = {{"", 0}, 0};
    for (cx_lines before = lines;; before = lines) {
        cx_span above = line.text;
        if (!cx_lines_next(&lines, &line))
            break;
        if (cx_span_is_blank(line.text) || cx_grid_is_comment(line.text)) {
            first = only_blanks ? lines : first;
            continue;
        }
        only_blanks = false;
        if (unlisted < line.number)
            unlisted = first_unlisted_line(before, block);
        if (unlisted - line.number > 2 * (uint64_t)CX_GRID_MAX_SIDE)
            continue;
        cx_lines after = before;
        if (cx_fillin_underlines(line.text, above, lines) ||
            !cx_fillin_skip_sure_grid(&after, block))
            continue;
        bool may_be_ruling = cx_fillin_is_ruling(line.text, lines);
        if (!found || !may_be_ruling) {
            *start = before;
            *end = after;
        }
        if (!may_be_ruling)
            return true;
        found = true;
    }
    if (found)
        return true;
    cx_grid_survey survey;
    *start = *end = first;
    return cx_grid_scan(end, block, &survey) && survey.rows <= CX_GRID_MAX_SIDE;
}

static void sort_lines(cx_lines lines, const char *block, sections *parts)
{
    bool is_rules = has_rules(lines), in_rules = false;
    cx_lines after_grid = lines;
    parts->has_grid = !is_rules && find_grid(lines, block, &parts->grid, &after_grid);
    for (cx_line line; cx_lines_next(&lines, &line);) {
        if (parts->has_grid && line.number >= parts->grid.number && line.number < after_grid.number)
            continue;
        if (cx_fillin_is_decoration(line.text)) {
            in_rules = in_rules && !cx_span_is_blank(line.text);
            continue;
        }
        if (cx_fillin_is_setting(line.text)) {
            if (!cx_line_has_key(line.text, "keep-letters", &parts->keep_letters))
                add_line(is_rules ? &parts->rules : &parts->marks, line);
            continue;
        }
        in_rules = is_rules && (in_rules ? cx_fillin_continues_rules(line.text, lines)
                                         : cx_fillin_is_rule(line.text));
        add_line(in_rules ? &parts->rules : &parts->words, line);
    }
}

static bool sort_one_line(cx_lines lines, sections *parts)
{
    cx_line line;
    cx_span pieces[3];
    if (!cx_lines_next_filled(&lines, &line) || !cx_fillin_cut_line(line.text, pieces))
        return false;
    parts->has_grid = true;
    parts->grid = (cx_lines){pieces[0], line.number, NULL};
    add_line(&parts->words, (cx_line){pieces[1], line.number});
    if (pieces[2].size > 0)
        add_line(&parts->marks, (cx_line){pieces[2], line.number});
    return true;
}

/* A puzzle with no words of its own takes those of --words. */
static bool borrow_words(sections *parts, cx_context *context)
{
    cx_files files = context->options->words;
    for (size_t index = 0; index < files.count; index++) {
        cx_span text;
        if (files.items[index]->builtin)
            return cx_fail_option(
                &context->error, "words",
                "a fill-in takes exactly its own words, so not the built-in list; "
                "for that, use --kind crossword");
        if (!cx_decode_all(files.items[index]->bytes, context->scratch, &text, &context->error))
            return cx_blame_file(&context->error, files.items[index]);
        cx_lines lines = cx_lines_of(text);
        for (cx_line line; cx_lines_next_filled(&lines, &line);)
            if (!cx_fillin_is_decoration(line.text))
                add_line(&parts->words, (cx_line){line.text, parts->start.line});
    }
    return true;
}

static bool read_words(cx_fillin *fillin, sections *parts, const cx_slot_lengths *lengths,
                       cx_context *context)
{
    if (parts->words.size == 0 && !borrow_words(parts, context))
        return false;
    if (parts->words.failed)
        return cx_fail_memory(&context->error);
    if (!cx_fillin_read_list(fillin, lines_in(&parts->words), lengths, context->arena,
                             &context->error))
        return false;
    return fillin->word_count > 0 ||
           cx_fail(&context->error, parts->start,
                   "the fill-in has no words: list them after a blank line, or give --words FILE");
}

static bool read_with_grid(cx_fillin *fillin, sections *parts, cx_context *context)
{
    cx_error *error = &context->error;
    cx_fillin_lines marks = lines_in(&parts->marks);
    cx_grid grid;
    if (!cx_grid_read(&grid, &parts->grid, context->options->block, context->arena,
                      &context->warnings, error))
        return false;
    for (size_t index = 0; index < marks.count; index++)
        if (!cx_grid_read_marks(&grid, marks.items[index], context->arena, error))
            return false;
    if (marks.count > 0 && !cx_grid_finish(&grid, context->arena))
        return cx_fail_memory(error);

    cx_slot_lengths lengths = cx_slot_lengths_of(&grid);
    return cx_fillin_set_grid(fillin, &grid, context->arena, error) &&
           read_words(fillin, parts, &lengths, context) &&
           cx_fillin_finish(fillin, context->arena, error);
}

static bool read_with_rules(cx_fillin *fillin, sections *parts, cx_context *context)
{
    cx_error *error = &context->error;
    cx_slot_lengths lengths = {0};
    fillin->notation = CX_FILLIN_RULES;
    cx_fillin_rules *rules = cx_fillin_read_rules(lines_in(&parts->rules), &fillin->folding,
                                                  &lengths, context->scratch, error);
    if (!rules || !read_words(fillin, parts, &lengths, context) ||
        !cx_fillin_apply_rules(fillin, rules, context->arena, error))
        return false;
    if (fillin->slot_count == 0)
        return cx_fail(error, parts->start, "the rules name no slot; write them as H1(2),V1(2)");
    return cx_fillin_finish(fillin, context->arena, error) &&
           cx_fillin_flatten(fillin, context->arena, error);
}

static bool change_notation(cx_fillin *fillin, cx_context *context)
{
    if (!context->options->given.notation)
        return true;
    fillin->notation = context->options->notation;
    return fillin->has_grid || fillin->notation == CX_FILLIN_RULES ||
           cx_fail_option_as(&context->error, CRUXEL_CODE_UNSUPPORTED, "notation",
                             "these rules fit no flat grid, so they can only be written as rules");
}

static cx_fillin *read_sections(sections *parts, const cx_labels *labels, cx_context *context)
{
    cx_error *error = &context->error;
    const char *kept = parts->keep_letters.data
                           ? cx_arena_string(context->scratch, parts->keep_letters)
                           : context->options->keep_letters;
    cx_fillin *fillin = cx_fillin_new(labels, &(cx_folding){0}, context->arena);
    bool ok = (fillin && !parts->rules.failed && !parts->marks.failed &&
               (kept || !parts->keep_letters.data)) ||
              cx_fail_memory(error);
    ok = ok && cx_folding_init(&fillin->folding, kept, error);
    if (ok && !parts->has_grid && parts->rules.size == 0)
        ok = cx_fail(error, parts->start,
                     "these words have no grid or rules beside them; a word list goes in --words");
    ok = ok && (parts->has_grid ? read_with_grid : read_with_rules)(fillin, parts, context);
    return ok && change_notation(fillin, context) ? fillin : NULL;
}

const cx_puzzle *cx_fillin_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    sections parts = {.start = {lines.number, 1}};
    if (!sort_one_line(lines, &parts))
        sort_lines(lines, context->options->block, &parts);
    const cx_fillin *fillin = read_sections(&parts, labels, context);
    if (!fillin && context->error.status == CRUXEL_INVALID && context->error.line == 0) {
        context->error.line = parts.start.line;
        context->error.column = parts.start.column;
    }
    cx_buffer_free(&parts.rules);
    cx_buffer_free(&parts.marks);
    cx_buffer_free(&parts.words);
    cx_arena_rewind(context->scratch, mark);
    return fillin ? &fillin->puzzle : NULL;
}
