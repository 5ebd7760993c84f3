source "$(dirname "$0")/../support/script.sh"

# cell POLICY COLUMN: a number from the table, without its decimal point.
cell() { awk -v name="$1" -v column="$2" '$1 == name { sub(/\./, "", $column); print $column + 0 }' out; }
less() { [ "$(cell "$1" "$3")" -lt "$(cell "$2" "$3")" ] || die "$1 is not below $2 in column $3: $(cat out)"; }
plans=2 searches=3 expanded=4 mean_stale=7

exits 0 compare lab/rooms --guards 8 --ticks 1200
guards=$(awk 'NR == 1 { print $1 }' out)
[ "$(cell every_tick $plans)" = $((guards * 1200)) ] || die "not a plan a tick: $(cat out)"
[ "$(cell never $searches)" = "$guards" ] || die "not one search a guard: $(cat out)"
[ "$(cell every_tick $mean_stale)" = 0 ] || die "stale though planned every tick: $(cat out)"
[ "$(cell no_cache $searches)" = $((guards * 1200)) ] || die "not a search a tick: $(cat out)"
[ $((5 * $(cell our_rule $expanded))) -lt "$(cell no_cache $expanded)" ] || die "$(cat out)"
less our_rule every_tick $searches
less our_rule timer_only $mean_stale
less timer_only never $mean_stale
less movement_only our_rule $plans

# A policy is only tuning, so `sim` gives the same counts.
counts="\"plans\":$(cell timer_only $plans),\"searches\":$(cell timer_only $searches)"
exits 0 sim lab/rooms --guards 8 --ticks 1200 --bot wander --json \
    --set alarm=1 --set replan_distance=0 --set lunge_range=0 --set player_health=1000000
has out "$counts"
exits 0 compare lab/rooms --guards 8 --ticks 1200 --json
has out "{\"policy\":\"timer_only\",\"ticks\":1200,$counts"

echo 'P....' >empty.txt
exits 2 compare empty.txt
has err '--guards N'

# The map is read once, so it may be a pipe, and --set can bring the lunges back.
exits 0 compare <(echo 'E.........P') --set lunge_range=1.5 --set player_health=1
lacks out '3600 ticks'
