#include "lexicon/entries.h"

#include "base/decode.h"
#include "lexicon/builtin.h"
#include "lexicon/reader.h"

typedef struct entry_collector {
    const cx_folding *folding;
    cx_arena *arena;
    const cx_warnings *warnings;
    cx_error *error;
    cx_buffer entries;
} entry_collector;

/* Copies the entry's letters. */
static bool collect(entry_collector *all, cx_entry entry)
{
    if (CX_BUFFER_COUNT(&all->entries, cx_entry) == CX_MAX_WORDS)
        return cx_list_fail_too_many(all->error);
    entry.letters = cx_arena_copy(all->arena, entry.letters, entry.length * sizeof(cx_char));
    cx_buffer_add(&all->entries, &entry, sizeof entry);
    return (!all->arena->failed && !all->entries.failed) || cx_fail_memory(all->error);
}

static bool collect_text(entry_collector *all, cx_span text, const char *file_name)
{
    if (!cx_list_check_size(text, all->error))
        return false;
    cx_list_reader reader;
    cx_list_start(&reader, text, all->folding, CX_MAX_ENTRY_LENGTH);
    for (cx_entry entry; cx_list_next(&reader, &entry);) {
        entry.spelling = cx_field_text(reader.row.fields[CX_FIELD_WORD], all->arena);
        entry.clue = cx_field_text(reader.row.fields[CX_FIELD_CLUE], all->arena);
        entry.file_name = file_name;
        if (!collect(all, entry))
            return false;
    }
    cx_list_finish(&reader, file_name, all->warnings);
    return true;
}

static bool collect_builtin(entry_collector *all, const char *file_name)
{
    cx_char letters[CX_MAX_WORD_LENGTH];
    cx_entry entry = {.letters = letters, .clue = cx_span_of(""), .file_name = file_name};
    for (entry.length = 1; entry.length <= CX_MAX_WORD_LENGTH; entry.length++) {
        cx_words words = cx_builtin_words((int)entry.length);
        char *spelling = cx_arena_alloc(all->arena, words.count * entry.length + 1);
        if (!spelling)
            return cx_fail_memory(all->error);
        for (uint32_t word = 0; word < words.count; word++, spelling += entry.length) {
            for (size_t i = 0; i < entry.length; i++) {
                letters[i] = (cx_char)'A' + cx_words_at(&words, word)[i];
                spelling[i] = (char)letters[i];
            }
            entry.spelling = (cx_span){spelling, entry.length};
            entry.score = words.scores[word];
            if (!collect(all, entry))
                return false;
        }
    }
    return true;
}

static bool collect_file(entry_collector *all, const cx_file *file)
{
    if (file->builtin)
        return collect_builtin(all, file->name);
    cx_span text;
    return (cx_decode_all(file->bytes, all->arena, &text, all->error) &&
            collect_text(all, text, file->name)) ||
           cx_blame_file(all->error, file);
}

bool cx_entries_read(cx_files files, const cx_folding *folding, cx_arena *arena,
                     const cx_warnings *warnings, cx_entries *entries, cx_error *error)
{
    entry_collector all = {folding, arena, warnings, error, {0}};
    bool read = true;
    for (size_t i = 0; read && i < files.count; i++)
        read = collect_file(&all, files.items[i]);
    all.entries.size = read ? all.entries.size : 0;
    entries->count = CX_BUFFER_COUNT(&all.entries, cx_entry);
    entries->items = cx_buffer_keep(&all.entries, arena);
    if (read && entries->count == 0)
        return cx_list_fail_empty(files, error);
    return read && (entries->items || cx_fail_memory(error));
}
