#include "replay/check/judgement.h"

#include <string.h>

#include "replay/check/story.h"

// Blank lines, indentation and line ends make no difference to a map.
static bool same_map_text(const MapSource *a, const MapSource *b) {
    Lines first = lines_of((Span){a->text, a->size}), second = lines_of((Span){b->text, b->size});
    while (lines_next_filled(&first)) {
        if (!lines_next_filled(&second) || first.text.size != second.text.size ||
            memcmp(first.text.at, second.text.at, first.text.size) != 0) {
            return false;
        }
    }
    return !lines_next_filled(&second);
}

// Whether the map that a replay names differs from its copy. A map that is gone does not count. An
// earlier release copied a number grid just as it was typed, so such a copy is converted first.
static bool has_stale_map(const Replay *replay) {
    MapSource named = map_source_options(&replay->map), held = map_source_options(&replay->map);
    const Span copy = {replay->map.text, replay->map.size};
    Error unused;
    const bool stale = replay->holds_map && replay_fetch_map(replay, &named, &unused) &&
                       !same_map_text(&replay->map, &named) &&
                       !(named.converted && map_source_import(&held, named.name, copy, &unused) &&
                         same_map_text(&held, &named));
    map_source_free(&named);
    map_source_free(&held);
    return stale;
}

static bool game_fails(const Verdict *verdict) {
    return verdict->result == RESULT_DIFFERS || verdict->result == RESULT_UNMET;
}

const Verdict *judgement_evidence(const Judgement *judgement) {
    return judgement->retried && game_fails(&judgement->retry) ? &judgement->retry
                                                               : &judgement->verdict;
}

static Cause find_cause(const Judgement *judgement) {
    const Verdict *evidence = judgement_evidence(judgement);
    if (!game_fails(evidence)) {
        return verdict_passed(evidence) ? CAUSE_NONE : CAUSE_FILE;
    }
    if (judgement->retried && !game_fails(&judgement->retry)) {
        return judgement->retry.result == RESULT_BAD_FILE ? CAUSE_FILE : CAUSE_TUNING;
    }
    return evidence->result == RESULT_UNMET            ? CAUSE_EXPECT
           : evidence->replay.version < REPLAY_VERSION ? CAUSE_RELEASE
                                                       : CAUSE_RULES;
}

void judge(Judgement *judgement, Source source, VerifyOptions options) {
    *judgement = (Judgement){0};
    Verdict *verdict = &judgement->verdict;
    verify_with(verdict, source, options);
    judgement->stale_map = !verdict->replay.frozen && has_stale_map(&verdict->replay);
    if (verdict->result == RESULT_DIFFERS) {
        story_compare(&judgement->story, &verdict->replay);
    }
    judgement->retried = game_fails(verdict) && verdict_next_changed_default(verdict, NULL);
    if (judgement->retried) {
        options.tuned = TUNED_AS_RECORDED;
        options.coverage = NULL;
        verify_with(&judgement->retry, source, options);
    }
    judgement->cause = find_cause(judgement);
}

void judgement_free(Judgement *judgement) {
    verdict_free(&judgement->verdict);
    verdict_free(&judgement->retry);
    buffer_free(&judgement->story);
}
