#include "formats/map/editors/names.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/span.h"

// Only the letters of a name, in lower case and without a last 's', "layer" or "object".
typedef struct Word {
    char text[48];
} Word;

static bool drop_ending(Word *word, const char *ending) {
    const size_t size = strlen(word->text), tail = strlen(ending);
    const bool found = size >= tail && strcmp(word->text + size - tail, ending) == 0;
    if (found) {
        word->text[size - tail] = '\0';
    }
    return found;
}

static Word word_of(const char *name) {
    Word word = {0};
    for (size_t size = 0; *name && size + 1 < sizeof word.text; name++) {
        if (isalpha((uint8_t)*name) || (uint8_t)*name > '~') {
            word.text[size++] = (char)tolower((uint8_t)*name);
        }
    }
    if (!strstr(word.text, "player")) {
        drop_ending(&word, "layer");
    }
    drop_ending(&word, "s");
    drop_ending(&word, "object");
    return word;
}

// `words` has a space before and after each.
static bool is_among(Word word, const char *words) {
    const size_t size = strlen(word.text);
    for (const char *at = words; size > 0 && (at = strstr(at, word.text)) != NULL; at++) {
        if (at[-1] == ' ' && at[size] == ' ') {
            return true;
        }
    }
    return false;
}

Role role_named(const char *name) {
    static const char *const words[] = {
        [ROLE_PLAYER] = " player hero ",
        [ROLE_GUARD] = " guard enemy enemie mob monster zombie goomba turtle ",
        [ROLE_KEY] = " key ",
        [ROLE_EXIT] = " exit goal finish ",
        [ROLE_ROUTE] = " route patrol ",
    };
    Word word = word_of(name);
    if (drop_ending(&word, "enemy")) { // such as "easyEnemy"
        return ROLE_GUARD;
    }
    (void)(drop_ending(&word, "point") || drop_ending(&word, "position"));
    const bool spawn =
        drop_ending(&word, "spawn") || drop_ending(&word, "spawner") || drop_ending(&word, "start");
    for (Role role = ROLE_PLAYER; role <= ROLE_ROUTE; role++) {
        if (is_among(word, words[role])) {
            return role;
        }
    }
    return spawn && !word.text[0] ? ROLE_SPAWN : ROLE_NONE;
}

Terrain ground_named(const char *name) {
    static const char *const words[TERRAIN_COUNT] = {
        [TERRAIN_FLOOR] = " floor ladder ",
        [TERRAIN_ROAD] = " road ",
        [TERRAIN_MUD] = " mud ",
        [TERRAIN_WATER] = " water ",
        [TERRAIN_PAD] = " pad ",
        [TERRAIN_EXIT] = " exit ",
        [TERRAIN_DOOR] = " doora ",
        " doorb ",
        " doorc ",
        " doord ",
        [TERRAIN_PLATE] = " platea ",
        " plateb ",
        " platec ",
        " plated ",
    };
    const Word word = word_of(name);
    for (Terrain terrain = TERRAIN_FLOOR; terrain < TERRAIN_COUNT; terrain++) {
        if (is_among(word, words[terrain])) {
            return terrain;
        }
    }
    return TERRAIN_WALL;
}

bool names_collision(const char *name, bool anywhere) {
    // These also serve for French, German, Italian, Portuguese and Spanish.
    static const char *const stems[] = {"collid", "colid",  "collis",  "colis",
                                        "kollis", "obstac", "ostacol", "solid"};
    static const char *const denials[] = {"no", "non", "not", "un", "without"};
    const Word word = word_of(name);
    for (int32_t i = 0; i < COUNT_OF(stems); i++) {
        const char *stem = strstr(word.text, stems[i]);
        if (stem) {
            Word before = word;
            before.text[stem - word.text] = '\0';
            for (int32_t denial = 0; denial < COUNT_OF(denials); denial++) {
                if (drop_ending(&before, denials[denial])) {
                    return false;
                }
            }
            return anywhere || !before.text[0] || is_among(before, " is ");
        }
    }
    return is_among(word,
                    " iswall hitbox hitboxe blocked blocking blocker barrier impassable unwalkable "
                    "nonwalkable walkablefalse passablefalse ");
}

bool names_wall(const char *name) {
    return is_among(word_of(name), " wall mur muro parede ");
}

bool names_wall_art(const char *name) {
    return names_wall(name) || is_among(word_of(name), " block platform plateforme plataforma ");
}

bool names_wall_boxes(const char *name) {
    return is_among(word_of(name), " ground physic bound brick pipe ");
}

bool names_border(const char *name) {
    return is_among(word_of(name), " border boundary boundarie edge outofbound ");
}

bool names_trinket(const char *name) {
    return is_among(word_of(name), " coin collectable collectible item pickup flag checkpoint end "
                                   "final danger hazard spike trap ladder trigger ");
}

bool name_is_one_word(const char *name) {
    for (const uint8_t *at = (const uint8_t *)name; at[0] && at[1]; at++) {
        if ((!isalnum(at[0]) && isalpha(at[1])) || (islower(at[0]) && isupper(at[1]))) {
            return false;
        }
    }
    return true;
}

bool names_listed(const char *list, const char *name) {
    bool found = span_is(span_of(list), name);
    for (Span rest = span_of(list), item; !found && rest.size > 0;) {
        span_split(rest, ",", &item, &rest);
        found = span_is(item, name);
    }
    return found && name[0];
}
