#include "app/screens/play/attempt.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_HEARTS = 1000 }; // a level that gives this many gets no extra
enum { LONGEST_KEPT_RUN = 64 * MEGABYTE };

// Extra hearts are written down as a --set would be, so that the recording verifies.
static Recorder *recorder_for(const Stage *stage, const World *world) {
    MapSource source = stage->source;
    char hearts[32];
    snprintf(hearts, sizeof hearts, "player_health=%d", world->player.health);
    source.sets = must_alloc(source.set_count + 1, sizeof *source.sets);
    for (int32_t i = 0; i < source.set_count; i++) {
        source.sets[i] = stage->source.sets[i];
    }
    if (world->player.health != stage->hearts) {
        source.sets[source.set_count++] = hearts;
    }
    Recorder *recorder = recorder_create(&source, world, KEEP_HISTORY);
    free(source.sets);
    if (stage->planner->pathfinder.find) {
        recorder_note_other_search(recorder);
    }
    return recorder;
}

Attempt attempt_begin(Stage *stage, int32_t extra_hearts) {
    stage->level->tuning.player_health =
        stage->hearts + (stage->hearts < MOST_HEARTS ? extra_hearts : 0);
    World *world = world_create(stage->level, stage->seed);
    return (Attempt){.world = world,
                     .scene = scene_create(world, stage->source.name),
                     .recorder = recorder_for(stage, world),
                     .routes = routes_create(world),
                     .extra_hearts = extra_hearts};
}

static void finish_files(Attempt *attempt, App *app) {
    Error error;
    if (!recorder_finish(attempt->recorder, &error)) {
        app_report(app, &error);
    }
}

void attempt_end(Attempt *attempt, App *app) {
    finish_files(attempt, app);
    inputs_free(&attempt->run);
    routes_destroy(attempt->routes);
    scene_destroy(attempt->scene);
    recorder_destroy(attempt->recorder);
    world_destroy(attempt->world);
}

void attempt_open_files(Attempt *attempt, App *app, const Stage *stage, const char *record) {
    if (attempt->has_files) {
        return;
    }
    attempt->has_files = true;
    Error error;
    if (app->storage.writable) {
        attempt->file = storage_new_run(&app->storage, stage->id.builtin >= 0 ? stage->id.name
                                                                              : stage->source.name);
        if (!recorder_add_limited_file(attempt->recorder, attempt->file.text, LONGEST_KEPT_RUN,
                                       &error)) {
            app_report(app, &error);
        }
    }
    if (record && !recorder_add_file(attempt->recorder, record, &error)) {
        app_report(app, &error);
    }
}

// The run has a line for each change of keys, and a last one on the tick that ended it.
static void note_input(Attempt *attempt, Input input) {
    const Inputs *run = &attempt->run;
    const World *world = attempt->world;
    Error never; // the ticks are in order
    if (run->count == 0 || run->changes[run->count - 1].input != input ||
        world->outcome != OUTCOME_RUNNING) {
        inputs_add(&attempt->run, (InputChange){world->tick, input}, &never);
    }
}

void attempt_step(Attempt *attempt, App *app, const Stage *stage, Input input) {
    note_input(attempt, input);
    recorder_input(attempt->recorder, input);
    world_step(attempt->world, input, stage->planner);
    recorder_state(attempt->recorder);

    scene_advance(attempt->scene, attempt->world);
    tally_add(&attempt->tally, attempt->world, &attempt->scene->events);
    routes_note(attempt->routes, attempt->world, &attempt->scene->events);

    Error error;
    if (!recorder_check(attempt->recorder, &error)) {
        app_report(app, &error);
    }
    if (attempt->world->outcome != OUTCOME_RUNNING) {
        note_input(attempt, 0);
        finish_files(attempt, app);
    }
}
