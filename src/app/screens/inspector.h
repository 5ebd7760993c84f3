// The inspector beside a game or a replay: which guard it shows, and the keys and clicks for it.
// It only reads the world.
#pragma once

#include "app/shell/app.h"
#include "sim/decisions.h"
#include "view/game/scene.h"

// All zeros is closed.
typedef struct Inspector {
    bool open;
    int32_t turns; // of the panel's page
    int32_t guard; // while it is open; NOBODY on a level with none
    Camera camera; // as last drawn, to find the guard under a click
} Inspector;

// Returns whether the event was the inspector's.
bool inspector_handle(Inspector *inspector, App *app, const Scene *scene, const Event *event);

// Draws the scene and, if the inspector is open, the panel. Only then are `logs` read.
void inspector_draw(Inspector *inspector, App *app, Scene *scene, const SceneLayout *layout,
                    const DecisionLog *logs, float blend);
