/* The word lists that requests may name: those given at start-up, and those uploaded. */
#ifndef APPS_SERVE_WORD_LISTS_H
#define APPS_SERVE_WORD_LISTS_H

#include "common/command.h"
#include "serve/digest.h"
#include "serve/json.h"

typedef struct word_list {
    char name[128]; /* empty for an upload */
    digest hash;
    cruxel_file *file;
    const void *data;
    size_t size;

    struct word_list *next; /* used less recently */
    unsigned users;
    bytes upload;
} word_list;

typedef struct word_lists word_lists;

/* Holds the built-in list and the command's own, which must outlive it. */
word_lists *word_lists_new(const command *line);
void word_lists_free(word_lists *lists);

/* These give a list that stays until it is released, or NULL. `word_lists_add` takes over the
 * bytes. */
word_list *word_lists_find(word_lists *lists, const char *name_or_hash);
word_list *word_lists_add(word_lists *lists, bytes *upload);
void word_lists_release(word_lists *lists, word_list *list);

/* The names and hashes of the lists that were not uploaded. */
json_t *word_lists_describe(word_lists *lists);

#endif
