/* Judging an attempt by the rules and the word list, with nothing from the solver. */
#include "base/phrase.h"
#include "kinds/codeword/notation/notation.h"
#include "search/words/fill/grid_problem.h"

static void check_entries(const cx_grid *grid, const cx_char *letters, const cx_lexicon *lexicon,
                          cx_judgement *judgement, cx_context *context)
{
    for (int index = 0; index < grid->slot_count; index++) {
        const cx_slot *slot = &grid->slots[index];
        if (!cx_slot_is_complete(grid, slot, letters))
            continue;
        cx_listed_word word = cx_look_up_entry(lexicon, grid, letters, index);
        if (word.number != CX_NO_WORD && word.score >= context->options->min_score)
            continue;
        cx_add_place(judgement, slot->name, context);
        if (judgement->reason)
            continue;
        cx_buffer text = {0};
        cx_buffer_printf(&text, "%s (", cx_slot_title(slot).text);
        cx_slot_write(grid, slot, letters, &text);
        cx_buffer_text(&text, word.number == CX_NO_WORD ? ") is not in the word list"
                                                        : ") scores less than --min-score");
        judgement->reason = cx_buffer_keep(&text, context->arena);
    }
}

/* Looking a word up cannot tell of a failed allocation, so the lists are made ready first. */
static bool load_words(const cx_grid *grid, const cx_lexicon *lexicon, cx_context *context)
{
    for (int slot = 0; slot < grid->slot_count; slot++)
        if (!cx_lexicon_indexed(lexicon, grid->slots[slot].length))
            return cx_fail_memory(&context->error);
    return true;
}

bool cx_codeword_check(const cx_puzzle *puzzle, cx_lines lines, cx_judgement *judgement,
                       cx_context *context)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    const cx_grid *grid = &codeword->grid;
    cx_codeword_attempt attempt;
    const cx_lexicon *lexicon = cx_lexicon_for(CX_FOR_DECODING, puzzle->labels, context);
    if (!lexicon || !load_words(grid, lexicon, context) ||
        !cx_codeword_read_attempt(codeword, lines, &attempt, context))
        return false;
    judgement->reason = attempt.fault;
    if (!attempt.fault)
        check_entries(grid, attempt.letters, lexicon, judgement, context);
    judgement->status = judgement->reason ? CRUXEL_WRONG : CRUXEL_CORRECT;

    int empty = 0, first = 0;
    for (int cell = cx_grid_size(grid); !judgement->reason && cell-- > 0;) {
        if (cx_grid_is_open(grid, cell) && !attempt.letters[cell]) {
            attempt.blamed |= cx_bit(codeword->symbols[cell]);
            first = cell;
            empty++;
        }
    }
    if (empty > 0) {
        judgement->status = CRUXEL_INCOMPLETE;
        judgement->reason = cx_phrase(context->arena, "%d cell%s empty, from the %s at %s", empty,
                                      empty == 1 ? " is" : "s are", grid->cells[first].number,
                                      cx_grid_cell_name(grid, first).text);
    }
    CX_EACH_BIT (symbol, attempt.blamed)
        cx_add_place(judgement, cx_symbol_name(codeword, symbol), context);
    return true;
}
