// A row of levels to choose from: some of the campaign, or the player's own. Each is read only
// when it is first looked at.
#pragma once

#include "app/screens/play/results.h"
#include "os/file_list.h"

typedef struct ShelfLevel {
    const char *name; // to open it by
    Level *level;     // NULL if it cannot be read
    Error error;      // then why
    LevelId id;
    char title[sizeof((Level){0}).name];
} ShelfLevel;

// All zeros is empty.
typedef struct Shelf {
    FileList names;
    ShelfLevel **levels; // for each name, or NULL until it is read
} Shelf;

Shelf shelf_of_campaign(int32_t first, int32_t count);

// The files under levels/ in the data folder, the latest first.
Shelf shelf_of_own_levels(const Storage *storage);

void shelf_free(Shelf *shelf);

const ShelfLevel *shelf_level(Shelf *shelf, int32_t index);
