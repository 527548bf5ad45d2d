/* Judging an attempt by the rules of the puzzle alone, with nothing from the solver. */
#include "grid/notation.h"
#include "kinds/fillin/notation/notation.h"
#include "kinds/fillin/verbs.h"

typedef struct answer_reader {
    const cx_fillin *fillin;
    cx_fillin_attempt read;
    cx_context *context;
} answer_reader;

static void enter_letter(answer_reader *reader, uint32_t cell, cx_char letter)
{
    cx_char known = reader->read.letters[cell];
    if (known && known != letter && !reader->read.clash) {
        uint32_t home = reader->fillin->homes[cell].slot;
        reader->read.blamed = home == CX_FILLIN_NO_SLOT ? NULL : &reader->fillin->slots[home];
        reader->read.clash = cx_arena_printf(reader->context->arena, "%s has %s, but is already %s",
                                             cx_fillin_cell_title(reader->fillin, cell).text,
                                             cx_char_text(letter).text, cx_char_text(known).text);
    }
    reader->read.letters[cell] = letter;
}

/* The slot that "H1=" at the start of `rest` names, which it takes off; or NULL. */
static const cx_fillin_slot *take_slot(const cx_fillin *fillin, cx_span *rest)
{
    cx_direction direction;
    int number;
    if (!cx_fillin_take_slot_name(rest, &direction, &number) || !cx_span_starts_with(*rest, "="))
        return NULL;
    *rest = cx_span_after(*rest, 1);
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        if (fillin->slots[slot].direction == direction && fillin->slots[slot].number == number)
            return &fillin->slots[slot];
    return NULL;
}

static bool read_entry(answer_reader *reader, cx_line line, cx_span entry)
{
    cx_error *error = &reader->context->error;
    cx_place place = cx_place_in(line, entry.data);
    const cx_fillin_slot *slot = take_slot(reader->fillin, &entry);
    if (!slot)
        return cx_fail(error, place, "expected a slot of the puzzle and its word, such as H1=CAT");
    int length = 0;
    while (entry.size > 0) {
        cx_char letters[CX_MAX_FOLDED];
        length += cx_is_one_of(entry.data[0], "?._-");
        int count = cx_fold_next(&reader->fillin->folding, &entry, letters);
        for (int index = 0; index < count; index++, length++)
            if (length < slot->length)
                enter_letter(reader, slot->cells[length], letters[index]);
    }
    return length == slot->length ||
           cx_fail(error, place, "%s has %d cells, but its entry here has %d", slot->name,
                   slot->length, length);
}

/* A status and a hidden word may stand beside the entries, as `solve` writes them. */
static bool read_entries(answer_reader *reader, cx_lines lines)
{
    for (cx_line line; cx_lines_next_filled(&lines, &line);) {
        cx_span rest = line.text, token;
        while (!cx_span_find_any(line.text, ":") && cx_next_token(&rest, " \t,;", &token))
            if (cx_span_find_any(token, "=") && !read_entry(reader, line, token))
                return false;
    }
    return true;
}

static bool has_entries(cx_lines lines)
{
    for (cx_line line; cx_lines_next_filled(&lines, &line);)
        if (cx_span_find_any(line.text, "=") && !cx_span_find_any(line.text, ":"))
            return true;
    return false;
}

/* `solve` draws brackets around shaded letters, in place of spaces. */
static bool drop_brackets(cx_lines *lines, cx_arena *arena)
{
    char *text = cx_arena_string(arena, lines->rest);
    for (size_t index = 0; text && index < lines->rest.size; index++)
        if (text[index] == '(' || text[index] == ')')
            text[index] = ' ';
    lines->rest.data = text;
    return text != NULL;
}

static bool read_grid(answer_reader *reader, cx_lines lines)
{
    const cx_grid *wanted = &reader->fillin->grid;
    cx_context *context = reader->context;
    cx_place place = {lines.number, 1};
    cx_grid grid;
    if (!reader->fillin->has_grid)
        return cx_fail(&context->error, place,
                       "these rules fit no grid, so give the attempt as H1=WORD V1=WORD ...");
    if (!drop_brackets(&lines, context->arena))
        return cx_fail_memory(&context->error);
    if (!cx_grid_read(&grid, &lines, context->options->block, context->arena, NULL,
                      &context->error))
        return false;
    if (grid.width != wanted->width || grid.height != wanted->height)
        return cx_fail(&context->error, place, "the attempt is %dx%d, but the puzzle is %dx%d",
                       grid.width, grid.height, wanted->width, wanted->height);

    for (int cell = 0; cell < cx_grid_size(&grid); cell++) {
        cx_char letter = grid.cells[cell].letter;
        if (cx_grid_is_open(&grid, cell) != cx_grid_is_open(wanted, cell) && !reader->read.clash)
            reader->read.clash = cx_arena_printf(context->arena, "%s is %s block in the puzzle",
                                                 cx_grid_cell_name(wanted, cell).text,
                                                 cx_grid_is_open(wanted, cell) ? "no" : "a");
        if (letter == 0 || !cx_grid_is_open(wanted, cell))
            continue;
        if (!cx_fillin_fold_cell(reader->fillin, &grid.cells[cell], &letter))
            return cx_fail(&context->error, place, "%s must hold one letter or digit, or be empty",
                           cx_grid_cell_name(wanted, cell).text);
        enter_letter(reader, (uint32_t)cell, letter);
    }
    return true;
}

bool cx_fillin_read_attempt(const cx_fillin *fillin, cx_lines lines, cx_fillin_attempt *attempt,
                            cx_context *context)
{
    answer_reader reader = {
        fillin, {.letters = cx_fillin_start_letters(fillin, context->arena)}, context};
    if (!reader.read.letters || !(has_entries(lines) ? read_entries : read_grid)(&reader, lines))
        return false;
    for (uint32_t index = 0; !reader.read.clash && index < fillin->given_count; index++)
        enter_letter(&reader, fillin->givens[index].cell, fillin->givens[index].letter);
    *attempt = reader.read;
    return !context->arena->failed;
}

static bool agrees(const cx_fillin_word *word, const cx_fillin_slot *slot, const cx_char *letters)
{
    if (word->length != slot->length)
        return false;
    for (int position = 0; position < slot->length; position++)
        if (letters[slot->cells[position]] &&
            letters[slot->cells[position]] != word->letters[position])
            return false;
    return true;
}

static bool is_full(const cx_fillin_slot *slot, const cx_char *letters)
{
    for (int position = 0; position < slot->length; position++)
        if (!letters[slot->cells[position]])
            return false;
    return true;
}

/* Why the slot cannot be right, or NULL. A full one crosses its word off. */
static const char *judge_slot(const cx_fillin *fillin, const cx_char *letters, uint32_t index,
                              bool *used, cx_arena *arena)
{
    const cx_fillin_slot *slot = &fillin->slots[index];
    bool is_listed = false, full = is_full(slot, letters);
    for (uint32_t word = 0; word < fillin->word_count; word++) {
        if (!agrees(&fillin->words[word], slot, letters))
            continue;
        is_listed = true;
        if (!used[word]) {
            used[word] = full;
            return NULL;
        }
    }
    const char *fault = !full       ? "no word that is left fits"
                        : is_listed ? "is used more often than it is listed"
                                    : "is not in the list";
    return cx_arena_printf(arena, "%s has %s, which %s", cx_fillin_slot_title(fillin, index).text,
                           cx_fillin_slot_text(fillin, letters, index).text, fault);
}

/* Full slots go first, so that the others are held against the words that are left. */
static void judge(const cx_fillin *fillin, const cx_char *letters, bool *used,
                  const cx_fillin_slot **blamed, cx_judgement *judgement, cx_arena *arena)
{
    uint32_t unfinished = 0, first_unfinished = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t slot = 0; !judgement->reason && slot < fillin->slot_count; slot++) {
            if (is_full(&fillin->slots[slot], letters) != (pass == 0))
                continue;
            if (pass == 1 && unfinished++ == 0)
                first_unfinished = slot;
            judgement->reason = judge_slot(fillin, letters, slot, used, arena);
            if (judgement->reason)
                *blamed = &fillin->slots[slot];
        }
    }
    for (uint32_t word = 0; !judgement->reason && unfinished == 0 && word < fillin->word_count;
         word++)
        if (!used[word])
            judgement->reason = cx_arena_printf(arena, "%.*s is not used",
                                                CX_SPAN_ARGS(fillin->words[word].spelling));
    judgement->status = judgement->reason ? CRUXEL_WRONG
                        : unfinished      ? CRUXEL_INCOMPLETE
                                          : CRUXEL_CORRECT;
    if (judgement->status == CRUXEL_INCOMPLETE)
        judgement->reason = cx_arena_printf(arena, "%u slot%s unfinished, from %s", unfinished,
                                            unfinished == 1 ? " is" : "s are",
                                            cx_fillin_slot_title(fillin, first_unfinished).text);
}

bool cx_fillin_check(const cx_puzzle *puzzle, cx_lines lines, cx_judgement *judgement,
                     cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    cx_fillin_attempt attempt;
    bool *used = CX_NEW(context->arena, bool, fillin->word_count);
    if (!used || !cx_fillin_read_attempt(fillin, lines, &attempt, context))
        return false;
    judgement->reason = attempt.clash;
    judge(fillin, attempt.letters, used, &attempt.blamed, judgement, context->arena);
    for (const cx_fillin_slot *slot = fillin->slots; slot < fillin->slots + fillin->slot_count;
         slot++)
        if (judgement->status == CRUXEL_INCOMPLETE ? !is_full(slot, attempt.letters)
                                                   : slot == attempt.blamed)
            cx_add_place(judgement, slot->name, context);
    return true;
}
