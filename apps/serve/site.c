#include "serve/site.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/platform.h"

static site_file *add_file(site_file **files, const char *name, const char *type)
{
    size_t size = strlen(name) + 2;
    site_file *file = calloc(1, sizeof *file + size);
    if (!file)
        return NULL;
    *file = (site_file){.next = *files, .type = type};
    (void)snprintf(file->path, size, "/%s", name);
    *files = file;
    return file;
}

static bool add_page_file(site_file **files, DIR *folder, const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot || name[0] == '.')
        return true;
    int descriptor = openat(dirfd(folder), name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return true;
    site_file *file =
        add_file(files, strcmp(name, "index.html") == 0 ? "" : name, media_type_of(dot + 1));
    bool read = file && bytes_read(&file->contents, descriptor);
    close(descriptor);
    return read;
}

/* The page is a flat folder: beside this program in a build, or under share/ once installed. */
static bool add_page(site_file **files)
{
    static const char *const places[] = {"web", PAGE_FROM_HELPERS};
    DIR *folder = NULL;
    for (size_t i = 0; !folder && i < sizeof places / sizeof *places; i++) {
        char path[PATH_MAX];
        folder = path_beside_program(places[i], path, sizeof path) ? opendir(path) : NULL;
    }
    bool whole = true;
    for (const struct dirent *cache_entry;
         folder && whole && (cache_entry = readdir(folder)) != NULL;)
        whole = add_page_file(files, folder, cache_entry->d_name);
    if (folder)
        closedir(folder);
    return whole;
}

static bool add_manual(site_file **files, const char *name, const json_t *description)
{
    site_file *file = add_file(files, name, media_type_of("html"));
    if (file)
        write_manual(description, &file->contents);
    if (!file || file->contents.failed)
        return false;
    file->host_mark = strstr(file->contents.data, SITE_HOST);
    return true;
}

site_file *site_load(void)
{
    site_file *files = NULL;
    json_t *description = describe_api();
    site_file *file = add_file(&files, "openapi.json", JSON_TYPE);
    if (file)
        bytes_json(&file->contents, json_incref(description));
    /* Built without the page, the server greets a browser with its manual. */
    bool whole = file && !file->contents.failed && add_manual(&files, "docs", description) &&
                 add_page(&files) && (site_find(files, "/") || add_manual(&files, "", description));
    json_decref(description);
    if (whole)
        return files;
    site_free(files);
    return NULL;
}

void site_free(site_file *files)
{
    while (files) {
        site_file *next = files->next;
        bytes_free(&files->contents);
        free(files);
        files = next;
    }
}

const site_file *site_find(const site_file *files, const char *path)
{
    while (files && strcmp(files->path, path) != 0)
        files = files->next;
    return files;
}
