/* The functions in the table of the kakuro kind, and what they share. */
#ifndef CX_KINDS_KAKURO_KAKURO_H
#define CX_KINDS_KAKURO_KAKURO_H

#include "kinds/kakuro/model/model.h"

cx_match cx_kakuro_recognise(cx_lines *lines, const cx_options *options, bool named);
const cx_puzzle *cx_kakuro_parse(cx_lines lines, const cx_labels *labels, cx_context *context);
void cx_kakuro_write(const cx_puzzle *puzzle, cx_buffer *out);
bool cx_kakuro_write_line(const cx_puzzle *puzzle, cx_buffer *out);
void cx_kakuro_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);
bool cx_kakuro_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_facts *facts, cx_context *context);
bool cx_kakuro_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);
bool cx_kakuro_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_kakuro_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);
bool cx_kakuro_plan(cx_plan *plan, cx_context *context);
bool cx_kakuro_generate(const cx_plan *plan, cx_round *round, cx_context *context);
bool cx_kakuro_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                    cx_context *context);

/* Reads a digit or 0 for each cell, from a solution's notation or from the puzzle's own. */
bool cx_kakuro_read_attempt(const cx_kakuro *kakuro, cx_lines attempt, uint8_t *values,
                            cx_error *error);

typedef struct cx_square_string {
    char text[12];
} cx_square_string;

/* As the notation has it. */
cx_square_string cx_square_text(const cx_square *square);

/* With a digit or 0 for each cell, and the `flagged` ones in brackets. That may be NULL. */
cx_diagram *cx_kakuro_diagram(const cx_kakuro *kakuro, const uint8_t *values, const bool *flagged,
                              cx_context *context);

#endif
