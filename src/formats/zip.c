/* A zip archive of puzzles in the other formats. A .jpz is usually such an archive of one. */
#include <errno.h>

#include "formats/format.h"
#include "formats/text.h"
#include "formats/zip_source.h"

enum {
    CHUNK = 1 << 16,
    MOST_FILES = 10000,
    LONGEST_NAME = 100,
};

typedef struct zip_member {
    const char *name; /* NULL if it is the only puzzle */
    const cx_format *format;
    cx_span bytes;
    void *rest; /* as in a cx_format_file */
    struct zip_member *next;
} zip_member;

/* The limits count all that is unzipped, also from an archive within the archive. */
typedef struct zip_reader {
    zip_member *first, **end;
    size_t size;
    int file_count;
    cx_losses skipped;
    cx_arena *arena;
    cx_error *error;
} zip_reader;

static bool has_signature(cx_span bytes, cx_span text)
{
    (void)text;
    return bytes.size >= 4 && memcmp(bytes.data, "PK\3\4", 4) == 0;
}

/* minizip reports a failed allocation as it does a bad file. */
static bool damaged(cx_error *error)
{
    if (errno == ENOMEM)
        return cx_fail_memory(error);
    return cx_fail(error, CX_NOWHERE,
                   "this zip file is damaged, cut short or encrypted; get a whole copy of it");
}

static bool unzip_current(unzFile zip, cx_buffer *contents, size_t *total, cx_error *error)
{
    if (unzOpenCurrentFile(zip) != UNZ_OK)
        return damaged(error);
    int size = 0;
    while (*total <= CX_FORMAT_MAX_SIZE && cx_buffer_reserve(contents, CHUNK) &&
           (size = unzReadCurrentFile(zip, contents->data + contents->size, CHUNK)) > 0) {
        contents->size += (size_t)size;
        *total += (size_t)size;
    }
    bool sound = unzCloseCurrentFile(zip) == UNZ_OK && size == 0;
    if (contents->failed)
        return cx_fail_memory(error);
    if (*total > CX_FORMAT_MAX_SIZE)
        return cx_fail_limit(error, CX_NOWHERE, "unzipped, this file is past the limit of %d MiB",
                             CX_FORMAT_MAX_SIZE >> 20);
    return sound || damaged(error);
}

static bool unzip(zip_reader *reader, cx_span archive, const char *archive_name);

/* Any JSON has the signature of .ipuz. Folders, and the files that macOS adds, go unmentioned. */
static bool add_member(zip_reader *reader, cx_span bytes, const char *name, bool may_nest)
{
    const cx_format *format = cx_format_of(bytes);
    if (bytes.size == 0 || strstr(name, "__MACOSX/") || strstr(name, ".DS_Store"))
        return true;
    if (format == &cx_zip_format && may_nest)
        return unzip(reader, bytes, name);
    if (!format || format == &cx_zip_format ||
        (format == &cx_ipuz_format && !strstr(name, ".ipuz") && !cx_find_text(bytes, "ipuz.org"))) {
        cx_lose_named(&reader->skipped, "the file", cx_span_of(name));
        return true;
    }
    bytes.data = cx_arena_copy(reader->arena, bytes.data, bytes.size);
    zip_member member = {.name = name, .format = format, .bytes = bytes};
    if (!bytes.data || !(*reader->end = cx_arena_copy(reader->arena, &member, sizeof member)))
        return cx_fail_memory(reader->error);
    reader->end = &(*reader->end)->next;
    return true;
}

static bool read_current(zip_reader *reader, unzFile zip, const char *archive_name)
{
    char raw_name[LONGEST_NAME + 1] = "";
    if (++reader->file_count > MOST_FILES)
        return cx_fail_limit(reader->error, CX_NOWHERE,
                             "this zip file is past the limit of %d files", MOST_FILES);
    if (unzGetCurrentFileInfo(zip, &(unz_file_info){0}, raw_name, LONGEST_NAME, NULL, 0, NULL, 0) !=
        UNZ_OK)
        return damaged(reader->error);
    const char *name =
        archive_name ? archive_name : cx_clean_line(cx_span_of(raw_name), reader->arena);
    cx_buffer contents = {0};
    bool ok = (name || cx_fail_memory(reader->error)) &&
              unzip_current(zip, &contents, &reader->size, reader->error) &&
              add_member(reader, cx_buffer_view(&contents), name, !archive_name);
    cx_buffer_free(&contents);
    return ok;
}

/* The files of an archive that is within the outer one go by its name. */
static bool unzip(zip_reader *reader, cx_span archive, const char *archive_name)
{
    cx_zip_source source = {.bytes = archive};
    errno = 0;
    unzFile zip = cx_zip_open(&source);
    if (!zip)
        return damaged(reader->error);
    bool ok = true;
    int status = unzGoToFirstFile(zip);
    for (; ok && status == UNZ_OK; status = unzGoToNextFile(zip))
        ok = read_current(reader, zip, archive_name);
    unzClose(zip);
    return ok && (status == UNZ_END_OF_LIST_OF_FILE || damaged(reader->error));
}

static bool list_members(cx_format_file *file, cx_context *context)
{
    zip_reader reader = {.end = &reader.first, .arena = &file->arena, .error = &context->error};
    if (!unzip(&reader, file->bytes, NULL))
        return false;
    if (!reader.first)
        return cx_fail_as(reader.error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                          "this zip file holds no .jpz, .puz, .ipuz, .xd or OpenSudoku file; unzip "
                          "it, or if it is a "
                          "spreadsheet or a document, save it as CSV or text");
    if (!reader.first->next)
        reader.first->name = NULL;
    cx_warn_of_unread(context, &reader.skipped);
    file->rest = reader.first;
    return true;
}

/* ---- Reading the puzzles ---- */

typedef struct member_warnings {
    const char *name;
    cx_warnings outer;
} member_warnings;

static void warn_by_name(void *owner, const char *file_name, const cx_error *warning)
{
    const member_warnings *warnings = owner;
    cx_warn_as(&warnings->outer, cruxel_error_code(warning), NULL, file_name, CX_NOWHERE, "%s: %s",
               warnings->name, warning->message);
}

static const cx_puzzle *read_file(cx_format_file *file, cx_context *context)
{
    if (!file->rest && !list_members(file, context))
        return NULL;
    zip_member *member = file->rest;
    member_warnings warnings = {member->name, context->warnings};
    if (member->name)
        context->warnings = (cx_warnings){warn_by_name, &warnings};
    cx_format_file inner = {member->bytes, file->arena, member->rest};
    const cx_puzzle *puzzle = member->format->read(&inner, context);
    context->warnings = warnings.outer;
    if (!puzzle && member->name)
        cx_blame_file(&context->error, &(cx_file){.name = member->name});
    file->arena = inner.arena;
    member->rest = inner.rest;
    file->rest = puzzle && inner.rest ? member : member->next;
    return puzzle;
}

const cx_format cx_zip_format = {.name = "zip", .signature = has_signature, .read = read_file};
