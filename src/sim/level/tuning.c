#include "sim/level/tuning.h"

#include <string.h>

#include "agent/coords.h"

#define KEY(field) #field, offsetof(Tuning, field)

enum { WHOLE = 1, SPEED = TILE_UNITS / TICKS_PER_SECOND, TILES = TILE_UNITS, MILLION = 1000000 };

const TuningKey tuning_keys[TUNING_KEY_COUNT] = {
    {KEY(player_speed), SPEED, 0, 120, "The player's speed on floor and road"},
    {KEY(player_health), WHOLE, 1, MILLION, "Hearts"},
    {KEY(player_mud_cost), WHOLE, 10, 255, "The most that any tile costs the player"},
    {KEY(safe_ticks), WHOLE, 1, MILLION, "How long the player is safe after a hit"},
    {KEY(key_ticks), WHOLE, 0, MILLION, "How long the player stands on a key to take it"},
    {KEY(dash_distance), TILES, 0, 120, "How far a dash goes"},
    {KEY(dash_ticks), WHOLE, 1, MILLION, "How long a dash takes"},
    {KEY(dash_cooldown), WHOLE, 0, MILLION, "The wait from the start of one dash to the next"},
    {KEY(decoy_ticks), WHOLE, 0, MILLION, "How long a decoy stands; 0 is off"},
    {KEY(decoy_range), TILES, 0, 120, "How far a decoy flies"},
    {KEY(decoy_cooldown), WHOLE, 0, MILLION, "The wait from one throw to the next"},
    {KEY(throw_ticks), WHOLE, 1, MILLION, "How long a decoy is in the air"},
    {KEY(patrol_speed), SPEED, 0, 120, "A patrolling guard's speed"},
    {KEY(chase_speed), SPEED, 0, 120, "A chasing guard's speed"},
    {KEY(guess_speed), SPEED, 0, 120, "A chasing guard's speed on its way to a hiding place"},
    {KEY(flee_speed), SPEED, 0, 120, "A fleeing guard's speed"},
    {KEY(road_cost), WHOLE, 1, 255, "A guard's time to cross a road tile, where floor is 10"},
    {KEY(mud_cost), WHOLE, 1, 255, "The same for mud"},
    {KEY(replan_min), WHOLE, 1, MAX_TICKS, "The shortest life of a plan before its timer fires"},
    {KEY(replan_max), WHOLE, 1, MAX_TICKS, "The longest"},
    {KEY(replan_distance), TILES, 0, 8192, "How far the player moves before a re-plan; 0 is off"},
    {KEY(plain_search), WHOLE, 0, 1, "1: guards run on the plain A*, in src/path/astar.c"},
    {KEY(guard_moves), WHOLE, 4, 8, "4 or 8: the moves of the guards' A*"},
    {KEY(smooth), WHOLE, 0, 1, "0: a guard walks from tile centre to tile centre"},
    {KEY(sight_range), TILES, 0, 4096, "How far a patrolling guard sees"},
    {KEY(sight_angle), WHOLE, 1, 360, "The width of the sight cone in degrees"},
    {KEY(alarm), WHOLE, 0, 1, "1: every guard always knows where the player is"},
    {KEY(post_ticks), WHOLE, 0, MILLION, "How long a guard stays at a post"},
    {KEY(track_ticks), WHOLE, 0, MILLION,
     "How long a guard cheats, following the player through walls"},
    {KEY(look_ticks), WHOLE, 1, MILLION, "How long a guard looks round before it gives up"},
    {KEY(calm_ticks), WHOLE, 0, MILLION, "How long a guard back on patrol ignores the player"},
    {KEY(notice_ticks), WHOLE, 0, 10000,
     "How long suspicion takes at the rim of the cone; 0 is at once"},
    {KEY(turn_ticks), WHOLE, 1, MILLION,
     "How long a patrol stands and turns before it comes to look"},
    {KEY(noise_range), TILES, 0, 8192,
     "How far a dash, a door or a landing decoy is heard; 0 is off"},
    {KEY(call_range), TILES, 0, 8192, "How far a chaser's call carries; 0 is off"},
    {KEY(door_memory), WHOLE, 0, MAX_TICKS,
     "How long a guard believes an unseen door shut; 0: it always knows"},
    {KEY(guess_count), WHOLE, 0, 100, "The hiding places that a guard tries; 0 is none"},
    {KEY(guess_range), TILES, 0, 64, "How far from its last news a guard guesses"},
    {KEY(lead_distance), TILES, 0, 120, "How far from the ghost an ambusher or a flanker aims"},
    {KEY(lunge_range), TILES, 0, 120, "How near its ghost a guard winds up; 0 is off"},
    {KEY(lunge_speed), SPEED, 1, 120, "The speed of a lunge"},
    {KEY(lunge_overshoot), TILES, 0, 120, "How far past the ghost a lunge goes"},
    {KEY(windup_ticks), WHOLE, 1, MILLION, "The warning before a lunge"},
    {KEY(daze_ticks), WHOLE, 1, MILLION, "How long a missed lunge dazes a guard"},
    {KEY(guard_health), WHOLE, 1, MILLION, "A guard's health points"},
    {KEY(flee_health), WHOLE, 0, MILLION, "A guard flees at or below this health"},
    {KEY(hurt_ticks), WHOLE, 1, MILLION, "How long a hurt guard cannot be hurt again"},
    {KEY(flee_range), TILES, 1, 8192, "How far a fleeing guard looks for a pad or a refuge"},
    {KEY(flee_ticks), WHOLE, 1, MILLION, "How long without news of the player ends a flight"},
    {KEY(heal_ticks), WHOLE, 1, MILLION, "How long a guard stands on a pad to heal"},
};

int32_t tuning_get(const Tuning *tuning, const TuningKey *key) {
    int32_t stored;
    memcpy(&stored, (const char *)tuning + key->offset, sizeof stored);
    return stored;
}

void tuning_put(Tuning *tuning, const TuningKey *key, int32_t stored) {
    memcpy((char *)tuning + key->offset, &stored, sizeof stored);
}
