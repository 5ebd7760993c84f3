// The marks of a class, as the files that spreadsheets, CI services and Gradescope take.
#pragma once

#include "grade/feedback.h"

// All zeros is an empty one.
typedef struct Gradebook {
    Feedback *entries;
    int32_t count, capacity;
} Gradebook;

typedef enum BookFormat { BOOK_CSV, BOOK_JUNIT, BOOK_GRADESCOPE, BOOK_FORMAT_COUNT } BookFormat;

// Takes over the feedback.
void gradebook_add(Gradebook *book, Feedback feedback);
void gradebook_free(Gradebook *book);

// Whether the file could be written, so that a class is not marked for nothing.
bool gradebook_check(BookFormat format, const char *path, Error *error);

// The book must not be empty.
bool gradebook_write(const Gradebook *book, BookFormat format, const char *path, Error *error);
