/* The keys of an .ipuz file that cruxel does not model: kept where it can be, and else named. */
#include "base/phrase.h"
#include "formats/ipuz/ipuz.h"

enum {
    MOST_NAMED = 64 /* of one object's members; a style may be looked at for every cell */
};

/* Other programs' keys are case-sensitive, and may be anything. */
static bool is_among(const char *key, const char *known)
{
    for (cx_span rest = cx_span_of(known), word; cx_next_token(&rest, " ", &word);)
        if (cx_span_equal(word, cx_span_of(key)))
            return true;
    return false;
}

void cx_ipuz_lose_others(const json_t *object, const char *known, const char *what,
                         cx_losses *losses)
{
    json_t *members = (json_t *)object;
    void *at = json_object_iter(members);
    for (int count = 0; at && count < MOST_NAMED;
         count++, at = json_object_iter_next(members, at)) {
        const json_t *value = json_object_iter_value(at);
        if (!is_among(json_object_iter_key(at), known) && !json_is_false(value) &&
            !json_is_null(value))
            cx_lose_named(losses, what, cx_span_of(json_object_iter_key(at)));
    }
}

json_t *cx_ipuz_add_others(json_t *object, const json_t *more, const char *known)
{
    json_t *members = (json_t *)more;
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at))
        if (!is_among(json_object_iter_key(at), known))
            object = cx_ipuz_set(object, json_object_iter_key(at),
                                 json_incref(json_object_iter_value(at)));
    return object;
}

const char *cx_ipuz_clue_key(const cx_clue *clue, cx_arena *arena)
{
    return cx_phrase(arena, "%s %s: %s", clue->number, cx_direction_name(clue->direction),
                     clue->text);
}

const char *cx_ipuz_keep_keys(json_t *keys, cx_arena *arena)
{
    /* In ASCII, it has nothing that decoding would change but a raw DEL, which cleaning drops. */
    cx_buffer text = {.failed = !keys};
    if (json_object_size(keys) > 0)
        text.failed |= !cx_ipuz_dump(keys, JSON_ENSURE_ASCII, &text);
    json_decref(keys);
    const char *kept = cx_buffer_keep(&text, arena);
    return kept && kept[0] ? cx_clean_line(cx_span_of(kept), arena) : NULL;
}

json_t *cx_ipuz_kept_keys(const cx_labels *labels, cx_error *error)
{
    json_t *keys = cx_ipuz_parse(cx_span_of(labels->ipuz ? labels->ipuz : "{}"), error);
    if (json_is_object(keys))
        return keys;
    if (keys || error->status == CRUXEL_INVALID)
        (void)cx_fail(error, CX_NOWHERE,
                      "the ipuz: line is not a JSON object; mend it, or remove it");
    json_decref(keys);
    return NULL;
}

void cx_ipuz_warn_of_keys(const cx_labels *labels, const char *format, cx_context *context)
{
    cx_error fault;
    json_t *keys = cx_ipuz_kept_keys(labels, &fault);
    cx_losses names = {0};
    cx_ipuz_lose_others(keys, "kind clues", "the key", &names);
    if (json_object_get(keys, "kind"))
        cx_lose(&names, "the sub-kind");
    if (json_object_get(keys, "clues"))
        cx_lose(&names, "the clues' other keys");
    json_decref(keys);
    cx_warn_of_loss(context, format,
                    cx_phrase(context->arena, "what only .ipuz has%s%s%s",
                              names.text[0] ? ": " : "", names.text,
                              names.has_more ? " and more" : ""));
}
