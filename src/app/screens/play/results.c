#include "app/screens/play/results.h"

#include <inttypes.h>
#include <string.h>

#include "os/output.h"

uint64_t source_hash(const MapSource *source) {
    return span_hash((Span){source->text, source->text ? source->size : 0});
}

// A new name, hint or look leaves a level's best time and medals as they are.
static uint64_t hash_of_play(const MapSource *source) {
    uint64_t hash = 0;
    Lines lines = lines_of((Span){source->text, source->text ? source->size : 0});
    while (lines_next_filled(&lines)) {
        if (!span_starts_with(lines.text, "name:") && !span_starts_with(lines.text, "hint:") &&
            !span_starts_with(lines.text, "look:")) {
            hash = hash * 31 + span_hash(lines.raw);
        }
    }
    return hash;
}

LevelId level_id(const MapSource *source) {
    LevelId id = {.hash = source_hash(source), .builtin = -1};
    snprintf(id.name, sizeof id.name, "map-%016" PRIx64, hash_of_play(source));
    for (int32_t i = 0; i < builtin_level_count(); i++) {
        char path[sizeof id.name + 16];
        snprintf(path, sizeof path, "maps/%s.txt", builtin_level_name(i));
        const Asset *asset = asset_find(path);
        if (asset && span_hash((Span){asset->bytes, asset->size}) == id.hash) {
            id.builtin = i;
            snprintf(id.name, sizeof id.name, "%s", builtin_level_name(i));
        }
    }
    return id;
}

int32_t run_ticks(const Inputs *run) {
    return run->count > 0 ? run->changes[run->count - 1].tick : 0;
}

// A campaign level keeps its name from release to release, but a run holds only for one text.
static FilePath run_file(const App *app, const LevelId *id, bool assisted) {
    char name[sizeof id->name + 32];
    snprintf(name, sizeof name, "%s", id->name);
    if (id->builtin >= 0) {
        text_append(name, sizeof name, "-%08" PRIx32, (uint32_t)id->hash);
    }
    text_append(name, sizeof name, "%s.txt", assisted ? "-assisted" : "");
    return storage_file(&app->storage, "best", name);
}

Inputs results_best_run(const App *app, const LevelId *id, bool assisted) {
    Inputs run = {0};
    Error ignored; // with no file, or a damaged one, there is no shadow until the next win
    if (!inputs_read(&run, run_file(app, id, assisted).text, &ignored)) {
        inputs_free(&run);
    }
    return run;
}

// With no record the player has started afresh, and an old run's file does not count.
static bool beats_best_run(const App *app, const LevelId *id, bool assisted, const Inputs *run) {
    Inputs best = results_best_run(app, id, assisted);
    const bool beats = best.count == 0 || run_ticks(run) < run_ticks(&best) ||
                       !progress_find(&app->storage.progress, id->name);
    inputs_free(&best);
    return beats;
}

static bool save_run(const App *app, const LevelId *id, bool assisted, const Inputs *run,
                     Error *error) {
    Buffer text = {0};
    for (const InputChange *at = run->changes; at < run->changes + run->count; at++) {
        buffer_printf(&text, "%d %s\n", at->tick, input_text(at->input).text);
    }
    const bool kept =
        output_save(run_file(app, id, assisted).text, &edited_file, buffer_span(&text, 0), error);
    buffer_free(&text);
    return kept;
}

void results_keep(App *app, const LevelId *id, Medals medals, bool assisted, const Inputs *run) {
    Record record = {.best_ticks = run_ticks(run), .medals = medals, .assisted = assisted};
    memcpy(record.level, id->name, sizeof record.level);
    const bool keeps_run = app->storage.writable && beats_best_run(app, id, assisted, run);
    Error error;
    if (!progress_add(&app->storage.progress, &record)) {
        error_set(&error, "this win is not kept: progress.txt is full, at %d results", MAX_RECORDS);
        app_report(app, &error);
    } else if (keeps_run && !save_run(app, id, assisted, run, &error)) {
        app_report(app, &error);
    }
    app_save(app);
}
