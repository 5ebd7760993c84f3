#include "cli/map_options.h"

const Option map_options[] = {
    {"set", "KEY=VALUE", "Override a tuning key ('coldtrail help tuning'); may be repeated", 0},
    {"floor", "V,V...", "In a number grid, these values are floor and the rest wall", 0},
    {"costs", NULL, "A number grid holds costs from 1 to 255; 0 or less is wall", 0},
    {"labels", "WHERE", "A number grid has labels at the top, left, both or none", 0},
    {"legend", "LIST", "A maze's characters, as in 'wall=%,floor= ,start=A,goal=B'", 0},
    {"walls", "NAME", "What marks the walls in a Tiled, LDtk or PNG file", 0},
    {"level", "NAME", "One level of an LDtk project (default: the first)", 0},
    {0},
};

const Option game_options[] = {
    {"seed", "N", "The seed of all that is random (default 1)", 0},
    {"guards", "N", "Place N more guards, by the seed", 0},
    {0},
};

static bool read_source(const Args *args, const char *name, bool for_search, MapSource *source,
                        Error *error) {
    *source = (MapSource){.for_search = for_search};
    for (int32_t i = 0; i < args->option_count; i++) {
        map_source_set_option(source, args->options[i].name, args->options[i].value);
    }
    int64_t guards = 0;
    if (!args_int(args, "guards", 0, MAX_GUARDS, &guards, error)) {
        return false;
    }
    source->guards = (int32_t)guards;
    return map_source_read(source, name, error);
}

bool args_map_source(const Args *args, const char *name, MapSource *source, Error *error) {
    return read_source(args, name, false, source, error);
}

bool args_search_source(const Args *args, const char *name, MapSource *source, Error *error) {
    return read_source(args, name, true, source, error);
}

bool args_seed(const Args *args, uint32_t *seed, Error *error) {
    int64_t value = DEFAULT_SEED;
    const bool ok = args_int(args, "seed", 0, UINT32_MAX, &value, error);
    *seed = (uint32_t)value;
    return ok;
}
