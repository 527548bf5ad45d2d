#include "kinds/sudoku/notation/extras.h"

#include "base/phrase.h"
#include "digits/cut.h"
#include "digits/notation.h"
#include "kinds/margins.h"
#include "kinds/stray_clues.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/notation/symbols.h"

/*
 * These are the words of titles, and so are not the registry's: a title that says "kropki" is borne
 * out by either kind of dot, and one that says "odd" or "room" need not mean a rule at all.
 */
const char cx_sudoku_rule_names[] =
    "rule: variant: constraint: regions: boxes: symbols: zone: "
    "diagonal sudokux=diagonal xsudoku=diagonal windoku hyper=windoku hypersudoku=windoku "
    "antiknight=knight knight knights=knight antiking=king kingsmove=king killer=cage cage "
    "cages=cage jigsaw=regions irregular=regions squiggly=regions disjoint "
    "nonconsecutive=consecutive miraclesudoku=consecutive noboxes=boxes disjointgroups=disjoint "
    "alldots alldifferences allratios allxv "
    "thermo thermometer=thermo arrow arrows=arrow renban nabner whisper palindrome entropic "
    "regionsum kropki=difference|ratio|dot|white|black consecutive=consecutive|difference|white "
    "xv=x:|v:|allxv evenodd=odd|even oddeven=odd|even quadruple=quad "
    "greaterthan=greater inequality=greater|inequality futoshiki=greater|inequality "
    "calcudoku=cage kenken=cage sandwich skyscraper littlekiller=little|lk xsums=xsum|x-sum "
    "numberedrooms=room "
    /* cruxel has none of these */
    "antiqueen argyle asterisk girandola centerdot";

/* In the order in which they are read, for a rule may depend on the boxes. */
typedef enum topic {
    NO_EXTRA,
    SYMBOLS,
    DIVISION,
    RULE,
    CLUE,
    MARKS,
    UNKNOWN, /* it names cells, so to pass over it would solve some other puzzle */
} topic;

typedef struct extra {
    topic about;
    const cx_constraint_type *type; /* of a division or a clue */
    cx_line line;
    cx_span word; /* its first, or its type's name */
    cx_span rest; /* after that, with the rows of a regions: block */
} extra;

/*
 * Some clues have everyday names, which a line with a colon but no cells may start with: "Room 4:
 * Maths", or "X marks the spot: a puzzle".
 */
static bool is_title(const extra *found)
{
    cx_span head = cx_span_between(found->rest.data, cx_span_find_any(found->rest, ":"));
    if (found->type != &cx_room_type && cx_span_only(found->rest, "0123456789+-*/: "))
        return false;
    return cx_clue_likeness(found->line.text, cx_sudoku_rule_names, cx_span_of("")) <
           (cx_span_only(head, "0123456789 ") ? CX_MENTIONS_RULE : CX_NAMES_RULE);
}

static topic topic_of(const extra *found)
{
    cx_span word = found->word, rest = cx_span_trim(found->rest);
    cx_form form = found->type ? found->type->form : CX_FORM_IMPLIED;
    bool keyed = rest.size > 0 && rest.data[0] == ':', has_colon = cx_span_find_any(rest, ":");
    if (keyed && cx_span_is(word, "symbols"))
        return SYMBOLS;
    if (keyed && cx_span_is_among(word, "rule rules variant"))
        return RULE;
    if (keyed && form == CX_FORM_DIVISION)
        return DIVISION;
    if (form == CX_FORM_CLUE && (cx_names_a_cell(rest) || (has_colon && !is_title(found))))
        return CLUE;
    /* Regions under a misspelt key would pass for a puzzle of their own. */
    if (keyed && rest.size > CX_CLASSIC_CELLS &&
        cx_rule_likeness(cx_span_trim(found->line.text), "regions:", rest) == CX_LIKE_CLUE)
        return UNKNOWN;
    if (!has_colon || !cx_names_a_cell(rest) || cx_span_find_any(rest, "/."))
        return NO_EXTRA;
    return cx_span_is(word, "marks") ? MARKS : UNKNOWN;
}

static extra classify(cx_line line)
{
    cx_span text = cx_span_trim(line.text);
    extra found = {NO_EXTRA, .line = line, .rest = text};
    /* This is asked of every line beside a puzzle of any kind, and to look up a name is slow. */
    if (!memchr(text.data, ':', text.size) && !cx_names_a_cell(text))
        return found;
    found.type = cx_take_clue_name(&found.rest);
    found.word = cx_span_between(text.data, found.rest.data);
    if (found.type || found.word.size >= 3)
        found.about = topic_of(&found);
    return found;
}

static int count_region_symbols(cx_span text)
{
    return cx_cut_cells(text, CX_CUT_CHARACTERS, NULL, 0).count;
}

/* Regions may be written as a square, whose first row may share the line of the key. */
static void take_region_rows(cx_lines *lines, extra *found)
{
    int width = count_region_symbols(found->rest), rows = width > 0;
    const char *end = cx_span_end(found->rest);
    cx_lines ahead = *lines;
    for (cx_line line; rows < CX_MAX(width, 1); rows++) {
        if (width > CX_BOARD_MAX_SIZE || !cx_lines_next(&ahead, &line))
            return;
        int count = count_region_symbols(line.text);
        if (count == 0 || (rows > 0 && count != width) || classify(line).about != NO_EXTRA)
            return;
        width = count;
        end = cx_span_end(line.text);
    }
    found->rest = cx_span_between(found->rest.data, end);
    *lines = ahead;
}

/* Takes the next line, whatever it is. */
static bool next_extra(cx_lines *lines, extra *found)
{
    cx_line line;
    if (!cx_lines_next(lines, &line))
        return false;
    *found = classify(line);
    if (found->about == DIVISION && found->type == &cx_regions_type)
        take_region_rows(lines, found);
    return true;
}

bool cx_sudoku_skip_detail(cx_lines *lines)
{
    cx_lines ahead = *lines;
    extra found;
    if (!next_extra(&ahead, &found) || found.about == NO_EXTRA)
        return false;
    *lines = ahead;
    return true;
}

bool cx_extras_follow(cx_lines lines)
{
    return cx_lines_skip(&lines, cx_is_blank_or_comment) && cx_sudoku_skip_detail(&lines);
}

/* What follows the colon. */
static cx_span value_of(const extra *found)
{
    return cx_span_trim(cx_span_after(cx_span_trim(found->rest), 1));
}

bool cx_noboxes_follows(cx_lines lines)
{
    for (extra found; cx_lines_skip(&lines, cx_is_blank_or_comment) && next_extra(&lines, &found) &&
                      found.about != NO_EXTRA;) {
        cx_span names = found.about == RULE ? value_of(&found) : cx_span_of("");
        for (cx_span name; cx_next_rule_name(&names, &name);)
            if (cx_rule_named(name) == &cx_noboxes_type)
                return true;
    }
    return false;
}

bool cx_extras_symbols(cx_lines lines, cx_span *symbols, cx_place *place)
{
    for (extra found; next_extra(&lines, &found);) {
        if (found.about == SYMBOLS) {
            *symbols = value_of(&found);
            *place = cx_place_in(found.line, symbols->data);
            return true;
        }
    }
    return false;
}

/* ---- Reading each ---- */

static bool read_marks(cx_constraint_reader *reader, cx_span rest, uint64_t *marks)
{
    cx_span word = rest;
    int cell;
    cx_next_token(&rest, CX_CLUE_SEPARATORS, &word);
    if (!cx_read_cell(reader, word, &cell))
        return false;
    uint64_t values = 0;
    while (cx_next_token(&rest, CX_CLUE_SEPARATORS, &word)) {
        uint64_t more = cx_symbols_read_set(reader->board, word);
        if (!more)
            return cx_symbols_refuse(reader->board, word, cx_reader_place(reader, word),
                                     reader->error);
        values |= more;
    }
    marks[cell] &= values;
    return true;
}

/* There are too many clues to list, so it offers those with the same first letter. */
static bool refuse_unknown(const cx_constraint_reader *reader, cx_span word)
{
    cx_list alike = {.arena = reader->arena};
    const cx_constraint_type *type;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++)
        if ((type->form == CX_FORM_CLUE || type->form == CX_FORM_DIVISION) &&
            cx_ascii_upper(type->name[0]) == cx_ascii_upper(word.data[0]) &&
            !strpbrk(type->name, "+-*/"))
            cx_list_add(&alike, type->name);
    return cx_fail(reader->error, cx_reader_place(reader, word),
                   "'%.*s' is not a known clue; a sudoku may have rule:, regions: and marks lines, "
                   "and clues such as %s",
                   CX_SPAN_ARGS(cx_text_clip(word, 20)),
                   alike.count > 0 ? cx_list_and(&alike) : "cage, thermo and arrow");
}

/* `diagonal+ antiking` has always meant both diagonals, but now looks as if it meant one. */
static void warn_of_plus(const extra *found, cx_context *context)
{
    cx_span names = value_of(found);
    for (cx_span name; cx_next_rule_name(&names, &name);)
        if (cx_span_is(name, "diagonal") && cx_span_starts_with(names, "+ "))
            cx_warn(&context->warnings, NULL, cx_place_in(found->line, names.data),
                    "this + joins two rules, so both diagonals count; for the rising one alone, "
                    "put a comma after diagonal+");
}

static bool is_punctuation(char c)
{
    return c == ',' || c == ';' || c == ':' || c == '=';
}

/* Punctuation between only some of a clue's cells may have been meant to group them. */
static void warn_of_groups(const extra *found, cx_context *context)
{
    const char *mark = NULL, *end = cx_span_end(found->rest);
    int cells = 0, spaces = 0, before_mark = 0;
    for (const char *at = found->rest.data + 1; at + 1 < end; at++) {
        if (cx_ascii_upper(*at) != 'R' || !cx_is_digit(at[1]) || at[-1] == '-' || cells++ == 0)
            continue;
        const char *gap = at[-1] == ' ' ? at - 2 : at - 1;
        spaces += cx_is_digit(*gap);
        if (is_punctuation(*gap) && !mark) {
            mark = gap;
            before_mark = cells - 1;
        }
    }
    bool is_arrow = found->type == &cx_arrow_type;
    if (!mark || spaces == 0 ||
        (is_arrow && (before_mark == 1 || cx_is_digit(cx_span_trim(found->rest).data[0]))))
        return;
    cx_warn(&context->warnings, NULL, cx_place_in(found->line, mark),
            "this '%c' parts nothing, so the cells on both sides of it make one %s; %s", *mark,
            found->type->noun,
            is_arrow ? "for a pill of two cells, write arrow 2:" : "give each its own line");
}

static bool read_extra(const extra *found, cx_constraint_reader *reader, uint64_t *marks)
{
    reader->line = found->line;
    switch (found->about) {
    case DIVISION:
        return found->type->read(reader, value_of(found));
    case RULE:
        return cx_read_rules(reader, value_of(found));
    case CLUE:
        return cx_read_clue(reader, found->type, found->rest);
    case MARKS:
        return read_marks(reader, found->rest, marks);
    default:
        return refuse_unknown(reader, found->word);
    }
}

/* `noboxes` cancels regions too, which may not be what was meant. */
static bool drop_regions(const cx_board *board, cx_place place, cx_context *context)
{
    if (cx_board_constraints_of(board, &cx_regionsum_type).count > 0)
        return cx_fail(&context->error, place,
                       "noboxes takes away the regions that this puzzle's region sum lines go by; "
                       "remove one line or the other");
    cx_warn(&context->warnings, NULL, place,
            "noboxes leaves only the rows and columns, so the regions do not count; for a jigsaw, "
            "remove it");
    return true;
}

bool cx_extras_read(cx_lines lines, cx_board *board, uint64_t *marks, cx_context *context)
{
    uint64_t topics = 0;
    extra found;
    for (cx_lines ahead = lines; next_extra(&ahead, &found);) {
        topics |= cx_bit(found.about);
        if (found.about == RULE)
            warn_of_plus(&found, context);
        else if (found.about == CLUE)
            warn_of_groups(&found, context);
    }
    cx_constraint_reader reader = {board, context->arena, .error = &context->error};
    bool sound = true;
    for (topic about = DIVISION; about <= UNKNOWN; about++)
        for (cx_lines ahead = lines;
             sound && (topics & cx_bit(about)) && next_extra(&ahead, &found);)
            sound = found.about != about || read_extra(&found, &reader, marks);
    bool had_regions = board->regions;
    return cx_finish_constraints(&reader, sound) &&
           (!had_regions || board->regions ||
            drop_regions(board, (cx_place){lines.number, 1}, context));
}
