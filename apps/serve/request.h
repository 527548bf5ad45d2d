/* The JSON body of a request for a verb, checked against the option table. */
#ifndef APPS_SERVE_REQUEST_H
#define APPS_SERVE_REQUEST_H

#include "serve/reply.h"
#include "serve/shelf.h"

enum {
    MOST_SETTINGS = 256
};

/* One value of one option. A list has several of these. */
typedef struct setting {
    const cruxel_option_info *option;
    const char *text; /* for a file, its hash */
    word_list *list;
    char number[32];
} setting;

typedef struct request {
    const char *verb;
    shelf *lists;
    json_t *root;      /* owns the texts */
    const char *input; /* the puzzles, the pattern or the kind; NULL if there is none */
    size_t input_size;
    const char *attempt;
    bytes decoded;
    setting *settings; /* in the order of the option table */
    size_t setting_count;
} request;

/* Whether the server answers that verb, and whether a request for it may set that option. */
bool is_remote_verb(const char *verb);
bool is_remote_option(const char *verb, const cruxel_option_info *option);

/* Whether the verb reads puzzles, and whether its reply is a file and not a list of results. */
bool reads_puzzles(const char *verb);
bool gives_file(const char *verb);

/* Fills in `refusal` on a fault. Free the request either way. */
bool request_parse(request *asked, const char *verb, const bytes *body, shelf *lists,
                   reply *refusal);
void request_free(request *asked);

/* The last value given for an option, or NULL. */
const char *request_value(const request *asked, const char *option);

/* The request's options that `verb` takes, for one thread. NULL on an error. */
cruxel_options *request_options(const request *asked, const char *verb, cruxel_error *error);

#endif
