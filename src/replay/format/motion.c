#include "replay/format/motion.h"

#include <stdlib.h>

enum { TURN_STEP = 3, CALM_TURN = 6, ALERT_TURN = 18 }; // degrees

static bool is_walking(const Guard *guard) {
    return guard->plan.held && guard->plan.route.waypoint < guard->plan.route.length;
}

static Vec centre(Tile tile) {
    return (Vec){tile.x * TILE_UNITS + TILE_UNITS / 2, tile.y * TILE_UNITS + TILE_UNITS / 2};
}

static int64_t length_of(int64_t x, int64_t y) {
    int64_t root = llabs(x) + llabs(y);
    while (root * root > x * x + y * y) {
        root = (root + (x * x + y * y) / root) / 2;
    }
    return root;
}

void motion_begin(Motion *motion, const Guard *guard, bool first) {
    const Vec from = first ? guard->at : motion->from;
    const Vec step = {guard->at.x - from.x, guard->at.y - from.y};
    const int32_t turn = first ? 0 : (guard->heading - motion->heading + 360) % 360;
    const bool whole_stride = is_walking(guard) && guard->plan.route.waypoint == motion->waypoint &&
                              (step.x == 0 || step.y == 0);
    *motion = (Motion){
        .from = guard->at,
        .step = motion->walking ? (Vec){0, 0} : step,
        .waypoint = guard->plan.route.waypoint,
        .heading = guard->heading,
        .lost_at = guard->lost_at,
        .pace = whole_stride ? abs(step.x + step.y) : motion->pace,
        .turn = turn,
        .walking = is_walking(guard),
        .spinning = turn == motion->turn,
    };
}

// Between two tiles' centres, a guard first finishes its step.
void motion_reroute(Motion *motion, const Guard *guard) {
    const bool centred = motion->from.x % TILE_UNITS == TILE_UNITS / 2 &&
                         motion->from.y % TILE_UNITS == TILE_UNITS / 2;
    motion->waypoint = guard->plan.route.length > 0 && (centred || !motion->walking);
}

// With a route to walk it keeps its pace. Without one it repeats its last step.
void motion_guess_step(const Motion *motion, Guard *guard) {
    Route *route = &guard->plan.route;
    route->waypoint = motion->waypoint;
    guard->at = motion->from;
    if (!is_walking(guard) && !motion->walking) {
        guard->at = (Vec){guard->at.x + motion->step.x, guard->at.y + motion->step.y};
    }
    for (int64_t left = motion->pace; left > 0 && is_walking(guard); route->waypoint++) {
        const Vec next = centre(route->tiles[route->waypoint]);
        const int64_t x = next.x - guard->at.x, y = next.y - guard->at.y;
        const int64_t length = length_of(x, y);
        if (length > left) {
            guard->at.x += (int32_t)(x * left / length);
            guard->at.y += (int32_t)(y * left / length);
            return;
        }
        guard->at = next;
        left -= length;
    }
}

static bool is_near(Vec a, Vec b) {
    const int64_t x = (int64_t)a.x - b.x, y = (int64_t)a.y - b.y, range = TILE_UNITS * 3 / 4;
    return x * x + y * y <= range * range;
}

bool motion_touches(const Motion *motion, const Guard *guard, Vec point) {
    return is_near(motion->from, point) || is_near(guard->at, point);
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

static int32_t turn_towards(const Guard *guard, int32_t heading, Vec point) {
    const int64_t x = (int64_t)point.x - guard->at.x, y = (int64_t)point.y - guard->at.y;
    if (x == 0 && y == 0) {
        return 0;
    }
    const int32_t limit = guard->state == STATE_PATROL ? CALM_TURN : ALERT_TURN;
    const int32_t off = 18000 - (heading * 100 - bearing(x, y) + 54000) % 36000;
    const int32_t turn = (abs(off) + 120) / (100 * TURN_STEP) * TURN_STEP;
    return (off < 0 ? -1 : 1) * (turn < limit ? turn : limit);
}

// It turns to its ghost or its waypoint. With neither, it repeats a turn that it has made twice.
void motion_guess_turn(const Motion *motion, Guard *guard) {
    const Route *route = &guard->plan.route;
    int32_t turn = motion->spinning ? motion->turn : 0;
    if (guard->plan.held && guard->state == STATE_CHASE) {
        turn = turn_towards(guard, motion->heading, guard->plan.ghost);
    } else if (is_walking(guard)) {
        turn = turn_towards(guard, motion->heading, centre(route->tiles[route->waypoint]));
    }
    guard->heading = (motion->heading + turn + 360) % 360;
}
