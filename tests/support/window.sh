# Sourced, in place of script.sh, by test scripts that drive the real window. It starts an X server
# of its own. Wait for conditions, never for a time: the machine may be loaded.
source "$SOURCE_DIR/tests/support/script.sh"

export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software
export SDL_FRAMEBUFFER_ACCELERATION=0
data=$XDG_DATA_HOME/coldtrail

# wait_for COMMAND...: until it succeeds, or the game dies.
wait_for() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        [ $SECONDS -lt $deadline ] || die "gave up on: $* (title '$(title)'): $(cat err)"
        [ -z "$game" ] || kill -0 $game 2>/dev/null || "$@" || die "the game ended before: $*: $(cat err)"
        sleep 0.03
    done
}

# use_screen WIDTHxHEIGHT: starts an X server, in place of the one before.
use_screen() {
    [ -z "$server" ] || { kill "$server" && wait "$server"; }
    rm -f display
    Xvfb -displayfd 3 -screen 0 "$1x24" -noreset -nolisten tcp 3>display 2>err &
    server=$!
    wait_for test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

game='' server=''
trap 'kill -KILL $game 2>/dev/null || true; kill $server; wait; rm -rf "$scratch"' EXIT
use_screen 1280x720

find_window() { window=$(xdotool search --name '^Cold Trail'); }
title() { xdotool getwindowname "$window" 2>/dev/null; }
# shellcheck disable=SC2053 # it is a glob
title_matches() { [[ $(title) == $1 ]]; }

# wait_title PATTERN: a glob for the whole title, such as '* - paused'.
wait_title() { wait_for title_matches "$1"; }

# start ARGS...: opens the game, which prints to the files out and err.
start() {
    "$COLDTRAIL" "$@" >out 2>err &
    game=$!
    wait_for find_window
    point 1 300 # with no window manager, keys go to the window under the pointer
}

# finish [STATUS]: waits for the game to exit. quit [STATUS]: first asks it to, as closing it does.
finish() {
    local status=0
    wait_for eval "! kill -0 $game 2>/dev/null"
    wait $game || status=$?
    game=
    [ $status = "${1:-0}" ] || die "the game exited $status: $(cat err)"
}
quit() { kill -TERM $game && finish "$@"; }

# Keys have X's names (w, Return, space, ctrl+z), and places are the window's pixels.
press() { xdotool key "$@"; }
hold() { xdotool keydown "$@"; }
release() { xdotool keyup "$@"; }
point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { point "$1" "$2" && xdotool click 1; }
drag() { point "$1" "$2" && xdotool mousedown 1 && point "$3" "$4" && xdotool mouseup 1; }
