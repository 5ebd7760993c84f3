// coldtrail share: a level, and perhaps a winning run, as a code.
#include <stdlib.h>
#include <string.h>

#include "cli/map_options.h"
#include "formats/map/grid/cost_grid.h"
#include "formats/map/map_write.h"
#include "formats/map/share/share.h"
#include "os/file.h"
#include "replay/playback/rerun.h"
#include "sim/guard/planner.h"

// The replay may be of another level, or of this one with other tuning.
static bool wins(const Share *share, int32_t ticks, Error *error) {
    const Tuning defaults = tuning_defaults();
    const MapSource source = {
        .name = "the level", .text = share->text, .size = strlen(share->text)};
    Level *level = map_parse_game(&source, &defaults, share->seed, error);
    if (!level) {
        return false;
    }
    World *world = world_create(level, share->seed);
    Planner *planner = planner_create(level);
    while (world->outcome == OUTCOME_RUNNING && world->tick < ticks) {
        world_step(world, inputs_at(&share->run, world->tick), planner);
    }
    const bool won = world->outcome == OUTCOME_WON;
    planner_destroy(planner);
    world_destroy(world);
    level_destroy(level);
    return won || error_set(error, "its keys do not win this level");
}

static bool read_run(const char *path, Share *share, Error *error) {
    Replay replay;
    Rerun rerun = {0};
    bool ok =
        replay_read(&replay, (Source){.name = path}, error) && rerun_open(&rerun, &replay, error);
    for (Input held = 0; ok && rerun_step(&rerun); held = rerun.held) {
        ok = rerun.held == held ||
             inputs_add(&share->run, (InputChange){rerun.world->tick - 1, rerun.held}, error);
    }
    share->seed = replay.seed;
    const int32_t end = ok ? rerun.world->tick : 0;
    rerun_close(&rerun);
    replay_free(&replay);
    return ok && (wins(share, end, error) || error_locate(error, path, 0));
}

static bool read_level(const Args *args, Share *share, Error *error) {
    MapSource source;
    Buffer text = {0};
    bool ok = args_map_source(args, args->operands[0], &source, error);
    if (ok && source.set_count == 0 &&
        cost_grid_marked(span_of(source.text), &(Mark){0}, &(Mark){0})) {
        buffer_add(&text, source.text); // a level could not hold every cost
    } else {
        ok = ok && map_write_level(&source, &text, error);
    }
    share->text = text.bytes;
    share->name = ok ? span_copy(file_stem(source.name)) : NULL;
    map_source_free(&source);
    return ok;
}

static Status run(const Args *args, Error *error) {
    const char *replay = args_text(args, "replay");
    Share share = {.seed = DEFAULT_SEED};
    char *code = read_level(args, &share, error) && (!replay || read_run(replay, &share, error))
                     ? share_encode(&share, error)
                     : NULL;
    const Status status = code ? STATUS_OK : STATUS_BAD_INPUT;
    if (code) {
        puts(code);
    }
    free(code);
    share_free(&share);
    return status;
}

static const Option options[] = {
    {"replay", "FILE", "Also hold this winning run, for others to race", 0},
    {0},
};

const Command share_command = {
    .name = "share",
    .usage = "MAP [OPTIONS]",
    .summary = "Print a code that holds a level",
    .details = "Any command takes the code as its MAP, and the game opens one that is pasted.",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, map_options},
    .run = run,
};
