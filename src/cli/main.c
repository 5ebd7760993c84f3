// Picks the command, runs it and reports its error.
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "sim/memory.h"

#define LATER __attribute__((weak))
extern const Command play_command LATER, lab_command LATER, watch_command LATER, shot_command LATER,
    sim_command LATER, verify_command LATER, bless_command LATER, path_command LATER,
    scen_command LATER, compare_command LATER, grade_command LATER, check_command LATER;

static const Command *const commands[] = {
    &play_command, &lab_command,     &watch_command, &shot_command,
    &sim_command,  &verify_command,  &bless_command, &path_command,
    &scen_command, &compare_command, &grade_command, &check_command,
};

int main(int argc, char **argv) {
    Error error = {0};
    for (int32_t i = 0; argc > 1 && i < COUNT_OF(commands); i++) {
        if (commands[i] && strcmp(commands[i]->name, argv[1]) == 0) {
            const Status status = command_run(commands[i], argc - 1, argv + 1, &error);
            if (status == STATUS_BAD_INPUT && error.text[0]) {
                fprintf(stderr, "%s\n", error.text);
            }
            return (int)status;
        }
    }
    return STATUS_BAD_INPUT;
}
