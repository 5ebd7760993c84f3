#include "replay/hunt/trial.h"

#include <stdlib.h>

#include "replay/check/verify.h"
#include "replay/format/values.h"

enum {
    SLOWEST_WORK_A_SECOND = 20000, // a rival that is slower than this has hung
    RIVAL_COST = 3,                // both builds play, and the state is written and read
};

static int64_t work_of(const Scenario *scenario, const Buffer *text) {
    const int64_t guards = scenario->sketch ? scenario->sketch->guard_count : 6;
    const int32_t end = scenario->expect.names_to ? scenario->expect.to : scenario->end;
    return end * (guards + 2) + (int64_t)text->size / 2 + 100;
}

static Symptom symptom_of(const Verdict *verdict) {
    const World *world = verdict->now;
    Symptom symptom = {.at_start = world->tick == 0};
    if (verdict->expect_count == 0) {
        Slot slot = {0};
        verdict_next_difference(verdict, &slot);
        symptom.field = slot.field;
        return symptom;
    }
    const Expect *expect = &verdict->expects[0];
    symptom.cut_off = expect->cut_off;
    for (int32_t i = 0; i < expect->condition_count; i++) {
        const Condition *condition = &expect->conditions[i];
        const int64_t actual = slot_get(world, (Slot){expect->entity, condition->field}).x;
        const FieldType type = condition->field->type;
        symptom.misses[i] = type == FIELD_WORD     ? actual
                            : type == FIELD_NUMBER ? llabs(actual - condition->value.x)
                                                   : 0;
    }
    return symptom;
}

// A number may come nearer to the line's, but go no further from it: "health>=990" is not to be
// broken by taking away the 1,000 hearts.
static bool is_wanted(const Trials *trials, const Symptom *symptom, const Expect *expect) {
    const Symptom *wanted = &trials->symptom;
    bool same = symptom->at_start == wanted->at_start && symptom->cut_off == wanted->cut_off &&
                (trials->any_field || symptom->field == wanted->field);
    for (int32_t i = 0; i < expect->condition_count; i++) {
        same &= expect->conditions[i].field->type == FIELD_WORD
                    ? symptom->misses[i] == wanted->misses[i]
                    : symptom->misses[i] <= wanted->misses[i];
    }
    return same;
}

// Returns the tick on which it fails as wanted, or NO_TICK.
static int32_t failing_tick(Trials *trials, const Scenario *scenario, const Buffer *text) {
    const bool by_expect = scenario->expect.condition_count > 0;
    Verdict verdict;
    verify_with(&verdict, (Source){"the other build's answer", buffer_span(text, 0)},
                (VerifyOptions){.tuned = trials->tuned, .stop_early = true});
    int32_t tick = NO_TICK;
    if (verdict.result == (by_expect ? RESULT_UNMET : RESULT_DIFFERS)) {
        const Symptom symptom = symptom_of(&verdict);
        if (!trials->has_symptom || is_wanted(trials, &symptom, &scenario->expect)) {
            trials->symptom = trials->has_symptom ? trials->symptom : symptom;
            trials->has_symptom = true;
            tick = verdict.now->tick;
        }
    } else if (verdict.result == RESULT_BAD_FILE && verdict.ran) {
        trials->broken = true; // it holds state that this build has no words for
        trials->error = verdict.problem;
    }
    verdict_free(&verdict);
    return tick;
}

static bool ask_rival(Trials *trials, Buffer *text, int64_t work) {
    Buffer blessed = {0};
    Error error;
    const Answer answer = rival_bless(trials->rival, buffer_span(text, 0),
                                      (double)work / SLOWEST_WORK_A_SECOND, &blessed, &error);
    if (answer == ANSWER_REFUSED && trials->refused++ == 0) {
        trials->refusal = error;
    } else if (answer == ANSWER_BROKEN) {
        trials->broken = true;
        trials->error = error;
    }
    trials->work += (RIVAL_COST - 1) * work;
    buffer_free(text);
    *text = blessed;
    return answer == ANSWER_BLESSED;
}

bool trial_fails(Trials *trials, Scenario *scenario) {
    if (trials->broken) {
        return false;
    }
    Buffer text = {0};
    scenario_write(&text, scenario);
    const int64_t work = work_of(scenario, &text);
    trials->work += work;

    int32_t tick = NO_TICK;
    if (scenario->expect.condition_count > 0) { // it must fail here, and pass there
        tick = failing_tick(trials, scenario, &text);
        tick =
            tick != NO_TICK && (!trials->rival || ask_rival(trials, &text, work)) ? tick : NO_TICK;
    } else if (ask_rival(trials, &text, work)) {
        tick = failing_tick(trials, scenario, &text);
    }
    if (tick == NO_TICK) {
        buffer_free(&text);
        return false;
    }
    buffer_free(&trials->text);
    trials->text = text;
    scenario->end = tick;
    return true;
}
