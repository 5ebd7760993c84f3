# `shot`, which needs no display.
source "$SOURCE_DIR/tests/support/script.sh"

printf 'E......P\n' >map.txt
exits 0 sim map.txt --set alarm=1 --ticks 100 --record game.replay

# The width and height in a BMP's header.
size_of() { od -An -td4 -j18 -N8 "$1" | xargs; }
differ() { ! cmp -s "$1" "$2" || die "$1 and $2 are the same picture"; }

exits 0 shot game.replay --tick 60 -o a.bmp
[ "$(size_of a.bmp)" = '1280 720' ] || die "a.bmp is $(size_of a.bmp)"
exits 0 shot game.replay --tick 60 -o again.BMP
cmp a.bmp again.BMP
for change in '--tick 61' '--tick 60 --theme light' '--tick 60 --inspect 0'; do
    exits 0 shot game.replay $change -o b.bmp
    differ a.bmp b.bmp
done

exits 0 shot game.replay --size 333x250 -o last.bmp
[ "$(size_of last.bmp)" = '333 250' ] || die "last.bmp is $(size_of last.bmp)"
exits 0 shot game.replay --size 333x250 --tick 100 -o hundred.bmp
cmp last.bmp hundred.bmp

if "$COLDTRAIL" shot game.replay --tick 0 -o first.png 2>err; then
    [ "$(head -c 4 first.png | tail -c 3)" = PNG ] || die "first.png is not a PNG"
else
    has err 'no SDL2_image'
fi

exits 2 shot game.replay --tick 101 -o late.bmp
has err '100'
exits 2 shot game.replay --inspect 1 -o late.bmp
has err 'no guard 1'
exits 2 shot game.replay
has err '-o FILE.png'
exits 2 shot game.replay -o game.replay
has err 'must end in .png or .bmp'
exits 2 shot game.replay -o no/folder.bmp
has err 'no/folder.bmp: '
if [ -e /dev/full ]; then
    for full in full.png full.bmp; do
        ln -s /dev/full $full
        exits 2 shot game.replay -o $full
    done
fi
# It replaces its own picture, and nobody else's.
cp "$SOURCE_DIR/tests/fuzz/seeds/picture/colours.png" photo.png
printf 'BM\x46\0\0\0\0\0\0\0\x36\0\0\0' >photo.bmp
for ending in png bmp; do
    exits 0 shot game.replay -o ours.$ending
    exits 0 path lab/wall -o ours.$ending
    exits 2 shot game.replay -o photo.$ending
    has err 'not overwritten: it is not a picture that Cold Trail made'
    exits 2 path lab/wall -o photo.$ending
done
exits 2 shot map.txt -o late.bmp
has err 'map.txt:1: '
[ ! -e late.bmp ] || die "a refused picture was written"
exits 0 verify game.replay

# Today's game is laid over one that differs, from the tick on which they part and not before.
exits 0 sim 1 --ticks 400 --record walk.replay
sed -i '/^map/i set post_ticks=1' walk.replay
exits 1 verify walk.replay
parts=$(sed -n 's/.* --tick //p' out)
for tick in $((parts - 1)) "$parts" 400; do
    exits 0 shot walk.replay --tick "$tick" -o both.bmp
    exits 0 shot walk.replay --tick "$tick" --recorded-only -o alone.bmp
    if ((tick < parts)); then cmp both.bmp alone.bmp; else differ both.bmp alone.bmp; fi
done
