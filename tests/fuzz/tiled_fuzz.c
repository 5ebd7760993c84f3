#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_map(data, size, FORMAT_TILED, (MapSource){.walls = size % 8 ? NULL : "not shapes,2"});
    return 0;
}
