/* An input of several parts has a form feed between them. Its size picks the verb that is tried. */
#include "fuzz/targets.h"

#include <stdio.h>

#include "api/book/file.h"
#include "base/compiler.h"
#include "formats/links/lz_string.h"
#include "fuzz/promises.h"

static const char few_words[] = "cat;60\ncow\ntoy\nwry;40\nage\nten\nate\nat\nto\nan\nno\non\n"
                                "send\nmore\nmoney\npost\nplan\nsole\nallow\nawe\nstar\narea\n";

/* Has no data if no part is left. */
static cx_span next_part(cx_span *rest)
{
    cx_span part = *rest;
    const char *end = part.data ? memchr(part.data, '\f', part.size) : NULL;
    *rest = end ? cx_span_between(end + 1, cx_span_end(part)) : (cx_span){0};
    return end ? cx_span_between(part.data, end) : part;
}

/* A puzzle of that kind, then perhaps an attempt at it. */
static void fuzz_notation(cx_span input, const char *settings)
{
    size_t choice = input.size;
    invocation task = {.inputs = {next_part(&input)},
                       .settings = {cx_span_of(settings)},
                       .file = cx_span_of(few_words)};
    if (!input.data) {
        work_on_puzzle(task, choice);
        return;
    }
    task.verb = "check";
    task.inputs[1] = input;
    run_and_drop(task, choice % 2 ? "" : "format=text");
}

static void fuzz_sudoku(cx_span input)
{
    fuzz_notation(input, "kind=sudoku");
}

static void fuzz_alphametic(cx_span input)
{
    fuzz_notation(input, "kind=alphametic");
}

static void fuzz_crossword(cx_span input)
{
    fuzz_notation(input, "kind=crossword\nwords=");
}

static void fuzz_fillin(cx_span input)
{
    fuzz_notation(input, "kind=fillin");
}

static void fuzz_wordsearch(cx_span input)
{
    fuzz_notation(input, "kind=wordsearch");
}

static void fuzz_kakuro(cx_span input)
{
    fuzz_notation(input, "kind=kakuro");
}

static void fuzz_codeword(cx_span input)
{
    fuzz_notation(input, "kind=codeword\nwords=");
}

/* A file in any format. Two targets share this, so that their seeds get equal time. */
static void fuzz_file(cx_span input)
{
    invocation task = {
        .inputs = {input}, .settings = {cx_span_of("words=")}, .file = cx_span_of(few_words)};
    work_on_puzzle(task, input.size);
}

/* Changing a link seldom leaves one that unpacks, so JSON is also tried with a link made of it. */
static void fuzz_links(cx_span input)
{
    fuzz_file(input);
    if (!cx_span_starts_with(input, "{"))
        return;
    cx_buffer link = {0};
    cx_buffer_text(&link, "f-puzzles.com/?load=");
    cx_lz_compress(input, &link);
    invocation task = {.verb = "convert", .inputs = {cx_buffer_view(&link)}};
    run_and_drop(task, "to=sudokupad");
    cx_buffer_free(&link);
}

/* Any encoding, any mix of kinds, or JSON results: the same whether whole or in pieces. */
static void fuzz_batch(cx_span input)
{
    invocation task = {.verb = "convert", .inputs = {input}};
    outcome whole = run_soundly(task, "");
    task.piece = 1 + input.size % 7;
    outcome pieces = run_soundly(task, "");
    demand(whole.cut_short || pieces.cut_short ||
               cx_span_equal(outcome_text(&whole), outcome_text(&pieces)),
           "a stream reads as its whole does", outcome_text(&pieces));
    outcome_free(&whole);
    outcome_free(&pieces);
}

/* A file that is read as each sort of list, then perhaps a pattern and an anagram. */
static void fuzz_lists(cx_span input)
{
    size_t choice = input.size % 4;
    invocation task = {.file = next_part(&input)};
    cx_span pattern = next_part(&input);
    if (pattern.data || choice < 2) {
        char anagram[128] = "";
        if (input.data)
            (void)snprintf(anagram, sizeof anagram, "anagram=%.*s", CX_SPAN_ARGS(input));
        task.verb = "words";
        task.inputs[0] = pattern.data ? pattern : cx_span_of("*");
        task.settings[0] = cx_span_of(anagram);
        run_and_drop(task, choice % 2 ? "words=" : "words=\nkeep-letters=Ñİ");
        if (!pattern.data)
            run_and_drop((invocation){.verb = "words", .file = task.file}, "words=\nas-read=true");
    } else if (choice == 2) {
        task.verb = "convert";
        task.inputs[0] = cx_span_of("CAT/AGE/TEN");
        run_and_drop(task, "clues=");
    } else {
        task.verb = "generate";
        task.inputs[0] = cx_span_of("alphametic");
        run_and_drop(task, "number-words=");
    }
}

/* A personal list, on top of a few words. */
static void fuzz_personal(cx_span input)
{
    invocation task = {
        .verb = "words", .inputs = {cx_span_of("*")}, .file = input, .words = few_words};
    run_and_drop(task, "words=\npersonal=");
    task.verb = "solve";
    task.inputs[0] = cx_span_of("C../.#./...");
    run_and_drop(task, "words=\npersonal=");
}

/* A word, then an earlier puzzle in any format, to find its clues in. */
static void fuzz_clues(cx_span input)
{
    cx_span word = next_part(&input);
    invocation task = {.verb = "clues", .inputs = {word}, .file = input.data ? input : word};
    run_and_drop(task, word.size % 2 ? "puzzles=" : "puzzles=\nformat=text");
    task.inputs[0] = task.file;
    task.verb = "info";
    run_and_drop(task, "clues=builtin");
}

/* A verb, its input, then lines of `name=value`. */
static void fuzz_options(cx_span input)
{
    cx_span verb = next_part(&input);
    invocation task = {.inputs = {next_part(&input)}, .file = cx_span_of(few_words)};
    task.settings[0] = input;
    for (size_t i = 0; cruxel_verb_at(i); i++)
        if (cx_span_is(verb, cruxel_verb_at(i)->name))
            task.verb = cruxel_verb_at(i)->name;
    if (task.verb && input.data)
        run_and_drop(task, "to=txt");
}

/* A book file is refused with a reason, or has a source in every section. Then it is printed. */
static void fuzz_book(cx_span input)
{
    cx_arena arena = {0};
    cx_book_file file;
    cx_error error = {0};
    bool is_read = cx_book_file_read(input, &file, &arena, &error);
    demand(is_read ? file.section_count > 0 : error.message[0] != '\0', "a refusal says why",
           input);
    for (size_t i = 0; is_read && i < file.section_count; i++)
        demand(file.sections[i].source_count > 0, "a section has a source", input);
    cx_arena_free(&arena);
    run_and_drop((invocation){.verb = "print", .inputs = {input}}, "seed=1");
}

const fuzz_target fuzz_targets[] = {
    {"sudoku", fuzz_sudoku},
    {"alphametic", fuzz_alphametic},
    {"crossword", fuzz_crossword},
    {"fillin", fuzz_fillin},
    {"flat-files", fuzz_file},
    {"nested-files", fuzz_file},
    {"batch", fuzz_batch},
    {"lists", fuzz_lists},
    {"personal", fuzz_personal},
    {"clues", fuzz_clues},
    {"options", fuzz_options},
    {"request", fuzz_request},
    {"stored", fuzz_stored},
    {"links", fuzz_links},
    {"book", fuzz_book},
    {"wordsearch", fuzz_wordsearch},
    {"kakuro", fuzz_kakuro},
    {"codeword", fuzz_codeword},
    {0},
};
