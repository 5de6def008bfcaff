#!/usr/bin/env bash
# Turns the output of go test -bench, or a run's results.txt, into benchstat's own
# tables: one for each game, and one for each comparison that an article makes.
#
#   scripts/benchstat.sh FILE [DIR]    prints them, or writes each to DIR/NAME.txt
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
input=${1:?name a file of benchmark output}
[[ -f $input ]] || { echo "$input: no such file" >&2 && exit 2; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
benchstat=$(go tool -C "$root" -n benchstat)
awk -f "$root/scripts/one-state.awk" <"$input" >"$scratch/samples"
[[ -s $scratch/samples ]] || { echo "$input: no boardbench results; the file must be plain go test output, in UTF-8" >&2 && exit 2; }

table() { # NAME FILTER KEY 'VALUE...' [ROWS]
	(cd "$scratch" && "$benchstat" -filter "($2) .unit:ns/op" -table core -row "${5:-.fullname}" -col "$3@($4)" samples) >"$scratch/table" 2>"$scratch/log" ||
		{ cat "$scratch/log" >&2 && exit 2; }
	if [[ ! -s $scratch/table ]]; then
		return
	fi
	touch "$scratch/some"
	if [[ -n $out ]]; then
		mkdir -p "$out" && cp "$scratch/table" "$out/$1.txt"
	else
		printf '== %s\n' "$1" && cat "$scratch/table" && echo
	fi
}
out=${2:-}

# The store rows fill a screen of their own, below.
sed -nE 's|^Benchmark([[:alnum:]]+)/op=.*|\1|p' "$scratch/samples" | sort -u | while read -r game; do
	table "$(tr '[:upper:]' '[:lower:]' <<<"$game")" ".name:$game -(.name:Connect4 /op:(store OR store-large))" /impl 'array bitboard'
done

table article-tenten-bits '.name:Tenten -/op:decide' /impl 'array bitboard-shift'
table article-tenten-languages '.name:Tenten /op:playout -/impl:(array OR bitboard)' /impl 'python-bits cpp-array cpp-bits' /op
table article-chess-lists '/op:(pawns OR light-pawns)' /impl 'array-list bitboard'
table article-chess-switch /op:king /impl 'bitboard-switch bitboard'
table article-chess-knights /op:knights /impl 'bitboard-piece bitboard'
table article-chess-sliders /op:sliders /impl 'array-list bitboard-fills bitboard' /op
table article-chess-boards '/op:(copy OR set OR compare OR square)' /impl 'array-int32 bitboard'
table article-chess-merged /op:merged /impl 'bitboard-merged bitboard'
table article-cube-word '.name:Cube /op:(win OR transform)' /impl 'array bitboard'
table article-life-layers .name:Life /impl 'array bitboard-layers'
table article-hash-probing '/op:store /impl:bitboard /hash:(article OR mixer)' /probe 'linear quadratic double' /load,/hash
table article-hash-large '/op:store-large /impl:bitboard /hash:article' /probe 'linear quadratic double' /load,/hash
table article-hash-quality '/op:store-large /impl:bitboard -/probe:double' /hash 'article mixer' /probe
table article-gomoku-nine '.name:Gomoku -/op:search' /impl 'array bitboard-windows9'
table article-gomoku-four /op:last-move /impl 'array bitboard-windows4'
table article-tomek-masks .name:Tomek /impl 'array bitboard-masks'
table article-tomek-width /op:judge /impl 'bitboard-word32 bitboard'
table article-tomek-diagonals /op:diagonals /impl 'bitboard-masks bitboard'

[[ -e $scratch/some ]] || { echo "$input: no table can be made, since it has none of the implementations that they compare" >&2 && exit 2; }
