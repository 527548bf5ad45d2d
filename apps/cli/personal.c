#include "cli/personal.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/console.h"
#include "common/output.h"
#include "common/personal.h"

static const char HEADER[] = "# cruxel personal word list, version 1\n";
static const char PADDING[] = ";,\t\" ";

/* Text that is being put together in memory. */
typedef struct draft {
    FILE *stream;
    char *text;
    size_t size;
} draft;

static bool draft_open(draft *self)
{
    self->stream = open_memstream(&self->text, &self->size);
    return self->stream || complain("out of memory");
}

/* Brings `text` and `size` up to date. */
static bool draft_flush(draft *self)
{
    return (fflush(self->stream) == 0 && !ferror(self->stream)) || complain("out of memory");
}

static void draft_close(draft *self)
{
    if (self->stream)
        (void)fclose(self->stream);
    free(self->text);
}

/* ---- Lines ---- */

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool is_entry(const char *line)
{
    return !strchr("#\n", line[strspn(line, " \t\r")]);
}

/* The next byte that tells a line's word from others, in lower case; 0 at the word's end. */
static int next_letter(const char **at)
{
    while (!strchr(";\n", **at)) {
        int byte = (unsigned char)*(*at)++;
        if (byte >= 'A' && byte <= 'Z')
            return byte - 'A' + 'a';
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte >= 0x80)
            return byte;
    }
    return 0;
}

static int compare_words(const void *one, const void *other)
{
    const char *left = one, *right = other;
    for (;;) {
        int letter = next_letter(&left), difference = letter - next_letter(&right);
        if (difference != 0 || letter == 0)
            return difference;
    }
}

static void copy_line(const char *line, FILE *stream)
{
    (void)fprintf(stream, "%.*s\n", (int)strcspn(line, "\r\n"), line);
}

static const char *without_padding(const char *start, const char *end)
{
    while (end > start && strchr(PADDING, end[-1]))
        end--;
    return end;
}

/* Writes a line that the library has accepted as WORD;VERDICT, however a spreadsheet wrote it. */
static void tidy_line(const char *line, FILE *stream)
{
    line += strspn(line, PADDING);
    const char *end = without_padding(line, line + strcspn(line, "\r\n")), *verdict = end;
    if (!is_entry(line)) {
        (void)fprintf(stream, "%.*s\n", (int)(end - line), line);
        return;
    }
    while (verdict > line && !strchr(PADDING, verdict[-1]))
        verdict--;
    for (const char *word_end = without_padding(line, verdict); line < word_end; line++)
        if (*line != '"')
            (void)fputc(*line == ';' ? ' ' : *line, stream);
    (void)fprintf(stream, ";%.*s\n", (int)(end - verdict), verdict);
}

/* ---- Finding a word's line ---- */

/* The tree holds, for each word of the text, the last line that has it. */
static bool index_lines(const char *text, void **tree)
{
    for (const char *line = text; *line; line = next_line(line)) {
        if (!is_entry(line))
            continue;
        const char **node = tsearch(line, tree, compare_words);
        if (!node)
            return complain("out of memory");
        *node = line;
    }
    return true;
}

static const char *line_for(const char *word, void *const *tree)
{
    const char **node = is_entry(word) ? tfind(word, tree, compare_words) : NULL;
    return node ? *node : NULL;
}

static void keep_line(void *line)
{
    (void)line;
}

/* ---- Files ---- */

static bool discard(void *user, const char *bytes, size_t size)
{
    (void)user, (void)bytes, (void)size;
    return true;
}

static void keep_error(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)source_name;
    if (notice->status == CRUXEL_INVALID)
        *(cruxel_error *)user = *notice;
}

/* Has the library read the text, so that only what it can apply is ever saved. */
static bool is_sound(const char *name, const char *text, size_t size)
{
    cruxel_error error = {CRUXEL_NO_MEMORY, .message = "out of memory"};
    cruxel_options *options = cruxel_options_new();
    cruxel_file *file = cruxel_file_new(name, text, size);
    cruxel_job *job = NULL;
    if (options && file && cruxel_options_attach(options, "personal", file, &error) == CRUXEL_OK &&
        (job = cruxel_job_new("words", options, &error)) != NULL &&
        cruxel_job_add_text(job, name, "A", 1) == CRUXEL_OK) {
        error.status = CRUXEL_OK;
        cruxel_job_run(job, &(cruxel_sink){.write = discard, .notice = keep_error, .user = &error},
                       &error);
    }
    cruxel_job_free(job);
    cruxel_options_free(options);
    cruxel_file_free(file);
    return error.status == CRUXEL_OK || complain("%s", error.message);
}

/* Adds a personal list's lines to the draft, without its header. */
static bool read_list(const char *path, bool must_exist, draft *list)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    loaded_file loaded = {0};
    draft whole = {0};
    bool read = load_file(path, &loaded) || (errno == ENOENT && !must_exist) ||
                complain("cannot read %s: %s", path, strerror(errno));
    read = read && is_sound(path, loaded.bytes, loaded.size) && draft_open(&whole);
    if (read && loaded.size > 0)
        (void)fwrite(loaded.bytes, 1, loaded.size, whole.stream);
    read = read && draft_flush(&whole) &&
           (strlen(whole.text) == whole.size || complain("%s is not in UTF-8", path));
    if (read) {
        size_t mark_size = strlen(byte_order_mark);
        bool has_mark = strncmp(whole.text, byte_order_mark, mark_size) == 0;
        for (const char *line = whole.text + has_mark * mark_size; *line; line = next_line(line))
            if (strncmp(line + (*line == '"'), HEADER, strlen(HEADER) - 1) != 0)
                tidy_line(line, list->stream);
    }
    draft_close(&whole);
    unload_file(&loaded);
    return read && draft_flush(list);
}

static bool write_list(const char *path, const draft *list)
{
    output out;
    if (!output_open(&out, path))
        return false;
    if (output_write(&out, HEADER, strlen(HEADER)) && output_write(&out, list->text, list->size))
        return output_commit(&out);
    output_abandon(&out);
    return false;
}

/* Makes the list's folder and locks it, so that two changes at once both count. -1 on failure. */
static int lock_folder_of(const char *path)
{
    char folder[PATH_MAX] = ".";
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        (void)mkdir(folder, S_IRWXU);
    }
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        complain("cannot make the folder %s: %s", folder, strerror(errno));
    else
        (void)flock(descriptor, LOCK_EX); /* where there are no locks, go on without */
    return descriptor;
}

/* ---- Changes ---- */

/* The lines of `changes` take the place of those with the same words; or only remove them. */
static bool merge(const char *old, const char *changes, bool forgets, draft *merged)
{
    void *listed = NULL, *changed = NULL;
    bool done = index_lines(old, &listed) && index_lines(changes, &changed);
    for (const char *line = old; done && *line; line = next_line(line))
        if (!line_for(line, &changed))
            copy_line(line, merged->stream);
    for (const char *line = changes; done && *line; line = next_line(line)) {
        if (forgets && !line_for(line, &listed))
            done = complain("'%.*s' is not in your personal list", (int)strcspn(line, ";"), line);
        if (!forgets && line_for(line, &changed) == line)
            copy_line(line, merged->stream);
    }
    tdestroy(listed, keep_line);
    tdestroy(changed, keep_line);
    return done && draft_flush(merged);
}

static bool change_list(const char *path, const draft *changes, bool forgets)
{
    draft old = {0}, merged = {0};
    int lock = lock_folder_of(path);
    bool done = lock >= 0 && draft_open(&old) && draft_open(&merged) &&
                read_list(path, false, &old) && merge(old.text, changes->text, forgets, &merged) &&
                is_sound("the changed list", merged.text, merged.size) && write_list(path, &merged);
    draft_close(&old);
    draft_close(&merged);
    if (lock >= 0)
        close(lock);
    return done;
}

static bool add_words(const char **words, size_t count, const char *verdict, draft *changes)
{
    for (size_t i = 0; i < count; i++) {
        const char *rest = words[i];
        if (strpbrk(words[i], ";,#\r\n") || !next_letter(&rest))
            return complain("'%.60s' is not one word or phrase", words[i]);
        (void)fprintf(changes->stream, "%s;%s\n", words[i], verdict);
    }
    return draft_flush(changes);
}

static bool is_score(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits <= 3 && text[digits] == '\0' && strtol(text, NULL, 10) <= 100;
}

static bool read_changes(const char *action, const char **words, size_t count, draft *changes)
{
    if (strcmp(action, "score") == 0)
        return count >= 2 && is_score(words[0])
                   ? add_words(words + 1, count - 1, words[0], changes)
                   : complain("give a score from 0 to 100, then the words: personal score 80 emu");
    if (strcmp(action, "import") == 0)
        return count == 1 ? read_list(words[0], true, changes)
                          : complain("personal import takes one file");
    if (strcmp(action, "ban") != 0 && strcmp(action, "forget") != 0)
        return complain("personal takes score, ban, forget, import, list or path, not '%.60s'",
                        action);
    return count > 0 ? add_words(words, count, "ban", changes)
                     : complain("personal %s needs a word", action);
}

int run_personal(const command *line)
{
    const char *path = personal_list_path();
    const char *action = line->argument_count > 0 ? line->arguments[0] : "list";
    bool lists = strcmp(action, "list") == 0, locates = strcmp(action, "path") == 0;
    draft text = {0};
    bool done;
    if (!path)
        done = complain("there is no personal list, as CRUXEL_PERSONAL is empty or HOME is unset");
    else if ((lists || locates) && line->argument_count > 1)
        done = complain("personal %s takes nothing more", action);
    else if (locates)
        done = puts(path) >= 0;
    else if (lists)
        done = draft_open(&text) && read_list(path, false, &text) && write_list(NULL, &text);
    else
        done = draft_open(&text) &&
               read_changes(action, line->arguments + 1, line->argument_count - 1, &text) &&
               change_list(path, &text, strcmp(action, "forget") == 0);
    draft_close(&text);
    return done ? 0 : EXIT_BAD_INPUT;
}
