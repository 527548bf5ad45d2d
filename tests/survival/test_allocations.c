/*
 * Fails each allocation of an invocation in turn. The linker sends the library's calls to the
 * wrappers here. Under AddressSanitizer every piece of an arena is such a call, which makes so many
 * that only the first from each chain of callers is failed.
 */
#include <execinfo.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/random.h"
#include "support/invocation.h"
#include "support/testing.h"

/* ---- The allocator ---- */

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *real_aligned_alloc(size_t alignment, size_t size) __asm__("__real_aligned_alloc");
void real_free(void *block) __asm__("__real_free");

void *wrap_malloc(size_t size) __asm__("__wrap_malloc");
void *wrap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrap_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void *wrap_aligned_alloc(size_t alignment, size_t size) __asm__("__wrap_aligned_alloc");
void wrap_free(void *block) __asm__("__wrap_free");

static atomic_long calls, live_blocks;
static int faults;
static long doomed_call; /* from 1, or 0 for none */
static void *doomed_stack[10];

static bool is_repeat[1 << 20]; /* by call, in a run without failure */

static bool callers_were_seen(void)
{
#ifdef CX_ADDRESS_SANITIZER
    static _Atomic uint64_t seen[1 << 16];
    void *stack[8] = {0};
    backtrace(stack, CX_COUNT_OF(stack));
    uint64_t hash = cx_hash((cx_span){(const char *)stack, sizeof stack});
    return atomic_exchange(&seen[hash % CX_COUNT_OF(seen)], hash) == hash;
#else
    return false;
#endif
}

static bool is_doomed(void)
{
    long call = ++calls;
    if (doomed_call == 0)
        is_repeat[(size_t)call % sizeof is_repeat] = callers_were_seen();
    if (call != doomed_call)
        return false;
    backtrace(doomed_stack, CX_COUNT_OF(doomed_stack));
    return true;
}

static void *counted(void *block)
{
    live_blocks += block != NULL;
    return block;
}

void *wrap_malloc(size_t size)
{
    return is_doomed() ? NULL : counted(real_malloc(size));
}

void *wrap_calloc(size_t count, size_t size)
{
    void *block = wrap_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *wrap_realloc(void *block, size_t size)
{
    if (!block)
        return wrap_malloc(size);
    return is_doomed() ? NULL : real_realloc(block, size);
}

void *wrap_aligned_alloc(size_t alignment, size_t size)
{
    return is_doomed() ? NULL : counted(real_aligned_alloc(alignment, size));
}

void wrap_free(void *block)
{
    live_blocks -= block != NULL;
    real_free(block);
}

/* `addr2line -fpe PROGRAM` turns the addresses into names. */
static void blame_doomed_call(const char *fault, const outcome *result)
{
    backtrace_symbols_fd(doomed_stack, CX_COUNT_OF(doomed_stack), STDERR_FILENO);
    faults++;
    print_error("%s after this call fails: %s %s\n%s%s\n", fault,
                cruxel_status_name(result->error.status), result->error.message, result->notices,
                result->output);
}

static void run_with_failure(outcome (*run)(const invocation *), const invocation *task, long call,
                             outcome *result)
{
    calls = live_blocks = 0;
    doomed_call = call;
    *result = run(task);
    doomed_call = 0;
    if (live_blocks != 0)
        blame_doomed_call("memory leaks", result);
}

/* What was written before memory ran out is true, and nothing else passes for an answer. */
static bool is_honest(const outcome *result, const outcome *whole)
{
    cx_span written = outcome_text(result);
    if (result->error.status != CRUXEL_NO_MEMORY)
        return result->error.status == whole->error.status &&
               strcmp(result->error.message, whole->error.message) == 0 &&
               cx_span_equal(written, outcome_text(whole));
    return written.size <= whole->size &&
           cx_span_equal(written, (cx_span){whole->output, written.size});
}

static void fail_each_allocation(outcome (*run)(const invocation *), const invocation *task)
{
    outcome whole, result;
    run_with_failure(run, task, 0, &whole);
    bool is_refused = whole.notices && strstr(whole.notices, "none:");
    if (!is_refused &&
        (whole.error.status != CRUXEL_OK || (whole.size == 0 && !whole.error.message[0])))
        fail_msg("the invocation gives nothing: %s%s", whole.error.message, whole.notices);
    long count = calls;
    assert_in_range(count, 1, sizeof is_repeat - 1);
    for (long call = 1, earlier = faults; call <= count && faults == earlier; call++) {
        if (is_repeat[call])
            continue;
        run_with_failure(run, task, call, &result);
        if (!is_honest(&result, &whole))
            blame_doomed_call("the outcome is wrong", &result);
        outcome_free(&result);
    }
    outcome_free(&whole);
}

/* ---- The invocations ---- */

static const char words[] = "cat;60\ncow\ntoy\nwry;40\nage\nten\nate\nget\ncot\nto\ngo\nout\nñu\n";

#define CODEWORD_WORDS "brisk\nbland\nimage\nkneel\nabate\ndwell\n"

static void try_invocation(const char *verb, const char *input, const char *second,
                           const char *settings, const char *file)
{
    print_message("%s %s\n", verb, input);
    invocation task = {
        .verb = verb,
        .inputs = {cx_span_of(input), second ? cx_span_of(second) : (cx_span){0}},
        .settings = {cx_span_of(strstr(settings, "-words=") ? "threads=1\nseed=1"
                                                            : "threads=1\nseed=1\nwords="),
                     cx_span_of(settings)},
        .file = cx_span_of(file ? file : words)};
    fail_each_allocation(invocation_run, &task);
}

static const struct {
    const char *text, *attempt;
} puzzles[] = {
    {".19..6..3..7...5..3...5...9....6.9..4..9.7..1..3.8....2...3...7..6...2..1..2..86.",
     "919..6..3..7...5..3...5...9....6.9..4..9.7..1..3.8....2...3...7..6...2..1..2..86."},
    {"title: Killer\n1...\n....\n....\n...2\ncage 5: r1c2 r1c3\nrule: diagonal",
     "1234/..../..../...2"},
    {"12..\n34..\n....\n...3\nregex 1[^1]+: r1c1-r1c3\nbetween: r1c1 r1c2 r2c2\n"
     "pairs 3->4: r2c1 r2c2\nzipper: r1c1 r2c1 r1c2",
     NULL},
    {"11../..../..../....", "1134/..../..../...."},
    {"# 12\\ 9\\\n\\13 . .\n\\8 . .", "###/#99/#.."},
    {"# 4\\ 3\\ / \\3 . . / \\4 . .", NULL},
    {"# 4\\ 3\\ / \\3 . . / \\40 . .", NULL},
    {"TO + GO = OUT", "21+8?=102"},
    {"AB * B = CAB; A + A = C", NULL},
    {"  ?7\nx ?3\n----\n 1??\n?8?\n----\n29??", NULL},
    {"C../.#./...\ncircles: r1c1\nclue 1A: Pet", "CAT/O#O/W.Y"},
    {"CAT/.#./Q..", "ÇAT/O#O/WRY"},
    {"cat\ncow\ntoy\nwry\n\n...\n.#.\n..Y\n", "COW/A#R/TOY"},
    {"C..\n.#.\n...\n\ncat\ncow\ntoy\nwry\nshaded: r1c1 r3c3", "CAT/O#O/W.Y"},
    {"H1(1),V1(1)\nH1(3),V2(1)\nH1(2),A\n\ncat cow toy", NULL},
    {"kind: wordsearch\nCATS\nXDOG\n\ncat dog\nhidden: 1 1", "CAT:r1c1-r1c3 r2c2-r2c4\tSX"},
    {"kind: codeword\n1 2 3\n4 # 4\n5 6 7\nkey: 1=C", "CAT/O#O/W.Y\n6=R"},
    {"codeword: 1 2 3/2 # #/1 # #", "1=C 2=A 3=W"},
};

static void every_verb_on_every_kind(void **state)
{
    (void)state;
    static const char *const verbs[][2] = {
        {"solve", "format=json"},
        {"solve", "limit=3"},
        {"count", ""},
        {"explain", ""},
        {"explain", "format=json\nnext=true"},
        {"rate", "format=json"},
        {"info", "format=json"},
        {"convert", "to=txt"},
        {"print", "allow-multiple=true"},
    };
    for (size_t i = 0; i < CX_COUNT_OF(puzzles); i++) {
        for (size_t v = 0; v < CX_COUNT_OF(verbs); v++)
            try_invocation(verbs[v][0], puzzles[i].text, NULL, verbs[v][1], NULL);
        if (puzzles[i].attempt)
            try_invocation("check", puzzles[i].text, puzzles[i].attempt, "format=json", NULL);
    }
}

static void the_other_verbs_and_options(void **state)
{
    (void)state;
    static const char *const invocations[][4] = {
        {"generate", "sudoku", "count=2\nlevel=easy"},
        {"generate", "sudoku", "size=4\nvariant=killer,jigsaw"},
        {"generate", "sudoku", "seed=1\nsize=4\nvariant=skyscraper,thermo\nlevel=easy\ngivens=3"},
        {"generate", "alphametic", "addends=2"},
        {"generate", "alphametic", "number-words=", "a 1\nb 2\nab 3\nbc 4\nca 5\n"},
        {"generate", "crossword", "style=freeform\ndrop-unplaced=true", "cat\ncow\ntoy\n"},
        {"generate", "crossword", "style=british\nsize=3x3"},
        {"generate", "fillin", "hidden=at", "cat\ncow\ntoy\nwry\n"},
        {"generate", "fillin", "language=nl", "ijs\ntijd\n"},
        {"generate", "crossword", "format=json", "किताब\nकेला\n"},
        {"print", "1234/3412/2143/432.\nwhisper 2: r1c1 r2c1", "language=es"},
        {"generate", "wordsearch", "hidden=at\nban=to\ndrop-unplaced=true", "cat\ncats\nscat\n"},
        {"generate", "kakuro", "size=6\nlevel=hard"},
        {"suggest", "# 12\\ 9\\ / \\13 . . / \\8 . .", "format=text"},
        {"explain", "# 4\\ 3\\ / \\3 . . / \\4 . .", "attempt=###/#2./#.."},
        {"generate", "codeword", "size=5\nlevel=easy\nwords=", CODEWORD_WORDS},
        {"split", "codeword: 1 2 3/4 # #/5 # #", "parts=2"},
        {"words", "c?[tw]", "keep-letters=Ñ\nban=cow\nprefer=cut"},
        {"words", "*", "anagram=ta?\nformat=json"},
        {"words", "", "anagram=catcow\nmultiword=2"},
        {"words", "", "hiding=atco"},
        {"clues", "cat", "puzzles=", "CAT/AGE/TEN\nclue 1A: Pet\n"},
        {"convert", "CAT/A#O/RUN", "clues=builtin"},
        {"split", "C../.#./...", "parts=2"},
        {"split", "AB+C=DE", "parts=2"},
        {"suggest", "C../.#./...", "slot=1A"},
        {"suggest", "1......2.3......", "format=text"},
        {"suggest", "1......2.3......", "format=json"},
        {"info", "12../3412/21../4321\ncage 7: r1c3 r2c2\nmarks r3c3: 3 4", "needless=true"},
        {"count", "....../....../....../....../....../.....1", "precision=100"},
        {"solve", "CAT/.#./...", "refill=all\nregion=1D\nmax-shared=2"},
        {"solve", "C../.#./...", "alternatives=2"},
        {"solve", "C../.#./...", "format=line\nban-list=", "cat\n"},
        {"count", "C../.#./...", "threads=2"},
        {"solve", "A+A=B\nA+B=CC\nnothing\nA+A=BC\n", "threads=2\nformat=line"},
        {"convert", "CAT/AGE/TEN", "clues=", "1A\tPet\nAGE\tEra\n"},
        {"print", "CAT/AGE/TEN\nclue 1A: A pet\n===\nTO+GO=OUT", "per-page=2\ntitle=Two"},
        {"print", "CAT/AGE/TEN\nclue 1A: A pet", "layout=submission"},
        {"print",
         "cruxel-book: 1\ntitle: T\ncopyright: C\ntext: I\nsection: S\ntext: A\n"
         "puzzles: 2 4x4 sudoku --symmetry mirror",
         ""},
        {"print", "cruxel-book: 1\nsection: S\nexample: I+BB=ILL\npuzzle:\n  TO+GO=OUT", ""},
    };
    for (size_t i = 0; i < CX_COUNT_OF(invocations); i++)
        try_invocation(invocations[i][0], invocations[i][1], NULL, invocations[i][2],
                       invocations[i][3]);
}

static void try_file(const void *verb, const char *path, cx_span bytes)
{
    print_message("%s %s\n", (const char *)verb, path);
    invocation task = {.verb = verb, .inputs = {bytes}, .settings = {cx_span_of("threads=1")}};
    fail_each_allocation(invocation_run, &task);
}

static void parts_and_checkpoints(void **state)
{
    (void)state;
    test_each_file("tests/fuzz/inputs/stored/part-*", try_file, "count");
    test_each_file("tests/fuzz/inputs/stored/results-*", try_file, "merge");
    invocation task = {.verb = "count",
                       .inputs = {cx_span_of("AB+C=DE")},
                       .settings = {cx_span_of("threads=1")},
                       .state = cx_span_of("")};
    fail_each_allocation(invocation_run, &task);
}

static void every_file_format(void **state)
{
    (void)state;
    static const char *const patterns[] = {
        "tests/fuzz/inputs/*-files/rich-*", "tests/fuzz/inputs/*-files/zipped-*",
        "tests/fuzz/inputs/*-files/across", "tests/fuzz/inputs/*-files/*sudoku*",
        "tests/fuzz/inputs/batch/results",  "tests/fuzz/inputs/batch/utf16",
        "tests/fuzz/inputs/links/[fil]*"};
    for (size_t i = 0; i < CX_COUNT_OF(patterns); i++)
        test_each_file(patterns[i], try_file, "convert");

    static const char *const crossword[] = {"to=puz", "to=ipuz", "to=jpz", "to=xd", "to=puz.txt"};
    for (size_t i = 0; i < CX_COUNT_OF(crossword); i++)
        try_invocation("convert", "[CH]AT/A#E/TEN\nshaded: r1c2\nclue 1A: Talk", NULL, crossword[i],
                       NULL);
    static const char *const sudoku[] = {"to=ipuz", "to=sdk", "to=csv"};
    for (size_t i = 0; i < CX_COUNT_OF(sudoku); i++)
        try_invocation("solve", puzzles[0].text, NULL, sudoku[i], NULL);
    try_invocation("convert",
                   "12../34../..../....\nrule: windoku\nxsum 8: r3c1-r3c4\nrenban: r1c3 r1c4", NULL,
                   "to=sudokupad", NULL);
}

/* ---- The typed calls. Each gives a summary of its result as the outcome's message. ---- */

__attribute__((format(printf, 2, 3))) static void summarise(cruxel_error *summary,
                                                            const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *summary = (cruxel_error){0};
    (void)vsnprintf(summary->message, sizeof summary->message, format, arguments);
    va_end(arguments);
}

static uint64_t hash_of(const char *text)
{
    return text ? cx_hash(cx_span_of(text)) : 0;
}

typedef struct typed_trial {
    cruxel_solver *solver;
    cruxel_puzzle *puzzle;
    const char *argument;
    cruxel_error *summary; /* starts as CRUXEL_NO_MEMORY */
} typed_trial;

static void try_solve(typed_trial trial)
{
    cruxel_result result;
    if (cruxel_solve(trial.solver, &trial.puzzle, 1, &result) == CRUXEL_OK)
        summarise(trial.summary, "%s", result.solution ? result.solution : "none");
}

static void try_iterate(typed_trial trial)
{
    cruxel_solutions *all = cruxel_solutions_new(trial.solver, trial.puzzle, trial.summary);
    cruxel_status status = all ? CRUXEL_SOLVED : CRUXEL_NO_MEMORY;
    uint64_t hash = 0;
    while (status == CRUXEL_SOLVED) {
        const char *solution;
        status = cruxel_solutions_next(all, &solution, trial.summary);
        hash += hash_of(solution);
    }
    if (status == CRUXEL_SOLVED || status == CRUXEL_NONE)
        summarise(trial.summary, "%" PRIx64, hash);
    cruxel_solutions_free(all);
}

static void try_write(typed_trial trial)
{
    char *text = cruxel_puzzle_write(trial.puzzle, "json", NULL, trial.summary);
    if (text)
        summarise(trial.summary, "%" PRIx64, hash_of(text));
    cruxel_free(text);
}

static void try_contents(typed_trial trial)
{
    cruxel_contents *contents = cruxel_puzzle_contents(trial.puzzle, trial.summary);
    uint64_t hash = 0;
    for (int i = 0; contents && i < contents->width * contents->height; i++)
        hash += hash_of(contents->cells[i].name) + hash_of(contents->cells[i].given);
    for (size_t i = 0; contents && i < contents->constraint_count; i++)
        hash +=
            contents->constraints[i].cell_count ? (uint64_t)contents->constraints[i].cells[0] : 1;
    if (contents)
        summarise(trial.summary, "%" PRIx64, hash);
    cruxel_free(contents);
}

static void try_check(typed_trial trial)
{
    cruxel_judgement *found =
        cruxel_check(trial.solver, trial.puzzle, trial.argument, trial.summary);
    if (found)
        summarise(trial.summary, "%zu %" PRIx64, found->place_count, hash_of(found->reason));
    cruxel_free(found);
}

static void try_rate(typed_trial trial)
{
    cruxel_rating *found = cruxel_rate(trial.solver, trial.puzzle, trial.summary);
    if (found)
        summarise(trial.summary, "%" PRIx64, hash_of(found->hardest) + hash_of(found->reason));
    cruxel_free(found);
}

static void try_explain(typed_trial trial)
{
    cruxel_explanation *found = cruxel_explain(trial.solver, trial.puzzle, NULL, trial.summary);
    uint64_t hash = 0;
    for (size_t i = 0; found && i < found->step_count; i++) {
        const cruxel_step *step = &found->steps[i];
        hash += hash_of(step->sentence) + (step->set_count ? hash_of(step->sets[0].value) : 0);
    }
    if (found)
        summarise(trial.summary, "%" PRIx64, hash + hash_of(found->reason));
    cruxel_free(found);
}

static void try_suggest(typed_trial trial)
{
    cruxel_suggestions *found = cruxel_suggest(trial.solver, trial.puzzle, "1A", trial.summary);
    if (found)
        summarise(trial.summary, "%zu %s", found->count, found->words[0].word);
    cruxel_free(found);
}

static void try_generate(typed_trial trial)
{
    cruxel_generated *made = cruxel_generate(trial.solver, trial.argument, 1, 2, trial.summary);
    if (made)
        summarise(trial.summary, "%zu %s %s", made->count, cruxel_puzzle_kind(made->puzzles[0]),
                  made->solutions[made->count - 1]);
    cruxel_free(made);
}

/* A reply that says so counts as running out of memory. */
static void try_call(typed_trial trial)
{
    char *reply = cruxel_call(trial.solver, trial.argument);
    if (reply && !strstr(reply, "\"code\":\"no-memory\""))
        summarise(trial.summary, "%" PRIx64 " %.100s", hash_of(reply), reply);
    cruxel_free(reply);
}

static bool add_to_hash(void *hash, const char *bytes, size_t size)
{
    *(uint64_t *)hash += cx_hash((cx_span){bytes, size});
    return true;
}

/* The key is left out of the summary: without the memory to parse, it is made from the text. */
static void try_request(typed_trial trial)
{
    uint64_t key = 0, output = 0;
    cruxel_request *request =
        cruxel_request_parse(trial.argument, strlen(trial.argument), NULL, trial.summary);
    cruxel_job *job = NULL;
    if (request &&
        cruxel_request_write_key(request, &(cruxel_sink){.user = &key, .write = add_to_hash}))
        job = cruxel_request_job(request, 0, trial.summary);
    if (job && cruxel_job_run(job, &(cruxel_sink){.user = &output, .write = add_to_hash},
                              trial.summary) == CRUXEL_OK)
        summarise(trial.summary, "%" PRIx64, output);
    cruxel_job_free(job);
    cruxel_request_free(request);
}

static void (*call_in_hand)(typed_trial trial);

static outcome run_typed(const invocation *task)
{
    outcome result = {.error.status = CRUXEL_NO_MEMORY};
    cx_span text = task->inputs[0];
    cruxel_file *list = cruxel_file_new("words", words, strlen(words));
    cruxel_options *options = list ? cruxel_options_new() : NULL;
    bool ready = options && cruxel_options_attach(options, "words", list, NULL) == CRUXEL_OK;
    cruxel_solver *solver = ready ? cruxel_solver_new(options) : NULL;
    cruxel_puzzle *puzzle =
        solver ? cruxel_puzzle_parse(text.data, text.size, NULL, &result.error) : NULL;
    if (puzzle)
        call_in_hand((typed_trial){solver, puzzle, task->inputs[1].data, &result.error});
    cruxel_puzzle_free(puzzle);
    cruxel_solver_free(solver);
    cruxel_options_free(options);
    cruxel_file_free(list);
    return result;
}

static void try_typed(void (*call)(typed_trial), const char *text, const char *argument)
{
    call_in_hand = call;
    fail_each_allocation(run_typed,
                         &(invocation){.inputs = {cx_span_of(text), cx_span_of(argument)}});
}

static void the_typed_calls(void **state)
{
    (void)state;
    void (*const calls_on_any[])(typed_trial) = {try_solve, try_iterate, try_write, try_contents,
                                                 try_explain};
    for (size_t i = 0; i < CX_COUNT_OF(puzzles); i++) {
        for (size_t call = 0; call < CX_COUNT_OF(calls_on_any); call++)
            try_typed(calls_on_any[call], puzzles[i].text, "");
        if (puzzles[i].attempt)
            try_typed(try_check, puzzles[i].text, puzzles[i].attempt);
    }
    try_typed(try_iterate, "AB + C = DE", "");
    try_typed(try_rate, puzzles[0].text, "");
    try_typed(try_rate, "A + B = A", "");
    try_typed(try_suggest, "C../.#./...", "");
    try_typed(try_generate, "A + A = B", "sudoku");
    try_typed(try_generate, "A + A = B", "alphametic");
}

static void requests_in_json(void **state)
{
    (void)state;
    static const char *const requests[] = {
        "{'verb': 'solve', 'input': 'TO+GO=OUT\\nA+=', 'limit': 2}",
        "{'verb': 'solve', 'input': 'C../.#./...', 'ban_list': [{'input_base64': 'Y290'}]}",
        "{'verb': 'words', 'pattern': 'QU-Z', 'words': 'builtin'}",
        "{'verb': 'check', 'input': 'A+A=B', 'attempt': '1+1=3'}",
        "{'verb': 'convert', 'input': 'CAT/AGE/TEN', 'to': 'puz'}",
        "{'verb': 'print', 'input': 'TO+GO=OUT'}",
        "{'verb': 'print', 'input': 'TO+GO=OUT', 'to': 'shapes'}",
        "{'verb': 'solve', 'input': 'A+='}",
    };
    for (size_t i = 0; i < CX_COUNT_OF(requests); i++) {
        char json[128];
        for (size_t at = 0; at <= strlen(requests[i]); at++)
            json[at] = requests[i][at] == '\'' ? '"' : requests[i][at];
        try_typed(try_call, "A + A = B", json);
        if (!strstr(json, "print"))
            try_typed(try_request, "A + A = B", json);
    }
}

static void nothing_leaked_or_misled(void **state)
{
    (void)state;
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_verb_on_every_kind), cmocka_unit_test(the_other_verbs_and_options),
        cmocka_unit_test(every_file_format),        cmocka_unit_test(parts_and_checkpoints),
        cmocka_unit_test(the_typed_calls),          cmocka_unit_test(requests_in_json),
        cmocka_unit_test(nothing_leaked_or_misled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
