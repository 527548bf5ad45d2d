/*
 * A tree of facts about a puzzle or a solution, in an arena: records and lists of texts, numbers
 * and flags, with any diagrams and prose in their places between them.
 *
 * Each function adds a last member to `parent` and returns it. Texts are copied, but keys and
 * labels are not; `key` is NULL within a list. When memory runs out the result is NULL, to which
 * more may safely be added, so it is enough to look at the arena's `failed` at the end.
 */
#ifndef CX_KINDS_FACTS_H
#define CX_KINDS_FACTS_H

#include "base/buffer.h"
#include "kinds/context.h"
#include "kinds/diagram.h"

#define CX_ALL_ASPECTS (CX_SUMMARY | CX_DISPLAY | CX_DETAILS)

typedef enum cx_fact_type {
    CX_FACT_TEXT, /* with no label, people see it as it is: prose */
    CX_FACT_NUMBER,
    CX_FACT_FLAG,
    CX_FACT_LIST,
    CX_FACT_RECORD,  /* outside the details, one of texts and numbers is a row of a table */
    CX_FACT_LEGEND,  /* a record of what each of the puzzle's symbols stands for */
    CX_FACT_COMMENT, /* a line for people, which the puzzle's notation passes over */
    CX_FACT_DIAGRAM,
} cx_fact_type;

typedef struct cx_facts cx_facts;

struct cx_facts {
    cx_fact_type type;
    unsigned aspects;  /* to which it belongs; at first its parent's, and the root's are details */
    const char *key;   /* for programs: "word_count" */
    const char *label; /* for people: "Words" */
    cx_facts *next;
    union {
        const char *text; /* NULL if there is none */
        bool flag;
        const cx_diagram *diagram;
        struct {
            int64_t scaled; /* the number times 10^decimals */
            int decimals;
        };
        struct {
            cx_facts *first, *last;
            cx_arena *arena;
        };
    };
};

/* An empty record. */
cx_facts *cx_facts_new(cx_arena *arena);

cx_facts *cx_add_record(cx_facts *parent, const char *key);
cx_facts *cx_add_list(cx_facts *parent, const char *key);
cx_facts *cx_add_legend(cx_facts *parent, const char *key);
cx_facts *cx_add_text(cx_facts *parent, const char *key, const char *text);
cx_facts *cx_add_span(cx_facts *parent, const char *key, cx_span text);
cx_facts *cx_add_number(cx_facts *parent, const char *key, int64_t number);
cx_facts *cx_add_decimal(cx_facts *parent, const char *key, int64_t scaled, int decimals);
cx_facts *cx_add_flag(cx_facts *parent, const char *key, bool flag);

/* Adds the buffer's text, and frees it. */
cx_facts *cx_add_buffer(cx_facts *parent, const char *key, cx_buffer *text);

/* Moves a fact, and the members that are added to it later, to these aspects. */
cx_facts *cx_set_aspects(cx_facts *fact, unsigned aspects);

/* Gives a text or a number of the root a label, and so a place in every aspect. */
void cx_headline(const char *label, cx_facts *fact);

/* The same for a fact that only puts in brief what the details have in another form. */
void cx_digest(const char *label, cx_facts *fact);

/* These are for display alone. Prose brings its own line feeds. `diagram` may be NULL. */
void cx_add_display(cx_facts *root, cx_fact_type type, const char *format, ...) CX_PRINTF(3);
#define cx_add_prose(root, ...) cx_add_display(root, CX_FACT_TEXT, __VA_ARGS__)
#define cx_add_comment(root, ...) cx_add_display(root, CX_FACT_COMMENT, __VA_ARGS__)
void cx_add_diagram(cx_facts *root, const cx_diagram *diagram);

/* With its cells still to be filled in. NULL if memory runs out, or if no display is wanted. */
cx_diagram *cx_diagram_new(cx_diagram_style style, int width, int height, cx_context *context);

#endif
