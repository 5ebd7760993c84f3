#include "app/screens/play/stage.h"

#include <stdlib.h>
#include <time.h>

bool stage_open(Stage *stage, MapSource *source, uint32_t seed, Error *error) {
    const Tuning defaults = tuning_defaults();
    *stage = (Stage){.source = *source, .seed = seed, .id = level_id(source)};
    stage->seen = stage->id.hash;
    *source = (MapSource){0};
    stage->level = map_parse_game(&stage->source, &defaults, seed, error);
    if (!stage->level) {
        return false;
    }
    stage->planner = planner_create(stage->level);
    stage->hearts = stage->level->tuning.player_health;
    return true;
}

void stage_close(Stage *stage) {
    planner_destroy(stage->planner);
    level_destroy(stage->level);
    map_source_free(&stage->source);
    *stage = (Stage){0};
}

bool stage_open_next(const Stage *stage, const char *name, Stage *next, Error *error) {
    MapSource source = map_source_options(&stage->source);
    *next = (Stage){0};
    const bool opened =
        map_source_read(&source, name, error) && stage_open(next, &source, stage->seed, error);
    map_source_free(&source);
    if (!opened) {
        stage_close(next);
    }
    return opened;
}

// File times may count whole seconds, so a file saved just now could change again unseen.
static bool may_have_changed(FileStamp before, FileStamp now) {
    return !file_is_unchanged(before, now) || llabs(time(NULL) - now.modified / 1000000000) <= 2;
}

bool stage_file_changed(Stage *stage) {
    FileStamp now = file_stamp(stage->source.name);
    for (int32_t i = 0; i < stage->source.part_count; i++) { // a tileset says what is wall
        const FileStamp part = file_stamp(stage->source.parts[i]);
        now.modified = part.modified > now.modified ? part.modified : now.modified;
    }
    // An editor may remove or empty the file for a moment as it saves.
    if (now.kind != FILE_REGULAR || now.size == 0 || !may_have_changed(stage->file, now)) {
        return false;
    }
    MapSource source = map_source_options(&stage->source);
    Error ignored; // the caller meets it again on opening the map
    map_source_read(&source, stage->source.name, &ignored);
    const uint64_t before = stage->seen;
    stage->seen = source_hash(&source);
    stage->file = now;
    map_source_free(&source);
    return stage->seen != before;
}

bool stage_counts(const Stage *stage) {
    return stage->source.set_count == 0 && stage->source.guards == 0 && stage->seed == USUAL_SEED &&
           !stage->planner->pathfinder.find;
}
