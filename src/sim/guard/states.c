// All of a guard's behaviour: first the questions that it asks, then what it does about the
// answers, then the tables that join the two.
//
// The way into a state is quick and the way out takes time. That is hysteresis, and it is why
// guards never flicker between two states.
#include "sim/guard/states.h"

#include "base/memory.h"
#include "sim/guard/lunge.h"
#include "sim/guard/refuge.h"
#include "sim/world.h"

// A row that leaves something out must not compile.
#pragma GCC diagnostic error "-Wmissing-field-initializers"

// ---- Conditions ----

bool guard_tracks(const World *world, const Guard *guard) {
    if (guard->state != STATE_CHASE) {
        return guard->state == STATE_FLEE;
    }
    const Tuning *tuning = &world->level->tuning;
    return tuning->alarm || guard->sees || world->tick - guard->lost_at <= tuning->track_ticks;
}

static bool tracks(const Mind *mind) {
    return guard_tracks(mind->world, mind->guard);
}

static bool time_is_up(const Mind *mind) {
    return mind->world->tick >= mind->guard->phase_until;
}

static bool has_arrived(const Mind *mind) {
    return mind->guard->plan.held && route_finished(&mind->guard->plan.route);
}

static bool has_no_time_to_pause(const Mind *mind) {
    return has_arrived(mind) && mind->tuning->post_ticks == 0;
}

static bool is_weak(const Mind *mind) {
    return mind->guard->health <= mind->tuning->flee_health;
}

static bool was_just_hurt(const Mind *mind) {
    return mind->guard->hurt_until == mind->world->tick + mind->tuning->hurt_ticks;
}

// For a moment after it returns to patrol, only a touch rouses a guard.
static bool is_watchful(const Mind *mind) {
    return mind->guard->why == WHY_START ||
           mind->world->tick - mind->guard->state_since >= mind->tuning->calm_ticks;
}

static bool hears_alarm(const Mind *mind) {
    return mind->tuning->alarm && is_watchful(mind);
}

static bool sees_player(const Mind *mind) {
    return mind->guard->sees && is_watchful(mind);
}

static bool feels_player(const Mind *mind) {
    return was_just_hurt(mind) || vec_within(mind->guard->at, mind->world->player.at, TOUCH_RANGE);
}

static bool notices_while_weak(const Mind *mind) {
    return is_weak(mind) && (hears_alarm(mind) || sees_player(mind) || feels_player(mind));
}

static bool is_reeling(const Mind *mind) {
    return mind->guard->state_since == mind->world->tick && was_just_hurt(mind);
}

static bool can_lunge(const Mind *mind) {
    return mind->guard->plan.held && tracks(mind) && lunge_is_on(mind->world, mind->guard);
}

static bool finds_nobody(const Mind *mind) {
    return has_arrived(mind) && !tracks(mind);
}

static bool lunge_is_over(const Mind *mind) {
    return vec_equal(mind->guard->at, mind->guard->lunge_end);
}

static bool lunge_has_hit(const Mind *mind) {
    return lunge_is_over(mind) && mind->guard->lunge_hit;
}

static bool trail_is_cold(const Mind *mind) {
    return mind->guard->phase == PHASE_LOOKING && time_is_up(mind) && !tracks(mind);
}

static bool is_on_pad(const Mind *mind) {
    return has_arrived(mind) &&
           level_terrain(mind->world->level, world_to_tile(mind->guard->at)) == TERRAIN_PAD;
}

static bool is_off_pad(const Mind *mind) {
    return !is_on_pad(mind);
}

static bool is_healed(const Mind *mind) {
    return !is_weak(mind);
}

static bool is_safe(const Mind *mind) {
    const Guard *guard = mind->guard;
    const bool off_to_heal = guard->health < mind->tuning->guard_health &&
                             level_terrain(mind->world->level, guard->plan.goal) == TERRAIN_PAD;
    return !mind->tuning->alarm && !guard->sees && !off_to_heal &&
           mind->world->tick - guard->lost_at >= mind->tuning->flee_ticks;
}

// ---- Actions ----

static void wait_for(Mind *mind, int32_t ticks) {
    mind->guard->phase_until = mind->world->tick + ticks;
}

static void drop_plan(Mind *mind) {
    plan_drop(&mind->guard->plan, mind->world->tick);
}

static void pause_at_post(Mind *mind) {
    wait_for(mind, mind->tuning->post_ticks);
}

static void next_post(Mind *mind) {
    Guard *guard = mind->guard;
    guard->post = (guard->post + 1) % guard_start(mind->world, guard)->post_count;
    wait_for(mind, 0);
    drop_plan(mind);
}

static void wind_up(Mind *mind) {
    Route *route = &mind->guard->plan.route;
    wait_for(mind, mind->tuning->windup_ticks);
    lunge_aim(mind->world, mind->guard);
    drop_plan(mind);
    route->length = route->waypoint = 0; // it is about to leave the route
}

static void reel(Mind *mind) {
    wait_for(mind, mind->tuning->daze_ticks);
}

static void miss(Mind *mind) {
    reel(mind);
    mind->world->stats.baited++;
}

static void look_round(Mind *mind) {
    wait_for(mind, mind->tuning->look_ticks);
    drop_plan(mind);
}

static void start_healing(Mind *mind) {
    wait_for(mind, mind->tuning->heal_ticks);
}

static void heal(Mind *mind) {
    mind->guard->health = mind->tuning->guard_health;
}

// ---- Each state's speed and goal ----

static int32_t patrol_speed(const Tuning *tuning) {
    return tuning->patrol_speed;
}

static int32_t chase_speed(const Tuning *tuning) {
    return tuning->chase_speed;
}

static int32_t flee_speed(const Tuning *tuning) {
    return tuning->flee_speed;
}

static Tile to_ghost(const Mind *mind) {
    return world_to_tile(mind->guard->plan.ghost);
}

static Tile to_refuge(const Mind *mind) {
    return find_refuge(mind->world, mind->guard, mind->planner);
}

// ---- The tables ----

// clang-format off
static const Transition transitions[] = {
    {STATE_PATROL, STATE_FLEE,   notices_while_weak, NULL, WHY_LOW_HEALTH},
    {STATE_PATROL, STATE_CHASE,  hears_alarm,        NULL, WHY_ALARM},
    {STATE_PATROL, STATE_CHASE,  sees_player,        NULL, WHY_SAW_PLAYER},
    {STATE_PATROL, STATE_CHASE,  feels_player,       NULL, WHY_TOUCHED},
    {STATE_CHASE,  STATE_FLEE,   is_weak,            NULL, WHY_LOW_HEALTH},
    {STATE_CHASE,  STATE_PATROL, trail_is_cold,      NULL, WHY_TRAIL_COLD},
    {STATE_FLEE,   STATE_PATROL, is_healed,          NULL, WHY_HEALED},
    {STATE_FLEE,   STATE_PATROL, is_safe,            NULL, WHY_SAFE},
};

static const Transition patrol_phases[] = {
    {PHASE_MOVING, PHASE_MOVING, has_no_time_to_pause, next_post,     0},
    {PHASE_MOVING, PHASE_PAUSED, has_arrived,          pause_at_post, 0},
    {PHASE_PAUSED, PHASE_MOVING, time_is_up,           next_post,     0},
};

static const Transition chase_phases[] = {
    {PHASE_MOVING,  PHASE_DAZED,   is_reeling,    reel,       0},
    {PHASE_MOVING,  PHASE_WINDUP,  can_lunge,     wind_up,    0},
    {PHASE_MOVING,  PHASE_LOOKING, finds_nobody,  look_round, 0},
    {PHASE_WINDUP,  PHASE_LUNGE,   time_is_up,    NULL,       0},
    {PHASE_LUNGE,   PHASE_MOVING,  lunge_has_hit, drop_plan,  0},
    {PHASE_LUNGE,   PHASE_DAZED,   lunge_is_over, miss,       0},
    {PHASE_DAZED,   PHASE_MOVING,  time_is_up,    drop_plan,  0},
    {PHASE_LOOKING, PHASE_MOVING,  tracks,        drop_plan,  0},
};

static const Transition flee_phases[] = {
    {PHASE_MOVING, PHASE_PAUSED, is_on_pad,  start_healing, 0},
    {PHASE_PAUSED, PHASE_MOVING, is_off_pad, NULL,          0},
    {PHASE_PAUSED, PHASE_PAUSED, time_is_up, heal,          0},
};

// These three are in the order of their enums.
const StateRow guard_states[] = {
    // name    speed         goal       update                 sight %, all round, sign
    {"patrol", patrol_speed, to_ghost,  FSM_OF(patrol_phases), {100, false, ""}},
    {"chase",  chase_speed,  to_ghost,  FSM_OF(chase_phases),  {125, false, "!"}},
    {"flee",   flee_speed,   to_refuge, FSM_OF(flee_phases),   {125, true,  "+"}},
};

const PhaseRow guard_phases[] = {
    // name     plans  helpless
    {"moving",  true,  false},
    {"paused",  true,  false},
    {"windup",  false, false},
    {"lunge",   false, false},
    {"dazed",   false, true},
    {"looking", false, false},
    {"out",     false, true},
};

const char *const why_names[] = {
    "start", "saw_player", "touched", "alarm", "trail_cold", "low_health", "healed", "safe",
};
// clang-format on

_Static_assert(COUNT_OF(guard_states) == STATE_COUNT,
               "each GuardState needs a row in guard_states");
_Static_assert(COUNT_OF(guard_phases) == PHASE_COUNT, "each Phase needs a row in guard_phases");
_Static_assert(COUNT_OF(why_names) == WHY_COUNT, "each Why needs a name in why_names");

const Fsm guard_fsm = FSM_OF(transitions);

void guard_think(Mind *mind) {
    Guard *guard = mind->guard;
    const Transition *taken = fsm_step(&guard_fsm, (int32_t)guard->state, mind);
    if (taken) {
        guard->previous_state = guard->state;
        guard->state = (GuardState)taken->to;
        guard->why = (Why)taken->why;
        guard->state_since = guard->lost_at = mind->world->tick;
        guard->phase = PHASE_MOVING;
        drop_plan(mind);
    }
    taken = fsm_step(&guard_states[guard->state].update, (int32_t)guard->phase, mind);
    if (taken) {
        guard->phase = (Phase)taken->to;
    }
}
