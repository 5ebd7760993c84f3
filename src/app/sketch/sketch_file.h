// Saving a sketch. No file is replaced unless it still holds what the sketch read or wrote there.
#pragma once

#include "app/shell/storage.h"
#include "app/sketch/sketch.h"

// Whether the sketch has a file of its own that nothing else has changed since.
bool sketch_can_replace(const Sketch *sketch);
bool sketch_replace(Sketch *sketch, Error *error);

// A name that no file has. With no `folder` it is like that of the map's file, and beside it. In a
// folder, which ends in a separator, it is the level's. A grid of costs is a .csv.
FilePath sketch_new_name(const Sketch *sketch, const char *folder);

// Fails if the file exists.
bool sketch_save_as(Sketch *sketch, const char *path, Error *error);

// Whether a saved file would open with the same start and goal. S and G stand only on plain floor.
bool sketch_keeps_ends(const Sketch *sketch);
