#include "path/open_list.h"

#include <stdlib.h>

// Lower f first, then the newer: in one comparison, with no branch to mispredict.
static bool goes_before(const Stack *a, const Stack *b) {
    return a->f < b->f + (a->serial > b->serial);
}

static bool resize(OpenList *open, int32_t capacity) {
    Link *links = realloc(open->links, (size_t)capacity * sizeof *links);
    if (!links) {
        return false;
    }
    open->links = links;
    Stack *heap = realloc(open->heap, (size_t)capacity * sizeof *heap);
    if (!heap) {
        return false;
    }
    open->heap = heap;
    open->capacity = capacity;
    return true;
}

bool open_list_init(OpenList *open, int32_t capacity) {
    *open = (OpenList){.spare = NO_LINK};
    for (int32_t i = 0; i < 1 << RECENT_BITS; i++) {
        open->recent[i].f = -1;
    }
    return resize(open, capacity);
}

void open_list_free(OpenList *open) {
    free(open->links);
    free(open->heap);
}

bool open_list_grow(OpenList *open) {
    return resize(open, 2 * open->capacity);
}

void open_list_reset(OpenList *open) {
    for (int32_t i = 0; i < open->heap_count; i++) {
        open_list_recent(open, open->heap[i].f)->f = -1;
    }
    open->heap_count = open->serial = open->links_used = 0;
    open->spare = NO_LINK;
}

// Puts a stack in the heap, at the free place `at` or as far above it as it belongs.
static void sift_up(Stack *heap, int32_t at, Stack stack) {
    while (at > 0 && goes_before(&stack, &heap[(at - 1) / 2])) {
        heap[at] = heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap[at] = stack;
}

void open_list_add_stack(OpenList *open, Cost f) {
    const Stack stack = {f, open_list_take_link(open), open->serial++};
    open->links[stack.head].next = NO_LINK;
    *open_list_recent(open, f) = stack;
    sift_up(open->heap, open->heap_count++, stack);
}

void open_list_drop_first_stack(OpenList *open) {
    Stack *heap = open->heap;
    Stack *recent = open_list_recent(open, heap[0].f);
    recent->f = recent->head == heap[0].head ? -1 : recent->f;
    open_list_return_link(open, heap[0].head);

    // The gap sinks to the bottom and the last stack fills it, which takes half the comparisons
    // of sinking the last stack from the top.
    const int32_t last = --open->heap_count;
    int32_t gap = 0;
    for (int32_t child = 1; child < last; child = 2 * gap + 1) {
        child += goes_before(&heap[child + 1], &heap[child]);
        heap[gap] = heap[child];
        gap = child;
    }
    sift_up(heap, gap, heap[last]);
}

// The stack that follows `previous`, or the first if that is NULL. NULL after the last.
static const Stack *next_stack(const OpenList *open, const Stack *previous) {
    const Stack *next = NULL;
    for (int32_t i = 0; i < open->heap_count; i++) {
        const Stack *stack = &open->heap[i];
        if ((!previous || goes_before(previous, stack)) && (!next || goes_before(stack, next))) {
            next = stack;
        }
    }
    return next;
}

int32_t open_list_peek(const OpenList *open, OpenEntry *entries, int32_t capacity) {
    int32_t count = 0;
    for (const Stack *stack = next_stack(open, NULL); stack && count < capacity;
         stack = next_stack(open, stack)) {
        for (int32_t link = open->links[stack->head].next; link != NO_LINK && count < capacity;
             link = open->links[link].next) {
            entries[count++] =
                (OpenEntry){.tile = tile_unpack(open->links[link].tile), .f = stack->f};
        }
    }
    return count;
}

int64_t open_list_count(const OpenList *open) {
    int64_t count = open->links_used - open->heap_count;
    for (int32_t link = open->spare; link != NO_LINK; link = open->links[link].next) {
        count--;
    }
    return count;
}
