#include "cli/display_options.h"

#include "base/memory.h"
#include "base/number.h"

enum { SMALLEST_SIDE = 200, LARGEST_SIDE = 8192 };

const Option display_options[] = {
    {"size", "WxH", "The size in pixels (default: 1280x720, and a window suits the screen)", 0},
    {"theme", "NAME", "dark, or light for projectors and print", 0},
    {0},
};

static bool read_side(const char *what, Span text, int32_t *side, Error *error) {
    int64_t value = 0;
    const bool good = number_read(what, text, 0, SMALLEST_SIDE, LARGEST_SIDE, &value, error);
    *side = (int32_t)value;
    return good;
}

bool args_display(const Args *args, Display *display, Error *error) {
    static const char *const themes[] = {[THEME_DARK] = "dark", [THEME_LIGHT] = "light"};
    *display = DEFAULT_DISPLAY;
    int32_t theme = THEME_UNCHOSEN;
    if (!args_choice(args, "theme", themes, COUNT_OF(themes), &theme, error)) {
        return false;
    }
    display->theme = (ThemeChoice)theme;

    const char *size = args_text(args, "size");
    display->fit_screen = !size;
    Span width;
    Span height;
    if (size && !span_split(span_of(size), "xX", &width, &height)) {
        return error_set(error, "--size takes a width and a height, such as 1280x720");
    }
    return !size || (read_side("--size: the width", width, &display->width, error) &&
                     read_side("--size: the height", height, &display->height, error));
}
