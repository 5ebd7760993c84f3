#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_map(data, size, FORMAT_PICTURE, (MapSource){0});
    return 0;
}
