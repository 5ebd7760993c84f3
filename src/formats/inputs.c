#include "formats/inputs.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"
#include "os/file.h"

enum { MAX_INPUTS_SIZE = 256 * MEGABYTE };

static const char *const key_names[] = {"none", "up", "down", "left", "right", "dash", "decoy"};
static const Input key_bits[] = {0,           INPUT_UP,   INPUT_DOWN, INPUT_LEFT,
                                 INPUT_RIGHT, INPUT_DASH, INPUT_DECOY};

bool input_parse(Span keys, Input *input, Error *error) {
    *input = 0;
    for (bool more = true; more;) {
        Span name;
        more = span_split(keys, "+", &name, &keys);
        Span rest = name;
        if (name.size == 0 || span_take_word(&rest).size < name.size) {
            return error_set(error, "expected 'none' or keys joined by '+', such as right+dash");
        }
        const int32_t key = choice_read("key", name, key_names, COUNT_OF(key_names), error);
        if (key < 0) {
            return false;
        }
        *input |= key_bits[key];
    }
    return true;
}

InputText input_text(Input input) {
    InputText keys = {"none"};
    size_t used = 0;
    for (int32_t key = 0; key < COUNT_OF(key_names); key++) {
        if (input & key_bits[key]) {
            used += (size_t)snprintf(keys.text + used, sizeof keys.text - used, "%s%s",
                                     used > 0 ? "+" : "", key_names[key]);
        }
    }
    return keys;
}

bool input_change_parse(Span line, InputChange *change, Error *error) {
    int64_t tick = 0;
    if (!number_read("the tick", span_take_word(&line), 0, 0, MAX_TICKS, &tick, error)) {
        return false;
    }
    change->tick = (int32_t)tick;
    return input_parse(line, &change->input, error);
}

bool inputs_add(Inputs *inputs, InputChange change, Error *error) {
    if (inputs->count > 0 && change.tick <= inputs->changes[inputs->count - 1].tick) {
        return error_set(error, "tick %d comes after tick %d; each line needs a later tick",
                         change.tick, inputs->changes[inputs->count - 1].tick);
    }
    inputs->changes =
        must_grow(inputs->changes, &inputs->capacity, inputs->count + 1, sizeof change);
    inputs->changes[inputs->count++] = change;
    return true;
}

bool inputs_parse(Inputs *inputs, const char *name, Span text, Error *error) {
    for (Lines lines = lines_of(text); lines_next_statement(&lines);) {
        InputChange change;
        if (!input_change_parse(lines.text, &change, error) || !inputs_add(inputs, change, error)) {
            return error_locate(error, name, lines.number);
        }
    }
    return true;
}

bool inputs_read(Inputs *inputs, const char *path, Error *error) {
    size_t size = 0;
    char *text = file_read(path, MAX_INPUTS_SIZE, &size, error);
    const bool ok = text && inputs_parse(inputs, path, (Span){text, size}, error);
    free(text);
    return ok;
}

void inputs_free(Inputs *inputs) {
    free(inputs->changes);
    *inputs = (Inputs){0};
}

Input inputs_at(const Inputs *inputs, int32_t tick) {
    int32_t low = 0, high = inputs->count; // the first change after `tick` is in low..high
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (inputs->changes[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? inputs->changes[low - 1].input : 0;
}
