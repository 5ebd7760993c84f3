// Puts the player's settings into effect, and keeps their changes.
#pragma once

#include "app/shell/app.h"
#include "view/game/scene.h"

// For a window that has just opened. A theme given on the command line wins, and is not saved.
void settings_start(App *app, ThemeChoice theme);

int32_t settings_get(const App *app, Setting setting);

// Holds the value to the setting's range, uses it and saves it.
void settings_set(App *app, Setting setting, int32_t value);

// Flips the switch that an action stands for. Returns false if it stands for none.
bool settings_toggle(App *app, int32_t action);

// Sets how much a scene shakes and sparkles.
void settings_suit_scene(const App *app, Scene *scene);

// Scales the canvas for larger text, so every screen must fit in 768 by 576 units.
void settings_zoom(App *app);

// Plays the top screen's tune, at the player's volumes. Call it after showing a frame.
void settings_mix(App *app);
