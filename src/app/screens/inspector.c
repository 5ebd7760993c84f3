#include "app/screens/inspector.h"

#include "app/lab/lab_screen.h"
#include "view/game/inspector_panel.h"

// Hotspot ids, clear of the screen's own and of the transport bar's.
enum { PREVIOUS_GUARD = 2000, NEXT_GUARD, FIELDS };

static void open_search(App *app, const World *world, int32_t guard) {
    if (world->guards[guard].plan.route.length > 0) {
        app_push(app, guard_search_screen(world, guard));
    } else {
        app_notify(app, "Guard %d has no route just now. Step back or on to one.", guard);
    }
}

// A controller has no [ and ], so while the game is held still its up and down choose the guard.
static int32_t guard_change(const App *app, const Event *event) {
    const int32_t pad = app->controls.on_pad && app->top->still ? event->action : ACTION_NONE;
    return (event->action == NEXT_GUARD || event->symbol == SDLK_RIGHTBRACKET ||
            pad == ACTION_DOWN) -
           (event->action == PREVIOUS_GUARD || event->symbol == SDLK_LEFTBRACKET ||
            pad == ACTION_UP);
}

bool inspector_handle(Inspector *inspector, App *app, const Scene *scene, const Event *event) {
    const World *world = scene->world;
    if (event->action == ACTION_INSPECT && !event->repeat) {
        inspector->open = !inspector->open;
        inspector->guard = inspector_choice(world);
        return true;
    }
    if (!inspector->open || inspector->guard == NOBODY) {
        return false;
    }
    if (event->kind == EVENT_POINTER_DOWN && box_contains(inspector->camera.area, event->at)) {
        const int32_t clicked = scene_guard_at(scene, &inspector->camera, event->at);
        inspector->guard = clicked == NOBODY ? inspector->guard : clicked;
        return true;
    }
    if (event->action == ACTION_CONFIRM && !event->repeat) {
        open_search(app, world, inspector->guard);
        return true;
    }
    if ((event->action == FIELDS || event->symbol == SDLK_f) && !event->repeat) {
        inspector->turns++;
        return true;
    }
    const int32_t change = guard_change(app, event);
    inspector->guard = (inspector->guard + change + world->guard_count) % world->guard_count;
    return change != 0;
}

// On a level that scrolls, a still picture goes to the guard if it is out of the player's view.
static void bring_into_view(Scene *scene, const Canvas *canvas, Box board) {
    const Vec guard = scene->world->guards[scene->selected].at;
    const Camera camera = camera_follow(canvas, board, scene->world->level, scene->focus);
    if (!box_contains(board, camera_point(&camera, guard))) {
        scene->focus = scene->focus_before = guard;
    }
}

void inspector_draw(Inspector *inspector, App *app, Scene *scene, const SceneLayout *layout,
                    const DecisionLog *logs, float blend) {
    Canvas *canvas = app->window.canvas;
    scene->selected = inspector->open ? inspector->guard : NOBODY;
    Scene shown = *scene;
    if (scene->selected != NOBODY && app->top->still && !app->top->see_through) {
        bring_into_view(&shown, canvas, layout->board);
    }
    inspector->camera = draw_scene(canvas, &shown, layout, blend);
    if (inspector->open) {
        const InspectorButtons buttons = {PREVIOUS_GUARD,
                                          NEXT_GUARD,
                                          ACTION_CONFIRM,
                                          FIELDS,
                                          controls_label(&app->controls, ACTION_CONFIRM),
                                          inspector->turns};
        draw_inspector(canvas, layout->panel, scene->world, logs, inspector->guard, &buttons);
    }
}
