#include "api/book/rules.h"

#include "base/phrase.h"

static bool next_sentence(cx_span *rest, cx_span *sentence)
{
    *rest = cx_span_trim(*rest);
    const char *stop = cx_find_text(*rest, ". ");
    *sentence = cx_span_between(rest->data, stop ? stop + 1 : cx_span_end(*rest));
    *rest = cx_span_after(*rest, sentence->size);
    return sentence->size > 0;
}

static bool has_sentence(const char *text, cx_span wanted)
{
    for (cx_span rest = cx_span_of(text), sentence; next_sentence(&rest, &sentence);)
        if (cx_span_equal(sentence, wanted))
            return true;
    return false;
}

/* The sentences of `text` that are in `other`, or else those that are not. */
static const char *sift(const char *text, const char *other, bool shared, cx_arena *arena)
{
    cx_list kept = {.arena = arena};
    for (cx_span rest = cx_span_of(text), sentence; next_sentence(&rest, &sentence);)
        if (has_sentence(other, sentence) == shared)
            cx_list_add(&kept, cx_phrase(arena, "%.*s", CX_SPAN_ARGS(sentence)));
    return cx_list_join(&kept, " ", " ");
}

static const char *all_of(const cx_figure *figure)
{
    return cx_phrase(figure->picture.arena, "%s %s",
                     figure->instructions ? figure->instructions : "",
                     figure->rules ? figure->rules : "");
}

static cx_named_rules *find_name(const cx_section_rules *rules, const char *name)
{
    for (size_t i = 0; i < rules->count; i++)
        if (strcmp(rules->named[i].name, name) == 0)
            return &rules->named[i];
    return NULL;
}

static void narrow(cx_section_rules *rules, const char **shared, const cx_figure *figure)
{
    const char *own = all_of(figure);
    const char *common = sift(*shared ? *shared : own, own, true, figure->picture.arena);
    if (!*shared || strcmp(common, *shared) != 0)
        *shared = cx_phrase_copy(rules->arena, common);
    rules->arena->failed |= figure->picture.arena->failed;
}

void cx_rules_add(cx_section_rules *rules, const cx_figure *figure)
{
    rules->language = figure->language;
    if (!find_name(rules, figure->name)) {
        cx_named_rules first = {cx_phrase_copy(rules->arena, figure->name), NULL};
        (void)CX_APPEND(rules->arena, rules->named, rules->count, first);
    }
    cx_named_rules *named = find_name(rules, figure->name);
    if (named)
        narrow(rules, &named->shared, figure);
    narrow(rules, &rules->shared, figure);
}

const char *cx_rules_of_name(const cx_section_rules *rules, size_t index)
{
    const char *shared = rules->named[index].shared;
    return shared ? sift(shared, rules->shared, false, rules->arena) : "";
}

const char *cx_rules_untold(const cx_section_rules *rules, const cx_figure *figure, bool in_full)
{
    if (in_full)
        return all_of(figure);
    const cx_named_rules *named = find_name(rules, figure->name);
    return named && named->shared
               ? sift(all_of(figure), named->shared, false, figure->picture.arena)
               : figure->rules;
}
