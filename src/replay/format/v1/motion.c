#include "replay/format/v1/motion.h"

enum { TURN_STEP = 3, CALM_TURN = 6, ALERT_TURN = 18 }; // degrees

static bool is_walking(const Guard1 *guard) {
    return guard->held && guard->waypoint < guard->route.length;
}

void v1_motion_begin(Guard1 *guard, bool first) {
    Motion1 *motion = &guard->motion;
    const Vec from = first ? guard->at : motion->from;
    const Vec step = {guard->at.x - from.x, guard->at.y - from.y};
    const int32_t turn = first ? 0 : (guard->heading - motion->heading + 360) % 360;
    const bool whole_stride =
        is_walking(guard) && guard->waypoint == motion->waypoint && (step.x == 0 || step.y == 0);
    *motion = (Motion1){
        .from = guard->at,
        .step = motion->walking ? (Vec){0, 0} : step,
        .waypoint = guard->waypoint,
        .heading = guard->heading,
        .lost_at = guard->lost_at,
        .pace = whole_stride ? abs(step.x + step.y) : motion->pace,
        .turn = turn,
        .walking = is_walking(guard),
        .spinning = turn == motion->turn,
    };
}

// Between two tiles' centres, a guard first finishes its step.
void v1_motion_reroute(Guard1 *guard) {
    Motion1 *motion = &guard->motion;
    const bool centred = motion->from.x % UNITS == UNITS / 2 && motion->from.y % UNITS == UNITS / 2;
    motion->waypoint = guard->route.length > 0 && (centred || !motion->walking);
}

// With a route to walk it keeps its pace. Without one it repeats its last step.
void v1_guess_step(Guard1 *guard) {
    const Motion1 *motion = &guard->motion;
    guard->waypoint = motion->waypoint;
    guard->at = motion->from;
    if (is_walking(guard)) {
        guard->at = frozen_walk(&guard->route, &guard->waypoint, guard->at, motion->pace);
    } else if (!motion->walking) {
        guard->at = (Vec){guard->at.x + motion->step.x, guard->at.y + motion->step.y};
    }
}

static bool is_near(Vec a, Vec b) {
    const int64_t x = (int64_t)a.x - b.x, y = (int64_t)a.y - b.y, range = UNITS * 3 / 4;
    return x * x + y * y <= range * range;
}

bool v1_motion_touches(const Guard1 *guard, Vec point) {
    return is_near(guard->motion.from, point) || is_near(guard->at, point);
}

// In hundredths of a degree clockwise from the right, to within a tenth of a degree.
static int32_t bearing(int64_t x, int64_t y) {
    const int64_t across = llabs(x), down = llabs(y);
    const int64_t slope = across > down ? 1000 * down / across : 1000 * across / down;
    const int64_t octant =
        (4500 * slope + slope * (1000 - slope) * (1402000 + 380 * slope) / 1000000) / 1000;
    const int64_t quadrant = across > down ? octant : 9000 - octant;
    const int64_t half = x < 0 ? 18000 - quadrant : quadrant;
    return (int32_t)(y < 0 ? 36000 - half : half);
}

static int32_t turn_towards(const Guard1 *guard, int32_t heading, Vec point) {
    const int64_t x = (int64_t)point.x - guard->at.x, y = (int64_t)point.y - guard->at.y;
    if (x == 0 && y == 0) {
        return 0;
    }
    const int32_t limit = guard->state == V1_PATROL ? CALM_TURN : ALERT_TURN;
    const int32_t off = 18000 - (heading * 100 - bearing(x, y) + 54000) % 36000;
    const int32_t turn = (abs(off) + 120) / (100 * TURN_STEP) * TURN_STEP;
    return (off < 0 ? -1 : 1) * (turn < limit ? turn : limit);
}

// It turns to its ghost or its waypoint. With neither, it repeats a turn that it has made twice.
void v1_guess_turn(Guard1 *guard) {
    const Motion1 *motion = &guard->motion;
    int32_t turn = motion->spinning ? motion->turn : 0;
    if (guard->held && guard->state == V1_CHASE) {
        turn = turn_towards(guard, motion->heading, guard->ghost);
    } else if (is_walking(guard)) {
        turn = turn_towards(guard, motion->heading,
                            frozen_centre(guard->route.tiles[guard->waypoint]));
    }
    guard->heading = (motion->heading + turn + 360) % 360;
}
