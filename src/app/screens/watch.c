#include "app/screens/watch.h"

#include "app/shell/settings.h"
#include "app/shell/transport.h"
#include "app/sound/listen.h"
#include "base/memory.h"
#include "base/number.h"
#include "view/game/timeline.h"
#include "view/game/today.h"

// Speeds are in eighths of a tick for each tick of the clock.
enum { SLOWEST = 1, NORMAL_SPEED = 8, FASTEST = 128, BAR_GAP = 10 };

typedef struct Watch {
    Screen screen;
    Playback *playback;
    bool owns_playback;
    Parting *parting; // NULL unless today's game differs
    LiveGame live;    // all zeros for a replay
    Scene *scene;
    Inspector own_inspector, *inspector;
    Slider slider;
    bool playing;
    int32_t speed, owed;
} Watch;

static int32_t tick_of(const Watch *watch) {
    return playback_world(watch->playback)->tick;
}

// Returns whether that is another tick than was shown.
static bool show_tick(Watch *watch, int32_t tick) {
    const int32_t before = tick_of(watch);
    const World *world = playback_seek(watch->playback, tick);
    if (world->tick != before) {
        scene_advance(watch->scene, world);
    }
    return world->tick != before;
}

static void set_playing(Watch *watch, bool playing) {
    watch->playing = playing;
    watch->screen.still = !playing;
    watch->owed = 0;
}

static void stop_at(Watch *watch, int32_t tick) {
    set_playing(watch, false);
    show_tick(watch, tick);
}

static void step_forward(Watch *watch) {
    if (watch->live.screen && tick_of(watch) == playback_last_tick(watch->playback)) {
        watch->live.run_tick(watch->live.screen);
        watch->playback = recorder_history(watch->live.recorder);
    }
    stop_at(watch, tick_of(watch) + 1);
}

static void play_or_pause(Watch *watch) {
    watch->screen.closed = watch->live.screen != NULL;
    if (tick_of(watch) == playback_last_tick(watch->playback)) {
        show_tick(watch, playback_first_tick(watch->playback));
    }
    set_playing(watch, !watch->playing);
}

// The nearest mark before or after the present tick, or else that end of the replay.
static int32_t next_mark(const Watch *watch, int32_t way) {
    int32_t count = 0;
    const TimelineMark *marks = playback_marks(watch->playback, &count);
    for (int32_t i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
        if ((marks[i].tick - tick_of(watch)) * way > 0) {
            return marks[i].tick;
        }
    }
    return way > 0 ? playback_last_tick(watch->playback) : playback_first_tick(watch->playback);
}

static void leap(Watch *watch, int32_t way, bool to_mark) {
    if (to_mark) {
        stop_at(watch, next_mark(watch, way));
    } else {
        show_tick(watch, tick_of(watch) + way * TICKS_PER_SECOND);
    }
}

static bool work_transport(Watch *watch, const Event *event) {
    const int32_t first = playback_first_tick(watch->playback);
    const int32_t last = playback_last_tick(watch->playback);
    switch (transport_read(&watch->slider, event)) {
    case TRANSPORT_NONE: return false;
    case TRANSPORT_PLAY: play_or_pause(watch); break;
    case TRANSPORT_FIRST: show_tick(watch, first); break;
    case TRANSPORT_LAST: stop_at(watch, last); break;
    case TRANSPORT_STEP_BACK: stop_at(watch, tick_of(watch) - 1); break;
    case TRANSPORT_STEP_FORWARD: step_forward(watch); break;
    case TRANSPORT_LEAP_BACK: leap(watch, -1, event->shift); break;
    case TRANSPORT_LEAP_FORWARD: leap(watch, 1, event->shift); break;
    case TRANSPORT_SLOWER: watch->speed = SDL_max(watch->speed / 2, SLOWEST); break;
    case TRANSPORT_FASTER: watch->speed = SDL_min(watch->speed * 2, FASTEST); break;
    case TRANSPORT_SLIDE:
        stop_at(watch, first + (int32_t)(watch->slider.part * (last - first) + 0.5));
        break;
    }
    return true;
}

static bool handle(Screen *screen, const Event *event) {
    Watch *watch = (Watch *)screen;
    if (inspector_handle(watch->inspector, screen->app, watch->scene, event)) {
        return true;
    }
    if (event->action == ACTION_BACK && !event->repeat) {
        screen->closed = true;
        return true;
    }
    // In a live game these keys belong to the player, for the next tick that is stepped.
    const bool steers = event->action >= ACTION_UP && event->action <= ACTION_DASH;
    return !(watch->live.screen && steers) && work_transport(watch, event);
}

static void tick(Screen *screen) {
    Watch *watch = (Watch *)screen;
    settings_suit_scene(screen->app, watch->scene);
    for (watch->owed += watch->playing ? watch->speed : 0; watch->owed >= NORMAL_SPEED;
         watch->owed -= NORMAL_SPEED) {
        if (show_tick(watch, tick_of(watch) + 1) && watch->speed <= NORMAL_SPEED) {
            listen_to_scene(&screen->app->sound, watch->scene);
        }
    }
    watch->scene->shake &= watch->playing; // a still picture must not stay askew
    screen->tune = watch->playing ? tune_of(watch->scene->world) : (Tune){0};
    if (tick_of(watch) == playback_last_tick(watch->playback)) {
        set_playing(watch, false);
    }
}

static void draw_footer(Canvas *canvas, const Watch *watch, Box footer) {
    const Controls *controls = &watch->screen.app->controls;
    const bool live = watch->live.screen != NULL;
    const TextStyle style = {
        .size = TEXT_SMALL, .color = canvas->theme->text_soft, .align = ALIGN_RIGHT};
    box_cut_right(&footer,
                  12 + draw_text(canvas, box_at(footer, 1, 0.5F), style, "tick %d of %d%s",
                                 tick_of(watch), playback_last_tick(watch->playback),
                                 playback_cut_short(watch->playback) ? ", cut short" : ""));
    const Hint hints[] = {
        controls_hint(controls, live ? ACTION_PAUSE : ACTION_DASH,
                      live             ? "resume"
                      : watch->playing ? "pause"
                                       : "play"),
        transport_step_hint(controls),
        controls_hint(controls, ACTION_INSPECT, "inspector"),
        live ? controls_hint(controls, ACTION_UP, "hold while stepping")
             : controls_hint(controls, ACTION_BACK, "leave"),
        {{"← →"}, "a second", 0},
        {{"↓ ↑"}, "speed", 0},
    };
    draw_hints(canvas, footer, hints, COUNT_OF(hints) - (live ? 2 : 0));
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    Watch *watch = (Watch *)screen;
    const int32_t first = playback_first_tick(watch->playback);
    const int32_t last = playback_last_tick(watch->playback);
    SceneLayout layout = scene_layout(canvas, watch->inspector->open);

    // Over a live game the bar takes no room, so the board stays just where it was.
    Box board = layout.board;
    const Box bar = box_cut_bottom(&board, TRANSPORT_HEIGHT);
    box_cut_bottom(&board, BAR_GAP);
    layout.board = watch->live.screen ? layout.board : board;

    const float between = ((float)watch->owed + blend * (float)watch->speed) / (float)NORMAL_SPEED;
    inspector_draw(watch->inspector, screen->app, watch->scene, &layout,
                   playback_logs(watch->playback), watch->playing ? lesser(between, 1) : 1);
    draw_today(canvas, &watch->inspector->camera, watch->scene->world, watch->parting);
    draw_box(canvas, box_inset(bar, -4), color_fade(canvas->theme->background, 0.85F));

    NumberText speed = number_text(watch->speed * 1000 / NORMAL_SPEED, 3);
    text_append(speed.text, sizeof speed.text, "×");
    draw_transport(canvas, bar, &watch->slider, watch->playing,
                   watch->live.screen ? NULL : speed.text);
    draw_timeline_marks(canvas, watch->slider.track, watch->playback, watch->scene->selected);
    draw_parting_mark(canvas, watch->slider.track, last, watch->parting);
    draw_knob(canvas, &watch->slider, tick_of(watch) - first, last - first);
    draw_footer(canvas, watch, layout.footer);

    snprintf(screen->title, sizeof screen->title, "%s - ", watch->scene->title);
    text_append(screen->title, sizeof screen->title, watch->playing ? "playing" : "tick %d",
                tick_of(watch));
}

static void release(Screen *screen) {
    Watch *watch = (Watch *)screen;
    scene_destroy(watch->scene);
    parting_destroy(watch->parting);
    playback_destroy(watch->owns_playback ? watch->playback : NULL);
}

static Watch *watch_create(Playback *playback, const char *name, int32_t at) {
    Watch *watch = must_alloc(1, sizeof *watch);
    watch->screen = (Screen){.handle = handle, .tick = tick, .draw = draw, .release = release};
    watch->playback = playback;
    watch->scene = scene_create(playback_seek(playback, at), name);
    watch->inspector = &watch->own_inspector;
    watch->speed = NORMAL_SPEED;
    set_playing(watch, at < 0);
    return watch;
}

Screen *watch_screen(Playback *playback, const char *name) {
    return &watch_create(playback, name, -1)->screen;
}

Screen *watch_file_screen(const char *path, int32_t at, Overlay overlay, Error *error) {
    Playback *playback = playback_open(path, error);
    if (!playback) {
        return NULL;
    }
    // Not an error: today's game may run longer than the recorded one, and `verify` names its
    // ticks.
    if (at > playback_last_tick(playback)) {
        fprintf(stderr, "The replay ends at tick %d.\n", playback_last_tick(playback));
    }
    Watch *watch = watch_create(playback, path, at);
    watch->owns_playback = true;
    watch->parting = parting_find(path, overlay);
    return &watch->screen;
}

bool watch_freeze(LiveGame game, const Event *event) {
    const bool steps = event->action == ACTION_STEP_BACK || event->action == ACTION_STEP_FORWARD;
    if (!steps && !(event->action == ACTION_PAUSE && !event->repeat && game.inspector->open)) {
        return false;
    }
    Watch *watch = watch_create(recorder_history(game.recorder), game.name, INT32_MAX);
    watch->live = game;
    watch->inspector = game.inspector;
    app_push(game.screen->app, &watch->screen);
    return !steps || work_transport(watch, event);
}

const DecisionLog *watch_live_logs(Recorder *recorder) {
    Playback *history = recorder_history(recorder);
    playback_seek(history, playback_last_tick(history));
    return playback_logs(history);
}
