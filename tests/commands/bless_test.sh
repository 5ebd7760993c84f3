# `bless`, and the `expect` lines of scenarios.
source "$SOURCE_DIR/tests/support/script.sh"

mkdir suite
cat >written <<'END'
coldtrail replay 2
# The guard comes for a player who walks towards it.
set alarm = 1
map
| E.......P

0 left   # a step
12 none
expect guard 0 state = chase by tick 5
expect player tile=7,0 from 12
end 40
# The end.
END
by_hand() { grep -v -e '^@' -e '^defaults' -e '^fields' "$1"; }

cp written suite/a.replay
cp "$SOURCE_DIR/tests/replays/frozen-version-1.replay" suite/
exits 0 verify suite
has out 'not blessed'

# Blessing adds the state and touches nothing else.
exits 0 bless suite
has out 'filled in its state'
has out '1 blessed, 1 unchanged, 0 refused'
has suite/a.replay '@1 guard 0 '
by_hand suite/a.replay | cmp - written
cmp suite/frozen-version-1.replay "$SOURCE_DIR/tests/replays/frozen-version-1.replay"
exits 0 verify suite
lacks out 'not blessed'
[ "$(ls suite | wc -l)" = 2 ] || die "a temporary file was left"

# A file that needs nothing is not even rewritten.
inode=$(ls -i suite/a.replay)
exits 0 bless suite
has out 'unchanged suite/a.replay'
[ "$(ls -i suite/a.replay)" = "$inode" ] || die "an unchanged file was replaced"

# It says what changed, and keeps the file's line ends and a comment among its state.
sed 's/alarm = 1/alarm=1 chase_speed=2/; s/^@1 guard/# Here it starts.\n&/' suite/a.replay | sed 's/$/\r/' >b.replay
exits 1 verify b.replay
exits 0 bless b.replay
has out 'tick 1, guard 0, at: recorded 0.60833,0.5, now 0.53333,0.5'
exits 0 verify b.replay
has b.replay '# Here it starts.'
! grep -qv $'\r$' b.replay || die "CRLF was not kept"

# The old state may no longer fit the map at all.
sed 's/^| E.*/| E.P/; /^expect player/d' suite/a.replay >b.replay
exits 0 bless b.replay
exits 0 verify b.replay

# A scenario that no longer makes its point is refused.
sed 's/^12 none/24 none/' suite/a.replay >b.replay && cp b.replay before
exits 1 bless b.replay
has out 'line 10 expects player tile=7,0 from 12, but on tick 19 it has tile=6,0'
cmp before b.replay

# A recording keeps its state between its inputs.
rm b.replay
exits 0 sim 1 --bot wander --ticks 200 --record b.replay
cp b.replay before
sed -i 's/^@0 player.*health=/&9/' b.replay
exits 0 bless b.replay
diff <(grep -v '^@[0-9]*;' before) <(grep -v '^@[0-9]*;' b.replay)

# A map that is only named is copied in.
echo 'E.P' >suite/hall.txt
printf 'coldtrail replay 1\nmap hall.txt\nend 5' >suite/named.replay
exits 1 verify suite/named.replay
has out "no state and no 'expect' line"
exits 0 bless suite/named.replay
rm suite/hall.txt && exits 0 verify suite/named.replay

# expects STATUS LINE [MESSAGE]: the player reaches the second tile on tick 6, and wins on 30.
expects() {
    printf 'coldtrail replay 1\nmap\n|P..X#E\n0 right\nexpect %s\nend 60\n' "$2" >e.replay
    exits "$1" verify e.replay
    has out "${3-ok}"
}
expects 0 'player tile=1,0 at 6'
expects 1 'player tile=1,0 at 5' 'on tick 5 it has tile=0,0'
expects 0 'player tile=1,0 by 6'
expects 1 'player tile=1,0 by 5' 'that never came'
expects 1 'player tile=1,0 from 18 by 25' 'that never came'
expects 0 'player tile=0,0 until 5'
expects 1 'player tile=0,0 until 6' 'on tick 6'
expects 0 'player tile=0,0 never from 6'
expects 1 'player tile=2,0 never' 'on tick 18'
expects 0 'player health>2 health<4 health>=3 health<=3 health!=0 always'
expects 1 'player health=3 health<3 by 60' 'health=3 health=3'
expects 0 'guard 0 planned=now deadline>=+15 at 1'
expects 0 'world outcome=won'
expects 1 'world outcome=running' 'on tick 30 it has outcome=won'
expects 1 'player health=3 at 50' 'the game was won on tick 30'
expects 1 'player health=3 from 5 until 50' 'the game was won on tick 30, and ended there'
expects 1 'player health=2 never until 31' 'the game was won on tick 30'
expects 0 'player health=3 from 5 until 30'
expects 0 'player tile=1,0 by 60'
expects 2 'player health=3 always by 30' "'by' and 'always' contradict each other"
expects 2 'player health=3 at 5 at 10' "'at' is given twice"
expects 2 'player health=3 at 5 from 3' contradict
expects 2 'player health=3 by 5 until 9' contradict
expects 2 'player health=3 always never' contradict
expects 2 'guard 0 state=chase state=flee never' 'cannot hold together'
expects 2 'player health>2 health<3 never' 'cannot hold together'
expects 0 'player health>0 health<3 never'
expects 2 'key any taken=yes never' 'the map has no key'
expects 2 'player health=3 at 61' 'e.replay:5: a tick of this replay must be'
expects 2 'player helth=3' "did you mean 'health'"
expects 2 'guard 0 state=fleeing' 'e.replay:5: unknown state'
expects 2 'guard 0 flees by 60' "as in 'expect guard 0 state=flee by 600'"
expects 2 'guard 1 state=flee' "there is no guard '1'"
expects 2 'guard 0 state>chase' 'only = and !='
expects 2 'player health=3 soon' "not 'soon'"

# Guard 1 sees the player, and guard 0 is walled in.
among() {
    printf 'coldtrail replay 1\nmap\n|E################E..P\nexpect %s\nend 400\n' "$2" >e.replay
    exits "$1" verify e.replay
    has out "${3-ok}"
}
among 0 'guard any state=chase by 400'
among 1 'guard all state=chase by 400' 'guard 0 has state=patrol'
among 1 'guard all state=patrol always' 'guard 1 has state=chase'
among 1 'guard any state=chase never' 'guard 1 has state=chase'
among 0 'guard any state=patrol always'

# A remark stays on its state line, or beside it if that line is gone.
sed 's/^@0 player.*/& # the start/; s/^@1 guard.*/&\t# it turns/; s/^fields key.*/& # no keys/
     s/^end 40/@40 world baited=0; # nothing\n&/; s/alarm = 1/alarm=1 chase_speed=2/' suite/a.replay |
    awk '/^@40/ && !/nothing/ { sub(/;$/, "") } $0 != "@40"' >b.replay
exits 0 bless b.replay
grep -q '^@0 player.* # the start$' b.replay || die "a remark left its line"
grep -q $'^@1 guard.*\t# it turns$' b.replay || die "a remark left its line"
has b.replay '# no keys'
has b.replay '# nothing'
exits 0 verify b.replay

# A game's outcome changes only on request, even if the old state no longer fits the map.
printf 'coldtrail replay 1\nmap\n| ....P..X\n0 right\nend 60\n' >won.replay
exits 0 bless won.replay
for change in 's/^0 right/0 left/' 's/^end 60/end 5/' 's/^| .*/| P./'; do
    sed "$change" won.replay >b.replay && cp b.replay before
    exits 1 bless b.replay
    has out 'its outcome would change from won to running; if you mean that, give --accept-outcome'
    cmp before b.replay
    exits 0 bless b.replay --accept-outcome
    exits 0 verify b.replay
done

# A copy of a map that has since been edited is said to be out of date, and the advice works.
echo 'E#P..' >lv.txt
printf 'coldtrail replay 1\nmap lv.txt\n0 right\nend 20\n' >copy.replay
exits 0 bless copy.replay
printf 'E#P..\r\n\r\n' >lv.txt
exits 0 verify copy.replay
lacks out 'out of date'
echo 'E#P#.' >lv.txt
exits 0 bless copy.replay
has out 'its copy of the map lv.txt is out of date'
exits 0 verify copy.replay
has out 'out of date; to renew it: coldtrail bless --renew-map copy.replay'
exits 0 bless --renew-map copy.replay
has copy.replay '| E#P#.'
lacks copy.replay '| E#P..'
exits 0 verify copy.replay
lacks out 'out of date'

# A file that cannot be written whole stays as it was, and a reader that leaves stops nothing.
mkdir many
for name in a b c; do printf 'coldtrail replay 1\nmap 1\nend 600\n' >many/$name.replay; done
cp many/a.replay before
(ulimit -f 1 && exits 2 bless many/a.replay)
cmp before many/a.replay
"$COLDTRAIL" bless many | true || true
exits 0 verify many
[ "$(ls -A many | wc -l)" = 3 ] || die "a temporary file was left"

# The scenarios in the manual and in the help do what they say.
sed -n '/^```replay/,/^```$/p' "$SOURCE_DIR/docs/replays.md" | grep -v '```' >manual.replay
exits 0 bless --help
sed -n '/^  coldtrail replay/,/^  end/p' out >help.replay
exits 0 bless manual.replay help.replay
has out '2 blessed'
