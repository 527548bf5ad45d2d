/* Where a crossword departs from the usual rules of construction. */
#ifndef CX_KINDS_CROSSWORD_MODEL_FAULTS_H
#define CX_KINDS_CROSSWORD_MODEL_FAULTS_H

#include "kinds/crossword/model/answers.h"

#define CX_RULE_COUNT 8

typedef struct cx_fault {
    const char *rule; /* one word, for scripts */
    const char *message;
    const char **places; /* the names of cells or slots */
    int place_count;
} cx_fault;

typedef struct cx_faults {
    cx_fault items[CX_RULE_COUNT]; /* at most one for each rule */
    int count;
} cx_faults;

/* Of the blocks and bars: "rotational", "mirror", "vertical", "diagonal" or "none". */
const char *cx_crossword_symmetry(const cx_grid *grid);

/* Returns false when memory runs out. */
bool cx_crossword_faults(cx_faults *faults, const cx_crossword *crossword,
                         const cx_answers *answers, cx_context *context);

#endif
