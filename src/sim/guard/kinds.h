// The kinds of guard. They share the three states, and differ in the goal that they give A*.
#pragma once

#include "sim/world.h"

typedef struct KindRow {
    const char *name;
    const char *rule;                                    // in a few words, for the inspector
    Vec (*goal)(const World *world, const Guard *guard); // where it runs to in a chase
    bool holds_post;                                     // it neither chases nor comes to look
    bool calls_everyone;
} KindRow;

// In the order of GuardKind.
extern const KindRow guard_kinds[KIND_COUNT];

static inline const KindRow *guard_kind(const World *world, const Guard *guard) {
    return &guard_kinds[guard_start(world, guard)->kind];
}
