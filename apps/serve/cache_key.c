/* Requests that differ only in spelling, spacing or the order of options get the same key. */
#include <string.h>

#include "serve/work.h"

static bool digest_piece(void *state, const char *data, size_t size)
{
    digest_field(state, data, size);
    return true;
}

static void digest_text(digest_state *state, const char *text)
{
    digest_field(state, text, strlen(text));
}

void find_cache_key(server_task *task)
{
    const api_request *request = &task->request;
    bool random = strcmp(task->verb, "generate") == 0 && !request_value(request, "seed");
    if (random || request_value(request, "improve") || gives_file(task->verb))
        return;

    digest_state state;
    sha256_init(&state);
    digest_text(&state, cruxel_version());
    digest_text(&state, cruxel_option_find("edition")->fallback); /* of the built-in list */
    digest_text(&state, task->streams ? NDJSON_TYPE : JSON_TYPE);
    digest_field(&state, &request->list_count, sizeof request->list_count);
    for (size_t i = 0; i < request->list_count; i++)
        digest_text(&state, request->lists[i]->hash.hex);
    task->cacheable = cruxel_request_write_key(
        request->parsed, &(cruxel_sink){.user = &state, .write = digest_piece});
    task->key = digest_end(&state);
}
