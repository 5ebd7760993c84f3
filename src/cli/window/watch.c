#include "app/screens/watch.h"
#include "cli/commands.h"
#include "cli/display_options.h"
#include "cli/replay_files.h"

static const Option options[] = {
    {"tick", "N", "Start paused at this tick, 60 to a second", 0},
    {0},
};

static Status run(const Args *args, Error *error) {
    Display display;
    int64_t tick = -1;
    Screen *screen =
        args_display(args, &display, error) && args_int(args, "tick", 0, MAX_TICKS, &tick, error)
            ? watch_file_screen(args->operands[0], (int32_t)tick, args_overlay(args), error)
            : NULL;
    return screen && app_main(&display, screen, error) ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command watch_command = {
    .name = "watch",
    .usage = "REPLAY [--tick N]",
    .summary = "Play a replay, with a timeline and the inspector",
    .details = "It shows the recorded state, so any release's replay plays. If today's rules play\n"
               "it differently, their game is laid over it from where the two part.\n\n"
               "Example:\n  coldtrail watch run.replay --tick 412",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, overlay_options, display_options},
    .run = run,
};
