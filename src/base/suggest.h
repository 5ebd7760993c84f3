// Finds the word that a mistyped one was meant to be.
#pragma once

#include "base/error.h"
#include "base/span.h"

// Start with {.typed = word}, offer each known word, then read `nearest`.
typedef struct Suggestion {
    Span typed;
    const char *nearest; // NULL if none is near
    int32_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *word);

// "unknown WHAT 'typed'; did you mean 'nearest'?", or "...; OTHERWISE" if none is near.
// Returns false.
bool error_unknown(Error *error, const char *what, const Suggestion *suggestion,
                   const char *otherwise);

// The index of a word among the choices, in any letter case. Otherwise -1, and an error that
// suggests the nearest or lists them all.
int32_t choice_read(const char *what, Span word, const char *const *choices, int32_t count,
                    Error *error);
