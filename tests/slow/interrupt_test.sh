# Ctrl+C while `bless` is writing leaves the file as it was, and nothing beside it.
source "$SOURCE_DIR/tests/support/script.sh"

mkdir suite
printf 'coldtrail replay 1\nset player_health=1000000\nmap 1\nend 1000000\n' >before
cp before suite/long.replay

set -m # or a job in the background would ignore the signal
"$COLDTRAIL" bless suite >out 2>err &
until [ "$(ls -A suite | wc -l)" = 2 ]; do
    kill -0 $! || die "it ended before it was interrupted"
    sleep 0.02
done
kill -INT $!
! wait $! || die "it was not interrupted"
[ "$(ls -A suite)" = long.replay ] || die "it left $(ls -A suite)"
cmp before suite/long.replay
