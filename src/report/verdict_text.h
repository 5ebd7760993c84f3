// What verifying a replay found, for people and for programs. Text from the replay is not escaped
// in a Buffer: see escape_write().
#pragma once

#include "replay/check/judgement.h"
#include "report/json.h"

// One word for each, such as "differs" and "tuning".
extern const char *const result_names[RESULT_COUNT];
extern const char *const cause_names[CAUSE_NONE];

// One line with no end, such as "tick 412, guard 2, state: recorded chase, now patrol".
void verdict_write_headline(Buffer *out, const Verdict *verdict);

// Indented lines: the `expect` lines that fail, or else what is wrong with the file.
void verdict_write_faults(Buffer *out, const Verdict *verdict);

// Indented lines that start with the headline, and hold all that helps to find the cause.
void verdict_write_details(Buffer *out, const Verdict *verdict);

// The line of a replay that passes. It also says all that went unchecked.
void judgement_write_pass(Buffer *out, const Judgement *judgement);

// Indented lines: whether the story has changed, and whether tuning is the cause.
void judgement_write_cause(Buffer *out, const Judgement *judgement);

// An indented line if the replay's copy of its map is out of date.
void judgement_write_stale_map(Buffer *out, const Judgement *judgement);

// The details of the evidence, with the cause and all that went unchecked.
void judgement_write_details(Buffer *out, const Judgement *judgement);

void judgement_json(Json *json, const Judgement *judgement);

// Writes an array with a string for each line, and frees the text.
void lines_json(Json *json, const char *key, Buffer *text);
