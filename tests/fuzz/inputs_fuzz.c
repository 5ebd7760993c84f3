#include "formats/inputs.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Inputs inputs = {0};
    Error error = {0};
    if (!inputs_parse(&inputs, "inputs", (Span){(const char *)data, size}, &error)) {
        require_message(&error);
    }
    for (int32_t i = 0; i < inputs.count; i++) {
        require(inputs_at(&inputs, inputs.changes[i].tick) == inputs.changes[i].input,
                "each change takes effect on its tick");
    }
    fuzz_play(fuzz_level(), &inputs);
    inputs_free(&inputs);
    return 0;
}
