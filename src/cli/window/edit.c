#include "app/dialogs/reading.h"
#include "app/editor/editor_screen.h"
#include "cli/commands.h"
#include "cli/display_options.h"
#include "cli/map_options.h"
#include "os/file.h"

static Screen *open_editor(MapSource *source, void *unused, Error *error) {
    (void)unused;
    return editor_screen(source, error);
}

// Any other name that is not there is more likely a mistyped level than a file to make.
static bool names_a_new_level(const char *name) {
    const Span stem = file_stem(name);
    return span_is(span_of(stem.at + stem.size), ".txt") && !file_exists(name);
}

static Screen *first_screen(const Args *args, Error *error) {
    if (args_flag(args, "set") &&
        (args->operand_count == 0 || names_a_new_level(args->operands[0]))) {
        error_set(error, "--set needs a map to change; a new level's tuning is under Settings");
        return NULL;
    }
    if (args->operand_count == 0) {
        return editor_screen(NULL, error);
    }
    if (names_a_new_level(args->operands[0])) {
        return editor_screen_for_new_file(args->operands[0]);
    }
    MapSource source = {0};
    const bool read = args_map_source(args, args->operands[0], &source, error);
    return open_or_ask(&source, read, open_editor, NULL, error);
}

static Status run(const Args *args, Error *error) {
    Display display;
    Screen *screen = args_display(args, &display, error) ? first_screen(args, error) : NULL;
    return screen && app_main(&display, screen, error) ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command edit_command = {
    .name = "edit",
    .usage = "[MAP]",
    .summary = "Build a level, play it and share it",
    .details =
        "With no map, or the name of a .txt file that is not there yet, it starts a new level.\n\n"
        "Example:\n  coldtrail edit cellar.txt",
    .max_operands = 1,
    .options = {map_options, display_options},
    .run = run,
};
