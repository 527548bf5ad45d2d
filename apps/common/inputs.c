#include "common/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/console.h"
#include "common/platform.h"

enum {
    NOT_OPEN = -1,
    FEWEST_SUDOKU_CELLS = 16,
    LONGEST_FILE_ENDING = 10,
};

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

static bool has_file_ending(const char *text)
{
    const char *dot = strrchr(text, '.');
    if (!dot || dot == text || dot[-1] == '.' || dot[-1] == '/')
        return false;
    size_t size = strlen(dot + 1);
    return size >= 2 && size <= LONGEST_FILE_ENDING && strspn(dot + 1, LOWER_CASE DIGITS) == size &&
           strpbrk(dot + 1, LOWER_CASE);
}

static size_t characters_in(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += ((unsigned char)text[i] & 0xC0) != 0x80;
    return count;
}

static bool has_equal_rows(const char *text)
{
    size_t width = characters_in(text, strcspn(text, "/"));
    for (const char *row = strchr(text, '/'); row; row = strchr(row + 1, '/'))
        if (characters_in(row + 1, strcspn(row + 1, "/")) != width)
            return false;
    return strchr(text, '/') != NULL;
}

/* A web address of a site for sudoku, or one of the strings in which programs exchange them. */
static bool looks_like_a_link(const char *text)
{
    static const char *const signs[] = {"N4Ig",
                                        "f-puzzles.com/",
                                        "sudokupad.app/",
                                        "svencodes.com/",
                                        "crackingthecryptic.com/",
                                        "tinyurl.com/",
                                        "bit.ly/",
                                        "3x3:",
                                        "~R",
                                        "%7E",
                                        "``"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (strstr(text, signs[i]))
            return true;
    return text[0] == '.' && text[1] >= 'A' && text[1] <= 'Z';
}

/* A backslash alone could be a block, or part of a kakuro's clue, of JSON or of a link. */
static bool starts_with_drive(const char *text)
{
    return text[0] != '\0' && text[1] == ':' && text[2] == '\\';
}

/* Such as *.PUZ. With more before the star, as in CAT*.OG, it is a row of a grid. */
static bool is_wildcard_and_ending(const char *name)
{
    return name[0] == '*' && name[1] == '.' && name[2] != '\0' && !strchr(name + 2, '.');
}

/* For an argument that names no file: whether it was meant to, and so deserves that complaint. */
static bool looks_like_a_path(const char *text)
{
    if (strpbrk(text, "=\n") || has_equal_rows(text))
        return false;
    if (has_file_ending(text) || is_wildcard_and_ending(last_name(text)) || starts_with_drive(text))
        return true;
    size_t size = strlen(text);
    bool plain = !strpbrk(text, "+*^?#|[,; ") && !strstr(text, "...");
    return plain && !looks_like_a_link(text) &&
           (strpbrk(text, LOWER_CASE) || size < FEWEST_SUDOKU_CELLS) &&
           strspn(text, DIGITS "._-/") < size;
}

static bool find_input(input *found, const char *argument)
{
    file_facts facts = {0};
    *found = (input){.name = argument, .descriptor = NOT_OPEN};
    if (strcmp(argument, "-") == 0) {
        found->name = "<stdin>";
    } else if (examine_path(argument, &facts)) {
        found->path = argument;
        if (facts.type == FOLDER && strspn(argument, "./") < strlen(argument))
            return complain("cannot read %s: it is a folder; name the files in it", argument);
    } else if (looks_like_a_path(argument)) {
        return complain("cannot read %s: %s", argument, strerror(errno));
    }
    /* The empty grid ../.. is also a folder. */
    if (strcmp(argument, "-") != 0 && (!found->path || facts.type == FOLDER))
        *found = (input){.name = "<argument>", .text = argument, .descriptor = NOT_OPEN};
    return true;
}

static bool add_input(input_list *inputs, const char *argument)
{
    input *items = realloc(inputs->items, (inputs->count + 1) * sizeof *items);
    if (!items)
        return complain("out of memory");
    inputs->items = items;
    return find_input(&items[inputs->count++], argument);
}

/* Puzzles have * and ? too, so an argument that fits no file stays as it is. */
static bool add_matches(input_list *inputs, const char *argument)
{
    const char *pattern = last_name(argument);
    size_t first = inputs->matches.count;
    if (strpbrk(pattern, "*?") && !strpbrk(pattern, "=\n") && !SHELL_EXPANDS_WILDCARDS) {
        char folder[LONGEST_PATH];
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(pattern - argument), argument);
        if (!list_folder(folder, pattern, &inputs->matches) && errno == ENOMEM)
            return complain("out of memory");
    }
    for (size_t i = first; i < inputs->matches.count; i++)
        if (!add_input(inputs, inputs->matches.items[i]))
            return false;
    return inputs->matches.count > first || add_input(inputs, argument);
}

bool inputs_find(input_list *inputs, const char *const *arguments, size_t count)
{
    *inputs = (input_list){0};
    if (count == 0 && is_console(STDIN_FILENO))
        complain("reading from the keyboard; type a puzzle, then " END_OF_INPUT_KEYS);
    for (size_t i = 0; i < count; i++)
        if (!add_matches(inputs, arguments[i]))
            return false;
    return count > 0 || add_input(inputs, "-");
}

static void close_input(input *source)
{
    if (source->path && source->descriptor != NOT_OPEN)
        close(source->descriptor);
    source->descriptor = NOT_OPEN;
}

void inputs_free(input_list *inputs)
{
    for (size_t i = 0; i < inputs->count; i++)
        close_input(&inputs->items[i]);
    free(inputs->items);
    path_list_free(&inputs->matches);
}

static bool open_input(input *source)
{
    file_facts facts;
    source->descriptor = source->path ? open_file(source->path, O_RDONLY) : STDIN_FILENO;
    if (source->descriptor < 0 || !examine_descriptor(source->descriptor, &facts))
        return false;
    source->may_stall = facts.type != PLAIN_FILE;
    if (facts.type == PIPE)
        deepen_pipe(source->descriptor);
    return true;
}

ptrdiff_t read_input(void *stream, char *bytes, size_t capacity, int wait_ms)
{
    input *source = stream;
    ptrdiff_t size = -1;
    if (source->descriptor != NOT_OPEN || open_input(source))
        size = source->may_stall ? read_within(source->descriptor, bytes, capacity, wait_ms)
                                 : read(source->descriptor, bytes, capacity);
    if (size < 0 && (errno == EINTR || errno == EAGAIN))
        return CRUXEL_READ_IDLE;
    if (size < 0)
        complain("cannot read %s: %s", source->name, strerror(errno));
    if (size <= 0)
        close_input(source);
    return size < 0 ? CRUXEL_READ_FAILED : size;
}

bool inputs_add_to(const input_list *inputs, cruxel_job *job)
{
    for (size_t i = 0; i < inputs->count; i++) {
        input *source = &inputs->items[i];
        cruxel_status added =
            source->text
                ? cruxel_job_add_text(job, source->name, source->text, strlen(source->text))
                : cruxel_job_add_stream(job, source->name, read_input, source);
        if (added != CRUXEL_OK)
            return complain("out of memory");
    }
    return true;
}

bool inputs_include(const input_list *inputs, const char *path)
{
    file_facts wanted, facts;
    if (!examine_path(path, &wanted))
        return false;
    for (size_t i = 0; i < inputs->count; i++) {
        const input *source = &inputs->items[i];
        bool known = !source->text && (source->path ? examine_path(source->path, &facts)
                                                    : examine_descriptor(STDIN_FILENO, &facts));
        if (known && facts.volume == wanted.volume && facts.number == wanted.number)
            return true;
    }
    return false;
}
