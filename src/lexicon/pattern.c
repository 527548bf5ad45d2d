/*
 * Looking words up. In a pattern, `-`, `.`, `?` and `_` stand for any one letter, `*` for any
 * number of them, [AEIOU] and [A-E] for one of a set, and [^S] for one outside it.
 */
#include "lexicon/lexicon.h"

#include "base/bits.h"
#include "base/lines.h"

#define BLANKS "-.?_"
#define ANY_LETTER UINT64_MAX

/* Each step takes one letter of a set. A `*` is a gap before a step, or before the end. */
typedef struct word_pattern {
    int steps;
    uint64_t sets[CX_MAX_WORD_LENGTH];
    bool gap_before[CX_MAX_WORD_LENGTH + 1];
    bool has_gap;
} word_pattern;

typedef struct pattern_parser {
    const cx_lexicon *lexicon;
    cx_span text, rest;
    const char *noun; /* "pattern" or "anagram" */
    cx_error *error;
} pattern_parser;

/* ---- Reading ---- */

/* Only the pattern is the input in hand. */
static cx_place place_of(const pattern_parser *parser, const char *at)
{
    bool in_hand = strcmp(parser->noun, "pattern") == 0;
    return in_hand ? cx_place_in((cx_line){parser->text, 1}, at) : CX_NOWHERE;
}

static bool take(pattern_parser *parser, const char *characters)
{
    bool found = parser->rest.size > 0 && cx_is_one_of(parser->rest.data[0], characters);
    if (found)
        parser->rest = cx_span_after(parser->rest, 1);
    return found;
}

/* The letters of the lexicon from one to another. It may have none of them. */
static uint64_t letters_between(const pattern_parser *parser, cx_char first, cx_char last)
{
    const cx_alphabet *alphabet = cx_lexicon_alphabet(parser->lexicon);
    uint64_t set = 0;
    for (int letter = 0; letter < alphabet->size; letter++) {
        if (alphabet->chars[letter] >= first && alphabet->chars[letter] <= last)
            set |= cx_bit(letter);
    }
    return set;
}

/* Returns how many letters the next character stands for, or -1 if it has no place here. */
static int take_letters(pattern_parser *parser, cx_char letters[CX_MAX_FOLDED])
{
    cx_span before = parser->rest;
    int count = cx_fold_next(cx_lexicon_folding(parser->lexicon), &parser->rest, letters);
    cx_span typed = cx_span_between(before.data, parser->rest.data);
    if (count > 0 || cx_span_only(typed, " \t\n',!&\"") || cx_span_is(typed, "’") ||
        cx_char_is_mark(cx_next_char(&before)))
        return count;
    cx_error_format(parser->error, CRUXEL_INVALID, place_of(parser, typed.data),
                    "'%.*s' has no meaning here in the %s; use letters, ? for any letter, * for "
                    "any number of them, [AEIOU] or [^S]",
                    CX_SPAN_ARGS(typed), parser->noun);
    return -1;
}

/* Reads what follows a [. */
static bool parse_class(pattern_parser *parser, uint64_t *set)
{
    cx_place start = place_of(parser, parser->rest.data - 1);
    bool negated = take(parser, "^!");
    cx_char previous = 0;
    *set = 0;
    while (!take(parser, "]")) {
        bool is_range = previous && take(parser, "-");
        if (parser->rest.size == 0)
            return cx_fail(parser->error, start, "a [ in the %s is not closed; add a ]",
                           parser->noun);
        cx_char letters[CX_MAX_FOLDED];
        int count = take_letters(parser, letters);
        if (count < 0)
            return false;
        if (is_range && (count != 1 || letters[0] < previous))
            return cx_fail(parser->error, start,
                           "a range runs from a letter to a later one, as in [A-E]");
        for (int i = 0; i < count; i++) {
            *set |= letters_between(parser, is_range ? previous : letters[i], letters[i]);
            previous = letters[i];
        }
    }
    *set = negated ? ~*set : *set;
    return previous || cx_fail(parser->error, start, "a [ ] in the %s has no letters; put some in",
                               parser->noun);
}

static bool add_step(const pattern_parser *parser, word_pattern *pattern, uint64_t set)
{
    if (pattern->steps == CX_MAX_WORD_LENGTH)
        return cx_fail_limit(parser->error, CX_NOWHERE,
                             "the %s has more letters than the limit of %d", parser->noun,
                             CX_MAX_WORD_LENGTH);
    pattern->sets[pattern->steps++] = set;
    return true;
}

static bool parse_item(pattern_parser *parser, word_pattern *pattern)
{
    if (take(parser, "*")) {
        pattern->gap_before[pattern->steps] = pattern->has_gap = true;
        return true;
    }
    uint64_t set = ANY_LETTER;
    if (take(parser, BLANKS))
        return add_step(parser, pattern, set);
    if (take(parser, "["))
        return parse_class(parser, &set) && add_step(parser, pattern, set);
    cx_char letters[CX_MAX_FOLDED];
    int count = take_letters(parser, letters);
    for (int i = 0; i < count; i++) {
        if (!add_step(parser, pattern, letters_between(parser, letters[i], letters[i])))
            return false;
    }
    return count >= 0;
}

static bool parse(const cx_lexicon *lexicon, cx_span text, const char *noun, word_pattern *pattern,
                  cx_error *error)
{
    pattern_parser parser = {lexicon, text, text, noun, error};
    memset(pattern, 0, sizeof *pattern);
    while (parser.rest.size > 0) {
        if (!parse_item(&parser, pattern))
            return false;
    }
    if (pattern->steps == 0 && !pattern->has_gap)
        return cx_fail(error, CX_NOWHERE, "the %s is empty; give one such as D?G", noun);
    return true;
}

/* ---- Matching ---- */

static bool allows_length(const word_pattern *pattern, int length)
{
    return length == pattern->steps || (pattern->has_gap && length > pattern->steps);
}

/* On a mismatch only the latest gap need grow: whatever an earlier one could take, it can too. */
static bool matches_in_order(const word_pattern *pattern, const cx_letter *word, int length)
{
    int step = 0, gap_step = -1, gap_end = 0;
    for (int at = 0;;) {
        if (pattern->gap_before[step] && step > gap_step) {
            gap_step = step;
            gap_end = at;
        }
        if (step == pattern->steps && (at == length || gap_step == step))
            return true;
        if (at == length)
            return false;
        if (step < pattern->steps && (pattern->sets[step] & cx_bit(word[at]))) {
            step++;
            at++;
        } else if (gap_step < 0) {
            return false;
        } else {
            step = gap_step;
            at = ++gap_end;
        }
    }
}

/* A bipartite matching of an anagram's steps to the letters of a word. */
typedef struct letter_matching {
    const word_pattern *anagram;
    const cx_letter *word;
    int length;
    int16_t step_at[CX_MAX_WORD_LENGTH]; /* or -1 */
    bool tried[CX_MAX_WORD_LENGTH];
} letter_matching;

/* Finds the step a letter by an augmenting path. Each level of recursion uses up one `tried`. */
static bool augment(letter_matching *matching, int step)
{
    uint64_t set = matching->anagram->sets[step];
    for (int at = 0; at < matching->length; at++) {
        if (matching->step_at[at] < 0 && (set & cx_bit(matching->word[at]))) {
            matching->step_at[at] = (int16_t)step;
            return true;
        }
    }
    for (int at = 0; at < matching->length; at++) {
        if (matching->tried[at] || !(set & cx_bit(matching->word[at])))
            continue;
        matching->tried[at] = true;
        if (augment(matching, matching->step_at[at])) {
            matching->step_at[at] = (int16_t)step;
            return true;
        }
    }
    return false;
}

static bool matches_in_any_order(const word_pattern *anagram, const cx_letter *word, int length)
{
    letter_matching matching;
    matching.anagram = anagram;
    matching.word = word;
    matching.length = length;
    memset(matching.step_at, -1, (size_t)length * sizeof *matching.step_at);
    for (int step = 0; step < anagram->steps; step++) {
        memset(matching.tried, 0, (size_t)length);
        if (anagram->sets[step] != ANY_LETTER && !augment(&matching, step))
            return false;
    }
    return true;
}

typedef struct pattern_lookup {
    word_pattern pattern, anagram;

    /* For each length that may match: its words, and the first that has not been looked at. */
    struct cursor {
        const cx_words *words;
        uint32_t next;
    } cursors[CX_MAX_WORD_LENGTH];
    int cursor_count;
} pattern_lookup;

static bool prepare(const cx_lexicon *lexicon, const cx_word_query *query, pattern_lookup *lookup,
                    cx_error *error)
{
    bool needs_no_pattern = query->pattern.size == 0 && (query->anagram || query->length > 0);
    cx_span text = needs_no_pattern ? cx_span_of("*") : query->pattern;
    cx_span anagram = cx_span_of(query->anagram ? query->anagram : "*");
    if (!parse(lexicon, text, "pattern", &lookup->pattern, error) ||
        !parse(lexicon, anagram, "anagram", &lookup->anagram, error))
        return false;
    lookup->cursor_count = 0;
    for (int length = 1; length <= CX_MAX_WORD_LENGTH; length++) {
        if ((query->length > 0 && length != query->length) ||
            !allows_length(&lookup->pattern, length) || !allows_length(&lookup->anagram, length))
            continue;
        const cx_words *words = cx_lexicon_words(lexicon, length);
        if (!words)
            return cx_fail_memory(error);
        if (words->count > 0)
            lookup->cursors[lookup->cursor_count++] = (struct cursor){words, 0};
    }
    return true;
}

/* Moves on to the cursor's next match of this score, and returns its letters or NULL. */
static const cx_letter *next_match(const pattern_lookup *lookup, struct cursor *cursor, int score,
                                   cx_budget *budget)
{
    const cx_words *words = cursor->words;
    while (cursor->next < words->count && words->scores[cursor->next] == score &&
           cx_budget_spend(budget, 1)) {
        const cx_letter *word = cx_words_at(words, cursor->next++);
        if (matches_in_order(&lookup->pattern, word, words->length) &&
            matches_in_any_order(&lookup->anagram, word, words->length))
            return word;
    }
    return NULL;
}

bool cx_lexicon_match(const cx_lexicon *lexicon, const cx_word_query *query, cx_budget *budget,
                      cx_match_fn *found, void *owner, cx_error *error)
{
    pattern_lookup lookup;
    if (!prepare(lexicon, query, &lookup, error))
        return false;
    cx_budget unlimited = cx_budget_start(NULL);
    budget = budget ? budget : &unlimited;
    cx_buffer text = {0};
    bool going = true;
    for (int score = CX_MAX_SCORE; going && score >= CX_MAX(query->min_score, 0); score--) {
        for (int i = 0; going && i < lookup.cursor_count; i++) {
            struct cursor *cursor = &lookup.cursors[i];
            const cx_letter *word;
            while (going && (word = next_match(&lookup, cursor, score, budget))) {
                text.size = 0;
                cx_alphabet_spell(cx_lexicon_alphabet(lexicon), word, (size_t)cursor->words->length,
                                  &text);
                going = !text.failed && found(owner, cx_buffer_view(&text), score);
            }
        }
    }
    bool failed = text.failed;
    cx_buffer_free(&text);
    if (failed)
        return cx_fail_memory(error);
    return !going || !budget->stopped || cx_fail_timeout(error);
}
