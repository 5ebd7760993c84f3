#include "view/game/effects.h"

#include <stddef.h>

#include "base/random.h"
#include "gfx/shapes.h"
#include "gfx/text.h"

// Lengths are in tiles.
typedef struct Look {
    size_t color; // its offset in Theme
    float ticks;  // 0 for a cue that is only heard
    float trail, ring, reach, shake;
    float flash; // the opacity of a wide glow
    int32_t sparks;
    const char *word;
} Look;

#define INK(field) offsetof(Theme, field)

static const Look looks[CUE_COUNT] = {
    [CUE_DASH] = {INK(accent), 14, .ring = 0.9F},
    [CUE_DASH_TRAIL] = {INK(accent), 16, .trail = 0.6F},
    [CUE_HIT] = {INK(danger), 34, .ring = 2.2F, .reach = 2.4F, .sparks = 18, .shake = 0.3F,
                 .flash = 0.6F},
    [CUE_KEY] = {INK(key), 36, .ring = 1.5F, .reach = 1.7F, .sparks = 14},
    [CUE_EXIT_OPEN] = {INK(accent), 80, .word = "exit open"},
    [CUE_DOOR] = {INK(text_soft), 16, .ring = 1, .shake = 0.06F},
    [CUE_WON] = {INK(accent), 50, .ring = 5, .reach = 5, .sparks = 44},
    [CUE_LOST] = {INK(text), 50, .ring = 4, .reach = 3.5F, .sparks = 30, .shake = 0.4F},
    [CUE_SPOTTED] = {INK(states[STATE_CHASE]), 22, .ring = 1.5F},
    [CUE_BUMPED] = {INK(states[STATE_CHASE]), 22, .ring = 1.5F},
    [CUE_SHUT_OUT] = {INK(key), 60, .word = "shut out"},
    [CUE_FOOLED] = {INK(accent), 50, .word = "fooled"},
    [CUE_BURST] = {INK(accent), 30, .ring = 1.3F, .reach = 1.6F, .sparks = 14},
    [CUE_FELLED] = {INK(key), 80, .ring = 1.2F, .reach = 1.4F, .sparks = 9, .shake = 0.1F,
                    .word = "felled"},
    [CUE_TRAIL_COLD] = {INK(states[STATE_PATROL]), 80, .ring = 1.6F, .word = "trail cold"},
    [CUE_LUNGE_TRAIL] = {INK(danger), 14, .trail = 0.5F},
    [CUE_BAITED] = {INK(key), 50, .reach = 1, .sparks = 7, .word = "baited"},
    [CUE_GUARD_HURT] = {INK(text), 26, .ring = 1.4F, .reach = 1.8F, .sparks = 12, .shake = 0.15F},
    [CUE_GUARD_OUT] = {INK(states[STATE_FLEE]), 55, .ring = 2.4F, .reach = 2.6F, .sparks = 22,
                       .shake = 0.2F, .word = "caught"},
    [CUE_GUARD_HEALED] = {INK(states[STATE_FLEE]), 55, .ring = 1.4F, .word = "healed"},
};

static Cues cue_if(bool happened, Cue cue) {
    return (Cues)happened << cue;
}

// Each sense that can start a chase has its own cue. A call has had one already.
static Cues state_cues(const TickEvent *event) {
    return cue_if(event->why == WHY_SAW_PLAYER, CUE_SPOTTED) |
           cue_if(event->why == WHY_TOUCHED, CUE_BUMPED) |
           cue_if(event->why == WHY_ALARM, CUE_ALARM) |
           cue_if(event->why == WHY_TRAIL_COLD, CUE_TRAIL_COLD);
}

Cues event_cues(const TickEvent *event) {
    switch (event->kind) {
    case TICK_STATE: return state_cues(event);
    case TICK_PHASE:
        return cue_if(event->to_phase == PHASE_NOTICING, CUE_NOTICED) |
               cue_if(event->to_phase == PHASE_WINDUP, CUE_WINDUP) |
               cue_if(event->to_phase == PHASE_LUNGE, CUE_LUNGE);
    case TICK_HEARD: return 1U << CUE_HEARD;
    case TICK_CALL: return 1U << CUE_CALL;
    case TICK_GUESS: return 1U << CUE_GUESS;
    case TICK_FOUND_SHUT: return cue_if(event->to == STATE_CHASE, CUE_SHUT_OUT);
    case TICK_THROW: return 1U << CUE_THROW;
    case TICK_LAND: return 1U << CUE_LAND;
    case TICK_FOOLED: return 1U << CUE_FOOLED;
    case TICK_BURST: return 1U << CUE_BURST;
    case TICK_FELLED: return 1U << CUE_FELLED;
    case TICK_BAITED: return 1U << CUE_BAITED;
    case TICK_HURT: return 1U << (event->count > 0 ? CUE_GUARD_HURT : CUE_GUARD_OUT);
    case TICK_HEALED: return 1U << CUE_GUARD_HEALED;
    case TICK_DASH: return 1U << CUE_DASH;
    case TICK_HIT: return 1U << CUE_HIT;
    case TICK_KEY: return 1U << CUE_KEY | cue_if(event->count == 0, CUE_EXIT_OPEN);
    case TICK_DOOR: return 1U << CUE_DOOR;
    case TICK_WON: return 1U << CUE_WON;
    case TICK_LOST: return 1U << CUE_LOST;
    default: return 0;
    }
}

static Color ink(const Canvas *canvas, const Look *look) {
    return *(const Color *)((const char *)canvas->theme + look->color);
}

// A word takes the place of an earlier one near it, so that a crowd's do not pile up.
static void add_burst(Effects *effects, Burst burst) {
    const Look *look = &looks[burst.cue];
    for (Burst *old = effects->bursts; look->word && old < effects->bursts + effects->count;
         old++) {
        old->wordless |= vec_within(old->to, burst.to, 3 * TILE_UNITS);
    }
    if (look->ticks > 0) {
        effects->bursts[effects->next] = burst;
        effects->next = (effects->next + 1) % MAX_BURSTS;
        effects->count += effects->count < MAX_BURSTS;
    }
}

void effects_add(Effects *effects, Cue cue, Vec from, Vec to) {
    add_burst(effects, (Burst){cue, from, to, .born = effects->clock});
}

void effects_add_event(Effects *effects, const TickEvent *event, Vec player) {
    const Cues cues = event_cues(event);
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        if (cues >> cue & 1) {
            add_burst(effects,
                      (Burst){cue, player, event->at, effects->clock, .count = event->count});
        }
    }
}

// From 0 at birth to 1 when it is over.
static float progress(const Effects *effects, const Burst *burst, float blend) {
    return lesser(((float)(effects->clock - burst->born) + blend) / looks[burst->cue].ticks, 1);
}

Point effects_shake(const Effects *effects, float blend) {
    float strength = 0;
    for (const Burst *burst = effects->bursts; burst < effects->bursts + effects->count; burst++) {
        const float left = greater(1 - 1.6F * progress(effects, burst, blend), 0);
        strength = greater(strength, looks[burst->cue].shake * left * left);
    }
    const float time = (float)(effects->clock % 1024) + blend;
    return (Point){strength * sinf(time * 1.9F), strength * cosf(time * 1.3F)};
}

void draw_trails(Canvas *canvas, const Camera *camera, const Effects *effects, float blend) {
    for (const Burst *burst = effects->bursts; burst < effects->bursts + effects->count; burst++) {
        const Look *look = &looks[burst->cue];
        const float left = 1 - progress(effects, burst, blend);
        if (look->trail > 0 && left > 0) {
            const Point from = camera_point(camera, burst->from);
            const Point to = camera_point(camera, burst->to);
            draw_line(canvas, from, point_lerp(from, to, burst->born == effects->clock ? blend : 1),
                      look->trail * left * camera->tile,
                      color_fade(ink(canvas, look), left * 0.4F));
        }
    }
}

// Above the burst, or below it if the player is above.
static void draw_word(Canvas *canvas, const Camera *camera, const Burst *burst, float drift,
                      float opacity) {
    const Look *look = &looks[burst->cue];
    const Point at = camera_point(camera, burst->to);
    const float side = burst->from.y < burst->to.y ? 1 : -1;
    const bool several = burst->cue == CUE_FELLED && burst->count > 1;
    const Label word = label_of(several ? "%s ×%d" : "%s", look->word, burst->count);
    const Point size = {text_width(canvas, TEXT_BODY, word.text) + 16, 22};
    const Box room = camera->area;
    const Point place = {clamp(at.x, room.x + size.x / 2, room.x + room.w - size.x / 2),
                         clamp(at.y + side * (camera->tile + size.y / 2 + drift),
                               room.y + size.y / 2, room.y + room.h - size.y / 2)};
    if (box_contains(room, at)) {
        draw_round_box(canvas, box_around(place, size.x, size.y), size.y / 2,
                       color_fade(canvas->theme->panel, lesser(opacity, 0.85F)));
        draw_text(canvas, place,
                  (TextStyle){.size = TEXT_BODY,
                              .color = color_fade(ink(canvas, look), opacity),
                              .align = ALIGN_CENTRE,
                              .bold = true},
                  "%s", word.text);
    }
}

static void draw_burst(Canvas *canvas, const Camera *camera, const Burst *burst, float part,
                       bool subdued) {
    const Look *look = &looks[burst->cue];
    const Point at = camera_point(camera, burst->to);
    const float left = 1 - part;
    const float eased = 1 - left * left * left; // quick, then slow
    const float spread = (subdued ? 0.5F : eased) * camera->tile;
    const Color color = ink(canvas, look);
    if (look->flash > 0 && !subdued) {
        draw_glow(canvas, at, 5 * camera->tile, color_fade(color, look->flash * left * left));
    }
    if (look->ring > 0) {
        draw_ring(canvas, at, look->ring * spread, camera->tile * 0.14F * left,
                  color_fade(color, left * left));
    }
    for (int32_t i = 0; i < look->sparks && !subdued; i++) {
        const uint64_t draw = random_at((uint32_t)burst->to.x, i, burst->to.y);
        const float angle = TURN * ((float)i + (float)(draw & 255) / 256) / (float)look->sparks;
        const float far = look->reach * spread * (0.4F + (float)(draw >> 8 & 255) / 420);
        draw_line(canvas, point_along(at, angle, far * (1 - 0.35F * left)),
                  point_along(at, angle, far), camera->tile * 0.13F * left,
                  color_fade(color, 2 * left));
    }
    if (look->word && !burst->wordless) {
        draw_word(canvas, camera, burst, 0.4F * spread, 3 * left);
    }
}

void draw_bursts(Canvas *canvas, const Camera *camera, const Effects *effects, float blend) {
    for (const Burst *burst = effects->bursts; burst < effects->bursts + effects->count; burst++) {
        const float part = progress(effects, burst, blend);
        if (part < 1) {
            draw_burst(canvas, camera, burst, part, effects->subdued);
        }
    }
}
