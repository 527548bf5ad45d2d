/* The rows of the option table, and setting an option by its row. */
#ifndef CX_OPTIONS_TABLE_H
#define CX_OPTIONS_TABLE_H

#include "base/arena.h"
#include "base/buffer.h"
#include "options/options.h"

/* There is one flag in `given` for each option. */
#define CX_OPTION_COUNT (sizeof(((cx_options *)NULL)->given) / sizeof(bool))

/* The number of an option's row. */
size_t cx_option_number(const cruxel_option_info *option);

bool cx_option_serves(const cruxel_option_info *option, cx_verb verb);
bool cx_option_is_given(const cx_options *options, const cruxel_option_info *option);

/* The first option that was given in row `from` or later, or NULL. Moves `from` past it. */
const cruxel_option_info *cx_next_given(const cx_options *options, size_t *from);

/* Writes an option's value in one spelling, however it was typed. Files go by their names. */
void cx_option_write(const cx_options *options, const cruxel_option_info *option, cx_buffer *out);

/* The files of an option that takes them. */
cx_files cx_option_files(const cx_options *options, const cruxel_option_info *option);

/* Whether `typed` is that word of a choice. People write "fill-in" and "Sudoku" too. */
bool cx_is_choice(cx_span typed, cx_span word);

/* Checks and stores a value. `text` must last as long as the options; lists grow in the arena. */
bool cx_option_set(cx_options *options, const cruxel_option_info *option, const char *text,
                   cx_arena *arena, cx_error *error);

bool cx_option_add_file(cx_options *options, const cruxel_option_info *option, const cx_file *file,
                        cx_arena *arena, cx_error *error);

#endif
