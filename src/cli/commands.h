// Every command. Each is defined in cmd_NAME.c.
#pragma once

#include "cli/command.h"

extern const Command play_command, lab_command, watch_command, shot_command; // need a window
extern const Command sim_command, verify_command, bless_command, compare_command;
extern const Command path_command, scen_command, grade_command, check_command, help_command;

// In the order of the help.
extern const Command *const commands[];
extern const int32_t command_count;

// The command so named, or NULL and an error that suggests the nearest.
const Command *command_find(const char *name, Error *error);
