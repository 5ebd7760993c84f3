#include "app/screens/play/attempt.h"

Attempt attempt_begin(const Stage *stage) {
    World *world = world_create(stage->level, stage->seed);
    return (Attempt){.world = world,
                     .recorder = recorder_create(&stage->source, world, KEEP_HISTORY),
                     .scene = scene_create(world, stage->source.name)};
}

static void finish_files(Attempt *attempt, App *app) {
    Error error;
    if (!recorder_finish(attempt->recorder, &error)) {
        app_report(app, &error);
    }
}

void attempt_end(Attempt *attempt, App *app) {
    finish_files(attempt, app);
    scene_destroy(attempt->scene);
    recorder_destroy(attempt->recorder);
    world_destroy(attempt->world);
}

static void add_file(Attempt *attempt, App *app, const char *path) {
    Error error;
    if (!recorder_add_file(attempt->recorder, path, &error)) {
        app_report(app, &error);
    }
}

void attempt_open_files(Attempt *attempt, App *app, const Stage *stage, const char *record) {
    if (!attempt->has_files && app->storage.writable) {
        const char *map =
            stage->builtin >= 0 ? builtin_level_name(stage->builtin) : stage->source.name;
        add_file(attempt, app, storage_new_run(&app->storage, map).text);
    }
    if (!attempt->has_files && record) {
        add_file(attempt, app, record);
    }
    attempt->has_files = true;
}

static void keep_result(Attempt *attempt, App *app, const char *level) {
    Progress *progress = &app->storage.progress;
    const Record *best = progress_find(progress, level);
    attempt->best = best ? *best : (Record){0};

    Record record = {.best_ticks = attempt->world->tick, .medals = medals_earned(attempt->world)};
    SDL_strlcpy(record.level, level, sizeof record.level);
    progress_add(progress, &record);
    app_save(app);
}

void attempt_step(Attempt *attempt, App *app, const Stage *stage, Input input) {
    recorder_input(attempt->recorder, input);
    world_step(attempt->world, input, stage->planner);
    recorder_state(attempt->recorder);

    Error error;
    if (!recorder_check(attempt->recorder, &error)) {
        app_report(app, &error);
    }
    if (attempt->world->outcome != OUTCOME_RUNNING) {
        finish_files(attempt, app);
    }
    if (attempt->world->outcome == OUTCOME_WON && stage_counts(stage) && !attempt->stepped) {
        keep_result(attempt, app, builtin_level_name(stage->builtin));
    }
}
