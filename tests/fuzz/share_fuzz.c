#include "formats/map/share/coder.h"
#include "fuzz/fuzz.h"

// Hardly any changed code passes its checksum, so the data is also packed as a code's contents.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_map(data, size, FORMAT_SHARE_CODE, (MapSource){0});
    Buffer code = {0};
    buffer_add(&code, "CT1");
    coder_pack((Span){(const char *)data, size}, &code);
    fuzz_map((const uint8_t *)code.bytes, code.size, FORMAT_SHARE_CODE, (MapSource){0});
    buffer_free(&code);
    return 0;
}
