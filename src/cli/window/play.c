#include "app/dialogs/reading.h"
#include "app/screens/screens.h"
#include "cli/commands.h"
#include "cli/display_options.h"
#include "cli/map_options.h"

static const Option options[] = {
    {"record", "FILE", "Write your latest attempt at the level to a replay", 0},
    {"run", "COMMAND", "This program does the guards' searching (see 'grade')", 0},
    {0},
};

// Any option but a display option is about a game, and so asks for one.
static bool wants_a_game(const Args *args) {
    int32_t cosmetic = 0;
    for (int32_t i = 0; i < args->option_count; i++) {
        cosmetic += option_is_among(args->options[i].name, display_options);
    }
    return args->operand_count > 0 || args->option_count > cosmetic;
}

static Screen *open_game(MapSource *source, void *args, Error *error) {
    const char *command = args_text(args, "run");
    PlayOptions play = {.record = args_text(args, "record")};
    const bool ready = args_seed(args, &play.seed, error) &&
                       (!command || (play.search = guard_search_create(command, error)));
    return ready ? play_screen(source, play, error) : NULL;
}

static Screen *first_screen(const Args *args, Error *error) {
    if (!wants_a_game(args)) {
        return title_screen();
    }
    const char *name = args->operand_count > 0 ? args->operands[0] : builtin_level_name(0);
    MapSource source = {0};
    const bool read = args_map_source(args, name, &source, error);
    return open_or_ask(&source, read, open_game, (void *)args, error);
}

static Status run(const Args *args, Error *error) {
    Display display;
    Screen *screen = args_display(args, &display, error) ? first_screen(args, error) : NULL;
    return screen && app_main(&display, screen, error) ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command play_command = {
    .name = "play",
    .usage = "[MAP]",
    .summary = "Play a level, or open the title screen",
    .details = "Saving the map's file while you play it reloads it.\n\n"
               "Example:\n  coldtrail play ghost --set chase_speed=7 --record try.replay",
    .max_operands = 1,
    .options = {options, game_options, map_options, display_options},
    .run = run,
};
