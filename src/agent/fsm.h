// A finite state machine is a table of transitions: from this state, when that holds, go there.
//
// The machine knows nothing of what it drives. You define `struct FsmContext` with whatever your
// conditions need to read, such as the enemy and the world, and number your states from 0.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct FsmContext FsmContext;

typedef struct Transition {
    int32_t from, to;
    bool (*when)(const FsmContext *context);
    void (*then)(FsmContext *context); // what taking it does; may be NULL
    int32_t why;                       // yours to use, as a label for logs and diagrams
} Transition;

// The order of the rows is their priority.
typedef struct Fsm {
    const Transition *transitions;
    int32_t count;
} Fsm;

// Initialises an Fsm from an array of transitions.
#define FSM_OF(table) \
    { (table), (int32_t)(sizeof(table) / sizeof((table)[0])) }

// Takes the first transition out of `state` whose condition holds, and returns it: its `to` is the
// new state. Returns NULL if none holds. Taking one at a time means that a machine cannot spin.
const Transition *fsm_step(const Fsm *fsm, int32_t state, FsmContext *context);

#ifdef __cplusplus
}
#endif
