// What every version of the format builds its own tables and guesses from. None of it may change,
// and none of it calls the rules or their geometry: a stored replay needs the same guess from
// every release.
#pragma once

#include <stdlib.h>

#include "replay/format/prediction.h"

enum { UNITS = 60000 }; // to a tile

_Static_assert((int32_t)UNITS == (int32_t)TILE_UNITS, "stored positions need converting");

// The last members of a row in a table of fields.
#define OWN(type, member) offsetof(type, member), sizeof(((type *)0)->member)
#define OF_TYPE(type) type, 0, NULL
#define UP_TO(max) FIELD_NUMBER, max, NULL
#define ONE_OF(word, count) FIELD_WORD, (count)-1, word
#define A_FLAG ONE_OF(frozen_yes_no, 2)
#define A_TOTAL UP_TO(INT64_MAX / 4)

static inline const char *frozen_yes_no(int32_t value) {
    return value ? "yes" : "no";
}

// Rounded down.
static inline int64_t frozen_length(int64_t x, int64_t y) {
    const int64_t across = llabs(x), down = llabs(y), square = x * x + y * y;
    int64_t root = across > down ? across + down / 2 : down + across / 2;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return root;
}

static inline Vec frozen_centre(Tile tile) {
    return (Vec){tile.x * UNITS + UNITS / 2, tile.y * UNITS + UNITS / 2};
}

// Goes `pace` units from `at` along a route, by the centres of its tiles from `waypoint` on.
static inline Vec frozen_walk(const Route *route, int32_t *waypoint, Vec at, int64_t pace) {
    for (; pace > 0 && *waypoint < route->length; ++*waypoint) {
        const Vec next = frozen_centre(route->tiles[*waypoint]);
        const int64_t x = next.x - at.x, y = next.y - at.y;
        const int64_t length = frozen_length(x, y);
        if (length > pace) {
            return (Vec){at.x + (int32_t)(x * pace / length), at.y + (int32_t)(y * pace / length)};
        }
        at = next;
        pace -= length;
    }
    return at;
}
