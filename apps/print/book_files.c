#include "print/book_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/command.h"
#include "common/paths.h"
#include "common/platform.h"

struct book_file {
    book_file *earlier;
    loaded_file loaded;
    char path[];
};

static void find_path(const book_files *files, const char *name, char path[LONGEST_PATH])
{
    const char *book = files->book_path ? files->book_path : "";
    const char *folder = last_name(book) > book ? book : "./";
    int folder_size = is_absolute(name) ? 0 : (int)(last_name(folder) - folder);
    (void)snprintf(path, LONGEST_PATH, "%.*s%s", folder_size, folder, name);
    /* The book file may have been written on Windows. */
    if (access(path, F_OK) != 0)
        for (char *backslash = path; (backslash = strchr(backslash, '\\')) != NULL;)
            *backslash = '/';
}

cruxel_file *find_book_file(void *user, const char *name)
{
    book_files *files = user;
    char path[LONGEST_PATH] = "builtin";
    bool is_builtin = strcmp(name, path) == 0;
    if (!is_builtin)
        find_path(files, name, path);
    for (const book_file *file = files->latest; file; file = file->earlier)
        if (file->loaded.file && strcmp(file->path, path) == 0)
            return file->loaded.file;

    book_file *file = malloc(sizeof *file + strlen(path) + 1);
    if (!file)
        return NULL;
    *file = (book_file){.earlier = files->latest};
    memcpy(file->path, path, strlen(path) + 1);
    files->latest = file;
    loaded_file *loaded = &file->loaded;
    if (is_builtin)
        loaded->file = cruxel_file_builtin_words();
    else if (load_file(file->path, loaded))
        loaded->file = cruxel_file_new(path, loaded->bytes, loaded->size);
    return loaded->file;
}

void book_files_free(book_files *files)
{
    while (files->latest) {
        book_file *file = files->latest;
        files->latest = file->earlier;
        unload_file(&file->loaded);
        free(file);
    }
}
