/* Reads an f-puzzles object. A key that is neither known nor decoration may be a rule. */
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/keys.h"
#include "formats/ipuz/ipuz.h"

/* Keys of the puzzle, of a cell and of a clue that say nothing about the rules or are read apart.
 */
static const char PLAIN_KEYS[] =
    "size grid title author ruleset solution negative highlightConflicts disabledlogic "
    "truecandidatesoptions successMessage metadata id cruxel:copyright cruxel:level cruxel:rating";
static const char CELL_KEYS[] = "value given region parity givenPencilMarks centerPencilMarks "
                                "cornerPencilMarks candidates highlight c cArray";
static const char CLUE_KEYS[] =
    "cell cells cloneCells lines value values direction baseC outlineC fontC width";

static const char SHAPES[] = "line rectangle circle text cage";
static const char FOG[] = "fogofwar foglight triggereffect";

typedef struct fpuzzles_reader {
    cx_import *import;
    const json_t *root;
    cx_losses decoration, losses;
    bool has_drawn_key; /* one that the sites need shapes for */

    /* The clue in hand. */
    const char *name;
    const cx_fpuzzles_key *key;
    cx_constraint clue;
    uint16_t cells[CX_BOARD_MAX_CELLS];
} fpuzzles_reader;

/* Whether a value is more than a way to leave its key out. */
static bool says_something(const json_t *value)
{
    if (json_is_array(value) || json_is_string(value))
        return json_array_size(value) + json_string_length(value) > 0;
    return value && !json_is_null(value) && !json_is_false(value);
}

static const char *unknown_member(const json_t *object, const char *known)
{
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)object, name,
                        value) if (says_something(value) &&
                                   !cx_span_is_among(cx_span_of(name), known)) return name;
    return NULL;
}

static cx_span text_of(const fpuzzles_reader *reader, const json_t *object, const char *member)
{
    return cx_ipuz_text(json_object_get(object, member), reader->import->context->arena);
}

/* Names come from the link, so they are made fit for one line of a message. */
static const char *shown(const fpuzzles_reader *reader, cx_span name)
{
    const char *line = cx_clean_line(cx_text_clip(name, 40), reader->import->context->arena);
    return line ? line : "";
}

static bool refuse(const fpuzzles_reader *reader, const char *particulars, cx_span quoted)
{
    return cx_import_refuse(reader->import,
                            "cruxel does not know the f-puzzles constraint \"%s\"%s%s%s%s%s",
                            shown(reader, cx_span_of(reader->name)), *particulars ? " " : "",
                            particulars, quoted.data ? " \"" : "",
                            quoted.data ? shown(reader, quoted) : "", quoted.data ? "\"" : "");
}

static bool fail(const fpuzzles_reader *reader, const char *fault)
{
    return cx_import_fail(reader->import, "in this f-puzzles puzzle, \"%s\" has %s", reader->name,
                          fault);
}

/* ---- The grid ---- */

static bool read_marks(fpuzzles_reader *reader, const json_t *entry, int cell)
{
    cx_import *import = reader->import;
    const json_t *value = json_object_get(entry, "value");
    const json_t *marks = json_object_get(entry, "givenPencilMarks");
    bool is_given = json_is_true(json_object_get(entry, "given")) && says_something(value);
    uint64_t values = 0;
    if (is_given && !cx_import_value(import, cell, cx_ipuz_number(value), &values))
        return false;
    for (size_t index = 0; !is_given && index < json_array_size(marks); index++)
        if (!cx_import_value(import, cell, cx_ipuz_number(json_array_get(marks, index)), &values))
            return false;
    if (values)
        import->marks[cell] = values;
    else if (cx_ipuz_number(value) > 0 ||
             says_something(json_object_get(entry, "centerPencilMarks")) ||
             says_something(json_object_get(entry, "cornerPencilMarks")))
        cx_lose(&reader->losses, CX_LOST_PROGRESS);
    return true;
}

/* A cell says only how it differs from a blank one in its usual box. */
static bool read_entry(fpuzzles_reader *reader, const json_t *entry, int cell, int *region)
{
    cx_import *import = reader->import;
    const json_t *label = json_object_get(entry, "region");
    if ((reader->name = unknown_member(entry, CELL_KEYS)))
        return refuse(reader, "of a cell", (cx_span){0});
    reader->name = "grid";
    if (!json_is_object(entry) || (says_something(label) && cx_ipuz_number(label) < 0))
        return fail(reader, "a damaged cell");
    *region = label ? (int)cx_ipuz_number(label) : cx_board_region(&import->board, cell);
    if (says_something(json_object_get(entry, "c")) ||
        says_something(json_object_get(entry, "cArray")))
        cx_lose(&reader->decoration, "colours");
    return read_marks(reader, entry, cell);
}

/* Early puzzles say in a cell that it is odd or even. */
static bool read_parity(fpuzzles_reader *reader, const json_t *entry, int cell)
{
    cx_span parity = text_of(reader, entry, "parity");
    reader->name = "parity";
    if (!cx_span_is_among(parity, "odd even"))
        return parity.size == 0 || refuse(reader, "with the value", parity);
    return cx_import_clue(reader->import,
                          (cx_constraint){cx_span_is(parity, "odd") ? &cx_odd_type : &cx_even_type,
                                          .cell_count = 1, .cells = &(uint16_t){(uint16_t)cell}});
}

static bool read_grid(fpuzzles_reader *reader)
{
    cx_import *import = reader->import;
    const json_t *rows = json_object_get(reader->root, "grid");
    const json_t *stated = json_object_get(reader->root, "size");
    int regions[CX_BOARD_MAX_CELLS];
    if (!json_is_array(rows))
        return cx_import_fail(import, "this is not an f-puzzles puzzle, as it has no \"grid\"");
    if (!cx_import_start(import, stated ? (uint64_t)CX_MAX(cx_ipuz_number(stated), 0)
                                        : json_array_size(rows)))
        return false;
    int size = import->board.size;
    bool sound = cx_ipuz_check_rows(rows, "grid", size, size, &import->context->error);
    for (int cell = 0; sound && cell < size * size; cell++)
        sound = read_entry(reader, cx_ipuz_cell(rows, size, cell), cell, &regions[cell]);
    sound = sound && cx_import_regions(import, regions, false);
    for (int cell = 0; sound && cell < size * size; cell++)
        sound = read_parity(reader, cx_ipuz_cell(rows, size, cell), cell);
    return sound;
}

/* ---- Cells ---- */

/* Rows and columns count from 1, and a clue outside the grid may be in the 0th. */
static bool read_place(const json_t *name, cx_move *place)
{
    cx_span rest = cx_span_of(json_is_string(name) ? json_string_value(name) : ""), row, column;
    uint64_t down, right;
    if (!cx_span_starts_with(rest, "R") || !cx_next_token(&rest, "RrCc", &row) ||
        !cx_span_starts_with(rest, "C") || !cx_next_token(&rest, "Cc", &column) || rest.size > 0 ||
        !cx_span_to_number(row, &down) || !cx_span_to_number(column, &right))
        return false;
    *place = (cx_move){(int)CX_MIN(down, INT16_MAX) - 1, (int)CX_MIN(right, INT16_MAX) - 1};
    return true;
}

static bool read_cell(const fpuzzles_reader *reader, const json_t *name, int *cell)
{
    cx_move place;
    if (!read_place(name, &place))
        return fail(reader, "a cell that is not written like R1C1");
    *cell = cx_board_move(&reader->import->board, 0, place);
    return *cell >= 0 || fail(reader, "a cell outside the grid");
}

/* Where a clue is about a set of cells, it may still name one twice, as a drawn loop does. */
static bool add_cell(fpuzzles_reader *reader, const json_t *name)
{
    cx_constraint *clue = &reader->clue;
    bool is_set = reader->key->shape == CX_SHAPE_MEMBER || clue->type == &cx_renban_type ||
                  clue->type == &cx_nabner_type;
    int cell;
    if (!read_cell(reader, name, &cell))
        return false;
    if (is_set && cx_clue_has_cell(clue, cell))
        return true;
    if (clue->cell_count == CX_BOARD_MAX_CELLS)
        return fail(reader, "a clue with too many cells");
    reader->cells[clue->cell_count++] = (uint16_t)cell;
    return true;
}

static bool add_cells(fpuzzles_reader *reader, const json_t *names, size_t first)
{
    if (!json_is_array(names))
        return fail(reader, "a clue without its list of cells");
    for (size_t index = first; index < json_array_size(names); index++)
        if (!add_cell(reader, json_array_get(names, index)))
            return false;
    return true;
}

/* ---- Each shape of clue. What a stray click leaves behind says nothing, and is passed over. ----
 */

static bool take(fpuzzles_reader *reader)
{
    return reader->clue.cell_count == 0 || cx_import_clue(reader->import, reader->clue);
}

static bool read_lines(fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *lines = json_object_get(entry, "lines");
    const cx_constraint_type *type = reader->clue.type;
    int shortest = type == &cx_between_type || type == &cx_zipper_type ? 3 : 2;
    for (size_t index = 0; index < json_array_size(lines); index++) {
        reader->clue.cell_count = 0;
        if (!add_cells(reader, json_array_get(lines, index), 0) ||
            (reader->clue.cell_count >= shortest && !take(reader)))
            return false;
    }
    return json_is_array(lines) || fail(reader, "a clue without its \"lines\"");
}

static bool read_arrow(fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *lines = json_object_get(entry, "lines");
    cx_constraint *arrow = &reader->clue;
    if (!add_cells(reader, json_object_get(entry, "cells"), 0))
        return false;
    arrow->number = arrow->cell_count;
    for (size_t index = 0; index < json_array_size(lines); index++) {
        const json_t *line = json_array_get(lines, index);
        int start;
        arrow->cell_count = arrow->number;
        if (json_is_array(line) && json_array_size(line) < 2)
            continue;
        if (!read_cell(reader, json_array_get(line, 0), &start))
            return false;
        if (!cx_clue_has_cell(arrow, start))
            return fail(reader, "a line that does not start in its circle");
        if (!add_cells(reader, line, 1) || !take(reader))
            return false;
    }
    return json_is_array(lines) || fail(reader, "a clue without its \"lines\"");
}

static bool read_clone(fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *cells = json_object_get(entry, "cells"),
                 *copy = json_object_get(entry, "cloneCells");
    if (json_array_size(cells) != json_array_size(copy))
        return fail(reader, "two lists that are not equally long");
    return add_cells(reader, cells, 0) && add_cells(reader, copy, 0) && take(reader);
}

static bool read_quad(fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *list = json_object_get(entry, "values");
    cx_constraint quad = {&cx_quad_type, .cell_count = 1, .cells = reader->cells};
    uint8_t values[4];
    if (!add_cells(reader, json_object_get(entry, "cells"), 0))
        return false;
    int corner = CX_BOARD_MAX_CELLS, size = reader->import->board.size;
    for (int at = 0; at < reader->clue.cell_count; at++)
        corner = CX_MIN(corner, reader->cells[at]);
    for (int at = 0; at < 4; at++)
        if (reader->clue.cell_count != 4 ||
            !cx_clue_has_cell(&reader->clue, corner + at / 2 * size + at % 2))
            return fail(reader, "cells that are not the four around a corner");
    if (json_array_size(list) > sizeof values || (says_something(list) && !json_is_array(list)))
        return fail(reader, "values that are not a list of up to four");
    for (size_t index = 0; index < json_array_size(list); index++)
        values[quad.value_count++] =
            (uint8_t)CX_MIN(cx_ipuz_number(json_array_get(list, index)), UINT8_MAX);
    quad.values = values;
    reader->cells[0] = (uint16_t)corner;
    return quad.value_count == 0 || cx_import_clue(reader->import, quad);
}

static bool read_outside(fpuzzles_reader *reader, const json_t *entry)
{
    const cx_board *board = &reader->import->board;
    cx_span way = text_of(reader, entry, "direction");
    cx_move place;
    if (text_of(reader, entry, "value").size == 0)
        return true;
    if (!read_place(json_object_get(entry, "cell"), &place))
        return fail(reader, "a cell that is not written like R0C1");
    cx_move step = {(place.down < 0) - (place.down >= board->size),
                    (place.right < 0) - (place.right >= board->size)};
    if (reader->key->shape == CX_SHAPE_DIAGONAL && !cx_span_is_among(way, "UL UR DL DR"))
        return fail(reader, "a \"direction\" that is none of UL, UR, DL and DR");
    if (reader->key->shape == CX_SHAPE_DIAGONAL)
        step = (cx_move){cx_span_starts_with(way, "U") ? -1 : 1,
                         cx_ascii_upper(way.data[1]) == 'L' ? -1 : 1};
    int first =
        cx_board_move(board, 0, (cx_move){place.down + step.down, place.right + step.right});
    if (first < 0 || cx_board_move(board, 0, place) >= 0)
        return fail(reader, "a clue that does not look into the grid from its edge");
    return cx_import_ray(reader->import, reader->clue, first, step);
}

/* ---- Keys ---- */

static bool is_listed_as_negative(const fpuzzles_reader *reader, const char *name)
{
    const json_t *list = json_object_get(reader->root, "negative");
    for (size_t index = 0; index < json_array_size(list); index++)
        if (cx_span_is(cx_ipuz_text(json_array_get(list, index), reader->import->context->arena),
                       name))
            return true;
    return false;
}

/* Finds the first key of the name in hand that has its meaning, and `letter` unless that is NULL.
 */
static bool find_key(fpuzzles_reader *reader, bool is_negative, const cx_span *letter)
{
    cx_span name = cx_span_of(reader->name);
    bool is_own = cx_span_starts_with(name, CX_OWN_PREFIX);
    const char *misfit = "";
    const cx_fpuzzles_key *key;
    name = cx_span_after(name, is_own ? strlen(CX_OWN_PREFIX) : 0);
    for (size_t index = 0; (key = cx_fpuzzles_key_at(index)); index++) {
        if (!cx_span_is(name, key->name) || is_negative != (key->shape == CX_SHAPE_NEGATIVE) ||
            (key->is_own && !is_own) ||
            (letter && key->letter && !cx_span_is(*letter, key->letter)))
            continue;
        reader->key = key;
        if (is_own || !key->misfit || key->fits(NULL, &reader->import->board))
            return true;
        misfit = key->misfit;
    }
    return letter ? refuse(reader, "with the value", *letter)
                  : refuse(reader, misfit, (cx_span){0});
}

static bool read_number(fpuzzles_reader *reader, const json_t *entry)
{
    const cx_fpuzzles_key *key = reader->key;
    const json_t *given = json_object_get(entry, "value");
    cx_span value = text_of(reader, entry, "value");
    uint64_t number = key->usual ? (uint64_t)key->usual(reader->import->board.size) : 0;
    if (says_something(given) && !json_is_string(given) && !json_is_integer(given))
        return fail(reader, "a value that is not a whole number");
    /* Only a cage takes 0 for no number, as cruxel does. */
    if (value.size > 0 && !key->letter &&
        (!key->has_number || !cx_span_to_number(value, &number) || number > INT32_MAX ||
         (number == 0 && cx_usual_number(key->type, reader->import->board.size) > 0)))
        return refuse(reader, "with the value", value);
    reader->clue.number = (int)number;
    return true;
}

static bool read_clue(fpuzzles_reader *reader, const json_t *entry)
{
    const char *unknown = unknown_member(entry, CLUE_KEYS);
    cx_span letter = text_of(reader, entry, "value");
    if (unknown)
        return refuse(reader, "with the setting", cx_span_of(unknown));
    if (!json_is_object(entry))
        return fail(reader, "a damaged clue");
    /* Solvers disagree on whether a blank mark lifts the negative constraint. */
    if (reader->key->letter && letter.size == 0 && !is_listed_as_negative(reader, reader->name))
        return true;
    if ((reader->key->letter && !find_key(reader, false, &letter)) || !read_number(reader, entry))
        return false;
    reader->clue.type = reader->key->type;
    if (reader->key->shape == CX_SHAPE_MEMBER)
        return add_cell(reader, json_object_get(entry, "cell"));
    reader->clue.cell_count = 0;
    switch (reader->key->shape) {
    case CX_SHAPE_LINES:
        return read_lines(reader, entry);
    case CX_SHAPE_ARROW:
        return read_arrow(reader, entry);
    case CX_SHAPE_CLONE:
        return read_clone(reader, entry);
    case CX_SHAPE_QUAD:
        return read_quad(reader, entry);
    case CX_SHAPE_CELLS:
        return add_cells(reader, json_object_get(entry, "cells"), 0) && take(reader);
    default:
        return read_outside(reader, entry);
    }
}

static bool read_clues(fpuzzles_reader *reader, const json_t *list)
{
    if (!find_key(reader, false, NULL))
        return false;
    if (reader->key->shape == CX_SHAPE_FLAG)
        return fail(reader, "a list where true or false belongs");
    reader->has_drawn_key |= reader->key->color != NULL;
    reader->clue = (cx_constraint){.cells = reader->cells};
    for (size_t index = 0; index < json_array_size(list); index++)
        if (!read_clue(reader, json_array_get(list, index)))
            return false;
    return reader->key->shape != CX_SHAPE_MEMBER || take(reader);
}

static bool read_flag(fpuzzles_reader *reader, const json_t *value)
{
    if (!find_key(reader, false, NULL))
        return false;
    if (reader->key->shape != CX_SHAPE_FLAG || !json_is_true(value))
        return fail(reader, "a value of the wrong kind");
    return cx_import_rule(reader->import, reader->key->type);
}

/* Reads either the lists of clues or the flags. */
static bool read_constraints(fpuzzles_reader *reader, bool wants_lists)
{
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)reader->root, name, value)
    {
        cx_span word = cx_span_of(name);
        if (!says_something(value) || json_is_array(value) != wants_lists ||
            cx_span_is_among(word, PLAIN_KEYS) || cx_span_is_among(word, SHAPES) ||
            cx_span_is_among(word, FOG))
            continue;
        reader->name = name;
        if (!(wants_lists ? read_clues(reader, value) : read_flag(reader, value)))
            return false;
    }
    return true;
}

static bool read_negatives(fpuzzles_reader *reader)
{
    const json_t *list = json_object_get(reader->root, "negative");
    reader->name = "negative";
    if (says_something(list) && !json_is_array(list))
        return fail(reader, "a value of the wrong kind");
    for (size_t index = 0; index < json_array_size(list); index++) {
        cx_span name = cx_ipuz_text(json_array_get(list, index), reader->import->context->arena);
        reader->name = name.data;
        if (cx_span_is_among(name, FOG))
            cx_lose(&reader->decoration, "fog");
        else if (!find_key(reader, true, NULL) ||
                 !cx_import_rule(reader->import, reader->key->type))
            return false;
    }
    return true;
}

/* ---- Labels and decoration ---- */

/* A shape that was drawn for a constraint says so, each user script in its own way. */
static bool stands_for_a_key(const fpuzzles_reader *reader, const json_t *shape)
{
    static const char *const signs[] = {"fromConstraint", "isNewConstraint", "isLLConstraint",
                                        "fromRangskSolver"};
    for (size_t index = 0; reader->has_drawn_key && index < CX_COUNT_OF(signs); index++)
        if (says_something(json_object_get(shape, signs[index])))
            return true;
    return false;
}

/* By custom, the text of a drawn cage may be a label, a lamp in the fog, or a digital root. */
static bool read_drawn_cage(fpuzzles_reader *reader, const json_t *cage)
{
    cx_labels *labels = &reader->import->labels;
    cx_arena *arena = reader->import->context->arena;
    cx_span text = text_of(reader, cage, "value"), value;
    reader->name = "cage";
    if (cx_span_starts_with(text, "DR") && text.size > 2 && cx_is_digit(text.data[2]))
        return refuse(reader, "with the digital root", text);
    if (!labels->title && cx_line_has_key(text, "title", &value))
        labels->title = cx_clean_line(value, arena);
    else if (!labels->author && cx_line_has_key(text, "author", &value))
        labels->author = cx_clean_line(value, arena);
    else if (!labels->note && cx_line_has_key(text, "rules", &value))
        labels->note = cx_clean_text(value, arena);
    else if (cx_span_is_among(text, "FOW FOGLIGHT"))
        cx_lose(&reader->decoration, "fog");
    else if (!cx_line_has_key(text, "solution", NULL) && !cx_line_has_key(text, "msgcorrect", NULL))
        cx_lose(&reader->decoration, "drawn cages");
    return true;
}

static bool read_decoration(fpuzzles_reader *reader)
{
    static const char *const nouns[][2] = {
        {"line", "lines"}, {"rectangle", "rectangles"}, {"circle", "circles"}, {"text", "text"},
        {"cage", NULL},    {"fogofwar", "fog"},         {"foglight", "fog"}};
    for (size_t kind = 0; kind < CX_COUNT_OF(nouns); kind++) {
        const json_t *list = json_object_get(reader->root, nouns[kind][0]);
        for (size_t index = 0; index < json_array_size(list); index++) {
            const json_t *shape = json_array_get(list, index);
            if (stands_for_a_key(reader, shape))
                continue;
            if (nouns[kind][1])
                cx_lose(&reader->decoration, nouns[kind][1]);
            else if (!read_drawn_cage(reader, shape))
                return false;
        }
    }
    return true;
}

static const char *read_label(const fpuzzles_reader *reader, const char *member)
{
    cx_span text = text_of(reader, reader->root, member);
    return text.size > 0 ? cx_clean_line(text, reader->import->context->arena) : NULL;
}

/* The rules that cruxel wrote would go stale as soon as a clue was changed. */
static const char *read_note(const fpuzzles_reader *reader)
{
    cx_import *import = reader->import;
    cx_span rules = text_of(reader, reader->root, "ruleset");
    cx_buffer own = {0};
    cx_fpuzzles_describe(&import->board, import->marks, &own);
    if (own.size > 0 && own.size <= rules.size &&
        memcmp(cx_span_end(rules) - own.size, own.data, own.size) == 0)
        rules.size -= own.size;
    import->context->arena->failed |= own.failed;
    cx_buffer_free(&own);
    return rules.size > 0 ? cx_clean_text(rules, import->context->arena) : NULL;
}

static void warn(const fpuzzles_reader *reader)
{
    cx_import *import = reader->import;
    const cx_warnings *warnings = &import->context->warnings;
    if (reader->decoration.text[0])
        cx_warn_as(warnings, CRUXEL_CODE_LOSS, NULL, NULL, import->place,
                   "passed over as decoration: %s; if %s a meaning, this is not the whole puzzle",
                   reader->decoration.text,
                   import->labels.note ? "the rules text gives that" : "that has");
    if (reader->losses.text[0])
        cx_warn_as(warnings, CRUXEL_CODE_LOSS, NULL, NULL, import->place,
                   "not kept from this puzzle: %s", reader->losses.text);
}

/* What a rule means may depend on the clues, so those come first. */
bool cx_fpuzzles_read(const json_t *root, cx_import *import)
{
    fpuzzles_reader reader = {import, .root = root};
    if (!cx_import_commit(import, read_grid(&reader) && read_constraints(&reader, true)) ||
        !cx_import_commit(import, read_constraints(&reader, false) && read_negatives(&reader)))
        return false;
    import->labels = (cx_labels){.title = read_label(&reader, "title"),
                                 .author = read_label(&reader, "author"),
                                 .copyright = read_label(&reader, CX_OWN_PREFIX "copyright"),
                                 .note = read_note(&reader),
                                 .level = read_label(&reader, CX_OWN_PREFIX "level"),
                                 .rating = read_label(&reader, CX_OWN_PREFIX "rating")};
    if (!read_decoration(&reader))
        return false;
    warn(&reader);
    return true;
}

const cx_puzzle *cx_fpuzzles_puzzle(const json_t *root, cx_context *context)
{
    cx_import import = {.context = context};
    return cx_fpuzzles_read(root, &import) ? cx_import_puzzle(&import) : NULL;
}
