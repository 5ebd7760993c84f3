// What a scenario says must happen:
//
//     expect guard 0 state=flee why=low_health by 600
//     expect guard all phase!=dazed until 90
//     expect player health>=2 always
//
// That is an entity, conditions that must hold together, and when.
#pragma once

#include "base/buffer.h"
#include "replay/format/fields.h"

typedef enum Comparison {
    COMPARE_EQUAL,
    COMPARE_UNEQUAL,
    COMPARE_LESS,
    COMPARE_AT_MOST,
    COMPARE_MORE,
    COMPARE_AT_LEAST,
    COMPARE_COUNT,
} Comparison;

typedef struct Condition {
    const Field *field;
    Comparison comparison;
    Value value;
    bool by_tile;  // the field is a position, and the value the tile that holds it
    bool from_now; // the value is a tick, counted from the one being checked
} Condition;

// Whether the line says "guard any", "guard all" or "guard 2".
typedef enum Among { AMONG_ANY, AMONG_ALL, AMONG_ONE } Among;

typedef enum Demand { DEMAND_ONCE, DEMAND_ALWAYS, DEMAND_NEVER, DEMAND_AT_END } Demand;

enum { MAX_CONDITIONS = 8 };

typedef struct Expect {
    Entity entity; // for "any" and "all", the one that settled it on the latest tick
    Among among;
    Condition *conditions;
    int32_t condition_count;
    Demand demand;
    int32_t from, to; // ticks, inclusive
    bool names_to;    // otherwise `to` is the scenario's end, and the game may stop sooner

    bool settled;
    bool cut_off;   // it failed only because the game ended too soon
    Buffer failure; // empty, or what was so instead
} Expect;

// `world` is the scenario's at tick 0, and `end` its last tick. The error names no file. Free the
// expectation whatever the result.
bool expect_parse(Expect *expect, Span text, const World *world, int32_t end, Error *error);
void expect_free(Expect *expect);

// Whether it asks for something to come about, and not for something to stay so.
static inline bool expect_awaits(const Expect *expect) {
    return expect->demand == DEMAND_ONCE || expect->demand == DEMAND_AT_END ||
           (expect->demand == DEMAND_ALWAYS && expect->from > 0);
}

// Writes what expect_parse() reads.
void expect_write(Buffer *out, const Expect *expect);

// Call it on each tick from `from` or sooner, and on the last, saying so. Returns false on the one
// where it fails.
bool expect_observe(Expect *expect, const World *world, bool last);
