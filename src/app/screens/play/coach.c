#include "app/screens/play/coach.h"

#include <string.h>

#include "formats/mission_text.h"
#include "sim/mission/prompt.h"

// In ticks. A prompt counts as told once it has been up for a GLANCE.
enum { GLANCE = 75, PER_LETTER = 3, SLOW_TICKS = 100, SLOW_SPEED = 25 };
static const float FADE = 12;
enum { MAX_WORDS = PROMPT_SIZE };
static const float LINE = 28, PADDING = 18, RIM = 5, OVERHANG = 4, GAP = 12, WIDEST = 680;

static const float prompt_size = TEXT_BODY + 2;

static int32_t reading_time(const Prompt *prompt) {
    return GLANCE + PER_LETTER * (int32_t)strlen(prompt->text);
}

// Only an urgent prompt replaces one that is on show. If that is urgent too, it must first have
// been up for a glance, or have stopped being true.
static bool may_begin(const Coach *coach, const Prompt *prompt, const World *world) {
    if (!coach->prompt) {
        return true;
    }
    int32_t guard = NOBODY;
    return world->tick > 0 && prompt != coach->prompt && prompt_is_urgent(prompt) &&
           (coach->age > GLANCE || !prompt_is_urgent(coach->prompt) ||
            !prompt_applies(coach->prompt, world, &guard));
}

void coach_tick(Coach *coach, const World *world) {
    const Mission *mission = &world->level->mission;
    if (coach->prompt) {
        coach->age = world->tick == 0 ? SDL_min(coach->age + 1, GLANCE + 1) : coach->age + 1;
        coach->told |= (uint32_t)(coach->age > GLANCE) << (coach->prompt - mission->prompts);
        if (coach->age > reading_time(coach->prompt) || world->outcome != OUTCOME_RUNNING) {
            coach->prompt = NULL;
        }
    }
    for (int32_t i = 0; i < mission->prompt_count && world->outcome == OUTCOME_RUNNING; i++) {
        const Prompt *prompt = &mission->prompts[i];
        int32_t guard = NOBODY;
        if (!(coach->told >> i & 1) && may_begin(coach, prompt, world) &&
            prompt_applies(prompt, world, &guard)) {
            *coach = (Coach){coach->told, prompt, guard, 0, coach->on_top};
        }
    }
}

int32_t coach_speed(const Coach *coach) {
    const bool slows = coach->prompt && prompt_is_urgent(coach->prompt);
    return slows ? SDL_min(SLOW_SPEED + 2 * SDL_max(coach->age - SLOW_TICKS, 0), FULL_SPEED)
                 : FULL_SPEED;
}

// A word, or a key to be drawn on a cap, and its place in the box.
typedef struct Word {
    char text[PROMPT_SIZE];
    bool is_key;
    Point at;
} Word;

typedef struct Layout {
    Word words[MAX_WORDS];
    int32_t count;
    Point pen, size;
} Layout;

static void add_word(Layout *layout, const Canvas *canvas, Span text, bool is_key, float room) {
    Word *word = &layout->words[layout->count++];
    span_copy_printable(text, word->text, sizeof word->text);
    const float width =
        is_key ? key_cap_width(canvas, word->text) : text_width(canvas, prompt_size, word->text);
    if (layout->pen.x > 0 && layout->pen.x + width > room) {
        layout->pen = (Point){0, layout->pen.y + LINE};
    }
    word->is_key = is_key;
    word->at = layout->pen;
    layout->pen.x += width;
    layout->size = (Point){greater(layout->size.x, layout->pen.x), layout->pen.y + LINE};
}

static void lay_out(Layout *layout, const Canvas *canvas, const Controls *controls, Span text,
                    float room) {
    while (text.size > 0) {
        Span word = span_take_word(&text);
        for (Control control; word.size > 0;) {
            const Span piece = prompt_take_piece(&word, &control);
            const bool is_key = control != CONTROL_COUNT;
            const Label key = is_key
                                  ? controls_label(controls, (Action)(ACTION_UP + (int32_t)control))
                                  : (Label){""};
            add_word(layout, canvas, is_key ? span_of(key.text) : piece, is_key, room);
        }
        layout->pen.x += text_width(canvas, prompt_size, " ");
    }
}

// Just below the map, or above it once the player comes near. With no room there it lies on the
// outer wall, as far from the floor as it can.
static Box place_box(Coach *coach, const Scene *scene, const Camera *camera, Point size) {
    const Point player = camera_point(camera, scene->world->player.at);
    const Box room = box_inset(camera->area, -OVERHANG);
    const Box map = camera_map_box(camera, scene->world->level);
    Box box = box_around(box_centre(room), size.x + 2 * PADDING, size.y + 2 * RIM);
    for (int32_t tries = 0; tries < 2; tries++) {
        box.y = coach->on_top ? greater(map.y - GAP - box.h, room.y)
                              : lesser(map.y + map.h + GAP, room.y + room.h - box.h);
        if (!box_contains(box_inset(box, -2 * camera->tile), player)) {
            break;
        }
        coach->on_top = !coach->on_top;
    }
    return box;
}

// A line from the box to what the prompt is about, unless it would cross the player.
static void draw_leader(Canvas *canvas, const World *world, const Camera *camera, Box box,
                        Vec target, Color color) {
    const Point at = camera_point(camera, target);
    const Point from = {clamp(at.x, box.x + PADDING, box.x + box.w - PADDING), box_centre(box).y};
    const Point to = point_along(at, point_angle(at, from), 0.9F * camera->tile);
    if (box_contains(camera->area, at) &&
        !segment_within(camera_position(camera, from), camera_position(camera, to),
                        world->player.at, TILE_UNITS / 2)) {
        draw_line(canvas, from, to, 1.5F, color_fade(color, 0.7F));
        draw_disc(canvas, to, 4, color);
    }
}

void coach_draw(Coach *coach, Canvas *canvas, const Controls *controls, const Scene *scene,
                const Camera *camera, const char *otherwise) {
    const Theme *theme = canvas->theme;
    const Prompt *prompt = coach->prompt;
    if (!prompt && !otherwise) {
        return;
    }
    Layout layout = {0};
    lay_out(&layout, canvas, controls, span_of(prompt ? prompt->text : otherwise),
            lesser(camera->area.w - 4 * PADDING, WIDEST));
    const Box box = place_box(coach, scene, camera, layout.size);
    const float shown = prompt ? (float)(reading_time(prompt) - coach->age) / FADE : 1;
    const Color edge = color_fade(prompt ? theme->accent : theme->text_faint, shown);
    if (prompt && coach->guard != NOBODY) {
        const Guard *guard = &scene->world->guards[coach->guard];
        const bool of_ghost = prompt->occasion == OCCASION_HIDDEN && guard->plan.held;
        draw_leader(canvas, scene->world, camera, box, of_ghost ? guard->plan.ghost : guard->at,
                    edge);
    }
    draw_round_box(canvas, box, 10, color_fade(theme->panel, shown));
    draw_frame(canvas, box, 10, prompt ? 2 : 1, edge);
    for (const Word *word = layout.words; word < layout.words + layout.count; word++) {
        const Point at = {box.x + PADDING + word->at.x, box.y + RIM + LINE / 2.0F + word->at.y};
        if (!word->is_key) {
            draw_text(canvas, at,
                      (TextStyle){.size = prompt_size, .color = color_fade(theme->text, shown)},
                      "%s", word->text);
        } else if (shown > 0.5F) {
            draw_key_cap(canvas, point_moved(at, 0, -1), word->text);
        }
    }
}
