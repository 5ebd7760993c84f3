#include "app/sketch/brush.h"

#include <stdlib.h>
#include <string.h>

#include "app/sketch/roster.h"
#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/level_text.h"
#include "formats/tile_text.h"
#include "sim/level/placement.h"

// Up to this many tiles of ground are changed with grid_set_cost(). After any other edit the level
// is read again from its text.
enum { MOST_QUICK_DABS = 1024 };

// One call's worth of painting.
typedef struct Dabs {
    Sketch *sketch;
    char letter;
    Tile tiles[MOST_QUICK_DABS];
    int32_t count;
    bool quick;
} Dabs;

bool is_ground_letter(char letter) {
    return letter && strchr("#.=~w", letter);
}

static bool is_post(const Sketch *sketch, Tile tile) {
    for (int32_t guard = 0; guard < sketch->level->guard_count; guard++) {
        const GuardStart *start = &sketch->level->guards[guard];
        for (int32_t i = 0; roster_has_route(sketch, guard) && i < start->post_count; i++) {
            if (tile_equal(start->posts[i], tile)) {
                return true;
            }
        }
    }
    return false;
}

// The lab's S and G count as floor, since saving puts them where the ends are.
static char letter_under_brush(const Sketch *sketch, Tile tile) {
    const char letter = sketch_letter(sketch, tile);
    return (char)(sketch->use == FOR_SEARCH && (letter == 'S' || letter == 'G') ? '.' : letter);
}

static bool lab_spares(const Sketch *sketch, Tile tile, char letter) {
    const bool is_end = tile_equal(tile, sketch->start) || tile_equal(tile, sketch->goal);
    return !is_ground_letter(letter_under_brush(sketch, tile)) || is_post(sketch, tile) ||
           (is_end && letter != '.');
}

static void dab(Dabs *dabs, Tile tile) {
    Sketch *sketch = dabs->sketch;
    Level *level = sketch->level;
    const char old = letter_under_brush(sketch, tile);
    if (!old || (sketch->use == FOR_SEARCH && lab_spares(sketch, tile, dabs->letter))) {
        return;
    }
    const int32_t index = tile.y * level->width + tile.x;
    const Terrain terrain = terrain_of_letter(dabs->letter);
    const uint8_t cost = terrain_cost(terrain, &level->tuning);
    if (old == dabs->letter && (!level->costs || level->costs[index] == cost)) {
        return;
    }
    if (dabs->letter == 'P' && level->has_player) {
        *draft_at(&sketch->draft, level->player) = '.';
    }
    level->terrain[index] = (uint8_t)terrain;
    if (level->costs) {
        level->costs[index] = cost;
    }
    *draft_at(&sketch->draft, tile) = dabs->letter;
    dabs->quick = dabs->quick && dabs->count < MOST_QUICK_DABS && is_ground_letter(old) &&
                  !is_post(sketch, tile);
    dabs->tiles[dabs->count++ % MOST_QUICK_DABS] = tile;
}

static void change_level_in_place(const Dabs *dabs) {
    Sketch *sketch = dabs->sketch;
    Level *level = sketch->level;
    const uint8_t cost = terrain_cost(terrain_of_letter(dabs->letter), &level->tuning);
    for (int32_t i = 0; i < dabs->count; i++) {
        grid_set_cost(level->grid, dabs->tiles[i], cost);
        grid_set_cost(level->shortcut_grid, dabs->tiles[i], cost);
    }
    for (int32_t guard = 0; guard < level->guard_count; guard++) {
        if (!roster_has_route(sketch, guard)) {
            level->guards[guard].post_count = 0;
            pick_posts(level, &level->guards[guard]);
        }
    }
    sketch->in_stroke = true;
    sketch->edition++;
}

static Dabs begin(Sketch *sketch, char letter) {
    return (Dabs){.sketch = sketch, .letter = letter, .quick = is_ground_letter(letter)};
}

static void finish(const Dabs *dabs) {
    Sketch *sketch = dabs->sketch;
    if (dabs->count > 0 && dabs->quick) {
        change_level_in_place(dabs);
    } else if (dabs->count > 0) {
        roster_follow(sketch, (Shift){0});
        sketch_reread(sketch);
    }
}

// Each step goes along whichever axis is further behind the straight line.
void brush_line(Sketch *sketch, Tile from, Tile to, char letter) {
    const Tile size = {abs(to.x - from.x), abs(to.y - from.y)};
    Dabs dabs = begin(sketch, letter);
    dab(&dabs, from);
    for (Tile done = {0, 0}; !tile_equal(done, size);) {
        if ((2 * done.x + 1) * size.y < (2 * done.y + 1) * size.x) {
            from.x += to.x > from.x ? 1 : -1;
            done.x++;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            done.y++;
        }
        dab(&dabs, from);
    }
    finish(&dabs);
}

void brush_box(Sketch *sketch, Tile from, Tile to, char letter) {
    const Tile first = {int_min(from.x, to.x), int_min(from.y, to.y)};
    Dabs dabs = begin(sketch, letter);
    for (int32_t y = 0; y <= abs(to.y - from.y); y++) {
        for (int32_t x = 0; x <= abs(to.x - from.x); x++) {
            dab(&dabs, (Tile){first.x + x, first.y + y});
        }
    }
    finish(&dabs);
}

void brush_fill(Sketch *sketch, Tile tile, char letter) {
    static const Tile steps[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const char old = sketch_letter(sketch, tile);
    Dabs dabs = begin(sketch, letter);
    int32_t capacity = 0;
    Tile *waiting = must_grow(NULL, &capacity, 1, sizeof tile);
    waiting[0] = tile;
    for (int32_t count = 1; count > 0;) {
        tile = waiting[--count];
        waiting = must_grow(waiting, &capacity, count + COUNT_OF(steps), sizeof tile);
        for (int32_t i = 0; i < COUNT_OF(steps); i++) {
            const Tile next = {tile.x + steps[i].x, tile.y + steps[i].y};
            const int32_t painted = dabs.count;
            if (sketch_letter(sketch, next) == old) {
                dab(&dabs, next);
            }
            waiting[count] = next;
            count += dabs.count > painted;
        }
    }
    free(waiting);
    finish(&dabs);
}

bool brush_move(Sketch *sketch, Tile from, Tile to) {
    const char letter = sketch_letter(sketch, from);
    if (!letter || tile_equal(from, to) || !is_ground_letter(sketch_letter(sketch, to))) {
        return false;
    }
    *draft_at(&sketch->draft, from) = '.';
    *draft_at(&sketch->draft, to) = letter;
    roster_follow(sketch, (Shift){.from = from, .to = to});
    return sketch_reread(sketch);
}

// Which sides of the level are all wall.
typedef struct Border {
    bool left, right, top, bottom;
} Border;

static bool all_wall(const Sketch *sketch, Tile tile, Tile step) {
    while (sketch_letter(sketch, tile) == '#') {
        tile = (Tile){tile.x + step.x, tile.y + step.y};
    }
    return !sketch_letter(sketch, tile);
}

static void paint_border(Draft *draft, Border border, char letter) {
    for (int32_t y = 0; y < draft->height; y++) {
        char *row = draft_at(draft, (Tile){0, y});
        if ((border.top && y == 0) || (border.bottom && y == draft->height - 1)) {
            memset(row, letter, (size_t)draft->width);
        }
        memset(row, letter, border.left);
        memset(row + draft->width - 1, letter, border.right);
    }
}

// A line such as "prompt 12,4: ..." names a tile, so it moves with that tile, or goes with it.
static void move_prompts(Draft *draft, Tile by) {
    Buffer head = {0};
    const char *copied = buffer_span(&draft->head, 0).at;
    Span key, value;
    for (Lines lines = lines_of(buffer_span(&draft->head, 0));
         lines_next_filled(&lines) && level_header_split(lines.text, &key, &value);) {
        Tile tile;
        if (!span_starts_with(key, "prompt") ||
            !tile_parse(span_trim(span_skip(key, strlen("prompt"))), &tile)) {
            continue;
        }
        tile = (Tile){tile.x + by.x, tile.y + by.y};
        const bool kept = draft_contains(draft, tile);
        buffer_add_span(&head, (Span){copied, (size_t)(lines.raw.at - copied)});
        if (kept) {
            buffer_printf(&head, "prompt %d,%d", tile.x, tile.y);
        }
        copied = kept ? key.at + key.size : lines.rest.at;
    }
    buffer_add(&head, copied);
    buffer_free(&draft->head);
    draft->head = head;
}

void brush_resize(Sketch *sketch, Tile size, Tile origin) {
    Draft *draft = &sketch->draft;
    const Tile last = {draft->width - 1, draft->height - 1};
    if (size.x == draft->width && size.y == draft->height) {
        return;
    }
    const Border border = {.left = all_wall(sketch, (Tile){0, 0}, (Tile){0, 1}),
                           .right = all_wall(sketch, (Tile){last.x, 0}, (Tile){0, 1}),
                           .top = all_wall(sketch, (Tile){0, 0}, (Tile){1, 0}),
                           .bottom = all_wall(sketch, (Tile){0, last.y}, (Tile){1, 0})};
    paint_border(draft, border, '.');
    draft_resize(draft, size.x, size.y, origin, '.');
    paint_border(draft, border, '#');
    move_prompts(draft, origin);
    roster_follow(sketch, (Shift){.by = origin});
    sketch_reread(sketch);
}
