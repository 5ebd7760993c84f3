#include "cli/commands.h"
#include "cli/display_options.h"
#include "cli/replay_files.h"
#include "replay/playback/playback.h"
#include "view/game/inspector_panel.h"
#include "view/game/scene.h"
#include "view/game/today.h"

// Effects are found by comparing ticks, and none lasts longer than this.
enum { RUN_UP_TICKS = 90 };

static const Option options[] = {
    {"tick", "N", "The moment to draw, 60 to a second (default: the last)", 0},
    {"output", "FILE", "The picture to write: .png or .bmp", 'o'},
    {"inspect", "GUARD", "Add the inspector's panel for a guard, from 0", 0},
    {0},
};

static bool take_shot(const Args *args, Playback *playback, const Display *display, Error *error) {
    int64_t tick = playback_last_tick(playback);
    int64_t guard = NOBODY;
    if (!args_int(args, "tick", 0, tick, &tick, error) ||
        !args_int(args, "inspect", 0, MAX_GUARDS - 1, &guard, error)) {
        return false;
    }
    if (guard >= playback_world(playback)->guard_count) {
        return error_set(error,
                         "--inspect: there is no guard %d; the replay has %d, numbered from 0",
                         (int)guard, playback_world(playback)->guard_count);
    }
    const int32_t first = tick > RUN_UP_TICKS ? (int32_t)tick - RUN_UP_TICKS : 0;
    Scene *scene = scene_create(playback_seek(playback, first), args->operands[0]);
    for (int32_t next = first + 1; next <= tick; next++) {
        scene_advance(scene, playback_seek(playback, next));
    }
    Canvas *canvas = canvas_create(display->width, display->height,
                                   display->theme == THEME_LIGHT ? &light_theme : &dark_theme);
    const SceneLayout layout = scene_layout(canvas, guard != NOBODY);
    scene->selected = (int32_t)guard;
    const Camera camera = draw_scene(canvas, scene, &layout, 1);
    Parting *parting = parting_find(args->operands[0], args_overlay(args));
    draw_today(canvas, &camera, scene->world, parting);
    parting_destroy(parting);
    draw_caption(canvas, scene, layout.footer);
    if (guard != NOBODY) {
        draw_inspector(canvas, layout.panel, scene->world, playback_logs(playback), scene->selected,
                       &(InspectorButtons){0});
    }
    const bool saved = canvas_save(canvas, args_text(args, "output"), error);
    canvas_destroy(canvas);
    scene_destroy(scene);
    return saved;
}

static Status run(const Args *args, Error *error) {
    Display display;
    if (!args_text(args, "output")) {
        error_set(error, "shot needs -o FILE.png, the picture to write");
        return STATUS_BAD_INPUT;
    }
    Playback *playback =
        args_display(args, &display, error) ? playback_open(args->operands[0], error) : NULL;
    const bool done = playback && take_shot(args, playback, &display, error);
    playback_destroy(playback);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command shot_command = {
    .name = "shot",
    .usage = "REPLAY -o FILE.png",
    .summary = "Draw a moment of a replay to a picture, with no display",
    .details = "Example:\n  coldtrail shot run.replay --tick 300 --theme light -o slide.png",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, overlay_options, display_options},
    .run = run,
};
