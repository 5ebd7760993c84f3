// The failures of a run over many replays, grouped by cause, with what tuning does not explain
// first.
#pragma once

#include "replay/check/judgement.h"
#include "report/json.h"

typedef struct Failure Failure;

// All zeros is an empty list.
typedef struct Failures {
    Failure *list;
    int32_t count, capacity;
    Buffer defaults; // the changes that explain some of them, a line for each
} Failures;

// Takes a judgement that has a cause, and keeps only words.
void failures_add(Failures *failures, const Judgement *judgement);

// Call it after the last is added, and before they are written.
void failures_sort(Failures *failures);

// A line for each, and all the details of the first few causes.
void failures_write(Buffer *out, const Failures *failures);

// At most one screen.
void failures_write_summary(Buffer *out, const Failures *failures);

// The member "causes".
void failures_json(Json *json, const Failures *failures);

void failures_free(Failures *failures);
