/* A command line, read into the library's options and a list of arguments. */
#ifndef APPS_COMMON_COMMAND_H
#define APPS_COMMON_COMMAND_H

#include <cruxel/cruxel.h>

/* A file that an option named, held in memory for as long as the options. */
typedef struct loaded_file {
    const char *path;
    cruxel_file *file;
    void *bytes;
    size_t size;
    bool mapped;
} loaded_file;

/* Fills in a zeroed file, or sets errno. Unload it either way. */
bool load_file(const char *path, loaded_file *loaded);
void unload_file(loaded_file *loaded);

typedef struct command {
    const char *verb;
    cruxel_options *options;
    const char **arguments; /* all that are not options */
    size_t argument_count;
    loaded_file *files;
    size_t file_count;
    bool wants_help;
} command;

/* The place of the verb among the words, which may have options before it; or `count`. */
int find_verb(int count, char **words);

/* Reads the words that go with a verb. Complains of any fault. Free the command either way. */
bool command_parse(command *line, const char *verb, int count, char **words);
void command_free(command *line);

/* Sets an option as the user might have, and complains if it is refused. */
bool command_set(command *line, const char *option, const char *value);

/* The same for a file. */
bool command_attach(command *line, const char *option, const char *path);

bool is_verb(const command *line, const char *verb);

/* Whether an option's value, or its default, is this text. */
bool command_has(const command *line, const char *option, const char *value);

/* The value of an option that is a number, or 0 if it has none. */
double command_number(const command *line, const char *option);

#endif
