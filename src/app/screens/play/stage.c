#include "app/screens/play/stage.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static uint64_t text_hash(const MapSource *source) {
    uint64_t hash = 0;
    for (size_t i = 0; source->text && i < source->size; i++) {
        hash = (hash ^ (uint8_t)source->text[i]) * 0x100000001B3;
    }
    return hash;
}

// By its text, so that an edited copy under a level's name is not taken for that level.
static int32_t find_builtin(const MapSource *source) {
    for (const Asset *asset = data_assets; asset->path; asset++) {
        const char *name = builtin_map_name(asset);
        for (int32_t i = 0; name && i < builtin_level_count(); i++) {
            if (strcmp(name, builtin_level_name(i)) == 0 &&
                strcmp(asset->bytes, source->text) == 0) {
                return i;
            }
        }
    }
    return -1;
}

bool stage_open(Stage *stage, MapSource *source, uint32_t seed, Error *error) {
    const Tuning defaults = tuning_defaults();
    *stage = (Stage){.source = *source,
                     .seed = seed,
                     .builtin = find_builtin(source),
                     .seen = text_hash(source)};
    *source = (MapSource){0};
    stage->level = map_parse_game(&stage->source, &defaults, seed, error);
    stage->planner = stage->level ? planner_create(stage->level) : NULL;
    return stage->level != NULL;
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
    stage->seen = text_hash(&source);
    stage->file = now;
    map_source_free(&source);
    return stage->seen != before;
}

bool stage_counts(const Stage *stage) {
    return stage->builtin >= 0 && stage->source.set_count == 0 && stage->source.guards == 0;
}
