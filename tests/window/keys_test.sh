# Real key presses in the real window, and the recording that they leave.
source "$SOURCE_DIR/tests/support/window.sh"

# The guard stays put, looking at the far end of the corridor, until the player walks into view.
cat >corridor.txt <<'MAP'
name: Corridor
patrol_speed: 0
sight_angle: 360
player_health: 1000
P.......
#######.
#######.
#######E
MAP
recorded() { grep -qE -- "$1" game.replay; }

start play corridor.txt --record game.replay
wait_title '* - Corridor'
press a
wait_for recorded '^@[0-9]{2}'
! recorded 'state=chase' || die "the guard gave chase unprovoked"
hold d
wait_for recorded 'guard 0 .*state=chase'
release d
wait_for recorded '^[0-9]+ none'
press space
wait_for recorded '^[0-9]+ dash'
press p
wait_title '* - paused'
quit

# Headless, the same keys move the player to where the guard sees them, and it all verifies.
grep -E '^[0-9]+ ' game.replay >inputs
exits 0 sim corridor.txt --inputs inputs --json --frames --ticks "$(sed -n 's/^end //p' game.replay)"
has out '"player":[7.'
has out '"to":"chase","why":"saw_player"'
exits 0 verify game.replay "$data/runs"
cmp game.replay "$data/runs/run-0001-corridor.replay"

# On AZERTY the key in W's place prints z, and still moves up.
setxkbmap fr
start play corridor.txt --record game.replay
press z
wait_for recorded '^[0-9]+ up'

# Killed outright, the game leaves a replay that plays but does not pass.
kill -KILL $game
finish 137
exits 0 shot game.replay -o last.bmp
! "$COLDTRAIL" verify game.replay >out 2>&1 || die "a replay that was cut short passed"
has out 'cut short'
