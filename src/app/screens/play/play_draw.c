// What the play screen draws over the scene: shadows, prompts, the challenge and the keys.
#include "app/screens/play/play.h"
#include "app/screens/watch.h"
#include "app/shell/settings.h"
#include "app/shell/transport.h"
#include "base/memory.h"
#include "formats/campaign.h"
#include "formats/mission_text.h"
#include "view/play/medals.h"

enum { BEACON_TICKS = 70, NOTICEABLE_STALL = 20 };

// Rings close in on the player, so that they can find themselves before they start.
static void draw_beacon(Canvas *canvas, const Scene *scene, const Camera *camera, float blend) {
    const float age = ((float)(scene->effects.clock % BEACON_TICKS) + blend) / (float)BEACON_TICKS;
    const float part = scene->effects.subdued ? 0.45F : 1 - age;
    const PixelBox clip = canvas_clip(canvas, camera->area);
    draw_ring(canvas, camera_point(camera, scene->world->player.at),
              camera->tile * (0.6F + 2.5F * part * part), 3,
              color_fade(canvas->theme->accent, lesser(1.4F * (1 - part), 5 * part)));
    canvas->clip = clip;
}

static void draw_prompt(Canvas *canvas, Play *play, const Camera *camera) {
    char waiting[PROMPT_SIZE] = "";
    if (play_is_waiting(play) && play->stage.id.builtin >= 0) {
        const Campaign campaign = campaign_builtin();
        const int32_t level = play->stage.id.builtin;
        const Chapter *chapter = &campaign.chapters[campaign_chapter_of(&campaign, level)];
        text_append(waiting, sizeof waiting, "%s, %d of %d · ", chapter->name,
                    level - chapter->first + 1, chapter->count);
    }
    text_append(waiting, sizeof waiting, "{move} to start");
    coach_draw(&play->coach, canvas, &play->screen.app->controls, play->attempt.scene, camera,
               play_is_waiting(play) ? waiting : NULL);
}

// From the right of the footer: gold while a win would meet it, and struck out once none can.
static void draw_challenge(Canvas *canvas, const Attempt *attempt, Box *footer) {
    const Theme *theme = canvas->theme;
    const Challenge *challenge = &attempt->world->level->mission.challenge;
    if (!challenge_is_set(challenge)) {
        return;
    }
    const bool met = challenge_met(challenge, &attempt->tally);
    const bool failed = challenge_failed(challenge, &attempt->tally);
    const TextStyle style = {.size = TEXT_SMALL,
                             .color = met      ? theme->key
                                      : failed ? theme->text_faint
                                               : theme->text_soft,
                             .align = ALIGN_RIGHT,
                             .max_width = footer->w * 0.6F};
    const Box words =
        box_cut_right(footer, draw_text(canvas, box_at(*footer, 1, 0.5F), style, "%s",
                                        challenge_words(challenge, &attempt->tally).text));
    if (failed) {
        draw_box(canvas, box_around(box_centre(words), words.w, 1), style.color);
    }
    draw_medal_figure(canvas, box_at(box_cut_right(footer, 44), 0.6F, 0.5F), 20, MEDAL_CHALLENGE,
                      met);
}

static void draw_footer(Canvas *canvas, const Play *play, Box footer) {
    const App *app = play->screen.app;
    const Controls *controls = &app->controls;
    draw_challenge(canvas, &play->attempt, &footer);
    if (attempt_is_assisted(&play->attempt) || settings_get(app, SETTING_SPEED) < FULL_SPEED) {
        const TextStyle style = {
            .size = TEXT_SMALL, .color = canvas->theme->text_faint, .align = ALIGN_RIGHT};
        box_cut_right(&footer, 16 + draw_text(canvas, box_at(footer, 1, 0.5F), style, "assisted"));
    }
    Hint hints[8];
    int32_t count = 0;
    if (play->options.trial) {
        hints[count++] = controls_hint(controls, ACTION_BACK, "back to the editor");
    }
    hints[count++] = controls_hint(controls, ACTION_DASH, "dash");
    if (play->stage.level->tuning.decoy_ticks > 0) {
        hints[count++] = controls_hint(controls, ACTION_DECOY, "decoy");
    }
    hints[count++] = controls_hint(controls, ACTION_PAUSE, "pause");
    hints[count++] = controls_hint(controls, ACTION_RETRY, "retry");
    hints[count++] = controls_hint(controls, ACTION_INSPECT, "inspector");
    if (play->inspector.open) {
        hints[count++] = transport_step_hint(controls);
    }
    draw_hints(canvas, footer, hints, count);
}

void play_draw(Screen *screen, Canvas *canvas, float blend) {
    Play *play = (Play *)screen;
    Inspector *inspector = &play->inspector;
    Scene *scene = play->attempt.scene;
    const bool on_top = screen->app->top == screen;
    const SceneLayout layout = scene_layout(canvas, inspector->open);
    blend = on_top ? lesser(((float)play->owed + blend * (float)play->speed) / (float)FULL_SPEED, 1)
                   : 1;
    inspector_draw(inspector, screen->app, scene, &layout,
                   inspector->open ? watch_live_logs(play->attempt.recorder) : NULL, blend);

    const Camera *camera = &inspector->camera;
    const bool moving = scene->before->tick != scene->world->tick;
    for (int32_t i = 0; i < SHADOW_COUNT && settings_get(screen->app, SETTING_SHADOW); i++) {
        draw_shadow(canvas, camera, &play->shadows[i], scene->world->player.at, i == SHADOW_AUTHOR,
                    moving ? blend : 1);
    }
    if (on_top && play_is_waiting(play)) {
        draw_beacon(canvas, scene, camera, blend);
    }
    if (on_top && play->stalled > NOTICEABLE_STALL) {
        draw_notice(canvas, "Waiting for your program", false);
    } else if (on_top) {
        draw_prompt(canvas, play, camera);
    }
    draw_footer(canvas, play, layout.footer);
    if (play->broken_save.text[0]) {
        draw_notice(canvas, play->broken_save.text, true);
    }
}
