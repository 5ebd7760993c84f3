# `check`, and what every command that takes a map says about files that are no maps.
source "$SOURCE_DIR/tests/support/script.sh"

# Every map that ships is sound, and opens by name from any folder.
exits 0 help maps
exits 0 check $(sed -n 's/^  //p' out)
exits 0 check 1 first-watch 1-First-Watch
exits 2 check frist-watch
has err "did you mean 'first-watch'?"

cat >spoilt.txt <<'MAP'
route 0: 1 2

  P.1E#2k#X
  3..P#.K#.
MAP
exits 1 check spoilt.txt
has out 'level, 9x2 tiles'
has out 'spoilt.txt:4:6: two players'
has out 'spoilt.txt:3:9: the key at 6,0 is unreachable for the player'
has out 'spoilt.txt:4:9: the key carrier at 6,1 is unreachable'
has out 'spoilt.txt:3:11: the exit at 8,0 is unreachable'
has out 'spoilt.txt:3:8: the post at 5,0 is unreachable for guard 0'
has out 'spoilt.txt:4:3: the post at 0,1 is on no route'
exits 1 check --json spoilt.txt
has out '{"line":3,"column":11,"tile":[8,0],"text":"the exit'

# A door is no obstacle if its plate can be reached first.
echo 'PaAbBkX' >doors.txt
exits 0 check doors.txt
echo 'PaABbkX' >doors.txt
exits 1 check doors.txt
has out 'behind a door with no plate in reach'

echo '#P.k.E#' >lost.txt
exits 1 check lost.txt
has out 'cannot be won'
lacks out 'no problems'
echo '1,1' >solid.csv
exits 1 check solid.csv
has out 'nor can any other'
has out '--floor 1'

printf 'My maze\n0;1\n0;2\n' >grid.csv
exits 2 check grid.csv 1
has err 'grid.csv:3: '
has out 'no problems'
exits 0 check grid.csv --floor 0,2
has out 'number grid, 2x2 tiles, 3 of them open'
has out 'line 1 is a title; cells separated by semicolons; floor is 0,2'
exits 0 check <(printf '[[10, -1]]')
has out 'a list of lists; the values are costs'

mkdir folder
: >empty
printf 'P\0\1\2' >binary
printf '\xff\xfeP\0' >wide
truncate -s 600M huge
exits 2 check folder empty binary wide huge absent
has err 'folder: this is a folder'
has err 'empty: the file is empty'
has err 'binary: this is a binary file'
has err 'wide: the file is UTF-16'
has err 'huge: the file is larger than the limit'
has err 'absent: no such file'

# Neither a file's text nor its name can drive the terminal.
printf 'name: \e]0;title\a\nP\n' >$'a\e[2J.txt'
printf 'P\e\n' >b.txt
exits 2 check a*.txt b.txt
lacks out $'\e'
lacks err $'\e'
