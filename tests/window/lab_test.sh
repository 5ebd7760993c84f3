# The lab, the watch screen and the inspector in a real window; and the pictures of `path -o`.
source "$SOURCE_DIR/tests/support/window.sh"

# In a 1280x720 window the demo's tiles are 5 pixels, and 0,0 is at 191,160.
stroke() { drag $((193 + 5 * $1)) $((162 + 5 * $2)) $((193 + 5 * $3)) $((162 + 5 * $4)); }
go() { click 1128 50; }

# summary ARGS...: how the lab should sum up what `path` finds.
summary() {
    "$COLDTRAIL" path "$@" | sed -En 's/^Cost ([0-9]+),.* expanded ([0-9]+)$/cost \1, expanded \2/p' |
        sed -E 's/([0-9])([0-9]{3})$/\1,\2/'
}

start lab
wait_title '* - Maze - step 0 of *'
stroke 92 60 44 36
wait_title "* - Maze - $(summary lab/maze --to 44,36)"
go
wait_title '* - walking'
wait_title '* - arrived at 44,36'

# Four strokes wall the target in.
press 2
stroke 41 33 47 33
stroke 47 33 47 39
stroke 47 39 41 39
stroke 41 39 41 33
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
for _ in {1..18}; do press Right; done
press comma
wait_title '* - step 16 of 17'
press period
wait_title "* - $(summary lab/wall)"
press Escape
finish

# The options set the lab up, and side by side keeps the step.
start lab lab/trap --from 0,0 --to 10,6 --versus greedy
wait_title "* - $(summary lab/trap --from 0,0 --to 10,6 --algo greedy)"
quit
start lab lab/trap --step 5
wait_title '* - step 5 of 38'
press Tab
wait_title '* - step 5 of 54'
quit
exits 2 lab lab/trap --to 11,0
has err '--to 11,0 is off the map'

# A program's answer is stepped beside ours. This one goes the long way round.
printf 'S.G\n...\n' >field.txt
cat >long.sh <<'END'
while read -r word _; do
    [ "$word" != path ] || echo "(0,0) (2,0) [(0,0) (0,1) (1,1) (2,1) (2,0)] | [(0,0) (0,1) (1,1) (2,1)]"
done
END
start lab field.txt --run 'sh long.sh'
wait_title '* - cost 40, expanded 4'
press comma
wait_title '* - step 4 of 5'
quit

# One that never answers leaves the window working.
start lab field.txt --run 'sleep 100'
wait_title '* - searching'
press Tab
wait_title '* - cost 20, expanded 2'
press Tab
wait_title '* - no right answer'
quit

# A map with two readings is shown both ways, and opens as the one that is chosen.
printf -- '-1,8,-1\n-1,9,10\n-1,-1,-1\n' >layer.csv
start lab layer.csv
wait_title '* - Which map is layer.csv?'
press Right Return
wait_title "* - $(summary layer.csv --costs --from 1,0 --to 2,1)"
quit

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
