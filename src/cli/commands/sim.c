#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/map_options.h"
#include "formats/inputs.h"
#include "grade/guard_search.h"
#include "replay/playback/recorder.h"
#include "replay/playback/recording_file.h"
#include "report/sim_trace.h"
#include "sim/guard/planner.h"
#include "sim/player/bot.h"

enum { DEFAULT_TICKS = 60 * TICKS_PER_SECOND };
enum { BOT_STILL, BOT_WANDER };
static const char *const bot_names[] = {"still", "wander"};

static const Option options[] = {
    {"ticks", "N", "Stop after N ticks, 60 to a second (default 3600)", 0},
    {"inputs", "FILE", "The player's keys: lines such as '0 right', '30 right+dash', '90 none'", 0},
    {"bot", "still|wander", "Who plays if there are no inputs (default still)", 0},
    {"record", "FILE", "Write the game to a replay", 0},
    {"run", "COMMAND", "This program does the guards' searching (see 'grade')", 0},
    {"json", NULL, "One JSON object a line", 0},
    {"frames", NULL, "Also print where everyone is after each tick", 0},
    {0},
};

typedef struct Setup {
    uint32_t seed;
    int64_t ticks;
    int32_t bot;
    Inputs inputs;
    MapSource map;
    Level *level;
    GuardSearch *search; // NULL without --run
} Setup;

static bool read_setup(const Args *args, Setup *setup, Error *error) {
    const char *inputs = args_text(args, "inputs");
    if (inputs && args_text(args, "bot")) {
        return error_set(error, "give --inputs or --bot, not both: there is one player");
    }
    if (!args_seed(args, &setup->seed, error) ||
        !args_int(args, "ticks", 0, MAX_TICKS, &setup->ticks, error) ||
        !args_choice(args, "bot", bot_names, COUNT_OF(bot_names), &setup->bot, error) ||
        (inputs && !inputs_read(&setup->inputs, inputs, error)) ||
        !args_map_source(args, args->operands[0], &setup->map, error)) {
        return false;
    }
    const char *command = args_text(args, "run");
    setup->search = command ? guard_search_create(command, error) : NULL;
    if (command && !setup->search) {
        return false;
    }
    const Tuning defaults = tuning_defaults();
    setup->level = map_parse_game(&setup->map, &defaults, setup->seed, error);
    // A refusal would scroll away under the trace.
    const char *record = args_text(args, "record");
    return setup->level && (!record || output_check(record, &recording_file, error));
}

// A recording that fails is reported at once, and the game goes on without it.
static void keep_recording(Recorder **recorder, bool ok, const Error *error) {
    if (!ok) {
        fprintf(stderr, "%s\n", error->text);
        recorder_destroy(*recorder);
        *recorder = NULL;
    }
}

static Status simulate(const Args *args, const Setup *setup) {
    World *world = world_create(setup->level, setup->seed);
    Planner *planner = planner_create(setup->level);
    guard_search_attach(setup->search, planner);
    Error trouble = {0}; // the last that was printed
    Wanderer wanderer = {.random = setup->seed};
    Trace trace = trace_start(stdout, world, args_flag(args, "json"), args_flag(args, "frames"));

    Error error;
    const char *path = args_text(args, "record");
    Recorder *recorder = path ? recorder_create(&setup->map, world, KEEP_NOTHING) : NULL;
    if (recorder && setup->search) {
        recorder_note_other_search(recorder);
    }
    keep_recording(&recorder, !recorder || recorder_add_file(recorder, path, &error), &error);

    while (world->tick < setup->ticks && world->outcome == OUTCOME_RUNNING) {
        const Input input = setup->bot == BOT_WANDER ? wanderer_input(&wanderer, world)
                                                     : inputs_at(&setup->inputs, world->tick);
        if (recorder) {
            recorder_input(recorder, input);
        }
        world_step(world, input, planner);
        if (recorder) {
            recorder_state(recorder);
            keep_recording(&recorder, recorder_check(recorder, &error), &error);
        }
        if (!guard_search_check(setup->search, &error) && strcmp(error.text, trouble.text) != 0) {
            trouble = error;
            fprintf(stderr, "tick %d: %s\n", world->tick, trouble.text);
        }
        trace_tick(&trace);
    }
    trace_end(&trace);
    keep_recording(&recorder, !recorder || recorder_finish(recorder, &error), &error);

    const Status status = path && !recorder ? STATUS_BAD_INPUT
                          : trouble.text[0] ? STATUS_NEGATIVE
                                            : STATUS_OK;
    recorder_destroy(recorder);
    planner_destroy(planner);
    world_destroy(world);
    return status;
}

static Status run(const Args *args, Error *error) {
    Setup setup = {.ticks = DEFAULT_TICKS};
    const Status status =
        read_setup(args, &setup, error) ? simulate(args, &setup) : STATUS_BAD_INPUT;
    guard_search_destroy(setup.search);
    level_destroy(setup.level);
    map_source_free(&setup.map);
    inputs_free(&setup.inputs);
    return status;
}

const Command sim_command = {
    .name = "sim",
    .usage = "MAP",
    .summary = "Run a game with no window, and print the guards' decisions",
    .details = "Example:\n  coldtrail sim 1 --bot wander --seed 7 --record walk.replay",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, game_options, map_options},
    .run = run,
};
