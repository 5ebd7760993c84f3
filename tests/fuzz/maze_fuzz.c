#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const MapSource options[] = {{0}, {.for_search = true}, {.legend = "wall=*,start=o,exit=X"}};
    fuzz_map(data, size, FORMAT_MAZE, options[size % 3]);
    return 0;
}
