/* Folding, and word lists as people type and save them. */
#include "support/testing.h"

#include "lexicon/entries.h"

typedef struct example {
    const char *given, *expected;
} example;

static void add_letters(cx_buffer *text, const cx_char *letters, size_t length)
{
    for (size_t i = 0; i < length; i++)
        cx_buffer_unicode(text, letters[i]);
}

static void assert_folds(const char *keep_letters, example word)
{
    cx_folding folding;
    assert_true(cx_folding_init(&folding, keep_letters, NULL));
    cx_fold_memo memo = {0};
    for (int round = 0; round < 3; round++) {
        cx_char letters[40];
        cx_span text = cx_span_of(word.given);
        size_t length = round == 0 ? cx_fold(&folding, text, letters, 40)
                                   : cx_fold_remembering(&folding, &memo, text, letters, 40);
        cx_buffer folded = {0};
        add_letters(&folded, letters, length);
        assert_string_equal(cx_buffer_string(&folded), word.expected);
        cx_buffer_free(&folded);
    }
}

static void folding_drops_case_punctuation_and_accents(void **state)
{
    (void)state;
    static const example words[] = {
        {"Rock ’n’ roll!", "ROCKNROLL"},
        {"café", "CAFE"},
        {"cafe\u0301", "CAFE"},
        {"Straße", "STRASSE"},
        {"STRAẞE", "STRASSE"},
        {"Œuvre ﬁnale", "OEUVREFINALE"},
        {"Łódź", "LODZ"},
        {"smørrebrød", "SMORREBROD"},
        {"Việt", "VIET"},
        {"Hawaiʻi", "HAWAII"},
        {"καΐκι", "ΚΑΙΚΙ"},
        {"λόγος", "ΛΟΓΟΣ"},
        {"йод, ёж", "ЙОДЁЖ"},
        {"и\u0306од", "ЙОД"},
        {"за\u0301мок", "ЗАМОК"},
        {"किताब", "किताब"},
        {"007", "007"},
        {"Ｒ２-Ｄ２", "R2D2"},
        {"I ❤️ NY", "INY"},
        {"ılık", "ILIK"},
    };
    for (size_t i = 0; i < CX_COUNT_OF(words); i++)
        assert_folds(NULL, words[i]);
}

static void kept_letters_stay(void **state)
{
    (void)state;
    assert_folds("ñ", (example){"Ñandú an\u0303o", "ÑANDUAÑO"});
    assert_folds("Å, Ä, O\u0308", (example){"räksmörgås", "RÄKSMÖRGÅS"});
    assert_folds("ßÆ", (example){"maß ẞ æ œ", "MAßßÆOE"});
    assert_folds("İ", (example){"ılık iki", "ILIKİKİ"});
    cx_folding folding;
    cx_error error;
    assert_false(cx_folding_init(&folding, "€", &error));
    assert_contains(error.message, "--keep-letters");
}

/* Gives "WORD score clue|" for each entry, then the warnings; or the error. */
static const char *read_list(test_bench *bench, cx_span bytes)
{
    const cx_file file = {"list", bytes, false}, *files = &file;
    const cx_folding folding = {0};
    cx_entries entries;
    if (!cx_entries_read((cx_files){&files, 1}, &folding, &bench->arena, &bench->context.warnings,
                         &entries, &bench->context.error))
        return bench->context.error.message;
    for (size_t i = 0; i < entries.count; i++) {
        const cx_entry *entry = &entries.items[i];
        add_letters(&bench->output, entry->letters, entry->length);
        if (entry->score != CX_DEFAULT_SCORE)
            cx_buffer_printf(&bench->output, " %d", entry->score);
        cx_buffer_printf(&bench->output, "%s%.*s|", entry->clue.size > 0 ? " " : "",
                         CX_SPAN_ARGS(entry->clue));
    }
    return cx_buffer_string(&bench->output);
}

/* `warning` is part of the one warning that each list must give, or NULL if they give none. */
static void assert_lists(const example *lists, size_t count, const char *warning)
{
    for (size_t i = 0; i < count; i++) {
        test_bench bench;
        test_open(&bench);
        assert_string_equal(read_list(&bench, cx_span_of(lists[i].given)), lists[i].expected);
        const char *warnings = cx_buffer_string(&bench.warnings);
        if (warning) {
            assert_contains(warnings, warning);
            assert_string_equal(strchr(warnings, '\n'), "\n");
        } else {
            assert_string_equal(warnings, "");
        }
        test_close(&bench);
    }
}

static void every_notation_is_read(void **state)
{
    (void)state;
    static const example lists[] = {
        {"1 Samuel\n2 Samuel\n1 Kings\n2 Kings\nJob", "1SAMUEL|2SAMUEL|1KINGS|2KINGS|JOB|"},
        {"piece of cake;easy\nbreak a leg;luck", "PIECEOFCAKE easy|BREAKALEG luck|"},
        {"cat;3\nhorse;5", "CAT 3|HORSE 5|"},
        {"cat\n\n  dog  \ncat", "CAT|DOG|CAT|"},
        {"cat;60\ndog\nemu;0;Bird\nowl;Wise; old", "CAT 60|DOG|EMU 0 Bird|OWL Wise; old|"},
        {"cat,60,Pet; purrs\ndog,,Pet, barks", "CAT 60 Pet; purrs|DOG Pet, barks|"},
        {"\xEF\xBB\xBF"
         "cat\t60\t\r\nt\xE9\t70\t\r\n\t\t\r\n",
         "CAT 60|TE 70|"},
        {"cat;60\nHello, world;70\ndog,80", "CAT 60|HELLOWORLD 70|DOG 80|"},
        {"cat;59,5\ndog;7.0e+01\nemu;80.0", "CAT 60|DOG 70|EMU 80|"},
        {"cat;0.4\ndog;12.5", "CAT 0|DOG 13|"},
        {"cat;0.0\ndog;1", "CAT 0|DOG 1|"},
        {"cat;;Pet\ndog;60\nemu;70", "CAT Pet|DOG 60|EMU 70|"},
        {"# pets\ncat # purrs\ndog;60 # barks\nfan;We're #1", "CAT|DOG 60|FAN We're #1|"},
        {"\"cat\",\"60\",\"A \"\"pet\"\",\nsmall\"\ndog,70", "CAT 60 A \"pet\", small|DOG 70|"},
        {"yes;\"Oui,\" in Ohio\nno;\"Never\nok;Fine", "YES \"Oui,\" in Ohio|NO \"Never|OK Fine|"},
        {"1. cat\n2) dog\n- emu\n• owl", "CAT|DOG|EMU|OWL|"},
        {"cat 60\nice cream 70\nroute", "CAT 60|ICECREAM 70|ROUTE|"},
        {"cat - Pet, small\nx-ray - Scan", "CAT Pet, small|XRAY Scan|"},
        {"CAT: Pet\nNOTE: Memo", "CAT Pet|NOTE Memo|"},
        {"owl\ncat: Pet that purrs\nemu\ndog - Barks, bites\nbee\nAliens: Genesis\nant: a hill;60",
         "OWL|CAT Pet that purrs|EMU|DOG Barks, bites|BEE|ALIENSGENESIS|ANTAHILL 60|"},
        {"cat, dog, emu", "CAT|DOG|EMU|"},
        {"a\nb\nc\nd\ne\nf\ng\nh\ni;j;k;l", "A|B|C|D|E|F|G|H|I|J|K|L|"},
        {"007, 12, 345, 6\n78, 90", "007|12|345|6|78|90|"},
        {"3 letters\ncat\nAcross:\ndog\n-----\ntitle: Pets\n```", "CAT|DOG|"},
        {"Word;Score (0-100)\ncat;60", "CAT 60|"},
        {"id,clue,answer,notes\n1,Pet,cat,easy", "CAT Pet|"},
        {"word,length\ncat,3", "CAT|"},
        {"word\ncat\ndog", "WORD|CAT|DOG|"},
        {"New York\nParis\nRome", "NEWYORK|PARIS|ROME|"},
        {"at\n\ncat\ndog", "AT|CAT|DOG|"},
        {"answer;Reply\nword;Unit of speech", "ANSWER Reply|WORD Unit of speech|"},
    };
    assert_lists(lists, CX_COUNT_OF(lists), NULL);
}

static void each_column_gets_its_role_from_its_values(void **state)
{
    (void)state;
    static const example lists[] = {
        {"1,cat\n2,dog\n3,emu\nowl", "CAT|DOG|EMU|OWL|"},
        {"\"11\";\"ice cream\";\"Cone filler\"\n\"12\";\"cat\";\"Pet\"",
         "ICECREAM Cone filler|CAT Pet|"},
        {"#\tClue\tAnswer\n1\tPet\tcat\n2\tBarker\tdog", "CAT Pet|DOG Barker|"},
        {"Vocabulary,Meaning\ncell,Unit of life, small", "CELL Unit of life, small|"},
        {"| Word | Clue |\n|---|---|\n| cat | A pet |", "CAT A pet|"},
        {"Word - Meaning\ncat - A pet\ndog - It barks", "CAT A pet|DOG It barks|"},
        {"cat\tn.\ta pet\nrun\tverb\tgo fast", "CAT a pet|RUN go fast|"},
        {"cat,A pet,60\ndog,It barks,70", "CAT 60 A pet|DOG 70 It barks|"},
        {"cat,3,A pet\nhorse,5,It neighs", "CAT A pet|HORSE It neighs|"},
        {"50;CAT\n60;DOG\n50;EMU", "CAT|DOG 60|EMU|"},
        {"1A\tCAT\tPet\n4A\tARE\tExist", "CAT Pet|ARE Exist|"},
        {"✓,cat\n✓,dog", "CAT|DOG|"},
        {"144,A dozen dozen\n25,Five squared", "144 A dozen dozen|25 Five squared|"},
        {"noun,Naming word\nverb,Doing word", "NOUN Naming word|VERB Doing word|"},
        {"3D;Kind of film", "3D Kind of film|"},
    };
    assert_lists(lists, CX_COUNT_OF(lists), NULL);
}

static void marks_and_remarks_are_no_part_of_a_word(void **state)
{
    (void)state;
    static const example lists[] = {
        {"1.cat\n2.dog", "CAT|DOG|"},
        {"11 cat\n12 ice cream\n13 emu", "CAT|ICECREAM|EMU|"},
        {"1 - cat - Pet\n2 - dog - Barker", "CAT Pet|DOG Barker|"},
        {"A. cat\nB. dog", "CAT|DOG|"},
        {"A Lincoln\nB Obama\nC Coolidge", "ALINCOLN|BOBAMA|CCOOLIDGE|"},
        {"i. cat\nii. dog", "CAT|DOG|"},
        {"\uF0B7\tcat\tPet\no\tdog\tBarker", "CAT Pet|DOG Barker|"},
        {"7 Up\n10 Downing Street\nA. Lincoln\n1.5 Litres",
         "7UP|10DOWNINGSTREET|ALINCOLN|15LITRES|"},
        {"BUCKET LIST\nLEAP YEAR\nSET A TRAP\nLEVEL 42", "BUCKETLIST|LEAPYEAR|SETATRAP|LEVEL42|"},
        {"cat n. a pet\nrun v.\nRoe v. Wade", "CAT a pet|RUN|ROEVWADE|"},
        {"1 UP\n1 WOOD\n1 YARD", "1UP|1WOOD|1YARD|"},
        {"Name: ______\nDate: __/__/___\n\n1. cat ______\n2. date ______", "CAT|DATE|"},
        {"library (Big, quiet place)\ncat (n.)\nemu [n] a bird\ndog (noun) - Barker\nhot dog (3,3)",
         "LIBRARY Big, quiet place|CAT|EMU a bird|DOG Barker|HOTDOG|"},
        {"Don't You (Forget About Me)\nFriend(s)\nHelp\nJude\nYesterday",
         "DONTYOUFORGETABOUTME|FRIENDS|HELP|JUDE|YESTERDAY|"},
        {"4\ncat/SM\n\tA comment\ndog/12,13\nrun\tpo:verb", "CAT|DOG|RUN|"},
        {"007\nAC/DC\nAND/OR", "007|ACDC|ANDOR|"},
        {"title: Pets\ncat: Pet\ndog: Barker\nnote: a memo", "CAT Pet|DOG Barker|NOTE a memo|"},
    };
    assert_lists(lists, CX_COUNT_OF(lists), NULL);
}

static void entries_side_by_side_come_in_the_order_of_their_numbers(void **state)
{
    (void)state;
    static const char *const layouts[] = {
        "1. cat    4. fox\n2. dog    5. gnu\n3. emu",
        "1.\tcat\t2.\tdog\n3.\temu\t4.\tfox\n5.\tgnu",
        "1 cat 3 emu 5 gnu\n2 dog 4 fox",
        "1) cat, 2) dog, 3) emu, 4) fox, 5) gnu",
        "1,cat,,4,fox\n2,dog,,5,gnu\n3,emu,,,",
        "No;Word;No;Word\n1;cat;4;fox\n2;dog;5;gnu\n3;emu",
        "• cat  • dog  • emu\n• fox  • gnu",
        "cat   dog\nemu   fox\ngnu",
        "Week 1: cat, dog, emu\nWeek 2: fox, gnu",
        "cat (n.), dog (n.), emu, fox, and gnu",
    };
    for (size_t i = 0; i < CX_COUNT_OF(layouts); i++)
        assert_lists(&(example){layouts[i], "CAT|DOG|EMU|FOX|GNU|"}, 1, NULL);
}

static void a_doubtful_reading_is_named(void **state)
{
    (void)state;
    static const struct {
        example list;
        const char *warning;
    } cases[] = {
        {{"cat dog emu fox", "CAT|DOG|EMU|FOX|"}, "'cat dog emu fox' was read as several words"},
        {{"a stitch in time", "ASTITCHINTIME|"}, "'a stitch in time' was read as one phrase"},
        {{"cat, dog, emu and fox", "CAT|DOG|EMUANDFOX|"}, "'emu and fox' was read as one phrase"},
        {{"cat,fox\ndog,gnu", "CAT fox|DOG gnu|"}, "'cat,fox' was read as one word and its clue"},
        {{"A small pet,cat\nIt barks,dog", "CAT A small pet|DOG It barks|"},
         "a clue and then its word"},
        {{"Paris\nRome\n\nemu\nfox", "PARIS|ROME|EMU|FOX|"}, "'Paris' was read as a word"},
        {{"cow\npig\nwww.example.org", "COW|PIG|"}, "'www.example.org' looks like a heading"},
        {{"11;Eleven\n12;Twelve", "ELEVEN|TWELVE|"}, "a number and then a word"},
        {{"never say never again\nmany hands make light work\nwaste not want not",
          "NEVERSAYNEVERAGAIN|MANYHANDSMAKELIGHTWORK|WASTENOTWANTNOT|"},
         "was read as one phrase"},
        {{"Martin Luther King Jr\nOliver Wendell Holmes Jr",
          "MARTINLUTHERKINGJR|OLIVERWENDELLHOLMESJR|"},
         "was read as one phrase"},
        {{"17,cat\n5,dog", "CAT|DOG|"}, "'17,cat' was read as a number and then a word"},
        {{"Animals\ncat\ndog", "ANIMALS|CAT|DOG|"}, "'Animals' was read as a word"},
        {{"cat\ndog\n\nFrench fries\nfig", "CAT|DOG|FRENCHFRIES|FIG|"},
         "'French fries' was read as a"},
        {{"A. Lincoln\nB. Obama\nC. Coolidge", "LINCOLN|OBAMA|COOLIDGE|"},
         "'A. Lincoln' was read as a list's letter"},
        {{"1. Adams\n2. Obama\n3. Polk\nG. Ford;60", "ADAMS|OBAMA|POLK|FORD 60|"},
         "'G. Ford;60' was read as a list's letter"},
        {{"cat;1.0\ndog;0.75\nemu;0,2", "CAT 1|DOG 1|EMU 0|"},
         "'dog;0.75' was read with its score rounded"},
        {{"2\ncat\ndog", "CAT|DOG|"}, "'2' was read as the number of words"},
        {{"cat\ndog\n\nWeek 2\nemu\nPage 1 of 1", "CAT|DOG|EMU|"},
         "'Week 2' looks like a heading; if it is a word, write it as the others are, or give it a "
         "score. Then come 'Page 1 of 1'"},
    };
    for (size_t i = 0; i < CX_COUNT_OF(cases); i++)
        assert_lists(&cases[i].list, 1, cases[i].warning);
}

static void a_title_is_skipped_but_never_silently(void **state)
{
    (void)state;
    static const example lists[] = {
        {"Farm animals\n\ncow\npig", "COW|PIG|"},
        {"Week 3 words\ncow\npig", "COW|PIG|"},
        {"Animals\n=======\ncow\npig", "COW|PIG|"},
        {"Word\ncow\npig", "COW|PIG|"},
        {"Farm animals\ncow;Moos\npig;Oinks", "COW Moos|PIG Oinks|"},
        {"Animals,\n,\nword,score\ncow,60", "COW 60|"},
        {"Week 12 Spellings\ncow\npig", "COW|PIG|"},
        {"Oak Class\nMrs Smith\n\ncow\npig\nhen", "COW|PIG|HEN|"},
        {"Mrs Smith - Year 4\nAnimals\n\ncow\npig\nhen", "COW|PIG|HEN|"},
        {"Science - Unit 2\ncow - It moos\npig - It oinks", "COW It moos|PIG It oinks|"},
        {"Name: Jane\nLearn these for Friday.\ncow\npig", "COW|PIG|"},
        {"Animals\n1. cow\n2. pig", "COW|PIG|"},
        {"Animals\ncow\npig\n\nFruit\nfig\npear", "COW|PIG|FIG|PEAR|"},
        {",0\n0,cow\n1,pig", "COW|PIG|"},
        {"Front,Back\ncow,It moos\npig,It oinks", "COW It moos|PIG It oinks|"},
        {"No.,Animal\n1,cow\n2,pig", "COW|PIG|"},
        {"Animal,Definition\nCow,It moos", "COW It moos|"},
        {"List 1,List 2\ncow,pig\nhen,ram", "COW|PIG|HEN|RAM|"},
        {"Sana;Pisteet\ncow;60\npig;70", "COW 60|PIG 70|"},
    };
    assert_lists(lists, CX_COUNT_OF(lists), "looks like a title");
}

static void skipped_lines_make_one_warning(void **state)
{
    (void)state;
    static const example list = {"cat;60\ndog;101\n?!\nemu;-1\nowl", "CAT 60|OWL|"};
    assert_lists(&list, 1,
                 "skipped 3 lines of the word list, of which this is the first: 'dog;101'");
}

static void entries_keep_their_spelling_and_line(void **state)
{
    (void)state;
    cx_arena arena = {0};
    const cx_folding folding = {0};
    cx_entries entries;
    cx_span text = cx_span_of("cat;\"Two\nlines\"\n\n Crème brûlée ;Dessert");
    const cx_file *file = &(cx_file){"list", text, false};
    assert_true(cx_entries_read((cx_files){&file, 1}, &folding, &arena, NULL, &entries, NULL));
    assert_int_equal(entries.count, 2);
    assert_int_equal(entries.items[0].line, 1);
    assert_int_equal(entries.items[1].line, 4);
    assert_true(cx_span_equal(entries.items[1].spelling, cx_span_of("Crème brûlée")));
    cx_arena_free(&arena);
}

static void files_are_decoded_or_refused(void **state)
{
    (void)state;
    test_bench bench;
    test_open(&bench);
    assert_string_equal(read_list(&bench, (cx_span){"\xFF\xFEo\0x\0;\0\x37\0", 10}), "OX 7|");
    assert_contains(read_list(&bench, cx_span_of("# empty\n")), "list: the word list has no words");
    assert_contains(read_list(&bench, cx_span_of("PK\3\4")), "list: this is not a text file");
    test_close(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folding_drops_case_punctuation_and_accents),
        cmocka_unit_test(kept_letters_stay),
        cmocka_unit_test(every_notation_is_read),
        cmocka_unit_test(each_column_gets_its_role_from_its_values),
        cmocka_unit_test(marks_and_remarks_are_no_part_of_a_word),
        cmocka_unit_test(entries_side_by_side_come_in_the_order_of_their_numbers),
        cmocka_unit_test(a_doubtful_reading_is_named),
        cmocka_unit_test(a_title_is_skipped_but_never_silently),
        cmocka_unit_test(skipped_lines_make_one_warning),
        cmocka_unit_test(entries_keep_their_spelling_and_line),
        cmocka_unit_test(files_are_decoded_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
