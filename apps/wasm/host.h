/* What the module and its loader, packages/npm/src/module.ts, give to each other. */
#ifndef CRUXEL_WASM_HOST_H
#define CRUXEL_WASM_HOST_H

#include <cruxel/cruxel.h>

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))
#else /* for the linter */
#define IMPORT(name)
#define EXPORT(name)
#endif

/* An import may throw. The loader then drops the instance, so nothing needs cleaning up. */

IMPORT("results") void host_results(const char *lines, size_t size);

/* Returns whether to go on. */
IMPORT("progress")
bool host_progress(double puzzles, double solutions, double share, double seconds);

IMPORT("notice")
void host_notice(bool is_fatal, const char *message, const char *code, const char *option,
                 double line, double column);

/* Writes the bytes in another encoding. Returns their size, or -1. */
IMPORT("recode")
ptrdiff_t host_recode(const char *from, const char *to, const char *bytes, size_t size, char *out,
                      size_t room);

/* The bytes of a file of the package, in memory to free. */
IMPORT("load") unsigned char *host_load(const char *name, size_t *size);

/* These throw. */
IMPORT("damaged") _Noreturn void host_damaged(const char *name);
IMPORT("exhausted") _Noreturn void host_exhausted(void);

/* Whether there is an option of that name which takes files. */
EXPORT("takes_files") bool module_takes_files(const char *name);

/* cruxel_call, with progress. The request may name the files that are attached to `files`. */
EXPORT("call") char *module_call(const cruxel_options *files, const char *json);

typedef struct module_input {
    const char *data;
    size_t size;
} module_input;

/*
 * Runs a job with the request's options, but these inputs. Results and notices go to the host as
 * they come: the results in JSON, or for a batch in the line format. It fails with a fatal notice.
 */
EXPORT("run")
void module_run(const cruxel_options *files, const char *json, size_t size, const char *verb,
                const module_input *inputs, size_t input_count, bool is_batch);

/* For the library: see src/lexicon/embed.h. */
const char *cruxel_host_file(const char *name, size_t *size);

#endif
