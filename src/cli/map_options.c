#include "cli/map_options.h"

#include <string.h>

const Option map_options[] = {
    {"set", "KEY=VALUE", "Override a tuning key ('coldtrail help tuning'); may be repeated", 0},
    {"floor", "V,V...", "In a number grid, these values are floor and the rest wall", 0},
    {"costs", NULL, "A number grid holds costs from 1 to 255; 0 or less is wall", 0},
    {0},
};

const Option game_options[] = {
    {"seed", "N", "The seed of all that is random (default 1)", 0},
    {"guards", "N", "Place N more guards, by the seed", 0},
    {0},
};

bool args_map_source(const Args *args, const char *name, MapSource *source, Error *error) {
    const char *floor = args_text(args, "floor");
    *source = (MapSource){
        .floor = floor ? span_copy(span_of(floor)) : NULL,
        .costs = args_flag(args, "costs"),
    };
    for (int32_t i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i].name, "set") == 0) {
            map_source_add_set(source, args->options[i].value);
        }
    }
    int64_t guards = 0;
    if (!args_int(args, "guards", 0, MAX_GUARDS, &guards, error)) {
        return false;
    }
    source->guards = (int32_t)guards;
    return map_source_read(source, name, error);
}

bool args_seed(const Args *args, uint32_t *seed, Error *error) {
    int64_t value = DEFAULT_SEED;
    const bool ok = args_int(args, "seed", 0, UINT32_MAX, &value, error);
    *seed = (uint32_t)value;
    return ok;
}
