// Saving from the lab and the editor. The lab names the file before it writes; the editor saves at
// once, to the level's own file or else among the user's levels.
#include <stdio.h>
#include <string.h>

#include "app/dialogs/question.h"
#include "app/shell/host.h"
#include "app/sketch/easel.h"
#include "app/sketch/sketch_file.h"
#include "os/file.h"

static bool goes_to_my_levels(const Easel *easel) {
    return easel->sketch->use == FOR_PLAY && easel->screen.app->storage.writable;
}

static FilePath new_name(const Easel *easel) {
    const Storage *storage = &easel->screen.app->storage;
    return sketch_new_name(
        easel->sketch, goes_to_my_levels(easel) ? storage_file(storage, MY_LEVELS, "").text : NULL);
}

// A folder that cannot be written, as when the game is started from a menu, must not cost the work.
static bool save_new(Easel *easel, Error *error) {
    App *app = easel->screen.app;
    if (sketch_save_as(easel->sketch, new_name(easel).text, error)) {
        return true;
    }
    if (!app->storage.folder.text[0]) {
        return false;
    }
    app_report(app, error);
    return sketch_save_as(easel->sketch,
                          sketch_new_name(easel->sketch, app->storage.folder.text).text, error);
}

static bool save(Easel *easel, bool replace) {
    App *app = easel->screen.app;
    Sketch *sketch = easel->sketch;
    Error error;
    if (!(replace ? sketch_replace(sketch, &error) : save_new(easel, &error))) {
        app_report(app, &error);
        return false;
    }
    app_notify(app, "Saved %s%s", sketch->path,
               sketch_keeps_ends(sketch) ? "" : " (the start or the target could not be marked)");
    puts(app->notice.text); // the window may be about to close
    fflush(stdout);
    host_offer_file(sketch->path);
    const FilePath mine = storage_file(&app->storage, MY_LEVELS, file_name(sketch->path));
    if (goes_to_my_levels(easel) && strcmp(sketch->path, mine.text) == 0) {
        app_notify(app, "Saved in My levels as %s", file_name(sketch->path));
    }
    return true;
}

static void ask(Easel *easel) {
    const Sketch *sketch = easel->sketch;
    const bool replaceable = sketch_can_replace(sketch);
    const char *words =
        sketch->path && !replaceable
            ? "Something else has changed the map's file, so this goes in a new one."
        : goes_to_my_levels(easel)
            ? "A new file goes in My levels."
            : "A new file goes beside the map's own or, if it has none, in the current folder.";
    Question *question = question_create(
        easel->errand == ERRAND_NONE ? "Save this map" : "Save your changes?", words);
    if (replaceable && sketch->use == FOR_PLAY) {
        question_add(question, EASEL_SAVE_OVER, "Save %s", file_name(sketch->path));
    }
    question_add(question, EASEL_SAVE_NEW, "Save as %s", file_name(new_name(easel).text));
    if (replaceable && sketch->use == FOR_SEARCH) {
        question_add(question, EASEL_SAVE_OVER, "Replace %s", file_name(sketch->path));
    }
    if (easel->errand != ERRAND_NONE) {
        question_add(question, EASEL_DISCARD, "Discard the changes");
    }
    question_add(question, ACTION_BACK, "Keep editing");

    // Closed twice, the window does quit, but keeps the work.
    question->on_close =
        easel->errand == ERRAND_QUIT ? (int32_t)EASEL_SAVE_NEW : (int32_t)ACTION_NONE;
    easel->panning = false;
    app_push(easel->screen.app, &question->screen);
}

static void proceed(Easel *easel) {
    if (easel->errand == ERRAND_OPEN) {
        easel_show(easel, easel->next);
        easel->next = NULL;
    }
    if (easel->errand == ERRAND_QUIT) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    easel->screen.closed = easel->errand == ERRAND_LEAVE || easel->errand == ERRAND_QUIT;
}

void easel_run_errand(Easel *easel, Errand errand) {
    easel->errand = errand;
    if (easel->sketch) {
        sketch_end_stroke(easel->sketch);
    }
    (easel->sketch && !sketch_is_saved(easel->sketch) ? ask : proceed)(easel);
}

bool easel_save_act(Easel *easel, int32_t action) {
    const Sketch *sketch = easel->sketch;
    if (action == EASEL_SAVE) {
        easel->errand = ERRAND_NONE;
        if (sketch->use == FOR_PLAY && (!sketch->path || sketch_can_replace(sketch))) {
            save(easel, sketch->path != NULL);
        } else {
            ask(easel);
        }
        return true;
    }
    const bool saves = action == EASEL_SAVE_NEW || action == EASEL_SAVE_OVER;
    if (action == EASEL_DISCARD || (saves && save(easel, action == EASEL_SAVE_OVER))) {
        proceed(easel);
    }
    return saves || action == EASEL_DISCARD;
}
