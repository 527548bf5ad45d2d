/* The parts of a path, and the names in a folder. */
#ifndef APPS_COMMON_PATHS_H
#define APPS_COMMON_PATHS_H

#include <stdbool.h>
#include <stddef.h>

/* Where the last name of a path starts. What comes before it is the folder, with its separator. */
const char *last_name(const char *path);

/* Two spellings are known to be one file only if it exists. */
bool is_same_file(const char *one, const char *other);

/* Whether the name fits a pattern with * and ?, whatever the case of its ASCII letters. */
bool name_matches(const char *pattern, const char *name);

typedef struct path_list {
    char **items;
    size_t count;
} path_list;

/*
 * Adds the paths in a folder whose names fit the pattern, in order, but for those that start with
 * a dot. The folder "" is the working one. Sets errno on failure. Free the list either way.
 */
bool list_folder(const char *folder, const char *pattern, path_list *paths);
void path_list_free(path_list *paths);

#endif
