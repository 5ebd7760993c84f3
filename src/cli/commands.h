// Every command. Each is defined in cmd_NAME.c.
#pragma once

#include "cli/command.h"

#define LATER __attribute__((weak))
extern const Command play_command LATER, lab_command LATER, watch_command LATER, shot_command LATER;
extern const Command sim_command LATER, verify_command LATER, bless_command LATER,
    compare_command LATER;
extern const Command path_command LATER, scen_command LATER, grade_command LATER, check_command,
    help_command;

// In the order of the help.
extern const Command *const commands[];
extern const int32_t command_count;

// The command so named, or NULL and an error that suggests the nearest.
const Command *command_find(const char *name, Error *error);
