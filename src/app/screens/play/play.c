// The screen on which a level is played.
#include "app/screens/play/play.h"

#include <stdio.h>
#include <string.h>

#include "app/screens/navigate.h"
#include "app/screens/watch.h"
#include "app/shell/settings.h"
#include "app/sound/listen.h"
#include "base/memory.h"
#include "view/game/inspector_panel.h"

enum { HIT_FREEZE = 6, RESULT_DELAY = 50, RELOAD_MILLISECONDS = 200, STEP_TRIES = 30 };

static bool keeps_results(const Play *play) {
    return stage_counts(&play->stage) && !play->options.trial;
}

static void begin_attempt(Play *play, int32_t extra_hearts) {
    guard_search_attach(play->options.search, play->stage.planner);
    play->attempt = attempt_begin(&play->stage, extra_hearts);
    play->coach.prompt = NULL;
    play->ready = false;
    play->freeze = play->stalled = play->over = play->owed = 0;
    snprintf(play->screen.title, sizeof play->screen.title, "%s", play->attempt.scene->title);
}

static void end_attempt(Play *play) {
    for (int32_t i = 0; i < SHADOW_COUNT; i++) {
        shadow_end(&play->shadows[i]);
    }
    inputs_free(&play->best_run);
    attempt_end(&play->attempt, play->screen.app);
}

static void begin_stage(Play *play, const Stage *stage) {
    play->stage = *stage;
    play->broken_save = (Error){0};
    play->coach = (Coach){0};
    play->losses = 0;
    begin_attempt(play, 0);
    play->inspector.guard = inspector_choice(play->attempt.world);
}

static void release(Screen *screen) {
    Play *play = (Play *)screen;
    end_attempt(play);
    stage_close(&play->stage);
    guard_search_destroy(play->options.search);
}

// On failure the old level goes on.
static bool change_stage(Play *play, const char *name, Error *error) {
    Stage next;
    if (!stage_open_next(&play->stage, name, &next, error)) {
        return false;
    }
    end_attempt(play);
    stage_close(&play->stage);
    begin_stage(play, &next);
    play->retried = true;
    return true;
}

static void reload_if_saved(Play *play) {
    App *app = play->screen.app;
    if (play->options.trial || SDL_GetTicks64() < play->next_reload) {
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
    app_notify(app, "Reloaded");
}

static void load_results(Play *play) {
    const App *app = play->screen.app;
    const Record *best = progress_find(&app->storage.progress, play->stage.id.name);
    play->best = best && keeps_results(play) ? *best : (Record){0};
    if (play->best.best_ticks > 0) {
        play->best_run = results_best_run(app, &play->stage.id, play->best.assisted);
    }
    // A player who has won the level gets no prompts.
    play->coach.told |= play->best_run.count > 0 ? UINT32_MAX : 0;
}

// Until the first move, the attempt follows the settings.
static void get_ready(Play *play) {
    const int32_t extra_hearts = settings_get(play->screen.app, SETTING_EXTRA_HEARTS);
    if (extra_hearts != play->attempt.extra_hearts) {
        end_attempt(play);
        begin_attempt(play, extra_hearts);
    }
    if (!play->ready) {
        load_results(play);
        play->ready = true;
    }
}

static void begin_shadows(Play *play) {
    const Stage *stage = &play->stage;
    if (keeps_results(play) && settings_get(play->screen.app, SETTING_SHADOW)) {
        play->shadows[SHADOW_BEST] =
            shadow_begin(stage->level, stage->seed, &play->best_run, "best");
        play->shadows[SHADOW_AUTHOR] =
            shadow_begin(stage->level, stage->source.run_seed, &stage->source.run, "author");
    }
}

static void keep_win(Play *play) {
    Attempt *attempt = &play->attempt;
    const bool assisted = attempt_is_assisted(attempt);
    Inputs *trial = play->options.trial;
    if (attempt->stepped) {
        return;
    }
    if (keeps_results(play)) {
        results_keep(play->screen.app, &play->stage.id,
                     medals_earned(attempt->world, &attempt->tally), assisted, &attempt->run);
    } else if (trial && !assisted &&
               (trial->count == 0 || attempt->world->tick < run_ticks(trial))) {
        inputs_free(trial);
        *trial = attempt->run;
        attempt->run = (Inputs){0};
    }
}

// A student's program may fail on every tick, and is reported once for as long as that shows.
static void check_search(Play *play) {
    App *app = play->screen.app;
    Error why;
    if (!guard_search_check(play->options.search, &why) &&
        (strcmp(why.text, app->notice.text) != 0 || SDL_GetTicks64() >= app->notice_until)) {
        app_report(app, &why);
    }
}

// The keys for a tick are taken once, however long a student's program thinks about it.
static void take_input(Play *play) {
    if (play->stalled == 0) {
        play->input = controls_take_input(&play->screen.app->controls);
    }
}

static bool has_answers(Play *play) {
    const bool ready =
        guard_search_rehearse(play->options.search, play->attempt.world, play->input);
    play->stalled = ready ? 0 : play->stalled + 1;
    return ready;
}

static void step(Play *play) {
    Attempt *attempt = &play->attempt;
    App *app = play->screen.app;
    if (play_is_waiting(play)) {
        begin_shadows(play);
    }
    if (!play->options.trial) {
        attempt_open_files(attempt, app, &play->stage, play->options.record);
    }
    attempt_step(attempt, app, &play->stage, play->input);
    check_search(play);
    for (int32_t i = 0; i < SHADOW_COUNT; i++) {
        shadow_step(&play->shadows[i], play->stage.planner);
    }
    play->losses += attempt->world->outcome == OUTCOME_LOST;
    if (attempt->world->outcome == OUTCOME_WON) {
        keep_win(play);
    }
}

static Standing standing_of(const Play *play) {
    const Attempt *attempt = &play->attempt;
    const int32_t level = play->stage.id.builtin;
    Standing standing = {attempt, play->best, play->losses,
                         .leave = play->options.trial ? "Back to the editor" : "Leave",
                         .leaves_first = play->options.trial != NULL};
    if (attempt->stepped) {
        standing.remark = "stepped, so not a record";
    } else if (attempt_is_assisted(attempt)) {
        standing.remark = "assisted";
    } else if (!stage_counts(&play->stage)) {
        standing.remark = "changed rules, so not a record";
    }
    if (level >= 0 && !play->options.trial) {
        standing.next = level + 1 < builtin_level_count() ? "Next level" : "Finish";
    }
    return standing;
}

static bool lands_a_blow(const TickEvents *events) {
    for (int32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == TICK_HIT || events->items[i].kind == TICK_HURT) {
            return true;
        }
    }
    return false;
}

// One tick of the game, unless it is waiting for something. Then only its effects run on.
static void advance(Play *play) {
    Attempt *attempt = &play->attempt;
    App *app = play->screen.app;
    const bool held = play->freeze > 0 || attempt->world->outcome != OUTCOME_RUNNING;
    if (!held) {
        take_input(play);
    }
    if (held || (play_is_waiting(play) && !play->input) || !has_answers(play)) {
        play->freeze -= play->freeze > 0;
        play->over += attempt->world->outcome != OUTCOME_RUNNING;
        scene_advance(attempt->scene, attempt->world);
        return;
    }
    attempt->slowed |= settings_get(app, SETTING_SPEED) < FULL_SPEED;
    step(play);
    listen_to_scene(&app->sound, attempt->scene);
    play->freeze = lands_a_blow(&attempt->scene->events) ? HIT_FREEZE : 0;
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    Attempt *attempt = &play->attempt;
    App *app = screen->app;
    reload_if_saved(play);
    if (app->top != screen) {
        return;
    }
    if (play_is_waiting(play)) {
        get_ready(play);
    }
    // A retry replaces the recording only once it has really begun.
    if (!play->retried && !play->options.trial) {
        attempt_open_files(attempt, app, &play->stage, play->options.record);
    }
    coach_tick(&play->coach, attempt->world);
    play->speed = SDL_min(settings_get(app, SETTING_SPEED), coach_speed(&play->coach));
    play->owed += play->speed;
    if (play->owed >= FULL_SPEED) {
        play->owed = play->speed == FULL_SPEED ? 0 : play->owed - FULL_SPEED;
        advance(play);
    }
    screen->tune = tune_of(attempt->world);
    if (play->over >= RESULT_DELAY) {
        const Standing standing = standing_of(play);
        app_push(app, result_screen(&standing));
    }
}

static void go_on(Play *play) {
    const int32_t next = play->stage.id.builtin + 1;
    Error error;
    if (next == builtin_level_count()) {
        play->screen.closed = true;
        navigate(play->screen.app, GO_ENDING, NULL);
    } else if (change_stage(play, builtin_level_name(next), &error)) {
        play->options.record = NULL; // it was asked for the level before
    } else {
        app_report(play->screen.app, &error);
    }
}

static void pause_game(Play *play) {
    const Standing standing = standing_of(play);
    if (play->attempt.world->outcome == OUTCOME_RUNNING) {
        app_push(play->screen.app, pause_screen(&standing));
    } else {
        play->over = RESULT_DELAY;
    }
}

// One tick at the inspector's asking. It waits only a moment for a student's program.
static void run_tick(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->attempt.world->outcome != OUTCOME_RUNNING) {
        return;
    }
    take_input(play);
    for (int32_t tries = 0; tries < STEP_TRIES; tries++) {
        if (has_answers(play)) {
            play->attempt.stepped = true;
            play->freeze = 0;
            step(play);
            return;
        }
    }
    app_notify(screen->app, "Your program is still thinking. Step again.");
}

static bool act(Play *play, int32_t action) {
    Screen *screen = &play->screen;
    if (play->options.trial && (action == ACTION_BACK || action == ACTION_CONFIRM)) {
        action = ANSWER_LEAVE;
    }
    switch (action) {
    case ACTION_PAUSE:
    case ACTION_BACK: pause_game(play); return true;
    case ACTION_RETRY:
        end_attempt(play);
        begin_attempt(play, settings_get(screen->app, SETTING_EXTRA_HEARTS));
        play->retried = true;
        return true;
    case ANSWER_NEXT_LEVEL: go_on(play); return true;
    case ANSWER_WATCH:
        app_push(screen->app,
                 watch_screen(recorder_history(play->attempt.recorder), screen->title));
        return true;
    case ANSWER_SHARE:
        navigate_to_share(screen->app, &play->stage.source, &play->attempt.run);
        return true;
    case ANSWER_LEAVE: navigate_back(screen); return true;
    default: return action >= ACTION_UP && action <= ACTION_DASH;
    }
}

static bool handle(Screen *screen, const Event *pressed) {
    Play *play = (Play *)screen;
    const Scene *scene = play->attempt.scene;

    // Here the player's bindings come first, but for the key that opens a guard's search.
    Event event = *pressed;
    const bool inspects = play->inspector.open && event.action == ACTION_CONFIRM;
    event.action = event.game_action && !inspects ? event.game_action : event.action;

    const LiveGame game = {screen, play->attempt.recorder, &play->inspector, scene->title,
                           run_tick};
    if (inspector_handle(&play->inspector, screen->app, scene, &event) ||
        watch_freeze(game, &event)) {
        return true;
    }
    if (event.kind == EVENT_FOCUS_LOST && !play_is_waiting(play)) {
        pause_game(play);
    }
    return !event.repeat && (act(play, event.action) || settings_toggle(screen->app, event.action));
}

static void update(Screen *screen) {
    Play *play = (Play *)screen;
    settings_suit_scene(screen->app, play->attempt.scene);
}

Screen *play_screen(MapSource *source, PlayOptions options, Error *error) {
    Stage stage;
    if (!stage_open(&stage, source, options.seed, error)) {
        stage_close(&stage);
        guard_search_destroy(options.search);
        return NULL;
    }
    Play *play = must_alloc(1, sizeof *play);
    play->screen = (Screen){
        .handle = handle, .tick = tick, .update = update, .draw = play_draw, .release = release};
    play->options = options;
    begin_stage(play, &stage);
    return &play->screen;
}

Screen *trial_screen(MapSource *source, Inputs *best_run, Error *error) {
    return play_screen(source, (PlayOptions){USUAL_SEED, .trial = best_run}, error);
}

const World *play_world(const Screen *screen) {
    return screen->handle == handle ? ((const Play *)screen)->attempt.world : NULL;
}
