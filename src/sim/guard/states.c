// All of a guard's behaviour: first the questions that it asks, then what it does about the
// answers, then the tables that join the two. It asks only about itself and its belief.
//
// The way into a state is quick and the way out takes time. That is hysteresis, and it is why
// guards never flicker between two states.
#include "sim/guard/states.h"

#include "base/memory.h"
#include "sim/guard/crowd.h"
#include "sim/guard/guess.h"
#include "sim/guard/kinds.h"
#include "sim/guard/lunge.h"
#include "sim/guard/refuge.h"

// A row that leaves something out must not compile.
#pragma GCC diagnostic error "-Wmissing-field-initializers"

// ---- Conditions ----

static bool has_news(const Mind *mind) {
    return guard_has_news(mind->world, mind->guard);
}

static bool has_news_from(const Mind *mind, BeliefSource source) {
    return has_news(mind) && mind->guard->belief.source == source;
}

static int32_t ticks_without_news(const Mind *mind) {
    return mind->world->tick - mind->guard->belief.tick;
}

static bool time_is_up(const Mind *mind) {
    return mind->world->tick >= mind->guard->phase_until;
}

static bool has_arrived(const Mind *mind) {
    return mind->guard->plan.held && route_finished(&mind->guard->plan.route);
}

static bool holds_post(const Mind *mind) {
    return guard_kind(mind->world, mind->guard)->holds_post;
}

static bool is_weak(const Mind *mind) {
    return mind->guard->health <= mind->tuning->flee_health;
}

// For a moment after it returns to patrol, only a touch rouses a guard.
static bool is_watchful(const Mind *mind) {
    return mind->guard->why == WHY_START ||
           mind->world->tick - mind->guard->state_since >= mind->tuning->calm_ticks;
}

static bool notices(const Mind *mind) {
    return has_news(mind) && is_watchful(mind);
}

static bool sees(const Mind *mind) {
    return mind->guard->sees;
}

static bool is_sure(const Mind *mind) {
    return sees(mind) && mind->guard->suspicion == FULL_SUSPICION && is_watchful(mind);
}

static bool hears_alarm(const Mind *mind) {
    return mind->tuning->alarm && is_watchful(mind);
}

static bool is_touched(const Mind *mind) {
    return has_news_from(mind, SOURCE_TOUCH);
}

static bool is_called(const Mind *mind) {
    return has_news_from(mind, SOURCE_CALL) && is_watchful(mind);
}

static bool is_roused_while_weak(const Mind *mind) {
    return is_weak(mind) &&
           (hears_alarm(mind) || is_sure(mind) || is_touched(mind) || is_called(mind));
}

static bool comes_to_look(const Mind *mind) {
    return ticks_without_news(mind) >= mind->tuning->turn_ticks && !holds_post(mind);
}

static bool gives_up_watching(const Mind *mind) {
    return ticks_without_news(mind) >= mind->tuning->look_ticks && holds_post(mind);
}

// A guard that can take a dash reels from it, or a good dash would cost the player a heart.
static bool is_reeling(const Mind *mind) {
    return mind->guard->hurt_until == mind->world->tick + mind->tuning->hurt_ticks;
}

// It lunges only at a ghost that it has no reason to doubt, and only with room to wind up.
static bool can_lunge(const Mind *mind) {
    const Guard *guard = mind->guard;
    const ReplanPolicy policy = tuning_policy(mind->tuning);
    return guard->plan.held && has_news(mind) &&
           !mind->presses[guard_index(mind->world, guard)].cramped &&
           lunge_is_on(mind->world, guard) &&
           replan_reason(&guard->plan, &policy, mind->world->tick, guard->belief.at) !=
               REPLAN_TARGET_MOVED;
}

static bool lunge_is_over(const Mind *mind) {
    return vec_equal(mind->guard->at, mind->guard->lunge_end);
}

static bool lunge_has_hit(const Mind *mind) {
    return lunge_is_over(mind) && mind->guard->lunge_hit;
}

// It is at its route's end, and has had no news since it planned that route.
static bool finds_nobody(const Mind *mind) {
    return has_arrived(mind) && mind->guard->belief.tick <= mind->guard->plan.tick;
}

static bool will_guess(const Mind *mind) {
    return finds_nobody(mind) && mind->guard->guesses < mind->tuning->guess_count;
}

static bool trail_is_cold(const Mind *mind) {
    return (mind->guard->phase == PHASE_LOOKING && time_is_up(mind) && !has_news(mind)) ||
           (mind->guard->phase == PHASE_WATCHING && gives_up_watching(mind));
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
    const bool off_to_heal = guard->health < mind->tuning->guard_health && guard->plan.found &&
                             level_terrain(mind->world->level, guard->plan.goal) == TERRAIN_PAD;
    return !off_to_heal && ticks_without_news(mind) >= mind->tuning->flee_ticks;
}

// ---- Actions ----

static void wait_for(Mind *mind, int32_t ticks) {
    mind->guard->phase_until = mind->world->tick + ticks;
}

// It also puts the guard at the back of the queue for a plan, should there be one.
static void drop_plan(Mind *mind) {
    plan_drop(&mind->guard->plan, mind->world->tick);
}

static void pause_at_post(Mind *mind) {
    wait_for(mind, mind->tuning->post_ticks);
}

static void next_post(Mind *mind) {
    Guard *guard = mind->guard;
    guard->post = (guard->post + 1) % guard_start(mind->world, guard)->post_count;
    drop_plan(mind);
}

static void wind_up(Mind *mind) {
    Guard *guard = mind->guard;
    wait_for(mind, mind->tuning->windup_ticks);
    drop_plan(mind);
    guard->lunge_end = lunge_aim(mind->world, guard);
    guard->lunge_hit = false;
    guard->felled = 0;
    guard->plan.route.length = guard->plan.route.waypoint = 0; // it is about to leave the route
}

static void reel(Mind *mind) {
    wait_for(mind, mind->tuning->daze_ticks);
    drop_plan(mind);
}

static void miss(Mind *mind) {
    reel(mind);
    mind->world->stats.baited++;
}

static void glance_round(Mind *mind) {
    wait_for(mind, mind->tuning->look_ticks / GLANCES_PER_LOOK);
    drop_plan(mind);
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

static int32_t patrol_speed(const Mind *mind) {
    return mind->tuning->patrol_speed;
}

static int32_t chase_speed(const Mind *mind) {
    const Tuning *tuning = mind->tuning;
    const bool slower =
        mind->guard->phase == PHASE_GUESSING && tuning->guess_speed < tuning->chase_speed;
    return slower ? tuning->guess_speed : tuning->chase_speed;
}

static int32_t flee_speed(const Mind *mind) {
    return mind->tuning->flee_speed;
}

static Tile patrol_goal(Mind *mind) {
    const Guard *guard = mind->guard;
    return guard->phase == PHASE_CHECKING ? world_to_tile(guard->plan.ghost)
                                          : guard_start(mind->world, guard)->posts[guard->post];
}

// With nowhere left to try, it stays where it is and makes no more guesses.
static Tile chase_goal(Mind *mind) {
    Guard *guard = mind->guard;
    if (guard->phase != PHASE_GUESSING) {
        return world_to_tile(guard_kind(mind->world, guard)->goal(mind->world, guard));
    }
    Tile place = world_to_tile(guard->at);
    const bool found = find_hiding_place(mind->world, guard, mind->planner, &place);
    guard->guesses = found ? guard->guesses + 1 : mind->tuning->guess_count;
    return place;
}

static Tile flee_goal(Mind *mind) {
    return find_refuge(mind->world, mind->guard, mind->planner);
}

// ---- The tables ----

// clang-format off
static const Transition transitions[] = {
    // from        to            when                  then  why
    {STATE_PATROL, STATE_FLEE,   is_roused_while_weak, NULL, WHY_LOW_HEALTH},
    {STATE_PATROL, STATE_CHASE,  hears_alarm,          NULL, WHY_ALARM},
    {STATE_PATROL, STATE_CHASE,  is_sure,              NULL, WHY_SAW_PLAYER},
    {STATE_PATROL, STATE_CHASE,  is_touched,           NULL, WHY_TOUCHED},
    {STATE_PATROL, STATE_CHASE,  is_called,            NULL, WHY_CALLED},
    {STATE_CHASE,  STATE_FLEE,   is_weak,              NULL, WHY_LOW_HEALTH},
    {STATE_CHASE,  STATE_PATROL, trail_is_cold,        NULL, WHY_TRAIL_COLD},
    {STATE_FLEE,   STATE_PATROL, is_healed,            NULL, WHY_HEALED},
    {STATE_FLEE,   STATE_PATROL, is_safe,              NULL, WHY_SAFE},
};

static const Transition patrol_phases[] = {
    {PHASE_MOVING,   PHASE_NOTICING, notices,           drop_plan,     0},
    {PHASE_MOVING,   PHASE_PAUSED,   has_arrived,       pause_at_post, 0},
    {PHASE_PAUSED,   PHASE_NOTICING, notices,           drop_plan,     0},
    {PHASE_PAUSED,   PHASE_MOVING,   time_is_up,        next_post,     0},
    {PHASE_NOTICING, PHASE_CHECKING, comes_to_look,     drop_plan,     0},
    {PHASE_NOTICING, PHASE_MOVING,   gives_up_watching, drop_plan,     0},
    {PHASE_CHECKING, PHASE_NOTICING, sees,              drop_plan,     0},
    {PHASE_CHECKING, PHASE_LOOKING,  finds_nobody,      look_round,    0},
    {PHASE_LOOKING,  PHASE_NOTICING, has_news,          NULL,          0},
    {PHASE_LOOKING,  PHASE_MOVING,   time_is_up,        drop_plan,     0},
};

static const Transition chase_phases[] = {
    {PHASE_MOVING,   PHASE_DAZED,    is_reeling,    reel,         0},
    {PHASE_MOVING,   PHASE_WATCHING, holds_post,    drop_plan,    0},
    {PHASE_MOVING,   PHASE_WINDUP,   can_lunge,     wind_up,      0},
    {PHASE_MOVING,   PHASE_GLANCING, will_guess,    glance_round, 0},
    {PHASE_MOVING,   PHASE_LOOKING,  finds_nobody,  look_round,   0},
    {PHASE_WINDUP,   PHASE_LUNGE,    time_is_up,    NULL,         0},
    {PHASE_LUNGE,    PHASE_MOVING,   lunge_has_hit, drop_plan,    0},
    {PHASE_LUNGE,    PHASE_DAZED,    lunge_is_over, miss,         0},
    {PHASE_DAZED,    PHASE_MOVING,   time_is_up,    drop_plan,    0},
    {PHASE_GLANCING, PHASE_MOVING,   has_news,      drop_plan,    0},
    {PHASE_GLANCING, PHASE_GUESSING, time_is_up,    drop_plan,    0},
    {PHASE_GUESSING, PHASE_MOVING,   has_news,      NULL,         0},
    {PHASE_GUESSING, PHASE_GLANCING, will_guess,    glance_round, 0},
    {PHASE_GUESSING, PHASE_LOOKING,  finds_nobody,  look_round,   0},
    {PHASE_LOOKING,  PHASE_MOVING,   has_news,      drop_plan,    0},
};

static const Transition flee_phases[] = {
    {PHASE_MOVING, PHASE_PAUSED, is_on_pad,  start_healing, 0},
    {PHASE_PAUSED, PHASE_MOVING, is_off_pad, NULL,          0},
    {PHASE_PAUSED, PHASE_PAUSED, time_is_up, heal,          0},
};

// These three are in the order of their enums.
const StateRow guard_states[] = {
    // name    speed         goal         update                 sight %, all round, sign
    {"patrol", patrol_speed, patrol_goal, FSM_OF(patrol_phases), {100, false, ""}},
    {"chase",  chase_speed,  chase_goal,  FSM_OF(chase_phases),  {125, false, "!"}},
    {"flee",   flee_speed,   flee_goal,   FSM_OF(flee_phases),   {125, true,  "+"}},
};

const PhaseRow guard_phases[] = {
    // name      plans  helpless, rooted
    {"moving",   true,  false, false},
    {"paused",   true,  false, false},
    {"noticing", false, false, false},
    {"checking", true,  false, false},
    {"windup",   false, false, true},
    {"lunge",    false, false, true},
    {"dazed",    false, true,  false},
    {"glancing", false, false, false},
    {"guessing", true,  false, false},
    {"looking",  false, false, false},
    {"watching", false, false, true},
    {"out",      false, true,  true},
};

const char *const why_names[] = {
    "start", "saw_player", "touched", "alarm", "called", "trail_cold", "low_health", "healed", "safe",
};
// clang-format on

_Static_assert(COUNT_OF(guard_states) == STATE_COUNT, "each GuardState needs a row");
_Static_assert(COUNT_OF(guard_phases) == PHASE_COUNT, "each Phase needs a row");
_Static_assert(COUNT_OF(why_names) == WHY_COUNT, "each Why needs a name");

const Fsm guard_fsm = FSM_OF(transitions);

void guard_think(Mind *mind) {
    Guard *guard = mind->guard;
    const Transition *taken = fsm_step(&guard_fsm, (int32_t)guard->state, mind);
    if (taken) {
        guard->previous_state = guard->state;
        guard->state = (GuardState)taken->to;
        guard->why = (Why)taken->why;
        guard->state_since = mind->world->tick;
        guard->phase = PHASE_MOVING;
        guard->suspicion = 0;
        drop_plan(mind);
    }
    taken = fsm_step(&guard_states[guard->state].update, (int32_t)guard->phase, mind);
    if (taken) {
        guard->phase = (Phase)taken->to;
    }
}
