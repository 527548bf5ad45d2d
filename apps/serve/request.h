/* A request for a verb: what the library reads from its body, and the word lists that it names. */
#ifndef APPS_SERVE_REQUEST_H
#define APPS_SERVE_REQUEST_H

#include "serve/reply.h"
#include "serve/word_lists.h"

typedef struct api_request {
    cruxel_request *parsed;
    word_lists *store;
    word_list **lists; /* in the order in which the library asked for them */
    size_t list_count;
} api_request;

/* Whether the server answers that verb, and whether a request for it may set that option. */
bool is_remote_verb(const char *verb);
bool is_remote_option(const char *verb, const cruxel_option_info *option);

/* Whether the verb reads puzzles, and whether its reply is a file and not a list of results. */
bool reads_puzzles(const char *verb);
bool gives_file(const char *verb);

/* Fills in `refusal` on a fault. Free the request either way. */
bool request_parse(api_request *request, const char *verb, const bytes *body, word_lists *store,
                   http_reply *refusal);
void request_free(api_request *request);

/* The last value given for an option, else its default, else NULL. */
const char *request_value(const api_request *request, const char *option);

#endif
