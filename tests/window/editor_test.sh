# A level is built with the mouse in a real window, played, saved, shared and opened from its code.
source "$SOURCE_DIR/tests/support/window.sh"

# In a 1280x720 window a new level's tiles are 30 pixels, and 0,0 is at 295,113.
tap() { click $((310 + 30 * $1)) $((128 + 30 * $2)); }
stroke() { drag $((310 + 30 * $1)) $((128 + 30 * $2)) $((310 + 30 * $3)) $((128 + 30 * $4)); }
choose() {
    local x=64 name
    for name in wall erase road mud water player guard key exit door plate pad; do
        [ $name != "$1" ] || click $x 672
        x=$((x + 105))
    done
}
box_pen() { click 44 178; }
play_button() { click 1214 32; }
share_button() { click 1115 32; }
save_button() { click 940 32; }

start edit --size 1280x720
wait_title '* - Editor - New level - 25x15, 0 problems'
box_pen
stroke 8 1 8 13
wait_title '* (unsaved) - 25x15, 1 problem'
choose door
tap 8 7
choose plate
tap 5 7
wait_title '* - 25x15, 0 problems'
choose guard
stroke 12 1 22 1
choose key
tap 4 7

# Killed with no warning, it offers the work again.
wait_for grep -rq Pka "$data/levels"
kill -KILL $game
finish 137 2>/dev/null
start edit --size 1280x720
wait_title '* - Bring back unsaved work?'
press Return
wait_title '* (unsaved) - 25x15, 0 problems'
choose erase
tap 4 7
click 150 32
wait_title '* - name'
xdotool type 'My door'
press Return
wait_title '* - Editor - My door (unsaved) - *'

play_button
wait_title 'Cold Trail - My door*'
hold d
wait_title '* - escaped'
release d
press Return
wait_title '* - Editor - My door (unsaved) - *'
save_button
wait_title '* - Editor - My door - *'
share_button
wait_title '* - Share this level'
press Return
wait_for grep -q '^CT1' out
code=$(grep '^CT1' out)

# What was copied can be pasted.
choose wall
tap 2 2
wait_title '* (unsaved) - *'
press ctrl+v
wait_title '* - Save your changes?'
press Up Up Return
wait_title '* - Editor - My door - *'
quit

[ "$(ls "$data/levels")" = my-door.txt ] || die "My levels holds: $(ls "$data/levels")"
cp "$data/levels/my-door.txt" saved.txt
has saved.txt 'route 0: 12,1 22,1'
has saved.txt '#..P.a..A............X..#'
exits 0 check saved.txt
start edit "$code"
wait_title '* - Editor - My door - *'
press ctrl+s
wait_for test -s "$data/levels/my-door-2.txt"
quit
cmp saved.txt "$data/levels/my-door-2.txt" || die 'the code holds another level'
start play "$code"
wait_title 'Cold Trail - My door*'
quit

# A level's own file is saved in place, and a new name is made.
cp "$SOURCE_DIR"/maps/1-*.txt copy.txt
for file in copy.txt new.txt; do
    start edit $file
    wait_title '* - Editor - *'
    press ctrl+s
    wait_for grep -q "Saved $file" out
    quit
done
cmp copy.txt "$SOURCE_DIR"/maps/1-*.txt || die 'saving changed the level'
exits 0 check new.txt
exits 2 edit ghots
has err 'no such file'
