# What `verify` and `bless` make of a change: drift or story, tuning or rules, and coverage.
source "$SOURCE_DIR/tests/support/script.sh"

# record NAME SPEED MAP ARGS...: a replay as a build with that default chase_speed would have made.
record() {
    local name=suite/$1.replay speed=$2
    echo "$3" >map.txt
    exits 0 sim map.txt --set alarm=1 --set "chase_speed=$speed" --record "$name" "${@:4}"
    sed -i "/^set chase_speed/d; /^defaults/s/chase_speed=[0-9.]*/chase_speed=$speed/" "$name"
    rm map.txt
}
mkdir suite
for name in a b c d e; do record $name 6.1 'E.................P' --ticks 20; done
record slow 1 'E.........P' --ticks 200 --set player_health=9 --set lunge_range=0

exits 1 verify suite/a.replay --json
has out '"cause":"tuning","story":"same"'
exits 1 verify suite/slow.replay
has out 'the story has changed: hits: recorded 0, now '
has out 'tuning explains it'
exits 1 verify suite/slow.replay --json
has out '"story":"changed"'
exits 0 verify suite --as-recorded
has out '6 passed, 0 failed'

# A fault that hides behind the drift comes first, at the tick where it shows and not at the drift's.
record z-fault 6.1 'E.................P' --ticks 20
sed -i '/^@20[ ;]/s/;$//; /^@20$/d; s/^end/@20 world outcome=lost;\n&/' suite/z-fault.replay
exits 1 verify suite --junit report.xml
head -1 out | has - 'suite/z-fault.replay: FAIL'
sed '1,/^$/d' out >summary
diff - <(head -3 summary) <<'END'
Tuning does not explain 1 replay:
  1 first different in world outcome
    suite/z-fault.replay: tick 20, world, outcome: recorded lost, now running
END
has summary 'Tuning explains 6 replays (chase_speed 6.1 -> '
has summary 'suite/slow.replay: hits: recorded 0'
has summary '5 with the same story'
has report.xml 'message="tick 20, world, outcome'
exits 1 verify suite --as-recorded
has out '6 passed, 1 failed'
exits 1 verify suite --json
has out '"as_recorded":{"tick":20,'
has out '"causes":[{"cause":"rules","symptom":"first different in world outcome","files":["suite/z-fault.replay"]}'

# Blessing reports the same.
exits 1 bless suite
sed '1,/^$/d; $d' out | diff - <(sed '$d' summary)
has out '6 blessed, 0 unchanged, 1 refused'

# Coverage names what is missed, and changes no status.
exits 0 verify suite/a.replay --coverage
has out 'not reached: transition flee -> patrol (healed)'
has out 'not reached: phase chase/lunge'
has out 'not reached: re-plan reason target_moved'
lacks out 'patrol -> chase (alarm)'
exits 0 verify suite/a.replay --coverage --json
has out '"missed":["transition '
