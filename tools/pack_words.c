/*
 * Part of the build: pack_words LIST IMAGE writes the image that src/lexicon/builtin.h describes.
 * LIST is data/english.txt, which has the shortest words first and within each length the best.
 */
#include <stdio.h>
#include <stdlib.h>

#include "lexicon/builtin.h"

#define LONGEST 63 /* so that a mark's place fits in six bits */
#define MOST_OF_A_LENGTH 100000

enum {
    SCORE,
    FIRST_SCORE,
    BRITISH_SCORE,
    COLUMNS
};

typedef struct list_entry {
    cx_letter letters[LONGEST];
    uint8_t marks[CX_IMAGE_MOST_MARKS], columns[COLUMNS];
    size_t length; /* 0 at the end of the list */
    size_t number;
} list_entry;

static void fail(const char *subject, const char *cause)
{
    fprintf(stderr, "pack_words: %s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

/* Returns where it ends. */
static char *read_spelling(char *line, list_entry *entry)
{
    size_t mark_count = 0;
    char *at = line;
    for (; *at != ';'; at++) {
        const char *mark = *at && entry->length > 0 ? strchr(CX_IMAGE_MARKS, *at) : NULL;
        if (*at >= 'A' && *at <= 'Z' && entry->length < LONGEST)
            entry->letters[entry->length++] = (cx_letter)(*at - 'A');
        else if (mark && mark_count < CX_IMAGE_MOST_MARKS)
            entry->marks[mark_count++] =
                (uint8_t)(4 * entry->length + strcspn(CX_IMAGE_MARKS, (char[]){*mark, 0}));
        else
            fail(line, "not SPELLING;SCORE");
    }
    return at;
}

static list_entry read_entry(FILE *list)
{
    list_entry entry = {0};
    char line[256];
    do {
        if (!fgets(line, sizeof line, list))
            return entry;
    } while (line[0] == '#');

    char *at = read_spelling(line, &entry);
    for (int column = 0; column < COLUMNS && *at == ';'; column++) {
        long score = at[1] == ';' ? (at++, 0) : strtol(at + 1, &at, 10);
        if (score < (column == SCORE) || score > CX_MAX_SCORE)
            fail(line, "a score is out of range");
        entry.columns[column] = (uint8_t)score;
    }
    if (entry.columns[BRITISH_SCORE] == 0)
        entry.columns[BRITISH_SCORE] = entry.columns[SCORE];
    if (strchr(at, 'n') || entry.marks[0])
        entry.columns[FIRST_SCORE] |= CX_IMAGE_NOT_PLAIN;
    if (strchr(at, 'x'))
        entry.columns[BRITISH_SCORE] |= CX_IMAGE_MATURE;
    return entry;
}

static void put_number(uint8_t *bytes, size_t number, int size)
{
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number >> (8 * i));
}

static void write_words(const list_entry *entries, size_t count, FILE *image)
{
    for (size_t i = 0; i < count; i++)
        fwrite(entries[i].letters, 1, entries[i].length, image);
    for (int i = 0; i < CX_WORDS_PADDING; i++)
        putc(0, image);
    for (int column = 0; column < COLUMNS; column++)
        for (size_t i = 0; i < count; i++)
            putc(entries[i].columns[column], image);
}

static int compare_letters(const void *a, const void *b)
{
    return memcmp(((const list_entry *)a)->letters, ((const list_entry *)b)->letters, LONGEST);
}

/* Sorts the entries, and returns how many have a spelling. */
static size_t write_spellings(list_entry *entries, size_t count, FILE *image)
{
    size_t written = 0;
    qsort(entries, count, sizeof *entries, compare_letters);
    for (size_t i = 0; i < count; i++) {
        if (!entries[i].marks[0])
            continue;
        uint8_t spelling[CX_IMAGE_SPELLING_SIZE];
        put_number(spelling, entries[i].number, CX_IMAGE_WORD_NUMBER_SIZE);
        memcpy(spelling + CX_IMAGE_WORD_NUMBER_SIZE, entries[i].marks, CX_IMAGE_MOST_MARKS);
        written += fwrite(spelling, sizeof spelling, 1, image);
    }
    return written;
}

/* Writes the words of one length, of which `next` is the first if there are any. */
static void write_section(FILE *list, list_entry *next, size_t length, FILE *image, uint8_t *row)
{
    static list_entry entries[MOST_OF_A_LENGTH];
    size_t count = 0;
    for (; next->length == length; *next = read_entry(list)) {
        if (count == MOST_OF_A_LENGTH)
            fail("the list", "has too many words of one length");
        if (count > 0 && next->columns[SCORE] > entries[count - 1].columns[SCORE])
            fail("the list", "has scores out of order");
        next->number = count;
        entries[count++] = *next;
    }
    put_number(row, (size_t)ftell(image), CX_IMAGE_NUMBER_SIZE);
    put_number(row + CX_IMAGE_NUMBER_SIZE, count, CX_IMAGE_NUMBER_SIZE);
    write_words(entries, count, image);
    put_number(row + 2 * CX_IMAGE_NUMBER_SIZE, write_spellings(entries, count, image),
               CX_IMAGE_NUMBER_SIZE);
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
    list_entry next = read_entry(list);
    for (size_t length = 1; length <= CX_MAX_WORD_LENGTH; length++)
        write_section(list, &next, length, image, table + length * CX_IMAGE_ROW_SIZE);
    if (!feof(list))
        fail("the list", "has lengths out of order");
    bool failed = fseek(image, 0, SEEK_SET) != 0 || fwrite(table, sizeof table, 1, image) != 1 ||
                  ferror(image) || ferror(list);
    fclose(list);
    if (fclose(image) != 0 || failed)
        fail(argv[2], "cannot be written");
    return EXIT_SUCCESS;
}
