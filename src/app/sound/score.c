#include "app/sound/score.h"

#include <string.h>

enum { CHORDS = 4, CHORD_NOTES = 4 };

// A pattern has a character for each step. A digit plays that note of the chord, and from 4 on an
// octave higher. Patterns of unequal lengths drift against each other, so a loop seldom repeats.
typedef struct Part {
    const Timbre *timbre;
    int32_t octave;
    float pan;
    const char *pattern;
} Part;

typedef struct Piece {
    float step_seconds;
    int32_t steps_per_chord;
    int8_t chords[CHORDS][CHORD_NOTES]; // in semitones from A
    Part parts[MAX_STEP_NOTES];
} Piece;

static const Timbre pad = {5.2F, 0.07F, .rise = 0.3F, .edge = 0.15F};
static const Timbre swell = {2.6F, 0.07F, .rise = 0.2F, .edge = 0.3F};
static const Timbre bell = {1.3F, 0.075F, .edge = 0.1F};
static const Timbre pluck = {0.2F, 0.07F, .edge = 0.7F};
static const Timbre bass = {0.2F, 0.2F, .edge = 0.9F};
static const Timbre thump = {0.22F, 0.26F, .bend = -0.5F, .edge = 0.3F};
static const Timbre hat = {0.05F, 0.05F, .noise = 1};

static const Piece pieces[MOOD_COUNT] = {
    [MOOD_SILENT] = {.step_seconds = 1, .steps_per_chord = 1},
    [MOOD_CALM] = {0.45F,
                   8,
                   {{0, 7, 15, 14}, {-4, 3, 12, 7}, {3, 10, 19, 14}, {-2, 5, 14, 12}},
                   {{&pad, 2, 0, "0......."},
                    {&pad, 2, -0.5F, "1......."},
                    {&pad, 2, 0.5F, "2......."},
                    {&bell, 3, 0.3F, "..2...3.1......2.3...1..5..."}}},
    [MOOD_SUSPICION] = {0.24F,
                        8,
                        {{0, 7, 12, 13}, {0, 6, 12, 13}, {0, 7, 12, 15}, {0, 6, 11, 13}},
                        {{&swell, 2, -0.3F, "0......."},
                         {&swell, 2, 0.3F, "1......."},
                         {&thump, 2, 0, "00.."},
                         {&pluck, 3, 0.4F, "..2...3...2."}}},
    [MOOD_CHASE] = {0.105F,
                    16,
                    {{0, 3, 7, 10}, {0, 3, 7, 10}, {-4, 0, 3, 7}, {-5, -1, 2, 5}},
                    {{&bass, 2, 0, "0.04.00.0.04.0.2"},
                     {&thump, 2, 0, "0..."},
                     {&hat, 7, 0.4F, "..0...0...0...00"},
                     {&pluck, 4, -0.4F, "0.1.2.4.2.1."}}},
    [MOOD_RELIEF] = {0.26F,
                     8,
                     {{-4, 0, 3, 7}, {3, 7, 10, 14}, {-4, 0, 3, 7}, {-2, 2, 5, 10}},
                     {{&swell, 3, 0, "0......."},
                      {&swell, 3, -0.5F, "2......."},
                      {&swell, 3, 0.5F, "5......."},
                      {&bell, 4, 0.2F, "65432.1.4.2.3..."}}},
};

int32_t score_step_length(Mood mood) {
    return (int32_t)(pieces[mood].step_seconds * (float)SAMPLE_RATE);
}

int32_t score_notes(Tune tune, int32_t step, Voice notes[MAX_STEP_NOTES]) {
    enum { LOWEST_A = 21 };
    const Piece *piece = &pieces[tune.mood];
    const int8_t *chord = piece->chords[step / piece->steps_per_chord % CHORDS];
    int32_t count = 0;
    for (const Part *part = piece->parts; part < piece->parts + MAX_STEP_NOTES && part->pattern;
         part++) {
        const int32_t note = part->pattern[(size_t)step % strlen(part->pattern)] - '0';
        if (note >= 0) {
            const int32_t octave = part->octave + note / CHORD_NOTES;
            const int32_t pitch = LOWEST_A + tune.key + 12 * octave + chord[note % CHORD_NOTES];
            notes[count++] = voice_start(part->timbre, (float)pitch, 1, part->pan, 0);
        }
    }
    return count;
}
