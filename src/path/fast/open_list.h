// The open list: the lowest f comes off first, and of equals the one added last.
//
// It is a binary heap with two tricks, both because on a grid a great many tiles share an f:
// - The heap orders not tiles but stacks of tiles with one f, so it stays small.
// - A tile with the same f as the one just taken off comes next whatever the heap holds, so it
//   waits on a plain array in front of it.
#pragma once

#include "path/cells.h"
#include "path/inspect.h"

enum { NO_LINK = -1, NO_F = -1, RECENT_BITS = 10 };

// A stack is a chain of links: a head, which holds no tile, and then its tiles from the top down.
typedef struct Link {
    PackedTile tile;
    int32_t next;
} Link;

typedef struct Stack {
    Cost f;
    int32_t head;
    int32_t serial; // should two stacks have the same f, the newer goes first
} Stack;

typedef struct OpenList {
    PackedTile *front;
    Stack *heap;
    Link *links;
    int32_t capacity; // of each of the three
    int32_t front_count, heap_count, links_used;
    Cost front_f; // the f of heap[0], or NO_F while the front is out of use
    int32_t serial;
    int32_t spare;                  // a chain of links to use again
    Stack recent[1 << RECENT_BITS]; // finds the newest stack for an f by hash, or has NO_F
} OpenList;

// False if memory runs out. Free it either way.
bool ct_open_list_init(OpenList *open, int32_t capacity);
void ct_open_list_free(OpenList *open);
void ct_open_list_reset(OpenList *open);

// Fills in the tile and f of the first entries, in order, and returns how many.
int32_t ct_open_list_peek(const OpenList *open, OpenEntry *entries, int32_t capacity);
int64_t ct_open_list_count(const OpenList *open);

// The rare cases of the functions below.
bool ct_open_list_grow(OpenList *open);
void ct_open_list_add_stack(OpenList *open, Cost f);
void ct_open_list_drop_first_stack(OpenList *open);

// Makes room for a push in every direction. False if memory runs out.
ALWAYS_INLINE bool open_list_reserve(OpenList *open) {
    return open->links_used + open->front_count + 2 * DIRECTIONS <= open->capacity ||
           ct_open_list_grow(open);
}

ALWAYS_INLINE Stack *open_list_recent(OpenList *open, Cost f) {
    return &open->recent[(uint32_t)f * 2654435761U >> (32 - RECENT_BITS)];
}

ALWAYS_INLINE int32_t link_create(OpenList *open, PackedTile tile, int32_t next) {
    int32_t link = open->spare;
    if (link == NO_LINK) {
        link = open->links_used++;
    } else {
        open->spare = open->links[link].next;
    }
    open->links[link] = (Link){tile, next};
    return link;
}

ALWAYS_INLINE void link_release(OpenList *open, int32_t link) {
    open->links[link].next = open->spare;
    open->spare = link;
}

ALWAYS_INLINE void stack_push(OpenList *open, const Stack *stack, PackedTile tile) {
    Link *head = &open->links[stack->head];
    head->next = link_create(open, tile, head->next);
}

ALWAYS_INLINE void open_list_push(OpenList *open, Tile tile, Cost f) {
    if (f == open->front_f) {
        open->front[open->front_count++] = tile_pack(tile);
        return;
    }
    const Stack *stack = open_list_recent(open, f);
    if (stack->f != f) {
        ct_open_list_add_stack(open, f);
    }
    stack_push(open, stack, tile_pack(tile));
}

// False if the list is empty.
ALWAYS_INLINE bool open_list_pop(OpenList *open, Tile *tile) {
    if (open->front_count > 0) {
        *tile = tile_unpack(open->front[--open->front_count]);
        return true;
    }
    while (open->heap_count > 0) {
        Link *head = &open->links[open->heap[0].head];
        const int32_t top = head->next;
        if (top != NO_LINK) {
            *tile = tile_unpack(open->links[top].tile);
            head->next = open->links[top].next;
            link_release(open, top);
            open->front_f = open->heap[0].f;
            return true;
        }
        ct_open_list_drop_first_stack(open);
    }
    return false;
}
