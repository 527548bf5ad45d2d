#include "serve/word_lists.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "serve/settings.h"

/* Past either, the uploads that were used longest ago are evicted. */
#define MOST_UPLOADED_BYTES (128 * MIB)
enum {
    MOST_UPLOADS = 256
};

struct word_lists {
    pthread_mutex_t lock;
    word_list *first;
    cruxel_file *builtin;
};

static bool is_upload(const word_list *list)
{
    return list->name[0] == '\0';
}

static void free_list(word_list *list)
{
    if (is_upload(list))
        cruxel_file_free(list->file);
    bytes_free(&list->upload);
    free(list);
}

static bool add_named(word_lists *lists, const loaded_file *loaded)
{
    word_list *list = calloc(1, sizeof *list);
    if (!list)
        return false;
    *list = (word_list){
        .file = loaded->file, .data = loaded->bytes, .size = loaded->size, .next = lists->first};
    const char *slash = strrchr(loaded->path, '/');
    const char *name = slash ? slash + 1 : loaded->path;
    const char *dot = strrchr(name, '.');
    int size = dot && dot > name ? (int)(dot - name) : (int)strlen(name);
    (void)snprintf(list->name, sizeof list->name, "%.*s", size, name);
    list->hash = list->data ? digest_of(list->data, list->size) : digest_of(name, strlen(name));
    lists->first = list;
    return true;
}

word_lists *word_lists_new(const command *line)
{
    word_lists *lists = calloc(1, sizeof *lists);
    if (!lists)
        return NULL;
    pthread_mutex_init(&lists->lock, NULL);
    lists->builtin = cruxel_file_builtin_words();
    bool whole = lists->builtin &&
                 add_named(lists, &(loaded_file){.path = "builtin", .file = lists->builtin});
    for (size_t i = 0; whole && i < line->file_count; i++)
        whole = strcmp(line->files[i].path, "builtin") == 0 || add_named(lists, &line->files[i]);
    if (whole)
        return lists;
    word_lists_free(lists);
    return NULL;
}

void word_lists_free(word_lists *lists)
{
    if (!lists)
        return;
    while (lists->first) {
        word_list *list = lists->first;
        lists->first = list->next;
        free_list(list);
    }
    cruxel_file_free(lists->builtin);
    pthread_mutex_destroy(&lists->lock);
    free(lists);
}

static word_list *use_while_locked(word_lists *lists, const char *wanted)
{
    for (word_list **link = &lists->first; *link; link = &(*link)->next) {
        word_list *list = *link;
        if (strcmp(list->hash.hex, wanted) != 0 &&
            (is_upload(list) || strcmp(list->name, wanted) != 0))
            continue;
        *link = list->next;
        list->next = lists->first;
        lists->first = list;
        list->users++;
        return list;
    }
    return NULL;
}

word_list *word_lists_find(word_lists *lists, const char *name_or_hash)
{
    pthread_mutex_lock(&lists->lock);
    word_list *list = use_while_locked(lists, name_or_hash);
    pthread_mutex_unlock(&lists->lock);
    return list;
}

static void evict(word_lists *lists)
{
    size_t size = 0;
    size_t count = 0;
    for (word_list **link = &lists->first; *link;) {
        word_list *list = *link;
        size += list->upload.size;
        count += is_upload(list);
        if (is_upload(list) && list->users == 0 &&
            (size > MOST_UPLOADED_BYTES || count > MOST_UPLOADS)) {
            *link = list->next;
            free_list(list);
        } else {
            link = &list->next;
        }
    }
}

word_list *word_lists_add(word_lists *lists, bytes *upload)
{
    word_list *fresh = calloc(1, sizeof *fresh);
    if (!fresh)
        return NULL;
    *fresh = (word_list){.data = upload->data, .size = upload->size, .users = 1, .upload = *upload};
    *upload = (bytes){0};
    fresh->hash = digest_of(fresh->data, fresh->size);
    fresh->file = cruxel_file_new("the word list", fresh->data, fresh->size);

    pthread_mutex_lock(&lists->lock);
    word_list *list = use_while_locked(lists, fresh->hash.hex);
    if (!list && fresh->file) {
        fresh->next = lists->first;
        list = lists->first = fresh;
        fresh = NULL;
        evict(lists);
    }
    pthread_mutex_unlock(&lists->lock);
    if (fresh)
        free_list(fresh);
    return list;
}

void word_lists_release(word_lists *lists, word_list *list)
{
    pthread_mutex_lock(&lists->lock);
    list->users--;
    pthread_mutex_unlock(&lists->lock);
}

json_t *word_lists_describe(word_lists *lists)
{
    json_t *catalogue = json_array();
    pthread_mutex_lock(&lists->lock);
    for (const word_list *list = lists->first; list; list = list->next)
        if (!is_upload(list))
            json_array_append_new(catalogue, json_pack("{soss}", "name", json_of_text(list->name),
                                                       "hash", list->hash.hex));
    pthread_mutex_unlock(&lists->lock);
    return json_pack("{so}", "wordlists", catalogue);
}
