// A card for typing one line, with keys to tap for those who have no keyboard.
#pragma once

#include "app/shell/app.h"

enum { MAX_TYPED = 256 };

typedef struct TypedField {
    const char *title;
    char words[320];      // what it is for
    char text[MAX_TYPED]; // as it stands, which the first letter typed replaces
    size_t size;          // the room for it, with its NUL
    bool numeric;

    // Takes the trimmed text. If it fails, the card stays and shows why.
    bool (*accept)(void *context, int32_t id, const char *text, Error *error);
    void *context;
    int32_t id;
} TypedField;

Screen *typing_screen(const TypedField *field);
