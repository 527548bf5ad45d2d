#include "formats/losses.h"

#include <stdio.h>

#include "base/unicode.h"

enum {
    LONGEST_NAME = 40 /* in bytes */
};

void cx_lose(cx_losses *losses, const char *what)
{
    size_t size = strlen(losses->text), room = sizeof losses->text - size;
    if (strstr(losses->text, what))
        return;
    if (strlen(", ") + strlen(what) < room)
        (void)snprintf(losses->text + size, room, "%s%s", size > 0 ? ", " : "", what);
    else
        losses->has_more = true;
}

void cx_lose_named(cx_losses *losses, const char *what, cx_span name)
{
    char shown[LONGEST_NAME + 1] = "", *end = shown, phrase[sizeof losses->text];
    while (name.size > 0 && end + sizeof "\U0010FFFF" <= shown + sizeof shown) {
        cx_char c = cx_next_char(&name);
        end = cx_put_text(end, cx_char_text(c < ' ' ? ' ' : c).text);
    }
    (void)snprintf(phrase, sizeof phrase, "%s \"%s\"", what, shown);
    cx_lose(losses, phrase);
}

void cx_warn_of_unread(cx_context *context, const cx_losses *losses)
{
    if (losses->text[0])
        cx_warn_as(&context->warnings, CRUXEL_CODE_LOSS, NULL, NULL, CX_NOWHERE,
                   "not kept from this file: %s%s", losses->text,
                   losses->has_more ? " and more" : "");
}

void cx_warn_of_loss(cx_context *context, const char *format, const char *what)
{
    cx_warn_as(&context->warnings, CRUXEL_CODE_LOSS, NULL, NULL, CX_NOWHERE, ".%s cannot hold %s",
               format, what);
}
