#include "replay/check/coverage.h"

#include "sim/names.h"

void coverage_note(Coverage *coverage, const World *world, const TickEvents *events) {
    for (int32_t i = 0; i < world->guard_count; i++) {
        coverage->phases[world->guards[i].state][world->guards[i].phase] = true;
    }
    for (int32_t i = 0; i < events->count; i++) {
        const TickEvent *event = &events->items[i];
        if (event->kind == TICK_STATE) {
            coverage->transitions[event->from][event->to][event->why] = true;
        } else if (event->kind == TICK_PLAN) {
            coverage->reasons[event->plan.reason] = true;
        } else if (event->kind == TICK_PHASE) {
            // A state starts in its first phase, and may leave that on the same tick.
            const bool new_state = world->guards[event->guard].state_since == world->tick;
            const Phase from = new_state ? PHASE_MOVING : event->from_phase;
            coverage->phase_changes[event->to][from][event->to_phase] = true;
        }
    }
}

// Counts one thing to reach, and returns whether it has to be named.
static bool is_gap(Gaps *gaps, bool reached) {
    gaps->total++;
    gaps->missed += !reached;
    return !reached;
}

// What the tables allow, in the same shape as what was reached.
static Coverage all_in_tables(void) {
    Coverage all = {0};
    for (int32_t state = 0; state < STATE_COUNT; state++) {
        const Fsm *update = &guard_states[state].update;
        all.phases[state][PHASE_MOVING] = true;
        for (const Transition *row = update->transitions; row < update->transitions + update->count;
             row++) {
            all.phases[state][row->to] = true;
            all.phase_changes[state][row->from][row->to] = row->from != row->to;
        }
    }
    return all;
}

static void add_phase_gaps(Gaps *gaps, const Coverage *coverage, const Coverage *all,
                           int32_t phase) {
    const char *name = guard_phases[phase].name;
    bool in_a_table = false, reached = false;
    for (int32_t state = 0; state < STATE_COUNT; state++) {
        in_a_table |= all->phases[state][phase];
        reached |= coverage->phases[state][phase];
        if (all->phases[state][phase] && is_gap(gaps, coverage->phases[state][phase])) {
            buffer_printf(&gaps->names, "phase %s/%s\n", guard_states[state].name, name);
        }
        for (int32_t to = 0; to < PHASE_COUNT; to++) {
            if (all->phase_changes[state][phase][to] &&
                is_gap(gaps, coverage->phase_changes[state][phase][to])) {
                buffer_printf(&gaps->names, "phase change %s/%s -> %s\n", guard_states[state].name,
                              name, guard_phases[to].name);
            }
        }
    }
    if (!in_a_table && is_gap(gaps, reached)) { // such as being out, which a blow brings about
        buffer_printf(&gaps->names, "phase %s\n", name);
    }
}

Gaps coverage_gaps(const Coverage *coverage) {
    Gaps gaps = {0};
    for (int32_t i = 0; i < guard_fsm.count; i++) {
        const Transition *row = &guard_fsm.transitions[i];
        if (is_gap(&gaps, coverage->transitions[row->from][row->to][row->why])) {
            buffer_printf(&gaps.names, "transition %s -> %s (%s)\n", guard_states[row->from].name,
                          guard_states[row->to].name, why_names[row->why]);
        }
    }
    const Coverage all = all_in_tables();
    for (int32_t phase = 0; phase < PHASE_COUNT; phase++) {
        add_phase_gaps(&gaps, coverage, &all, phase);
    }
    for (int32_t reason = REPLAN_NONE + 1; reason < REPLAN_COUNT; reason++) {
        if (is_gap(&gaps, coverage->reasons[reason])) {
            buffer_printf(&gaps.names, "re-plan reason %s\n", replan_names[reason]);
        }
    }
    return gaps;
}
