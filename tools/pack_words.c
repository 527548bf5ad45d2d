/*
 * Part of the build: pack_words LIST IMAGE writes the image that src/lexicon/words.h describes.
 * LIST has lines of WORD;SCORE in capitals, shortest first and within each length best first.
 */
#include <stdio.h>
#include <stdlib.h>

#include "lexicon/words.h"

typedef struct list_entry {
    char text[CX_MAX_WORD_LENGTH + sizeof ";100\n"];
    size_t length; /* 0 at the end of the list */
    long score;
} list_entry;

static void fail(const char *subject, const char *cause)
{
    fprintf(stderr, "pack_words: %s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

static void read_entry(FILE *list, list_entry *entry)
{
    size_t previous_length = entry->length;
    long previous_score = entry->score;
    do {
        if (!fgets(entry->text, sizeof entry->text, list)) {
            entry->length = 0;
            return;
        }
    } while (entry->text[0] == '#');

    entry->length = strspn(entry->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (entry->length == 0 || entry->length > CX_MAX_WORD_LENGTH ||
        entry->text[entry->length] != ';')
        fail(entry->text, "not WORD;SCORE");
    entry->score = strtol(entry->text + entry->length + 1, NULL, 10);
    if (entry->score < 0 || entry->score > CX_MAX_SCORE)
        fail(entry->text, "the score is out of range");
    if (entry->length < previous_length ||
        (entry->length == previous_length && entry->score > previous_score))
        fail(entry->text, "out of order");
}

/* Writes the words of one length, of which `next` is the first if there are any. */
static size_t write_words(FILE *list, list_entry *next, size_t length, FILE *image)
{
    size_t tally[CX_MAX_SCORE + 1] = {0}, count = 0;
    for (; next->length == length; read_entry(list, next), count++) {
        for (size_t i = 0; i < length; i++)
            putc(next->text[i] - 'A', image);
        tally[next->score]++;
    }
    for (int i = 0; i < CX_WORDS_PADDING; i++)
        putc(0, image);
    for (int score = CX_MAX_SCORE; score >= 0; score--) {
        for (size_t i = 0; i < tally[score]; i++)
            putc(score, image);
    }
    return count;
}

static void put_number(uint8_t *bytes, size_t number)
{
    for (int i = 0; i < CX_IMAGE_NUMBER_SIZE; i++)
        bytes[i] = (uint8_t)(number >> (8 * i));
}

int main(int argc, char **argv)
{
    if (argc != 3)
        fail("usage", "pack_words LIST IMAGE");
    FILE *list = fopen(argv[1], "r");
    if (!list)
        fail(argv[1], "cannot be read");
    FILE *image = fopen(argv[2], "wb");
    if (!image)
        fail(argv[2], "cannot be written");

    uint8_t table[(CX_MAX_WORD_LENGTH + 1) * CX_IMAGE_ROW_SIZE] = {0};
    fwrite(table, 1, sizeof table, image);
    list_entry next = {0};
    read_entry(list, &next);
    for (size_t length = 1; length <= CX_MAX_WORD_LENGTH; length++) {
        uint8_t *row = table + length * CX_IMAGE_ROW_SIZE;
        put_number(row, (size_t)ftell(image));
        put_number(row + CX_IMAGE_NUMBER_SIZE, write_words(list, &next, length, image));
    }
    bool failed = fseek(image, 0, SEEK_SET) != 0 || fwrite(table, sizeof table, 1, image) != 1 ||
                  ferror(image) || ferror(list);
    fclose(list);
    if (fclose(image) != 0 || failed)
        fail(argv[2], "cannot be written");
    return EXIT_SUCCESS;
}
