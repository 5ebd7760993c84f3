#include "app/lab/slides.h"

#include <string.h>

#include "app/lab/stepper.h"
#include "base/buffer.h"
#include "gfx/text.h"
#include "view/search/slide.h"

static bool save_frames(const Level *level, Stepper *stepper, const char *path, bool steps,
                        Error *error) {
    const char *dot = strrchr(path, '.');
    const int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    Canvas *canvas = slide_canvas(level, steps);
    Buffer name = {0};
    const int64_t last = stepper->shown.ending.steps;
    bool saved = true;
    for (int64_t step = steps ? 0 : last; saved && step <= last; step++) {
        stepper->wanted = step;
        stepper_work(stepper, LAST_STEP);
        draw_slide(canvas, level, &stepper->shown, steps);
        name.size = 0;
        buffer_printf(&name, "%.*s-%03d%s", stem, path, (int)step, path + stem);
        saved = canvas_save(canvas, steps ? name.bytes : path, error);
    }
    buffer_free(&name);
    canvas_destroy(canvas);
    return saved;
}

bool slides_save(const Level *level, Query query, const char *path, bool steps, Error *error) {
    Stepper stepper = {.wanted = LAST_STEP};
    stepper_use(&stepper, level->grid);
    stepper_ask(&stepper, query);
    stepper_work(&stepper, LAST_STEP);
    stepper_judge(&stepper, LAST_STEP);
    bool saved = false;
    if (stepper.shown.ending.status == SEARCH_INVALID) {
        error_set(error, "%s", search_problem(stepper.search));
    } else if (steps && stepper.shown.ending.steps >= MAX_SLIDES) {
        error_at(error, path, 0,
                 "this search needs %s frames, and the limit is %d; use nearer ends",
                 label_count(stepper.shown.ending.steps + 1).text, MAX_SLIDES);
    } else {
        saved = save_frames(level, &stepper, path, steps, error);
    }
    stepper_free(&stepper);
    return saved;
}
