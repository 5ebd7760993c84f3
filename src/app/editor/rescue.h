// A copy of the editor's unsaved work, written after every stroke, so that a crash loses nothing.
//
// It is an ordinary level among the user's own, called unsaved-*.txt, so it can always be found
// there. It is named after the text that it was made from, so opening that text finds it too.
#pragma once

#include "app/shell/storage.h"
#include "app/sketch/sketch.h"

// All zeros has no copy.
typedef struct Rescue {
    FilePath folder; // empty if there is nowhere to write
    uint64_t origin; // a hash of the text as it was opened or last saved
    FilePath path;   // of this editor's copy; empty while it has none
    int32_t edition; // of the sketch in that copy
    bool failing;    // so that a full disk is reported once
} Rescue;

// Starts on a sketch that has just been opened. One that is itself such a copy becomes unsaved
// work again.
Rescue rescue_begin(Sketch *sketch, const Storage *storage);

// Whether an earlier copy was made from this text. The second brings it back, as a step that can
// be undone, and takes its file over.
bool rescue_waits(const Rescue *rescue);
bool rescue_recover(Rescue *rescue, Sketch *sketch, Error *error);

// Renames that copy instead, so that it stays among the user's levels and is not offered again.
void rescue_set_aside(const Rescue *rescue);

// Writes the copy if it is behind, and removes it if the sketch is saved.
bool rescue_keep(Rescue *rescue, const Sketch *sketch, Error *error);

// Removes the copy, once the user has saved or given up the work.
void rescue_drop(Rescue *rescue);
