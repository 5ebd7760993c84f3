// Numbers as text, in integers alone, so that they read and print the same everywhere.
#pragma once

#include "base/error.h"
#include "base/span.h"

// The whole span must be the number, with an optional sign. They fail if it does not fit.
bool number_parse(Span text, int64_t *value);

// The number times 10 to the power `decimals`: "2.5" with 3 is 2500. Further decimals must be 0.
bool number_parse_fixed(Span text, int32_t decimals, int64_t *value);

// Like number_parse_fixed(), but with a range, in whole numbers, and an error about `what`.
bool number_read(const char *what, Span text, int32_t decimals, int64_t min, int64_t max,
                 int64_t *value, Error *error);

// Returned by value, so that `number_text(2500, 3).text` can stand in a printf call.
typedef struct NumberText {
    char text[24];
} NumberText;

// The reverse of number_parse_fixed(), with no needless zeros: "2.5", "3".
NumberText number_text(int64_t value, int32_t decimals);
