# The menus, a level, its result, watching the run and rebinding a key, on real keys.
source "$SOURCE_DIR/tests/support/window.sh"

mapfile -t order < <(grep -E '^[0-9]+-' "$SOURCE_DIR/maps/campaign.list")
name_of() { sed -n 's/^name: //p' "$SOURCE_DIR/maps/${order[$1]}.txt"; }
saved() { grep -qE -- "$1" "$data/progress.txt"; }

mkdir -p "$data/levels"
printf 'name: Hall\npar: 60\nchallenge: no dash\nP....X\n' >"$data/levels/hall.txt"

start
wait_title 'Cold Trail'
press Return
wait_title "* - $(name_of 0)"
press d Escape
wait_title "* - $(name_of 0) - paused"
press Up Return
wait_title 'Cold Trail'

# Up from the first chapter are the player's own levels.
press Down Return
wait_title '* - Levels'
press Up Return
wait_title '* - Hall'

# Stepped to its end, a game is won but is no record.
press comma
wait_title '* - tick 0'
hold d
press --delay 0 --repeat 120 period
release d
press p
wait_title '* - escaped'
! saved '^level' 2>/dev/null || die "a stepped win was kept as a record"

# Pause, Settings, Controls, Right: the key for it becomes L.
press r p Down Down Down Return
wait_title '* - Settings'
press Up Return
wait_title '* - Controls'
press Down Down Down Return l Escape Escape Escape
wait_title '* - Hall'
hold l
wait_title '* - escaped'
release l
saved '^level map-.*: [0-9]+ par unhurt challenge$' || die "the win was not kept"
exits 0 sim "$data/levels/hall.txt" --inputs "$data"/best/*.txt --json
has out '"won"'
press Right Return
wait_title '* - playing'
press Escape
wait_title '* - escaped'
press t
wait_for saved 'light: on'
quit
exits 0 verify "$data/runs"

# The next start goes on from the level that is not yet won.
echo "level ${order[0]}: 1000" >>"$data/progress.txt"
start
wait_title 'Cold Trail'
click 200 308 # the first button
wait_title "* - $(name_of 1)"
press p Up Return
wait_title 'Cold Trail'
press Escape Return
finish
