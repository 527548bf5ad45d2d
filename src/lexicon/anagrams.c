/*
 * Anagrams of several words. The candidates are sorted best first, and each in turn is taken as a
 * phrase's weakest word, which only better ones may join. So phrases are found in order of score,
 * and none is stored.
 */
#include "lexicon/wordplay.h"

#include <stdlib.h>

#include "base/bits.h"

enum {
    MOST_WORK = 200000000,
    SHORT_WORD_PENALTY = 10,
};

typedef struct candidate {
    const cx_letter *letters;
    uint64_t set; /* of its letters */
    int length, score;
    size_t order;
} candidate;

typedef struct anagram_search {
    const cx_wordplay *task;
    cx_budget budget;
    int counts[CX_MAX_LETTERS], left; /* the letters still to use */
    uint64_t set;
    const candidate *chosen[CX_MAX_ANAGRAM_WORDS];
    int word_count, score;                         /* of the phrases now being sought */
    const candidate **pools[CX_MAX_ANAGRAM_WORDS]; /* what may follow so many chosen words */
    cx_buffer text;
} anagram_search;

int cx_wordplay_read(const cx_wordplay *task, cx_char letters[CX_MAX_WORDPLAY_LETTERS])
{
    size_t length =
        cx_fold(cx_lexicon_folding(task->lexicon), task->letters, letters, CX_MAX_WORDPLAY_LETTERS);
    if (length >= 2 && length <= CX_MAX_WORDPLAY_LETTERS &&
        !cx_span_find_any(task->letters, "?*_["))
        return (int)length;
    return cx_fail_option(task->error, task->option,
                          "to find phrases, give --%s from 2 to %d letters, and no blanks",
                          task->option, CX_MAX_WORDPLAY_LETTERS);
}

/* With -1, takes the word's letters out of those left; with 1, puts them back. */
static bool count_letters(anagram_search *search, const candidate *word, int change)
{
    bool fits = true;
    for (int at = 0; at < word->length; at++) {
        int letter = word->letters[at], count = search->counts[letter] += change;
        search->set = count > 0 ? search->set | cx_bit(letter) : search->set & ~cx_bit(letter);
        fits &= count >= 0;
    }
    search->left += change * word->length;
    return fits;
}

static bool fits(anagram_search *search, const candidate *word)
{
    if (word->set & ~search->set)
        return false;
    bool has_room = count_letters(search, word, -1);
    count_letters(search, word, 1);
    return has_room;
}

static bool give_phrase(anagram_search *search)
{
    search->text.size = 0;
    for (int index = search->word_count; index-- > 0;) {
        const candidate *word = search->chosen[index];
        cx_buffer letters = {0};
        cx_spelling_room room;
        cx_alphabet_spell(cx_lexicon_alphabet(search->task->lexicon), word->letters,
                          (size_t)word->length, &letters);
        cx_buffer_span(&search->text,
                       cx_wordplay_spelling(search->task, cx_buffer_view(&letters), &room));
        search->text.failed |= letters.failed;
        cx_buffer_free(&letters);
        cx_buffer_text(&search->text, index > 0 ? " " : "");
    }
    return !search->text.failed &&
           search->task->found(search->task->owner, cx_buffer_view(&search->text), search->score);
}

/* Takes pools[depth][index] as the next word. Returns whether to go on. */
static bool choose(anagram_search *search, int depth, size_t index)
{
    const candidate **pool = search->pools[depth], *word = search->chosen[depth] = pool[index];
    int words_left = search->word_count - depth - 1;
    if (words_left == 0)
        return word->length < search->left || give_phrase(search);
    count_letters(search, word, -1);
    int longest = search->left - (words_left - 1), shortest = words_left == 1 ? longest : 1;
    size_t count = 0;
    bool going = cx_budget_spend(&search->budget, index + 1);
    for (size_t i = 0; going && i <= index; i++)
        if (pool[i]->length >= shortest && pool[i]->length <= longest && fits(search, pool[i]))
            search->pools[depth + 1][count++] = pool[i];
    for (size_t i = 0; going && i < count; i++)
        going = choose(search, depth + 1, i);
    count_letters(search, word, 1);
    return going;
}

static int best_first(const void *left, const void *right)
{
    const candidate *a = left, *b = right;
    return a->score != b->score ? b->score - a->score
                                : (a->order > b->order) - (a->order < b->order);
}

static bool gather(anagram_search *search, cx_buffer *candidates)
{
    for (int length = search->left; length > 0; length--) {
        const cx_words *words = cx_lexicon_words(search->task->lexicon, length);
        if (!words)
            return false;
        uint32_t count = cx_words_scoring(words, search->task->min_score);
        for (uint32_t number = 0; number < count; number++) {
            int score = words->scores[number] - (length <= 2 ? SHORT_WORD_PENALTY : 0);
            candidate word = {cx_words_at(words, number), 0, length, score, candidates->size};
            for (int at = 0; at < length; at++)
                word.set |= cx_bit(word.letters[at]);
            if (fits(search, &word))
                cx_buffer_add(candidates, &word, sizeof word);
        }
    }
    if (candidates->size > 0)
        qsort(candidates->data, CX_BUFFER_COUNT(candidates, candidate), sizeof(candidate),
              best_first);
    return !candidates->failed;
}

static void search_by_score(anagram_search *search, size_t count, int most_words)
{
    size_t next[CX_MAX_ANAGRAM_WORDS + 1] = {0}; /* by the number of words */
    int lowest = -SHORT_WORD_PENALTY - cx_phrase_penalty(most_words);
    for (int score = CX_MAX_SCORE; score >= lowest; score--) {
        search->score = CX_MAX(score, 0);
        for (search->word_count = 1; search->word_count <= most_words; search->word_count++) {
            int weakest = score + cx_phrase_penalty(search->word_count);
            for (size_t *at = &next[search->word_count];
                 *at < count && search->pools[0][*at]->score == weakest; ++*at)
                if (!choose(search, 0, *at))
                    return;
        }
    }
}

bool cx_find_anagrams(const cx_wordplay *task, int most_words, bool *gave_up)
{
    cx_char chars[CX_MAX_WORDPLAY_LETTERS];
    cx_letter letters[CX_MAX_WORDPLAY_LETTERS];
    int length = cx_wordplay_read(task, chars);
    if (length == 0 ||
        !cx_alphabet_find_word(cx_lexicon_alphabet(task->lexicon), chars, (size_t)length, letters))
        return length > 0;
    anagram_search search = {task, .budget = cx_budget_within(task->budget, MOST_WORK)};
    count_letters(&search, &(candidate){letters, .length = length}, 1);

    cx_buffer candidates = {0};
    bool ok = gather(&search, &candidates);
    size_t count = CX_BUFFER_COUNT(&candidates, candidate);
    const candidate **room = calloc(CX_MAX_ANAGRAM_WORDS * count + 1, sizeof *room);
    if (ok && room) {
        for (size_t depth = 0; depth < CX_MAX_ANAGRAM_WORDS; depth++)
            search.pools[depth] = room + depth * count;
        for (size_t index = 0; index < count; index++)
            room[index] = &CX_BUFFER_ITEMS(&candidates, candidate)[index];
        search_by_score(&search, count, most_words);
    }
    ok = ok && room && !search.text.failed;
    *gave_up = search.budget.stopped;
    free(room);
    cx_buffer_free(&candidates);
    cx_buffer_free(&search.text);
    if (!ok)
        return cx_fail_memory(task->error);
    return !task->budget->stopped || cx_fail_timeout(task->error);
}
