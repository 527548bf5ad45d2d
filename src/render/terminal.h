/* Colours and diagrams in fixed-width characters, for the text layout. */
#ifndef CX_RENDER_TERMINAL_H
#define CX_RENDER_TERMINAL_H

#include "render/render.h"

/* Colours the text that follows, if the output is in colour. Go back to plain before a line ends.
 */
static inline void cx_set_ink(const cx_output *output, cx_ink ink)
{
    static const char codes[][12] = {
        [CX_INK_PLAIN] = "\033[0m",    [CX_INK_GIVEN] = "\033[0;1m",
        [CX_INK_FOUND] = "\033[0;36m", [CX_INK_FAINT] = "\033[0;2m",
        [CX_INK_SHADED] = "\033[0;7m", [CX_INK_GOOD] = "\033[0;1;32m",
        [CX_INK_BAD] = "\033[0;1;31m",
    };
    if (output->color)
        cx_buffer_text(output->out, codes[ink]);
}

void cx_write_inked(const cx_output *output, cx_ink ink, const char *text);

/* `diagram` may be NULL. */
void cx_write_diagram(const cx_output *output, const cx_diagram *diagram);

#endif
