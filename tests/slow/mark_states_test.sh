# A class on the second assignment is marked in one command, whatever its files do.
. "$SOURCE_DIR/tests/support/script.sh"

states=$SOURCE_DIR/src/sim/guard/states.c
mkdir -p class/cat
cp "$states" 'class/$(touch x) "ann".c'
{ cat "$states"; echo 'no C at all'; } >class/bob.c
{ cat "$states"; echo '__attribute__((constructor)) static void crash(void) { __builtin_trap(); }'; } >class/cat/states.c
cp class/bob.c ./=1+1.c

bash "$SOURCE_DIR/docs/course/mark_states.sh" class =1+1.c >out 2>err || die "$(cat err)"
has out '"class/$(touch x) ""ann"".c",4,9,"fails 1-revenge, 3-tires'
has out '"class/bob.c",0,9,"does not build: states.c:'
has out '"class/cat/states.c",0,9,"fails 1-revenge, 2-'
has out "\"'=1+1.c\",0,9"
[ ! -e x ] || die 'a name was run'
