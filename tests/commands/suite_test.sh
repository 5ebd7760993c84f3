# The shipped scenarios reach every transition, phase and re-plan reason, with no help from the
# levels' winning runs, which are renewed whenever a level changes. The hunted ones pass too.
source "$SOURCE_DIR/tests/support/script.sh"

exits 0 verify --coverage "$SOURCE_DIR"/tests/replays/*.replay
has out 'Coverage: '
! grep 'not reached' out || die "add a scenario for each of those"

exits 0 verify "$SOURCE_DIR/tests/replays/edges"
