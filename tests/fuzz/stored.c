/* Parts, their results and checkpoints. A changed one is sealed anew, or none would be read. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/spread/stored.h"
#include "fuzz/promises.h"
#include "fuzz/targets.h"

/* The jobs whose checkpoints are among the seeds. */
static const struct {
    const char *verb, *input, *settings;
} resumable[] = {
    {"count", "...../...../...../...../.....", ""},
    {"solve", "base: 36\nABCD+EFGH=IJKL", "all=true"},
    {"generate", "sudoku", "count=999\nlevel=extreme"},
};

static void resume_job(cx_span state, const char *command)
{
    for (size_t i = 0; command && i < CX_COUNT_OF(resumable); i++) {
        invocation task = {
            .verb = resumable[i].verb, .inputs = {cx_span_of(resumable[i].input)}, .state = state};
        if (cx_span_starts_with(cx_span_of(command), task.verb))
            run_and_drop(task, resumable[i].settings);
    }
}

static void seal_anew(json_t *object, uint64_t salt)
{
    if (json_object_get(object, "check"))
        json_object_set_new(object, "check",
                            json_sprintf("%016" PRIx64, cx_hash_of_json(object) ^ salt));
}

void fuzz_stored(cx_span input)
{
    json_t *root = json_loadb(input.data, input.size, 0, NULL);
    if (!root) {
        run_and_drop((invocation){.verb = "merge", .inputs = {input}},
                     input.size % 2 ? "" : "format=text");
        return;
    }
    const json_t *puzzle = json_object_get(json_object_get(root, "puzzle"), "text");
    seal_anew(root, 0);
    seal_anew(json_object_get(root, "part"), puzzle ? cx_hash_of_json(puzzle) : 0);
    char *text = json_dumps(root, JSON_COMPACT);
    static const char *const verbs[] = {"count", "solve", "split", "merge"};
    if (puzzle)
        run_and_drop((invocation){.verb = verbs[input.size % CX_COUNT_OF(verbs)],
                                  .inputs = {cx_span_of(text)}},
                     "parts=3");
    else
        resume_job(cx_span_of(text), json_string_value(json_object_get(root, "command")));
    free(text);
    json_decref(root);
}
