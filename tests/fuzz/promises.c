#include "fuzz/promises.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/compiler.h"

static const double INVOCATION_SECONDS = 0.02;

void demand(bool holds, const char *promise, cx_span evidence)
{
    if (holds)
        return;
    (void)fprintf(stderr, "broken promise: %s\n%.*s\n", promise, CX_SPAN_ARGS(evidence));
    abort();
}

void demand_json_lines(cx_span text)
{
    for (cx_span line; cx_next_line(&text, &line);) {
        json_t *object = json_loadb(line.data, line.size, JSON_REJECT_DUPLICATES, NULL);
        demand(json_is_object(object), "each line is a JSON object", line);
        json_decref(object);
    }
}

static void demand_utf8(cx_span text)
{
    json_t *string = json_stringn(text.data, text.size);
    demand(string && !memchr(text.data, '\0', text.size), "text is UTF-8", text);
    json_decref(string);
}

outcome run_soundly(invocation task, const char *more)
{
    char settings[256];
    (void)snprintf(settings, sizeof settings,
                   "threads=1\ntimeout=0.004\nseed=1\noutput=-\nformat=json\n%s", more);
    task.settings[1] = cx_span_of(settings);
    task.seconds = INVOCATION_SECONDS;
    outcome result = invocation_run(&task);

    cruxel_status status = result.error.status;
    cx_span message = cx_span_of(result.error.message);
    demand(status != CRUXEL_NO_MEMORY && status != CRUXEL_IO_ERROR &&
               result.tally[CRUXEL_NO_MEMORY] == 0,
           "memory suffices", message);
    demand(status != CRUXEL_INVALID || message.size + result.notices_size > 0, "a refusal says why",
           message);
    demand_utf8(message);
    demand_utf8((cx_span){result.notices, result.notices_size});
    if (!strstr(more, "to=puz"))
        demand_utf8(outcome_text(&result));
    if (!strstr(more, "format=") && !strstr(more, "to=") && strcmp(task.verb, "print") != 0)
        demand_json_lines(outcome_text(&result));
    return result;
}

void run_and_drop(invocation task, const char *settings)
{
    outcome result = run_soundly(task, settings);
    outcome_free(&result);
}

/* A fill-in's list is read in the way that best fits its grid, so one that cannot fit may drift. */
static bool is_misfit_fillin(invocation task, const outcome *json)
{
    task.verb = "solve";
    outcome solved = run_soundly(task, "");
    bool unsolved =
        solved.cut_short || solved.tally[CRUXEL_NONE] + solved.tally[CRUXEL_INVALID] == 1;
    outcome_free(&solved);
    return unsolved && strstr(json->output, "\"kind\":\"fillin\"");
}

static void demand_lossless(invocation task, const outcome *json)
{
    invocation reread = {.verb = "convert", .inputs = {outcome_text(json)}};
    outcome again = run_soundly(reread, "to=json");
    demand(again.cut_short || cx_span_equal(outcome_text(json), outcome_text(&again)) ||
               (is_misfit_fillin(task, json) && is_misfit_fillin(reread, json)),
           "a puzzle reads back from JSON unchanged", outcome_text(json));
    outcome_free(&again);
}

static void demand_correct(invocation task, const outcome *solved)
{
    if (solved->tally[CRUXEL_UNIQUE] + solved->tally[CRUXEL_MULTIPLE] == 0)
        return;
    task.verb = "check";
    task.inputs[1] = outcome_text(solved);
    outcome verdict = run_soundly(task, "");
    demand(verdict.cut_short || verdict.tally[CRUXEL_CORRECT] == 1, "a solution passes the check",
           outcome_text(&verdict));
    outcome_free(&verdict);
}

static void demand_readable(const outcome *written)
{
    if (written->tally[CRUXEL_OK] != 1 || written->error.status != CRUXEL_OK)
        return;
    outcome read =
        run_soundly((invocation){.verb = "convert", .inputs = {outcome_text(written)}}, "to=json");
    demand(read.cut_short || (read.tally[CRUXEL_OK] == 1 && read.tally[CRUXEL_INVALID] == 0),
           "a written file reads back", (cx_span){read.notices, read.notices_size});
    outcome_free(&read);
}

/* A line has no labels or clues, so only its verdict is compared. Nor has it a sum's base. */
static void demand_same_on_one_line(invocation task, const outcome *json)
{
    char kind[32] = "kind=";
    (void)sscanf(strstr(json->output, "\"kind\""), "\"kind\":\"%20[a-z]", kind + strlen(kind));
    if (strcmp(kind, "kind=alphametic") == 0)
        return;
    outcome line = run_soundly(task, "format=line");
    if (!line.cut_short && line.error.status == CRUXEL_OK && line.tally[CRUXEL_OK] == 1) {
        task.verb = "solve";
        outcome before = run_soundly(task, "");
        task.inputs[0] = outcome_text(&line);
        outcome after = run_soundly(task, kind);
        demand(before.cut_short || after.cut_short ||
                   memcmp(before.tally, after.tally, sizeof before.tally) == 0,
               "a puzzle on one line has the same verdict", outcome_text(&line));
        outcome_free(&before);
        outcome_free(&after);
    }
    outcome_free(&line);
}

static const struct {
    const char *verb, *settings;
} puzzle_work[] = {
    {"solve", ""},         {"solve", "format=text"},  {"count", "format=line"},
    {"info", ""},          {"info", "format=text"},   {"explain", "next=true"},
    {"rate", ""},          {"suggest", "limit=2"},    {"print", "allow-multiple=true"},
    {"convert", "to=puz"}, {"convert", "to=ipuz"},    {"convert", "to=jpz"},
    {"convert", "to=xd"},  {"convert", "to=puz.txt"}, {"convert", "to=sdk"},
    {"convert", "to=csv"}, {"convert", "to=txt"},     {"convert", "to=fpuzzles"},
};

static void do_work(invocation task, size_t choice)
{
    task.verb = puzzle_work[choice].verb;
    outcome result = run_soundly(task, puzzle_work[choice].settings);
    if (choice == 0)
        demand_correct(task, &result);
    else if (strcmp(task.verb, "convert") == 0)
        demand_readable(&result);
    outcome_free(&result);
}

void work_on_puzzle(invocation task, size_t choice)
{
    task.verb = "convert";
    outcome json = run_soundly(task, "to=json");
    if (!json.cut_short && json.error.status == CRUXEL_OK && json.tally[CRUXEL_OK] == 1 &&
        json.tally[CRUXEL_INVALID] == 0) {
        demand_lossless(task, &json);
        demand_same_on_one_line(task, &json);
        do_work(task, choice % CX_COUNT_OF(puzzle_work));
    }
    outcome_free(&json);
}
