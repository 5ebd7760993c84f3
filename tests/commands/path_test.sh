# coldtrail path: its picture, its table, its JSON and its refusals.
. "$SOURCE_DIR/tests/support/script.sh"

# The JSON is as scripts expect it.
echo '...' >row.txt
exits 0 path row.txt --from 0,0 --to 2,0 --json
[ "$(cat out)" = '{"found":true,"cost":20,"expanded":2,"path":[[0,0],[1,0],[2,0]]}' ] || die "$(cat out)"
exits 0 path row.txt --from 0,0 --to 1,0 --json --steps
has out '"steps":[{"tile":[0,0],"parent":[0,0],"g":0,"h":10,"f":10}]'
printf '%s\n' S. .G >square.txt
exits 0 path square.txt --moves 8 --json
has out '"cost":14.14213'

# The ends default to S and G, and the picture shows the path, the terrain and what was searched.
printf '%s\n' .S~~G ..... ..... >mud.txt
exits 0 path mud.txt --set road_cost=5 --set mud_cost=30
[ "$(head -3 out | tr '\n' /)" = ':S~~G/o****/.oooo/' ] || die "$(cat out)"
has out 'Cost 50, steps 5, expanded 6'

# A dearer path is called so.
for options in '--algo bfs' '--algo greedy' '--weight 5'; do
    exits 0 path mud.txt --set mud_cost=30 $options
    has out 'Cost 70'
    has out 'not the cheapest path, which costs 50'
    exits 0 path mud.txt --set mud_cost=30 $options --json
    has out '"cost":70,"cheapest":50,'
done
echo '[[1,1,1],[1,0,1],[1,1,1]]' >inside-out.txt
exits 1 path inside-out.txt --from 0,0 --to 2,2 --json
grep -q '"hint":"[^"]*--floor 1' out || die "$(cat out)"
exits 0 path mud.txt --weight 0
has out 'by dijkstra'
exits 0 path mud.txt --heuristic landmarks
has out 'Cost 50'

# The table has a row for each expansion, and then the goal.
exits 0 path square.txt --steps
tr -s ' ' <out >table
has table ' 1 0,0 - 0 20 20 0,1:20 1,0:20'
has table ' 2 0,1 0,0 10 10 20 1,1:20 1,0:20'
has table ' goal 1,1 0,1 20 0 20'

# No path is a negative answer, with its cause.
echo 'S.#G' >split.txt
exits 1 path split.txt
has out 'separate regions'
exits 1 path split.txt --to 2,0 --json
has out '{"found":false,"cost":null,"expanded":0,"path":[]}'

# --nearest goes as near as it can, and is the plain search where there is a path.
printf '%s\n' 'S..###' '.#.#G#' '...###' >vault.txt
exits 0 path vault.txt --nearest
has out 'The path ends at 2,1, the nearest tile in reach: the start and the goal are in separate'
[ "$(sed -n 2p out)" = ':#*#G#' ] || die "$(cat out)"
exits 0 path vault.txt --nearest --json
has out '{"found":true,"reached":false,"cost":30,'
exits 0 path vault.txt --nearest --json --from 2,2 --to 1,1
has out '"path":[[2,2],[2,1]]'
exits 0 path vault.txt --nearest --json --to 2,2
has out '"reached":true,"cost":40,'
exits 1 path vault.txt --nearest --from 1,1
has out 'No path: the start cannot be walked on'

# A grid that may be inside out names the other reading, and that advice works.
echo '[[1,1,1],[1,0,1],[1,1,1]]' >ring.json
exits 1 path ring.json --from 0,0 --to 2,2
has out '--floor 1'
exits 0 path ring.json --from 0,0 --to 2,2 --floor 1

# A door is a wall if it starts shut, for every algorithm.
printf '%s\n' SAG ... >door.txt
exits 0 path door.txt --algo jps
has out 'Cost 40'

# A large map is cropped to the search, or shrunk.
awk 'BEGIN { for (y = 0; y < 400; y++) { for (x = 0; x < 400; x++) printf "."; print "" } }' >large.txt
exits 0 path large.txt --from 200,200 --to 203,200
has out 'Shown: 196,196 to 207,204, at 1x1'
exits 0 path large.txt --from 0,0 --to 399,399 --algo jps
has out 'Shown: 0,0 to 399,399, at 3x3'

# Bad usage names its cause.
exits 2 path row.txt --from 0,0
has err '--to X,Y is needed'
exits 2 path row.txt --from 0,0 --to 0,2
has err 'off the map, which runs from 0,0 to 2,0'
exits 2 path mud.txt --algo jps
has err 'all cost the same'
exits 2 path mud.txt --algo dijkstar
has err "did you mean 'dijkstra'"
exits 2 path mud.txt --moves 6
exits 2 path mud.txt --weight -1
has err 'from 0 to 100'
