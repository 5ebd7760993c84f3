// Stands in for libFuzzer's main(): gives the target each named file.
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "os/file.h"

int main(int argc, char **argv) {
    require(argc > 1, "the target has seeds");
    for (int i = 1; i < argc; i++) {
        Error error = {0};
        size_t size = 0;
        char *text = file_read_or_binary(argv[i], MEGABYTE, "", &size, &error);
        require(text != NULL, error.text);
        LLVMFuzzerTestOneInput((const uint8_t *)text, size);
        free(text);
    }
    return 0;
}
