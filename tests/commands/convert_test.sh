# `convert` and `share`, and the formats that only they and `check` need to know about.
source "$SOURCE_DIR/tests/support/script.sh"
is() { [ "$(tr '\n' / <"$1")" = "$2" ] || die "$1 is $(tr '\n' / <"$1"), not $2"; }

# A maze becomes a level to play, or the costs that a search sees.
printf '%%%%%%%%\n%%A B\n' >maze.txt
exits 0 convert maze.txt -o level.txt
is level.txt '####/#P.X/'
exits 0 path level.txt
has out 'Cost 20'
exits 0 convert maze.txt -o costs.csv
is costs.csv '-1,-1,-1,-1/-1,10,10,10/'
printf 'open: B\nPA=~wBX\n' >doors.txt
exits 0 convert doors.txt -o doors.csv --set mud_cost=25
is doors.csv '10,-1,7,25,-1,10,10/'
exits 0 convert doors.csv
is out 'mud_cost: 25//.#=~#../'

# Costs that could be misread say what they are, and none is lost on the way to a level.
echo '131' >digits.txt
echo '102' >>digits.txt
exits 0 convert digits.txt --costs -o digits.csv
is digits.csv '# Cold Trail costs; -1 is a wall/1,3,1/1,-1,2/'
exits 0 path digits.csv --from 0,1 --to 2,1
has out 'Cost 7'
exits 2 convert digits.csv -o lossy.txt
has err 'both 1 and 3'

# No file is lost.
exits 0 convert maze.txt -o level.txt
exits 2 convert 1 -o level.txt
has err '--replace'
is level.txt '####/#P.X/'
exits 2 convert maze.txt -o maze.txt --replace
has err 'input'
exits 2 convert maze.txt -o maze.tmx
exits 0 convert 1 -o level.txt --replace
cmp level.txt "$SOURCE_DIR"/maps/1-*.txt

# A code is a map to any command, and holds a run only if that wins.
exits 0 share level.txt
code=$(cat out)
exits 0 convert "https://example.org/coldtrail.html#play=$code" -o back.txt
cmp level.txt back.txt
exits 2 check "${code%???}"
has err 'cut short'
exits 0 share digits.csv
exits 0 path "$(cat out)" --from 0,1 --to 2,1
has out 'Cost 7'
echo '0 right' >keys
exits 0 sim maze.txt --inputs keys --record won.replay
has won.replay '| #P.X'
exits 0 share maze.txt --replay won.replay
exits 0 check "$(cat out)"
has out "\"maze\": a player"
has out "with its author's run"
exits 2 share doors.txt --replay won.replay
has err 'do not win this level'

# A grid is recorded as it was read, whatever was round it.
printf '1,2,3,4\n10,-1,30,10\n10,10,10,10\n' >labelled.csv
exits 0 sim labelled.csv --ticks 5 --record grid.replay
lacks grid.replay '1,2,3,4'
exits 0 verify grid.replay

"$COLDTRAIL" check "$SOURCE_DIR/maps/tiled/cellar.tmx" >out 2>&1 || true
if ! grep -q 'this build does not read' out; then
    has out 'Tiled map, 13x7 tiles'
    has out 'no problems'
    # A tileset is found beside the map, wherever the map says that it is.
    sed 's|"ground.tsx"|"C:/Users/me/ground.tsx"|' "$SOURCE_DIR/maps/tiled/cellar.tmx" >cellar.tmx
    exits 2 check cellar.tmx
    has err "'ground.tsx', which may say"
    cp "$SOURCE_DIR/maps/tiled/ground.tsx" .
    exits 0 sim cellar.tmx --ticks 30 --record tiled.replay
    has tiled.replay '| #P..#.====E+#'
    rm cellar.tmx ground.tsx
    exits 0 verify tiled.replay
fi

pictures=$SOURCE_DIR/tests/fuzz/seeds/picture
"$COLDTRAIL" convert "$pictures/bits.png" >out 2>&1 || true
if ! grep -q 'this build does not read' out; then
    is out '#.#/..#/'
    exits 0 convert "$pictures/bits.png" --walls white
    is out '.#./##./'
    exits 2 convert "$pictures/colours.png"
    has err 'Give --walls black'
    exits 0 convert "$pictures/colours.png" --walls black
    is out '#.../'
    exits 0 convert "$pictures/colours.png" --walls dark
    is out '##../'
    exits 0 convert "$pictures/smoothed.png"
    is out '#####/...../####./...../#####/'
    exits 2 convert "$pictures/black-way.png"
    has err 'white walls on a black floor'
    exits 2 convert "$pictures/white-lines.png"
    has err 'white walls on a black floor'
    exits 2 check "$pictures/huge.png"
    has err 'limit is 4096'
    head -c 50 "$pictures/bits.png" >cut.png
    exits 2 check cut.png
    has err 'cut short'
fi
