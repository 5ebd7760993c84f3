// The screen that shows any tick of a replay, or of the game being played.
#pragma once

#include "app/screens/inspector.h"
#include "replay/check/parting.h"
#include "replay/playback/recorder.h"

// Plays a file from its start or, if `at` is not -1, waits at that tick. `overlay` is laid over a
// replay that differs. NULL on failure.
Screen *watch_file_screen(const char *path, int32_t at, Overlay overlay, Error *error);

// The playback must outlive the screen.
Screen *watch_screen(Playback *playback, const char *name);

// A game that is being played, with KEEP_HISTORY.
typedef struct LiveGame {
    Screen *screen;
    Recorder *recorder;
    Inspector *inspector;
    const char *name;
    void (*run_tick)(Screen *screen); // with the keys that are held
} LiveGame;

// Takes the step keys, and the pause key while the inspector is open, and holds the game still
// under a view of its history. Going back only looks; a step on from the last tick plays one.
bool watch_freeze(LiveGame game, const Event *event);

// The guards' decisions as of the game's last tick.
const DecisionLog *watch_live_logs(Recorder *recorder);
