// How long `coldtrail check` takes over a map in each format: reading, parsing and labelling.
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench.h"
#include "os/file.h"
#include "support/test.h"

typedef struct Style {
    const char *name;
    const char *head; // a format, given the side twice
    const char *floor, *wall, *row_start, *row_end, *tail;
} Style;

static const Style styles[] = {
    {"level", "hint: %d by %d\n", ".", "#", "", "\n", ""},
    {"Moving AI", "type octile\nheight %d\nwidth %d\nmap\n", ".", "@", "", "\n", ""},
    {"CSV", "", "0,", "1,", "", "\r\n", ""},
    {"CSV of costs", "", "10,", "-1,", "", "\n", ""},
    {"Python list", "GRID = [\n", "0, ", "1, ", "    [", "],\n", "]\n"},
    {"maze", "%d %d\n", "-", "%", "", "\n", ""},
#if COLDTRAIL_EDITORS
    {"Tiled .tmx",
     "<map width='%d' height='%d' tilewidth='16' tileheight='16'><layer name='collision'><data "
     "encoding='csv'>\n",
     "0,", "117,", "", "\n", "</data></layer></map>\n"},
    {"Tiled .tmj",
     "{\"width\":%d,\"height\":%d,\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[],\"layers\":[{"
     "\"name\":\"collision\",\"data\":[",
     "0, ", "117, ", "", "\n", "]}]}\n"},
    {"LDtk",
     "{\"layerInstances\":[{\"__identifier\":\"Collisions\",\"__type\":\"IntGrid\",\"__gridSize\":"
     "16,\"__cWid\":%d,\"__cHei\":%d,\"intGridCsv\":[",
     "0,", "1,", "", "\n", "]}]}\n"},
#endif
};

// A quarter of the tiles are walls, at random: the worst case for guessing branches.
static void write_map(const char *path, const Style *style, int32_t side) {
    FILE *file = must_have(fopen(path, "wb"));
    uint64_t seed = 1;
    fprintf(file, style->head, side, side);
    for (int32_t y = 0; y < side; y++) {
        fputs(style->row_start, file);
        for (int32_t x = 0; x < side; x++) {
            fputs(test_random(&seed, 4) == 0 ? style->wall : style->floor, file);
        }
        fputs(style->row_end, file);
    }
    fputs(style->tail, file);
    fclose(file);
}

static double time_check(const char *path, int32_t runs) {
    char command[1024];
    snprintf(command, sizeof command, "exec '%s' check '%s' >/dev/null", COLDTRAIL_PROGRAM, path);
    double seconds[9];
    for (int32_t run = 0; run < runs; run++) {
        const double start = bench_seconds();
        if (system(command) != 0) {
            bench_fail("%s failed", command);
        }
        seconds[run] = bench_seconds() - start;
    }
    return bench_percentile(seconds, runs, 50);
}

int main(void) {
    static const int32_t sides[] = {512, 1619}; // ten times the tiles
    char path[] = "/tmp/coldtrail-load-XXXXXX";
    close(mkstemp(path));
    bench_heading("Loading: the whole of `coldtrail check`");
    bench_figure(1000 * time_check("1", 9), "ms", "the first level");
    for (int32_t i = 0; i < COUNT_OF(styles); i++) {
        for (int32_t size = 0; size < COUNT_OF(sides); size++) {
            write_map(path, &styles[i], sides[size]);
            bench_figure(1000 * time_check(path, size == 0 ? 9 : 3), "ms", "%s, %dx%d",
                         styles[i].name, sides[size], sides[size]);
        }
    }
    remove(path);
    return 0;
}
