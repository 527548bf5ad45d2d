#include "common/command.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/console.h"
#include "common/paths.h"
#include "common/platform.h"
#include "common/spelling.h"

enum {
    LONGEST_OPTION = 64
};

/* Well above a list of 20 million words, and a stop for a device that never ends. */
#define LARGEST_FILE ((size_t)1 << 30)

static bool read_to_end(int descriptor, loaded_file *loaded)
{
    for (size_t capacity = 0;;) {
        if (loaded->size == capacity) {
            capacity = capacity > 0 ? 2 * capacity : 65536;
            void *larger = capacity > LARGEST_FILE ? NULL : realloc(loaded->bytes, capacity);
            if (!larger) {
                errno = capacity > LARGEST_FILE ? EFBIG : ENOMEM;
                return false;
            }
            loaded->bytes = larger;
        }
        ptrdiff_t size = read_within(descriptor, (char *)loaded->bytes + loaded->size,
                                     capacity - loaded->size, -1);
        if (size <= 0)
            return size == 0;
        loaded->size += (size_t)size;
    }
}

bool load_file(const char *path, loaded_file *loaded)
{
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open_file(path, O_RDONLY);
    if (descriptor < 0)
        return false;
    file_facts facts;
    if (examine_descriptor(descriptor, &facts) && facts.type == PLAIN_FILE && facts.size > 0) {
        void *map = map_file(descriptor, facts.size);
        if (map)
            *loaded = (loaded_file){path, NULL, map, facts.size, true};
    }
    bool whole = loaded->mapped || read_to_end(descriptor, loaded);
    int cause = errno;
    close(descriptor);
    errno = cause;
    return whole;
}

void unload_file(loaded_file *loaded)
{
    cruxel_file_free(loaded->file);
    if (loaded->mapped)
        unmap_file(loaded->bytes, loaded->size);
    else
        free(loaded->bytes);
}

bool command_attach(command *line, const char *option, const char *path)
{
    loaded_file *files = realloc(line->files, (line->file_count + 1) * sizeof *files);
    if (!files)
        return complain("out of memory");
    line->files = files;
    loaded_file *loaded = &files[line->file_count++];
    *loaded = (loaded_file){.path = path};
    if (strcmp(path, "builtin") == 0)
        loaded->file = cruxel_file_builtin_words();
    else if (load_file(path, loaded))
        loaded->file = cruxel_file_new(path, loaded->bytes, loaded->size);
    else
        return complain("cannot read %s: %s", path, strerror(errno));

    cruxel_error error = {.message = "out of memory"};
    if (!loaded->file ||
        cruxel_options_attach(line->options, option, loaded->file, &error) != CRUXEL_OK)
        return complain("%s", error.message);
    return true;
}

/* Attaches a file, or all those in and below a folder. Links to folders are not followed. */
static bool attach_tree(command *line, const char *option, const char *path)
{
    path_list inner = {0};
    if (path[0] == '\0' || !list_folder(path, "*", &inner)) {
        path_list_free(&inner);
        return command_attach(line, option, path);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < inner.count; i++) {
        file_facts facts;
        if (!examine_path(inner.items[i], &facts))
            continue;
        if (facts.type == FOLDER && !is_link(inner.items[i])) {
            ok = attach_tree(line, option, inner.items[i]);
        } else if (facts.type == PLAIN_FILE) {
            ok = command_attach(line, option, inner.items[i]);
            if (ok)
                line->files[line->file_count - 1].path = NULL; /* the library has its own copy */
        }
    }
    path_list_free(&inner);
    return ok;
}

bool command_set(command *line, const char *option, const char *value)
{
    cruxel_error error;
    return cruxel_options_set(line->options, option, value, &error) == CRUXEL_OK ||
           complain("%s", error.message);
}

bool is_verb(const command *line, const char *verb)
{
    return strcmp(line->verb, verb) == 0;
}

bool command_has(const command *line, const char *option, const char *value)
{
    const char *actual = cruxel_options_get(line->options, option);
    return actual && strcasecmp(actual, value) == 0;
}

double command_number(const command *line, const char *option)
{
    const char *text = cruxel_options_get(line->options, option);
    return text ? strtod(text, NULL) : 0;
}

/* A word such as --limit=5, -n 5 or -n5, taken apart. */
typedef struct flag {
    char name[LONGEST_OPTION];
    const cruxel_option_info *option; /* NULL if the name is unknown */
    const char *value;                /* NULL unless it is in the same word */
} flag;

static flag read_flag(const char *word)
{
    flag typed = {0};
    bool is_long = word[1] == '-';
    const char *name = word + 1 + is_long;
    size_t size = is_long ? strcspn(name, "=") : 1;
    (void)snprintf(typed.name, sizeof typed.name, "%.*s", (int)size, name);
    typed.option = cruxel_option_find(typed.name);
    if (name[size] != '\0')
        typed.value = name + size + (name[size] == '=');
    return typed;
}

/*
 * Dashes are also blanks, so -OG and --G are patterns and ---/--- is a grid. An option has at least
 * two lower-case letters first, or is a known letter alone or with a number.
 */
static bool is_flag(const char *verb, const char *word)
{
    if (word[0] != '-' || word[1] == '\0')
        return false;
    bool takes_patterns = verb && strcmp(verb, "words") == 0;
    flag typed = read_flag(word);
    if (word[1] != '-')
        return takes_patterns
                   ? typed.option && !typed.value && cruxel_verb_takes(verb, typed.option)
                   : word[1] >= 'a' && word[1] <= 'z' && (typed.option || !strpbrk(word, "/=\n"));
    size_t letters = strspn(typed.name, "abcdefghijklmnopqrstuvwxyz");
    if (takes_patterns)
        return typed.option || (letters >= 4 && nearest_option(verb, typed.name));
    return letters >= 1 && !strpbrk(typed.name, "/\n");
}

int find_verb(int count, char **words)
{
    for (int i = 0; i < count; i++) {
        if (!is_flag(NULL, words[i]))
            return i;
        flag typed = read_flag(words[i]);
        i += typed.option && typed.option->type != CRUXEL_OPTION_FLAG && !typed.value;
    }
    return count;
}

static bool refuse_flag(const command *line, const char *word, const flag *typed)
{
    if (typed->option)
        return complain("%s does not take --%s; 'cruxel %s --help' lists its options", line->verb,
                        typed->option->name, line->verb);
    int size = (int)strcspn(word, "=");
    const char *meant = nearest_option(line->verb, word[1] == '-' ? typed->name : word + 1);
    if (meant)
        return complain("there is no option %.*s; did you mean --%s?", size, word, meant);
    return complain("there is no option %.*s; 'cruxel %s --help' lists them", size, word,
                    line->verb);
}

/* An attempt, like a puzzle, may be typed out or be in a file. */
static bool set_attempt(command *line, const char *value)
{
    return examine_path(value, &(file_facts){0}) ? command_attach(line, "attempt", value)
                                                 : command_set(line, "attempt", value);
}

/* Takes the option at words[*at], and its value. */
static bool take_flag(command *line, int count, char **words, int *at)
{
    const char *word = words[*at];
    flag typed = read_flag(word);
    bool long_name_with_one_dash = word[1] != '-' && typed.value && cruxel_option_find(word + 1);
    if (long_name_with_one_dash)
        typed.option = NULL;
    if (!typed.option || !cruxel_verb_takes(line->verb, typed.option))
        return refuse_flag(line, word, &typed);

    const cruxel_option_info *option = typed.option;
    if (option->type == CRUXEL_OPTION_FLAG)
        return command_set(line, option->name, typed.value ? typed.value : "true");
    if (!typed.value && *at + 1 == count)
        return complain("%s needs a value: %s", word, option->argument);
    const char *value = typed.value ? typed.value : words[++*at];
    if (option->type == CRUXEL_OPTION_FILES)
        return (strcmp(option->name, "puzzles") == 0 ? attach_tree
                                                     : command_attach)(line, option->name, value);
    return strcmp(option->name, "attempt") == 0 ? set_attempt(line, value)
                                                : command_set(line, option->name, value);
}

bool command_parse(command *line, const char *verb, int count, char **words)
{
    *line = (command){
        .verb = verb,
        .options = cruxel_options_new(),
        .arguments = calloc((size_t)count + 1, sizeof *line->arguments),
    };
    if (!line->options || !line->arguments)
        return complain("out of memory");

    bool options_ended = false;
    for (int i = 0; i < count && !line->wants_help; i++) {
        const char *word = words[i];
        if (!options_ended && strcmp(word, "--") == 0)
            options_ended = true;
        else if (!options_ended && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0))
            line->wants_help = true;
        else if (options_ended || !is_flag(verb, word))
            line->arguments[line->argument_count++] = word;
        else if (!take_flag(line, count, words, &i))
            return false;
    }
    return true;
}

void command_free(command *line)
{
    cruxel_options_free(line->options);
    for (size_t i = 0; i < line->file_count; i++)
        unload_file(&line->files[i]);
    free(line->files);
    free(line->arguments);
}
