#include "api/verbs/verbs.h"

static const cx_verb_entry verbs[] = {
    {{"solve", "[INPUT...]", "Find a solution, and prove whether it is the only one",
      "Solves each puzzle and says whether the solution is unique. A crossword grid is filled "
      "from a word list, best words first, and no second fill is sought.",
      "cruxel solve 'SEND + MORE = MONEY'\n"
      "cruxel solve puzzles.txt --format line\n"
      "cruxel solve grid.txt --words mine.dict -o filled.puz\n"
      "cruxel solve 'TWO + TWO = FOUR' --all"},
     .id = CX_SOLVE,
     .answer_run = cx_solve_run,
     .takes_parts = true,
     .gives_puzzles = true},
    {{"count", "[INPUT...]", "Count the solutions exactly, or estimate their number",
      "Counts every solution of each puzzle, on every core. A count of 0 is no failure. For a "
      "sudoku with too many to visit, --estimate gives an approximate count with its error.",
      "cruxel count 'TWO + TWO = FOUR'\n"
      "cruxel count .../.../... --min-score 60\n"
      "cruxel count 123456/....../....../....../....../...... --estimate"},
     .id = CX_COUNT,
     .answer_run = cx_count_run,
     .takes_parts = true,
     .terse = true},
    {{"check", "PUZZLE ATTEMPT", "Say whether an attempt is correct, and where it is not",
      "Holds an attempt against the rules of its puzzle, without solving it. For a list of "
      "puzzles, give one attempt a line.",
      "cruxel check 'SEND + MORE = MONEY' '9567 + 1085 = 10652'\n"
      "cruxel check sudoku.txt my-answer.txt"},
     .id = CX_CHECK,
     .run = cx_run_check,
     .answer_item = cx_check_item},
    {{"explain", "[INPUT...]", "Show the steps that a person would take",
      "Solves each puzzle by named steps, simplest first. For a crossword grid it shows where the "
      "grid is tight, or which slots make it impossible.",
      "cruxel explain 'SEND + MORE = MONEY'\n"
      "cruxel explain sudoku.txt --next"},
     .id = CX_EXPLAIN,
     .answer_item = cx_explain_item},
    {{"rate", "[INPUT...]", "Grade the difficulty",
      "Gives each puzzle a rating and a level, from the steps that solve it.",
      "cruxel rate puzzles.txt --format line"},
     .id = CX_RATE,
     .answer_item = cx_rate_item,
     .terse = true},
    {{"generate", "KIND", "Make new puzzles",
      "Makes distinct puzzles of one kind. A seed gives the same puzzles on every machine, and a "
      "run with a larger -n starts with the puzzles of a smaller one.",
      "cruxel generate sudoku -n 20 --level hard\n"
      "cruxel generate alphametic --words names.txt\n"
      "cruxel generate crossword --size 15x15 --theme CROSSEDWIRES --theme SOLVEDATLAST\n"
      "cruxel generate fillin --words spelling.txt --hidden CAT"},
     .id = CX_GENERATE,
     .run = cx_run_generate,
     .gives_puzzles = true},
    {{"words", "PATTERN", "Look words up",
      "Lists the words that match a pattern, best first. In a pattern, - . ? and _ stand for any "
      "letter, * for any number of letters, [AEIOU] for one of a set and [^S] for one outside it.",
      "cruxel words D-G\n"
      "cruxel words '*OLOGY' --length 9 --all\n"
      "cruxel words --anagram LISTEN\n"
      "cruxel words --anagram ASTRONOMER --multiword 2\n"
      "cruxel words --hiding OSLO"},
     .id = CX_WORDS,
     .run = cx_run_words},
    {{"clues", "WORD", "List clues for a word",
      "Lists the clues that a word or phrase has had in the crosswords of --puzzles, and then its "
      "built-in dictionary clues, the most familiar senses first.",
      "cruxel clues OBOE\n"
      "cruxel clues 'ice cream' --puzzles my-crosswords/"},
     .id = CX_CLUES,
     .run = cx_run_clues},
    {{"suggest", "GRID",
      "List a slot's words, or each sudoku cell's values, that lead to a solution",
      "For a crossword, tries the words that fit a slot, best first, and gives each as soon as the "
      "rest of the grid has been filled around it. For a sudoku or a kakuro, gives the true "
      "candidates: the values that each cell has in some solution.",
      "cruxel suggest grid.txt --slot 17A\n"
      "cruxel suggest sudoku.txt"},
     .id = CX_SUGGEST,
     .answer_item = cx_suggest_item},
    {{"info", "[INPUT...]", "Describe a puzzle: size, title, statistics and faults",
      "Describes each puzzle without solving it. With --format json, gives all that is needed to "
      "draw it. With --needless, also searches for the clues that a unique sudoku does not need.",
      "cruxel info daily.puz\n"
      "cruxel info killer.txt --needless"},
     .id = CX_INFO,
     .answer_item = cx_describe_item},
    {{"convert", "IN OUT", "Save a puzzle in another format",
      "Writes the puzzles of IN in the format of OUT's ending, and warns of anything that the "
      "format cannot hold. The endings are txt, json and ipuz; for crosswords puz, jpz, xd and "
      "puz.txt (Across Lite text); "
      "for sudoku sdk, sdm and csv, and fpuzzles and sudokupad, which are links to play it on "
      "those sites.",
      "cruxel convert daily.puz daily.ipuz\n"
      "cruxel convert puzzles.csv puzzles.sdm\n"
      "cruxel convert killer.txt --to sudokupad"},
     .id = CX_CONVERT,
     .answer_item = cx_convert_item,
     .gives_puzzles = true},
    {{"print", "INPUT... -o OUT", "Lay puzzles out as a PDF, SVG or PNG",
      "Prints one puzzle or a whole book of mixed kinds, with the answers at the end. A puzzle "
      "with no solution or several is refused. A book file, which starts with 'cruxel-book: 1', "
      "describes a book with a title page, contents and sections, and has its puzzles made.",
      "cruxel print daily.puz -o daily.pdf\n"
      "cruxel print examples/book/book.txt -o book.pdf\n"
      "cruxel generate sudoku -n 200 --level hard | cruxel print --per-page 4 -o book.pdf"},
     .id = CX_PRINT},
    {{"serve", "", "Serve the HTTP API and the web page",
      "Answers the other verbs over HTTP, and serves a page to solve, play and construct in. The "
      "API's manual is at /docs. A list given with --words goes by its file's name, without the "
      "ending; --threads is the number of long searches that run at once.",
      "cruxel serve\n"
      "cruxel serve --port 8080 --words mine.dict --redis redis://localhost"},
     .id = CX_SERVE},
    {{"personal", "[score N WORD... | ban WORD... | forget WORD... | import FILE | list | path]",
      "Score or ban words for good",
      "Keeps your own scores and bans in a text file, which the command applies on top of any word "
      "list. forget undoes a score or a ban. --no-personal leaves the file out of one run, and "
      "CRUXEL_PERSONAL names another file or, if it is empty, none.",
      "cruxel personal score 80 'road trip' emoji\n"
      "cruxel personal ban moist\n"
      "cruxel personal forget moist"},
     .id = CX_PERSONAL},
    {{"split", "INPUT --parts N -o DIR", "Cut one long search into parts for many machines",
      "Writes disjoint part files of much the same size. Give each to count or solve, with the "
      "same "
      "word list and --format json, and join the results with merge. A part keeps the other "
      "options, and can be split again. Without -o, each part is a line of the output.",
      "cruxel split ....../....../....../....../....../...... --parts 100 -o parts\n"
      "cruxel split parts/part-007.json --parts 10 -o finer"},
     .id = CX_SPLIT,
     .answer_item = cx_split_item,
     .takes_parts = true},
    {{"merge", "[RESULT...]", "Join the results of a search's parts",
      "Reads the JSON that count, solve or solve --all wrote for each part, and gives the result "
      "of the whole search. If a part is missing or repeated, it says so and gives no total.",
      "cruxel count parts/*.json --format json | cruxel merge\n"
      "cruxel merge results/*.json --format line"},
     .id = CX_MERGE,
     .run = cx_run_merge,
     .terse = true},
};

const cruxel_verb_info *cruxel_verb_at(size_t index)
{
    return index < CX_COUNT_OF(verbs) ? &verbs[index].info : NULL;
}

const cx_verb_entry *cx_verb_named(const char *name)
{
    for (size_t i = 0; i < CX_COUNT_OF(verbs); i++)
        if (strcmp(name, verbs[i].info.name) == 0)
            return &verbs[i];
    return NULL;
}

bool cruxel_verb_takes(const char *verb, const cruxel_option_info *option)
{
    const cx_verb_entry *entry = cx_verb_named(verb);
    return entry && cx_option_serves(option, entry->id);
}
