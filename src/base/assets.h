// Files compiled into the program, so that it runs from any folder.
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *path;  // as in the source tree, such as "assets/tuning.txt"
    const char *bytes; // followed by a NUL
    size_t size;
    const char *stem; // the path without its extension
} Asset;

// Each table ends with a NULL path.
extern const Asset data_assets[]; // *.txt and *.replay under assets/ and maps/, sorted by path
extern const Asset font_assets[]; // with a window: the font, then any bold face of it

// An entry of data_assets, or NULL.
const Asset *asset_find(const char *path);
