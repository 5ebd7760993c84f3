# `hunt` and `shrink`.
source "$SOURCE_DIR/tests/support/script.sh"

typed() { grep -cv -e '^@' -e '^defaults' -e '^fields' "$1"; }
last_tick() { sed -n 's/^end //p' "$1"; }
program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

# A find is short, fails its line, and is the same for the same seed.
healing='guard any state=flee phase=paused never'
exits 1 hunt --expect "$healing" --seed 3 -o find.replay
has out 'broke the condition'
has find.replay "expect $healing"
(($(typed find.replay) < 15 && $(last_tick find.replay) < 200)) || die "not shrunk: $(cat find.replay)"
exits 1 verify find.replay
has out "expects $healing, but"
cp find.replay first
exits 1 hunt --expect "$healing" --seed 3 -o find.replay
cmp first find.replay

# Its players use every verb.
for never in 'guard any phase=out' 'world shut=A' 'key any taken=yes' 'world outcome=won'; do
    exits 1 hunt --expect "$never never" -o find.replay
done

# It replaces only its own unedited find, and with none it writes nothing.
echo '# Mine.' >>find.replay && cp find.replay before
exits 2 hunt --expect "$healing" -o find.replay
has err 'not overwritten'
cmp before find.replay
exits 0 hunt --expect 'player health<=3 always' --runs 100 -o none.replay
has out 'Found nothing in 100 games'
[ ! -e none.replay ] || die "a file was written"

# A line that names a tick is checked there, in the first game too, unless that ends sooner.
echo 'P#E' >walled.txt
exits 1 hunt walled.txt --expect 'player health=2 at 5000' --runs 1 -o late.replay
has late.replay 'end 5000'
exits 0 hunt --expect 'player health>=0 until 900' --runs 100 -o none.replay

# A given map, its tuning and the line's guard are kept as asked.
exits 1 hunt 1 --expect 'guard 2 state=patrol' --set sight_range=9 --keep-map -o level.replay
has level.replay 'set sight_range=9'
has level.replay '| name: '
exits 1 hunt 1 --expect 'guard 2 state=patrol' --set sight_range=9 -o level.replay
has level.replay 'set sight_range=9'
has level.replay 'expect guard 0 state=patrol always'

exits 2 hunt -o x.replay
has err 'say what to hunt for'
exits 2 hunt --expect "$healing"
has err '-o find.replay'
exits 2 hunt --expect 'player helth=3' -o x.replay
has err "--expect: unknown field 'helth'"
exits 2 hunt 1 --expect 'guard 99 state=flee never' -o x.replay
has err "there is no guard '99'"
exits 2 hunt --expect "$healing" --set alram=1 -o x.replay
has err "did you mean 'alarm'"

# Another build, in which healing secretly takes longer.
program other "sed -u '/^map/i set heal_ticks=77' | '$COLDTRAIL' \"\$@\" | sed -u '/^set heal_ticks=77/d'"
exits 1 hunt --against ./other -o differs.replay
(($(typed differs.replay) < 20 && $(last_tick differs.replay) < 200)) || die "$(cat differs.replay)"
exits 1 verify differs.replay
has out 'phase_until: recorded'
sed '/^map/i set heal_ticks=77' differs.replay >there.replay
exits 0 verify there.replay
exits 1 bless differs.replay
exits 0 hunt --against "$COLDTRAIL" --runs 100 -o none.replay

# against SCRIPT MESSAGE: a program that is of no use gets a clear error.
against() {
    program useless "$1"
    exits 2 hunt --against ./useless --runs 20 -o x.replay
    has err "$2"
}
exits 2 hunt --against ./missing -o x.replay
has err './missing: '
against 'echo "-: cannot open it: No such file or directory" >&2; exit 2' 'it is too old'
against 'exec sleep 60' 'it hangs: it gave no answer in 5 seconds'
against 'kill -SEGV $$' 'signal 11'
against 'exec cat' 'is not Cold Trail'
against 'exec yes' 'is not Cold Trail'
against "sed -u '1,5!s/^map/mop/' | '$COLDTRAIL' bless -" 'it could play none of the games'

# Ten minutes of play come down to a few lines, and the line still fails for the same reason.
exits 0 sim 1 --bot wander --set player_health=1000 --ticks 36000 --record long.replay
health=$(grep -o 'player.* health=[0-9]*' long.replay | tail -1 | sed 's/.*health=//')
sed -i "s/^end/expect player health>$health always\n&/" long.replay
exits 0 shrink long.replay -o short.replay
(($(typed short.replay) < 25)) || die "not shrunk: $(cat short.replay)"
exits 1 verify short.replay
has out "it has health=$health"
exits 2 shrink long.replay -o long.replay
has err 'it is also an input'

# With no other build, a replay whose state differs can lose only its end.
exits 0 sim 1 --bot wander --ticks 900 --record walk.replay
exits 2 shrink walk.replay -o short.replay
has err 'nothing to shrink: it passes'
exits 2 shrink walk.replay --against "$COLDTRAIL" -o short.replay
has err 'both builds play it the same'
sed -i '/^map/i set post_ticks=1' walk.replay
exits 1 verify walk.replay
grep -m1 '  tick' out >difference
exits 0 shrink walk.replay -o short.replay
has out 'give --against'
exits 1 verify short.replay
has out "$(cat difference)"
has difference "tick $(last_tick short.replay),"
