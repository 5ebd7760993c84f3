// One tick of the game: the player moves, then the guards decide, then they move.
#include "sim/doors.h"
#include "sim/guard/crowd.h"
#include "sim/guard/fsm.h"
#include "sim/guard/guard.h"
#include "sim/player/player.h"

void world_step(World *world, Input input, Planner *planner) {
    if (world->outcome != OUTCOME_RUNNING) {
        return;
    }
    world->tick++;

    player_step(world, input);
    doors_update(world);
    if (world->outcome != OUTCOME_RUNNING) {
        return;
    }

    for (int32_t i = 0; i < world->guard_count; i++) {
        Guard *guard = &world->guards[i];
        if (guard->phase != PHASE_OUT) {
            guard_look(world, guard);
            fsm_update(world, guard);
            guard_update_phase(world, guard);
        }
    }
    crowd_replan(world, planner);

    crowd_spread(world, planner);
    for (int32_t i = 0; i < world->guard_count; i++) {
        guard_move(world, &world->guards[i]);
    }
}
