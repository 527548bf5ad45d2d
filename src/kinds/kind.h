/*
 * A kind of puzzle is one constant table of functions, and the rest of the program reaches puzzles
 * only through it. An entry marked optional may be NULL. A function that returns false or NULL, or
 * ends a search as CX_FAILED, has filled in the context's error, unless memory ran out.
 *
 * A kind answers with values, which kinds/verbs.h starts off empty and checks for failed
 * allocations afterwards. How they are laid out is no concern of the kind's.
 */
#ifndef CX_KINDS_KIND_H
#define CX_KINDS_KIND_H

#include "base/unicode.h"
#include "kinds/context.h"
#include "kinds/generator.h"
#include "kinds/results.h"
#include "kinds/search.h"

struct cx_digits;
struct cx_figure;

typedef enum cx_match {
    CX_MATCH_NONE,
    CX_MATCH_WEAK,  /* a broken puzzle of this kind, or perhaps the title of another kind's */
    CX_MATCH_FAIR,  /* a whole puzzle, unless another kind is surer of the same lines */
    CX_MATCH_OPEN,  /* a puzzle, but it takes a later line or the end of input to be sure of it */
    CX_MATCH_WHOLE, /* a puzzle that may be answered if the input now pauses */
    CX_MATCH_NO_MEMORY,
} cx_match;

/* Takes the words of `suggest`. Returning false ends the search. */
typedef struct cx_word_sink {
    bool (*take)(struct cx_word_sink *sink, const char *slot, cx_span word, int score);
    cruxel_suggestions found; /* `take` counts the words, and may keep them */
} cx_word_sink;

/* Takes the clues of one folded word. An enumeration may be NULL. */
typedef struct cx_clue_sink {
    const cx_char *letters;
    size_t length;
    void (*take)(struct cx_clue_sink *sink, const char *text, const char *enumeration,
                 const char *slot);
} cx_clue_sink;

typedef struct cx_kind {
    const char *name;
    const char *notation; /* how it is written, in paragraphs, with `backquotes` around code */
    const char *example;  /* a small puzzle in that notation, which has a solution */
    bool many_solutions;  /* that is its nature, so plain `solve` seeks no second one */
    bool uses_word_list;  /* its solutions depend on --words */
    cx_word_use word_use;

    /* ---- Reading and writing ---- */

    /*
     * Optional, for speed in batches. If `text` starts with a line that is beyond doubt a whole
     * puzzle of this kind, returns its size with the line feed. Otherwise 0.
     */
    size_t (*clean_line)(cx_span text);

    /*
     * Says whether a puzzle of this kind, sound or not, begins at the next line, which is not
     * blank; if so, leaves `lines` just after its last line. A line that no kind claims is a title
     * or a comment. `named` means that the user has said that this is the kind.
     */
    cx_match (*recognise)(cx_lines *lines, const cx_options *options, bool named);

    /*
     * Optional. Takes the next line if it is a detail: one that adds to a puzzle of this kind from
     * above or below it, as a rule or a hint does. `recognise` need not look for details, and
     * `parse` gets them with the rest.
     */
    bool (*skip_detail)(cx_lines *lines);

    /*
     * Optional. What people call its rules, known or not, with spaces between. A line with one of
     * them is no mere title, unless the puzzle's text has that name too, or a word after it in
     * "killer=cage" or "oddeven=odd|even". A name that ends in a colon counts only as a key.
     */
    const char *rule_names;

    /* Reads all of `lines` as one puzzle, in the context's arena, with no pointer into the text. */
    const cx_puzzle *(*parse)(cx_lines lines, const cx_labels *labels, cx_context *context);

    /* Writes whole lines, without the labels, that parse to the same puzzle under any options. */
    void (*write)(const cx_puzzle *puzzle, cx_buffer *out);

    /* Writes the puzzle on one line with no line feed, or returns false if that would lose some. */
    bool (*write_line)(const cx_puzzle *puzzle, cx_buffer *out);

    /* ---- Solving ---- */

    void (*solve)(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);

    /* Optional. Whether `solve` itself shares this puzzle's search among the context's threads. */
    bool (*shares_search)(const cx_puzzle *puzzle);

    /*
     * Optional. The variable that a count would branch on at `position`, with the values that it
     * has left; with no values if there is nothing to decide there, for good or ill.
     */
    bool (*branch)(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                   cx_context *context);

    /* Writes the solution's notation, on one line with no line feed. */
    void (*write_solution)(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);

    /* Adds what there is to show of a solution. `other` is a second solution, or NULL. */
    bool (*show)(const cx_puzzle *puzzle, const void *solution, const void *other, cx_facts *facts,
                 cx_context *context);

    /* Optional. The puzzle with the solution written in, which `solve` then saves in its place. */
    const cx_puzzle *(*filled)(const cx_puzzle *puzzle, const void *solution, cx_context *context);

    /* Shares no logic with `solve`. */
    bool (*check)(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                  cx_context *context);

    /* ---- The other verbs, all optional ---- */

    bool (*info)(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);
    bool (*explain)(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
    bool (*rate)(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);

    /* Gives at most `limit` words. With no word at all, `reason` may say why. */
    cx_outcome (*suggest)(const cx_puzzle *puzzle, uint64_t limit, cx_word_sink *sink,
                          const char **reason, cx_context *context);

    /* In place of `suggest`: the values that each cell has in some solution. */
    bool (*candidates)(const cx_puzzle *puzzle, cx_true_candidates *candidates,
                       cx_context *context);

    /* Gives the clue of each answer that is the sink's word. */
    bool (*find_clues)(const cx_puzzle *puzzle, cx_clue_sink *sink, cx_context *context);

    bool (*plan)(cx_plan *plan, cx_context *context);
    bool (*generate)(const cx_plan *plan, cx_round *round, cx_context *context);

    /* The cells and constraints of a kind that is a digit puzzle. */
    const struct cx_digits *(*digits)(const cx_puzzle *puzzle);

    /* What the shared verbs of kinds/digit_verbs.h need, if the table has any of them. */
    const struct cx_digit_view *digit_view;

    /* Describes the puzzle for print: blank if `solution` is NULL, or else with its answer. */
    bool (*draw)(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                 cx_context *context);
} cx_kind;

/* These declare a kind's functions by their usual names, such as cx_maze_parse. It may omit any. */
#define CX_DECLARE_NOTATION(name)        \
    CX_DECLARE_MEMBER(name, recognise);  \
    CX_DECLARE_MEMBER(name, parse);      \
    CX_DECLARE_MEMBER(name, write);      \
    CX_DECLARE_MEMBER(name, write_line); \
    CX_DECLARE_MEMBER(name, write_solution)

#define CX_DECLARE_VERBS(name)         \
    CX_DECLARE_MEMBER(name, solve);    \
    CX_DECLARE_MEMBER(name, branch);   \
    CX_DECLARE_MEMBER(name, show);     \
    CX_DECLARE_MEMBER(name, check);    \
    CX_DECLARE_MEMBER(name, info);     \
    CX_DECLARE_MEMBER(name, explain);  \
    CX_DECLARE_MEMBER(name, rate);     \
    CX_DECLARE_MEMBER(name, plan);     \
    CX_DECLARE_MEMBER(name, generate); \
    CX_DECLARE_MEMBER(name, draw)

#define CX_DECLARE_MEMBER(name, member) __typeof__(*((cx_kind *)0)->member) cx_##name##_##member

#endif
