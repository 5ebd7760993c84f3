#include "base/suggest.h"

#include <ctype.h>

#include "base/integer.h"

enum { LONGEST_WORD = 40 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// How many letters must be added, dropped, changed or swapped to make one word the other.
static int32_t edit_distance(Span a, Span b) {
    int32_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1]; // between the first i of a and j of b
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = (int32_t)(i + j);
                continue;
            }
            edits[i][j] = int_min(edits[i - 1][j - 1] + !same_letter(a.at[i - 1], b.at[j - 1]),
                                  int_min(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a.at[i - 1], b.at[j - 2]) &&
                same_letter(a.at[i - 2], b.at[j - 1])) {
                edits[i][j] = int_min(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[a.size][b.size];
}

void suggestion_offer(Suggestion *suggestion, const char *word) {
    const Span typed = suggestion->typed;
    const Span known = span_of(word);
    if (typed.size > LONGEST_WORD || known.size > LONGEST_WORD) {
        return;
    }
    const int32_t distance = edit_distance(typed, known);
    const bool begun = typed.size >= 3 && typed.size < known.size &&
                       edit_distance(typed, (Span){word, typed.size}) == 0;
    const bool near = begun || distance <= (int32_t)(known.size + 1) / 3;
    if (near && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = word;
        suggestion->distance = distance;
    }
}

bool error_unknown(Error *error, const char *what, const Suggestion *suggestion,
                   const char *otherwise) {
    if (suggestion->nearest) {
        return error_set(error, "unknown %s '%.*s'; did you mean '%s'?", what,
                         SPAN_QUOTE(suggestion->typed), suggestion->nearest);
    }
    return error_set(error, "unknown %s '%.*s'; %s", what, SPAN_QUOTE(suggestion->typed),
                     otherwise);
}

int32_t choice_read(const char *what, Span word, const char *const *choices, int32_t count,
                    Error *error) {
    const int32_t index = span_find(word, choices, count);
    if (index < 0) {
        Suggestion suggestion = {.typed = word};
        char all[512] = "choose from";
        for (int32_t i = 0; i < count; i++) {
            suggestion_offer(&suggestion, choices[i]);
            text_append(all, sizeof all, "%s %s", i > 0 ? "," : "", choices[i]);
        }
        error_unknown(error, what, &suggestion, all);
    }
    return index;
}
