# Title, level, pause, retry, result, watching the run and the next level, on real keys.
source "$SOURCE_DIR/tests/support/window.sh"

name_of() { sed -n 's/^name: //p' "$SOURCE_DIR"/maps/$1-*.txt; }
winning_run=$(echo "$SOURCE_DIR"/tests/replays/levels/1-*.replay)

# step_through REPLAY: holds its keys and steps tick by tick, so that no timing matters.
step_through() {
    local -A keys=([up]=w [down]=s [left]=a [right]=d [dash]=space)
    local now=0 held='' tick input key
    while read -r tick input; do
        [ "$tick" = "$now" ] || press --delay 0 --repeat $((tick - now)) period
        now=$tick
        for key in "${!keys[@]}"; do
            [[ $input != *$key* || $held == *$key* ]] || hold "${keys[$key]}"
            [[ $input == *$key* || $held != *$key* ]] || release "${keys[$key]}"
        done
        held=$input
    done < <(sed -nE 's/^([0-9]+ .*)/\1/p; s/^end ([0-9]+).*/\1 none/p' "$1")
}

start
wait_title 'Cold Trail'
press Return
wait_title "* - $(name_of 1)"
press d Escape
wait_title "* - $(name_of 1) - paused"
press Down Return
wait_title "* - $(name_of 1)"

# A retry waits a moment before its first tick, and a step back in that moment holds it there.
press --delay 0 r comma
wait_title '* - tick 0'
step_through "$winning_run"
wait_title "* - tick $(sed -n 's/^end //p' "$winning_run")"
press p
wait_title '* - escaped'
! grep -qs '^level' "$data/progress.txt" || die "a stepped win was kept as a record"

press Right Right Return
wait_title '* - playing'
press Escape
wait_title '* - escaped'
press Return
wait_title "* - $(name_of 2)"
press t
wait_for grep -q 'light: on' "$data/progress.txt"
quit
exits 0 verify "$data/runs"

# The next start goes on from the level that is not yet won.
echo 'level 1-first-watch: 1000' >>"$data/progress.txt"
start
wait_title 'Cold Trail'
click 200 375 # the first button
wait_title "* - $(name_of 2)"
press p Up Return
wait_title 'Cold Trail'
press Escape Return
finish
