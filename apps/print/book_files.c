#include "print/book_files.h"

#include <string.h>

#include "common/command.h"

static void free_loaded(void *loaded)
{
    unload_file(loaded);
    g_free(loaded);
}

static char *path_of(const book_files *files, const char *name)
{
    char *folder = g_path_get_dirname(files->book_path ? files->book_path : ".");
    char *path = g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
    g_free(folder);
    /* The book file may have been written on Windows. */
    return g_file_test(path, G_FILE_TEST_EXISTS) ? path : g_strdelimit(path, "\\", '/');
}

cruxel_file *find_book_file(void *user, const char *name)
{
    book_files *files = user;
    if (!files->loaded)
        files->loaded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_loaded);
    bool is_builtin = strcmp(name, "builtin") == 0;
    char *path = is_builtin ? g_strdup(name) : path_of(files, name);
    loaded_file *loaded = g_hash_table_lookup(files->loaded, path);
    if (loaded && loaded->file) {
        g_free(path);
        return loaded->file;
    }
    loaded = g_new0(loaded_file, 1);
    g_hash_table_replace(files->loaded, path, loaded);
    if (is_builtin)
        loaded->file = cruxel_file_builtin_words();
    else if (load_file(path, loaded))
        loaded->file = cruxel_file_new(path, loaded->bytes, loaded->size);
    return loaded->file;
}

void book_files_free(book_files *files)
{
    if (files->loaded)
        g_hash_table_destroy(files->loaded);
}
