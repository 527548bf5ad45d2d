/*
 * A language: the words that are printed with a puzzle, and the letters that its cells hold. Each
 * is one file in data/languages. tools/untranslated.py lists the printed words that a file lacks.
 */
#ifndef CX_BASE_LANGUAGE_H
#define CX_BASE_LANGUAGE_H

#include "base/arena.h"

/* Its place among the choices of --language. */
typedef int cx_language;

#define CX_ENGLISH 0
#define CX_NO_LANGUAGE (-1)
#define CX_MAX_LANGUAGES 32

int cx_language_count(void);

/* "es". */
const char *cx_language_code(cx_language language);

/* The language of a code such as "es" or "es-MX", or CX_NO_LANGUAGE. */
cx_language cx_language_find(cx_span code);

/* What follows `key:` in its file, or nothing. "alphabet" has the letters that cells may hold. */
cx_span cx_language_setting(cx_language language, const char *key);

/*
 * The translation of a printed text, or the text itself if there is none. Give it whole sentences
 * or headings, as string literals. Never NULL: see the arena's `failed`.
 */
const char *cx_say(cx_arena *arena, cx_language language, const char *english);

/*
 * The same with numbers and names, by up to nine of %s, %d, %u and %zu. A translation places them
 * by {1}, {2} and so on, and so is never a format. Singular and plural are two texts.
 */
const char *cx_sayf(cx_arena *arena, cx_language language, const char *english, ...) CX_PRINTF(3);

/* Marks a literal that reaches cx_say through a variable, so that translators are shown it. */
#define CX_PRINTED(english) english

#endif
