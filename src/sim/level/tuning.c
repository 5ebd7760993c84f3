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
    {KEY(patrol_speed), SPEED, 0, 120, "A patrolling guard's speed"},
    {KEY(chase_speed), SPEED, 0, 120, "A chasing guard's speed"},
    {KEY(flee_speed), SPEED, 0, 120, "A fleeing guard's speed"},
    {KEY(road_cost), WHOLE, 1, 255, "A guard's time to cross a road tile, where floor is 10"},
    {KEY(mud_cost), WHOLE, 1, 255, "The same for mud"},
    {KEY(replan_min), WHOLE, 1, MAX_TICKS, "The shortest life of a plan before its timer fires"},
    {KEY(replan_max), WHOLE, 1, MAX_TICKS, "The longest"},
    {KEY(replan_distance), TILES, 0, 8192, "How far the player moves before a re-plan; 0 is off"},
    {KEY(plain_search), WHOLE, 0, 1, "1: guards run on the plain A*, in src/path/astar.c"},
    {KEY(sight_range), TILES, 0, 4096, "How far a patrolling guard sees"},
    {KEY(sight_angle), WHOLE, 1, 360, "The width of the sight cone in degrees"},
    {KEY(alarm), WHOLE, 0, 1, "1: every guard always knows where the player is"},
    {KEY(post_ticks), WHOLE, 0, MILLION, "How long a guard stays at a post"},
    {KEY(track_ticks), WHOLE, 0, MILLION, "How long a chasing guard tracks a player out of sight"},
    {KEY(look_ticks), WHOLE, 1, MILLION, "How long it then looks round at the last ghost"},
    {KEY(calm_ticks), WHOLE, 0, MILLION, "How long a guard back on patrol ignores the player"},
    {KEY(lunge_range), TILES, 0, 120, "How near its ghost a guard winds up; 0 is off"},
    {KEY(lunge_speed), SPEED, 1, 120, "The speed of a lunge"},
    {KEY(lunge_overshoot), TILES, 0, 120, "How far past the ghost a lunge goes"},
    {KEY(windup_ticks), WHOLE, 1, MILLION, "The warning before a lunge"},
    {KEY(daze_ticks), WHOLE, 1, MILLION, "How long a missed lunge dazes a guard"},
    {KEY(guard_health), WHOLE, 1, MILLION, "A guard's health points"},
    {KEY(flee_health), WHOLE, 0, MILLION, "A guard flees at or below this health"},
    {KEY(hurt_ticks), WHOLE, 1, MILLION, "How long a hurt guard cannot be hurt again"},
    {KEY(flee_range), TILES, 1, 8192, "How far a fleeing guard looks for a pad or a refuge"},
    {KEY(flee_ticks), WHOLE, 1, MILLION, "How long out of the player's sight ends a flight"},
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
