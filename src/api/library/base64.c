#include "api/library/base64.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void cx_base64_encode(cx_span bytes, cx_buffer *out)
{
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = CX_MIN(bytes.size - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (uint32_t)(uint8_t)bytes.data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            cx_buffer_char(out, i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
}

bool cx_base64_decode(cx_span text, char *room, cx_span *bytes)
{
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (; text.size > 0 && text.data[0] != '='; text = cx_span_after(text, 1)) {
        const char *digit = memchr(digits, text.data[0], sizeof digits - 1);
        if (!digit && !cx_is_one_of(text.data[0], " \t\r\n"))
            return false;
        bits = digit ? bits << 6 | (uint32_t)(digit - digits) : bits;
        bit_count += digit ? 6 : 0;
        if (bit_count >= 8) {
            bit_count -= 8;
            room[size++] = (char)(bits >> bit_count);
        }
    }
    *bytes = (cx_span){room, size};
    return bit_count < 6 && cx_span_only(text, "= \t\r\n");
}
