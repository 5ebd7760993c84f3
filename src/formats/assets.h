// Files compiled into the program, so that it runs from any folder.
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *path;  // as in the source tree, such as "assets/tuning.txt"
    const char *bytes; // followed by a NUL
    size_t size;
    const char *stem; // the path without its extension
} Asset;

// Each table is sorted by path and ends with a NULL path.
extern const Asset data_assets[]; // *.txt and *.replay under assets/ and maps/
extern const Asset font_assets[]; // the one font; only in a build with a window

// An entry of data_assets, or NULL.
const Asset *asset_find(const char *path);
