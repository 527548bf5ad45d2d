/*
 * What the programs ask of the system, beyond the C library and the few POSIX calls that MinGW has
 * too. platform_posix.c and platform_windows.c answer, and no other file asks which system it is
 * built for. All text is UTF-8, and what fails sets errno.
 */
#ifndef APPS_COMMON_PLATFORM_H
#define APPS_COMMON_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#define NOT_IN_NAMES "<>:\"|?*"
#define SHELL_EXPANDS_WILDCARDS false
#define END_OF_INPUT_KEYS "Ctrl-Z and Enter"
#define SETTINGS_VARIABLE "APPDATA"
#define PRINTF_LIKE(index) __attribute__((format(__MINGW_PRINTF_FORMAT, index, (index) + 1)))
#else
#define PATH_SEPARATORS "/"
#define NOT_IN_NAMES ""
#define SHELL_EXPANDS_WILDCARDS true
#define END_OF_INPUT_KEYS "Ctrl-D"
#define SETTINGS_VARIABLE "HOME"
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#endif

#define LONGEST_PATH 4096

/* ---- The process ---- */

/* Makes the standard streams carry bytes as they are, and a file that grows too large an error. */
void prepare_process(void);

/*
 * The first Ctrl-C or request to end calls the handler, perhaps on another thread, and the second
 * ends the program. With NULL the first does. A closed pipe becomes a failed write.
 */
void catch_interruptions(void (*handler)(int signal));

/* Seconds on a clock that never goes back. */
double seconds_now(void);

/* The cores that this process may run on. The library counts alike, but has no call that says. */
int core_count(void);

/* Writes the path of one of our files among the user's settings, if the user has a home. */
bool path_in_settings(const char *name, char *path, size_t capacity);

/* ---- Paths ---- */

typedef enum file_type {
    PLAIN_FILE,
    FOLDER,
    PIPE,
    DEVICE,
} file_type;

typedef struct file_facts {
    file_type type;
    uint64_t size;
    uint64_t volume, number; /* are equal for two names of one file */
} file_facts;

/* These follow links. */
bool examine_path(const char *path, file_facts *facts);
bool examine_descriptor(int descriptor, file_facts *facts);

bool is_link(const char *path);
bool is_absolute(const char *path);

/* Skips a drive's letter and colon, where the system has drives. */
const char *after_drive(const char *path);

/* The path of an existing file without its links, for free(). */
char *real_path(const char *path);

bool make_folder(const char *path, bool is_private);

/* Takes the place of any file at `to`, in one step. */
bool move_file(const char *from, const char *to);

/* ---- Descriptors ---- */

/* The flags are O_RDONLY, O_WRONLY or O_RDWR, and perhaps O_CREAT. */
int open_file(const char *path, int flags);

/* Makes a new file, with the permissions of `model` if given. It fills in the path's last XXXXXX.
 */
int open_unique_file(char *path, const char *model);

/* A file with no name, which goes when it is closed. */
int open_scratch_file(void);

bool is_console(int descriptor);

/* Like read, but fails with EAGAIN if nothing comes in that time. With -1 it waits for ever. */
ptrdiff_t read_within(int descriptor, char *bytes, size_t capacity, int wait_ms);

/* Like write, but waits for room. */
ptrdiff_t write_some(int descriptor, const char *bytes, size_t size);

bool sync_file(int descriptor);
bool resize_file(int descriptor, uint64_t size);

/* A deeper pipe lets the writer run in long stretches, and not take a core at every read. */
void deepen_pipe(int descriptor);

/* NULL if the file must be read instead. */
void *map_file(int descriptor, size_t size);
void unmap_file(void *bytes, size_t size);

/*
 * Locks last until the descriptor is closed, and a file system that has none grants them all.
 * The first is false if another program holds the lock. The second waits, and gives a descriptor.
 */
bool try_to_lock(int descriptor);
int lock_folder(const char *path);

/* ---- Only for the helper programs, which Windows does not have ---- */

#ifndef _WIN32

#ifdef __APPLE__
#define URL_OPENER "open"
#else
#define URL_OPENER "xdg-open"
#endif

/* Writes the path of `name` as seen from the running program's folder, if that is known. */
bool path_beside_program(const char *name, char *path, size_t capacity);

/* For the programs that this one starts. */
char **environment(void);

/* A stream socket that those programs do not inherit. */
int open_socket(int family, bool blocks);

/* Whether the other end has closed the connection, or its own half of it. */
bool peer_has_stopped_sending(int socket);

/* Gives freed memory back to the system. */
void release_spare_memory(void);

#endif

#endif
