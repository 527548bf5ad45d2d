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
IMPORT("progress")
void host_progress(double puzzles, double solutions, double share, double seconds);
IMPORT("is_cancelled") bool host_is_cancelled(void);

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

/* cruxel_call under these options, with progress, and if `streams` with results as they come. */
EXPORT("call") char *module_call(const cruxel_options *options, const char *request, bool streams);

/* Whether there is an option of that name which takes files. */
EXPORT("takes_files") bool module_takes_files(const char *name);

/* These two solve a batch, with results in the line format. They fail with a fatal notice. */
EXPORT("set_option")
bool module_set_option(cruxel_options *options, const char *name, const char *value);
EXPORT("solve_batch")
void module_solve_batch(cruxel_options *options, const char *input, size_t size);

/* For the library: see src/lexicon/embed.h. */
const char *cruxel_host_file(const char *name, size_t *size);

#endif
