/* Reading the options of `generate`, and finding the words that no grid can hold just once. */
#include "kinds/word_choices.h"
#include "kinds/wordsearch/generate/generate.h"

static const cx_char excluded_stems[][16] = {
#include <excluded_words.inc>
};

/* The filler has the whole of each of these that the words draw on. */
static const struct {
    cx_char first, last;
} alphabets[] = {{'A', 'Z'}, {'0', '9'}, {U'Α', U'Ω'}, {U'А', U'Ш'}, {U'א', U'ת'}, {U'ا', U'غ'}};

/* How a word stands in the longer words that are placed. */
typedef struct nesting {
    int count;
    int hosts[2];
} nesting;

typedef struct nest_finder {
    nesting *words;
    int host;
} nest_finder;

static void note_nested(void *owner, int word, cx_ray ray)
{
    (void)ray;
    const nest_finder *finder = owner;
    nesting *nest = &finder->words[word];
    if (word != finder->host && nest->count < 2)
        nest->hosts[nest->count++] = finder->host;
}

/* Lists the words that stand in no other, and notes how the rest do. */
static nesting *find_hosts(cx_wordsearch_recipe *recipe, cx_arena *arena)
{
    const cx_wordsearch *list = &recipe->blank;
    nest_finder finder = {.words = CX_NEW(arena, nesting, list->word_count)};
    recipe->hosts = CX_NEW(arena, int, list->word_count);
    recipe->host_count = recipe->letter_count = 0;
    if (!finder.words || !recipe->hosts)
        return NULL;
    int room = CX_MAX(list->grid.width, list->grid.height);
    for (int length = room ? room : CX_GRID_MAX_SIDE; length > 0; length--) {
        for (finder.host = 0; finder.host < list->word_count; finder.host++) {
            const cx_sought_word *word = &list->words[finder.host];
            if (word->length != length || finder.words[finder.host].count > 0)
                continue;
            cx_char letters[CX_GRID_MAX_SIDE];
            memcpy(letters, word->letters, (size_t)length * sizeof *letters);
            cx_trie_scan(&list->trie, &(cx_letter_grid){length, 1, letters}, note_nested, &finder);
            recipe->hosts[recipe->host_count++] = finder.host;
            recipe->letter_count += length;
        }
    }
    return finder.words;
}

/* Why a word cannot occur just once, or NULL. */
static const char *obstacle(const cx_wordsearch *list, int word, nesting nest, cx_arena *arena)
{
    const cx_letter_grid *grid = &list->grid;
    if (grid->width > 0 && list->words[word].length > CX_MAX(grid->width, grid->height))
        return cx_phrase(arena, "is too long for a %dx%d grid", grid->width, grid->height);
    if (nest.count < 2)
        return NULL;
    const char *first = list->words[nest.hosts[0]].spelling;
    return nest.hosts[0] == nest.hosts[1] ? cx_phrase(arena, "would occur twice inside %s", first)
                                          : cx_phrase(arena, "would occur inside both %s and %s",
                                                      first, list->words[nest.hosts[1]].spelling);
}

static bool choose_words(cx_wordsearch_recipe *recipe, cx_context *context)
{
    cx_wordsearch *list = &recipe->blank;
    cx_arena *arena = context->arena;
    const nesting *nests = find_hosts(recipe, arena);
    cx_sought_word *kept = CX_NEW(arena, cx_sought_word, list->word_count);
    if (!nests || !kept)
        return cx_fail_memory(&context->error);
    cx_list faults = {.arena = arena}, nested = {.arena = arena};
    int count = 0;
    for (int i = 0; i < list->word_count; i++) {
        const char *spelling = list->words[i].spelling, *why = obstacle(list, i, nests[i], arena);
        if (why)
            cx_list_add(&faults, cx_phrase(arena, "%s %s", spelling, why));
        else
            kept[count++] = list->words[i];
        if (!why && nests[i].count > 0)
            cx_list_add(&nested, cx_phrase(arena, "%s in %s", spelling,
                                           list->words[nests[i].hosts[0]].spelling));
    }
    if (faults.count > 0 && (count == 0 || !context->options->drop_unplaced))
        return cx_fail_option(&context->error, "words", "%s; change the list%s%s",
                              cx_list_some(&faults), list->grid.width ? " or the --size" : "",
                              count > 0 ? ", or use --drop-unplaced" : "");
    if (faults.count > 0)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "words", NULL, CX_NOWHERE,
                   "left out: %s", cx_list_some(&faults));
    if (nested.count > 0)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "words", NULL, CX_NOWHERE,
                   "a word that another spells, forwards or backwards, is found only there: %s",
                   cx_list_some(&nested));
    list->words = kept;
    list->word_count = count;
    return cx_wordsearch_finish(list, context) && find_hosts(recipe, arena);
}

static bool read_message(cx_wordsearch_recipe *recipe, cx_context *context)
{
    cx_wordsearch *blank = &recipe->blank;
    cx_span text = cx_span_of(context->options->hidden);
    size_t length = cx_fold(&blank->folding, text, NULL, 0);
    if (length == 0 || length > CX_WORDSEARCH_MAX_CELLS / 2)
        return cx_fail_option(&context->error, "hidden", "--hidden needs from 1 to %d letters",
                              CX_WORDSEARCH_MAX_CELLS / 2);
    recipe->message = CX_NEW(context->arena, cx_char, length);
    for (cx_span word; recipe->message && cx_next_token(&text, " \t\n", &word);) {
        int count = (int)cx_fold(&blank->folding, word, recipe->message + recipe->message_length,
                                 length - (size_t)recipe->message_length);
        recipe->message_length += count;
        if (count > 0)
            (void)CX_APPEND(context->arena, blank->hidden, blank->hidden_count, count);
    }
    return true;
}

/* Letters are drawn as often as the words have them, so that none gives a word away. */
static void gather_filler(cx_wordsearch_recipe *recipe, cx_arena *arena)
{
    const cx_wordsearch *list = &recipe->blank;
    for (const cx_sought_word *word = list->words; word < list->words + list->word_count; word++)
        for (int i = 0; i < word->length; i++)
            (void)CX_APPEND(arena, recipe->filler, recipe->filler_count, word->letters[i]);
    int own = recipe->filler_count;
    for (size_t i = 0; i < CX_COUNT_OF(alphabets); i++) {
        bool is_used = false;
        for (int at = 0; at < own; at++)
            is_used |=
                alphabets[i].first <= recipe->filler[at] && recipe->filler[at] <= alphabets[i].last;
        for (cx_char c = alphabets[i].first; is_used && c <= alphabets[i].last; c++)
            if (c <= '9' || cx_char_is_letter(c))
                (void)CX_APPEND(arena, recipe->filler, recipe->filler_count, c);
    }
}

static bool gather_excluded(cx_wordsearch_recipe *recipe, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_entries banned = {0};
    bool read =
        cx_read_word_choices(true, &recipe->blank.folding, &context->warnings, context, &banned);
    size_t letters = sizeof excluded_stems / sizeof(cx_char) / 2; /* most are half as long */
    for (size_t i = 0; read && i < banned.count; i++)
        letters += banned.items[i].length;
    read = read && cx_trie_init(&recipe->excluded, letters, context->arena);
    for (size_t i = 0; read && i < banned.count; i++)
        cx_trie_add(&recipe->excluded, banned.items[i].letters, (int)banned.items[i].length, 0);
    for (size_t i = 0; read && i < CX_COUNT_OF(excluded_stems); i++) {
        int length = 0;
        while (length < (int)CX_COUNT_OF(*excluded_stems) && excluded_stems[i][length])
            length++;
        cx_trie_add(&recipe->excluded, excluded_stems[i], length, 0);
    }
    cx_arena_rewind(context->scratch, mark);
    return read;
}

bool cx_wordsearch_deal(cx_wordsearch_recipe *recipe, uint64_t seed, uint64_t round,
                        cx_context *context)
{
    cx_wordsearch *list = &recipe->blank;
    int count = list->word_count, owners[CX_WORDSEARCH_MAX_WORDS];
    for (int i = 0; i < count; i++)
        owners[i] = i % recipe->hands;
    cx_random random = cx_random_start(~seed, round / (uint64_t)recipe->hands);
    cx_shuffle(&random, owners, (size_t)count, sizeof *owners);
    const cx_sought_word *all = list->words;
    list->words = CX_NEW(context->arena, cx_sought_word, count);
    list->word_count = 0;
    for (int i = 0; list->words && i < count; i++)
        if ((uint64_t)owners[i] == round % (uint64_t)recipe->hands)
            list->words[list->word_count++] = all[i];
    bool is_dealt =
        list->words && cx_wordsearch_finish(list, context) && choose_words(recipe, context);
    if (is_dealt)
        gather_filler(recipe, context->arena);
    return context->arena->failed ? cx_fail_memory(&context->error) : is_dealt;
}

bool cx_wordsearch_plan(cx_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    cx_error *error = &context->error;
    cx_wordsearch_recipe *recipe = CX_NEW(context->arena, cx_wordsearch_recipe, 1);
    if (!recipe)
        return cx_fail_memory(error);
    cx_wordsearch *blank = &recipe->blank;
    recipe->level = options->given.level ? (cx_level)options->level : CX_LEVEL_MEDIUM;
    plan->details = recipe;
    plan->patience = 20;
    plan->shortage = "these words gave no more grids; try a larger --size";
    if (options->words.count == 0)
        return cx_fail_option(error, "words",
                              "a word search is made of your own words: give --words FILE");
    if (!cx_wordsearch_set_folding(blank, options->keep_letters, context) ||
        !cx_options_size(options, 2, CX_GRID_MAX_SIDE, &blank->grid.width, &blank->grid.height,
                         error))
        return false;
    if (!cx_wordsearch_borrow_words(blank, context))
        return cx_blame_option(error, "words");
    if (!cx_wordsearch_finish(blank, context) ||
        (options->hidden && !read_message(recipe, context)) || !gather_excluded(recipe, context))
        return false;
    recipe->hands = options->deal ? 1 + (blank->word_count - 1) / (int)options->deal : 1;
    return recipe->hands > 1 || cx_wordsearch_deal(recipe, 0, 0, context);
}
