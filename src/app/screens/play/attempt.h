// One try at a level: its world, its recording and its scene.
#pragma once

#include "app/screens/play/stage.h"
#include "app/shell/app.h"
#include "replay/playback/recorder.h"
#include "view/game/scene.h"

typedef struct Attempt {
    World *world;
    Recorder *recorder;
    Scene *scene;
    bool has_files;
    bool stepped; // a tick was played while time stood still, so a win is no record
    Record best;  // once it is won: the result that stood before, with no ticks if there was none
} Attempt;

// The stage must outlive the attempt.
Attempt attempt_begin(const Stage *stage);
void attempt_end(Attempt *attempt, App *app);

// Records to the data folder, and to `record` unless it is NULL. A second call does nothing.
void attempt_open_files(Attempt *attempt, App *app, const Stage *stage, const char *record);

// Runs and records one tick, and keeps the result of a win. Failures are reported and play goes on.
void attempt_step(Attempt *attempt, App *app, const Stage *stage, Input input);
