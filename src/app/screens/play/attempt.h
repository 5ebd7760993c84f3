// One try at a level: its world, its recording and its scene.
#pragma once

#include "app/screens/play/stage.h"
#include "replay/playback/recorder.h"
#include "view/game/scene.h"
#include "view/play/routes.h"

typedef struct Attempt {
    World *world;
    Scene *scene;
    Recorder *recorder;
    bool has_files;
    FilePath file; // its recording in the data folder, or ""

    Inputs run;
    Tally tally;
    Routes *routes;

    int32_t extra_hearts;
    bool slowed;  // a tick was played below full speed
    bool stepped; // a tick was played while time stood still
} Attempt;

// The stage must outlive the attempt, and has one attempt at a time.
Attempt attempt_begin(Stage *stage, int32_t extra_hearts);
void attempt_end(Attempt *attempt, App *app);

// Records to the data folder, and to `record` unless it is NULL. A second call does nothing.
void attempt_open_files(Attempt *attempt, App *app, const Stage *stage, const char *record);

// Runs and records one tick, and advances the scene. Failures are reported and play goes on.
void attempt_step(Attempt *attempt, App *app, const Stage *stage, Input input);

static inline bool attempt_is_assisted(const Attempt *attempt) {
    return attempt->extra_hearts > 0 || attempt->slowed;
}
