#include "replay/check/parting.h"

#include <stdlib.h>

#include "base/memory.h"
#include "replay/check/bless.h"
#include "replay/format/values.h"

static bool holds_a_whole_game(Source source) {
    Replay replay;
    Error unused;
    const bool whole = replay_read(&replay, source, &unused) && replay.end != NO_TICK &&
                       replay.last_state != NO_TICK;
    replay_free(&replay);
    return whole;
}

Parting *parting_find(const char *path, Overlay overlay) {
    if (overlay == OVERLAY_NONE || !holds_a_whole_game((Source){.name = path})) {
        return NULL;
    }
    Parting *parting = must_alloc(1, sizeof *parting);
    parting->path = span_copy(span_of(path));
    const Tuned tuned = overlay == OVERLAY_AS_RECORDED ? TUNED_AS_RECORDED : TUNED_TODAY;
    verify_with(&parting->verdict, (Source){.name = parting->path},
                (VerifyOptions){.tuned = tuned, .stop_early = true});
    Buffer text = {0};
    Error unused;
    if (parting->verdict.recorded && bless_text(&text, &parting->verdict.replay, &unused)) {
        parting->today = playback_open_memory(path, text.bytes, text.size, &unused);
    }
    buffer_free(&text);
    if (!parting->today) {
        parting_destroy(parting);
        return NULL;
    }
    return parting;
}

void parting_destroy(Parting *parting) {
    if (parting) {
        playback_destroy(parting->today);
        verdict_free(&parting->verdict);
        free(parting->path);
        free(parting);
    }
}
