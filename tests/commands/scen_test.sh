# coldtrail scen: reading scenario files, and checking their lengths.
. "$SOURCE_DIR/tests/support/script.sh"

printf '%s\n' 'type octile' 'height 2' 'width 5' map '...@.' '...@.' >small.map
query() { printf '0\tmaps/my maps/small.map\t5\t2\t%s\t%s\t%s\t%s\t%s\n' "$@"; }

# Length 0 between different tiles means no path.
{ echo 'version 1'; query 0 0 2 1 2.41421356; query 0 0 4 0 0; query 1 1 1 1 0; } >good.scen
for options in '' '--algo jps' '--algo dijkstra' '--algo jps --heuristic landmarks'; do
    exits 0 scen small.map good.scen --json $options
    has out '{"queries":3,"wrong":0,"total_cost":24.14213'
    has out '"search_seconds":'
done

# The lengths say nothing about 4 moves.
exits 0 scen small.map good.scen --json --moves 4
has out '"wrong":null,"total_cost":30,'

# The older style has spaces and two decimals. Windows line ends do no harm.
printf 'version 1.0\r\n7 small.map 5 2 0 0 2 1 2.41\r\n\r\n' >old.scen
exits 0 scen small.map old.scen
has out 'Wrong       0'

# A length that differs is named by its line.
{ echo 'version 1'; query 0 0 2 1 3; query 0 0 4 0 4; query 0 0 1 0 0; } >wrong.scen
exits 1 scen small.map wrong.scen
has out 'wrong.scen:2: 0,0 to 2,1: the file says 3.0000, but the path found is 2.4142 long'
has out 'wrong.scen:3: 0,0 to 4,0: the file says 4.0000, but there is no path'
has out 'Wrong       3'

# Water can be crossed, but not entered from land. Elsewhere it is a wall.
printf '%s\n' 'type octile' 'height 2' 'width 5' map '.WWW.' '@WWT.' >lake.map
{ echo 'version 1'; query 1 1 3 0 2.41421356; query 0 0 4 0 0; query 0 0 1 0 0; query 4 0 4 1 1; } >lake.scen
for options in '' '--algo jps --heuristic landmarks'; do
    exits 0 scen <(cat lake.map) lake.scen --json $options
    has out '{"queries":4,"wrong":0,"total_cost":34.14213'
done
printf '%s\n' 'type octile' 'height 2' 'width 5' map WWWWW WWWWW >sea.map
query 0 0 4 0 4 >sea.scen
exits 0 scen sea.map sea.scen
exits 1 path lake.map --from 1,1 --to 3,0

refused() {
    printf 'version 1\n%s\n' "$1" >bad.scen
    exits 2 scen small.map bad.scen
    has err "$2"
}
refused '0 m 2 5 0 0 1 1 1' 'bad.scen:2: this query is for a map of 2x5 tiles, but the map is 5x2'
refused '0 m 5 2 0 0 1 2 1' "bad.scen:2: the goal's Y"
refused '0 m 5 2 0 0 1 1' 'bad.scen:2: expected 9 fields'
refused '0 m 5 2 0 0 1 1 nan' 'bad.scen:2: the length must be a number'
refused 'version 2' "bad.scen:2: only 'version 1'"
refused '' 'bad.scen: there are no queries'
