/* The files that a book file names, which are found from the folder that it is in. */
#ifndef APPS_PRINT_BOOK_FILES_H
#define APPS_PRINT_BOOK_FILES_H

#include <cruxel/cruxel.h>

typedef struct book_file book_file;

/* Zero it to begin, and free it after the book. */
typedef struct book_files {
    const char *book_path; /* NULL stands for a file in the working folder */
    book_file *latest;     /* all are kept, so that a word list is indexed once */
} book_files;

/* Fits cruxel_book_find_files, with a book_files as `user`. */
cruxel_file *find_book_file(void *user, const char *name);

void book_files_free(book_files *files);

#endif
