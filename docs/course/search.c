// Starter code for the A* assignment, which search.md describes.
//
// It speaks the protocol and searches breadth first. Turn search() into A*; the rest can stay.
// Build it with: cc -O2 search.c -o search -lm
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Tile {
    int x, y;
} Tile;

typedef struct Map {
    int width, height;
    int moves;  // 4 or 8
    int *costs; // row by row
} Map;

// Start one from all zeros, and free its tiles at the end.
typedef struct TileList {
    Tile *tiles;
    int count, room;
} TileList;

static void *or_abort(void *memory) {
    if (!memory) {
        abort();
    }
    return memory;
}

// Zeroed room for one item for each tile.
static void *for_each_tile(const Map *map, size_t item_size) {
    return or_abort(calloc((size_t)map->width * (size_t)map->height, item_size));
}

static void add(TileList *list, Tile tile) {
    if (list->count == list->room) {
        list->room = 2 * list->room + 16;
        list->tiles = or_abort(realloc(list->tiles, (size_t)list->room * sizeof tile));
    }
    list->tiles[list->count++] = tile;
}

static int index_of(const Map *map, Tile tile) {
    return tile.y * map->width + tile.x;
}

// What it costs to step onto a tile: 0 for a wall, and off the map.
static int cost(const Map *map, Tile tile) {
    const bool inside = tile.x >= 0 && tile.x < map->width && tile.y >= 0 && tile.y < map->height;
    return inside ? map->costs[index_of(map, tile)] : 0;
}

static bool same(Tile a, Tile b) {
    return a.x == b.x && a.y == b.y;
}

// Follows the parents back to the start, which is its own parent, and turns the list round.
static void path_to(const Map *map, Tile tile, const Tile *parents, TileList *path) {
    for (add(path, tile); !same(parents[index_of(map, tile)], tile); add(path, tile)) {
        tile = parents[index_of(map, tile)];
    }
    for (int first = 0, last = path->count - 1; first < last; first++, last--) {
        tile = path->tiles[first];
        path->tiles[first] = path->tiles[last];
        path->tiles[last] = tile;
    }
}

// Fills in the path, which stays empty if there is none, and the tiles expanded, in order.
static void search(const Map *map, Tile start, Tile goal, TileList *path, TileList *expanded) {
    static const Tile steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}; // no diagonals yet
    Tile *parents = for_each_tile(map, sizeof(Tile));
    bool *seen = for_each_tile(map, sizeof(bool));
    TileList open = {0};
    if (cost(map, start) > 0) {
        add(&open, start);
        seen[index_of(map, start)] = true;
        parents[index_of(map, start)] = start;
    }
    for (int next = 0; next < open.count; next++) {
        const Tile tile = open.tiles[next];
        if (same(tile, goal)) {
            path_to(map, goal, parents, path);
            break;
        }
        add(expanded, tile);
        for (int i = 0; i < 4; i++) {
            const Tile to = {tile.x + steps[i].x, tile.y + steps[i].y};
            if (cost(map, to) > 0 && !seen[index_of(map, to)]) {
                seen[index_of(map, to)] = true;
                parents[index_of(map, to)] = tile;
                add(&open, to);
            }
        }
    }
    free(parents);
    free(seen);
    free(open.tiles);
}

static int read_number(void) {
    char word[16];
    if (scanf("%15s", word) != 1) {
        exit(EXIT_FAILURE);
    }
    return (int)strtol(word, NULL, 10);
}

static Tile read_tile(void) {
    const int x = read_number();
    return (Tile){x, read_number()};
}

static void read_map(Map *map) {
    free(map->costs);
    map->width = read_number();
    map->height = read_number();
    map->moves = read_number();
    map->costs = for_each_tile(map, sizeof(int));
    for (int i = 0; i < map->width * map->height; i++) {
        map->costs[i] = read_number();
    }
}

static void print_list(const TileList *list) {
    printf("[");
    for (int i = 0; i < list->count; i++) {
        printf("%s(%d, %d)", i > 0 ? ", " : "", list->tiles[i].x, list->tiles[i].y);
    }
    printf("]");
}

static void answer_question(const Map *map) {
    const Tile start = read_tile();
    const Tile goal = read_tile();
    TileList path = {0};
    TileList expanded = {0};
    search(map, start, goal, &path, &expanded);
    printf("(%d, %d) (%d, %d) ", start.x, start.y, goal.x, goal.y);
    print_list(&path);
    printf(" | ");
    print_list(&expanded);
    printf("\n");
    fflush(stdout); // or the answer would wait in a buffer
    free(path.tiles);
    free(expanded.tiles);
}

int main(void) {
    Map map = {0};
    for (char word[16]; scanf("%15s", word) == 1;) {
        if (strcmp(word, "map") == 0) {
            read_map(&map);
        } else if (strcmp(word, "path") == 0 && map.costs) {
            answer_question(&map);
        }
    }
    free(map.costs);
    return 0;
}
