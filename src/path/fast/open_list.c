#include "path/fast/open_list.h"

#include <stdlib.h>

// Lower f first, then the newer: in one comparison, with no branch to mispredict.
static bool goes_before(const Stack *a, const Stack *b) {
    return a->f < b->f + (a->serial > b->serial);
}

// On failure the arrays keep at least their old size.
static bool resize(OpenList *open, int32_t capacity) {
    PackedTile *front = realloc(open->front, (size_t)capacity * sizeof *front);
    Stack *heap = realloc(open->heap, (size_t)capacity * sizeof *heap);
    Link *links = realloc(open->links, (size_t)capacity * sizeof *links);
    open->front = front ? front : open->front;
    open->heap = heap ? heap : open->heap;
    open->links = links ? links : open->links;
    open->capacity = front && heap && links ? capacity : open->capacity;
    return open->capacity == capacity;
}

bool ct_open_list_init(OpenList *open, int32_t capacity) {
    *open = (OpenList){.front_f = NO_F, .spare = NO_LINK};
    for (int32_t i = 0; i < 1 << RECENT_BITS; i++) {
        open->recent[i].f = NO_F;
    }
    return resize(open, capacity);
}

void ct_open_list_free(OpenList *open) {
    free(open->front);
    free(open->links);
    free(open->heap);
}

bool ct_open_list_grow(OpenList *open) {
    return resize(open, 2 * open->capacity);
}

void ct_open_list_reset(OpenList *open) {
    for (int32_t i = 0; i < open->heap_count; i++) {
        open_list_recent(open, open->heap[i].f)->f = NO_F;
    }
    open->front_count = open->heap_count = open->serial = open->links_used = 0;
    open->spare = NO_LINK;
    open->front_f = NO_F;
}

// Puts a stack in the heap, at the free place `at` or as far above it as it belongs.
static void sift_up(Stack *heap, int32_t at, Stack stack) {
    while (at > 0 && goes_before(&stack, &heap[(at - 1) / 2])) {
        heap[at] = heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap[at] = stack;
}

void ct_open_list_add_stack(OpenList *open, Cost f) {
    // With a heuristic that overestimates, a new f can be lower than the front's. The tiles in the
    // front then go back on their stack, as they no longer come first.
    if (f < open->front_f) {
        for (int32_t i = 0; i < open->front_count; i++) {
            stack_push(open, &open->heap[0], open->front[i]);
        }
        open->front_count = 0;
        open->front_f = NO_F;
    }
    const Stack stack = {f, link_create(open, 0, NO_LINK), open->serial++};
    *open_list_recent(open, f) = stack;
    sift_up(open->heap, open->heap_count++, stack);
}

void ct_open_list_drop_first_stack(OpenList *open) {
    Stack *heap = open->heap;
    Stack *recent = open_list_recent(open, heap[0].f);
    recent->f = recent->head == heap[0].head ? NO_F : recent->f;
    link_release(open, heap[0].head);

    // Move the lesser child up at each level, then put the last stack in the gap left at the
    // bottom. This takes half the comparisons of sinking the last stack from the top.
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

int32_t ct_open_list_peek(const OpenList *open, OpenEntry *entries, int32_t capacity) {
    int32_t count = 0;
    for (int32_t i = open->front_count - 1; i >= 0 && count < capacity; i--) {
        entries[count++] = (OpenEntry){.tile = tile_unpack(open->front[i]), .f = open->front_f};
    }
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

int64_t ct_open_list_count(const OpenList *open) {
    int64_t count = open->front_count + open->links_used - open->heap_count;
    for (int32_t link = open->spare; link != NO_LINK; link = open->links[link].next) {
        count--;
    }
    return count;
}
