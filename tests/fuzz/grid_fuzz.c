#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const MapSource options[] = {{0}, {.floor = "0,-1,300"}, {.costs = true}};
    fuzz_map(data, size, FORMAT_NUMBER_GRID, options[size % 3]);
    return 0;
}
