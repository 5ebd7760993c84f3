// The player's controls as text: one change a line, held until the next, such as "30 right+down".
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "sim/world.h"

// The input that world_step() is given once world->tick has reached `tick`. So "0 right" and
// "30 none" walk right for 30 ticks.
typedef struct InputChange {
    int32_t tick;
    Input input;
} InputChange;

// Changes in order of tick. All zeros is an empty list.
typedef struct Inputs {
    InputChange *changes;
    int32_t count, capacity;
} Inputs;

typedef struct InputText {
    char text[sizeof "up+down+left+right+dash+decoy"];
} InputText;

// "none", or keys joined by '+'. Errors here name no file: see error_locate().
bool input_parse(Span keys, Input *input, Error *error);
InputText input_text(Input input);

// One line: a tick, then the keys.
bool input_change_parse(Span line, InputChange *change, Error *error);

// Adds a change, which must be later than the last.
bool inputs_add(Inputs *inputs, InputChange change, Error *error);

// Reads a whole text or file, which may have blank lines and '#' comments. Free the list whatever
// the result.
bool inputs_parse(Inputs *inputs, const char *name, Span text, Error *error);
bool inputs_read(Inputs *inputs, const char *path, Error *error);
void inputs_free(Inputs *inputs);

// What is held when world->tick is `tick`.
Input inputs_at(const Inputs *inputs, int32_t tick);
