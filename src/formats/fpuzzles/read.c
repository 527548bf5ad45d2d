/* Reads an f-puzzles object: its grid, its labels and its decoration. */
#include "formats/fpuzzles/reader.h"

static const char CELL_KEYS[] = "value given region parity givenPencilMarks centerPencilMarks "
                                "cornerPencilMarks candidates highlight c cArray";

bool cx_fpuzzles_is_set(const json_t *value)
{
    if (json_is_array(value) || json_is_string(value))
        return json_array_size(value) + json_string_length(value) > 0;
    return value && !json_is_null(value) && !json_is_false(value);
}

const char *cx_fpuzzles_unknown_member(const json_t *object, const char *known)
{
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)object, name,
                        value) if (cx_fpuzzles_is_set(value) &&
                                   !cx_span_is_among(cx_span_of(name), known)) return name;
    return NULL;
}

cx_span cx_fpuzzles_text(const cx_fpuzzles_reader *reader, const json_t *object, const char *member)
{
    return cx_ipuz_text(json_object_get(object, member), reader->import->context->arena);
}

/* Names come from the link, so they are made fit for one line of a message. */
static const char *shown(const cx_fpuzzles_reader *reader, cx_span name)
{
    const char *line = cx_clean_line(cx_text_clip(name, 40), reader->import->context->arena);
    return line ? line : "";
}

bool cx_fpuzzles_refuse(const cx_fpuzzles_reader *reader, const char *particulars, cx_span quoted)
{
    return cx_import_refuse(reader->import,
                            "cruxel does not know the f-puzzles constraint \"%s\"%s%s%s%s%s",
                            shown(reader, cx_span_of(reader->name)), *particulars ? " " : "",
                            particulars, quoted.data ? " \"" : "",
                            quoted.data ? shown(reader, quoted) : "", quoted.data ? "\"" : "");
}

bool cx_fpuzzles_fail(const cx_fpuzzles_reader *reader, const char *fault)
{
    return cx_import_fail(reader->import, "in this f-puzzles puzzle, \"%s\" has %s", reader->name,
                          fault);
}

/* ---- The grid ---- */

static bool read_marks(cx_fpuzzles_reader *reader, const json_t *entry, int cell)
{
    cx_import *import = reader->import;
    const json_t *value = json_object_get(entry, "value");
    const json_t *marks = json_object_get(entry, "givenPencilMarks");
    bool is_given = json_is_true(json_object_get(entry, "given")) && cx_fpuzzles_is_set(value);
    uint64_t values = 0;
    if (is_given && !cx_import_value(import, cell, cx_ipuz_number(value), &values))
        return false;
    for (size_t index = 0; !is_given && index < json_array_size(marks); index++)
        if (!cx_import_value(import, cell, cx_ipuz_number(json_array_get(marks, index)), &values))
            return false;
    if (values)
        import->marks[cell] = values;
    else if (cx_ipuz_number(value) > 0 ||
             cx_fpuzzles_is_set(json_object_get(entry, "centerPencilMarks")) ||
             cx_fpuzzles_is_set(json_object_get(entry, "cornerPencilMarks")))
        cx_lose(&reader->losses, CX_LOST_PROGRESS);
    return true;
}

/* A cell says only how it differs from a blank one in its usual box. */
static bool read_entry(cx_fpuzzles_reader *reader, const json_t *entry, int cell, int *region)
{
    cx_import *import = reader->import;
    const json_t *label = json_object_get(entry, "region");
    if ((reader->name = cx_fpuzzles_unknown_member(entry, CELL_KEYS)))
        return cx_fpuzzles_refuse(reader, "of a cell", (cx_span){0});
    reader->name = "grid";
    if (!json_is_object(entry) || (cx_fpuzzles_is_set(label) && cx_ipuz_number(label) < 0))
        return cx_fpuzzles_fail(reader, "a damaged cell");
    *region = label ? (int)cx_ipuz_number(label) : cx_board_region(&import->board, cell);
    if (cx_fpuzzles_is_set(json_object_get(entry, "c")) ||
        cx_fpuzzles_is_set(json_object_get(entry, "cArray")))
        cx_lose(&reader->decoration, "colours");
    return read_marks(reader, entry, cell);
}

/* Early puzzles say in a cell that it is odd or even. */
static bool read_parity(cx_fpuzzles_reader *reader, const json_t *entry, int cell)
{
    cx_span parity = cx_fpuzzles_text(reader, entry, "parity");
    reader->name = "parity";
    if (!cx_span_is_among(parity, "odd even"))
        return parity.size == 0 || cx_fpuzzles_refuse(reader, "with the value", parity);
    return cx_import_clue(reader->import,
                          (cx_constraint){cx_span_is(parity, "odd") ? &cx_odd_type : &cx_even_type,
                                          .cell_count = 1, .cells = &(uint16_t){(uint16_t)cell}});
}

static bool read_grid(cx_fpuzzles_reader *reader)
{
    cx_import *import = reader->import;
    const json_t *rows = json_object_get(reader->root, "grid");
    int64_t stated = cx_ipuz_number(json_object_get(reader->root, "size"));
    int regions[CX_BOARD_MAX_CELLS];
    if (!json_is_array(rows))
        return cx_import_fail(import, "this is not an f-puzzles puzzle, as it has no \"grid\"");
    if (!cx_import_start(import, stated >= 0 ? (uint64_t)stated : json_array_size(rows)))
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

/* ---- Labels and decoration ---- */

/* A shape that was drawn for a constraint says so, each user script in its own way. */
static bool stands_for_a_key(const cx_fpuzzles_reader *reader, const json_t *shape)
{
    static const char *const signs[] = {"fromConstraint", "isNewConstraint", "isLLConstraint",
                                        "fromRangskSolver"};
    for (size_t index = 0; reader->has_drawn_key && index < CX_COUNT_OF(signs); index++)
        if (cx_fpuzzles_is_set(json_object_get(shape, signs[index])))
            return true;
    return false;
}

/* By custom, the text of a drawn cage may be a label, a lamp in the fog, or a digital root. */
static bool read_drawn_cage(cx_fpuzzles_reader *reader, const json_t *cage)
{
    cx_labels *labels = &reader->import->labels;
    cx_arena *arena = reader->import->context->arena;
    cx_span text = cx_fpuzzles_text(reader, cage, "value"), value;
    reader->name = "cage";
    if (cx_span_starts_with(text, "DR") && text.size > 2 && cx_is_digit(text.data[2]))
        return cx_fpuzzles_refuse(reader, "with the digital root", text);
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

static bool read_decoration(cx_fpuzzles_reader *reader)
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

static const char *read_label(const cx_fpuzzles_reader *reader, const char *member)
{
    cx_span text = cx_fpuzzles_text(reader, reader->root, member);
    return text.size > 0 ? cx_clean_line(text, reader->import->context->arena) : NULL;
}

/* The rules that cruxel wrote would go stale as soon as a clue was changed. */
static const char *read_note(const cx_fpuzzles_reader *reader)
{
    cx_import *import = reader->import;
    cx_span rules = cx_fpuzzles_text(reader, reader->root, "ruleset");
    cx_buffer own = {0};
    cx_fpuzzles_describe(&import->board, import->marks, &own);
    if (own.size > 0 && own.size <= rules.size &&
        memcmp(cx_span_end(rules) - own.size, own.data, own.size) == 0)
        rules.size -= own.size;
    import->context->arena->failed |= own.failed;
    cx_buffer_free(&own);
    return rules.size > 0 ? cx_clean_text(rules, import->context->arena) : NULL;
}

static void warn(const cx_fpuzzles_reader *reader)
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

bool cx_fpuzzles_read(const json_t *root, cx_import *import)
{
    cx_fpuzzles_reader reader = {import, .root = root};
    if (!cx_import_commit(import, read_grid(&reader)) || !cx_fpuzzles_read_constraints(&reader))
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
