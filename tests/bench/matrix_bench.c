// The worst tick of 1,000 guards on 512x512, on each kind of map and whatever they are doing, and
// 10,000 chasers being recorded. The unit is a flood: one whole Dijkstra search of the same map.
//
// A game is the same each time, so it is played twice and each tick counts at its quicker time.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "bench.h"
#include "formats/map/map.h"
#include "replay/playback/recorder.h"
#include "search/boards.h"
#include "sim/player/bot.h"
#include "support/game.h"

enum { SIDE = 512, TICKS = 600, PLAYS = 2, ROOM_X = 180, ROOM_Y = 200, ROOM_SIDE = 24 };

typedef enum Ground { OPEN, CITY, MAZE, MUD, ROOMS, GROUNDS } Ground;
typedef enum Doing { PATROL, GUESS, CHASE, MIXED, FLEE, FAR_PAD, NEAR_PADS, DOINGS } Doing;

static const char *const ground_names[GROUNDS] = {"open", "city", "maze", "mud",
                                                  "rooms, 500 doors"};
static const char *const doing_names[DOINGS] = {
    "patrol", "guess", "chase", "chase, three kinds", "flee", "flee, far pad", "flee, near pads"};

typedef struct Case {
    Ground ground;
    Doing doing;
    bool shut;
    int32_t guards;
} Case;

// The player roams a room with a door, inside a ring of floor that joins it to the rest.
static char room_letter(Tile tile) {
    const int32_t x = tile.x - ROOM_X, y = tile.y - ROOM_Y;
    if (x < -1 || y < -1 || x > ROOM_SIDE + 1 || y > ROOM_SIDE + 1) {
        return 0;
    }
    const bool inside = x >= 0 && y >= 0 && x <= ROOM_SIDE && y <= ROOM_SIDE;
    if (inside && (x % ROOM_SIDE == 0 || y % ROOM_SIDE == 0)) {
        return x == 0 && y == ROOM_SIDE / 2 ? 'A' : '#';
    }
    return x == ROOM_SIDE / 2 && y == ROOM_SIDE / 2 ? 'P' : '.';
}

// Rooms of 16 by 16, with a gap in each wall. A quarter of the gaps have a door of some letter.
static char rooms_letter(Tile tile) {
    if (tile.x % 16 != 0 && tile.y % 16 != 0) {
        return 0;
    }
    const bool gap = tile.x % 16 == 8 || tile.y % 16 == 8;
    return (char)(gap ? "ABCD............"[random_at(1, tile.x, tile.y) % 16] : '#');
}

static char *map_text(Case cell) {
    Board board = cell.ground == MAZE ? board_make(1, SIDE) : board_make_city(SIDE);
    Grid *patches = board_with_patches(&board);
    char *text = must_alloc((SIDE + 1) * SIDE + 32, 1);
    char *at = text + sprintf(text, "open: A%s\n", cell.ground == ROOMS ? " B C D" : "");
    int32_t floor_count = 0;
    for (Tile tile = {0, 0}; tile.y < SIDE; tile.y++, *at++ = '\n') {
        for (tile.x = 0; tile.x < SIDE; tile.x++) {
            const uint8_t cost = grid_cost(cell.ground == MUD ? patches : board.grid, tile);
            const bool floor = cell.ground == OPEN || cell.ground == ROOMS || cost == COST_FLOOR;
            floor_count += floor;
            const bool pad = (cell.doing == FAR_PAD && floor_count == 1) ||
                             (cell.doing == NEAR_PADS && floor_count % 2503 == 1);
            const int32_t letter = floor ? (pad ? '+' : '.') : cost == COST_WALL ? '#' : '~';
            const int32_t wall = cell.ground == ROOMS ? rooms_letter(tile) : 0;
            *at++ = (char)(room_letter(tile) ? room_letter(tile) : wall ? wall : letter);
        }
    }
    grid_destroy(patches);
    board_free(&board);
    return text;
}

static Game start_cell(Case cell, MapSource *source) {
    *source = (MapSource){
        .name = must_have(strdup("matrix")), .text = map_text(cell), .guards = cell.guards};
    source->size = strlen(source->text);
    map_source_add_set(source, "player_health=1000000");
    map_source_add_set(source, cell.doing == PATROL ? "alarm=0" : "alarm=1");
    map_source_add_set(source, cell.doing >= FLEE ? "guard_health=1" : "guard_health=2");
    if (cell.doing == GUESS) { // so that they arrive, guess, give up and go home within the time
        map_source_add_set(source, "chase_speed=100");
        map_source_add_set(source, "sight_range=0");
    }
    const Tuning defaults = tuning_defaults();
    Error error;
    Level *level = map_parse_game(source, &defaults, 1, &error);
    if (!level) {
        bench_fail("%s", error.text);
    }
    for (int32_t i = 0; cell.doing == MIXED && i < level->guard_count; i++) {
        level->guards[i].kind = (GuardKind)(i % KIND_WATCHER);
    }
    Game game = game_on(level, 1);
    game.world->shut = !cell.shut ? 0 : cell.ground == ROOMS ? 0xF : 1;
    return game;
}

static double time_flood(const Level *level) {
    Search *search = must_have(search_create(level->grid));
    double seconds[5];
    for (int32_t i = 0; i < COUNT_OF(seconds); i++) {
        const double start = bench_processor_seconds();
        search_start_field(search, level->player, INT64_MAX, &(SearchOptions){0});
        search_finish(search);
        seconds[i] = bench_processor_seconds() - start;
    }
    search_destroy(search);
    return bench_percentile(seconds, COUNT_OF(seconds), 50);
}

typedef struct Timing {
    double ticks[TICKS], total, flood;
    int32_t oldest_plan;
} Timing;

static void play(Case cell, const char *recording, bool first, Timing *timing) {
    MapSource source;
    Game game = start_cell(cell, &source);
    Error error;
    Recorder *recorder = recording ? recorder_create(&source, game.world, KEEP_NOTHING) : NULL;
    if (recorder && !recorder_add_file(recorder, recording, &error)) {
        bench_fail("%s", error.text);
    }
    timing->flood = first ? time_flood(game.level) : timing->flood;
    Wanderer wanderer = {.random = 1};
    for (int32_t tick = 0; tick < TICKS; tick++) {
        if (cell.doing == GUESS && tick == 30) { // the alarm stops, and the player slips away
            game.level->tuning.alarm = 0;
            game.player->at = tile_to_world((Tile){ROOM_X + ROOM_SIDE - 1, ROOM_Y + 1});
        }
        const Input input = cell.doing == GUESS ? 0 : wanderer_input(&wanderer, game.world);
        const double start = bench_processor_seconds();
        if (recorder) {
            recorder_input(recorder, input);
        }
        game_run(&game, 1, input);
        if (recorder) {
            recorder_state(recorder);
        }
        const double took = bench_processor_seconds() - start;
        timing->ticks[tick] = first || took < timing->ticks[tick] ? took : timing->ticks[tick];
        for (const Guard *guard = game.guard; guard < game.guard + cell.guards; guard++) {
            const int32_t age = guard->plan.held ? game.world->tick - guard->plan.tick : 0;
            timing->oldest_plan = age > timing->oldest_plan ? age : timing->oldest_plan;
        }
    }
    recorder_destroy(recorder);
    if (recording) {
        remove(recording);
    }
    game_end(&game);
    map_source_free(&source);
}

static Timing time_cell(Case cell, const char *recording) {
    Timing timing = {0};
    for (int32_t i = 0; i < PLAYS; i++) {
        play(cell, recording, i == 0, &timing);
    }
    for (int32_t tick = 0; tick < TICKS; tick++) {
        timing.total += timing.ticks[tick];
    }
    return timing;
}

static void time_ground(Ground ground) {
    printf("  %-20s %21s %12s %12s\n", ground_names[ground], "worst tick, in floods", "shut / open",
           "oldest plan");
    double no_pad = 0;
    for (Doing doing = 0; doing < DOINGS; doing++) {
        Timing open = time_cell((Case){ground, doing, false, 1000}, NULL);
        Timing shut = time_cell((Case){ground, doing, true, 1000}, NULL);
        printf("    %-18s %4.2f open, %4.2f shut %11.2f %12d", doing_names[doing],
               bench_percentile(open.ticks, TICKS, 100) / open.flood,
               bench_percentile(shut.ticks, TICKS, 100) / shut.flood, shut.total / open.total,
               open.oldest_plan > shut.oldest_plan ? open.oldest_plan : shut.oldest_plan);
        no_pad = doing == FLEE ? open.total : no_pad;
        if (doing == FAR_PAD) {
            printf("   %.2f times no pad", open.total / no_pad);
        } else if (doing == PATROL) {
            printf("   a flood is %.1f ms", 1000 * open.flood);
        }
        printf("\n");
        fflush(stdout);
    }
}

int main(void) {
    bench_heading("1,000 guards on 512x512 for ten seconds");
    for (Ground ground = 0; ground < GROUNDS; ground++) {
        time_ground(ground);
    }
    bench_heading("10,000 chasers on a 512x512 city, recorded to a file");
    char recording[] = "/tmp/coldtrail-crowd-XXXXXX";
    close(mkstemp(recording));
    Timing timing = time_cell((Case){CITY, CHASE, false, 10000}, recording);
    bench_figure(bench_percentile(timing.ticks, TICKS, 50) / timing.flood, "floods", "median tick");
    bench_figure(bench_percentile(timing.ticks, TICKS, 99) / timing.flood, "floods",
                 "99th-percentile tick, where a flood is %.1f ms", 1000 * timing.flood);
    bench_figure(timing.oldest_plan, "ticks", "oldest plan");
    return 0;
}
