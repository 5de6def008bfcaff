#!/usr/bin/env bash
# The long checks against outside data, which `go test` only samples. They take
# some ten minutes and need BOARDBENCH_REFERENCE (see docs/architecture.md).
set -euo pipefail
cd "$(dirname "$0")/.."
data=${BOARDBENCH_REFERENCE:?set it to the folder of reference data}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
boardbench=$scratch/boardbench
go build -o "$boardbench" ./cmd/boardbench

# The assembly is listed only where it can run.
for impl in array array-tuned bitboard $("$boardbench" list | grep '^chess:' | grep -o bitboard-avx2); do
	for suite in "$data"/chess/*.epd; do
		depth=4
		[[ $suite != */mperft_edge.epd ]] || depth=20
		"$boardbench" chess check "$suite" --max-depth "$depth" --impl "$impl" --threads 2
	done
done

counts() { "$boardbench" connect4 count "$@" | awk '{ print $NF }'; }
published() { awk -v column="$1" 'NR > 1 && $1 <= 12 { print $column }' "$data/connect4/counts.tsv"; }
for impl in array array-tuned bitboard; do
	diff <(published 2) <(counts --plies 12 --impl "$impl" | sed '$d')
	diff <(published 3) <(counts --plies 12 --impl "$impl" --mirror | sed '$d')
	diff <(published 6 | tail -1) <("$boardbench" connect4 perft --depth 12 --impl "$impl" | cut -d' ' -f1)
	for total in 4x4=161029 5x4=3945711 5x5=69763700; do
		[[ $(counts --plies 25 --size "${total%=*}" --impl "$impl" | tail -1) == "${total#*=}" ]]
	done
	echo "Connect Four counts agree on $impl"
done
"$boardbench" connect4 solve "$data/connect4/Test_L1_R2" >/dev/null
head -20 "$data/connect4/Test_L1_R3" | "$boardbench" connect4 solve - >/dev/null
echo "Connect Four scores agree"

for impl in $("$boardbench" othello perft --help | sed -nE 's/.*the implementation: ([^(]*).*/\1/p' | tr -d ,); do
	[[ $("$boardbench" othello perft --depth 11 --impl "$impl") == '212258216 '* ]]
	echo "Othello perft agrees on $impl"
done
"$boardbench" othello solve "$data/othello/fforum-20-39.obf" >/dev/null
head -1 "$data/othello/fforum-40-59.obf" | "$boardbench" othello solve - >/dev/null
echo "Othello scores agree"
