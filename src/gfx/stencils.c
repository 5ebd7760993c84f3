#include "gfx/stencils.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SLOTS = 4096 };

typedef struct Slot {
    uint64_t shape; // 0 if it is free
    StencilPlace place;
} Slot;

// One frame's polygons, in a hash table that takes no more once it is half full.
typedef struct Generation {
    Slot slots[SLOTS];
    int32_t taken;
    Stretches stretches;
} Generation;

struct Stencils {
    Generation generations[2];
    int32_t now;
    Cells cells;
};

Stencils *stencils_create(void) {
    return must_alloc(1, sizeof(Stencils));
}

void stencils_destroy(Stencils *stencils) {
    free(stencils->generations[0].stretches.items);
    free(stencils->generations[1].stretches.items);
    free(stencils);
}

static Slot *slot_for(Generation *generation, uint64_t shape) {
    uint64_t at = shape % SLOTS;
    while (generation->slots[at].shape != 0 && generation->slots[at].shape != shape) {
        at = (at + 1) % SLOTS;
    }
    return &generation->slots[at];
}

StencilPlace stencils_find(Stencils *stencils, uint64_t shape, const Polygon *polygon) {
    Generation *now = &stencils->generations[stencils->now];
    Generation *before = &stencils->generations[!stencils->now];
    Slot *slot = slot_for(now, shape);
    if (slot->shape != 0) {
        return slot->place;
    }
    Stretches *list = &now->stretches;
    const int32_t first = list->count;
    const StencilPlace old = slot_for(before, shape)->place;
    if (old.count > 0) {
        list->count += old.count;
        list->items = must_grow(list->items, &list->capacity, list->count, sizeof(Stretch));
        memcpy(list->items + first, before->stretches.items + old.first,
               (size_t)old.count * sizeof(Stretch));
    } else {
        cover_polygon(list, &stencils->cells, polygon);
    }
    const StencilPlace place = {first, list->count - first};
    if (now->taken < SLOTS / 2) {
        *slot = (Slot){shape, place};
        now->taken++;
    }
    return place;
}

const Stretch *stencils_list(const Stencils *stencils) {
    return stencils->generations[stencils->now].stretches.items;
}

void stencils_next_frame(Stencils *stencils) {
    stencils->now = !stencils->now;
    Generation *now = &stencils->generations[stencils->now];
    memset(now->slots, 0, sizeof now->slots);
    now->taken = now->stretches.count = 0;
}
