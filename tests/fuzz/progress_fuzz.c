#include <stdlib.h>
#include <string.h>

#include "formats/progress.h"
#include "fuzz/fuzz.h"
#include "os/file.h"

// Whatever opens must still open, and say the same, after the game has saved it again.
static void save_and_reopen(const Progress *progress) {
    Error error = {0};
    size_t size = 0;
    const char *path = fuzz_file((const uint8_t *)"", 0);
    char *text =
        progress_write(progress, path, &error) ? file_read(path, MEGABYTE, &size, &error) : NULL;
    Progress again = {0};
    require(text && progress_parse(path, (Span){text, size}, &again, &error), error.text);
    require(again.record_count == progress->record_count, "no record is lost");
    require(memcmp(again.settings, progress->settings, sizeof again.settings) == 0,
            "no setting changes");
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Progress progress;
    Error error = {0};
    if (progress_parse("progress", (Span){(const char *)data, size}, &progress, &error)) {
        save_and_reopen(&progress);
    } else {
        require_message(&error);
    }
    return 0;
}
