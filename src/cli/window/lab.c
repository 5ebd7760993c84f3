#include "app/dialogs/reading.h"
#include "app/lab/lab_screen.h"
#include "cli/commands.h"
#include "cli/display_options.h"
#include "cli/map_options.h"
#include "cli/search_options.h"
#include "report/search_text.h"

static const Option options[] = {
    {"from", "X,Y", "The start (default: the map's S, or its player)", 0},
    {"to", "X,Y", "The target (default: the map's G, or its exit)", 0},
    {"versus", "NAME", "Open side by side, with this algorithm on the second side", 0},
    {"run", "COMMAND", "Open side by side, with this program searching on the second side", 0},
    {"step", "N", "Show the search after N steps (default: at its end)", 0},
    {0},
};

static bool read_setup(const Args *args, LabSetup *setup, Error *error) {
    int32_t versus = 0;
    *setup = (LabSetup){.start.set = args_flag(args, "from"),
                        .goal.set = args_flag(args, "to"),
                        .side_by_side = args_flag(args, "versus"),
                        .command = args_text(args, "run"),
                        .at_step = args_flag(args, "step")};
    if (setup->side_by_side && setup->command) {
        return error_set(error, "--versus and --run both want the second side; give one of them");
    }
    const bool read = args_tile(args, "from", &setup->start.tile, error) &&
                      args_tile(args, "to", &setup->goal.tile, error) &&
                      args_search_options(args, &setup->options, error) &&
                      args_choice(args, "versus", algorithm_names, ALGO_COUNT, &versus, error) &&
                      args_int(args, "step", 0, INT32_MAX, &setup->step, error);
    setup->versus = (Algorithm)versus;
    return read;
}

static Screen *open_lab(MapSource *source, void *setup, Error *error) {
    return lab_screen(source, setup, error);
}

static Status run(const Args *args, Error *error) {
    const char *name = args->operand_count > 0 ? args->operands[0] : DEMO_MAP;
    Display display;
    LabSetup setup;
    if (!args_display(args, &display, error) || !read_setup(args, &setup, error)) {
        return STATUS_BAD_INPUT;
    }
    MapSource source = {0};
    const bool read = args_search_source(args, name, &source, error);
    Screen *screen = open_or_ask(&source, read, open_lab, &setup, error);
    return screen && app_main(&display, screen, error) ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command lab_command = {
    .name = "lab",
    .usage = "[MAP]",
    .summary = "Draw a map, and step through searches on it",
    .details = "With no map it opens the demo maze; 'coldtrail help maps' lists the examples.\n\n"
               "Examples:\n  coldtrail lab lab/trap --versus greedy --theme light\n"
               "  coldtrail lab lab/road --run 'python3 astar.py'",
    .max_operands = 1,
    .options = {options, search_options, map_options, display_options},
    .run = run,
};
