# The lab, the watch screen and the inspector in a real window; and the pictures of `path -o`.
source "$SOURCE_DIR/tests/support/window.sh"

# In a 1280x720 window the demo's tiles are 5 pixels, and 0,0 is at 176,154.
at() { echo $((178 + 5 * $1)) $((156 + 5 * $2)); }
go() { click 1128 50; }

# summary ARGS...: how the lab should sum up what `path` finds.
summary() {
    "$COLDTRAIL" path "$@" | sed -En 's/^Cost ([0-9]+),.* expanded ([0-9]+)$/cost \1, expanded \2/p' |
        sed -E 's/([0-9])([0-9]{3})$/\1,\2/'
}

start lab
wait_title '* - Maze - step 0 of *'
drag $(at 92 60) $(at 44 36)
wait_title "* - Maze - $(summary lab/maze --to 44,36)"
go
wait_title '* - walking'
wait_title '* - arrived at 44,36'

# Four strokes wall the target in.
press 2
drag $(at 41 33) $(at 47 33)
drag $(at 47 33) $(at 47 39)
drag $(at 47 39) $(at 41 39)
drag $(at 41 39) $(at 41 33)
go
wait_title '* - Maze (unsaved) - no route, expanded 0'

# Closing the window asks first, and the saved map is the one on the screen.
kill -TERM $game
wait_title '* - Save your changes?'
press Return
finish
has out 'Saved maze.txt'
exits 1 path maze.txt
has out 'to 44,36'

# Step by step to the end.
start lab lab/wall
press Home
wait_title '* - step 0 of 17'
press $(yes Right | head -n 18) comma
wait_title '* - step 16 of 17'
press period
wait_title "* - $(summary lab/wall)"
press Escape
finish

# From a replay, by way of the inspector, to the search behind a guard's route.
printf 'E.#.\n..#P\n....\n' >yard.txt
exits 0 sim yard.txt --set alarm=1 --ticks 30 --record yard.replay
start watch yard.replay --tick 5
wait_title '* - tick 5'
press Tab comma
wait_title '* - tick 4'
press Return End
wait_title "* - $(summary yard.txt --from 0,0 --to 3,1)"
press Escape space
wait_title '* - tick 30'
quit

exits 2 lab nowhere.txt
has err 'no such file'
exits 2 watch yard.txt
has err 'yard.txt:1: '

unset DISPLAY
exits 0 path lab/wall --steps -o step.png
[ "$(echo step-*.png | wc -w)" = 18 ] || die "17 steps should make 18 frames: $(ls)"
! cmp -s step-000.png step-001.png || die 'the frames are the same'
has step-017.png PNG
exits 1 path maze.txt -o walled.png
has walled.png PNG
exits 2 path lab/maze --steps -o many.png
has err 'the limit is 1000'
[ ! -e many-000.png ] || die 'a refused search left frames'
