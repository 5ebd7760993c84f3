// A whole game, to copy and change: collect the coins while an enemy patrols, chases and flees.
// Walk with the arrow keys or WASD, push through cracked walls, and press R to start again.
//
// The enemy does three things on each tick. A state machine chooses what it wants. A path cache
// says whether its route will still do, and runs A* if not. A follower walks it along that route.
#include <SDL.h>
#include <stdlib.h>

#include "agent/follower.h"
#include "agent/fsm.h"
#include "agent/path_cache.h"
#include "path/nearest.h"

enum { WIDTH = 24, HEIGHT = 13, TILE_PIXELS = 40, POST_COUNT = 4 };

// # wall   + cracked wall   ~ mud   $ coin   * charm, which frightens the enemy
static const char level[HEIGHT][WIDTH + 1] = {
    "########################", //
    "#...#......#..........$#", //
    "#...+......#..~~~..##..#", //
    "#.*.#..##.....~~~..##..#", //
    "#####..##.....~~~......#", //
    "#......##..##......##+##", //
    "#..~~......#$......#...#", //
    "#..~~......####....#.$.#", //
    "#......##..........#####", //
    "###+#..##...~~~~.......#", //
    "#...#.......~~~~..###..#", //
    "#$..+......#......*#$..#", //
    "########################",
};
static const Tile player_start = {2, 2};
static const Tile posts[POST_COUNT] = {{21, 1}, {9, 1}, {5, 10}, {17, 10}};

// Distances are in world units, and speeds in units a tick: 4000 is four tiles a second.
enum { RADIUS = TILE_UNITS / 4, PLAYER_SPEED = 5000, CHARM_TICKS = 5 * TICKS_PER_SECOND };
enum { NOTICE_RANGE = 6 * TILE_UNITS, FORGET_RANGE = 9 * TILE_UNITS };

// Plan again when the target has moved more than a tile, or every 15 to 20 ticks.
static const ReplanPolicy policy = {.distance = TILE_UNITS, .min_ticks = 15, .max_ticks = 20};

typedef enum State { PATROL, CHASE, FLEE } State;

static const struct {
    const char *name;
    int32_t speed;
    uint32_t color;
} states[] = {
    [PATROL] = {"patrol", 2500, 0xF2C14E},
    [CHASE] = {"chase", 4400, 0xF2545B},
    [FLEE] = {"flee", 4000, 0x6CA6FF},
};

typedef struct Enemy {
    Vec at;
    State state;
    int32_t post; // the one that it is walking to
    Plan plan;
} Enemy;

// The state machine passes a `struct FsmContext` to its conditions. Here that is the whole game.
typedef struct FsmContext {
    char tiles[HEIGHT][WIDTH];
    Grid *grid;
    Search *search;
    Vec player;
    Enemy enemy;
    int32_t tick, coins_left, charm_ends;
    bool caught;
} Game;

static void require(bool ok) {
    if (!ok) {
        SDL_Log("cannot go on: %s", *SDL_GetError() ? SDL_GetError() : "out of memory");
        exit(1);
    }
}

static uint8_t cost_of(char tile) {
    return tile == '#' || tile == '+' ? COST_WALL : tile == '~' ? 3 * COST_FLOOR : COST_FLOOR;
}

static void game_start(Game *game) {
    *game = (Game){.player = tile_to_world(player_start), .enemy.at = tile_to_world(posts[0])};
    uint8_t costs[HEIGHT * WIDTH];
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            game->tiles[y][x] = level[y][x];
            game->coins_left += level[y][x] == '$';
            costs[y * WIDTH + x] = cost_of(level[y][x]);
        }
    }
    game->grid = grid_create(WIDTH, HEIGHT, costs);
    game->search = game->grid ? search_create(game->grid) : NULL;
    require(game->search != NULL);
}

static void game_end(Game *game) {
    route_free(&game->enemy.plan.route);
    search_destroy(game->search);
    grid_destroy(game->grid);
}

static bool afraid(const Game *game) {
    return game->tick < game->charm_ends;
}

static bool calm(const Game *game) {
    return !afraid(game);
}

static bool player_near(const Game *game) {
    return vec_within(game->enemy.at, game->player, NOTICE_RANGE);
}

static bool player_far(const Game *game) {
    return !vec_within(game->enemy.at, game->player, FORGET_RANGE);
}

// The first row that fits is taken.
static const Transition transitions[] = {
    {.from = PATROL, .to = FLEE, .when = afraid},
    {.from = PATROL, .to = CHASE, .when = player_near},
    {.from = CHASE, .to = FLEE, .when = afraid},
    {.from = CHASE, .to = PATROL, .when = player_far},
    {.from = FLEE, .to = PATROL, .when = calm},
};
static const Fsm fsm = FSM_OF(transitions);

static Tile choose_goal(const Game *game) {
    if (game->enemy.state != FLEE) {
        return game->enemy.state == CHASE ? world_to_tile(game->player) : posts[game->enemy.post];
    }
    Tile farthest = posts[0];
    for (int32_t i = 1; i < POST_COUNT; i++) {
        if (vec_length(vec_sub(tile_to_world(posts[i]), game->player)) >
            vec_length(vec_sub(tile_to_world(farthest), game->player))) {
            farthest = posts[i];
        }
    }
    return farthest;
}

static void move_enemy(Game *game) {
    Enemy *enemy = &game->enemy;
    Plan *plan = &enemy->plan;
    const Transition *taken = fsm_step(&fsm, (int32_t)enemy->state, game);
    if (taken) {
        enemy->state = (State)taken->to;
        plan_drop(plan, game->tick);
    } else if (enemy->state == PATROL && route_finished(&plan->route)) {
        enemy->post = (enemy->post + 1) % POST_COUNT;
        plan_drop(plan, game->tick);
    }

    const Vec target = enemy->state == PATROL ? tile_to_world(posts[enemy->post]) : game->player;
    if (replan_reason(plan, &policy, game->tick, target) != REPLAN_NONE) {
        plan_renew(plan, &policy, game->tick, target, (uint64_t)game->tick);
        const Tile start = world_to_tile(enemy->at);
        const Tile goal = grid_nearest(game->grid, start, choose_goal(game)); // it may be walled in
        require(plan_search(plan, game->search, start, goal, &(SearchOptions){.moves = MOVES_8}));
    }
    enemy->at = route_follow(&plan->route, game->grid, enemy->at, states[enemy->state].speed);
}

// Moves the player unless a corner would be in a wall. A cracked wall gives way when it is pushed.
static void move_player(Game *game, int32_t dx, int32_t dy) {
    const int32_t speed = PLAYER_SPEED * COST_FLOOR / cost_underfoot(game->grid, game->player);
    const Vec to = vec_add(game->player, (Vec){dx * speed / 10, dy * speed / 10});
    for (int32_t i = 0; i < 4; i++) {
        const Vec corner = {i % 2 ? RADIUS : -RADIUS, i / 2 ? RADIUS : -RADIUS};
        const Tile tile = world_to_tile(vec_add(to, corner));
        if (game->tiles[tile.y][tile.x] == '+') {
            game->tiles[tile.y][tile.x] = '.';
            grid_set_cost(game->grid, tile, COST_FLOOR); // the enemy's next plan will know
        }
        if (grid_cost(game->grid, tile) == COST_WALL) {
            return;
        }
    }
    game->player = to;
}

static void update(Game *game, const uint8_t *keys) {
    const int32_t dx = (keys[SDL_SCANCODE_RIGHT] | keys[SDL_SCANCODE_D]) -
                       (keys[SDL_SCANCODE_LEFT] | keys[SDL_SCANCODE_A]);
    const int32_t dy = (keys[SDL_SCANCODE_DOWN] | keys[SDL_SCANCODE_S]) -
                       (keys[SDL_SCANCODE_UP] | keys[SDL_SCANCODE_W]);
    const int32_t tenths = dx && dy ? 7 : 10; // so that a diagonal is no faster
    move_player(game, dx * tenths, 0);        // one axis at a time, to slide along walls
    move_player(game, 0, dy * tenths);

    const Tile here = world_to_tile(game->player);
    char *tile = &game->tiles[here.y][here.x];
    if (*tile == '$' || *tile == '*') {
        game->coins_left -= *tile == '$';
        game->charm_ends = *tile == '*' ? game->tick + CHARM_TICKS : game->charm_ends;
        *tile = '.';
    }
    move_enemy(game);
    game->caught = calm(game) && vec_within(game->enemy.at, game->player, 2 * RADIUS);
    game->tick++;
}

static void draw_square(SDL_Renderer *renderer, Vec centre, int32_t side, uint32_t color) {
    const SDL_Rect square = {centre.x / (TILE_UNITS / TILE_PIXELS) - side / 2,
                             centre.y / (TILE_UNITS / TILE_PIXELS) - side / 2, side, side};
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255);
    SDL_RenderFillRect(renderer, &square);
}

static void draw(SDL_Window *window, SDL_Renderer *renderer, const Game *game) {
    static const struct {
        int32_t side;
        uint32_t color;
    } looks[128] = {['#'] = {40, 0x465069},
                    ['+'] = {34, 0x8C7B6B},
                    ['~'] = {40, 0x3D2F23},
                    ['$'] = {14, 0xFFE9A8},
                    ['*'] = {14, 0xC792EA}};
    SDL_SetRenderDrawColor(renderer, 0x14, 0x18, 0x22, 255);
    SDL_RenderClear(renderer);
    for (Tile tile = {0, 0}; tile.y < HEIGHT; tile.y++) {
        for (tile.x = 0; tile.x < WIDTH; tile.x++) {
            const uint8_t letter = (uint8_t)game->tiles[tile.y][tile.x];
            if (looks[letter].side > 0) {
                draw_square(renderer, tile_to_world(tile), looks[letter].side, looks[letter].color);
            }
        }
    }
    const Enemy *enemy = &game->enemy;
    const Route *route = &enemy->plan.route;
    for (int32_t i = route->waypoint; i < route->length; i++) {
        draw_square(renderer, tile_to_world(route->tiles[i]), 6, states[enemy->state].color);
    }
    draw_square(renderer, enemy->at, 24, states[enemy->state].color);
    draw_square(renderer, game->player, 20, 0x5EEAD4);
    SDL_RenderPresent(renderer);

    char title[64];
    SDL_snprintf(title, sizeof title, "Chase - coins left: %d - %s", game->coins_left,
                 game->coins_left == 0 ? "you win! Press R"
                 : game->caught        ? "caught! Press R"
                                       : states[enemy->state].name);
    SDL_SetWindowTitle(window, title);
}

int main(int argc, char **argv) {
    (void)argc, (void)argv;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    require(SDL_Init(SDL_INIT_VIDEO) == 0 &&
            SDL_CreateWindowAndRenderer(WIDTH * TILE_PIXELS, HEIGHT * TILE_PIXELS, 0, &window,
                                        &renderer) == 0);
    Game game;
    game_start(&game);
    uint64_t ticks_run = SDL_GetTicks64() * TICKS_PER_SECOND / 1000;
    for (bool open = true; open; SDL_Delay(4)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            open &= event.type != SDL_QUIT;
            if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_R) {
                game_end(&game);
                game_start(&game);
            }
        }
        // The rules run 60 times a second however fast the screen is, but skip a long stall.
        const uint64_t due = SDL_GetTicks64() * TICKS_PER_SECOND / 1000;
        for (; ticks_run < due; ticks_run++) {
            if (due - ticks_run <= 5 && !game.caught && game.coins_left > 0) {
                update(&game, SDL_GetKeyboardState(NULL));
            }
        }
        draw(window, renderer, &game);
    }
    game_end(&game);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
