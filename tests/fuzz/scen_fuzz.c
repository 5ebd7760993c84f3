#include <stdlib.h>

#include "formats/scen.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Grid *grid = fuzz_level()->grid;
    Scen scen = {0};
    Error error = {0};
    if (!scen_parse(&scen, "scen", (Span){(const char *)data, size}, grid, &error)) {
        require_message(&error);
    }
    for (int32_t i = 0; i < scen.count; i++) {
        const ScenQuery *query = &scen.queries[i];
        require(grid_contains(grid, query->start) && grid_contains(grid, query->goal),
                "both ends are on the map");
    }
    free(scen.queries);
    return 0;
}
