# The window takes its size from the screen, unless it is given one.
source "$SOURCE_DIR/tests/support/window.sh"

# opens_at SIZE ARGS...
opens_at() {
    start lab "${@:2}"
    xdotool getwindowgeometry "$window" >geometry
    has geometry "Geometry: $1"
    quit
}

opens_at 1280x720
use_screen 1024x768
opens_at 1024x720
use_screen 3840x2160
opens_at 2880x1620
opens_at 800x600 --size 800x600
