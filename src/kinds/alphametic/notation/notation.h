/* Alphametics as text: the entries of the kind's table that read them. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_NOTATION_H
#define CX_KINDS_ALPHAMETIC_NOTATION_NOTATION_H

#include "kinds/kind.h"

size_t cx_alpha_clean_line(cx_span text);
cx_match cx_alpha_recognise(cx_lines *lines, const cx_options *options, bool named);
bool cx_alpha_skip_detail(cx_lines *lines);
const cx_puzzle *cx_alpha_parse(cx_lines lines, const cx_labels *labels, cx_context *context);

#endif
