// The plain A*'s open list: a binary heap. Private to the library.
//
// Entry i has the children 2i + 1 and 2i + 2, and goes before both. So the first entry is always
// the next to come off, and a push or a pop has only one line of parents to put back in order.
#pragma once

#include <stdlib.h>

#include "path/search.h"

typedef struct HeapEntry {
    Tile tile;
    Cost f;
    int32_t order; // how many entries were pushed before it
} HeapEntry;

typedef struct Heap {
    HeapEntry *entries;
    int32_t count, capacity, pushed;
    bool out_of_memory; // a push was lost, so nothing more comes off
} Heap;

// The lowest f goes first. Of equals the newest does, as it is likely to be nearer the goal.
static inline bool goes_before(HeapEntry a, HeapEntry b) {
    return a.f != b.f ? a.f < b.f : a.order > b.order;
}

static inline void heap_clear(Heap *heap) {
    *heap = (Heap){.entries = heap->entries, .capacity = heap->capacity};
}

// The new entry starts at the end, and rises past each parent that it goes before.
static inline void heap_push(Heap *heap, Tile tile, Cost f) {
    if (heap->count == heap->capacity) {
        const int32_t capacity = 2 * heap->capacity + 64;
        HeapEntry *entries = realloc(heap->entries, (size_t)capacity * sizeof *entries);
        if (!entries) {
            heap->out_of_memory = true;
            return;
        }
        heap->entries = entries;
        heap->capacity = capacity;
    }
    const HeapEntry entry = {tile, f, heap->pushed++};
    int32_t at = heap->count++;
    while (at > 0 && goes_before(entry, heap->entries[(at - 1) / 2])) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap->entries[at] = entry;
}

// The last entry takes the first one's place, and sinks past each child that goes before it.
static inline bool heap_pop(Heap *heap, Tile *tile) {
    if (heap->count == 0 || heap->out_of_memory) {
        return false;
    }
    HeapEntry *entries = heap->entries;
    *tile = entries[0].tile;
    const HeapEntry last = entries[--heap->count];
    int32_t at = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * at + 1) {
        if (child + 1 < heap->count && goes_before(entries[child + 1], entries[child])) {
            child++;
        }
        if (goes_before(last, entries[child])) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return true;
}
