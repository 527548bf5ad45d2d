/* A word search and its solutions in results. */
#include "kinds/explainer.h"
#include "kinds/wordsearch/wordsearch.h"

/* Only the words' letters are shown. */
static const cx_diagram *diagram_of(const cx_wordsearch *puzzle, const cx_ray *solution,
                                    cx_context *context)
{
    const cx_letter_grid *grid = &puzzle->grid;
    cx_diagram *diagram = cx_diagram_new(CX_DIAGRAM_LETTERS, grid->width, grid->height, context);
    uint8_t cover[CX_WORDSEARCH_MAX_CELLS];
    cx_wordsearch_cover(puzzle, solution, cover);
    for (int cell = 0; diagram && cell < cx_letter_count(grid); cell++) {
        const char *letter = cx_phrase_copy(context->arena, cx_char_text(grid->letters[cell]).text);
        diagram->cells[cell] = cover[cell] ? (cx_diagram_cell){letter, CX_INK_FOUND, 0}
                                           : (cx_diagram_cell){".", CX_INK_FAINT, 0};
    }
    return diagram;
}

bool cx_wordsearch_show(const cx_puzzle *base, const void *solution, const void *other,
                        cx_facts *facts, cx_context *context)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(base);
    const cx_ray *rays = solution;
    cx_add_diagram(facts, diagram_of(puzzle, rays, context));
    cx_facts *entries = cx_add_record(facts, "entries");
    for (int i = 0; cx_wants(context, CX_DISPLAY | CX_DETAILS) && i < puzzle->word_count; i++) {
        const char *range = cx_ray_name(rays[i], context->arena);
        cx_add_text(entries, puzzle->words[i].name, range);
        cx_add_prose(facts, "%s: %s\n", puzzle->words[i].name, range);
    }
    cx_buffer leftovers = {0}, message = {0};
    cx_wordsearch_write_leftovers(puzzle, rays, false, &leftovers);
    cx_headline("Left over", cx_add_buffer(facts, "leftovers", &leftovers));
    if (puzzle->hidden_count > 0) {
        cx_wordsearch_write_leftovers(puzzle, rays, true, &message);
        cx_headline("Hidden message", cx_add_buffer(facts, "hidden", &message));
    }
    cx_search both = {base, .solutions = {solution, other}};
    if (other)
        cx_add_comment(facts, "%s", cx_wordsearch_fault(&both, context->arena));
    return true;
}

static void add_details(const cx_wordsearch *puzzle, cx_facts *facts)
{
    cx_facts *letters = cx_add_list(facts, "letters"), *words = cx_add_list(facts, "words");
    cx_facts *hidden = cx_add_list(facts, "hidden_lengths");
    cx_add_flag(facts, "right_to_left", cx_wordsearch_is_mirrored(puzzle));
    for (int cell = 0; cell < cx_letter_count(&puzzle->grid); cell++)
        cx_add_text(letters, NULL, cx_char_text(puzzle->grid.letters[cell]).text);
    for (int i = 0; i < puzzle->word_count; i++) {
        cx_facts *record = cx_add_record(words, NULL);
        cx_add_text(record, "word", puzzle->words[i].name);
        cx_add_text(record, "spelling", puzzle->words[i].spelling);
        cx_add_number(record, "length", puzzle->words[i].length);
    }
    for (int i = 0; i < puzzle->hidden_count; i++)
        cx_add_number(hidden, NULL, puzzle->hidden[i]);
}

bool cx_wordsearch_info(const cx_puzzle *base, cx_facts *facts, cx_context *context)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(base);
    cx_verdict verdict;
    if (!cx_find_verdict(base, (cx_position){0}, &verdict, context))
        return false;
    cx_headline("Width", cx_add_number(facts, "width", puzzle->grid.width));
    cx_headline("Height", cx_add_number(facts, "height", puzzle->grid.height));
    cx_headline("Words", cx_add_number(facts, "word_count", puzzle->word_count));
    if (verdict.solution) {
        uint8_t cover[CX_WORDSEARCH_MAX_CELLS];
        int cells[3] = {0};
        cx_wordsearch_cover(puzzle, verdict.solution, cover);
        for (int cell = 0; cell < cx_letter_count(&puzzle->grid); cell++)
            cells[cover[cell]]++;
        cx_headline("Crossings", cx_add_number(facts, "crossing_count", cells[2]));
        cx_headline("Letters left over", cx_add_number(facts, "leftover_count", cells[0]));
    }
    if (cx_wants(context, CX_DETAILS))
        add_details(puzzle, facts);
    cx_headline("Fault",
                cx_add_text(facts, "fault", cx_wordsearch_fault(&verdict.search, context->arena)));
    return true;
}
