#include "report/world_picture.h"

#include "base/integer.h"
#include "formats/map/level_text.h"

enum { COLUMNS = 35, ROWS = 17, MAX_PANELS = 2, MIN_PANEL_WIDTH = 10 };

typedef struct Sheet {
    Tile corner, size;
    char rows[ROWS][COLUMNS + 1];
} Sheet;

static void paint(Sheet *sheet, Tile tile, char letter) {
    const int32_t x = tile.x - sheet->corner.x, y = tile.y - sheet->corner.y;
    if (x >= 0 && x < sheet->size.x && y >= 0 && y < sheet->size.y) {
        sheet->rows[y][x] = letter;
    }
}

static void paint_guard(Sheet *sheet, const World *world, int32_t index) {
    if (world->guards[index].phase != PHASE_OUT) {
        paint(sheet, world_to_tile(world->guards[index].at), "0123456789E"[int_min(index, 10)]);
    }
}

static void paint_world(Sheet *sheet, const World *world, Entity subject) {
    for (int32_t i = 0; i < sheet->size.x * sheet->size.y; i++) {
        const Tile tile = {sheet->corner.x + i % sheet->size.x,
                           sheet->corner.y + i / sheet->size.x};
        const Terrain terrain = level_terrain(world->level, tile);
        paint(sheet, tile, terrain_door(terrain) & ~world->shut ? '/' : TERRAIN_LETTERS[terrain]);
    }
    for (int32_t i = 0; i < world->key_count; i++) {
        if (!world->keys[i].taken && world->keys[i].carrier == NOBODY) {
            paint(sheet, world->keys[i].tile, 'k');
        }
    }
    const Plan *plan = subject.kind == ENTITY_GUARD ? &world->guards[subject.index].plan : NULL;
    for (int32_t i = 0; plan && plan->held && i < plan->route.length; i++) {
        paint(sheet, plan->route.tiles[i], '*');
    }
    for (int32_t i = 0; i < world->guard_count; i++) {
        paint_guard(sheet, world, i);
    }
    paint(sheet, world_to_tile(world->player.at), 'P');
    if (plan) {
        paint_guard(sheet, world, subject.index); // on top of all else
    }
}

void world_picture(Buffer *out, const Panel *panels, int32_t count, Entity subject,
                   const char *indent) {
    const World *world = panels[0].world;
    const Level *level = world->level;
    const bool of_guard = subject.kind == ENTITY_GUARD;
    const Tile focus = world_to_tile(of_guard ? world->guards[subject.index].at : world->player.at);
    const Tile size = {int_min(level->width, COLUMNS), int_min(level->height, ROWS)};
    const Tile corner = {int_clamp(focus.x - size.x / 2, 0, level->width - size.x),
                         int_clamp(focus.y - size.y / 2, 0, level->height - size.y)};

    Sheet sheets[MAX_PANELS];
    for (int32_t i = 0; i < count; i++) {
        sheets[i] = (Sheet){.corner = corner, .size = size};
        paint_world(&sheets[i], panels[i].world, subject);
    }
    const int width = int_max(size.x, MIN_PANEL_WIDTH) + 4;
    for (int32_t y = -1; y < size.y; y++) {
        buffer_add(out, indent);
        for (int32_t i = 0; i < count; i++) {
            buffer_printf(out, "%-*s", i + 1 < count ? width : 0,
                          y < 0 ? panels[i].title : sheets[i].rows[y]);
        }
        buffer_add(out, "\n");
    }
    buffer_printf(out, "%sP player, 0-9 and E guards, %s/ open door; the top left is %d,%d\n",
                  indent, of_guard ? "* this guard's route, " : "", corner.x, corner.y);
}
