// The table of commands. To add one, give it a line in command_list.h.
#pragma once

#include "cli/command.h"

#define COMMAND(id) extern const Command id##_command;
#define WINDOW_COMMAND COMMAND
#include "cli/command_list.h"
#undef COMMAND
#undef WINDOW_COMMAND

// In the order of the help.
extern const Command *const commands[];
extern const int32_t command_count;

// The command so named, or NULL and an error that suggests the nearest.
const Command *command_find(const char *name, Error *error);
