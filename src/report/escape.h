// Users' text, written so that it stays text.
#pragma once

#include <stdio.h>

typedef enum Escape {
    ESCAPE_TERMINAL,
    ESCAPE_JSON, // between double quotes
    ESCAPE_XML,  // in an element, or in an attribute between double quotes
} Escape;

// Broken UTF-8 and control characters other than line feeds and tabs become '?'.
void escape_write(FILE *out, const char *text, Escape escape);
