// Making folders, and where the user's data belongs. To list one, see file_list.h.
#pragma once

#include "base/error.h"

// Makes a folder and those above it, if they are not there, and checks that it can be written to.
bool folder_make(const char *path, Error *error);

// The folder for progress, runs and the user's levels, with a final separator, for the caller to
// free. It may not exist yet. NULL if the user has no home.
char *folder_for_data(void);
