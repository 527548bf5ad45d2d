#include "serve/request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/help.h"
#include "common/spelling.h"

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

bool is_remote_verb(const char *verb)
{
    return verb_named(verb) && !is(verb, "serve") && !is(verb, "split") && !is(verb, "merge") &&
           !is(verb, "personal");
}

bool is_remote_option(const char *verb, const cruxel_option_info *option)
{
    return !option->local && cruxel_verb_takes(verb, option);
}

bool reads_puzzles(const char *verb)
{
    return !is(verb, "words") && !is(verb, "clues") && !is(verb, "generate");
}

bool gives_file(const char *verb)
{
    return is(verb, "print") || is(verb, "convert");
}

static cruxel_file *find_list(void *user, const char *name)
{
    api_request *request = user;
    word_list **lists = realloc(request->lists, (request->list_count + 1) * sizeof(word_list *));
    if (!lists)
        return NULL;
    request->lists = lists;
    lists[request->list_count] = word_lists_find(request->store, name);
    return lists[request->list_count] ? lists[request->list_count++]->file : NULL;
}

/* The library names the cause, and the server knows the way out. */
static bool refuse_request(const char *verb, const cruxel_error *error, http_reply *refusal)
{
    cruxel_code code = cruxel_error_code(error);
    const char *name = cruxel_error_option(error);
    const cruxel_option_info *option = name ? cruxel_option_find(name) : NULL;
    const char *meant = name && !option ? nearest_option(verb, name) : NULL;
    app_notice notice = notice_of(error);
    char *message = notice.message;
    if (code == CRUXEL_CODE_UNKNOWN_WORD_LIST)
        (void)snprintf(message, sizeof notice.message,
                       "%.200s; POST it to /v1/wordlists and give its hash", error->message);
    else if (meant)
        (void)snprintf(message, sizeof notice.message,
                       "there is no option '%s'; did you mean '%s'?", name, meant);
    else if (name && !(option && is_remote_option(verb, option)))
        (void)snprintf(message, sizeof notice.message, "/v1/%.200s; /docs lists what it does",
                       error->message);
    else
        return reply_refuse_for(refusal, error);
    return reply_refuse_with(refusal, HTTP_UNPROCESSABLE, &notice);
}

bool request_parse(api_request *request, const char *verb, const bytes *body, word_lists *store,
                   http_reply *refusal)
{
    cruxel_error error;
    cruxel_request_host host = {.verb = verb, .find_file = find_list, .user = request};
    *request = (api_request){.store = store};
    request->parsed = cruxel_request_parse(body->data, body->size, &host, &error);
    return request->parsed || refuse_request(verb, &error, refusal);
}

void request_free(api_request *request)
{
    cruxel_request_free(request->parsed);
    for (size_t i = 0; i < request->list_count; i++)
        word_lists_release(request->store, request->lists[i]);
    free(request->lists);
    *request = (api_request){0};
}

const char *request_value(const api_request *request, const char *option)
{
    return cruxel_options_get(cruxel_request_options(request->parsed), option);
}
