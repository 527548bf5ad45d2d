/* The word lists that requests may name: those given at start-up, and those uploaded. */
#ifndef APPS_SERVE_SHELF_H
#define APPS_SERVE_SHELF_H

#include "common/command.h"
#include "serve/bytes.h"
#include "serve/digest.h"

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

typedef struct shelf shelf;

/* Holds the built-in list and the command's own, which must outlive it. */
shelf *shelf_new(const command *line);
void shelf_free(shelf *lists);

/* These give a list that stays until it is released, or NULL. `shelf_add` takes over the bytes. */
word_list *shelf_find(shelf *lists, const char *name_or_hash);
word_list *shelf_add(shelf *lists, bytes *upload);
void shelf_release(shelf *lists, word_list *list);

/* The names and hashes of the lists that were not uploaded. */
json_t *shelf_catalogue(shelf *lists);

#endif
