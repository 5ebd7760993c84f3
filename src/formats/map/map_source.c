// Where a map's text comes from: a file, or a level that is compiled in.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "formats/map/map.h"
#include "os/file.h"

// Room for the largest map at 32 bytes a tile; NumPy writes 25.
enum { MAX_MAP_SIZE = 512 * MEGABYTE };

const char *builtin_map_name(const Asset *asset) {
    return strncmp(asset->stem, "maps/", 5) == 0 ? asset->stem + 5 : NULL;
}

// The part after "N-" of a numbered level's name, or NULL.
static const char *short_name(const char *name) {
    const size_t digits = name ? strspn(name, "0123456789") : 0;
    return digits > 0 && name[digits] == '-' ? name + digits + 1 : NULL;
}

const char *builtin_level_name(int32_t index) {
    for (const Asset *asset = data_assets; asset->path; asset++) {
        if (short_name(builtin_map_name(asset)) && index-- == 0) {
            return builtin_map_name(asset);
        }
    }
    return NULL;
}

int32_t builtin_level_count(void) {
    int32_t count = 0;
    while (builtin_level_name(count)) {
        count++;
    }
    return count;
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

bool map_source_read(MapSource *source, const char *name, Error *error) {
    free(source->text);
    source->text = NULL;
    char *old_name = source->name; // which `name` may be, when a file is read again
    source->name = span_copy(span_of(name));
    free(old_name);
    name = source->name;

    struct stat status = {0};
    const bool missing = stat(name, &status) != 0 && errno == ENOENT;
    Suggestion suggestion = {.typed = span_of(name)};
    const Asset *builtin = find_builtin(&suggestion);
    if (builtin && (missing || S_ISDIR(status.st_mode))) {
        source->size = builtin->size;
        source->text = span_copy((Span){builtin->bytes, builtin->size});
    } else if (!missing) {
        source->text = file_read(name, MAX_MAP_SIZE, &source->size, error);
    } else if (suggestion.nearest) {
        error_at(error, name, 0, "no such file or built-in level; did you mean '%s'?",
                 suggestion.nearest);
    } else {
        error_at(error, name, 0,
                 "no such file or built-in level ('coldtrail help maps' lists them)");
    }
    return source->text != NULL;
}

void map_source_add_set(MapSource *source, const char *assignment) {
    source->sets =
        must_have(realloc(source->sets, ((size_t)source->set_count + 1) * sizeof *source->sets));
    source->sets[source->set_count++] = span_copy(span_of(assignment));
}

void map_source_free(MapSource *source) {
    for (int32_t i = 0; i < source->set_count; i++) {
        free(source->sets[i]);
    }
    free(source->sets);
    free(source->name);
    free(source->text);
    free(source->floor);
    *source = (MapSource){0};
}
