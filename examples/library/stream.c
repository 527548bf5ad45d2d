/* Solves every puzzle on standard input, on every core: ./stream < puzzles.txt */
#include <inttypes.h>
#include <stdio.h>

#include <cruxel/cruxel.h>

static ptrdiff_t read_input(void *file, char *bytes, size_t capacity, int wait_ms)
{
    (void)wait_ms;
    size_t size = fread(bytes, 1, capacity, file);
    return ferror(file) ? CRUXEL_READ_FAILED : (ptrdiff_t)size;
}

static bool write_output(void *file, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size;
}

static void show_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)user;
    fprintf(stderr, "%s:%" PRIu64 ": %s\n", source_name ? source_name : "", notice->line,
            notice->message);
}

int main(void)
{
    cruxel_error error = {.message = "out of memory"};
    cruxel_options *options = cruxel_options_new();
    cruxel_job *job = NULL;
    if (options && cruxel_options_set(options, "format", "line", &error) == CRUXEL_OK)
        job = cruxel_job_new("solve", options, &error);

    cruxel_sink sink = {.user = stdout, .write = write_output, .notice = show_notice};
    bool finished = job && cruxel_job_add_stream(job, "input", read_input, stdin) == CRUXEL_OK &&
                    cruxel_job_run(job, &sink, &error) == CRUXEL_OK;
    if (finished)
        printf("%" PRIu64 " unique\n", cruxel_job_tally(job, CRUXEL_UNIQUE));
    else
        fprintf(stderr, "%s\n", error.message);

    cruxel_job_free(job);
    cruxel_options_free(options);
    return finished ? 0 : 2;
}
