#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_map(data, size, FORMAT_LDTK, (MapSource){.level = size % 8 ? NULL : "Hall"});
    return 0;
}
