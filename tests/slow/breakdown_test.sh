# `hunt`, `shrink` and `verify` on a build whose rules crash or hang once a guard is out.
source "$SOURCE_DIR/tests/support/script.sh"
ulimit -c 0

mkdir -p copy/tests
cp -r "$SOURCE_DIR"/{CMakeLists.txt,LICENSE,src,assets,maps,docs} copy
cp -r "$SOURCE_DIR/tests/solver" copy/tests
sed -i -e '1i #include <stdlib.h>' -e 's/world->tick++;/&\
    for (int i = 0; i < world->guard_count; i++) {\
        while (world->guards[i].phase == PHASE_OUT) {\
            if (!getenv("HANG")) abort();\
        }\
    }/' copy/src/sim/step.c
cmake -S copy -B copy/build -DCOLDTRAIL_WINDOW=OFF -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None >log
cmake --build copy/build --parallel 2 --target coldtrail >log 2>&1 || die "$(cat log)"
good=$COLDTRAIL faulty=copy/build/coldtrail

is_short() { (($(grep -cv -e '^@' -e '^defaults' -e '^fields' "$1") < 12)) || die "$(cat "$1")"; }

# The find is the same each time. It crashes that build, and passes on the other.
COLDTRAIL=$faulty
exits 1 hunt --against "$good" -o first.replay
exits 1 hunt --against "$good" -o crash.replay
has out 'made this build crash'
is_short crash.replay
cmp first.replay crash.replay
exits 134 verify crash.replay
has err 'crash.replay: stopped while playing'
COLDTRAIL=$good exits 0 verify crash.replay

# A hunt for something else reports it too, and so does one by the good build.
exits 1 hunt --expect 'player health<=3' -o other.replay
has out 'this build crashes'
lacks other.replay expect
COLDTRAIL=$good exits 1 hunt --against "$faulty" -o other.replay
has out 'the other build crashes'
is_short other.replay

# A recording that the crash cut short is shrunk.
printf '#########\n#P..E...#\n#########\n' >hall.txt
printf '0 left\n300 right+dash\n' >inputs.txt
exits 134 sim hall.txt --set guard_health=1 --set patrol_speed=0 --set sight_range=0 \
    --set dash_distance=4 --inputs inputs.txt --ticks 900 --record cut.replay
exits 0 shrink cut.replay -o short.replay
is_short short.replay
(($(sed -n 's/^end //p' short.replay) < 30)) || die "$(cat short.replay)"
exits 134 verify short.replay

export HANG=1
exits 1 hunt --against "$good" -o hang.replay
has out 'made this build hang'
is_short hang.replay
exits 1 verify hang.replay
has err 'hang.replay: stopped while playing'
has err 'It hangs'
