// Cuts are tried in large pieces first, and in smaller ones once none of those is left. A game is
// chaotic, so most cuts change all that follows. Two other moves get past that: to start again
// from just before the failure, and to let fresh players loose on the smallest map so far.
#include "replay/hunt/shrink.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "replay/hunt/cuts.h"
#include "replay/hunt/dice.h"

enum {
    MAX_WORK = 60000000, // some tens of seconds
    MAX_PIECES = 1024,
    MAX_GRACE = 300,       // ticks by which a cut may put the failure off
    RESTART_SEEDS = 3,     // a restart cannot keep the timers, so it draws them a few times
    FRESH_PLAYERS = 200,   // in a row, before giving up
    MAX_FRESH_TICKS = 900, // for each
    MAX_RESTARTS = 80,     // enough for MAX_TICKS
    MOST_HASTE = 25,
    TRIED_SLOTS = 1 << 16,
};

typedef struct Shrinker {
    Scenario *best;
    Trials *trials;
    bool keep_map;
    Progress *progress;
    int64_t last_work;
    uint64_t dice;
    uint64_t *tried; // hashes of scenarios that did not fail; a newer one may take an older's slot
} Shrinker;

static bool is_spent(const Shrinker *shrinker) {
    return shrinker->trials->broken || shrinker->trials->work > shrinker->last_work;
}

static bool is_new(Shrinker *shrinker, const Scenario *candidate) {
    Buffer text = {0};
    scenario_write(&text, candidate);
    const uint64_t hash = span_hash(buffer_span(&text, 0));
    const bool fresh = shrinker->tried[hash % TRIED_SLOTS] != hash;
    shrinker->tried[hash % TRIED_SLOTS] = hash;
    shrinker->trials->work += (int64_t)text.size / 8;
    buffer_free(&text);
    return fresh;
}

// Takes over the candidate, and keeps it if it fails and is smaller. A cut may put the failure off,
// so the candidate is given more ticks, but never so many that it is no longer smaller.
static bool offer(Shrinker *shrinker, Scenario *candidate) {
    const int64_t best = scenario_size(shrinker->best);
    bool better = !is_spent(shrinker) && scenario_tidy(candidate);
    const int64_t saving = best - scenario_size(candidate);
    better = better && saving > 0;
    if (better &&
        (candidate->expect.condition_count == 0 || candidate->expect.demand != DEMAND_AT_END)) {
        candidate->end += (int32_t)(saving > MAX_GRACE ? MAX_GRACE : saving - 1);
    }
    // One that breaks this build down may become the failure to keep, whatever its size.
    const Runner *culprit = shrinker->trials->wanted.culprit;
    better = better && is_new(shrinker, candidate) && trial_fails(shrinker->trials, candidate) &&
             scenario_tidy(candidate) &&
             (scenario_size(candidate) < best || shrinker->trials->wanted.culprit != culprit);
    if (better) {
        scenario_free(shrinker->best);
        *shrinker->best = *candidate;
    } else {
        scenario_free(candidate);
    }
    shrinker->progress->show(shrinker->progress);
    return better;
}

// From the last piece to the first, so that a cut moves none of those that are still to try.
static bool try_cut(Shrinker *shrinker, const Cut *cut, int32_t pieces) {
    if (cut->of_map && !shrinker->best->sketch) {
        return false;
    }
    const int32_t size = (cut->parts(shrinker->best) + pieces - 1) / pieces;
    bool any = false;
    for (int32_t stop = cut->parts(shrinker->best); stop > 0 && !is_spent(shrinker);) {
        const int32_t first = int_max(stop - size, 0);
        Scenario candidate = scenario_copy(shrinker->best);
        if (cut->remove(&candidate, first, stop - first)) {
            any |= offer(shrinker, &candidate);
        } else {
            scenario_free(&candidate);
        }
        stop = int_min(first, cut->parts(shrinker->best));
    }
    return any;
}

// Whether this process can safely play the best scenario up to its last tick but one.
static bool is_safe_to_rehearse(Shrinker *shrinker) {
    Trials *trials = shrinker->trials;
    if (trials->wanted.culprit == &trials->stand_in) {
        return shrinker->best->end > 0;
    }
    Scenario copy = scenario_copy(shrinker->best);
    Outing outing = {.length = copy.end};
    Error unused;
    const bool safe = trial_play(trials, &copy, &outing, &unused) == ANSWER_GIVEN;
    scenario_free(&copy);
    return safe;
}

// Makes a restart for each of the ticks that are 1, 2, 3, 4, 6, 8, 11... before the end, and for 0.
static int32_t make_restarts(const Scenario *scenario, Scenario *restarts) {
    int32_t backs[MAX_RESTARTS], count = 0, made = 0;
    for (int32_t back = 1; back < scenario->end; back += (back + 2) / 3) {
        backs[count++] = back;
    }
    backs[count++] = scenario->end;
    Rehearsal rehearsal;
    Error unused;
    const bool open = rehearsal_open(&rehearsal, scenario, &unused);
    while (open && count-- > 0) {
        while (rehearsal.rerun.world->tick < scenario->end - backs[count] &&
               rerun_step(&rehearsal.rerun)) {
        }
        restarts[made] = scenario_copy(scenario);
        if (cut_restart(&restarts[made], rehearsal.rerun.world)) {
            made++;
        } else {
            scenario_free(&restarts[made]);
        }
    }
    rehearsal_close(&rehearsal);
    return made;
}

// A fresh player takes over from some tick on, or from the start.
static bool offer_fresh_player(Shrinker *shrinker, const Scenario *base) {
    Scenario candidate = scenario_copy(base);
    const int32_t most = int_min(shrinker->best->end + MAX_GRACE / 3, MAX_FRESH_TICKS);
    const int32_t end = roll(&shrinker->dice, 1, most);
    candidate.end =
        one_in(&shrinker->dice, 2) ? 0 : roll(&shrinker->dice, 0, int_min(base->end, end));
    Outing outing = {.player = (uint32_t)random_next(&shrinker->dice), .length = end};
    Error unused;
    if (!scenario_tidy(&candidate) ||
        trial_play(shrinker->trials, &candidate, &outing, &unused) == ANSWER_REFUSED) {
        scenario_free(&candidate);
        return false;
    }
    return offer(shrinker, &candidate);
}

// The latest restart is the shortest, so it goes first.
static bool try_restarts(Shrinker *shrinker, int32_t fresh_players) {
    Scenario restarts[MAX_RESTARTS];
    const int32_t count = !shrinker->keep_map && is_safe_to_rehearse(shrinker)
                              ? make_restarts(shrinker->best, restarts)
                              : 0;
    bool found = false;
    for (int32_t i = count - 1; i >= 0 && !found; i--) {
        const int32_t seeds = restarts[i].end < MAX_FRESH_TICKS ? RESTART_SEEDS : 1;
        for (int32_t seed = 0; seed < seeds && !found; seed++) {
            Scenario candidate = scenario_copy(&restarts[i]);
            candidate.seed = seed == 0 ? candidate.seed : (uint32_t)seed;
            found = offer(shrinker, &candidate);
        }
    }
    for (int32_t i = 0; i < fresh_players && !found && !is_spent(shrinker); i++) {
        const bool as_it_is = count == 0 || one_in(&shrinker->dice, 3);
        found = offer_fresh_player(
            shrinker, as_it_is ? shrinker->best : &restarts[roll(&shrinker->dice, 0, count - 1)]);
    }
    for (int32_t i = 0; i < count; i++) {
        scenario_free(&restarts[i]);
    }
    return found;
}

// Sets each wait to a quarter, which costs a setting and may save many ticks. That is not done for
// an `expect` line, which was written for the tuning as it is.
static bool try_shorter_waits(Shrinker *shrinker) {
    bool any = false;
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        const Scenario *best = shrinker->best;
        const TuningKey *key = &tuning_keys[i];
        if (!best->sketch || best->expect.condition_count > 0 || best->pinned[i] ||
            key->scale > 1) {
            continue;
        }
        const int32_t wait = tuning_get(&best->sketch->tuning, key);
        const int32_t shorter = int_max(wait / 4, key->min);
        Scenario candidate = scenario_copy(best);
        tuning_put(&candidate.sketch->tuning, key, shorter);
        candidate.end -= int_min(wait - shorter, candidate.end);
        any |= offer(shrinker, &candidate);
    }
    return any;
}

static void cut_down(Shrinker *shrinker) {
    bool any = true;
    for (int32_t pieces = 1; pieces <= MAX_PIECES && !is_spent(shrinker);) {
        const bool first_round = pieces == 1 && any;
        const int64_t before = scenario_size(shrinker->best);
        any = first_round && try_restarts(shrinker, 0);
        for (int32_t i = 0; i < cut_count; i++) {
            any |= try_cut(shrinker, &cuts[i], pieces);
        }
        // After a large step, large pieces may come away again.
        const bool leapt = scenario_size(shrinker->best) < before * 3 / 4;
        pieces = leapt ? 1 : any ? pieces : 2 * pieces;
    }
}

// A line that says `until 900` but fails on tick 40 can say `until 40`.
static void bring_until_forward(Scenario *scenario, Trials *trials) {
    Scenario candidate = scenario_copy(scenario);
    candidate.expect.to = scenario->end;
    if (scenario->expect.names_to && scenario->expect.demand != DEMAND_ONCE &&
        scenario->expect.from <= scenario->end && trial_fails(trials, &candidate)) {
        scenario->expect.to = candidate.expect.to;
    }
    scenario_free(&candidate);
}

static bool hangs(const Trials *trials) {
    return trials->wanted.culprit && trials->wanted.breakdown == ANSWER_HUNG;
}

static void shrink_once(Scenario *scenario, Trials *trials, bool keep_map, Progress *progress) {
    Shrinker shrinker = {.best = scenario,
                         .trials = trials,
                         .keep_map = keep_map,
                         .progress = progress,
                         .last_work = trials->work + MAX_WORK,
                         .tried = must_alloc(TRIED_SLOTS, sizeof(uint64_t))};
    for (int64_t size = INT64_MAX; scenario_size(scenario) < size && !is_spent(&shrinker);) {
        size = scenario_size(scenario);
        cut_down(&shrinker);
        try_shorter_waits(&shrinker);
        if (scenario_size(scenario) == size &&
            !hangs(trials)) { // each that hung would be a long wait
            try_restarts(&shrinker, FRESH_PLAYERS);
        }
    }
    free(shrinker.tried);
}

// Each cut that keeps a hang has to be waited for, so the wait is short. If a busy machine has made
// it too short, the result does not really hang, and it is all done again with a longer one.
void shrink(Scenario *scenario, Trials *trials, bool keep_map, Progress *progress) {
    progress->smallest = scenario;
    scenario_tidy(scenario);
    Scenario whole = scenario_copy(scenario);
    const Failing wanted = trials->wanted;
    for (int32_t haste = MOST_HASTE; haste > 0; haste /= 5) {
        trials->haste = haste;
        shrink_once(scenario, trials, keep_map, progress);
        trials->haste = 1;
        if (!hangs(trials) || trial_fails(trials, scenario)) {
            break;
        }
        scenario_free(scenario);
        *scenario = scenario_copy(&whole);
        trials->wanted = wanted;
    }
    scenario_free(&whole);
    bring_until_forward(scenario, trials);
    trial_finish(trials, scenario);
}
