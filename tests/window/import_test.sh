# Another program's map is played with its options, and reloaded when it or its tileset is saved.
source "$SOURCE_DIR/tests/support/window.sh"

printf '*****\n*S F*\n' >maze.txt
start play maze.txt --legend 'wall=*' --record maze.replay
wait_title '* - maze'
printf '******\n*S  F*\n' >maze.txt
reloaded() { press d && grep -qF "$2" "$1"; }
wait_for reloaded maze.replay '| #P..X#'
quit

cp "$SOURCE_DIR"/maps/tiled/{cellar.tmx,ground.tsx} .
if "$COLDTRAIL" check cellar.tmx >/dev/null; then # this build reads Tiled's maps
    start play cellar.tmx --record tiled.replay
    wait_title '* - The cellar'
    sed -i 's/The cellar/The attic/' cellar.tmx
    wait_title '* - The attic'
    sed -i 's/type="water"/type="wall"/' ground.tsx
    wait_for reloaded tiled.replay '| #...#k.##..X#'
    quit
fi
