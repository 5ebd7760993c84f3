// The lines above and below the board.
#include "gfx/text.h"
#include "view/figures.h"
#include "view/game/frame.h"
#include "view/time_label.h"

enum { MAX_ICONS = 5 };
static const float ICON = 26;

typedef void Figure(Canvas *canvas, Point at, float size, Color color);

// Draws `have` bright icons out of `total`, or a count if they are many, leftwards from the end
// of `line`.
static void draw_tally(Canvas *canvas, Box *line, Figure *figure, int32_t have, int32_t total,
                       Color color) {
    if (total > MAX_ICONS) {
        const TextStyle style = {.size = TEXT_BODY, .color = color, .align = ALIGN_RIGHT};
        box_cut_right(line,
                      4 + draw_text(canvas, box_at(*line, 1, 0.5F), style, "%d/%d", have, total));
        have = total = 1;
    }
    for (int32_t i = total - 1; i >= 0; i--) {
        figure(canvas, box_centre(box_cut_right(line, ICON)), ICON,
               i < have ? color : color_fade(canvas->theme->text_faint, 0.6F));
    }
    box_cut_right(line, total > 0 ? ICON : 0);
}

void draw_hud(Canvas *canvas, const Scene *scene, Box header) {
    const Theme *theme = canvas->theme;
    const World *world = scene->world;
    const Level *level = world->level;
    Box line = box_cut_top(&header, 28);

    TextStyle style = {
        .size = TEXT_LARGE, .color = theme->text, .align = ALIGN_RIGHT, .bold = true};
    const float clock =
        draw_text(canvas, box_at(line, 1, 0.5F), style, "%s", label_time(world->tick).text);
    box_cut_right(&line, clock + ICON);
    draw_tally(canvas, &line, draw_key_figure, world->key_count - world_keys_left(world),
               world->key_count, theme->key);
    draw_tally(canvas, &line, draw_heart_figure, world->player.health, level->tuning.player_health,
               theme->heart);
    style.align = ALIGN_LEFT;
    style.max_width = greater(line.w, 1);
    draw_text(canvas, box_at(line, 0, 0.5F), style, "%s", scene->title);

    style = (TextStyle){.size = TEXT_SMALL, .color = theme->text_faint, .align = ALIGN_RIGHT};
    if (level->par_ticks > 0) {
        box_cut_right(&header, ICON + draw_text(canvas, box_at(header, 1, 0.3F), style, "par %s",
                                                label_time(level->par_ticks).text));
    }
    // A hint has room for one line, or two small ones.
    const bool fits = text_width(canvas, TEXT_BODY, level->hint) <= header.w;
    const PixelBox clip = canvas_clip(canvas, header);
    draw_paragraph(canvas, header,
                   (TextStyle){.size = fits ? TEXT_BODY : TEXT_SMALL, .color = theme->text_soft},
                   level->hint);
    canvas->clip = clip;
}

// Writes a name in the next place along `line`, and returns where its figure goes.
static Point draw_name(Canvas *canvas, Box *line, const char *name) {
    const Point figure = box_at(box_cut_left(line, ICON + 2), 0.35F, 0.5F);
    const TextStyle style = {.size = TEXT_SMALL, .color = canvas->theme->text_faint};
    box_cut_left(line, 18 + draw_text(canvas, box_at(*line, 0, 0.5F), style, "%s", name));
    return figure;
}

void draw_caption(Canvas *canvas, const Scene *scene, Box footer) {
    enum { FIGURE = 19 };
    const Theme *theme = canvas->theme;
    draw_player_figure(canvas, draw_name(canvas, &footer, "player"), FIGURE, (Point){0, 0}, 1);
    draw_ghost_figure(canvas, draw_name(canvas, &footer, "ghost"), FIGURE + 4,
                      theme->states[STATE_CHASE]);
    for (GuardState state = 0; state < STATE_COUNT; state++) {
        draw_kind_figure(canvas, draw_name(canvas, &footer, guard_states[state].name), FIGURE,
                         KIND_HOUND, 0, theme->states[state]);
    }
    draw_text(canvas, box_at(footer, 1, 0.5F),
              (TextStyle){.size = TEXT_SMALL, .color = theme->text_faint, .align = ALIGN_RIGHT},
              "tick %d", scene->world->tick);
}
