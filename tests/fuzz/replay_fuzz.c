#include "fuzz/fuzz.h"
#include "replay/playback/playback.h"
#include "report/verdict_text.h"

enum { LONGEST_GAME = 300 }; // in ticks: a longer one is valid, but would only use up the time

static void watch(Source source) {
    Error error = {0};
    Playback *playback =
        playback_open_memory(source.name, source.bytes.at, source.bytes.size, &error);
    if (!playback) {
        require_message(&error);
        return;
    }
    const int32_t last = playback_last_tick(playback);
    require(playback_seek(playback, last)->tick == last, "it plays to its last tick");
    require(playback_seek(playback, last / 2)->tick == last / 2, "it seeks back");
    playback_destroy(playback);
}

static void verify_and_report(Source source) {
    Verdict verdict;
    Buffer details = {0};
    verify(&verdict, source);
    if (!verdict_passed(&verdict)) {
        verdict_write_details(&details, &verdict);
    }
    buffer_free(&details);
    verdict_free(&verdict);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Source source = {"replay", {(const char *)data, size}};
    Replay replay;
    Error error = {0};
    if (!replay_read(&replay, source, &error)) {
        require_message(&error);
    } else if (replay.holds_map && replay.end <= LONGEST_GAME &&
               replay.last_input <= LONGEST_GAME &&
               replay.last_state <= LONGEST_GAME) { // one that only names its map would open files
        watch(source);
        verify_and_report(source);
    }
    replay_free(&replay);
    return 0;
}
