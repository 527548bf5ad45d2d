#include "common/paths.h"

#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform.h"

const char *last_name(const char *path)
{
    path = after_drive(path);
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS)) != NULL;)
        path = separator + 1;
    return path;
}

bool is_same_file(const char *one, const char *other)
{
    /* Some virtual drives give every file the number 0. */
    file_facts first, second;
    return strcmp(one, other) == 0 ||
           (examine_path(one, &first) && examine_path(other, &second) && first.number != 0 &&
            first.volume == second.volume && first.number == second.number);
}

static const char *next_character(const char *text)
{
    do
        text++;
    while (((unsigned char)*text & 0xC0) == 0x80);
    return text;
}

bool name_matches(const char *pattern, const char *name)
{
    const char *after_star = NULL, *starred = NULL;
    while (*name != '\0') {
        if (*pattern == '*') {
            after_star = ++pattern;
            starred = name;
        } else if (*pattern == '?' ||
                   tolower((unsigned char)*pattern) == tolower((unsigned char)*name)) {
            name = *pattern++ == '?' ? next_character(name) : name + 1;
        } else if (after_star) {
            pattern = after_star;
            name = starred = next_character(starred);
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

static bool add_path(path_list *paths, const char *folder, const char *name)
{
    char **items = realloc(paths->items, (paths->count + 1) * sizeof *items);
    if (!items)
        return false;
    paths->items = items;
    if (asprintf(&items[paths->count], "%s%s%s", folder, *last_name(folder) ? "/" : "", name) < 0)
        return false;
    paths->count++;
    return true;
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool list_folder(const char *folder, const char *pattern, path_list *paths)
{
    DIR *listing = opendir(folder[0] != '\0' ? folder : ".");
    if (!listing)
        return false;
    size_t first = paths->count;
    bool whole = true;
    for (const struct dirent *entry; whole && (entry = readdir(listing)) != NULL;)
        if (entry->d_name[0] != '.' && name_matches(pattern, entry->d_name))
            whole = add_path(paths, folder, entry->d_name);
    closedir(listing);
    if (paths->count > first)
        qsort(paths->items + first, paths->count - first, sizeof *paths->items, compare_paths);
    return whole;
}

void path_list_free(path_list *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
}
