# What is installed works away from the checkout, and so do the programs in docs/library.md.
source "$SOURCE_DIR/tests/support/script.sh"
source "$SOURCE_DIR/tests/support/host.sh"

install_moved
COLDTRAIL=$scratch/prefix/bin/coldtrail exits 0 sim 1 --ticks 60
[ -s prefix/share/man/man1/coldtrail.1 ] || die "no manual page"
exits 0 --help
if ! grep -q 'not in this build' out; then
    has prefix/share/applications/coldtrail.desktop 'Icon=coldtrail'
    compgen -G 'prefix/share/icons/hicolor/*/apps/coldtrail.*' >log || die "no icon"
fi

# The first program, by find_package.
mkdir example
block cmake 1 >example/CMakeLists.txt
block c 1 >example/main.c
build_on_install example example/build
example/build/example >out
block text 1 | diff - out || die "the first program does not print what docs/library.md says"

# The second, by pkg-config.
PKG_CONFIG_PATH=$(dirname "$(find prefix -name coldtrail.pc)")
export PKG_CONFIG_PATH
block c 2 >walk.c
"$c_compiler" $c_flags walk.c $(pkg-config --cflags --libs coldtrail) -o walk
./walk >out
block text 2 | diff - out || die "the second program does not print what docs/library.md says"

# A function that the libraries export is in a public header, or has the private prefix.
cat prefix/include/coldtrail/*/*.h >headers
for name in $(find prefix -name 'libcoldtrail_*.a' -exec nm -g --defined-only {} + |
    awk 'NF == 3 && $3 !~ /^(ct_|_)/ { print $3 }'); do
    grep -qw "$name" headers || die "$name could clash with a user's name"
done
