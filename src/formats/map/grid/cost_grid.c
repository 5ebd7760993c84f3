#include "formats/map/grid/cost_grid.h"

#include "formats/tile_text.h"

static void write_end(Buffer *out, const char *name, Mark end) {
    if (end.set) {
        buffer_printf(out, "; %s %d,%d", name, end.tile.x, end.tile.y);
    }
}

void cost_grid_write(const CostGrid *grid, bool first_line, Buffer *out) {
    if (first_line) {
        buffer_add(out, COST_GRID_MARK "; -1 is a wall");
        write_end(out, "start", grid->start);
        write_end(out, "goal", grid->goal);
        buffer_add(out, "\n");
    }
    NumberText texts[UINT8_MAX + 1];
    for (int32_t cost = 0; cost <= UINT8_MAX; cost++) {
        texts[cost] = number_text(cost == COST_WALL ? -1 : cost, 0);
    }
    for (int32_t y = 0; y < grid->height; y++) {
        char *end = buffer_reserve(out, (size_t)grid->width * sizeof "255");
        for (int32_t x = 0; x < grid->width; x++) {
            for (const char *digit = texts[grid->costs[y * grid->width + x]].text; *digit;
                 digit++) {
                *end++ = *digit;
            }
            *end++ = ',';
        }
        out->size = (size_t)(end - 1 - out->bytes);
        buffer_add(out, "\n");
    }
}

bool cost_grid_marked(Span text, Mark *start, Mark *goal) {
    Lines lines = lines_of(text);
    // A spreadsheet may have put the line in quotes, or another line above it.
    bool found = false;
    for (int32_t i = 0; !found && i < 3 && lines_next_filled(&lines); i++) {
        found = span_starts_with(span_skip(lines.text, lines.text.at[0] == '"'), COST_GRID_MARK);
    }
    if (!found) {
        return false;
    }
    for (Span rest = lines.text, part; rest.size > 0;) {
        span_split(rest, ";\"", &part, &rest);
        const Span name = span_take_word(&part);
        Mark *end = span_is(name, "start") ? start : span_is(name, "goal") ? goal : NULL;
        while (part.size > 0 && part.at[part.size - 1] == ',') {
            part.size--;
        }
        if (end) {
            end->set = tile_parse(part, &end->tile);
        }
    }
    return true;
}
