#include "agent/fsm.h"

#include <stddef.h>

const Transition *fsm_step(const Fsm *fsm, int32_t state, FsmContext *context) {
    for (int32_t i = 0; i < fsm->count; i++) {
        const Transition *transition = &fsm->transitions[i];
        if (transition->from == state && transition->when(context)) {
            if (transition->then) {
                transition->then(context);
            }
            return transition;
        }
    }
    return NULL;
}
