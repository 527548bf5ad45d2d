/*
 * Phrases that hide a word. Any word with the right ending goes with any that has the right start,
 * so the pairs are far too many to read. The best is paired with the best, the second with the
 * second, and so on, which shows the setter each word once.
 */
#include "lexicon/wordplay.h"

enum {
    MOST_A_SIDE = 100
};

/* The best words that end with the letters before some cut, or start with those after it. */
typedef struct hiding_side {
    const cx_wordplay *task;
    cx_arena *arena;
    int count;
    struct {
        const char *text;
        int score;
    } words[MOST_A_SIDE];
} hiding_side;

/* The letters from `start` to `end` make a whole word in the middle, unless there are none. */
typedef struct hiding_cut {
    const hiding_side *left, *right;
    const char *middle;
    int middle_score, next;
} hiding_cut;

static const char *spell(const char *before, const cx_char *letters, int count, const char *after,
                         cx_arena *arena)
{
    cx_buffer text = {0};
    cx_buffer_text(&text, before);
    for (int at = 0; at < count; at++)
        cx_buffer_text(&text, cx_char_text(letters[at]).text);
    cx_buffer_text(&text, after);
    return cx_buffer_keep(&text, arena);
}

static bool add_to_side(void *owner, cx_span word, int score)
{
    hiding_side *side = owner;
    cx_spelling_room room;
    if (cx_wordplay_spelling(side->task, word, &room).size > word.size)
        return true; /* it has breaks of its own */
    side->words[side->count].text = cx_arena_string(side->arena, word);
    side->words[side->count++].score = score;
    return side->count < MOST_A_SIDE;
}

static const hiding_side *find_side(const cx_wordplay *task, const char *pattern, cx_arena *arena)
{
    hiding_side *side = CX_NEW(arena, hiding_side, 1);
    if (!side || !pattern) {
        (void)cx_fail_memory(task->error);
        return NULL;
    }
    side->task = task;
    side->arena = arena;
    cx_word_query query = {cx_span_of(pattern), .min_score = task->min_score};
    return cx_lexicon_match(task->lexicon, &query, task->budget, add_to_side, side, task->error)
               ? side
               : NULL;
}

static bool find_cuts(const cx_wordplay *task, const cx_char *letters, int length, cx_arena *arena,
                      cx_buffer *cuts)
{
    const hiding_side *lefts[CX_MAX_WORDPLAY_LETTERS];
    for (int end = 1; end < length; end++) {
        lefts[end] = find_side(task, spell("?*", letters, end, "", arena), arena);
        const hiding_side *right =
            lefts[end] ? find_side(task, spell("", letters + end, length - end, "?*", arena), arena)
                       : NULL;
        if (!right)
            return false;
        cx_buffer_add(cuts, &(hiding_cut){lefts[end], .right = right}, sizeof(hiding_cut));
        for (int start = 1; start < end; start++) {
            cx_listed_word middle;
            if (!cx_lexicon_find(task->lexicon, letters + start, (size_t)(end - start), &middle))
                return cx_fail_memory(task->error);
            hiding_cut cut = {lefts[start], right,
                              spell("", letters + start, end - start, " ", arena), middle.score, 0};
            if (middle.number != CX_NO_WORD && middle.score >= task->min_score)
                cx_buffer_add(cuts, &cut, sizeof cut);
        }
    }
    return (!cuts->failed && !arena->failed) || cx_fail_memory(task->error);
}

/* Of the cut's next phrase, or -1 if it has no more. */
static int next_score(const hiding_cut *cut)
{
    if (cut->next >= CX_MIN(cut->left->count, cut->right->count))
        return -1;
    int score = CX_MIN(cut->left->words[cut->next].score, cut->right->words[cut->next].score);
    score = cut->middle ? CX_MIN(score, cut->middle_score) - cx_phrase_penalty(3)
                        : score - cx_phrase_penalty(2);
    return CX_MAX(score, 0);
}

static void give_phrases(const cx_wordplay *task, hiding_cut *cuts, size_t count, cx_arena *arena)
{
    for (;;) {
        hiding_cut *best = cuts;
        for (hiding_cut *cut = cuts; cut < cuts + count; cut++)
            if (next_score(cut) > next_score(best) ||
                (next_score(cut) == next_score(best) && cut->next < best->next))
                best = cut;
        int score = next_score(best);
        if (score < 0)
            return;
        const char *phrase =
            cx_arena_printf(arena, "%s %s%s", best->left->words[best->next].text,
                            best->middle ? best->middle : "", best->right->words[best->next].text);
        best->next++;
        if (!phrase || !task->found(task->owner, cx_span_of(phrase), score))
            return;
    }
}

/* ---- The list's own phrases ---- */

typedef struct listed_search {
    const cx_wordplay *task;
    const char *hidden;
    bool wants_more;
} listed_search;

static bool hides_across_a_break(cx_span spelling, const char *hidden)
{
    for (size_t start = 1; start < spelling.size; start++) {
        const char *next = hidden;
        bool crosses = false;
        size_t at = start;
        for (; *next && at < spelling.size; at++) {
            char c = spelling.data[at];
            if (c == *next)
                next++;
            else if (next == hidden || cx_is_ascii_letter(c))
                break;
            crosses |= c == ' ' || c == '-';
        }
        if (!*next && crosses && at < spelling.size)
            return true;
    }
    return false;
}

static bool give_if_it_hides(void *owner, cx_span word, int score)
{
    listed_search *search = owner;
    cx_spelling_room room;
    cx_span spelling = cx_builtin_spelling(word, &room);
    if (hides_across_a_break(spelling, search->hidden))
        search->wants_more = search->task->found(search->task->owner, spelling, score);
    return search->wants_more;
}

static bool find_listed(listed_search *search, const char *pattern)
{
    const cx_wordplay *task = search->task;
    if (!pattern || !search->hidden)
        return cx_fail_memory(task->error);
    cx_word_query query = {cx_span_of(pattern), .min_score = task->min_score};
    return !task->has_spellings || cx_lexicon_match(task->lexicon, &query, task->budget,
                                                    give_if_it_hides, search, task->error);
}

bool cx_find_hiding_phrases(const cx_wordplay *task)
{
    cx_char letters[CX_MAX_WORDPLAY_LETTERS];
    int length = cx_wordplay_read(task, letters);
    if (length == 0)
        return false;
    cx_arena arena = {0};
    cx_buffer cuts = {0};
    listed_search listed = {task, spell("", letters, length, "", &arena), true};
    bool ok = find_listed(&listed, spell("?*", letters, length, "?*", &arena)) &&
              (!listed.wants_more || find_cuts(task, letters, length, &arena, &cuts));
    if (ok && cuts.data)
        give_phrases(task, CX_BUFFER_ITEMS(&cuts, hiding_cut), CX_BUFFER_COUNT(&cuts, hiding_cut),
                     &arena);
    ok = ok && (!arena.failed || cx_fail_memory(task->error));
    cx_buffer_free(&cuts);
    cx_arena_free(&arena);
    return ok;
}
