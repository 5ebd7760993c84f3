#include "sim/mission/challenge.h"

const FeatRow feat_rows[FEAT_COUNT] = {
    [FEAT_UNSEEN] = {"unseen", true, "never be seen", ""},
    [FEAT_UNCHASED] = {"unchased", true, "never be chased", ""},
    [FEAT_NO_DASH] = {"no dash", true, "never dash", ""},
    [FEAT_NO_HARM] = {"no harm", true, "hurt no guard", ""},
    [FEAT_BAIT] = {"bait", false, "dodge", "lunge(s)"},
    [FEAT_CATCH] = {"catch", false, "catch", "guard(s)"},
    [FEAT_SHAKE_OFF] = {"shake off", false, "shake off", "chaser(s)"},
    [FEAT_LEAD] = {"lead", false, "be chased by", "at once"},
};

static void keep_most(int32_t *most, int32_t count) {
    *most = count > *most ? count : *most;
}

static void add_event(int32_t *counts, const TickEvent *event) {
    const bool changed_state = event->kind == TICK_STATE;
    counts[FEAT_UNCHASED] += changed_state && event->to == STATE_CHASE;
    counts[FEAT_NO_DASH] += event->kind == TICK_DASH;
    counts[FEAT_NO_HARM] += event->kind == TICK_HURT;
    counts[FEAT_BAIT] += event->kind == TICK_BAITED;
    counts[FEAT_CATCH] += event->kind == TICK_HURT && event->count == 0;
    counts[FEAT_SHAKE_OFF] += changed_state && event->why == WHY_TRAIL_COLD;
}

void tally_add(Tally *tally, const World *world, const TickEvents *events) {
    for (int32_t i = 0; i < events->count; i++) {
        add_event(tally->counts, &events->items[i]);
    }
    int32_t seeing = 0, chasing = 0;
    for (const Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        seeing += guard->sees;
        chasing += guard->state == STATE_CHASE && guard->phase != PHASE_OUT;
    }
    keep_most(&tally->counts[FEAT_UNSEEN], seeing);
    keep_most(&tally->counts[FEAT_LEAD], chasing);
}

bool challenge_is_set(const Challenge *challenge) {
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (challenge->asks[feat]) {
            return true;
        }
    }
    return false;
}

bool challenge_failed(const Challenge *challenge, const Tally *tally) {
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (feat_rows[feat].avoided && challenge->asks[feat] && tally->counts[feat]) {
            return true;
        }
    }
    return false;
}

int32_t challenge_left(const Challenge *challenge, const Tally *tally) {
    int32_t left = 0;
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        const int32_t short_by = challenge->asks[feat] - tally->counts[feat];
        left += !feat_rows[feat].avoided && short_by > 0 ? short_by : 0;
    }
    return left;
}

bool challenge_met(const Challenge *challenge, const Tally *tally) {
    return challenge_is_set(challenge) && !challenge_failed(challenge, tally) &&
           challenge_left(challenge, tally) == 0;
}
