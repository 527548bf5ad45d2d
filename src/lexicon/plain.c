/* The fast way through a clean list: lines of A to Z in either case, with or without a score. */
#include "lexicon/bucket.h"

#include "base/bits.h"

/* No line is looked at further than this, but for its clue. */
#define REACH (CX_MAX_WORD_LENGTH + 2 * CX_BYTES16)

/* A letter of either case becomes 0 to 25, and any other byte something larger. */
CX_INLINE cx_bytes16 load_letters(const char *text)
{
    return (cx_bytes16_load(text) | 0x20) - 'a';
}

/* Stops counting somewhere past the longest word. */
CX_INLINE size_t count_letters(const char *text)
{
    for (size_t count = 0;; count += CX_BYTES16) {
        unsigned others =
            ~cx_bytes16_mask((cx_bytes16)(load_letters(text + count) < CX_LATIN_LETTERS));
        if ((uint16_t)others || count >= CX_MAX_WORD_LENGTH)
            return count + (size_t)cx_bits_first(others);
    }
}

/* Reads what follows a word. Returns the line feed, or NULL if the line is not plain. */
CX_INLINE const char *read_tail(const char *at, const char *end, char separator, int *score)
{
    *score = CX_DEFAULT_SCORE;
    if (*at == '\n')
        return at;
    if (at[0] != separator || !cx_is_digit(at[1]))
        return NULL;
    *score = at[1] - '0';
    at += 2;
    if (cx_is_digit(*at))
        *score = *score * 10 + (*at++ - '0');
    if (*at == '\n')
        return at;
    if (cx_is_digit(*at))
        *score = *score * 10 + (*at++ - '0');
    if (*score > CX_MAX_SCORE || (*at != '\n' && *at != separator))
        return NULL;

    /* A quoted clue may go on over several lines. */
    const char *line_feed = memchr(at, '\n', (size_t)(end - at));
    return line_feed && !memchr(at, '"', (size_t)(line_feed - at)) ? line_feed : NULL;
}

size_t cx_take_plain_lines(cx_span *rest, char separator, size_t most, cx_bucket *buckets,
                           cx_arena *arena)
{
    const char *line = rest->data, *end = cx_span_end(*rest);
    size_t taken = 0;
    for (; taken < most && end - line >= REACH; taken++) {
        size_t length = count_letters(line);
        if (length == 0 || length > CX_MAX_WORD_LENGTH)
            break;
        int score;
        const char *line_feed = read_tail(line + length, end, separator, &score);
        uint8_t *record = line_feed ? cx_bucket_push(&buckets[length], length, arena) : NULL;
        if (!record)
            break;
        for (size_t done = 0; done < length; done += CX_BYTES16)
            cx_bytes16_store(record + done, load_letters(line + done));
        record[length] = (uint8_t)score;
        line = line_feed + 1;
    }
    *rest = cx_span_between(line, end);
    return taken;
}
