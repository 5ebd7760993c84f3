#include <string.h>

#include "formats/progress.h"
#include "fuzz/fuzz.h"

// Whatever opens must still open, and say the same, after the game has saved it again.
static void save_and_reopen(const Progress *progress) {
    Error error = {0};
    Buffer text = progress_text(progress);
    Progress again = {0};
    require(progress_parse("again", buffer_span(&text, 0), &again, &error), error.text);
    require(again.record_count == progress->record_count, "no record is lost");
    require(memcmp(again.settings, progress->settings, sizeof again.settings) == 0,
            "no setting changes");
    buffer_free(&text);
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
