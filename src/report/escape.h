// Users' text, written so that it stays text.
#pragma once

#include <stdio.h>

#include "base/buffer.h"

typedef enum Escape {
    ESCAPE_TERMINAL,
    ESCAPE_JSON, // between double quotes
    ESCAPE_XML,  // in an element, or in an attribute between double quotes
} Escape;

// Broken UTF-8 and control characters other than line feeds and tabs become '?'.
void escape_write(FILE *out, const char *text, Escape escape);

// A path as one word of a command for a POSIX shell, in quotes if it needs them.
void write_shell_word(Buffer *out, const char *path);
