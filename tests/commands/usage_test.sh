# What all commands share: help, mistakes in usage, and the manual's agreement with the help.
source "$SOURCE_DIR/tests/support/script.sh"

exits 0 --version
grep -qE '^coldtrail [0-9]+\.[0-9]+\.[0-9]+$' out || die "no version in $(cat out)"

exits 2 verfy
has err "did you mean 'verify'?"
exits 2 check 1 --jsno
has err "did you mean '--json'?"
exits 2 check 1 -z
has err "unknown option '-z'"
exits 2 check 1 --set
has err '--set needs a value'
exits 2 check 1 --json=1
has err '--json takes no value'
exits 2 check
has err 'usage: coldtrail check MAP'
exits 2 help a b
has err "unexpected argument 'b'"
exits 2 check 1 --set alram=1
has err "did you mean 'alarm'?"
exits 2 check 1 --set alarm=2
has err 'from 0 to 1'
echo PX >--json
exits 0 check -- --json

status=0
"$COLDTRAIL" --help >/dev/full 2>err || status=$?
[ $status = 2 ] || die "a full disk gave status $status"
has err 'cannot write to standard output'

# With no display and a home that cannot be written to, the game still shows something.
HOME=/dev/null XDG_DATA_HOME=/dev/null exits 0
has err 'no display'
has out guard

# Each command is in the index, each option on some page of the manual, and both in the man page.
exits 0 help --man
sed 's/\\-/-/g; s/\\&//g; s/\\f[BIR]//g' out >manual
cat "$SOURCE_DIR"/docs/*.md "$SOURCE_DIR"/docs/*/*.md >docs
exits 0 --help
for command in $(sed -n '/not in this build/d; s/^  \([a-z]*\) .*/\1/p' out); do
    exits 0 "$command" --help
    has out "Usage: coldtrail $command"
    has manual ".SS $command "
    grep -q "^| \[\?\`$command\b" "$SOURCE_DIR/docs/commands.md" || die "docs/commands.md lacks $command"
    for option in $(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' out); do
        grep -qwe "$option" manual || die "the man page does not mention $option, of $command"
        grep -qwe "$option" docs || die "no page of docs/ mentions $option, of $command"
    done
done

exits 0 help tuning
for key in $(sed -n '5,$s/ .*//p' out); do
    grep -qF "| \`$key\` |" "$SOURCE_DIR/docs/tuning.md" || die "docs/tuning.md lacks the key $key"
done

exits 0 --help
for command in $(sed -n 's/^  \([a-z]*\) .*not in this build.*/\1/p' out); do
    exits 2 "$command"
    has err 'this build has no window'
done
