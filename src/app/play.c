// The screen on which a level is played.
#include <stdio.h>

#include "app/screens.h"
#include "app/stage.h"
#include "app/transport.h"
#include "app/watch.h"
#include "replay/files.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "sim/memory.h"
#include "sim/planner.h"
#include "view/figures.h"
#include "view/inspector_panel.h"

enum {
    READY_TICKS = 40, // to find yourself on the map; the first key ends it
    UNTIL_A_KEY = INT32_MAX,
    HIT_FREEZE = 6,
    RESULT_DELAY = 50,
    RELOAD_MILLISECONDS = 200,
    DROPPED_SEED = 1,
};

// One try at the level.
typedef struct Attempt {
    World *world;
    Recorder *recorder;
    Scene *scene;
    bool has_files;
    int32_t ready, freeze; // ticks for which the world waits
    int32_t over;          // ticks since it ended
    Record best;           // as it stood before; no ticks if there was none
} Attempt;

typedef struct Play {
    Screen screen;
    Stage stage;
    Planner *planner;
    Attempt attempt;
    Inspector inspector;
    bool retried;
    Recording *recording; // or NULL
    Error broken_save;    // empty while the level's file is good
    uint64_t next_reload;
} Play;

static void report_recording(Play *play, bool ok, const Error *error) {
    if (!ok) {
        app_report(play->screen.app, error);
    }
    if (!ok && play->recording && SDL_strstr(error->text, play->recording->path) == error->text) {
        play->recording->failed = true;
    }
}

static void begin_attempt(Play *play) {
    World *world = world_create(play->stage.level, play->stage.seed);
    play->attempt = (Attempt){.world = world,
                              .recorder = recorder_create(&play->stage.source, world, KEEP_HISTORY),
                              .scene = scene_create(world, play->stage.source.name),
                              .ready = READY_TICKS};
    snprintf(play->screen.title, sizeof play->screen.title, "%s", play->attempt.scene->title);
}

static void end_attempt(Play *play) {
    Attempt *attempt = &play->attempt;
    Error error;
    report_recording(play, recorder_finish(attempt->recorder, &error), &error);
    scene_destroy(attempt->scene);
    recorder_destroy(attempt->recorder);
    world_destroy(attempt->world);
    play->retried = true;
}

static void release(Screen *screen) {
    Play *play = (Play *)screen;
    end_attempt(play);
    planner_destroy(play->planner);
    stage_close(&play->stage);
}

static void begin_stage(Play *play, const Stage *stage) {
    play->stage = *stage;
    play->planner = planner_create(stage->level);
    play->broken_save = (Error){0};
    begin_attempt(play);
    play->inspector.guard = inspector_choice(play->attempt.world);
}

// On failure the old level goes on.
static bool change_stage(Play *play, const char *name, Error *error) {
    Stage next;
    if (!stage_open_next(&play->stage, name, &next, error)) {
        return false;
    }
    release(&play->screen);
    begin_stage(play, &next);
    return true;
}

static void reload_if_saved(Play *play) {
    App *app = play->screen.app;
    if (SDL_GetTicks64() < play->next_reload) {
        return;
    }
    play->next_reload = SDL_GetTicks64() + RELOAD_MILLISECONDS;
    if (!stage_file_changed(&play->stage)) {
        return;
    }
    if (!change_stage(play, play->stage.source.name, &play->broken_save)) {
        fprintf(stderr, "%s\n", play->broken_save.text);
        return;
    }
    for (Screen *cover = app->top; cover != &play->screen; cover = cover->below) {
        cover->closed = true;
    }
    play->attempt.ready = UNTIL_A_KEY; // the author is probably still in their editor
    app_notify(app, "Reloaded. Move to start.");
}

static void open_files(Play *play) {
    const Storage *storage = &play->screen.app->storage;
    Recorder *recorder = play->attempt.recorder;
    Error error;
    play->attempt.has_files = true;
    if (play->recording) {
        report_recording(play, recorder_add_file(recorder, play->recording->path, &error), &error);
    }
    if (storage->writable) {
        const Path path = storage_new_run(storage, play->stage.source.name);
        report_recording(play, recorder_add_file(recorder, path.text, &error), &error);
    }
}

static void keep_result(Play *play) {
    App *app = play->screen.app;
    const World *world = play->attempt.world;
    Record record = {.best_ticks = world->tick, .medals = medals_earned(world)};
    snprintf(record.level, sizeof record.level, "%s", builtin_level_name(play->stage.builtin));
    const Record *best = progress_find(&app->storage.progress, record.level);
    play->attempt.best = best ? *best : (Record){0};
    progress_add(&app->storage.progress, &record);
    app_save(app);
}

static void step(Play *play, Input input) {
    Attempt *attempt = &play->attempt;
    recorder_input(attempt->recorder, input);
    world_step(attempt->world, input, play->planner);
    recorder_state(attempt->recorder);

    Error error;
    const bool running = attempt->world->outcome == OUTCOME_RUNNING;
    report_recording(play,
                     running ? recorder_check(attempt->recorder, &error)
                             : recorder_finish(attempt->recorder, &error),
                     &error);
    if (attempt->world->outcome == OUTCOME_WON && stage_counts(&play->stage)) {
        keep_result(play);
    }
}

static bool has_next_level(const Play *play) {
    return play->stage.builtin >= 0 && play->stage.builtin + 1 < builtin_level_count();
}

// Runs one tick of the game, unless it is waiting for something.
static void advance(Play *play) {
    Attempt *attempt = &play->attempt;
    App *app = play->screen.app;
    if (attempt->world->outcome != OUTCOME_RUNNING) {
        if (++attempt->over >= RESULT_DELAY) {
            const Record *best = attempt->best.best_ticks ? &attempt->best : NULL;
            app_push(app, result_screen(attempt->scene, best, has_next_level(play)));
        }
        return;
    }
    if (attempt->freeze > 0) {
        attempt->freeze--;
        return;
    }
    const Input input = controls_take_input(&app->controls);
    attempt->ready = input ? 0 : attempt->ready - (attempt->ready > 0);
    // A retry replaces the recording only once it has really begun.
    if (!attempt->has_files && (attempt->ready == 0 || !play->retried)) {
        open_files(play);
    }
    if (attempt->ready == 0) {
        step(play, input);
    }
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    Attempt *attempt = &play->attempt;
    reload_if_saved(play);
    if (screen->app->top != screen) {
        return;
    }
    advance(play);
    attempt->scene->shake = app_setting(screen->app, SETTING_SHAKE);
    const Cues cues = scene_advance(attempt->scene, attempt->world);
    app_play(screen->app, cues);
    if (cues & (1U << CUE_HIT | 1U << CUE_GUARD_HURT | 1U << CUE_GUARD_OUT)) {
        attempt->freeze = HIT_FREEZE;
    }
}

static void go_to_next_level(Play *play) {
    Error error;
    if (change_stage(play, builtin_level_name(play->stage.builtin + 1), &error)) {
        play->recording = NULL; // it was asked for the level before
    } else {
        app_report(play->screen.app, &error);
    }
}

static void pause_game(Play *play) {
    if (play->attempt.world->outcome == OUTCOME_RUNNING) {
        app_push(play->screen.app, guide_screen(play->attempt.scene->title));
    } else {
        play->attempt.over = RESULT_DELAY;
    }
}

// One tick at the inspector's asking, with nothing to wait for.
static void run_tick(Screen *screen) {
    Play *play = (Play *)screen;
    Attempt *attempt = &play->attempt;
    if (attempt->world->outcome == OUTCOME_RUNNING) {
        attempt->ready = attempt->freeze = 0;
        advance(play);
        scene_advance(attempt->scene, attempt->world);
    }
}

static bool handle(Screen *screen, const Event *event) {
    Play *play = (Play *)screen;
    const Scene *scene = play->attempt.scene;
    Recorder *recorder = play->attempt.recorder;
    if (inspector_handle(&play->inspector, screen->app, scene, event) ||
        watch_freeze((LiveGame){screen, recorder, &play->inspector, scene->title, run_tick},
                     event)) {
        return true;
    }
    if (event->kind == EVENT_FOCUS_LOST && play->attempt.ready < READY_TICKS + 1) {
        pause_game(play);
    }
    switch (event->repeat ? ACTION_NONE : event->action) {
    case ACTION_PAUSE:
    case ACTION_BACK: pause_game(play); return true;
    case ACTION_RETRY:
        end_attempt(play);
        begin_attempt(play);
        return true;
    case ANSWER_NEXT_LEVEL: go_to_next_level(play); return true;
    case ANSWER_WATCH:
        app_push(screen->app, watch_screen(recorder_history(recorder), scene->title));
        return true;
    case ANSWER_LEAVE:
        screen->closed = true;
        if (!screen->below) {
            app_push(screen->app, title_screen());
        }
        return true;
    default: return false;
    }
}

// Rings close in on the player until the game starts.
static void draw_beacon(Canvas *canvas, const Play *play, const Camera *camera, float blend) {
    const Attempt *attempt = &play->attempt;
    const float part =
        ((float)((attempt->ready + READY_TICKS - 1) % READY_TICKS) + 1 - blend) / READY_TICKS;
    draw_ring(canvas, camera_point(camera, attempt->world->player.at),
              camera->tile * (0.6F + 4 * part * part), 3,
              color_fade(canvas->theme->accent, 1.2F - part));
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    Play *play = (Play *)screen;
    Inspector *inspector = &play->inspector;
    const Controls *controls = &screen->app->controls;
    const bool on_top = screen->app->top == screen;
    const SceneLayout layout = scene_layout(canvas, inspector->open);
    inspector_draw(inspector, screen->app, play->attempt.scene, &layout,
                   inspector->open ? watch_live_logs(play->attempt.recorder) : NULL,
                   on_top ? blend : 1);
    if (play->attempt.ready > 0 && on_top) {
        draw_beacon(canvas, play, &inspector->camera, blend);
    }
    const Hint hints[] = {
        controls_hint(controls, ACTION_UP, "move"),
        controls_hint(controls, ACTION_DASH, "dash"),
        controls_hint(controls, ACTION_INSPECT, "inspector"),
        controls_hint(controls, ACTION_PAUSE, inspector->open ? "pause" : "pause and help"),
        transport_step_hint(controls),
        controls_hint(controls, ACTION_RETRY, "retry"),
    };
    draw_hints(canvas, layout.footer, hints, COUNT_OF(hints));
    if (play->broken_save.text[0]) {
        draw_notice(canvas, play->broken_save.text, true);
    }
}

Screen *play_screen(MapSource *source, uint32_t seed, Recording *recording, Error *error) {
    Stage stage;
    if (!stage_open(&stage, source, seed, error)) {
        stage_close(&stage);
        return NULL;
    }
    Play *play = must_alloc(1, sizeof *play);
    play->screen = (Screen){.handle = handle, .tick = tick, .draw = draw, .release = release};
    play->recording = recording;
    begin_stage(play, &stage);
    return &play->screen;
}

const World *play_world(const Screen *play) {
    return ((const Play *)play)->attempt.world;
}

static Screen *screen_for(MapSource *source, Error *error) {
    Lines lines = lines_of((Span){source->text, source->size});
    return lines_next_statement(&lines) && span_starts_with(lines.text, REPLAY_MAGIC)
               ? watch_file_screen(source->name, -1, error)
               : play_screen(source, DROPPED_SEED, NULL, error);
}

void open_file(App *app, const char *name) {
    MapSource source = {0};
    Error error;
    Screen *screen = map_source_read(&source, name, &error) ? screen_for(&source, &error) : NULL;
    map_source_free(&source);
    if (!screen) {
        app_report(app, &error);
        return;
    }
    for (Screen *old = app->top; old && (old->see_through || old->handle == handle);
         old = old->below) {
        old->closed = true;
    }
    app_push(app, screen);
}
