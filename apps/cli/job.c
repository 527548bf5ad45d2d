#include "cli/job.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/checkpoint.h"
#include "cli/parts.h"
#include "common/console.h"
#include "common/inputs.h"
#include "common/output.h"
#include "common/personal.h"
#include "common/run.h"

static bool wants_color(const command *line)
{
    const char *no_color = getenv("NO_COLOR");
    return command_has(line, "color", "auto") && !(no_color && no_color[0] != '\0') &&
           !cruxel_options_get(line->options, "output") &&
           !cruxel_options_get(line->options, "checkpoint") && is_terminal(STDOUT_FILENO);
}

/* Turns what is implied by the terminal, or by the last argument of `convert`, into options. */
static bool settle_options(command *line)
{
    if (wants_color(line) && !command_set(line, "color", "always"))
        return false;
    if (!is_verb(line, "convert") || cruxel_options_get(line->options, "output"))
        return true;
    if (line->argument_count > 2)
        return complain("convert takes IN and OUT; to join several files, name the output with -o");
    return line->argument_count < 2 ||
           command_set(line, "output", line->arguments[--line->argument_count]);
}

static bool add_inputs(const command *line, cruxel_job *job, input_list *inputs)
{
    bool takes_puzzles =
        !is_verb(line, "words") && !is_verb(line, "clues") && !is_verb(line, "generate");
    if (takes_puzzles)
        return inputs_find(inputs, line->arguments, line->argument_count) &&
               inputs_add_to(inputs, job);
    for (size_t i = 0; i < line->argument_count; i++)
        if (cruxel_job_add_text(job, "<argument>", line->arguments[i],
                                strlen(line->arguments[i])) != CRUXEL_OK)
            return complain("out of memory");
    return true;
}

static uint64_t sound_results(const cruxel_job *job)
{
    uint64_t count = 0;
    for (cruxel_status status = CRUXEL_OK; status <= CRUXEL_INCOMPLETE; status++)
        count += status == CRUXEL_INVALID ? 0 : cruxel_job_tally(job, status);
    return count;
}

/* A file takes the place of the old one only if it is whole, and is not a poor trade for it. */
static bool end_output(const command *line, const cruxel_job *job, const input_list *inputs,
                       int code, cruxel_status ending, output *out)
{
    bool lost_puzzles =
        code == EXIT_BAD_INPUT && (is_verb(line, "convert") || sound_results(job) == 0);
    bool lacks_parts = is_verb(line, "merge") && cruxel_job_tally(job, CRUXEL_INCOMPLETE) > 0;
    bool is_worthless =
        ending != CRUXEL_OK || lost_puzzles || lacks_parts || (code != 0 && out->written == 0);
    bool would_harm_input = code != 0 && out->target && inputs_include(inputs, out->target);
    if (code == EXIT_INTERRUPTED || (would_harm_input && !is_worthless))
        output_set_aside(out);
    else if (is_worthless)
        output_abandon(out);
    else
        return output_commit(out);
    return true;
}

static int run_with_output(const command *line, cruxel_job *job, const input_list *inputs)
{
    output out;
    if (!output_open(&out, cruxel_options_get(line->options, "output")))
        return EXIT_BAD_INPUT;
    cruxel_status ending = run_on_console(line, job, output_write, &out);
    /* A reader that has seen enough, such as `head`, is no fault. */
    int code = exit_code_of(line, job, out.failure == EPIPE ? CRUXEL_OK : ending);
    return end_output(line, job, inputs, code, ending, &out) ? code : EXIT_BAD_INPUT;
}

/* Shows now, and not after days, that the output cannot be written. */
static bool can_write(const char *path)
{
    output out;
    if (!path || strcmp(path, "-") == 0 || access(path, W_OK) == 0)
        return true;
    if (!output_open(&out, path))
        return false;
    output_abandon(&out);
    return true;
}

static int run_with_checkpoint(const command *line, cruxel_job *job, const input_list *inputs)
{
    const char *path = cruxel_options_get(line->options, "output");
    const char *state_path = cruxel_options_get(line->options, "checkpoint");
    checkpoint files;
    if (!can_write(path) || !checkpoint_open(&files, state_path, path, job))
        return EXIT_BAD_INPUT;
    cruxel_status ending = run_on_console(line, job, output_write, &files.spool);
    int code = exit_code_of(line, job, ending);
    output out;
    bool is_done = ending == CRUXEL_OK && output_open(&out, path);
    if (is_done) {
        is_done = checkpoint_deliver(&files, &out);
        is_done &= end_output(line, job, inputs, code, is_done ? ending : CRUXEL_IO_ERROR, &out);
    }
    checkpoint_close(&files, is_done);
    return is_done || ending != CRUXEL_OK ? code : EXIT_BAD_INPUT;
}

static int run_as_asked(const command *line, cruxel_job *job, const input_list *inputs)
{
    const char *path = cruxel_options_get(line->options, "output");
    if (is_verb(line, "split") && path && strcmp(path, "-") != 0)
        return split_into_folder(line, job, path);
    return cruxel_options_get(line->options, "checkpoint") ? run_with_checkpoint(line, job, inputs)
                                                           : run_with_output(line, job, inputs);
}

int run_job(command *line)
{
    if (!settle_options(line) || !use_personal_list(line))
        return EXIT_BAD_INPUT;
    cruxel_error error;
    cruxel_job *job = cruxel_job_new(line->verb, line->options, &error);
    input_list inputs = {0};
    int code = EXIT_BAD_INPUT;
    if (!job)
        complain("%s", error.message);
    else if (add_inputs(line, job, &inputs))
        code = run_as_asked(line, job, &inputs);
    cruxel_job_free(job);
    inputs_free(&inputs);
    return code;
}
