# What is installed works away from the checkout, and so does the program in docs/library.md.
source "$SOURCE_DIR/tests/support/script.sh"

cmake --install "$BUILD_DIR" --prefix "$scratch/staged" >log
mv staged prefix # nothing may depend on where it was put
COLDTRAIL=$scratch/prefix/bin/coldtrail exits 0 sim 1 --ticks 60
[ -s prefix/share/man/man1/coldtrail.1.gz ] || die "no manual page"
exits 0 --help
if ! grep -q 'not in this build' out; then
    has prefix/share/applications/coldtrail.desktop 'Icon=coldtrail'
    compgen -G 'prefix/share/icons/hicolor/*/apps/coldtrail.*' >log || die "no icon"
fi

block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$SOURCE_DIR/docs/library.md"; }
cached() { sed -n "s/^$1:[A-Z]*=//p" "$BUILD_DIR/CMakeCache.txt"; }
mkdir example
block cmake >example/CMakeLists.txt
block c >"example/$(grep -o '[a-z_]*\.c\b' example/CMakeLists.txt)"
{
    cmake -S example -B example/build -G "$(cached CMAKE_GENERATOR)" \
        -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_C_COMPILER="$(cached CMAKE_C_COMPILER)" \
        -DCMAKE_C_FLAGS="$(cached CMAKE_C_FLAGS) -Wall -Wextra -Werror" \
        -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$scratch/bin" && cmake --build example/build
} >log 2>&1 || die "the example does not build: $(cat log)"
bin/* >out
block text | diff - out || die "the example does not print what docs/library.md says"
