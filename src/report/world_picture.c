#include "report/world_picture.h"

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
        paint(sheet, world_to_tile(world->guards[index].at),
              "0123456789E"[index < 10 ? index : 10]);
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

// The first of `size` tiles along one side that are centred on `focus` as far as the map allows.
static int32_t window_start(int32_t focus, int32_t size, int32_t side) {
    const int32_t start = focus - size / 2;
    return start < 0 ? 0 : start > side - size ? side - size : start;
}

void world_picture(Buffer *out, const Panel *panels, int32_t count, Entity subject,
                   const char *indent) {
    const World *world = panels[0].world;
    const Level *level = world->level;
    const bool of_guard = subject.kind == ENTITY_GUARD;
    const Tile focus = world_to_tile(of_guard ? world->guards[subject.index].at : world->player.at);
    const Tile size = {level->width < COLUMNS ? level->width : COLUMNS,
                       level->height < ROWS ? level->height : ROWS};
    const Tile corner = {window_start(focus.x, size.x, level->width),
                         window_start(focus.y, size.y, level->height)};

    Sheet canvases[MAX_PANELS];
    for (int32_t i = 0; i < count; i++) {
        canvases[i] = (Sheet){.corner = corner, .size = size};
        paint_world(&canvases[i], panels[i].world, subject);
    }
    const int width = (size.x > MIN_PANEL_WIDTH ? size.x : MIN_PANEL_WIDTH) + 4;
    for (int32_t y = -1; y < size.y; y++) {
        buffer_add(out, indent);
        for (int32_t i = 0; i < count; i++) {
            buffer_printf(out, "%-*s", i + 1 < count ? width : 0,
                          y < 0 ? panels[i].title : canvases[i].rows[y]);
        }
        buffer_add(out, "\n");
    }
    buffer_printf(out, "%sP player, 0-9 and E guards, %s/ open door; the top left is %d,%d\n",
                  indent, of_guard ? "* this guard's route, " : "", corner.x, corner.y);
}
