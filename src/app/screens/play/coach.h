// Shows a level's prompts: one at a time, when each is needed, and once.
#pragma once

#include "app/shell/controls.h"
#include "view/game/scene.h"

// All zeros has told nothing. Keep it from try to try.
typedef struct Coach {
    uint32_t told;        // a bit for each of the level's prompts
    const Prompt *prompt; // the one on show, or NULL
    int32_t guard;        // whom it is about, or NOBODY
    int32_t age;          // in ticks of real time
    bool on_top;          // which edge of the board the box is at
} Coach;

// Call it sixty times a second, whatever the game's speed.
void coach_tick(Coach *coach, const World *world);

// The game's speed while an urgent prompt is new, in percent. Otherwise FULL_SPEED.
int32_t coach_speed(const Coach *coach);

// Draws the prompt, or if there is none `otherwise`, which may be NULL. It keeps clear of the
// player.
void coach_draw(Coach *coach, Canvas *canvas, const Controls *controls, const Scene *scene,
                const Camera *camera, const char *otherwise);
