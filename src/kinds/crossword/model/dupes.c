#include "kinds/crossword/model/dupes.h"

#include <stdlib.h>

#include "base/bits.h"
#include "lexicon/stems.h"

/* A stem of an entry, or of a part of it. */
typedef struct stem_use {
    uint64_t stem;
    int slot;
    cx_dupe_sort sort;
} stem_use;

typedef struct stem_uses {
    stem_use *items;
    size_t count;
} stem_uses;

static void add_uses(stem_uses *uses, cx_stems stems, int slot, cx_dupe_sort sort, cx_arena *arena)
{
    for (int i = 0; i < stems.count; i++)
        (void)CX_APPEND(arena, uses->items, uses->count, ((stem_use){stems.hashes[i], slot, sort}));
}

static stem_uses list_uses(const cx_answers *answers, const bool *themes, cx_arena *arena)
{
    stem_uses uses = {0};
    for (int slot = 0; themes && slot < answers->count; slot++) {
        const cx_answer *answer = &answers->items[slot];
        if (!answer->is_complete)
            continue;
        if (answer->twin == CX_NO_SLOT)
            add_uses(&uses, cx_stems_of(answer->letters, answer->length), slot, CX_DUPE_FORM,
                     arena);
        for (cx_phrase_part part = {0};
             themes[slot] && cx_next_phrase_part(answer->length, &part);) {
            bool is_inner = part.start > 0 && part.start + part.length < answer->length;
            add_uses(&uses, cx_stems_of(answer->letters + part.start, part.length), slot,
                     is_inner && part.length == 3 ? CX_DUPE_SHORT_PART : CX_DUPE_PART, arena);
        }
    }
    return uses;
}

static bool is_dupe_of(const cx_answers *answers, const stem_use *use, const stem_use *other)
{
    size_t length = answers->items[use->slot].length;
    size_t other_length = answers->items[other->slot].length;
    if (other->sort != CX_DUPE_FORM)
        return use->slot != other->slot;
    return length != other_length ? length > other_length : use->slot > other->slot;
}

static int compare_dupes(const void *left, const void *right)
{
    const cx_dupe *a = left, *b = right;
    if (a->slot != b->slot)
        return a->slot - b->slot;
    return a->other != b->other ? a->other - b->other : (int)a->sort - (int)b->sort;
}

static void drop_repeated_pairs(cx_dupes *dupes)
{
    if (dupes->count == 0)
        return;
    qsort(dupes->items, dupes->count, sizeof *dupes->items, compare_dupes);
    cx_dupe *last = dupes->items;
    for (const cx_dupe *dupe = last + 1; dupe < dupes->items + dupes->count; dupe++)
        if (dupe->slot != last->slot || dupe->other != last->other)
            *++last = *dupe;
    dupes->count = (size_t)(last - dupes->items) + 1;
}

cx_dupes cx_find_dupes(const cx_crossword *crossword, const cx_answers *answers, cx_arena *arena)
{
    stem_uses uses = list_uses(answers, cx_crossword_themes(crossword, arena), arena);
    cx_dupes dupes = {0};
    if (uses.count > 0)
        qsort(uses.items, uses.count, sizeof *uses.items, cx_compare_uint64);
    for (size_t first = 0, i = 0; i < uses.count; i++) {
        const stem_use *use = &uses.items[i];
        first = uses.items[first].stem == use->stem ? first : i;
        for (size_t j = first;
             use->sort == CX_DUPE_FORM && j < uses.count && uses.items[j].stem == use->stem; j++)
            if (is_dupe_of(answers, use, &uses.items[j]))
                (void)CX_APPEND(arena, dupes.items, dupes.count,
                                ((cx_dupe){use->slot, uses.items[j].slot, uses.items[j].sort}));
    }
    drop_repeated_pairs(&dupes);
    return dupes;
}
