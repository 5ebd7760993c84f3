// What is kept of a won level: its record, and the keys of the best run, which are a file under
// best/ in the data folder.
#pragma once

#include "app/shell/app.h"
#include "formats/inputs.h"
#include "formats/map/map.h"

// Results are kept only for games with this seed.
enum { USUAL_SEED = 1 };

// A map as its results know it. That goes by its text, so an edited level starts afresh and a
// renamed one does not.
typedef struct LevelId {
    uint64_t hash;
    int32_t builtin;                      // its place in the campaign, or -1
    char name[sizeof((Record){0}).level]; // for progress_find()
} LevelId;

// Of its text, which may be missing.
uint64_t source_hash(const MapSource *source);

LevelId level_id(const MapSource *source);

// Adds a win to the progress, and keeps its run if that is the quickest. `run` ends on the tick of
// the win. Failures are reported.
void results_keep(App *app, const LevelId *id, Medals medals, bool assisted, const Inputs *run);

// The best run, for the caller to free; empty if there is none. Assisted runs are kept apart.
Inputs results_best_run(const App *app, const LevelId *id, bool assisted);

// The tick on which a run ends.
int32_t run_ticks(const Inputs *run);
