#include "sim/mission/challenge.h"

#include "base/integer.h"

const FeatRow feat_rows[FEAT_COUNT] = {
    [FEAT_UNSEEN] = {"unseen", true, "never be seen", ""},
    [FEAT_UNCHASED] = {"unchased", true, "never be chased", ""},
    [FEAT_UNHEARD] = {"unheard", true, "never be heard", ""},
    [FEAT_NO_DASH] = {"no dash", true, "never dash", ""},
    [FEAT_NO_DECOY] = {"no decoy", true, "throw no decoy", ""},
    [FEAT_NO_HARM] = {"no harm", true, "hurt no guard", ""},
    [FEAT_BAIT] = {"bait", false, "dodge", "lunge(s)"},
    [FEAT_FELL] = {"fell", false, "get", "guard(s) hit by one lunge"},
    [FEAT_CATCH] = {"catch", false, "catch", "guard(s)"},
    [FEAT_SHAKE_OFF] = {"shake off", false, "shake off a chaser", "time(s)"},
    [FEAT_FOOL] = {"fool", false, "fool", "at once with a decoy"},
    [FEAT_SHUT_OUT] = {"shut out", false, "shut out", "chaser(s)"},
    [FEAT_LEAD] = {"lead", false, "be chased by", "at once"},
};

static void add_event(int32_t *counts, const World *world, const TickEvent *event) {
    const bool by_decoy =
        world->decoy.lands_at == world->tick && vec_equal(event->at, world->decoy.at);
    switch (event->kind) {
    case TICK_HEARD: counts[FEAT_UNHEARD] += !by_decoy; break;
    case TICK_DASH: counts[FEAT_NO_DASH]++; break;
    case TICK_THROW: counts[FEAT_NO_DECOY]++; break;
    case TICK_BAITED: counts[FEAT_BAIT]++; break;
    case TICK_FELLED: counts[FEAT_FELL] = int_max(counts[FEAT_FELL], event->count); break;
    case TICK_STATE: counts[FEAT_SHAKE_OFF] += event->why == WHY_TRAIL_COLD; break;
    case TICK_FOUND_SHUT: counts[FEAT_SHUT_OUT] += event->to == STATE_CHASE; break;
    case TICK_HURT:
        counts[FEAT_NO_HARM]++;
        counts[FEAT_CATCH] += event->count == 0;
        break;
    default: break;
    }
}

// What is true of the guards at one moment. Seeing or chasing the decoy does not give the player
// away.
static void add_guards(int32_t *counts, const World *world) {
    int32_t chasing = 0, fooled = 0;
    for (const Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        const BeliefSource news = guard_has_news(world, guard) ? guard->belief.source : SOURCE_NONE;
        const bool chases = guard->state == STATE_CHASE && guard->phase != PHASE_OUT;
        const bool sees = guard->sees && news != SOURCE_DECOY;
        counts[FEAT_UNSEEN] |= sees;
        counts[FEAT_UNCHASED] |= chases && (sees || news == SOURCE_TOUCH || news == SOURCE_ALARM);
        chasing += chases;
        fooled += news == SOURCE_DECOY;
    }
    counts[FEAT_LEAD] = int_max(counts[FEAT_LEAD], chasing);
    counts[FEAT_FOOL] = int_max(counts[FEAT_FOOL], fooled);
}

void tally_add(Tally *tally, const World *world, const TickEvents *events) {
    for (int32_t i = 0; i < events->count; i++) {
        add_event(tally->counts, world, &events->items[i]);
    }
    add_guards(tally->counts, world);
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
        if (!feat_rows[feat].avoided) {
            left += int_max(0, challenge->asks[feat] - tally->counts[feat]);
        }
    }
    return left;
}

bool challenge_met(const Challenge *challenge, const Tally *tally) {
    return challenge_is_set(challenge) && !challenge_failed(challenge, tally) &&
           challenge_left(challenge, tally) == 0;
}
