#include "serve/form.h"

#include <string.h>
#include <strings.h>

enum {
    PARSER_BUFFER_SIZE = 64 * 1024
};

typedef struct form_parts {
    bytes contents;
    size_t count;    /* of those that are not empty */
    bool is_encoded; /* as mail is, in base64 or quoted-printable */
} form_parts;

static enum MHD_Result take_piece(void *user, enum MHD_ValueKind kind, const char *key,
                                  const char *file_name, const char *type, const char *encoding,
                                  const char *data, uint64_t offset, size_t size)
{
    (void)kind;
    (void)key;
    (void)file_name;
    (void)type;
    form_parts *parts = user;
    parts->count += offset == 0 && size > 0;
    parts->is_encoded |=
        encoding && !strcasestr(encoding, "bit") && !strcasestr(encoding, "binary");
    bytes_add(&parts->contents, data, size);
    return MHD_YES;
}

static bool read_parts(http_exchange *exchange, form_parts *parts)
{
    struct MHD_PostProcessor *parser =
        MHD_create_post_processor(exchange->connection, PARSER_BUFFER_SIZE, take_piece, parts);
    if (!parser)
        return false;
    bool read = MHD_post_process(parser, exchange->body.data, exchange->body.size) == MHD_YES;
    return MHD_destroy_post_processor(parser) == MHD_YES && read;
}

/* What is wrong with the form, or NULL. */
static const char *fault_of(http_exchange *exchange, form_parts *parts)
{
    if (strcmp(exchange->verb, UPLOAD_VERB) != 0)
        return "this route takes a JSON object, not a multipart form; give a file as "
               "'input_base64'";
    if (!read_parts(exchange, parts) || parts->is_encoded)
        return "the multipart form is cut short, malformed or encoded; send the list itself as the "
               "body";
    return parts->count > 1 ? "the form has several parts; send one word list and nothing else"
                            : NULL;
}

bool unwrap_form(http_exchange *exchange)
{
    static const char multipart[] = "multipart/";
    const char *type = header_of(exchange, "Content-Type");
    if (!type || strncasecmp(type, multipart, strlen(multipart)) != 0)
        return true;
    form_parts parts = {0};
    const char *fault = fault_of(exchange, &parts);
    bytes_free(&exchange->body);
    exchange->body = parts.contents;
    if (fault)
        return reply_refuse(&exchange->early, HTTP_BAD_REQUEST, "bad-request", "%s", fault);
    return !exchange->body.failed || reply_out_of_memory(&exchange->early);
}
