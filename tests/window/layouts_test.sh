# Shortcuts on real keyboard layouts. Keys are pressed by X's number for their place.
source "$SOURCE_DIR/tests/support/window.sh"
place_z=52 place_s=39 place_right_bracket=35

printf 'name: Yard\nS....\n.....\n....G\n' >yard.txt

for layout in ru gr; do
    setxkbmap $layout
    start lab yard.txt
    wait_title '* - Yard - *'
    press 2
    click 480 380
    wait_title '* - Yard (unsaved) - *'
    press ctrl+$place_z
    wait_title '* - Yard - *'
    press ctrl+shift+$place_z
    wait_title '* - Yard (unsaved) - *'
    press ctrl+$place_s
    wait_title '* - Save this map'
    press Escape ctrl+$place_z
    wait_title '* - Yard - *'
    quit
done

# Where a US keyboard has ], which opens the next map, a German one has +, which zooms.
setxkbmap de
start lab yard.txt
wait_title '* - Yard - *'
press $place_right_bracket 2
click 480 380
wait_title '* - Yard (unsaved) - *'
press ctrl+z
wait_title '* - Yard - *'
quit
