/*
 * libcruxel: solves, counts, checks, explains, rates and generates sudoku, alphametics, crosswords
 * and fill-in puzzles.
 *
 * The interface comes in four tiers. Use the first one that does what you need.
 *
 *   1. One call. A request in JSON gives a reply in JSON, for any verb.
 *
 *          char *reply = cruxel_call(NULL, "{\"verb\": \"solve\", \"input\": \"TO+GO=OUT\"}");
 *          cruxel_free(reply);
 *
 *   2. Typed calls. A solver, which can be reused, takes parsed puzzles and gives structs.
 *
 *          cruxel_puzzle *puzzle = cruxel_puzzle_parse(text, strlen(text), NULL, &error);
 *          cruxel_solver *solver = cruxel_solver_new(NULL);
 *          cruxel_solve(solver, &puzzle, 1, &result);
 *
 *   3. Jobs. A job runs a verb over streams of any length, on every core, and writes what the
 *      `cruxel` command would write.
 *
 *   4. Printing. A book lays puzzles out on pages, as shapes for you to draw.
 *
 * Statuses and errors come first in this file, since every tier uses them. Options follow tier 1.
 *
 * The library has no global state, opens no file, prints nothing and never exits. When memory runs
 * out, a call returns NULL or CRUXEL_NO_MEMORY, and later calls still work. Text is UTF-8. Puzzles,
 * files and options that are no longer being changed may be shared between threads; anything else
 * belongs to one thread at a time. Every `_free` function takes NULL, and so does every `error`
 * parameter.
 */
#ifndef CRUXEL_H
#define CRUXEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define CRUXEL_API __attribute__((visibility("default")))
#else
#define CRUXEL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define CRUXEL_VERSION "0.1.0"

/* The version of the library that is running, which may be later than CRUXEL_VERSION. */
CRUXEL_API const char *cruxel_version(void);

/* ---- Statuses and errors ---- */

/* The numbers never change. */
typedef enum cruxel_status {
    CRUXEL_OK = 0,
    CRUXEL_UNIQUE = 1,     /* proved to have exactly one solution */
    CRUXEL_MULTIPLE = 2,   /* proved to have more than one */
    CRUXEL_SOLVED = 3,     /* a solution was found and no second was sought */
    CRUXEL_NONE = 4,       /* proved to have no solution */
    CRUXEL_TIMEOUT = 5,    /* undecided when time ran out or the caller cancelled */
    CRUXEL_INVALID = 6,    /* the input or an option could not be read */
    CRUXEL_CORRECT = 7,    /* an attempt is a solution */
    CRUXEL_WRONG = 8,      /* an attempt breaks a rule */
    CRUXEL_INCOMPLETE = 9, /* an attempt has blanks, too few puzzles exist, or a part is missing */
    CRUXEL_NO_MEMORY = 10,
    CRUXEL_IO_ERROR = 11 /* a read or write callback failed */
} cruxel_status;

/* The status as output spells it: "ok", "unique", "none" and so on. */
CRUXEL_API const char *cruxel_status_name(cruxel_status status);

typedef struct cruxel_error {
    cruxel_status status;
    uint64_t line;   /* from 1, or 0 when the cause has no place */
    uint64_t column; /* in characters from 1, or 0 */
    char message[400];
} cruxel_error;

/* What sort of error, warning or remark it is. Messages may be reworded, but codes never change. */
typedef enum cruxel_code {
    CRUXEL_CODE_NONE = 0,
    CRUXEL_CODE_BAD_INPUT = 1,     /* a puzzle, a list or a file could not be read */
    CRUXEL_CODE_UNKNOWN_KIND = 2,  /* nothing shows what kind of puzzle the input is */
    CRUXEL_CODE_BAD_OPTION = 3,    /* its name, its value, or its use with another */
    CRUXEL_CODE_BAD_USAGE = 4,     /* the verb was given the wrong inputs */
    CRUXEL_CODE_OVER_LIMIT = 5,    /* the message names the limit */
    CRUXEL_CODE_UNSUPPORTED = 6,   /* the verb or the format does not apply to this puzzle */
    CRUXEL_CODE_LATER_VERSION = 7, /* the file was written by a later cruxel */
    CRUXEL_CODE_NO_SOLUTION = 8,
    CRUXEL_CODE_SEVERAL_SOLUTIONS = 9,
    CRUXEL_CODE_TIMEOUT = 10,
    CRUXEL_CODE_INCOMPLETE = 11, /* too few puzzles were made, or a part is missing */
    CRUXEL_CODE_NO_MEMORY = 12,
    CRUXEL_CODE_IO_ERROR = 13,
    CRUXEL_CODE_UNUSED_OPTION = 14, /* it does not apply to this kind of puzzle */
    CRUXEL_CODE_LOSS = 15,          /* the output's format cannot hold all of the puzzle */
    CRUXEL_CODE_SEED_CHOSEN = 16,
    CRUXEL_CODE_WARNING = 17,          /* any other warning */
    CRUXEL_CODE_REMARK = 18,           /* any other remark */
    CRUXEL_CODE_BAD_REQUEST = 19,      /* a request is not a JSON object */
    CRUXEL_CODE_UNKNOWN_WORD_LIST = 20 /* a request names a file that was not handed over */
} cruxel_code;

/* These two read an error that the library has filled in, or a copy of one. */
CRUXEL_API cruxel_code cruxel_error_code(const cruxel_error *error);

/* The name of the option that the error concerns, which lasts as long as the error; or NULL. */
CRUXEL_API const char *cruxel_error_option(const cruxel_error *error);

/* The code as JSON spells it: "bad-input", "over-limit" and so on. */
CRUXEL_API const char *cruxel_code_name(cruxel_code code);

/* ==== Tier 1: one call ==== */

typedef struct cruxel_solver cruxel_solver;

/*
 * Answers a request, which is a JSON object with these members:
 *
 *     "verb"           any verb of the command but "serve"
 *     "input"          the text of one or more puzzles; for "merge", of the results
 *     "input_base64"   in place of "input", a file of any format
 *     "attempt"        for "check"
 *     "pattern"        for "words"
 *     "word"           for "clues"
 *     "widths"         for "print", your fonts' widths in place of an estimate; see below
 *     "allow_unsolvable"  for "print", true to print a puzzle with no solution, and no answer to it
 *     any option       with '_' for '-'; an array for one that may be given many times
 *
 * An option that takes a file, such as "words", takes {"input": ...} or {"input_base64": ...}, or
 * "builtin", or the name of a file that is attached to the solver's options. "attempt" takes the
 * first two, or its text.
 *
 * "widths" is a text with lines such as "667 722 667 722 A": the width of a character or a word in
 * regular, bold, italic and bold italic type, in thousandths of an em.
 *
 * The reply is a JSON object too, and has one of these:
 *
 *     "results"        the objects that --format json writes, or the parts that "split" makes
 *     "output"         from "convert", the file; or "output_base64" if it is not text
 *     "pages"          from "print", each with "svg", or with "shapes" if "to" is "shapes"
 *     "error"          a message, with "code", and "option", "line" and "column" where they apply
 *
 * With "pages" come "page_count", "bookmarks", and any "title" and "author".
 *
 * It may also have "notices", each like an error but with "message", and "truncated" if the call
 * was cancelled. Free it with cruxel_free. It is NULL only if memory is too short to say so.
 *
 * `solver` may be NULL. Otherwise the call is cancelled, watched and limited like the solver's
 * others, and the solver's options apply wherever the request does not give that option. So a word
 * list that is attached to them is indexed only once. A call uses one thread unless "threads" is
 * set.
 */
CRUXEL_API char *cruxel_call(cruxel_solver *solver, const char *request);

/* Takes one or more results, each a JSON object and a line feed. Returning false ends the call. */
typedef bool cruxel_results_fn(void *user, const char *lines, size_t size);

/*
 * As cruxel_call, but the results go to `take` as they are found, in order, and the reply's
 * "results" is empty. Its "streamed_bytes" says how much `take` was given. `take` may run on any of
 * the call's threads, but never on two at once.
 */
CRUXEL_API char *cruxel_call_streaming(cruxel_solver *solver, const char *request,
                                       cruxel_results_fn *take, void *user);

/* Frees a reply, or any other result of which this header says so. */
CRUXEL_API void cruxel_free(void *result);

/* ---- Verbs, kinds and options ---- */

typedef struct cruxel_verb_info {
    const char *name;
    const char *arguments; /* as a usage line shows them */
    const char *summary;
    const char *description;
    const char *examples; /* one command a line */
} cruxel_verb_info;

/* The verbs by number from 0, then NULL. */
CRUXEL_API const cruxel_verb_info *cruxel_verb_at(size_t index);

/* The names of the kinds of puzzle, such as "sudoku", by number from 0; then NULL. */
CRUXEL_API const char *cruxel_kind_at(size_t index);

typedef struct cruxel_notation {
    const char *kind;
    const char *description; /* paragraphs with line feeds between, and `backquotes` around code */
    const char *example;     /* a small puzzle */
} cruxel_notation;

/* How each kind is written, by number from 0; then one whose kind is NULL. */
CRUXEL_API cruxel_notation cruxel_notation_at(size_t index);

typedef struct cruxel_constraint_type {
    const char *name;
    const char *example; /* a line of notation, or NULL if the kind of puzzle implies it */
    const char *rule;    /* a sentence for solvers */
    const char *variant; /* what the option "variant" calls it, or NULL if it is not one */
} cruxel_constraint_type;

/* The types of constraint by number from 0; then one whose name is NULL. */
CRUXEL_API cruxel_constraint_type cruxel_constraint_type_at(size_t index);

/* The names that the option "variant" takes, such as "killer", by number from 0; then NULL. */
CRUXEL_API const char *cruxel_variant_at(size_t index);

typedef enum cruxel_option_type {
    CRUXEL_OPTION_FLAG = 0,
    CRUXEL_OPTION_INTEGER = 1,
    CRUXEL_OPTION_SECONDS = 2,
    CRUXEL_OPTION_CHOICE = 3,
    CRUXEL_OPTION_TEXT = 4,
    CRUXEL_OPTION_LIST = 5, /* text that may be given many times */
    CRUXEL_OPTION_FILES = 6 /* set with cruxel_options_attach */
} cruxel_option_type;

typedef struct cruxel_option_info {
    const char *name; /* without dashes in front: "min-score" */
    char letter;      /* the short form, or 0 */
    cruxel_option_type type;
    const char *argument; /* what help calls the value; for a choice, its words joined by '|' */
    const char *fallback; /* the default as text, or NULL */
    int64_t minimum, maximum;
    const char *help;
    const char *topic; /* the kind of puzzle that it is for, or NULL */
    bool local;        /* concerns the machine it runs on, so a server should refuse it */
} cruxel_option_info;

/* The options by number from 0, then NULL. */
CRUXEL_API const cruxel_option_info *cruxel_option_at(size_t index);

/* The option of that name, in which '_' may stand for '-', or NULL. */
CRUXEL_API const cruxel_option_info *cruxel_option_find(const char *name);

CRUXEL_API bool cruxel_verb_takes(const char *verb, const cruxel_option_info *option);

/* Whether the verb takes the option and it has any effect on puzzles of that kind. */
CRUXEL_API bool cruxel_kind_takes(const char *kind, const char *verb,
                                  const cruxel_option_info *option);

/* Wherever options are asked for, NULL means the defaults. */
typedef struct cruxel_options cruxel_options;

CRUXEL_API cruxel_options *cruxel_options_new(void);
CRUXEL_API void cruxel_options_free(cruxel_options *options);

/* Copies `value`. A flag takes "true" or "false". */
CRUXEL_API cruxel_status cruxel_options_set(cruxel_options *options, const char *name,
                                            const char *value, cruxel_error *error);

/* The text that an option was last set to, else its default, else NULL. */
CRUXEL_API const char *cruxel_options_get(const cruxel_options *options, const char *name);

/*
 * The contents of a file that an option names, such as a word list. `data` is not copied and must
 * outlive the file. A word list is indexed on first use, once for all that share the file.
 */
typedef struct cruxel_file cruxel_file;

CRUXEL_API cruxel_file *cruxel_file_new(const char *name, const void *data, size_t size);

/* The built-in English word list, for use beside other lists. */
CRUXEL_API cruxel_file *cruxel_file_builtin_words(void);
CRUXEL_API void cruxel_file_free(cruxel_file *file);

/*
 * Adds a file to an option such as "words". The file must outlive the options. A text option, such
 * as "attempt", is set to the file's text, whatever its encoding.
 */
CRUXEL_API cruxel_status cruxel_options_attach(cruxel_options *options, const char *name,
                                               cruxel_file *file, cruxel_error *error);

/* ==== Tier 2: typed calls ==== */

/* ---- Puzzles ---- */

typedef struct cruxel_puzzle cruxel_puzzle;

/* Reads one puzzle in any notation or file format that the command reads. */
CRUXEL_API cruxel_puzzle *cruxel_puzzle_parse(const void *data, size_t size,
                                              const cruxel_options *options, cruxel_error *error);
CRUXEL_API void cruxel_puzzle_free(cruxel_puzzle *puzzle);

/* One of the choices of the option "kind", such as "sudoku" or "codeword". */
CRUXEL_API const char *cruxel_puzzle_kind(const cruxel_puzzle *puzzle);

typedef enum cruxel_cell_type {
    CRUXEL_CELL_OPEN = 0,
    CRUXEL_CELL_BLOCK = 1,
    CRUXEL_CELL_OUTSIDE = 2 /* no part of a shaped grid */
} cruxel_cell_type;

typedef struct cruxel_cell {
    const char *name;  /* as results name it: "r1c1", or an alphametic's letter */
    const char *given; /* its letter, rebus or digit, or NULL if it is blank */
    cruxel_cell_type type;
    int region; /* a sudoku's box or region, from 1; otherwise 0 */
} cruxel_cell;

/* A rule about the whole grid, such as "diagonal", has only its type. */
typedef struct cruxel_constraint {
    const char *type;
    int number;       /* the one before the colon, such as a cage's sum; or 0 */
    const int *cells; /* in the order in which they were given, as indexes of the puzzle's cells */
    size_t cell_count;
} cruxel_constraint;

/*
 * An alphametic's cells are its distinct letters, in one row. A fill-in whose rules fit no flat
 * grid has none. Only a sudoku has constraints, and they include "rows", "columns" and "boxes".
 */
typedef struct cruxel_contents {
    int width, height;
    const cruxel_cell *cells; /* in reading order */
    const cruxel_constraint *constraints;
    size_t constraint_count;
} cruxel_contents;

/* Free the result with cruxel_free. */
CRUXEL_API cruxel_contents *cruxel_puzzle_contents(const cruxel_puzzle *puzzle,
                                                   cruxel_error *error);

/*
 * Writes the puzzle as "text", "line" or "json", or in the file format with that ending, such as
 * "puz" or "ipuz". Free the result with cruxel_free. A NUL follows it, which `size` does not count;
 * `size` may be NULL. On success, `error` has the first warning of anything that the format cannot
 * hold, or else an empty message.
 */
CRUXEL_API char *cruxel_puzzle_write(const cruxel_puzzle *puzzle, const char *format, size_t *size,
                                     cruxel_error *error);

/* ---- Solvers, and how to stop them ---- */

/*
 * A solver keeps its working memory and its word lists between calls. The options must outlive it.
 * It uses only the caller's thread, unless the option "threads" is set.
 */
CRUXEL_API cruxel_solver *cruxel_solver_new(const cruxel_options *options);
CRUXEL_API void cruxel_solver_free(cruxel_solver *solver);

/*
 * Ends the call in hand, and all later ones until the solver is reset, with CRUXEL_TIMEOUT. Safe
 * from any thread or signal handler.
 */
CRUXEL_API void cruxel_solver_cancel(cruxel_solver *solver);

/* Lets a cancelled solver work again. Call it between calls. */
CRUXEL_API void cruxel_solver_reset(cruxel_solver *solver);

typedef struct cruxel_progress {
    uint64_t puzzles;   /* finished so far */
    uint64_t solutions; /* of the puzzle in hand */
    double share;       /* of the work in hand, from 0 to 1; negative when unknown */
    double seconds;
} cruxel_progress;

/* Returning false cancels the solver. */
typedef bool cruxel_watch_fn(void *user, const cruxel_progress *progress);

/*
 * Has `watch` called during long work, about ten times a second or more, and never on two threads
 * at once. NULL ends that.
 */
CRUXEL_API void cruxel_solver_watch(cruxel_solver *solver, cruxel_watch_fn *watch, void *user);

/*
 * Gives up on a search with CRUXEL_TIMEOUT after this much work; 0 means no limit. A million is
 * very roughly 20 ms. Unlike the option "timeout", it stops a solver with one thread at the same
 * place on every machine. The price is that 9x9 sudoku are solved one at a time, in portable code.
 */
CRUXEL_API void cruxel_solver_limit_work(cruxel_solver *solver, uint64_t work);

/* ---- Solving and counting ---- */

/* The strings last until the solver next solves or counts. */
typedef struct cruxel_result {
    cruxel_status status;
    uint64_t count;       /* solutions found */
    const char *solution; /* on one line, or NULL */
    const char *reason;   /* why there is none, where that is plain; or NULL */
} cruxel_result;

/*
 * Finds a solution of each puzzle and, for all but crosswords, decides whether it is the only one.
 * Sudoku are solved side by side, so a few hundred a call is fastest. Returns CRUXEL_OK or
 * CRUXEL_NO_MEMORY.
 */
CRUXEL_API cruxel_status cruxel_solve(cruxel_solver *solver, cruxel_puzzle *const *puzzles,
                                      size_t count, cruxel_result *results);

/* As cruxel_solve, but counts every solution and keeps none. */
CRUXEL_API cruxel_status cruxel_count(cruxel_solver *solver, cruxel_puzzle *const *puzzles,
                                      size_t count, cruxel_result *results);

/* An iterator over a puzzle's solutions. The solver and the puzzle must outlive it. */
typedef struct cruxel_solutions cruxel_solutions;

CRUXEL_API cruxel_solutions *cruxel_solutions_new(cruxel_solver *solver,
                                                  const cruxel_puzzle *puzzle, cruxel_error *error);
CRUXEL_API void cruxel_solutions_free(cruxel_solutions *solutions);

/*
 * Gives each solution exactly once, in no promised order, and in memory that does not grow with
 * their number. Returns CRUXEL_SOLVED with a line that lasts until the next call, or CRUXEL_NONE
 * when no more are left. Any other status is explained in `error`. After CRUXEL_TIMEOUT, the next
 * call goes on with the search.
 */
CRUXEL_API cruxel_status cruxel_solutions_next(cruxel_solutions *solutions, const char **solution,
                                               cruxel_error *error);

/* ---- The other verbs ---- */

/*
 * Each of these returns a result to free with cruxel_free, which outlives the solver and the
 * puzzle; or NULL with an error. `reason` says why the status is not ok or correct, or is NULL.
 * Places are named as the command names them: "r1c1", "M", "17A". Later versions may add members to
 * the struct that a call returns, but not to those in its arrays.
 */

typedef struct cruxel_judgement {
    cruxel_status status; /* correct, wrong or incomplete */
    const char *reason;
    const char *const *places; /* those that are at fault, or still blank */
    size_t place_count;
} cruxel_judgement;

/* Holds an attempt against the rules, without solving the puzzle. */
CRUXEL_API cruxel_judgement *cruxel_check(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                          const char *attempt, cruxel_error *error);

typedef struct cruxel_rating {
    cruxel_status status; /* ok, or why there is no rating: none, multiple or timeout */
    const char *reason;
    double rating;
    const char *level;   /* "easy", "medium", "hard", "expert" or "extreme"; or NULL */
    const char *hardest; /* the hardest technique that is needed, or NULL */
} cruxel_rating;

CRUXEL_API cruxel_rating *cruxel_rate(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                      cruxel_error *error);

typedef struct cruxel_mark {
    const char *place, *value;
} cruxel_mark;

typedef struct cruxel_step {
    const char *technique; /* "hidden single" */
    const char *sentence;
    double rating;             /* or 0 */
    int depth;                 /* how many suppositions it rests on */
    const char *const *places; /* where to look */
    size_t place_count;
    const cruxel_mark *sets; /* what it settles */
    size_t set_count;
    const cruxel_mark *removes; /* what it rules out */
    size_t remove_count;
} cruxel_step;

typedef struct cruxel_explanation {
    cruxel_status status; /* ok, none, multiple, timeout, or wrong for an attempt */
    const char *reason;
    const cruxel_step *steps;
    size_t step_count;
} cruxel_explanation;

/*
 * The steps that a person would take, from a part-solved `attempt` unless that is NULL. With the
 * option "next", only those of one hint.
 */
CRUXEL_API cruxel_explanation *cruxel_explain(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                              const char *attempt, cruxel_error *error);

typedef struct cruxel_word {
    const char *slot, *word;
    int score;
} cruxel_word;

typedef struct cruxel_suggestions {
    cruxel_status status; /* ok, none or timeout */
    const char *reason;
    const cruxel_word *words; /* best first */
    size_t count;
} cruxel_suggestions;

/* Words for a slot, such as "17A", that lead to a complete fill: ten, or the option "limit". */
CRUXEL_API cruxel_suggestions *cruxel_suggest(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                              const char *slot, cruxel_error *error);

typedef struct cruxel_candidates {
    cruxel_status status; /* ok, or why there are no cells: none or timeout */
    const char *reason;
    const cruxel_mark *cells; /* in reading order, each with its values as one text: "139" */
    const uint64_t *sets;     /* the same values as bits, of which the lowest is the first value */
    size_t count;
} cruxel_candidates;

/* What `suggest` gives for a sudoku: the values that each cell has in some solution. */
CRUXEL_API cruxel_candidates *
cruxel_true_candidates(cruxel_solver *solver, const cruxel_puzzle *puzzle, cruxel_error *error);

typedef struct cruxel_clue {
    const char *type; /* "given", "marks", "rule", "clue", or "cage-sum" if the cage must stay */
    const char *text; /* "r1c1=5", or its line of notation */
    const char *const *places;
    size_t place_count;
} cruxel_clue;

typedef struct cruxel_needless {
    cruxel_status status; /* ok, none, multiple; or timeout, with the clues found by then */
    const char *reason;
    const cruxel_clue *clues;
    size_t count;
} cruxel_needless;

/* The clues of a unique sudoku of which any one could go, and leave it the same one solution. */
CRUXEL_API cruxel_needless *cruxel_needless_clues(cruxel_solver *solver,
                                                  const cruxel_puzzle *puzzle, cruxel_error *error);

/* Its figures are texts such as "6.67e21", since they may be beyond the range of a double. */
typedef struct cruxel_estimate {
    cruxel_status status;   /* ok, or timeout if it was cancelled or no sample succeeded */
    const char *reason;     /* may also qualify a status of ok */
    bool exact;             /* every solution was counted, and `value` is all the digits of that */
    const char *value;      /* NULL if no sample succeeded */
    const char *low, *high; /* with 95% confidence; NULL if it is exact, or too rough to tell */
    double relative_error;  /* by which `high` exceeds `value`: 0.02 for 2%. 0 without `high` */
    uint64_t at_least;      /* the solutions that were counted one by one */
    uint64_t samples, hits; /* how many were taken, and how many of them succeeded */
} cruxel_estimate;

/* About how many solutions a sudoku has, under the options "seed" and "precision". */
CRUXEL_API cruxel_estimate *cruxel_estimate_count(cruxel_solver *solver,
                                                  const cruxel_puzzle *puzzle, cruxel_error *error);

typedef struct cruxel_generated {
    cruxel_status status; /* ok, or why there are too few: incomplete or timeout */
    const char *reason;
    cruxel_puzzle *const *puzzles; /* they are freed with this struct, and not one by one */
    const char *const *solutions;
    size_t count;
} cruxel_generated;

/* The puzzles that the command makes from that seed, under options such as "level" and "size". */
CRUXEL_API cruxel_generated *cruxel_generate(cruxel_solver *solver, const char *kind, uint64_t seed,
                                             size_t count, cruxel_error *error);

/* ==== Tier 3: jobs ==== */

typedef struct cruxel_job cruxel_job;

#define CRUXEL_READ_FAILED (-1)
#define CRUXEL_READ_IDLE (-2)

/*
 * Gives the bytes that have arrived, up to `capacity`, and returns how many: 0 at the end of the
 * input, or CRUXEL_READ_IDLE when none came within `wait_ms`. A source that never stalls may
 * ignore `wait_ms`.
 */
typedef ptrdiff_t cruxel_read_fn(void *source, char *bytes, size_t capacity, int wait_ms);

/* The callbacks may run on any of the job's threads, but never two at once. */
typedef struct cruxel_sink {
    void *user;
    /* Takes output, in input order. Returning false stops the job. */
    bool (*write)(void *user, const char *bytes, size_t size);
    /*
     * Optional. Takes each error (CRUXEL_INVALID), warning (CRUXEL_OK) and remark (any other
     * status). `source_name` is the input or file that it concerns, or NULL.
     */
    void (*notice)(void *user, const char *source_name, const cruxel_error *notice);
    /* Optional. Called about ten times a second during long work. */
    void (*progress)(void *user, const cruxel_progress *progress);
} cruxel_sink;

/* The options must outlive the job. */
CRUXEL_API cruxel_job *cruxel_job_new(const char *verb, const cruxel_options *options,
                                      cruxel_error *error);
CRUXEL_API void cruxel_job_free(cruxel_job *job);

/*
 * Inputs are what follows the verb on the command line: puzzles, the attempt after the puzzle for
 * "check", a pattern for "words", a kind for "generate", results for "merge". `name` is for
 * messages. Nothing is copied, so all must outlive the job.
 */
CRUXEL_API cruxel_status cruxel_job_add_text(cruxel_job *job, const char *name, const void *data,
                                             size_t size);
CRUXEL_API cruxel_status cruxel_job_add_stream(cruxel_job *job, const char *name,
                                               cruxel_read_fn *read, void *source);
CRUXEL_API cruxel_status cruxel_job_add_puzzle(cruxel_job *job, const char *name,
                                               const cruxel_puzzle *puzzle);

/*
 * Takes the state of a job, which accounts for exactly the output written before the call. Make
 * that output safe first, and then the state. Returning false stops the job.
 */
typedef bool cruxel_save_fn(void *user, const char *state, size_t size);

/*
 * Has a "solve", "count" or "generate" job save its state as it runs, and when it is cancelled.
 * `save` is never called at the same time as the sink. Returns CRUXEL_INVALID for any other verb.
 */
CRUXEL_API cruxel_status cruxel_job_save_to(cruxel_job *job, cruxel_save_fn *save, void *user);

/*
 * After cruxel_job_save_to, makes the job go on from a state that one with the same verb, options
 * and inputs saved. Its output follows the first `written` bytes of that job's; drop the rest.
 */
CRUXEL_API cruxel_status cruxel_job_resume(cruxel_job *job, const void *state, size_t size,
                                           uint64_t *written, cruxel_error *error);

/*
 * Runs the job, once. Returns CRUXEL_OK when it reached the end, whatever became of each puzzle;
 * otherwise `error` says what stopped it.
 */
CRUXEL_API cruxel_status cruxel_job_run(cruxel_job *job, const cruxel_sink *sink,
                                        cruxel_error *error);

/* The job writes what it has found and returns. Safe from any thread or signal handler. */
CRUXEL_API void cruxel_job_cancel(cruxel_job *job);

/* How many of the job's results had this status. */
CRUXEL_API uint64_t cruxel_job_tally(const cruxel_job *job, cruxel_status status);

/* Whether any of its results had a status other than CRUXEL_INVALID. */
CRUXEL_API bool cruxel_job_answered(const cruxel_job *job);

/* The search nodes that the job visited, and the code paths it took, such as "avx2: lanes". */
CRUXEL_API uint64_t cruxel_job_nodes(const cruxel_job *job);
CRUXEL_API const char *cruxel_job_paths(const cruxel_job *job);

/* ---- Jobs from requests ---- */

/* A request as cruxel_call takes it, for a program that streams the results or caches them. */
typedef struct cruxel_request cruxel_request;

/* What the program brings to a request. Any member may be NULL, and all must outlive the request.
 */
typedef struct cruxel_request_host {
    /* If set, as by a server's route, the request may give neither "verb" nor "threads". */
    const char *verb;
    /* These apply wherever the request does not give that option. */
    const cruxel_options *options;
    /* Gives the file that the request calls `name`, or NULL. */
    cruxel_file *(*find_file)(void *user, const char *name);
    void *user;
} cruxel_request_host;

/* `host` may be NULL. */
CRUXEL_API cruxel_request *cruxel_request_parse(const char *json, size_t size,
                                                const cruxel_request_host *host,
                                                cruxel_error *error);
CRUXEL_API void cruxel_request_free(cruxel_request *request);

/* These last as long as the request. The input is decoded, and is NULL if there is none. */
CRUXEL_API const cruxel_options *cruxel_request_options(const cruxel_request *request);
CRUXEL_API const void *cruxel_request_input(const cruxel_request *request, size_t *size);

/*
 * Writes a key for a cache to the sink's `write`, one field a call. Requests that differ only in
 * the order of their members, or in how a lone puzzle is spelled, give the same fields. The host's
 * files go only by their names, so add their hashes. That puzzle is then not parsed again for a
 * job.
 */
CRUXEL_API bool cruxel_request_write_key(cruxel_request *request, const cruxel_sink *sink);

/*
 * A job with the request's options and inputs, which writes JSON for any verb but "convert". If
 * `seconds` is above 0, it caps the request's timeout. Free one job before asking for the next.
 */
CRUXEL_API cruxel_job *cruxel_request_job(cruxel_request *request, double seconds,
                                          cruxel_error *error);

/* ==== Tier 4: printing ==== */

/*
 * A book lays puzzles out on pages, and gives each page as a list of shapes for the caller to draw.
 * Lengths are in points (1/72 inch) from the top left corner of the page.
 */
typedef struct cruxel_book cruxel_book;

typedef enum cruxel_shape_type {
    CRUXEL_SHAPE_RECTANGLE = 0,
    CRUXEL_SHAPE_CIRCLE = 1, /* the one that fits the square */
    CRUXEL_SHAPE_LINE = 2,   /* from (x, y) to (x + width, y + height), with square ends */
    CRUXEL_SHAPE_DASHES = 3, /* a line whose dashes and gaps are each three pens long */
    CRUXEL_SHAPE_TEXT = 4    /* one line, on the baseline y, in type of the size `height` */
} cruxel_shape_type;

typedef enum cruxel_font {
    CRUXEL_FONT_REGULAR = 0,
    CRUXEL_FONT_BOLD = 1,
    CRUXEL_FONT_ITALIC = 2,
    CRUXEL_FONT_BOLD_ITALIC = 3 /* only in a clue that is marked as both */
} cruxel_font;

/* Which part of a text is at x. */
typedef enum cruxel_align {
    CRUXEL_ALIGN_LEFT = 0,
    CRUXEL_ALIGN_CENTER = 1,
    CRUXEL_ALIGN_RIGHT = 2
} cruxel_align;

typedef struct cruxel_shape {
    cruxel_shape_type type;
    double x, y, width, height;
    double pen;       /* the width of the outline; with 0, the shape is filled */
    double gray;      /* from 0 for black to 1 for white */
    const char *text; /* a line that runs from right to left is within U+202B and U+202C */
    cruxel_font font;
    cruxel_align align;
} cruxel_shape;

typedef struct cruxel_page {
    size_t number; /* from 1 */
    double width, height;
    const cruxel_shape *shapes; /* from back to front */
    size_t shape_count;
} cruxel_page;

typedef struct cruxel_printer {
    void *user;
    /* The width of `size` bytes of text in type of size 1. If NULL, widths are estimated. */
    double (*measure)(void *user, const char *text, size_t size, cruxel_font font);
    /* Takes each page, which lasts until it returns. Returning false stops the printing. */
    bool (*page)(void *user, const cruxel_page *page);
} cruxel_printer;

/* The options are those of the verb "print", and must outlive the book. */
CRUXEL_API cruxel_book *cruxel_book_new(const cruxel_options *options, cruxel_error *error);
CRUXEL_API void cruxel_book_free(cruxel_book *book);

/*
 * Reads every puzzle of an input, solves it, and rates it if it has no level. A puzzle that cannot
 * be printed is left out and reported to the sink's `notice`, its only member that is used; the
 * sink may be NULL. Returns CRUXEL_OK, or the status of the gravest fault.
 */
CRUXEL_API cruxel_status cruxel_book_add_text(cruxel_book *book, const char *name, const void *data,
                                              size_t size, const cruxel_sink *sink);
CRUXEL_API cruxel_status cruxel_book_add_stream(cruxel_book *book, const char *name,
                                                cruxel_read_fn *read, void *source,
                                                const cruxel_sink *sink);

/*
 * A book file, which starts with "cruxel-book: 1", may be a book's one input. Its puzzles are then
 * made as it is added, with reports to the sink's `progress`, on one thread unless the option
 * "threads" is set. It can name files only if this has been called first: `find_file` gives the one
 * of that name, which must outlive the book, or NULL with errno set.
 */
CRUXEL_API void cruxel_book_find_files(cruxel_book *book,
                                       cruxel_file *(*find_file)(void *user, const char *name),
                                       void *user);

/* The options that the book was given, with those of its book file, such as "title" and "font". */
CRUXEL_API const cruxel_options *cruxel_book_options(const cruxel_book *book);

/* Warns the sink's `notice` of each option that applies to none of the book's puzzles. */
CRUXEL_API void cruxel_book_check_options(cruxel_book *book, const cruxel_sink *sink);

/*
 * Hands the pages to the printer in order. Returns CRUXEL_IO_ERROR if the printer stopped it. On
 * success, `error` has a warning if some type had to be under 7 points, or else an empty message.
 */
CRUXEL_API cruxel_status cruxel_book_print(cruxel_book *book, const cruxel_printer *printer,
                                           cruxel_error *error);

typedef struct cruxel_bookmark {
    const char *title;
    size_t page;
    int depth; /* 1 if it belongs under the last bookmark of depth 0 */
} cruxel_bookmark;

/* The outline of what was last printed, by number from 0; then NULL. */
CRUXEL_API const cruxel_bookmark *cruxel_book_bookmark(const cruxel_book *book, size_t index);

/* Writes a page as an SVG file to the sink's `write`. `font_family` may be NULL. */
CRUXEL_API cruxel_status cruxel_page_write_svg(const cruxel_page *page, const char *font_family,
                                               const cruxel_sink *sink);

#ifdef __cplusplus
}
#endif

#endif
