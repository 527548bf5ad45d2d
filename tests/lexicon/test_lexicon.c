/* Loading, sorting and indexing, held against the general reader and a naive sort. */
#include "support/testing.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/random.h"
#include "base/thread.h"
#include "lexicon/entries.h"
#include "lexicon/lexicon.h"

#define ABSENT (-1)

/* NULL stands for the built-in list. */
static cx_lexicon *load_two(const char *first, const char *second, cx_error *error)
{
    const cx_file one = {"one", cx_span_of(first ? first : ""), !first};
    const cx_file two = {"two", cx_span_of(second ? second : ""), !second};
    const cx_file *files[] = {&one, &two};
    return cx_lexicon_load((cx_files){files, 2}, NULL, NULL, NULL, error);
}

static int score_of(const cx_lexicon *lexicon, const char *word)
{
    cx_char chars[CX_MAX_WORD_LENGTH];
    cx_letter letters[CX_MAX_WORD_LENGTH];
    size_t length =
        cx_fold(cx_lexicon_folding(lexicon), cx_span_of(word), chars, CX_MAX_WORD_LENGTH);
    if (!cx_alphabet_find_word(cx_lexicon_alphabet(lexicon), chars, length, letters))
        return ABSENT;
    const cx_words *words = cx_lexicon_indexed(lexicon, (int)length);
    uint32_t number = cx_words_find(words, letters);
    return number == CX_NO_WORD ? ABSENT : words->scores[number];
}

static void assert_index_is_exact(const cx_words *words)
{
    assert_int_equal(words->blocks, cx_bitset_words(words->count));
    for (int position = 0; position < words->length; position++) {
        size_t bits = 0;
        for (uint32_t word = 0; word < words->count; word++) {
            int letter = cx_words_at(words, word)[position];
            assert_true(cx_bitset_has(cx_words_with(words, position, letter), word));
        }
        for (size_t i = 0; i < (size_t)words->alphabet_size * words->blocks; i++)
            bits += (size_t)cx_bits_count(cx_words_with(words, position, 0)[i]);
        assert_int_equal(bits, words->count);
    }
    for (int i = 0; i < CX_WORDS_PADDING; i++)
        assert_int_equal(cx_words_at(words, words->count)[i], 0);
}

static void add_random_line(cx_random *random, uint32_t letters, cx_buffer *list)
{
    static const int lengths[] = {1, 2, 3, 3, 3, 3, 8, 15, 16, 17, 32, 33, 128, 129};
    static const char *const endings[] = {"",
                                          "",
                                          ";7",
                                          ";60",
                                          ";60",
                                          ";100",
                                          ";101",
                                          ";0;Clue",
                                          ";",
                                          " ",
                                          ",70",
                                          ";5x",
                                          ";80;\"Two\nlines\"",
                                          ";1000"};
    int length = lengths[cx_random_below(random, CX_COUNT_OF(lengths))];
    for (int i = 0; i < length; i++) {
        uint32_t letter = cx_random_below(random, letters);
        cx_char latin = (cx_random_below(random, 2) ? 'a' : 'A') + letter;
        cx_buffer_unicode(list, letter < 26 ? latin : U'一' + letter);
    }
    cx_buffer_printf(list, "%s\n", endings[cx_random_below(random, CX_COUNT_OF(endings))]);
}

/* Marks each repeat by a length of 0. */
static void merge_naively(cx_entries entries)
{
    for (cx_entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        for (cx_entry *first = entries.items; first < entry && entry->length > 0; first++) {
            if (first->length == entry->length &&
                memcmp(first->letters, entry->letters, entry->length * sizeof(cx_char)) == 0) {
                first->score = entry->score;
                entry->length = 0;
            }
        }
    }
}

static void assert_holds_entries(const cx_lexicon *lexicon, cx_entries entries)
{
    uint32_t seen[CX_MAX_WORD_LENGTH + 1] = {0};
    for (int score = CX_MAX_SCORE; score >= 0; score--) {
        for (const cx_entry *entry = entries.items; entry < entries.items + entries.count;
             entry++) {
            if (entry->score != score || entry->length == 0 || entry->length > CX_MAX_WORD_LENGTH)
                continue;
            const cx_words *words = cx_lexicon_indexed(lexicon, (int)entry->length);
            cx_letter letters[CX_MAX_WORD_LENGTH];
            assert_true(cx_alphabet_find_word(cx_lexicon_alphabet(lexicon), entry->letters,
                                              entry->length, letters));
            uint32_t word = seen[entry->length]++;
            assert_int_equal(cx_words_find(words, letters), word);
            assert_int_equal(words->scores[word], score);
            assert_in_range(word, cx_words_scoring(words, score + 1),
                            cx_words_scoring(words, score) - 1);
        }
    }
    for (int length = 1; length <= CX_MAX_WORD_LENGTH; length++) {
        assert_int_equal(cx_lexicon_words(lexicon, length)->count, seen[length]);
        assert_index_is_exact(cx_lexicon_indexed(lexicon, length));
    }
}

static void random_lists_are_sorted_and_indexed(void **state)
{
    (void)state;
    static const uint32_t alphabet_sizes[] = {2, 26, 27, 64};
    for (uint64_t seed = 0; seed < 24; seed++) {
        cx_random random = cx_random_start(seed, 0);
        cx_buffer list = {0};
        cx_buffer_text(&list, "ab;50\n");
        for (uint32_t lines = cx_random_below(&random, 1500); lines > 0; lines--)
            add_random_line(&random, alphabet_sizes[seed % 4], &list);
        cx_lexicon *lexicon = load_two(cx_buffer_string(&list), "", NULL);
        assert_non_null(lexicon);

        cx_arena arena = {0};
        cx_entries entries;
        const cx_file *file = &(cx_file){"list", cx_buffer_view(&list), false};
        assert_true(cx_entries_read((cx_files){&file, 1}, cx_lexicon_folding(lexicon), &arena, NULL,
                                    &entries, NULL));
        merge_naively(entries);
        assert_holds_entries(lexicon, entries);
        cx_arena_free(&arena);
        cx_lexicon_free(lexicon);
        cx_buffer_free(&list);
    }
}

static void later_scores_win(void **state)
{
    (void)state;
    cx_lexicon *lexicon = load_two(NULL, "dog;3\nzzyzx;99\nñu", NULL);
    assert_int_equal(score_of(lexicon, "dog"), 3);
    assert_int_equal(score_of(lexicon, "zzyzx"), 99);
    assert_true(score_of(lexicon, "crossword") > 0);
    cx_lexicon_free(lexicon);

    lexicon = load_two("ναι\ndog;3", NULL, NULL);
    assert_true(score_of(lexicon, "dog") > 50);
    assert_int_equal(score_of(lexicon, "ΝΑΙ"), CX_DEFAULT_SCORE);
    cx_lexicon_free(lexicon);
}

static void the_limit_counts_only_letters_that_occur(void **state)
{
    (void)state;
    cx_buffer list = {0};
    for (cx_char i = 0; i < 62; i++)
        cx_buffer_printf(&list, "%s\n", cx_char_text(U'一' + i).text);
    cx_error error;
    cx_lexicon *lexicon = load_two("ok", cx_buffer_string(&list), &error);
    assert_int_equal(cx_lexicon_alphabet(lexicon)->size, CX_MAX_LETTERS);
    assert_int_equal(score_of(lexicon, "ok"), CX_DEFAULT_SCORE);
    cx_lexicon_free(lexicon);

    assert_null(load_two("yes", cx_buffer_string(&list), &error));
    assert_contains(error.message,
                    "two:62:1: the words have more distinct letters than the limit of 64");
    cx_buffer_free(&list);
}

static void loading_can_be_cancelled(void **state)
{
    (void)state;
    const atomic_bool cancelled = true;
    cx_budget budget = cx_budget_start(&(cx_limits){.cancelled = &cancelled});
    cx_budget_poll(&budget);
    const cx_file file = {"list", cx_span_of("cat"), false}, *files = &file;
    cx_error error;
    assert_null(cx_lexicon_load((cx_files){&files, 1}, NULL, &budget, NULL, &error));
    assert_int_equal(error.status, CRUXEL_TIMEOUT);
}

static void an_extension_adds_and_bans_words(void **state)
{
    (void)state;
    cx_lexicon *base = load_two("cat\ndog", "bird", NULL);
    cx_lexicon *extension = cx_lexicon_extend(base);
    assert_true(cx_lexicon_add(extension, U"DOG", 3, CX_BANNED, NULL));
    assert_true(cx_lexicon_add(extension, U"ΝΑΙ", 3, CX_BANNED, NULL));
    assert_true(cx_lexicon_add(extension, U"EMU", 3, 90, NULL));
    assert_int_equal(cx_lexicon_words(extension, 3)->count, 2);
    assert_int_equal(score_of(extension, "dog"), ABSENT);
    assert_int_equal(score_of(extension, "emu"), 90);
    assert_int_equal(score_of(base, "dog"), CX_DEFAULT_SCORE);
    assert_ptr_equal(cx_lexicon_indexed(extension, 4), cx_lexicon_indexed(base, 4));
    cx_lexicon_free(extension);

    extension = cx_lexicon_extend(base);
    assert_true(cx_lexicon_add(extension, U"R2D2X", 5, 90, NULL));
    assert_int_equal(cx_lexicon_indexed(extension, 4)->alphabet_size, CX_LATIN_LETTERS + 1);
    assert_int_equal(score_of(extension, "bird"), CX_DEFAULT_SCORE);
    assert_int_equal(cx_lexicon_indexed(extension, 500)->count, 0);
    cx_lexicon_free(extension);
    cx_lexicon_free(base);
}

static void index_every_length(void *lexicon, int thread)
{
    for (int i = 0; i < 12; i++) {
        if (!cx_lexicon_indexed(lexicon, 1 + (i + thread / 2) % 12)->index)
            abort();
    }
}

static void threads_share_a_lexicon(void **state)
{
    (void)state;
    cx_lexicon *lexicon = load_two(NULL, "dog;3", NULL);
    cx_run_parallel(4, index_every_length, lexicon);
    for (int length = 1; length <= 7; length++)
        assert_index_is_exact(cx_lexicon_indexed(lexicon, length));
    cx_lexicon_free(lexicon);
}

static void the_built_in_list_is_clean_and_ranked(void **state)
{
    (void)state;
    static const char *const left_out[] = {"fucking",  "shitty", "bitches", "sluts",
                                           "retarded", "wops",   "pissed",  "Kimberly's"};
    static const char *const harmless[] = {"assassin",  "cocktail", "Scunthorpe", "spices",
                                           "title",     "swanky",   "mishit",     "snigger",
                                           "saltwater", "raccoon"};
    static const char *const ranked[] = {"house", "houses", "walrus", "Kimberly", "haybox"};
    cx_lexicon *lexicon = cx_lexicon_load((cx_files){0}, NULL, NULL, NULL, NULL);
    for (size_t i = 0; i < CX_COUNT_OF(left_out); i++)
        assert_int_equal(score_of(lexicon, left_out[i]), ABSENT);
    for (size_t i = 0; i < CX_COUNT_OF(harmless); i++)
        assert_true(score_of(lexicon, harmless[i]) > 1);
    for (size_t i = 1; i < CX_COUNT_OF(ranked); i++)
        assert_in_range(score_of(lexicon, ranked[i]), 1, score_of(lexicon, ranked[i - 1]) - 1);
    assert_in_range(score_of(lexicon, "FBI"), 1, score_of(lexicon, "walrus") - 1);
    cx_lexicon_free(lexicon);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_lists_are_sorted_and_indexed),
        cmocka_unit_test(later_scores_win),
        cmocka_unit_test(the_limit_counts_only_letters_that_occur),
        cmocka_unit_test(loading_can_be_cancelled),
        cmocka_unit_test(an_extension_adds_and_bans_words),
        cmocka_unit_test(threads_share_a_lexicon),
        cmocka_unit_test(the_built_in_list_is_clean_and_ranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
