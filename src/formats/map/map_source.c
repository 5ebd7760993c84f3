// Where a map's text comes from: a file, a share code, or a level that is compiled in.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/campaign.h"
#include "formats/map/map_reader.h"
#include "formats/map/share/share.h"
#include "os/file.h"

// Room for the largest map at 32 bytes a tile; NumPy writes 25.
enum { MAX_MAP_SIZE = 512 * MEGABYTE };

// What messages call a code, which is too long to quote.
#define SHARED_NAME "share code"

const char *builtin_map_name(const Asset *asset) {
    const bool is_map = strncmp(asset->stem, "maps/", 5) == 0 && strstr(asset->path, ".txt");
    return is_map ? asset->stem + 5 : NULL;
}

// The part after "N-" of a numbered level's name, or NULL.
static const char *short_name(const char *name) {
    const size_t digits = name ? strspn(name, "0123456789") : 0;
    return digits > 0 && name[digits] == '-' ? name + digits + 1 : NULL;
}

const char *builtin_level_name(int32_t index) {
    const Campaign campaign = campaign_builtin();
    return index >= 0 && index < campaign.level_count ? campaign.levels[index] : NULL;
}

int32_t builtin_level_count(void) {
    return campaign_builtin().level_count;
}

static const Asset *find_builtin(Suggestion *suggestion) {
    const Span typed = suggestion->typed;
    for (const Asset *asset = data_assets; asset->path; asset++) {
        const char *name = builtin_map_name(asset);
        const char *word = short_name(name);
        if (!name) {
            continue;
        }
        const bool by_number =
            word && typed.size == (size_t)(word - 1 - name) && !strncmp(typed.at, name, typed.size);
        if (by_number || span_is(typed, name) || (word && span_is(typed, word))) {
            return asset;
        }
        suggestion_offer(suggestion, word ? word : name);
        suggestion_offer(suggestion, name);
    }
    return NULL;
}

static char *copy_or_null(const char *text) {
    return text ? span_copy(span_of(text)) : NULL;
}

// Leaves the source with only its options and a name, which may be its own old one.
static void start_afresh(MapSource *source, const char *name) {
    MapSource fresh = map_source_options(source);
    fresh.name = copy_or_null(name);
    map_source_free(source);
    *source = fresh;
}

bool map_source_import(MapSource *source, const char *name, Span bytes, Error *error) {
    char *copy = span_copy(bytes);
    start_afresh(source, name);
    return map_import(source, copy, bytes.size, error);
}

bool map_source_read(MapSource *source, const char *name, Error *error) {
    const FileKind kind = file_stamp(name).kind;
    if (kind != FILE_REGULAR && share_find(span_of(name))) {
        return map_source_import(source, SHARED_NAME, span_of(name), error);
    }
    start_afresh(source, name);
    name = source->name;
    Suggestion suggestion = {.typed = span_of(name)};
    const Asset *builtin = find_builtin(&suggestion);
    if (builtin && (kind == FILE_MISSING || kind == FILE_FOLDER)) {
        return map_source_import(source, name, (Span){builtin->bytes, builtin->size}, error);
    }
    if (kind != FILE_MISSING) {
        size_t size = 0;
        char *bytes = file_read_or_binary(name, MAX_MAP_SIZE, PNG_MAGIC, &size, error);
        return bytes && map_import(source, bytes, size, error);
    }
    if (suggestion.nearest) {
        return error_at(error, name, 0, "no such file or built-in level; did you mean '%s'?",
                        suggestion.nearest);
    }
    return error_at(error, name, 0,
                    "no such file or built-in level ('coldtrail help maps' lists them)");
}

bool map_source_choose(const MapSource *asked, int32_t choice, MapSource *chosen, Error *error) {
    *chosen = map_source_options(asked);
    map_source_set_option(chosen, asked->choices[choice].name, asked->choices[choice].value);
    return map_source_import(chosen, asked->name, (Span){asked->bytes, asked->byte_count}, error);
}

void map_source_set_option(MapSource *source, const char *name, const char *value) {
    static const char *const names[] = {"floor", "labels", "legend", "walls", "level"};
    char **const options[] = {&source->floor, &source->labels, &source->legend, &source->walls,
                              &source->level};
    const int32_t option = span_find(span_of(name), names, COUNT_OF(names));
    if (option >= 0) {
        free(*options[option]);
        *options[option] = copy_or_null(value);
    } else if (strcmp(name, "costs") == 0) {
        source->costs = true;
    } else if (strcmp(name, "set") == 0) {
        map_source_add_set(source, value);
    }
}

static void add_string(char ***list, int32_t *count, const char *string) {
    *list = must_have(realloc(*list, ((size_t)*count + 1) * sizeof **list));
    (*list)[(*count)++] = copy_or_null(string);
}

static void free_strings(char **list, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        free(list[i]);
    }
    free(list);
}

void map_source_add_set(MapSource *source, const char *assignment) {
    add_string(&source->sets, &source->set_count, assignment);
}

void map_source_add_part(MapSource *source, const char *path) {
    add_string(&source->parts, &source->part_count, path);
}

MapSource map_source_options(const MapSource *source) {
    MapSource copy = {
        .floor = copy_or_null(source->floor),
        .labels = copy_or_null(source->labels),
        .legend = copy_or_null(source->legend),
        .walls = copy_or_null(source->walls),
        .level = copy_or_null(source->level),
        .costs = source->costs,
        .guards = source->guards,
        .lenient = source->lenient,
        .for_search = source->for_search,
        .water_only = source->water_only,
    };
    for (int32_t i = 0; i < source->set_count; i++) {
        map_source_add_set(&copy, source->sets[i]);
    }
    return copy;
}

MapSource map_source_copy(const MapSource *source) {
    MapSource copy = map_source_options(source);
    copy.name = copy_or_null(source->name);
    copy.text = source->text ? span_copy((Span){source->text, source->size}) : NULL;
    copy.size = source->size;
    copy.lines_before = source->lines_before;
    copy.format = source->format;
    copy.converted = source->converted;
    memcpy(copy.how, source->how, sizeof copy.how);
    memcpy(copy.doubt, source->doubt, sizeof copy.doubt);
    for (int32_t i = 0; i < source->part_count; i++) {
        map_source_add_part(&copy, source->parts[i]);
    }
    Error unused;
    for (int32_t i = 0; i < source->run.count; i++) {
        inputs_add(&copy.run, source->run.changes[i], &unused);
    }
    copy.run_seed = source->run_seed;
    return copy;
}

void map_source_free(MapSource *source) {
    char *const strings[] = {source->name,   source->text,     source->floor,
                             source->labels, source->legend,   source->walls,
                             source->level,  source->question, source->bytes};
    for (int32_t i = 0; i < COUNT_OF(strings); i++) {
        free(strings[i]);
    }
    free_strings(source->sets, source->set_count);
    free_strings(source->parts, source->part_count);
    free(source->choices);
    inputs_free(&source->run);
    *source = (MapSource){0};
}
