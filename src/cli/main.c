// Picks the command, runs it and reports its error.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "os/process.h"

#if COLDTRAIL_WINDOW
#include "app/shell/window.h"
#else
#define display_available() false
#endif

// With no arguments: the game or, where no window can open, a taste of it as text.
static Status run_default(Error *error) {
    if (display_available()) {
        char *play[] = {"play"};
        return command_run(&play_command, COUNT_OF(play), play, error);
    }
    fprintf(stderr,
            "%s\n'coldtrail --help' lists what works without one. Here is a level as text:\n"
            "\n$ coldtrail sim 1 --bot wander --set alarm=1 --ticks 90\n",
            COLDTRAIL_WINDOW ? "There is no display, so the game cannot open its window."
                             : "This build uses no display, and has no window.");
    char *sim[] = {"sim", "1", "--bot", "wander", "--set", "alarm=1", "--ticks", "90"};
    return command_run(&sim_command, COUNT_OF(sim), sim, error);
}

static Status run(int argc, char **argv, Error *error) {
    if (argc < 2) {
        return run_default(error);
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("coldtrail " COLDTRAIL_VERSION);
        return STATUS_OK;
    }
    const bool wants_help = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0;
    const Command *command = wants_help ? &help_command : command_find(argv[1], error);
    return command ? command_run(command, argc - 1, argv + 1, error) : STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    process_start();
    own_program = argv[0];
    Error error = {0};
    const Status status = run(argc, argv, &error);
    if (status == STATUS_BAD_INPUT && error.text[0]) {
        process_print_error(error.text);
    }
    // Output that did not arrive, as on a full disk, must not pass for an answer.
    if (!process_finish()) {
        fprintf(stderr, "cannot write to standard output: %s\n", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
