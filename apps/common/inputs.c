#include "common/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/console.h"

enum {
    NOT_OPEN = -1,
    FEWEST_SUDOKU_CELLS = 16,
    LONGEST_FILE_ENDING = 10,
    PIPE_SIZE = 1 << 20,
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

/* For an argument that names no file: whether it was meant to, and so deserves that complaint. */
static bool looks_like_a_path(const char *text)
{
    if (strpbrk(text, "=\n") || has_equal_rows(text))
        return false;
    if (has_file_ending(text))
        return true;
    size_t size = strlen(text);
    bool plain = !strpbrk(text, "+*^?#|[,; ") && !strstr(text, "...");
    return plain && !looks_like_a_link(text) &&
           (strpbrk(text, LOWER_CASE) || size < FEWEST_SUDOKU_CELLS) &&
           strspn(text, DIGITS "._-/") < size;
}

static bool find_input(input *found, const char *argument)
{
    struct stat status = {0};
    *found = (input){.name = argument, .descriptor = NOT_OPEN};
    if (strcmp(argument, "-") == 0) {
        found->name = "<stdin>";
    } else if (stat(argument, &status) == 0) {
        found->path = argument;
        if (S_ISDIR(status.st_mode) && strspn(argument, "./") < strlen(argument))
            return complain("cannot read %s: it is a folder; name the files in it", argument);
    } else if (looks_like_a_path(argument)) {
        return complain("cannot read %s: %s", argument, strerror(errno));
    }
    /* The empty grid ../.. is also a folder. */
    if (strcmp(argument, "-") != 0 && (!found->path || S_ISDIR(status.st_mode)))
        *found = (input){.name = "<argument>", .text = argument, .descriptor = NOT_OPEN};
    return true;
}

bool inputs_find(input_list *inputs, const char *const *arguments, size_t count)
{
    *inputs = (input_list){.items = calloc(count + 1, sizeof(input))};
    if (!inputs->items)
        return complain("out of memory");
    if (count == 0 && isatty(STDIN_FILENO))
        complain("reading from the keyboard; type a puzzle, then Ctrl-D");
    do {
        if (!find_input(&inputs->items[inputs->count], count > 0 ? arguments[inputs->count] : "-"))
            return false;
    } while (++inputs->count < count);
    return true;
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
}

static bool open_input(input *source)
{
    struct stat status;
    source->descriptor = source->path ? open(source->path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (source->descriptor < 0 || fstat(source->descriptor, &status) != 0)
        return false;
    source->may_stall = !S_ISREG(status.st_mode);
#ifdef F_SETPIPE_SZ
    /* A deeper pipe lets the writer run in long stretches, and not take a core at every read. */
    if (S_ISFIFO(status.st_mode))
        (void)fcntl(source->descriptor, F_SETPIPE_SZ, PIPE_SIZE);
#endif
    return true;
}

ptrdiff_t read_input(void *stream, char *bytes, size_t capacity, int wait_ms)
{
    input *source = stream;
    ssize_t size = -1;
    if (source->descriptor != NOT_OPEN || open_input(source)) {
        struct pollfd waiting = {.fd = source->descriptor, .events = POLLIN};
        if (source->may_stall && poll(&waiting, 1, wait_ms) <= 0)
            return CRUXEL_READ_IDLE;
        size = read(source->descriptor, bytes, capacity);
    }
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
    struct stat wanted, status;
    if (stat(path, &wanted) != 0)
        return false;
    for (size_t i = 0; i < inputs->count; i++) {
        const input *source = &inputs->items[i];
        bool known = !source->text && (source->path ? stat(source->path, &status)
                                                    : fstat(STDIN_FILENO, &status)) == 0;
        if (known && status.st_dev == wanted.st_dev && status.st_ino == wanted.st_ino)
            return true;
    }
    return false;
}
