// Maps from text in a test, in any format.
#pragma once

#include "formats/map/map.h"

// Reads the text as the file "map". `options` may be NULL, or gives --floor and the like.
Level *map_from(const char *text, const MapSource *options, Error *error);

// Fails unless the text reads as these tiles: level letters, with '/' between rows.
void assert_map(const char *text, const MapSource *options, const char *tiles);

// Fails unless the text is converted to this level, in which '/' ends each line.
void assert_converted(const char *text, const MapSource *options, const char *level);

// As assert_map(), for text that a replay holds, which is parsed as it stands.
void assert_kept_map(const char *text, const MapSource *options, const char *tiles);

// Fails unless the text is refused with a question, and taking the choice that is typed as
// `option` gives these tiles.
void assert_choice(const char *text, const MapSource *options, const char *option,
                   const char *tiles);

// Fails unless the text is refused on this line, with a message that contains `cause`.
void assert_refused(const char *text, const MapSource *options, int32_t line, const char *cause);
