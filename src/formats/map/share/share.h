// A share code: a level, and perhaps its author's run, as one word of letters and digits.
#pragma once

#include "formats/inputs.h"

enum { MAX_SHARED_SIZE = 1 << 20 }; // bytes, of the level and the run together

typedef struct Share {
    char *name; // what the level is called if its text does not say; may be NULL
    char *text; // a level or a grid of costs
    uint32_t seed;
    Inputs run; // played with that seed; empty if there is none
} Share;

// The code, for the caller to free. NULL if it would hold more than the limit.
char *share_encode(const Share *share, Error *error);

// Whether the text is a code, or a link that ends in one. It may still be damaged.
bool share_find(Span text);

// Reads text that share_find() accepts. Free the share whatever the result.
bool share_decode(Span text, Share *share, Error *error);
void share_free(Share *share);
