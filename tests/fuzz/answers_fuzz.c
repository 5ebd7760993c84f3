#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "grade/marking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Grid *grid = fuzz_level()->grid;
    const Marker marker = {grid, search_create(grid), size % 2 ? MOVES_8 : MOVES_4, size % 3 == 0};
    Answer answer = {0};
    for (Lines lines = lines_of((Span){(const char *)data, size}); answers_next(&lines);) {
        Error why = {0};
        if (!answer_parse(&answer, lines.text, &why) || !mark_answer(&marker, &answer, &why)) {
            require_message(&why);
        }
    }
    free(answer.tiles);
    search_destroy(marker.search);
    return 0;
}
