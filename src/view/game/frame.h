// What the files that draw a scene share.
#pragma once

#include "view/game/scene.h"

// Only the guards nearest the player are drawn with their cones and plans. In a larger crowd
// those would hide everything, and cost a frame.
enum { MAX_DETAILED = 32 };

// One picture of a scene in the making.
typedef struct Frame {
    Canvas *canvas;
    const Theme *theme;
    const Camera *camera;
    const Scene *scene;
    const World *world;
    const Tuning *tuning;
    float blend;
    float tile; // in canvas units
} Frame;

// A guard as it is between two ticks.
typedef struct Pose {
    const Guard *guard;
    int32_t index;
    GuardKind kind;
    Vec at;
    Point point;
    float heading;
    Color color;    // of its state
    bool hemmed_in; // a sign over its head would cover another guard
    bool follows;   // a guard beside it, whose cone and route stand for both
} Pose;

Pose frame_pose(const Frame *frame, int32_t guard);
Point frame_player(const Frame *frame);

// Ticks from a past tick to this frame, or from this frame to a coming one.
float frame_since(const Frame *frame, int32_t tick);
float frame_until(const Frame *frame, int32_t tick);

// From 0 when a plan is made to 1 when its timer fires.
float frame_plan_age(const Frame *frame, const Plan *plan);

// Swings between -1 and 1 every so many ticks, also after the game has ended.
float frame_wave(const Frame *frame, int32_t period);

// Whether a figure there would be in view, at least in part.
bool frame_shows(const Frame *frame, Point at);

// In plans.c: what a guard sees and means to do.
void draw_cone(const Frame *frame, const Pose *pose, float opacity);
void draw_route(const Frame *frame, const Pose *pose);
void draw_lunge_lane(const Frame *frame, const Pose *pose);

// In beliefs.c.
void draw_ghosts(const Frame *frame, const Pose *poses, int32_t count);
void draw_sightings(const Frame *frame, const Pose *poses, int32_t count);
void draw_goal(const Frame *frame, const Pose *pose);

// In ripples.c.
void draw_ripples(const Frame *frame);

// In actors.c.
void draw_guard(const Frame *frame, const Pose *pose);
void draw_guard_signs(const Frame *frame, const Pose *pose);
void draw_player(const Frame *frame);
void draw_decoy(const Frame *frame);
void draw_keys(const Frame *frame);

// In hud.c and pointers.c.
void draw_hud(Canvas *canvas, const Scene *scene, Box header);
void draw_signposts(Canvas *canvas, const Scene *scene, const Camera *camera);
