// One tick of the game: the player moves, then the doors, then the guards.
#include "sim/doors.h"
#include "sim/guard/guard.h"
#include "sim/player/player.h"

void world_step(World *world, Input input, Planner *planner) {
    if (world->outcome != OUTCOME_RUNNING) {
        return;
    }
    world->tick++;

    const Doors shut = world->shut;
    player_step(world, input);
    doors_update(world);
    world->moved = shut ^ world->shut;
    if (world->outcome == OUTCOME_RUNNING) {
        guards_step(world, planner);
    }
}
