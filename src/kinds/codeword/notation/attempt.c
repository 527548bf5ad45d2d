/* Reading an attempt, and holding it to the rule that a number and a letter go one to one. */
#include "base/phrase.h"
#include "grid/notation.h"
#include "kinds/codeword/notation/notation.h"

typedef struct codeword_entrant {
    const cx_codeword *codeword;
    cx_codeword_attempt *attempt;
    const cx_folding *folding;
    cx_context *context;
} codeword_entrant;

/* The first fault is the reason. */
static void note_fault(cx_codeword_attempt *attempt, uint64_t symbols, const char *fault)
{
    attempt->fault = attempt->fault ? attempt->fault : fault;
    attempt->blamed |= symbols;
}

static void enter(const codeword_entrant *entrant, int cell, cx_char typed)
{
    cx_codeword_attempt *attempt = entrant->attempt;
    int symbol = entrant->codeword->symbols[cell];
    cx_char letter, known = attempt->key[symbol];
    if (cx_fold(entrant->folding, cx_span_of(cx_char_text(typed).text), &letter, 1) != 1)
        letter = typed;
    attempt->letters[cell] = letter;
    if (!known)
        attempt->key[symbol] = letter;
    else if (known != letter && !attempt->fault)
        note_fault(attempt, cx_bit(symbol),
                   cx_phrase(entrant->context->arena, "%s has %s, but %d is already %s",
                             cx_grid_cell_name(&entrant->codeword->grid, cell).text,
                             cx_char_text(letter).text, symbol + 1, cx_char_text(known).text));
}

static void enter_key(const codeword_entrant *entrant, const cx_char *key)
{
    const cx_codeword *codeword = entrant->codeword;
    for (int cell = 0; cell < cx_grid_size(&codeword->grid); cell++)
        if (cx_grid_is_open(&codeword->grid, cell) && key[codeword->symbols[cell]])
            enter(entrant, cell, key[codeword->symbols[cell]]);
}

/* A grid of letters, or that of a copy of the puzzle, whose cells hold the copy's starters. */
static void enter_grid(const codeword_entrant *entrant, const cx_grid *tried, bool has_numbers)
{
    const cx_grid *grid = &entrant->codeword->grid;
    cx_arena *arena = entrant->context->arena;
    if (tried->width != grid->width || tried->height != grid->height)
        note_fault(entrant->attempt, 0,
                   cx_phrase(arena, "the attempt is %d by %d cells, but the puzzle is %d by %d",
                             tried->width, tried->height, grid->width, grid->height));
    for (int cell = 0; !entrant->attempt->fault && cell < cx_grid_size(grid); cell++) {
        const cx_cell *given = &grid->cells[cell], *found = &tried->cells[cell];
        cx_char letter = found->letter;
        const char *fault = NULL;
        if (cx_grid_is_open(grid, cell) != cx_grid_is_open(tried, cell))
            fault = cx_grid_is_open(grid, cell) ? "should not be a block" : "should be a block";
        else if (has_numbers && given->number && strcmp(given->number, found->number) != 0)
            fault = "has another number in the puzzle";
        else if (letter == CX_REBUS &&
                 cx_fold(entrant->folding, cx_span_of(found->rebus), &letter, 1) != 1)
            fault = "holds more than one letter";
        else if (letter)
            enter(entrant, cell, letter);
        if (fault)
            note_fault(entrant->attempt, 0,
                       cx_phrase(arena, "%s %s", cx_grid_cell_name(grid, cell).text, fault));
    }
}

static bool take_copy(const codeword_entrant *entrant, cx_lines start, cx_lines end)
{
    start.rest = cx_span_between(start.rest.data, end.rest.data);
    const cx_puzzle *copy =
        cx_codeword_parse(start, entrant->codeword->puzzle.labels, entrant->context);
    if (copy)
        enter_grid(entrant, &cx_as_codeword(copy)->grid, true);
    return copy != NULL;
}

static bool take_pairs(const codeword_entrant *entrant, cx_line line)
{
    cx_char key[CX_MAX_SYMBOLS] = {0};
    cx_key_reader reader = {entrant->codeword, entrant->folding, key, &entrant->context->error};
    cx_span pairs;
    if (!cx_line_has_key(line.text, "key", &pairs))
        pairs = line.text;
    if (!cx_key_read_pairs(reader, line, pairs))
        return false;
    enter_key(entrant, key);
    return true;
}

static bool take_letters(const codeword_entrant *entrant, cx_lines *lines)
{
    cx_context *context = entrant->context;
    cx_grid tried;
    if (!cx_grid_read(&tried, lines, context->options->block, context->arena, NULL,
                      &context->error))
        return false;
    enter_grid(entrant, &tried, false);
    return true;
}

static bool starts_copy(cx_span line)
{
    return cx_line_has_key(line, "codeword", NULL) || cx_find_text(line, " key:") ||
           (cx_span_only(line, "0123456789#/, \t") && cx_span_find_any(line, " ,\t"));
}

/* Takes the grid or the pairs that start at the next line. Other lines are titles and the like. */
static bool take_part(const codeword_entrant *entrant, cx_lines *lines, bool *is_found)
{
    const cx_options *options = entrant->context->options;
    cx_lines start = *lines, copy_end = *lines, grid_end = *lines;
    cx_grid_survey survey;
    cx_line line;
    cx_lines_next(lines, &line);
    if (starts_copy(line.text) && cx_codeword_recognise(&copy_end, options, true) &&
        cx_span_find_any(cx_span_between(start.rest.data, copy_end.rest.data), "123456789")) {
        *lines = copy_end;
        return *is_found = take_copy(entrant, start, copy_end);
    }
    if (cx_line_has_key(line.text, "key", NULL) || cx_span_find_any(line.text, "="))
        return *is_found = take_pairs(entrant, line);
    if (!cx_grid_scan(&grid_end, options->block, &survey) ||
        !(survey.rows > 1 || survey.is_one_line))
        return true;
    *lines = start;
    return *is_found = take_letters(entrant, lines);
}

static void find_shared_letter(const codeword_entrant *entrant)
{
    const cx_char *key = entrant->attempt->key;
    for (int second = 0; second < CX_MAX_SYMBOLS; second++)
        for (int first = 0; key[second] && first < second; first++)
            if (key[first] == key[second])
                note_fault(entrant->attempt, cx_bit(first) | cx_bit(second),
                           cx_phrase(entrant->context->arena, "%d and %d are both %s", first + 1,
                                     second + 1, cx_char_text(key[first]).text));
}

bool cx_codeword_read_attempt(const cx_codeword *codeword, cx_lines lines,
                              cx_codeword_attempt *attempt, cx_context *context)
{
    const cx_lexicon *lexicon = cx_lexicon_for(CX_FOR_DECODING, codeword->puzzle.labels, context);
    *attempt = (cx_codeword_attempt){
        .letters = CX_NEW(context->arena, cx_char, cx_grid_size(&codeword->grid))};
    if (!lexicon || !attempt->letters)
        return false;
    codeword_entrant entrant = {codeword, attempt, cx_lexicon_folding(lexicon), context};
    enter_key(&entrant, codeword->key);
    bool is_found = false;
    for (cx_lines rest = lines; cx_lines_skip(&rest, cx_span_is_blank);)
        if (!take_part(&entrant, &rest, &is_found))
            return false;
    if (!is_found && !take_letters(&entrant, &lines))
        return false;
    find_shared_letter(&entrant);
    return true;
}
