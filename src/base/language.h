/*
 * A language: the words that are printed with a puzzle, and the letters that its cells hold. Each
 * is one file in data/languages. tools/untranslated.py lists the printed words that a file lacks.
 */
#ifndef CX_BASE_LANGUAGE_H
#define CX_BASE_LANGUAGE_H

#include "base/buffer.h"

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

/* Sentences in one language. Set `language`, and zero the rest. */
typedef struct cx_prose {
    cx_language language;
    cx_buffer text; /* each sentence has a space after it */
    cx_arena arena; /* for the parts of a sentence */
} cx_prose;

/* These add a sentence, as by cx_say and cx_sayf. */
void cx_prose_say(cx_prose *prose, const char *english);
#define CX_PROSE_SAYF(prose, ...)           \
    cx_buffer_printf(&(prose)->text, "%s ", \
                     cx_sayf(&(prose)->arena, (prose)->language, __VA_ARGS__))

/* Translates a part of a sentence, to be placed in one. */
static inline const char *cx_prose_part(cx_prose *prose, const char *english)
{
    return cx_say(&prose->arena, prose->language, english);
}

/* Frees the prose, and returns its text in the arena; or NULL. */
const char *cx_prose_keep(cx_prose *prose, cx_arena *arena);

/* Marks a literal that reaches cx_say through a variable, so that translators are shown it. */
#define CX_PRINTED(english) english

#endif
