# docs/examples/chase.c builds from an install, and plays.
source "$SOURCE_DIR/tests/support/window.sh"
source "$SOURCE_DIR/tests/support/host.sh"

install_moved
build_on_install prefix/share/doc/coldtrail/docs/examples example
find_window() { window=$(xdotool search --name '^Chase'); }
COLDTRAIL=example/chase start
wait_title '*coins left: 5 - patrol'

# The player starts walled in. Once the wall is broken, the enemy comes by, gives chase and catches.
hold Right
wait_title '* - chase'
wait_title '* - caught!*'
release Right

# The charm is just below the start.
press r
wait_title '* - patrol'
hold s
wait_title '* - flee'
release s
quit
