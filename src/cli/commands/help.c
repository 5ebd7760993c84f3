// coldtrail help: the commands or one of them, the tuning keys, the built-in maps or the manual
// page.
#include <stdio.h>
#include <string.h>

#include "base/assets.h"
#include "cli/commands.h"
#include "cli/manual.h"
#include "formats/map/map.h"

static void print_overview(void) {
    puts("Cold Trail: you can see what every guard plans to do. Make its plan wrong.\n\n"
         "Usage: coldtrail [COMMAND] [ARGUMENTS]\n\n"
         "With no command it opens the game. Commands:");
    for (int32_t i = 0; i < command_count; i++) {
        printf("  %-9s%s\n", commands[i]->name,
               commands[i]->run ? commands[i]->summary
                                : "(not in this build, which has no window)");
    }
    puts("\n'coldtrail COMMAND --help' lists a command's options; --version shows the version.\n"
         "A MAP is a file or a built-in level. Tiles are X,Y, from 0,0 at the top left.\n"
         "Exit status: 0 success, 1 a negative answer, 2 bad usage or a bad file.");
}

static void print_tuning(void) {
    const Tuning defaults = tuning_defaults();
    printf("Set a key with --set KEY=VALUE, or with 'key: value' in a level's header. Speeds are\n"
           "tiles a second, ranges and distances are tiles, and there are 60 ticks in a second.\n\n"
           "%-17s%-9s%-17s%s\n",
           "Key", "Default", "Range", "Meaning");
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &tuning_keys[i];
        char range[32];
        snprintf(range, sizeof range, "%d to %d", key->min, key->max);
        printf("%-17s%-9s%-17s%s\n", key->name, tuning_value_text(&defaults, key).text, range,
               key->meaning);
    }
}

static void print_maps(void) {
    puts("A MAP is a share code, a file (a level, a number grid, a maze, a picture, or a Tiled,\n"
         "LDtk or Moving AI map) or one of these. A numbered level also goes by its number or by\n"
         "its name alone.\n");
    for (const Asset *asset = data_assets; asset->path; asset++) {
        if (builtin_map_name(asset)) {
            printf("  %s\n", builtin_map_name(asset));
        }
    }
}

static Status run(const Args *args, Error *error) {
    if (args_flag(args, "man")) {
        manual_print();
    } else if (args->operand_count == 0) {
        print_overview();
    } else if (strcmp(args->operands[0], "tuning") == 0) {
        print_tuning();
    } else if (strcmp(args->operands[0], "maps") == 0) {
        print_maps();
    } else {
        const Command *command = command_find(args->operands[0], error);
        if (!command) {
            return STATUS_BAD_INPUT;
        }
        command_print_help(command);
    }
    return STATUS_OK;
}

static const Option options[] = {
    {"man", NULL, "Print the manual page, as roff", 0},
    {0},
};

const Command help_command = {
    .name = "help",
    .usage = "[COMMAND | tuning | maps]",
    .summary = "Explain a command, or list the tuning keys or the built-in maps",
    .max_operands = 1,
    .options = {options},
    .run = run,
};
