#include "view/play/medals.h"

#include <stdio.h>

#include "formats/mission_text.h"
#include "gfx/text.h"
#include "view/figures.h"
#include "view/time_label.h"

static const float ROW = 38, FIGURE = 28;

void draw_medal_figure(Canvas *canvas, Point at, float size, Medal medal, bool earned) {
    const Theme *theme = canvas->theme;
    const Color ink = earned ? theme->panel : color_fade(theme->text_faint, 0.7F);
    draw_disc(canvas, at, size / 2, earned ? theme->key : color_fade(theme->raised, 0.8F));
    if (medal == MEDAL_PAR) {
        const Point hands[] = {point_moved(at, 0, -0.15F * size), at,
                               point_along(at, 0.5F, 0.13F * size)};
        draw_ring(canvas, at, size * 0.27F, size * 0.075F, ink);
        draw_polyline(canvas, hands, 3, size * 0.075F, ink);
    } else if (medal == MEDAL_UNHURT) {
        draw_heart_figure(canvas, at, size * 0.72F, ink);
    } else if (medal == MEDAL_CHALLENGE) {
        draw_star_figure(canvas, at, size * 0.8F, ink);
    } else {
        draw_ghost_figure(canvas, at, size * 0.82F, ink);
    }
}

static ChallengeWords words_for(const Level *level, Medal medal, const Tally *tally) {
    ChallengeWords words;
    switch (medal) {
    case MEDAL_PAR:
        snprintf(words.text, sizeof words.text, "Win within %s", label_time(level->par_ticks).text);
        return words;
    case MEDAL_UNHURT: return (ChallengeWords){"Lose no heart"};
    case MEDAL_CHALLENGE: return challenge_words(&level->mission.challenge, tally);
    default: return (ChallengeWords){"Baited three lunges"};
    }
}

float draw_medal_rows(Canvas *canvas, Box box, const Level *level, Medals earned,
                      const Tally *tally) {
    const float top = box.y;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (!((medals_offered(level) | (earned & 1U << MEDAL_BAITED)) >> medal & 1)) {
            continue;
        }
        const bool has = earned >> medal & 1;
        const ChallengeWords words = words_for(level, medal, tally);
        const float width = box.w - FIGURE - 12;
        const float height = paragraph_height(canvas, width, TEXT_BODY, words.text);
        const Box row = box_cut_top(&box, greater(height + 8, ROW));
        draw_medal_figure(canvas, point_moved(box_at(row, 0, 0.5F), FIGURE / 2.0F, 0), FIGURE,
                          medal, has);
        draw_paragraph(canvas,
                       (Box){row.x + row.w - width, row.y + (row.h - height) / 2, width, height},
                       (TextStyle){.size = TEXT_BODY,
                                   .color = has ? canvas->theme->text : canvas->theme->text_soft},
                       words.text);
    }
    return box.y - top;
}

void draw_best_time(Canvas *canvas, Box line, const Record *record) {
    const Theme *theme = canvas->theme;
    const TextStyle style = {.size = TEXT_BODY,
                             .color = record ? theme->accent : theme->text_faint};
    if (record) {
        draw_text(canvas, box_at(line, 0, 0.5F), style, "Best %s%s",
                  label_time(record->best_ticks).text, record->assisted ? ", assisted" : "");
    } else {
        draw_text(canvas, box_at(line, 0, 0.5F), style, "Not yet won");
    }
}
