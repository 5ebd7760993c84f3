// Every number that the rules use. The defaults are in assets/tuning.txt.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "agent/path_cache.h"

// Speeds are world units a tick on floor, ranges and distances world units, and times ticks.
typedef struct Tuning {
    int32_t player_speed, player_health, player_mud_cost, safe_ticks, key_ticks;
    int32_t dash_distance, dash_ticks, dash_cooldown;
    int32_t decoy_ticks, decoy_range, decoy_cooldown, throw_ticks;
    int32_t patrol_speed, chase_speed, guess_speed, flee_speed, road_cost, mud_cost;
    int32_t replan_min, replan_max, replan_distance, plain_search, guard_moves, smooth;
    int32_t sight_range, sight_angle, alarm, post_ticks, track_ticks, look_ticks, calm_ticks;
    int32_t notice_ticks, turn_ticks, noise_range, call_range, door_memory;
    int32_t guess_count, guess_range, lead_distance;
    int32_t lunge_range, lunge_speed, lunge_overshoot, windup_ticks, daze_ticks;
    int32_t guard_health, flee_health, hurt_ticks, flee_range, flee_ticks, heal_ticks;
} Tuning;

enum {
    TUNING_KEY_COUNT = sizeof(Tuning) / sizeof(int32_t),
    MAX_TICKS = 1000000000, // for a game and for any one wait, so that their sum fits 32 bits
};

typedef struct TuningKey {
    const char *name;
    size_t offset;    // in Tuning
    int32_t scale;    // stored value = written value * scale; above 1, three decimals are allowed
    int32_t min, max; // as written
    const char *meaning;
} TuningKey;

extern const TuningKey tuning_keys[TUNING_KEY_COUNT];

static inline ReplanPolicy tuning_policy(const Tuning *tuning) {
    return (ReplanPolicy){tuning->replan_distance, tuning->replan_min, tuning->replan_max};
}

int32_t tuning_get(const Tuning *tuning, const TuningKey *key);
void tuning_put(Tuning *tuning, const TuningKey *key, int32_t stored);
