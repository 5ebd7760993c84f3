// What verifying a replay found, for people and for programs. Text from the replay is not escaped
// in a Buffer: see escape_write().
#pragma once

#include "replay/check/verify.h"
#include "report/json.h"

// One word for each, such as "differs".
extern const char *const result_names[RESULT_COUNT];

// One line with no end, such as "tick 412, guard 2, state: recorded chase, now patrol".
void verdict_write_headline(Buffer *out, const Verdict *verdict);

// Indented lines: the defaults that have changed since the recording.
void verdict_write_defaults(Buffer *out, const Verdict *verdict);

// Indented lines that start with the headline, and hold all that helps to find the cause.
void verdict_write_details(Buffer *out, const Verdict *verdict);

void verdict_json(Json *json, const Verdict *verdict);
