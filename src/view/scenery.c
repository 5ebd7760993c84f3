#include "view/scenery.h"

#include "base/random.h"
#include "gfx/shapes.h"

typedef struct Palette {
    Color floor, grid, wall, wall_top, wall_side;
} Palette;

// `chance` is the tile's own random bits.
typedef void Marks(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color);

static float hairline(const Canvas *canvas) {
    return greater(floorf(canvas->scale), 1) / canvas->scale;
}

static Point somewhere_in(Box box, uint64_t chance) {
    return box_at(box, 0.25F + (float)(chance >> 8 & 15) / 30,
                  0.3F + (float)(chance >> 12 & 15) / 40);
}

static void tufts(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)tile;
    const Point root = somewhere_in(box, chance);
    for (int32_t blade = -1; blade <= 1 && chance % 5 == 0; blade++) {
        const Point from = point_moved(root, (float)blade * 0.06F * box.w, 0.1F * box.w);
        draw_line(canvas, from, point_along(from, (float)blade * 0.5F - TURN / 4, 0.2F * box.w),
                  box.w * 0.045F, color);
    }
}

static void leaves(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)tile;
    draw_disc(canvas, somewhere_in(box, chance), box.w * 0.13F, color);
    draw_disc(canvas, somewhere_in(box, chance >> 16), box.w * 0.08F, color);
}

static void planks(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)chance;
    for (int32_t half = 0; half < 2; half++) {
        const float top = box_at(box, 0, (float)half / 2).y;
        draw_box(canvas, (Box){box.x, top, box.w, hairline(canvas)}, color);
        if ((tile.x + 2 * half + tile.y) % 4 == 0) {
            draw_box(canvas, (Box){box.x, top, hairline(canvas), box.h / 2}, color);
        }
    }
}

static void ribs(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)tile, (void)chance;
    for (int32_t rib = 0; rib < 3; rib++) {
        const Point at = box_at(box, ((float)rib + 0.5F) / 3, 0.5F);
        draw_box(canvas, box_around(at, box.w * 0.07F, box.h * 0.6F), color);
    }
}

static void rivets(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)chance;
    const Point at = box_at(box, tile.x % 2 ? 0.82F : 0.18F, tile.y % 2 ? 0.82F : 0.18F);
    draw_disc(canvas, at, box.w * 0.05F, color);
}

static void bricks(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)tile, (void)chance;
    const float thin = hairline(canvas);
    draw_box(canvas, box_around(box_centre(box), box.w, thin), color);
    draw_box(canvas, box_around(box_at(box, 0.25F, 0.27F), thin, box.h * 0.46F), color);
    draw_box(canvas, box_around(box_at(box, 0.75F, 0.73F), thin, box.h * 0.46F), color);
}

static void chequers(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)chance;
    if ((tile.x + tile.y) % 2) {
        draw_box(canvas, box, color_fade(color, 0.55F));
    }
}

static void studs(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)tile, (void)chance;
    Point corners[4];
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = point_along(box_centre(box), (float)i * TURN / 4, box.w * 0.15F);
    }
    draw_polygon(canvas, corners, 4, color);
}

static void flakes(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)tile;
    const Point at = somewhere_in(box, chance);
    for (int32_t arm = 0; arm < 3 && chance % 9 == 0; arm++) {
        const float angle = TURN * ((float)arm / 6 + 0.25F);
        draw_line(canvas, point_along(at, angle, -0.15F * box.w),
                  point_along(at, angle, 0.15F * box.w), box.w * 0.04F, color);
    }
}

static void glints(Canvas *canvas, Box box, Tile tile, uint64_t chance, Color color) {
    (void)tile;
    if (chance % 2 == 0) {
        draw_line(canvas, box_at(box, 0.25F, 0.6F), box_at(box, 0.55F, 0.25F), box.w * 0.06F,
                  color);
        draw_line(canvas, box_at(box, 0.55F, 0.62F), box_at(box, 0.7F, 0.45F), box.w * 0.06F,
                  color);
    }
}

// Night is the theme as it is.
static const struct {
    Palette dark, light;
    Marks *floor, *wall;
    bool gridless;
} looks[SCENERY_COUNT] = {
    [SCENERY_GARDEN] = {{0xFF0F1E1C, 0xFF1A302B, 0xFF214B3B, 0xFF428463, 0xFF153329},
                        {0xFFF7FCF3, 0xFFDDEBD5, 0xFF84AE84, 0xFFB4D4AB, 0xFF5C8761},
                        tufts,
                        leaves,
                        true},
    [SCENERY_HARBOUR] = {{0xFF171B22, 0xFF232933, 0xFF34505A, 0xFF5E8C97, 0xFF21353D},
                         {0xFFFDFBF6, 0xFFECE6DA, 0xFF7FA5AD, 0xFFB0CED3, 0xFF587D86},
                         planks,
                         ribs,
                         true},
    [SCENERY_FOUNDRY] = {{0xFF1A171B, 0xFF272228, 0xFF55333A, 0xFF93585C, 0xFF382126},
                         {0xFFFCFAFA, 0xFFEBE4E5, 0xFFBC8F8D, 0xFFDDBAB6, 0xFF916463},
                         rivets,
                         bricks,
                         false},
    [SCENERY_VAULT] = {{0xFF16142A, 0xFF211E3B, 0xFF40366B, 0xFF7868B4, 0xFF2A234B},
                       {0xFFFDFCFF, 0xFFE9E5F6, 0xFFA398C8, 0xFFCAC2E4, 0xFF786CA2},
                       chequers,
                       studs,
                       true},
    [SCENERY_FROST] = {{0xFF142230, 0xFF203447, 0xFF5B7C97, 0xFFBBD9EA, 0xFF3A556E},
                       {0xFFF8FDFF, 0xFFD9EAF4, 0xFF9ABBD0, 0xFFD6E9F3, 0xFF678CA8},
                       flakes,
                       glints,
                       true},
};

Theme scenery_theme(const Theme *theme, Scenery look) {
    const Palette *palette = theme->light ? &looks[look].light : &looks[look].dark;
    Theme themed = *theme;
    if (look != SCENERY_NIGHT) {
        themed.floor = palette->floor;
        themed.road = color_mix(palette->floor, theme->text, 0.1F);
        themed.grid = palette->grid;
        themed.wall = palette->wall;
        themed.wall_top = palette->wall_top;
        themed.wall_side = palette->wall_side;
    }
    return themed;
}

bool scenery_has_grid(Scenery look) {
    return !looks[look].gridless;
}

void draw_floor_marks(Canvas *canvas, const Theme *theme, Scenery look, Tile tile, Box box) {
    if (looks[look].floor) {
        looks[look].floor(canvas, box, tile, random_at(0, tile.x, tile.y), theme->grid);
    }
}

void draw_wall_marks(Canvas *canvas, const Theme *theme, Scenery look, Tile tile, Box box) {
    if (looks[look].wall) {
        looks[look].wall(canvas, box, tile, random_at(0, tile.x, tile.y),
                         color_mix(theme->wall, theme->wall_top, 0.3F));
    }
}
