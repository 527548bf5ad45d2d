/*
 * A codeword: a word grid with a number in each cell, and the letters of a few numbers. A symbol is
 * a number less one, so a set of them is a 64-bit mask. A solution has a cx_char for each cell.
 */
#ifndef CX_KINDS_CODEWORD_MODEL_MODEL_H
#define CX_KINDS_CODEWORD_MODEL_MODEL_H

#include "base/bits.h"
#include "grid/grid.h"
#include "kinds/kind.h"
#include "kinds/lettering.h"

#define CX_MAX_SYMBOLS CX_MAX_LETTERS

typedef struct cx_codeword {
    cx_puzzle puzzle;
    cx_grid grid;      /* its cells show their numbers and starters; its slots are named "r1c1A" */
    uint8_t *symbols;  /* by open cell */
    uint64_t present;  /* the symbols that the grid has */
    uint64_t starters; /* those whose letters are given */
    cx_char key[CX_MAX_SYMBOLS]; /* the starters' letters, in upper case but not folded; or 0 */
    int homes[CX_MAX_SYMBOLS];   /* the first cell of each symbol that is present */
} cx_codeword;

extern const cx_kind cx_codeword_kind;
CX_DECLARE_NOTATION(codeword);
CX_DECLARE_VERBS(codeword);

static inline const cx_codeword *cx_as_codeword(const cx_puzzle *puzzle)
{
    return (const cx_codeword *)puzzle;
}

/* A codeword being made: begin, give the cells in any order and then the key, and end. */
typedef struct cx_codeword_builder {
    cx_codeword *codeword;
    cx_arena *arena;
    cx_error *error;
    cx_folding folding;
    cx_place places[CX_MAX_SYMBOLS]; /* where each symbol was first read */
} cx_codeword_builder;

/* Every cell starts as a block. */
bool cx_codeword_begin(cx_codeword_builder *builder, int width, int height, const cx_labels *labels,
                       cx_context *context);
void cx_codeword_put_symbol(cx_codeword_builder *builder, int cell, int symbol);
bool cx_codeword_put_number(cx_codeword_builder *builder, int cell, cx_span number, cx_place place);
const cx_codeword *cx_codeword_end(cx_codeword_builder *builder, cx_place place);

/* Reads letters into a key, which may be the codeword's own or an attempt's. */
typedef struct cx_key_reader {
    const cx_codeword *codeword;
    const cx_folding *folding; /* for a letter of several characters, such as the Dutch IJ */
    cx_char *key;
    cx_error *error;
} cx_key_reader;

static inline cx_key_reader cx_own_key(cx_codeword_builder *builder)
{
    return (cx_key_reader){builder->codeword, &builder->folding, builder->codeword->key,
                           builder->error};
}

bool cx_key_put(cx_key_reader reader, cx_span number, cx_span letter, cx_place place);

/* A slot with the letters of `key` in place of their numbers: "r1c1-Across (C 2 3)". */
const char *cx_codeword_slot_phrase(const cx_codeword *codeword, int slot, const cx_char *key,
                                    cx_arena *arena);

/* A symbol's number, which is its name as a place. */
static inline const char *cx_symbol_name(const cx_codeword *codeword, int64_t symbol)
{
    return codeword->grid.cells[codeword->homes[symbol]].number;
}

#endif
