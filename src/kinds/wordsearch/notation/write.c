/* Writing a word search and its solutions. */
#include "kinds/margins.h"
#include "kinds/wordsearch/notation/notation.h"

static void write_rows(const cx_letter_grid *grid, const char *between_cells,
                       const char *between_rows, cx_buffer *out)
{
    for (int cell = 0; cell < cx_letter_count(grid); cell++) {
        if (cell > 0)
            cx_buffer_text(out, cell % grid->width ? between_cells : between_rows);
        cx_buffer_unicode(out, grid->letters[cell]);
    }
}

/* Whether the word, if written bare, could be read as something else, such as a caption. */
static bool needs_quotes(const cx_sought_word *word)
{
    cx_span text = cx_span_of(word->spelling);
    return (word->is_quoted && cx_span_find_any(text, " ")) ||
           cx_span_find_any(text, ":=" CX_CELL_SEPARATORS) || cx_is_decoration(text) ||
           cx_without_list_mark(text).size < text.size;
}

static void write_words(const cx_wordsearch *puzzle, const char *between, cx_buffer *out)
{
    for (int i = 0; i < puzzle->word_count; i++) {
        const cx_sought_word *word = &puzzle->words[i];
        cx_buffer_printf(out, needs_quotes(word) ? "%s\"%s\"" : "%s%s", i ? between : "",
                         word->spelling);
    }
}

static void write_hidden(const cx_wordsearch *puzzle, const char *before, cx_buffer *out)
{
    for (int i = 0; i < puzzle->hidden_count; i++)
        cx_buffer_printf(out, "%s %d", i ? "" : before, puzzle->hidden[i]);
}

void cx_wordsearch_write(const cx_puzzle *base, cx_buffer *out)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(base);
    write_rows(&puzzle->grid, " ", "\n", out);
    /* The slash keeps a lone row from reading as a title. */
    cx_buffer_text(out, puzzle->grid.height == 1 ? " /\n" : "\n");
    /* After a blank line, such a first word would be dropped, or read as one more row. */
    bool needs_key = cx_wordsearch_has_heading(puzzle) ||
                     cx_wordsearch_is_spaced_row(cx_span_of(puzzle->words->spelling));
    cx_buffer_text(out, needs_key ? "words: " : "\n");
    write_words(puzzle, "\n", out);
    write_hidden(puzzle, "\n\nhidden:", out);
    for (int i = 0; i < puzzle->folding.kept_count; i++) {
        cx_buffer_text(out, i ? "" : "\n\nkeep-letters: ");
        cx_buffer_unicode(out, puzzle->folding.kept[i]);
    }
    cx_buffer_char(out, '\n');
}

/* A line has no language, and could be cut at a word that reads as a key, a sum or a score. */
static bool fits_on_line(const cx_wordsearch *puzzle, const cx_sought_word *word)
{
    cx_span spelling = cx_span_of(word->spelling);
    return !cx_span_find_any(spelling, ":=") &&
           !cx_fold_needs_language(&puzzle->folding, spelling) &&
           (!cx_span_only(cx_span_of(word->name), "0123456789") ||
            cx_wordsearch_has_digits(puzzle));
}

bool cx_wordsearch_write_line(const cx_puzzle *base, cx_buffer *out)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(base);
    if (puzzle->folding.kept_count > 0)
        return false;
    for (int i = 0; i < puzzle->word_count; i++)
        if (!fits_on_line(puzzle, &puzzle->words[i]))
            return false;
    cx_buffer_text(out, "wordsearch: ");
    bool may_merge = puzzle->folding.joined; /* as I and J may, or syllables */
    for (int cell = 0; cell < cx_letter_count(&puzzle->grid); cell++) {
        cx_char letter = puzzle->grid.letters[cell];
        if (letter > 'Z' &&
            cx_fold_needs_language(&puzzle->folding, cx_span_of(cx_char_text(letter).text)))
            return false;
        may_merge |= letter > 'Z';
    }
    write_rows(&puzzle->grid, may_merge ? " " : "", "/", out);
    cx_buffer_text(out, " words: ");
    write_words(puzzle, ",", out);
    write_hidden(puzzle, " hidden:", out);
    return true;
}

void cx_wordsearch_write_solution(const cx_puzzle *base, const void *solution, cx_buffer *out)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(base);
    const cx_ray *rays = solution;
    for (int i = 0; i < puzzle->word_count; i++) {
        int last = rays[i].length - 1;
        cx_buffer_printf(
            out, "%s%s:%s-%s", i ? " " : "", puzzle->words[i].name,
            cx_cell_name(rays[i].row, rays[i].column).text,
            cx_cell_name(cx_ray_row(rays[i], last), cx_ray_column(rays[i], last)).text);
    }
    cx_buffer_char(out, '\t');
    cx_wordsearch_write_leftovers(puzzle, rays, false, out);
}
