// The options shared by commands that open a window or draw a picture.
#pragma once

#include "cli/command.h"
#include "gfx/display.h"

extern const Option display_options[]; // --size, --theme

bool args_display(const Args *args, Display *display, Error *error);
