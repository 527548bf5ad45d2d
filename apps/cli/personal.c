#include "cli/personal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/console.h"
#include "common/output.h"
#include "common/personal.h"
#include "common/platform.h"

static const char HEADER[] = "# cruxel personal word list, version 1\n";
static const char PADDING[] = ";,\t\" ";

/* Ends a text, which may be empty, with a NUL. */
static bool finish(bytes *text)
{
    bytes_text(text, "");
    return !text->failed || complain("out of memory");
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

static int compare_words(const char *left, const char *right)
{
    for (;;) {
        int letter = next_letter(&left), difference = letter - next_letter(&right);
        if (difference != 0 || letter == 0)
            return difference;
    }
}

static void copy_line(const char *line, bytes *to)
{
    bytes_format(to, "%.*s\n", (int)strcspn(line, "\r\n"), line);
}

static const char *without_padding(const char *start, const char *end)
{
    while (end > start && strchr(PADDING, end[-1]))
        end--;
    return end;
}

/* Writes a line that the library has accepted as WORD;VERDICT, however a spreadsheet wrote it. */
static void tidy_line(const char *line, bytes *to)
{
    line += strspn(line, PADDING);
    const char *end = without_padding(line, line + strcspn(line, "\r\n")), *verdict = end;
    if (!is_entry(line)) {
        bytes_format(to, "%.*s\n", (int)(end - line), line);
        return;
    }
    while (verdict > line && !strchr(PADDING, verdict[-1]))
        verdict--;
    for (const char *word_end = without_padding(line, verdict); line < word_end; line++)
        if (*line != '"')
            bytes_add(to, *line == ';' ? " " : line, 1);
    bytes_format(to, ";%.*s\n", (int)(end - verdict), verdict);
}

/* ---- Finding a word's line ---- */

/* The lines of a text that are entries, by word and then by place. */
typedef struct line_index {
    const char **lines;
    size_t count;
} line_index;

static int compare_lines(const void *one, const void *other)
{
    const char *left = *(const char *const *)one, *right = *(const char *const *)other;
    int difference = compare_words(left, right);
    return difference != 0 ? difference : (left > right) - (left < right);
}

static bool index_lines(const char *text, line_index *index)
{
    size_t most = 1;
    for (const char *line = text; *line; line = next_line(line))
        most++;
    if (!(index->lines = calloc(most, sizeof *index->lines)))
        return complain("out of memory");
    for (const char *line = text; *line; line = next_line(line))
        if (is_entry(line))
            index->lines[index->count++] = line;
    qsort(index->lines, index->count, sizeof *index->lines, compare_lines);
    return true;
}

/* The last line that has the word, or NULL. */
static const char *line_for(const char *word, const line_index *index)
{
    size_t low = 0;
    for (size_t high = is_entry(word) ? index->count : 0; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare_words(index->lines[middle], word) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    const char *last = low > 0 ? index->lines[low - 1] : NULL;
    return last && compare_words(last, word) == 0 ? last : NULL;
}

/* ---- Files ---- */

static bool discard(void *user, const char *data, size_t size)
{
    (void)user, (void)data, (void)size;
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

/* The library decodes a file that is attached to a text option, and any such option will do. */
static bool decode(const char *path, const loaded_file *loaded, bytes *text)
{
    cruxel_error error = {CRUXEL_NO_MEMORY, .message = "out of memory"};
    cruxel_options *options = cruxel_options_new();
    cruxel_file *file = cruxel_file_new(path, loaded->bytes, loaded->size);
    bool decoded =
        options && file && cruxel_options_attach(options, "attempt", file, &error) == CRUXEL_OK;
    if (decoded)
        bytes_text(text, cruxel_options_get(options, "attempt"));
    cruxel_options_free(options);
    cruxel_file_free(file);
    return decoded ? finish(text) : complain("%s", error.message);
}

/* Adds a personal list's lines to `list`, without its header. */
static bool read_list(const char *path, bool must_exist, bytes *list)
{
    loaded_file loaded = {0};
    bytes text = {0};
    bool read = load_file(path, &loaded) || (errno == ENOENT && !must_exist) ||
                complain("cannot read %s: %s", path, strerror(errno));
    read = read && is_sound(path, loaded.bytes, loaded.size) && decode(path, &loaded, &text);
    for (const char *line = text.data; line && *line; line = next_line(line))
        if (strncmp(line + (*line == '"'), HEADER, strlen(HEADER) - 1) != 0)
            tidy_line(line, list);
    bytes_free(&text);
    unload_file(&loaded);
    return read && finish(list);
}

/* Makes the list's folder and locks it, so that two changes at once both count. -1 on failure. */
static int lock_folder_of(const char *path)
{
    char folder[LONGEST_PATH] = ".";
    for (const char *end = path; (end = strpbrk(end + 1, PATH_SEPARATORS)) != NULL;) {
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        (void)make_folder(folder, true);
    }
    int descriptor = lock_folder(folder);
    if (descriptor < 0)
        complain("cannot make the folder %s: %s", folder, strerror(errno));
    return descriptor;
}

/* ---- Changes ---- */

/* The lines of `changes` take the place of those with the same words; or only remove them. */
static bool merge(const char *old, const char *changes, bool forgets, bytes *merged)
{
    line_index listed = {0}, changed = {0};
    bool done = index_lines(old, &listed) && index_lines(changes, &changed);
    for (const char *line = old; done && *line; line = next_line(line))
        if (!line_for(line, &changed))
            copy_line(line, merged);
    for (const char *line = changes; done && *line; line = next_line(line)) {
        if (forgets && !line_for(line, &listed))
            done = complain("'%.*s' is not in your personal list", (int)strcspn(line, ";"), line);
        if (!forgets && line_for(line, &changed) == line)
            copy_line(line, merged);
    }
    free(listed.lines);
    free(changed.lines);
    return done && finish(merged);
}

static bool change_list(const char *path, const bytes *changes, bool forgets)
{
    bytes old = {0}, merged = {0};
    bytes_text(&merged, HEADER);
    int lock = lock_folder_of(path);
    bool done =
        lock >= 0 && read_list(path, false, &old) &&
        merge(old.data, changes->data, forgets, &merged) &&
        is_sound("the changed list", merged.data + strlen(HEADER), merged.size - strlen(HEADER)) &&
        output_whole(path, &merged);
    bytes_free(&old);
    bytes_free(&merged);
    if (lock >= 0)
        close(lock);
    return done;
}

static bool add_words(const char **words, size_t count, const char *verdict, bytes *changes)
{
    for (size_t i = 0; i < count; i++) {
        const char *rest = words[i];
        if (strpbrk(words[i], ";,#\r\n") || !next_letter(&rest))
            return complain("'%.60s' is not one word or phrase", words[i]);
        bytes_format(changes, "%s;%s\n", words[i], verdict);
    }
    return true;
}

static bool is_score(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits <= 3 && text[digits] == '\0' && strtol(text, NULL, 10) <= 100;
}

static bool read_changes(const char *action, const char **words, size_t count, bytes *changes)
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
    bytes text = {0};
    bool done;
    if (!path)
        done =
            complain("there is no personal list, as CRUXEL_PERSONAL is empty or " SETTINGS_VARIABLE
                     " is unset");
    else if ((lists || locates) && line->argument_count > 1)
        done = complain("personal %s takes nothing more", action);
    else if (locates)
        done = bytes_format(&text, "%s\n", path) > 0 && output_whole(NULL, &text);
    else if (lists)
        done = bytes_format(&text, "%s", HEADER) > 0 && read_list(path, false, &text) &&
               output_whole(NULL, &text);
    else
        done = read_changes(action, line->arguments + 1, line->argument_count - 1, &text) &&
               finish(&text) && change_list(path, &text, strcmp(action, "forget") == 0);
    bytes_free(&text);
    return done ? 0 : EXIT_BAD_INPUT;
}
