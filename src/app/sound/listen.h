// What a game sounds like from where the player stands.
#pragma once

#include "app/shell/sound.h"
#include "view/game/scene.h"

// Plays the events and the footsteps of the tick that the scene has just advanced to.
void listen_to_scene(Sound *sound, const Scene *scene);

// The music that suits a world.
Tune tune_of(const World *world);
