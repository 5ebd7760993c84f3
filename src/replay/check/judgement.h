// Verifies a replay and, if it fails, asks why: is it only the tuning, and is the story the same?
#pragma once

#include "replay/check/verify.h"

// In the order in which they deserve attention.
typedef enum Cause {
    CAUSE_RULES,   // its state differs even with the defaults that it was recorded with
    CAUSE_EXPECT,  // likewise, but it is an `expect` line that fails
    CAUSE_FILE,    // it is damaged or cut short
    CAUSE_RELEASE, // its state differs, and its format is that of an earlier release
    CAUSE_TUNING,  // it passes with the defaults that it was recorded with
    CAUSE_NONE,
} Cause;

typedef struct Judgement {
    Verdict verdict;
    Cause cause;
    bool retried; // with the recorded defaults, because it failed and some have changed
    Verdict retry;
    Buffer story;   // how the story has changed; empty if it has not, or if no state differs
    bool stale_map; // the map that it names is no longer the one that it holds
} Judgement;

// The source must outlive the judgement.
void judge(Judgement *judgement, Source source, VerifyOptions options);
void judgement_free(Judgement *judgement);

// The verdict that points at the cause. Where tuning has changed too, the first difference by
// today's defaults is only drift, so this is the retry.
const Verdict *judgement_evidence(const Judgement *judgement);
