#include "replay/hunt/trial.h"

#include "replay/check/verify.h"
#include "replay/format/values.h"
#include "replay/hunt/rival.h"

enum {
    SLOWEST_WORK_A_SECOND = 20000, // a build that is slower than this has hung
    USUAL_WORK_A_SECOND = 2000000, // what the wait for one that has hung counts as
    RESTART_WORK = 10000,
    RIVAL_COST = 2, // it plays, and its state is written and read
};

bool trials_start(Trials *trials, const char *own_program, const char *rival, Error *error) {
    trials->stand_in = stand_in_of(own_program);
    trials->haste = 1;
    return !rival || rival_start(&trials->rival, rival, error);
}

void trials_end(Trials *trials) {
    runner_stop(&trials->stand_in);
    runner_stop(&trials->rival);
    buffer_free(&trials->text);
}

static double patience_for(int64_t work) {
    return (double)PATIENCE_SECONDS + (double)work / (double)SLOWEST_WORK_A_SECOND;
}

// Counts what an answer cost, and notes a build that is of no use.
static Answer account(Trials *trials, Answer answer, int64_t work, double seconds,
                      const Error *error) {
    trials->work +=
        work + (answer == ANSWER_HUNG ? (int64_t)(seconds * (double)USUAL_WORK_A_SECOND) : 0);
    if (answer == ANSWER_USELESS) {
        trials->broken = true;
        trials->error = *error;
    }
    return answer;
}

static Answer play(Trials *trials, Scenario *scenario, Outing *outing, double haste, Error *error) {
    const int64_t work = scenario_work(scenario, outing->length);
    const double seconds = patience_for(work) / haste;
    const Answer answer = stand_in_play(&trials->stand_in, scenario, outing, seconds, error);
    return account(trials, answer, work, seconds, error);
}

// A busy machine can look like a hang, so a hunt keeps only a crash in mind.
static void set_aside(Trials *trials, const Failing *mishap) {
    if (!trials->aside.text[0] && (mishap->breakdown == ANSWER_CRASHED || trials->has_failed)) {
        error_at(&trials->aside, mishap->culprit->program, 0, "%s", mishap->words.text);
    }
}

Answer trial_play(Trials *trials, Scenario *scenario, Outing *outing, Error *error) {
    Answer answer = play(trials, scenario, outing, 1, error);
    if (is_breakdown(answer)) {
        set_aside(trials,
                  &(Failing){.culprit = &trials->stand_in, .breakdown = answer, .words = *error});
        outing->careful = true;
        answer = play(trials, scenario, outing, 1, error);
    }
    return answer;
}

// Replaces the text with the rival's answer, if it gives one.
static Answer ask_rival(Trials *trials, const Scenario *scenario, Buffer *text, double haste,
                        Error *error) {
    const int64_t work = scenario_work(scenario, scenario_last_tick(scenario));
    const double seconds = patience_for(work) / haste;
    Buffer blessed = {0};
    const Answer answer =
        runner_ask(&trials->rival, buffer_span(text, 0), seconds, &blessed, error);
    if (answer == ANSWER_REFUSED && trials->refused++ == 0) {
        trials->refusal = *error;
    }
    if (answer == ANSWER_GIVEN) {
        buffer_free(text);
        *text = blessed;
    } else {
        buffer_free(&blessed);
    }
    return account(trials, answer, RIVAL_COST * work, seconds, error);
}

static Answer ask_stand_in(Trials *trials, const Scenario *scenario, const Buffer *text,
                           Symptom *symptom, Error *error) {
    const int64_t work = scenario_work(scenario, scenario_last_tick(scenario));
    const Answer answer = stand_in_judge(&trials->stand_in, buffer_span(text, 0), trials->tuned,
                                         patience_for(work), symptom, error);
    return account(trials, answer == ANSWER_REFUSED ? ANSWER_USELESS : answer, work,
                   patience_for(work), error);
}

// ---- Breakdowns ----

// Plays the game on one build, with no `expect` line and with that build's own defaults. The build
// starts afresh, since an earlier game may have spoilt its memory.
static bool breaks_down(Trials *trials, Scenario *scenario, Runner *build) {
    const bool repeat = trials->wanted.culprit == build;
    const double haste = repeat && trials->wanted.breakdown == ANSWER_HUNG ? trials->haste : 1;
    Scenario bare = scenario_copy(scenario);
    bare.end = scenario_last_tick(scenario);
    bare.expect = (Expect){0};
    Outing outing = {.length = bare.end, .careful = true};
    Buffer text = {0};
    Error words;
    scenario_write(&text, &bare);
    runner_stop(build);
    trials->work += RESTART_WORK;
    const Answer answer = build == &trials->rival ? ask_rival(trials, &bare, &text, haste, &words)
                                                  : play(trials, &bare, &outing, haste, &words);
    buffer_free(&text);
    const bool fails = repeat ? answer == trials->wanted.breakdown : is_breakdown(answer);
    scenario_free(fails ? scenario : &bare);
    if (fails) {
        *scenario = bare;
        trials->has_failed = true;
        trials->wanted = (Failing){.culprit = build, .breakdown = answer, .words = words};
        trials->text.size = 0;
        scenario_write(&trials->text, scenario);
    }
    return fails;
}

bool trial_breaks_down(Trials *trials, Scenario *scenario) {
    return breaks_down(trials, scenario, &trials->stand_in);
}

// A breakdown counts only if it happens again. This build is tried first: if both break down, it is
// the one to mend.
static bool follow_up(Trials *trials, Scenario *scenario, const Failing *mishap) {
    set_aside(trials, mishap);
    Runner *culprit = mishap->culprit;
    const bool first = !trials->has_failed;
    return ((first || trials->any_fault) && trial_breaks_down(trials, scenario)) ||
           (first && culprit == &trials->rival && breaks_down(trials, scenario, culprit));
}

// ---- Differences and broken conditions ----

// A number may come nearer to the line's, but go no further from it: "health>=990" is not to be
// broken by taking away the 1,000 hearts. A failure at the very start is another one, too.
static bool is_wanted(const Trials *trials, const Symptom *symptom, const Expect *expect) {
    const Symptom *wanted = &trials->wanted.symptom;
    if (symptom->tick == NO_TICK || !trials->has_failed) {
        return symptom->tick != NO_TICK;
    }
    bool same = (symptom->tick == 0) == (wanted->tick == 0) &&
                symptom->cut_off == wanted->cut_off &&
                (trials->any_fault || symptom->field == wanted->field);
    for (int32_t i = 0; i < expect->condition_count; i++) {
        same &= expect->conditions[i].field->type == FIELD_WORD
                    ? symptom->misses[i] == wanted->misses[i]
                    : symptom->misses[i] <= wanted->misses[i];
    }
    return same;
}

// Whether a build gave an answer. If it broke down instead, that is kept in `mishap`.
static bool answered(Answer answer, Runner *build, Failing *mishap) {
    mishap->culprit = is_breakdown(answer) ? build : NULL;
    mishap->breakdown = answer;
    return answer == ANSWER_GIVEN;
}

// An `expect` line must fail here and pass there, and the first is the quicker to learn.
static bool misbehaves(Trials *trials, const Scenario *scenario, Buffer *text, Failing *found) {
    Runner *rival = &trials->rival;
    Error *words = &found->words;
    const bool by_expect = scenario->expect.condition_count > 0;
    if (!by_expect && !answered(ask_rival(trials, scenario, text, 1, words), rival, found)) {
        return false;
    }
    const Answer answer = ask_stand_in(trials, scenario, text, &found->symptom, words);
    if (!answered(answer, &trials->stand_in, found) ||
        !is_wanted(trials, &found->symptom, &scenario->expect)) {
        return false;
    }
    return !by_expect || !rival->program ||
           answered(ask_rival(trials, scenario, text, 1, words), rival, found);
}

bool trial_fails(Trials *trials, Scenario *scenario) {
    if (trials->broken) {
        return false;
    }
    if (trials->wanted.culprit) {
        return breaks_down(trials, scenario, trials->wanted.culprit);
    }
    Buffer text = {0};
    Failing found = {0};
    scenario_write(&text, scenario);
    if (!misbehaves(trials, scenario, &text, &found)) {
        buffer_free(&text);
        return found.culprit && follow_up(trials, scenario, &found);
    }
    if (!trials->has_failed) {
        trials->has_failed = true;
        trials->wanted = found;
    }
    buffer_free(&trials->text);
    trials->text = text;
    scenario->end = (int32_t)found.symptom.tick;
    return true;
}

// Says in an `expect` line what the rival does where the two part, so that the file tells its
// reader the point, and cannot be blessed with the fault in it.
static void add_expectation(Trials *trials, const Scenario *scenario) {
    Verdict verdict;
    Slot slot = {0};
    verify_with(&verdict, (Source){"the find", buffer_span(&trials->text, 0)},
                (VerifyOptions){.tuned = trials->tuned, .stop_early = true});
    if (verdict_next_difference(&verdict, &slot)) {
        Condition condition = {.field = slot.field, .value = slot_get(verdict.recorded, slot)};
        Scenario told = scenario_copy(scenario);
        told.expect = (Expect){.entity = slot.entity,
                               .among = AMONG_ONE,
                               .conditions = &condition,
                               .condition_count = 1,
                               .demand = DEMAND_ALWAYS,
                               .from = scenario->end,
                               .to = scenario->end,
                               .names_to = true};
        trials->has_failed = false;
        trial_fails(trials, &told);
        scenario_free(&told);
    }
    verdict_free(&verdict);
}

void trial_finish(Trials *trials, Scenario *scenario) {
    Error unused;
    if (!trials->wanted.culprit) {
        trial_fails(trials, scenario); // so that the text ends where it fails
    }
    if (!trials->wanted.culprit && scenario->expect.condition_count == 0) {
        add_expectation(trials, scenario);
    } else if (trials->wanted.culprit == &trials->stand_in && trials->rival.program) {
        ask_rival(trials, scenario, &trials->text, 1, &unused);
    }
}
