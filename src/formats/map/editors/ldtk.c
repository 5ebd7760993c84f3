// A level from LDtk: its walls are values of an IntGrid layer, and its entities are the things.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/editors/cast.h"
#include "formats/map/editors/tile_data.h"

enum { MAX_GRIDS = 32, MAX_VALUE = 255, LISTED_LEVELS = 12 };

// An IntGrid layer of the level.
typedef struct IntGrid {
    const Node *node;
    const char *name;
    const char *values[MAX_VALUE + 1]; // the name of each value that the project defines, or NULL
} IntGrid;

typedef struct Project {
    MapReader *reader;
    Documents documents;
    const Node *level;
    IntGrid grids[MAX_GRIDS];
    int32_t grid_count;
    char walls[sizeof(MapChoice)]; // names of layers and values, as for --walls
    const IntGrid *main;           // the first that has walls, whose cells are the tiles
    Cast cast;
} Project;

// A project has its levels itself, or in each of its worlds. A level's own file is just the level.
static bool find_level(Project *project) {
    MapReader *reader = project->reader;
    const Node *root = project->documents.root, *world = root;
    const char *wanted = reader->source->level;
    char names[LISTED_LEVELS * 42] = "";
    int32_t count = 0;
    project->level = node_get(root, "layerInstances") ? root : NULL;
    for (; world; world = world == root ? node_first(root, "worlds") : world->next) {
        for (const Node *level = node_first(world, "levels"); level; level = level->next, count++) {
            const char *name = node_text(level, "identifier");
            if (!project->level && (!wanted || span_is(span_of(wanted), name))) {
                project->level = level;
            }
            if (count <= LISTED_LEVELS) {
                text_append(names, sizeof names, "%s%.40s", count > 0 ? ", " : "",
                            count < LISTED_LEVELS ? name : "and more");
            }
        }
    }
    if (!project->level) {
        return count == 0 ? READER_FAIL(reader, 0, "the project has no levels")
                          : READER_FAIL(reader, 0, "--level names none of the levels, which are %s",
                                        names);
    }
    reader_note(reader, count > 1 ? "level '%.40s' of %d (--level names another)" : "level '%.40s'",
                node_text(project->level, "identifier"), count);
    const char *path = node_text(project->level, "externalRelPath");
    Node *part = NULL;
    if (path[0] && !node_get(project->level, "layerInstances")) {
        if (!documents_part(&project->documents, path, &part)) {
            return false;
        }
        project->level = part;
    }
    return project->level || READER_FAIL(reader, 0, "the level's file, '%.200s', is missing", path);
}

static void name_values(const Project *project, IntGrid *grid) {
    const Node *definition = node_first(node_get(project->documents.root, "defs"), "layers");
    while (definition && strcmp(node_text(definition, "identifier"), grid->name) != 0) {
        definition = definition->next;
    }
    int32_t order = 0; // early versions number the values by their order alone
    for (const Node *item = node_first(definition, "intGridValues"); item; item = item->next) {
        order++;
        const int32_t value = node_get(item, "value") ? node_int(item, "value") : order;
        if (value > 0 && value <= MAX_VALUE) {
            grid->values[value] = node_text(item, "identifier");
        }
    }
}

static bool find_grids(Project *project) {
    for (const Node *node = node_first(project->level, "layerInstances"); node; node = node->next) {
        if (strcmp(node_text(node, "__type"), "IntGrid") != 0) {
            continue;
        }
        const int32_t width = node_int(node, "__cWid"), height = node_int(node, "__cHei");
        if (project->grid_count == MAX_GRIDS || width < 1 || height < 1 || width > GRID_MAX_SIDE ||
            height > GRID_MAX_SIDE || node_int(node, "__gridSize") < 1) {
            return READER_FAIL(project->reader, 0,
                               "layer '%.60s' claims %d by %d cells, but the limit is %d IntGrid "
                               "layers of 1 to %d each way",
                               node_text(node, "__identifier"), width, height, MAX_GRIDS,
                               GRID_MAX_SIDE);
        }
        IntGrid *grid = &project->grids[project->grid_count++];
        *grid = (IntGrid){.node = node, .name = node_text(node, "__identifier")};
        name_values(project, grid);
    }
    return project->grid_count > 0 ||
           READER_FAIL(
               project->reader, 0,
               "the level has no IntGrid layer; in LDtk, draw its walls on one named 'Collisions'");
}

static bool ask(Project *project, const char *question) {
    MapReader *reader = project->reader;
    for (int32_t i = 0; i < project->grid_count; i++) {
        const char *name = project->grids[i].name;
        reader_offer(reader, "walls", name, "the walls are the layer '%s'", name);
    }
    for (int32_t i = 0; i < project->grid_count; i++) {
        for (int32_t value = 1; value <= MAX_VALUE; value++) {
            const char *name = project->grids[i].values[value];
            if (name && name[0] && !ground_named(name)) {
                reader_offer(reader, "walls", name, "they are only the value '%s'", name);
            }
        }
    }
    char inverse[sizeof(MapChoice)] = "not ";
    text_append(inverse, sizeof inverse, "%s", project->grids[0].name);
    reader_offer(reader, "walls", inverse, "that layer marks the floor");
    return reader_ask(reader, 0, "%s", question);
}

// How surely a layer marks walls: by being named for collisions, for walls, or by values so named.
typedef enum Evidence { BY_NOTHING, BY_VALUES, BY_WALL_NAME, BY_COLLISION_NAME } Evidence;

// Also gives the names, as for --walls.
static Evidence evidence_of(const IntGrid *grid, char *names, size_t size) {
    bool has_floor = false; // so the layer's name does not make wall of all its values
    for (int32_t value = 1; value <= MAX_VALUE; value++) {
        has_floor |= grid->values[value] && span_is(span_of(grid->values[value]), "walkable");
    }
    if (!has_floor && (names_collision(grid->name, true) || names_wall(grid->name))) {
        text_append(names, size, "%s", grid->name);
        return names_wall(grid->name) ? BY_WALL_NAME : BY_COLLISION_NAME;
    }
    for (int32_t value = 1; value <= MAX_VALUE; value++) {
        const char *name = grid->values[value];
        if (name && (names_wall(name) || names_collision(name, true))) {
            text_append(names, size, "%s%s", names[0] ? "," : "", name);
        }
    }
    return names[0] ? BY_VALUES : BY_NOTHING;
}

static bool choose_walls(Project *project) {
    const char *given = project->reader->source->walls;
    if (given) {
        text_append(project->walls, sizeof project->walls, "%s", given);
        return true;
    }
    Evidence best = BY_NOTHING;
    bool tied = false;
    for (int32_t i = 0; i < project->grid_count; i++) {
        char names[sizeof project->walls] = "";
        const Evidence evidence = evidence_of(&project->grids[i], names, sizeof names);
        if (evidence >= best) {
            tied = evidence == best;
            best = evidence;
            memcpy(project->walls, names, sizeof names);
        }
    }
    return !tied || ask(project, best == BY_NOTHING ? "nothing marks this level's walls"
                                                    : "several layers mark this level's walls");
}

// What each value stands for, or TERRAIN_COUNT for nothing. Returns whether any is wall.
static bool read_values(const char *walls, const IntGrid *grid, uint8_t terrain[MAX_VALUE + 1]) {
    const bool whole = names_listed(walls, grid->name);
    bool any = whole;
    terrain[0] = TERRAIN_COUNT;
    for (int32_t value = 1; value <= MAX_VALUE; value++) {
        const char *name = grid->values[value] ? grid->values[value] : "";
        const bool listed =
            names_listed(walls, name) || names_listed(walls, number_text(value, 0).text);
        const Terrain ground = ground_named(name);
        terrain[value] = listed   ? TERRAIN_WALL
                         : ground ? (uint8_t)ground
                         : whole  ? TERRAIN_WALL
                                  : TERRAIN_COUNT;
        any |= listed;
    }
    return any;
}

// From a pixel of a layer to the cell of another that holds it.
static Tile cell_at(const Node *from, double x, double y, const Node *to) {
    const double size = node_number(to, "__gridSize");
    return (Tile){whole_part((x + node_number(from, "__pxTotalOffsetX") -
                              node_number(to, "__pxTotalOffsetX")) /
                             size),
                  whole_part((y + node_number(from, "__pxTotalOffsetY") -
                              node_number(to, "__pxTotalOffsetY")) /
                             size)};
}

static Tile centre_cell(const Node *from, Tile cell, const Node *to) {
    const double size = node_number(from, "__gridSize");
    return cell_at(from, (cell.x + 0.5) * size, (cell.y + 0.5) * size, to);
}

// Each tile takes the value that covers its centre. Walls stay walls.
static bool paint_grid(Project *project, const IntGrid *grid, const uint8_t *terrain) {
    MapReader *reader = project->reader;
    Level *level = reader->level;
    const int32_t width = node_int(grid->node, "__cWid"), height = node_int(grid->node, "__cHei");
    uint32_t *cells = must_alloc(width * height, sizeof *cells);
    int32_t *columns = must_alloc(level->width, sizeof *columns);
    const bool ok = tile_data_read(node_text(grid->node, "intGridCsv"), "csv", "", cells,
                                   width * height, reader->error) ||
                    READER_FAIL(reader, 0, "layer '%.60s': %s; save it with LDtk 0.8 or later",
                                grid->name, reader->error->text);
    for (int32_t x = 0; x < level->width; x++) {
        columns[x] = centre_cell(project->main->node, (Tile){x, 0}, grid->node).x;
    }
    for (int32_t y = 0; ok && y < level->height; y++) {
        const int32_t row = centre_cell(project->main->node, (Tile){0, y}, grid->node).y;
        for (int32_t x = 0; row >= 0 && row < height && x < level->width; x++) {
            const uint32_t value =
                columns[x] >= 0 && columns[x] < width ? cells[row * width + columns[x]] : 0;
            const uint8_t found = terrain[value < MAX_VALUE ? value : MAX_VALUE];
            uint8_t *tile = &level->terrain[y * level->width + x];
            *tile = found == TERRAIN_COUNT || *tile == TERRAIN_WALL ? *tile : found;
        }
    }
    free(columns);
    free(cells);
    return ok;
}

static bool paint(Project *project) {
    MapReader *reader = project->reader;
    const bool inverted = span_starts_with(span_of(project->walls), "not ");
    const char *walls = project->walls + (inverted ? strlen("not ") : 0);
    for (int32_t i = 0; i < project->grid_count; i++) {
        const IntGrid *grid = &project->grids[i];
        uint8_t terrain[MAX_VALUE + 1];
        if (!read_values(walls, grid, terrain)) {
            continue;
        }
        if (!project->main) {
            project->main = grid;
            reader->level =
                level_create(node_int(grid->node, "__cWid"), node_int(grid->node, "__cHei"));
            memset(reader->level->terrain, TERRAIN_FLOOR,
                   (size_t)reader->level->width * (size_t)reader->level->height);
        }
        if (!paint_grid(project, grid, terrain)) {
            return false;
        }
    }
    if (!project->main) {
        return ask(project, "--walls names no IntGrid layer or value");
    }
    Level *level = reader->level;
    const int32_t area = level->width * level->height;
    for (int32_t i = 0; inverted && i < area; i++) {
        uint8_t *tile = &level->terrain[i];
        *tile = *tile == TERRAIN_WALL    ? TERRAIN_FLOOR
                : *tile == TERRAIN_FLOOR ? TERRAIN_WALL
                                         : *tile;
    }
    if (!reader->source->walls && !memchr(level->terrain, TERRAIN_WALL, (size_t)area)) {
        return ask(project, "what seems to mark this level's walls covers no tile");
    }
    reader_note(reader, "the walls are '%.100s' in the IntGrid '%.40s'", project->walls,
                project->main->name);
    return true;
}

static void add_entity(Project *project, const Node *layer, const Node *entity) {
    const char *name = node_text(entity, "__identifier");
    const Role role = role_named(name);
    const Node *px = node_get(entity, "px"), *pivot = node_get(entity, "__pivot");
    // `px` is where the pivot is, which may be on an edge.
    const double x =
        node_value(cJSON_GetArrayItem(px, 0)) +
        (0.5 - node_value(cJSON_GetArrayItem(pivot, 0))) * node_number(entity, "width");
    const double y =
        node_value(cJSON_GetArrayItem(px, 1)) +
        (0.5 - node_value(cJSON_GetArrayItem(pivot, 1))) * node_number(entity, "height");
    const Tile tile = cell_at(layer, x, y, project->main->node);
    Level *level = project->reader->level;
    if (role == ROLE_NONE && ground_named(name) >= TERRAIN_PAD &&
        level_terrain(level, tile) != TERRAIN_WALL) {
        level->terrain[tile.y * level->width + tile.x] = (uint8_t)ground_named(name);
    }
    if (role == ROLE_NONE || role == ROLE_ROUTE) {
        return;
    }
    Actor *actor = cast_add(&project->cast, role, tile);
    for (const Node *field = node_first(entity, "fieldInstances"); field; field = field->next) {
        const char *key = node_text(field, "__identifier");
        actor_set(actor, key, node_get(field, "__value"));
        const Node *post = role_named(key) == ROLE_ROUTE ? node_first(field, "__value") : NULL;
        if (post) {
            actor_add_post(actor, tile); // LDtk draws the route from the entity itself
        }
        for (; post; post = post->next) {
            const Tile cell = {node_int(post, "cx"), node_int(post, "cy")};
            actor_add_post(actor, centre_cell(layer, cell, project->main->node));
        }
    }
}

static bool add_things(Project *project) {
    for (const Node *layer = node_first(project->level, "layerInstances"); layer;
         layer = layer->next) {
        for (const Node *entity = node_first(layer, "entityInstances"); entity;
             entity = entity->next) {
            add_entity(project, layer, entity);
        }
    }
    MapReader *reader = project->reader;
    if (!cast_place(&project->cast, reader)) {
        return false;
    }
    cast_set_header(reader, "name", node_get(project->level, "identifier"));
    for (const Node *field = node_first(project->level, "fieldInstances"); field;
         field = field->next) {
        cast_set_header(reader, node_text(field, "__identifier"), node_get(field, "__value"));
    }
    return true;
}

bool ldtk_read(MapReader *reader) {
    Project *project = must_alloc(1, sizeof *project);
    project->reader = reader;
    const bool ok = documents_open(&project->documents, reader) && find_level(project) &&
                    find_grids(project) && choose_walls(project) && paint(project) &&
                    add_things(project);
    cast_free(&project->cast);
    documents_free(&project->documents);
    free(project);
    return ok;
}
