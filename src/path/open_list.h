// The open list: the lowest f comes off first, and of equals the one added last.
//
// It is a binary heap, with one trick. On a grid a great many tiles share an f, so the heap holds
// not tiles but stacks of tiles with the same f. Most pushes and pops then touch only a stack.
#pragma once

#include "path/cells.h"
#include "path/inspect.h"

enum { NO_LINK = -1, RECENT_BITS = 10 };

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
    Stack *heap;
    int32_t heap_count, serial;
    Link *links;
    int32_t capacity, links_used;   // the heap has the same capacity, as every stack takes a link
    int32_t spare;                  // a chain of links to use again
    Stack recent[1 << RECENT_BITS]; // finds the newest stack for an f, by hash; f is -1 if none
} OpenList;

bool open_list_init(OpenList *open, int32_t capacity);
void open_list_free(OpenList *open);
void open_list_reset(OpenList *open);

// Fills in the tile and f of the first entries, in order, and returns how many.
int32_t open_list_peek(const OpenList *open, OpenEntry *entries, int32_t capacity);
int64_t open_list_count(const OpenList *open);

// The slow halves of the functions below.
bool open_list_grow(OpenList *open);
void open_list_add_stack(OpenList *open, Cost f);
void open_list_drop_first_stack(OpenList *open);

// Makes room for a push in every direction. False if memory runs out.
ALWAYS_INLINE bool open_list_reserve(OpenList *open) {
    return open->links_used + 2 * DIRECTIONS <= open->capacity || open_list_grow(open);
}

ALWAYS_INLINE Stack *open_list_recent(OpenList *open, Cost f) {
    return &open->recent[(uint32_t)f * 2654435761U >> (32 - RECENT_BITS)];
}

ALWAYS_INLINE int32_t open_list_take_link(OpenList *open) {
    const int32_t link = open->spare;
    if (link == NO_LINK) {
        return open->links_used++;
    }
    open->spare = open->links[link].next;
    return link;
}

ALWAYS_INLINE void open_list_return_link(OpenList *open, int32_t link) {
    open->links[link].next = open->spare;
    open->spare = link;
}

ALWAYS_INLINE void open_list_push(OpenList *open, Tile tile, Cost f) {
    const Stack *stack = open_list_recent(open, f);
    if (stack->f != f) {
        open_list_add_stack(open, f);
    }
    const int32_t link = open_list_take_link(open);
    Link *head = &open->links[stack->head];
    open->links[link] = (Link){tile_pack(tile), head->next};
    head->next = link;
}

// False if the list is empty. A stack that this empties stays until the next pop, because the
// tile's neighbours will often refill it.
ALWAYS_INLINE bool open_list_pop(OpenList *open, Tile *tile) {
    while (open->heap_count > 0) {
        Link *head = &open->links[open->heap[0].head];
        const int32_t top = head->next;
        if (top != NO_LINK) {
            *tile = tile_unpack(open->links[top].tile);
            head->next = open->links[top].next;
            open_list_return_link(open, top);
            return true;
        }
        open_list_drop_first_stack(open);
    }
    return false;
}
