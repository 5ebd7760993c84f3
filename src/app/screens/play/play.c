// The screen on which a level is played.
#include <stdio.h>

#include "app/screens/navigate.h"
#include "app/screens/play/attempt.h"
#include "app/screens/play/cards.h"
#include "app/screens/screens.h"
#include "app/screens/watch.h"
#include "app/shell/settings.h"
#include "app/shell/transport.h"
#include "base/memory.h"
#include "view/game/inspector_panel.h"

enum {
    READY_TICKS = 40, // to find yourself on the map; the first key ends it
    UNTIL_A_KEY = INT32_MAX,
    HIT_FREEZE = 6,
    RESULT_DELAY = 50,
    RELOAD_MILLISECONDS = 200,
};

typedef struct Play {
    Screen screen;
    Stage stage;
    Attempt attempt;
    Inspector inspector;
    const char *record; // the file that the user named, or NULL
    bool retried;

    int32_t ready, freeze; // ticks for which the world waits
    int32_t over;          // ticks since it ended

    Error broken_save; // empty while the level's file is good
    uint64_t next_reload;
} Play;

static void begin_attempt(Play *play) {
    play->attempt = attempt_begin(&play->stage);
    play->ready = READY_TICKS;
    play->freeze = play->over = 0;
    snprintf(play->screen.title, sizeof play->screen.title, "%s", play->attempt.scene->title);
}

static void begin_stage(Play *play, const Stage *stage) {
    play->stage = *stage;
    play->broken_save = (Error){0};
    begin_attempt(play);
    play->inspector.guard = inspector_choice(play->attempt.world);
}

static void release(Screen *screen) {
    Play *play = (Play *)screen;
    attempt_end(&play->attempt, screen->app);
    stage_close(&play->stage);
}

// On failure the old level goes on.
static bool change_stage(Play *play, const char *name, Error *error) {
    Stage next;
    if (!stage_open_next(&play->stage, name, &next, error)) {
        return false;
    }
    release(&play->screen);
    begin_stage(play, &next);
    play->retried = true;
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
    play->ready = UNTIL_A_KEY; // the author is probably still in their editor
    app_notify(app, "Reloaded. Move to start.");
}

static bool has_next_level(const Play *play) {
    return play->stage.builtin >= 0 && play->stage.builtin + 1 < builtin_level_count();
}

// Runs one tick of the game, unless it is waiting for something.
static void advance(Play *play) {
    Attempt *attempt = &play->attempt;
    App *app = play->screen.app;
    if (attempt->world->outcome != OUTCOME_RUNNING) {
        if (++play->over >= RESULT_DELAY) {
            const Record *best = attempt->best.best_ticks ? &attempt->best : NULL;
            app_push(app, result_screen(attempt->scene, best, has_next_level(play)));
        }
        return;
    }
    if (play->freeze > 0) {
        play->freeze--;
        return;
    }
    const Input input = controls_take_input(&app->controls);
    play->ready = input ? 0 : play->ready - (play->ready > 0);
    // A retry replaces the recording only once it has really begun.
    if (play->ready == 0 || !play->retried) {
        attempt_open_files(attempt, app, &play->stage, play->record);
    }
    if (play->ready == 0) {
        attempt_step(attempt, app, &play->stage, input);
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
    attempt->scene->shake = settings_get(screen->app, SETTING_SHAKE);
    const Cues cues = scene_advance(attempt->scene, attempt->world);
    app_play(screen->app, cues);
    if (cues & (1U << CUE_HIT | 1U << CUE_GUARD_HURT | 1U << CUE_GUARD_OUT)) {
        play->freeze = HIT_FREEZE;
    }
}

static void go_to_next_level(Play *play) {
    Error error;
    if (change_stage(play, builtin_level_name(play->stage.builtin + 1), &error)) {
        play->record = NULL; // it was asked for the level before
    } else {
        app_report(play->screen.app, &error);
    }
}

static void pause_game(Play *play) {
    if (play->attempt.world->outcome == OUTCOME_RUNNING) {
        app_push(play->screen.app, pause_screen(play->attempt.scene->title));
    } else {
        play->over = RESULT_DELAY;
    }
}

// One tick at the inspector's asking, with nothing to wait for.
static void run_tick(Screen *screen) {
    Play *play = (Play *)screen;
    Attempt *attempt = &play->attempt;
    if (attempt->world->outcome == OUTCOME_RUNNING) {
        play->ready = play->freeze = 0;
        attempt->stepped = true;
        advance(play);
        scene_advance(attempt->scene, attempt->world);
    }
}

static bool handle(Screen *screen, const Event *pressed) {
    Play *play = (Play *)screen;
    Event in_game = *pressed;
    const bool inspects = play->inspector.open && pressed->action == ACTION_CONFIRM;
    in_game.action = pressed->game_action && !inspects ? pressed->game_action : pressed->action;
    const Event *event = &in_game;
    const Scene *scene = play->attempt.scene;
    Recorder *recorder = play->attempt.recorder;
    if (inspector_handle(&play->inspector, screen->app, scene, event) ||
        watch_freeze((LiveGame){screen, recorder, &play->inspector, scene->title, run_tick},
                     event)) {
        return true;
    }
    if (event->kind == EVENT_FOCUS_LOST && play->ready <= READY_TICKS) {
        pause_game(play);
    }
    switch (event->repeat ? ACTION_NONE : event->action) {
    case ACTION_PAUSE:
    case ACTION_BACK: pause_game(play); return true;
    case ACTION_RETRY:
        attempt_end(&play->attempt, screen->app);
        begin_attempt(play);
        play->retried = true;
        return true;
    case ANSWER_NEXT_LEVEL: go_to_next_level(play); return true;
    case ANSWER_WATCH:
        app_push(screen->app, watch_screen(recorder_history(recorder), scene->title));
        return true;
    case ANSWER_LEAVE: navigate_back(screen); return true;
    default: return false;
    }
}

// Rings close in on the player until the game starts.
static void draw_beacon(Canvas *canvas, const Play *play, const Camera *camera, float blend) {
    const Attempt *attempt = &play->attempt;
    const float part = ((float)((play->ready - 1) % READY_TICKS) + 1 - blend) / READY_TICKS;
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
    if (play->ready > 0 && on_top) {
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

Screen *play_screen(MapSource *source, uint32_t seed, const char *record, Error *error) {
    Stage stage;
    if (!stage_open(&stage, source, seed, error)) {
        stage_close(&stage);
        return NULL;
    }
    Play *play = must_alloc(1, sizeof *play);
    play->screen = (Screen){.handle = handle, .tick = tick, .draw = draw, .release = release};
    play->record = record;
    begin_stage(play, &stage);
    return &play->screen;
}

const World *play_world(const Screen *screen) {
    return screen->handle == handle ? ((const Play *)screen)->attempt.world : NULL;
}
