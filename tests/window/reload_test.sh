# Saving a level's file while it is being played.
source "$SOURCE_DIR/tests/support/window.sh"

printf 'name: One\nP...\n' >level.txt
start play level.txt --record game.replay
wait_title '* - One'

# In place, at the same size and within the same second.
printf 'name: Two\nP...\n' >level.txt
wait_title '* - Two'

# By renaming, as most editors do, and while paused, as the game is when an editor has the focus.
press d p
wait_title '* - Two - paused'
printf 'name: Three\nP.....\n' >level.new && mv level.new level.txt
wait_title '* - Three'

# A broken save is reported once, and the old level can still be played and retried.
printf 'name: Four\nP...\n..\n' >level.txt
wait_for grep -q 'level.txt:3: ' err
press r a
wait_for grep -qE '^[0-9]+ left' game.replay
has game.replay 'name: Three'
[ "$(grep -c level.txt err)" = 1 ] || die "the error was repeated: $(cat err)"

printf 'name: Five\nP..X\n' >level.txt
wait_title '* - Five'
hold d
wait_title '* - Five - escaped'
release d
printf 'name: Six\nP..X\n' >level.txt
wait_title '* - Six'
quit
exits 0 verify game.replay
has game.replay 'name: Five'
