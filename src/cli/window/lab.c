#include "app/lab/lab_screen.h"
#include "cli/commands.h"
#include "cli/display_options.h"
#include "cli/map_options.h"

static Status run(const Args *args, Error *error) {
    const char *name = args->operand_count > 0 ? args->operands[0] : DEMO_MAP;
    Display display;
    MapSource source = {0};
    Screen *screen =
        args_display(args, &display, error) && args_map_source(args, name, &source, error)
            ? lab_screen(&source, error)
            : NULL;
    map_source_free(&source);
    return screen && app_main(&display, screen, error) ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command lab_command = {
    .name = "lab",
    .usage = "[MAP]",
    .summary = "Draw a map, and step through searches on it",
    .details = "With no map it opens the demo maze; 'coldtrail help maps' lists the examples.\n\n"
               "Example:\n  coldtrail lab lab/trap --theme light",
    .max_operands = 1,
    .options = {map_options, display_options},
    .run = run,
};
