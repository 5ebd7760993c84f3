#include "app/screens/menus/level_card.h"

#include "os/file.h"
#include "view/play/medals.h"
#include "view/play/minimap.h"
#include "view/time_label.h"

enum { PIP = 16, DETAILS_WIDTH = 300 };

// The editor keeps work that a crash cut short under such a name.
static bool is_unsaved(const ShelfLevel *entry) {
    return span_starts_with(file_stem(entry->name), "unsaved-");
}

static void draw_map(Canvas *canvas, Box box, const Level *level) {
    const Camera camera = draw_minimap(canvas, box, level);
    draw_minimap_starts(canvas, &camera, level);
}

void draw_level_card(Canvas *canvas, Box box, const ShelfLevel *entry, const Progress *progress) {
    const Theme *theme = canvas->theme;
    const Record *record = progress_find(progress, entry->id.name);
    Box last = box_cut_bottom(&box, PIP);
    draw_text(
        canvas, box_at(box_cut_bottom(&box, 28), 0, 0.55F),
        (TextStyle){.size = TEXT_SMALL + 1, .color = theme->text, .bold = true, .max_width = box.w},
        "%s", entry->title);
    if (!entry->level) {
        draw_text(canvas, box_centre(box),
                  (TextStyle){.size = TEXT_TITLE, .color = theme->danger, .align = ALIGN_CENTRE},
                  "?");
        return;
    }
    draw_map(canvas, box, entry->level);
    for (Medal medal = MEDAL_COUNT; medal-- > 0 && !is_unsaved(entry);) {
        if (medals_offered(entry->level) >> medal & 1) {
            draw_medal_figure(canvas, box_at(box_cut_right(&last, PIP + 2), 0.55F, 0.5F), PIP,
                              medal, record && record->medals >> medal & 1);
        }
    }
    TextStyle style = {.size = TEXT_SMALL, .color = theme->key, .max_width = last.w};
    if (is_unsaved(entry)) {
        draw_text(canvas, box_at(last, 0, 0.5F), style, "unsaved");
    } else if (record) {
        style.color = record->assisted ? theme->text_soft : theme->accent;
        draw_text(canvas, box_at(last, 0, 0.5F), style, "%s",
                  record->assisted ? (last.w > 64 ? "assisted" : "assist")
                                   : label_time(record->best_ticks).text);
    }
}

void draw_level_details(Canvas *canvas, Box box, const ShelfLevel *entry,
                        const Progress *progress) {
    const Theme *theme = canvas->theme;
    const Record *record = progress_find(progress, entry->id.name);
    const Level *level = entry->level;
    if (!level) {
        draw_paragraph(canvas, box, (TextStyle){.size = TEXT_BODY, .color = theme->danger},
                       entry->error.text);
        return;
    }
    // Where there is little room, the card above is picture enough.
    const bool roomy = box.w > 2 * DETAILS_WIDTH - 40;
    Box side = box_cut_right(&box, roomy ? greater(DETAILS_WIDTH, box.w * 0.38F) : box.w);
    if (roomy) {
        draw_map(canvas, (Box){box.x, box.y, box.w - 24, box.h}, level);
    }
    draw_text(
        canvas, box_at(box_cut_top(&side, 30), 0, 0.35F),
        (TextStyle){.size = TEXT_LARGE, .color = theme->text, .bold = true, .max_width = side.w},
        "%s", entry->title);
    draw_best_time(canvas, box_cut_bottom(&side, 20), record);
    box_cut_top(&side, 8 + draw_medal_rows(canvas, side, level, record ? record->medals : 0, NULL));
    const TextStyle style = {.size = TEXT_SMALL + 1, .color = theme->text_soft};
    if (paragraph_height(canvas, side.w, style.size, level->hint) <= side.h) {
        draw_paragraph(canvas, side, style, level->hint);
    }
}
