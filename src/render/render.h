/* Results on their way out. Each layout is one renderer, and nothing else knows of layouts. */
#ifndef CX_RENDER_RENDER_H
#define CX_RENDER_RENDER_H

#include "kinds/kind.h"
#include "render/path.h"

typedef enum cx_result_type {
    CX_RESULT_STATUS, /* no more than that and its reason */
    CX_RESULT_ERROR,  /* which has also been given as a notice */
    CX_RESULT_SOLUTION,
    CX_RESULT_LISTED, /* the end of a part's solutions, by which `merge` knows that it has all */
    CX_RESULT_MERGED,
    CX_RESULT_COUNT,    /* so far, if the status is timeout */
    CX_RESULT_ESTIMATE, /* one that has a value, and is not exact */
    CX_RESULT_JUDGEMENT,
    CX_RESULT_EXPLANATION,
    CX_RESULT_RATING,
    CX_RESULT_INFO,
    CX_RESULT_CANDIDATES,
    CX_RESULT_WORD,
    CX_RESULT_CLUE,
    CX_RESULT_PUZZLE,
    CX_RESULT_GENERATED, /* see `begin_generated` */
} cx_result_type;

typedef struct cx_found_word {
    const char *slot; /* NULL for a word that was only looked up */
    cx_span text;
    int score;
    cx_span spelling; /* the text with any spaces and punctuation */
} cx_found_word;

typedef struct cx_found_clue {
    const char *word, *text;
    const char *enumeration; /* or NULL */
    const char *source;      /* "wordnet", "model" or "puzzle" */
    const char *level;       /* of a built-in clue; otherwise NULL */

    /* Where an earlier puzzle has it; otherwise NULL, as the title may also be. */
    const char *file, *title, *slot;
} cx_found_clue;

/* How a word stands in its list. */
typedef struct cx_list_entry {
    const char *spelling, *clue;
    uint64_t line;
} cx_list_entry;

typedef struct cx_result {
    cx_result_type type;
    cruxel_status status;
    const char *reason;

    uint64_t index;          /* of the puzzle or the word, from 1 */
    const cx_kind *kind;     /* NULL if it is not known */
    const cx_puzzle *puzzle; /* NULL if there is none, or it could not be read */
    const cx_labels *labels; /* to give in place of its own, or NULL */
    const cx_path *part;     /* or NULL */

    uint64_t number;       /* a count; a seed; or a place in a listing, from 1, and otherwise 0 */
    const cx_facts *facts; /* or NULL */
    union {
        struct {
            const void *solution;    /* NULL if none was found */
            const cx_puzzle *filled; /* or NULL: see `filled` in kind.h */
        };
        const cx_error *error;
        struct {
            const char *solution, *hidden; /* or NULL */
            const char *stored;            /* a detail: the part's JSON, restated for the whole */
        } merged;                          /* a solution of a part, which has come as text */
        const cruxel_estimate *estimate;
        const cx_judgement *judgement;
        const cx_explanation *explanation;
        const cx_rating *rating;
        const cx_found_word *word;
        const cx_found_clue *clue;
    };
    const cx_list_entry *entry; /* of a word, if a list is shown as it was read */
} cx_result;

/* Where results go, and among what company. */
typedef struct cx_output {
    cx_buffer *out;
    cx_error *failure; /* is set if the layout cannot hold a puzzle */
    bool color;
    bool terse;   /* the verb's results are a line each, even for people */
    bool saving;  /* it is a file to keep, so nothing may be left out */
    bool alone;   /* there is only one puzzle */
    bool listing; /* a puzzle may have many results */
} cx_output;

typedef struct cx_renderer {
    cx_aspect aspect; /* the only one that it reads */
    void (*render)(const cx_output *output, const cx_result *result);

    /* Optional. Goes in front of a generated puzzle, which is rendered before it has an index. */
    void (*begin_generated)(uint64_t index, cx_buffer *out);
} cx_renderer;

extern const cx_renderer cx_text_renderer, cx_line_renderer, cx_json_renderer;

/* A fact that is a number or a text, on one line. */
void cx_write_value(cx_buffer *out, const cx_facts *fact);

/* The members "code" and "option", as a request spells that. */
void cx_json_error_code(cx_json *json, const cx_error *error);

/* The member "puzzle", as cx_puzzle_write_as writes it. */
void cx_json_puzzle(cx_json *json, const cx_puzzle *puzzle, const cx_labels *labels);

#endif
