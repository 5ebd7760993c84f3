#include "view/scenery.h"

#include "base/random.h"
#include "gfx/shapes.h"

typedef struct Palette {
    Color floor, grid, wall, wall_top, wall_side;
} Palette;

// Where marks are to be drawn.
typedef struct Ground {
    Canvas *canvas;
    Tile tile;
    uint64_t chance; // the tile's own random bits
    Color color;
} Ground;

typedef void Marks(const Ground *on, Box box);

static Point somewhere_in(Box box, uint64_t chance) {
    return box_at(box, 0.25F + (float)(chance >> 8 & 15) / 30,
                  0.3F + (float)(chance >> 12 & 15) / 40);
}

static void tufts(const Ground *on, Box box) {
    const Point root = somewhere_in(box, on->chance);
    for (int32_t blade = -1; blade <= 1 && on->chance % 5 == 0; blade++) {
        const Point from = point_moved(root, (float)blade * 0.06F * box.w, 0.1F * box.w);
        draw_line(on->canvas, from, point_along(from, (float)blade * 0.5F - TURN / 4, 0.2F * box.w),
                  box.w * 0.045F, on->color);
    }
}

static void leaves(const Ground *on, Box box) {
    draw_disc(on->canvas, somewhere_in(box, on->chance), box.w * 0.13F, on->color);
    draw_disc(on->canvas, somewhere_in(box, on->chance >> 16), box.w * 0.08F, on->color);
}

static void planks(const Ground *on, Box box) {
    for (int32_t half = 0; half < 2; half++) {
        const float top = box_at(box, 0, (float)half / 2).y;
        draw_box(on->canvas, (Box){box.x, top, box.w, canvas_hairline(on->canvas)}, on->color);
        if ((on->tile.x + 2 * half + on->tile.y) % 4 == 0) {
            draw_box(on->canvas, (Box){box.x, top, canvas_hairline(on->canvas), box.h / 2},
                     on->color);
        }
    }
}

static void ribs(const Ground *on, Box box) {
    for (int32_t rib = 0; rib < 3; rib++) {
        const Point at = box_at(box, ((float)rib + 0.5F) / 3, 0.5F);
        draw_box(on->canvas, box_around(at, box.w * 0.07F, box.h * 0.6F), on->color);
    }
}

static void rivets(const Ground *on, Box box) {
    const Point at = box_at(box, on->tile.x % 2 ? 0.82F : 0.18F, on->tile.y % 2 ? 0.82F : 0.18F);
    draw_disc(on->canvas, at, box.w * 0.05F, on->color);
}

static void bricks(const Ground *on, Box box) {
    const float thin = canvas_hairline(on->canvas);
    draw_box(on->canvas, box_around(box_centre(box), box.w, thin), on->color);
    draw_box(on->canvas, box_around(box_at(box, 0.25F, 0.27F), thin, box.h * 0.46F), on->color);
    draw_box(on->canvas, box_around(box_at(box, 0.75F, 0.73F), thin, box.h * 0.46F), on->color);
}

static void chequers(const Ground *on, Box box) {
    if ((on->tile.x + on->tile.y) % 2) {
        draw_box(on->canvas, box, color_fade(on->color, 0.55F));
    }
}

static void studs(const Ground *on, Box box) {
    Point corners[4];
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = point_along(box_centre(box), (float)i * TURN / 4, box.w * 0.15F);
    }
    draw_polygon(on->canvas, corners, 4, on->color);
}

static void flakes(const Ground *on, Box box) {
    const Point at = somewhere_in(box, on->chance);
    for (int32_t arm = 0; arm < 3 && on->chance % 9 == 0; arm++) {
        const float angle = TURN * ((float)arm / 6 + 0.25F);
        draw_line(on->canvas, point_along(at, angle, -0.15F * box.w),
                  point_along(at, angle, 0.15F * box.w), box.w * 0.04F, on->color);
    }
}

static void glints(const Ground *on, Box box) {
    if (on->chance % 2 == 0) {
        draw_line(on->canvas, box_at(box, 0.25F, 0.6F), box_at(box, 0.55F, 0.25F), box.w * 0.06F,
                  on->color);
        draw_line(on->canvas, box_at(box, 0.55F, 0.62F), box_at(box, 0.7F, 0.45F), box.w * 0.06F,
                  on->color);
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
        looks[look].floor(&(Ground){canvas, tile, random_at(0, tile.x, tile.y), theme->grid}, box);
    }
}

void draw_wall_marks(Canvas *canvas, const Theme *theme, Scenery look, Tile tile, Box box) {
    if (looks[look].wall) {
        const Color color = color_mix(theme->wall, theme->wall_top, 0.3F);
        looks[look].wall(&(Ground){canvas, tile, random_at(0, tile.x, tile.y), color}, box);
    }
}
