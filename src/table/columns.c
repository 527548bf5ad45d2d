/* Giving each column its role: by its name if it has one, or else by the points of its values. */
#include "base/compiler.h"
#include "table/internal.h"

#define NAME_THEM "; if that is wrong, name the columns in a first line such as word,clue"

/* The features of a column, besides those of its values. */
enum {
    TEXT = 1 << CX_FEATURES,
    TERSE = TEXT << 1,    /* as words are */
    PROSE = TEXT << 2,    /* as clues are */
    GAPS = TEXT << 3,     /* some rows leave it empty */
    FROM_ONE = TEXT << 4, /* it counts from 0 or 1 */
    SPILL = TEXT << 5,    /* made by the separators within clues */

    /* These depend on the roles that have been given so far. */
    FIRST = TEXT << 6,     /* of the text that is left; or, for numbers, of all the columns */
    ONLY_TEXT = TEXT << 7, /* that is left */
    AFTER_WORDS = TEXT << 8,
    BY_DIRECTION = TEXT << 9,
    WITH_SLOTS = TEXT << 10,
    NEEDS_CLUES = TEXT << 11, /* it is a file of clues, and no column has them yet */
};

/* A column gets the points if it has all of `has` and none of `lacks`. */
static const struct {
    cx_field_role role;
    unsigned has, lacks;
    int points;
} rules[] = {
    {CX_FIELD_SLOT, CX_SLOT_NAME, 0, 1},
    {CX_FIELD_DIRECTION, CX_DIRECTION_NAME, 0, 1},

    /* The first text has the words, unless it is prose and a later one is terse. */
    {CX_FIELD_WORD, TEXT, 0, 20},
    {CX_FIELD_WORD, TEXT | FIRST, 0, 6},
    {CX_FIELD_WORD, TERSE, GAPS, 4},
    {CX_FIELD_WORD, PROSE, 0, -4},
    /* Words may be numbers, and then they need the text for their clues: "144,A dozen dozen". */
    {CX_FIELD_WORD, CX_NUMERIC | FIRST, FROM_ONE | BY_DIRECTION | NEEDS_CLUES, 23},
    {CX_FIELD_WORD, CX_RUNNING, 0, -3},
    {CX_FIELD_WORD, ONLY_TEXT, 0, -4},
    /* What stands beside a slot is its clue, unless it is in capitals or fits the grid. */
    {CX_FIELD_WORD, TEXT | WITH_SLOTS | NEEDS_CLUES, 0, -40},
    {CX_FIELD_WORD, TEXT | WITH_SLOTS | CX_CAPITALS, 0, 30},
    {CX_FIELD_WORD, TEXT | CX_ANSWER, 0, 60},

    {CX_FIELD_SCORE, CX_NUMERIC | AFTER_WORDS, CX_TOO_HIGH | BY_DIRECTION, 2},
    {CX_FIELD_SCORE, CX_NUMERIC | AFTER_WORDS | FIRST, BY_DIRECTION, 1},
    {CX_FIELD_SCORE, CX_NUMERIC | CX_REPEATED,
     AFTER_WORDS | CX_RUNNING | CX_TOO_HIGH | BY_DIRECTION | NEEDS_CLUES, 1},

    {CX_FIELD_NUMBER, CX_NUMERIC | BY_DIRECTION, 0, 2},
    {CX_FIELD_NUMBER, CX_NUMERIC, AFTER_WORDS, 1},

    /* The first text that is left has the clues. */
    {CX_FIELD_CLUE, TEXT, 0, 2},
    {CX_FIELD_CLUE, CX_NUMERIC | AFTER_WORDS, 0, 1},
};

/* Leaves a column only the features that its values and its neighbours bear out. */
static unsigned describe(const cx_table *table, const cx_survey *survey, int index)
{
    const cx_histogram *column = &survey->columns[index], *before = column - (index > 0);
    unsigned most = cx_in_most(column), all = cx_in_all(column);
    bool is_sparse = 2 * column->values <= survey->rows && column[1].values <= column->values;
    bool follows_comma = all & CX_SPACED && !(cx_in_most(&survey->columns[1]) & CX_SPACED);
    if (column->values == 0 || (index > 1 && (is_sparse || follows_comma)))
        return SPILL;
    if (most & CX_NUMERIC && !(all & CX_ANSWER)) {
        int repeats = cx_histogram_count(column, CX_REPEATED);
        bool is_notation = table->layout.separator == ';' && index == 1; /* WORD;SCORE */
        if (all & CX_LENGTH && !is_notation && !(most & CX_RUNNING) && repeats < survey->rows - 1)
            return CX_LENGTH;
        return (most & (CX_NUMERIC | CX_RUNNING | CX_TOO_HIGH)) | (repeats ? CX_REPEATED : 0) |
               (most & CX_RUNNING && column->first_number <= 1 ? FROM_ONE : 0);
    }
    if (table->key ? most & CX_SLOT_NAME : all & CX_SLOT_NAME && column->values > 1)
        return CX_SLOT_NAME;
    if (all & CX_DIRECTION_NAME && survey->width > 2 &&
        (cx_in_all(before) | cx_in_all(column + 1)) & CX_NUMERIC)
        return CX_DIRECTION_NAME;
    if (most & CX_WORDLESS ||
        (most & CX_WORD_CLASS && (index > 1 || !(cx_in_most(before) & CX_NUMERIC))))
        return 0;
    bool is_prose = survey->rows > 1 && most & CX_PHRASE && !(most & CX_CAPITALS) &&
                    most & (CX_CAPITALISED | (table->layout.separator == ';' ? 0 : CX_SENTENCE));
    return TEXT | (most & (CX_ANY_CASE | CX_PHRASE | CX_ANSWER)) | (is_prose ? PROSE : 0) |
           (most & (CX_PHRASE | CX_CAPITALISED) ? 0 : TERSE) |
           (column->values < survey->rows ? GAPS : 0);
}

typedef struct role_choice {
    const cx_table *table;
    unsigned left[CX_MAX_COLUMNS]; /* each column's features, or none once it has a role */
    int column_of[CX_FIELD_ROLES]; /* from 1, so that 0 is none */
} role_choice;

static void give_role(role_choice *choice, int index, cx_field_role role)
{
    choice->left[index] = 0;
    choice->column_of[role] = choice->column_of[role] ? choice->column_of[role] : index + 1;
}

/* Exact names come first. A column of slots is one, whatever it is called. */
static void apply_names(role_choice *choice, const cx_row_fields *names)
{
    const cx_table *table = choice->table;
    for (int loosely = 0; loosely <= 1; loosely++) {
        for (int index = 0; index < CX_MIN(names->count, table->layout.columns); index++) {
            cx_field_role role = cx_role_named(names->items[index], loosely);
            bool is_sure = !loosely && table->layout.header.data && (role || !table->key);
            bool suits = choice->left[index] & (role >= CX_FIELD_CLUE ? TEXT : CX_NUMERIC);
            if (role != CX_FIELD_ROLES && choice->left[index] != CX_SLOT_NAME && (is_sure || suits))
                give_role(choice, index, role);
        }
    }
}

/* The features that a column has from its place among the others. */
static unsigned place_of(const role_choice *choice, int index)
{
    const int *column_of = choice->column_of;
    int texts = 0, texts_before = 0, direction = column_of[CX_FIELD_DIRECTION];
    for (int other = 0; other < choice->table->layout.columns; other++) {
        texts += (choice->left[other] & TEXT) != 0;
        texts_before = other < index ? texts : texts_before;
    }
    int words = column_of[CX_FIELD_WORD] ? column_of[CX_FIELD_WORD] : column_of[CX_FIELD_SLOT];
    bool is_text = choice->left[index] & TEXT;
    return ((is_text ? texts_before == 0 : index == words) ? FIRST : 0) |
           (is_text && texts == 1 ? ONLY_TEXT : 0) |
           ((words ? index >= words : texts_before > 0) ? AFTER_WORDS : 0) |
           (direction && (index == direction || index + 2 == direction) ? BY_DIRECTION : 0) |
           (direction || column_of[CX_FIELD_SLOT] ? WITH_SLOTS : 0) |
           (choice->table->key && !column_of[CX_FIELD_CLUE] ? NEEDS_CLUES : 0);
}

/* Gives the role to the first column with the most points, if any has some. */
static void give_to_best(role_choice *choice, cx_field_role role)
{
    int best = 0, most = 0;
    for (int index = 0; index < choice->table->layout.columns; index++) {
        unsigned features = choice->left[index] | place_of(choice, index);
        int points = 0;
        for (size_t i = 0; i < CX_COUNT_OF(rules); i++)
            if (rules[i].role == role &&
                (features & (rules[i].has | rules[i].lacks)) == rules[i].has)
                points += rules[i].points;
        /* The only text in a file of clues has the clues, unless the lines start with it. */
        if (role == CX_FIELD_WORD && features & ONLY_TEXT && features & NEEDS_CLUES &&
            (index > 0 || features & WITH_SLOTS))
            continue;
        best = points > most ? index : best;
        most = CX_MAX(most, points);
    }
    if (most > 0 && !choice->column_of[role])
        give_role(choice, best, role);
}

/* With no header, a clue takes the rest of its row, and any row may add a score and a clue. */
static void leave_room(cx_table_layout *layout, const role_choice *choice)
{
    const int *column_of = choice->column_of;
    int count = layout->columns;
    while (count > 1 && choice->left[count - 1] & (TEXT | SPILL))
        count--;
    bool is_scored = count > 1 && (column_of[CX_FIELD_SCORE] == 2 || choice->left[1] == SPILL);
    bool is_usual = (column_of[CX_FIELD_WORD] == 1 || column_of[CX_FIELD_SLOT] == 1) &&
                    count == 1 + is_scored + (column_of[CX_FIELD_CLUE] == count);
    for (int role = CX_FIELD_SCORE; role <= CX_FIELD_CLUE && count < CX_MAX_COLUMNS; role++)
        if (!column_of[role] && !column_of[CX_FIELD_CLUE])
            layout->roles[count++] = (uint8_t)role;
    layout->columns = is_usual ? 0 : count;
}

/* How the columns were read, if values that could be words are not taken for any; or NULL. */
static const char *doubtful_reading(const role_choice *choice, const cx_survey *survey)
{
    const cx_table *table = choice->table;
    int words = choice->column_of[CX_FIELD_WORD] - 1, clues = choice->column_of[CX_FIELD_CLUE] - 1;
    if (clues >= 0 && clues < words)
        return "was read as a clue and then its word" NAME_THEM;
    if (clues >= 0 && !survey->columns[clues].numbers) {
        unsigned word = describe(table, survey, words), clue = describe(table, survey, clues);
        bool is_terse = !((clue | cx_in_most(&survey->columns[clues + 1])) & CX_PHRASE);
        bool are_alike =
            !((word ^ clue) & CX_ANY_CASE) && cx_is_one_of(table->layout.separator, "\t,_");
        bool leaves_text =
            survey->most_filled >= CX_WIDE_ROW && describe(table, survey, clues + 1) & TEXT;
        if ((is_terse && (are_alike || word & (PROSE | CX_NUMERIC))) || leaves_text)
            return "was read as one word and its clue" NAME_THEM
                   ", or put each word on a line of its own";
    }
    if (choice->column_of[CX_FIELD_NUMBER] == 1 && !choice->column_of[CX_FIELD_DIRECTION] &&
        !(describe(table, survey, 0) & (survey->width == 2 ? FROM_ONE : CX_RUNNING)))
        return "was read as a number and then a word" NAME_THEM;
    return NULL;
}

/* "cat,Animals,A small pet": the clues are single words, and a later column is prose. */
static bool has_likelier_clues(const role_choice *choice, const cx_survey *survey)
{
    int clues = choice->column_of[CX_FIELD_CLUE];
    unsigned later = 0;
    for (int index = clues; clues > 0 && index < choice->table->layout.columns; index++)
        later |= choice->left[index];
    return later & PROSE && !(describe(choice->table, survey, clues - 1) & CX_PHRASE);
}

void cx_choose_roles(cx_table *table, const cx_survey *survey, cx_span first)
{
    static const cx_field_role order[] = {CX_FIELD_SLOT,  CX_FIELD_DIRECTION, CX_FIELD_WORD,
                                          CX_FIELD_SCORE, CX_FIELD_NUMBER,    CX_FIELD_CLUE};
    cx_table_layout *layout = &table->layout;
    role_choice choice = {table, {0}, {0}};
    for (int index = 0; index < layout->columns; index++)
        choice.left[index] = describe(table, survey, index);
    apply_names(&choice, &survey->names);
    bool is_named = choice.column_of[CX_FIELD_WORD];
    for (size_t i = 0; i < CX_COUNT_OF(order); i++) {
        if (table->key || !is_named || !layout->header.data)
            give_to_best(&choice, order[i]);
        if (order[i] == CX_FIELD_WORD && !table->key && !choice.column_of[CX_FIELD_WORD])
            give_role(&choice, 0, CX_FIELD_WORD);
    }
    for (int role = CX_FIELD_NUMBER; role < CX_FIELD_ROLES; role++)
        if (choice.column_of[role])
            layout->roles[choice.column_of[role] - 1] = (uint8_t)role;
    if (!is_named && !table->key)
        cx_raise_doubt(&table->of_layout, first, doubtful_reading(&choice, survey));
    if (!layout->header.data && has_likelier_clues(&choice, survey))
        cx_raise_doubt(&table->of_layout, first,
                       "was read with its clue straight after the word or slot" NAME_THEM);
    if (!layout->header.data)
        leave_room(layout, &choice);
}
