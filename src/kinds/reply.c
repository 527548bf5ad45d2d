#include "kinds/reply.h"

enum {
    DEEPEST_INDENT = 12
};

void cx_reply_ink(cx_reply *reply, cx_ink ink)
{
    static const char codes[][12] = {
        [CX_INK_PLAIN] = "\033[0m",    [CX_INK_GIVEN] = "\033[0;1m",
        [CX_INK_FOUND] = "\033[0;36m", [CX_INK_FAINT] = "\033[0;2m",
        [CX_INK_SHADED] = "\033[0;7m", [CX_INK_GOOD] = "\033[0;1;32m",
        [CX_INK_BAD] = "\033[0;1;31m",
    };
    if (reply->color)
        cx_buffer_text(reply->out, codes[ink]);
}

static void begin_fact(cx_reply *reply, const char *key, const char *label)
{
    bool for_people = reply->layout == CX_LAYOUT_TEXT;
    cx_buffer_text(reply->out, for_people ? label : key);
    cx_buffer_text(reply->out, for_people ? ": " : "\t");
}

void cx_reply_text(cx_reply *reply, const char *key, const char *label, const char *value)
{
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_json_string(&reply->json, key, value);
    } else if (value) {
        begin_fact(reply, key, label);
        cx_buffer_field(reply->out, value);
        cx_buffer_char(reply->out, '\n');
    }
}

void cx_reply_number(cx_reply *reply, const char *key, const char *label, int64_t value)
{
    cx_reply_decimal(reply, key, label, value, 0);
}

void cx_reply_decimal(cx_reply *reply, const char *key, const char *label, int64_t scaled,
                      int decimals)
{
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_json_decimal(&reply->json, key, scaled, decimals);
        return;
    }
    begin_fact(reply, key, label);
    cx_buffer_decimal(reply->out, scaled, decimals);
    cx_buffer_char(reply->out, '\n');
}

static void write_marks(cx_json *json, const char *key, const cx_mark *marks, size_t count)
{
    cx_json_open_array(json, key);
    for (size_t i = 0; i < count; i++) {
        cx_json_open_object(json, NULL);
        cx_json_string(json, "place", marks[i].place);
        cx_json_string(json, "value", marks[i].value);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void write_step_as_json(cx_reply *reply, const cx_step *step)
{
    cx_json *json = &reply->json;
    if (!reply->in_steps)
        cx_json_open_array(json, "steps");
    reply->in_steps = true;

    cx_json_open_object(json, NULL);
    cx_json_string(json, "technique", step->technique);
    cx_json_string(json, "sentence", step->sentence);
    if (step->rating > 0)
        cx_json_decimal(json, "rating", step->rating, 1);
    cx_json_integer(json, "depth", step->depth);
    cx_json_open_array(json, "places");
    for (size_t i = 0; i < step->place_count; i++)
        cx_json_string(json, NULL, step->places[i]);
    cx_json_close_array(json);
    write_marks(json, "sets", step->sets, step->set_count);
    write_marks(json, "removes", step->removes, step->remove_count);
    cx_json_close_object(json);
}

/* With a capital, or with several where the name starts with unknowns: "XY-wing". */
static void write_technique(cx_buffer *out, const char *technique)
{
    size_t unknowns = strspn(technique, "uvwxyz");
    size_t capitals = technique[unknowns] == '-' ? unknowns : 1;
    for (size_t i = 0; i < capitals; i++)
        cx_buffer_char(out, cx_ascii_upper(technique[i]));
    cx_buffer_printf(out, "%s:", technique + capitals);
}

static void write_step_for_people(cx_reply *reply, const cx_step *step)
{
    cx_buffer *out = reply->out;
    cx_reply_ink(reply, CX_INK_FAINT);
    cx_buffer_printf(out, "%3llu. ", (unsigned long long)reply->steps);
    cx_buffer_repeat(out, "  ", (size_t)CX_MIN(step->depth, DEEPEST_INDENT));
    cx_reply_ink(reply, CX_INK_GIVEN);
    write_technique(out, step->technique);
    cx_reply_ink(reply, CX_INK_PLAIN);
    cx_buffer_printf(out, " %s\n", step->sentence);
}

void cx_reply_step(cx_reply *reply, const cx_step *step)
{
    reply->steps++;
    if (reply->layout == CX_LAYOUT_JSON)
        write_step_as_json(reply, step);
    else if (reply->layout == CX_LAYOUT_LINE)
        cx_buffer_printf(reply->out, "%s\t%s\n", step->technique, step->sentence);
    else
        write_step_for_people(reply, step);
}

void cx_reply_end_steps(cx_reply *reply)
{
    if (reply->in_steps)
        cx_json_close_array(&reply->json);
    reply->in_steps = false;
}
