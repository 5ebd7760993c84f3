// Numbers as replays and reports spell them. Integers only, so every platform writes the same.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct NumberText {
    char text[32];
} NumberText;

NumberText whole_text(int64_t value);

// value / scale, to at most five decimals. That is enough to tell world units apart.
NumberText scaled_text(int64_t value, int32_t scale);

// Reads what the two above wrote, and moves `*text` past it. A scale of 1 takes no decimals.
bool number_scan(const char **text, int32_t scale, int64_t *value);
