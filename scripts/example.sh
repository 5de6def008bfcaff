#!/usr/bin/env bash
# Takes examples/yourgame through the steps of docs/extending.md.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go build -o "$scratch/boardbench" ./cmd/boardbench

cd examples/yourgame
lines=$(cat ./*.go | wc -l)
((lines <= 250)) || { echo "the example has grown to $lines lines; keep it to 250" >&2 && exit 1; }
go test -bench 'Lights|Tomek/op=judge/impl=bitboard-folds' -benchtime 10x
go build -o "$scratch/yourgame" .
"$scratch/yourgame" verify --game tomek,lights --duration 1s
"$scratch/yourgame" tomek judge - --impl bitboard-folds <<<$'1\nXXXT\n....\nOO..\n....'
"$scratch/yourgame" run --preset quick --game tomek,lights --rounds 10 --time-limit 3s --out "$scratch/run"
grep -q '^|.*bitboard-folds' "$scratch/run/report.md" # the summary may leave its row out
"$scratch/yourgame" cite lights --from "$scratch/run"
"$scratch/boardbench" report "$scratch/run" --format csv | grep lights/chase
../../scripts/benchstat.sh "$scratch/run/results.txt" | grep '== lights'
# The threshold is out of reach, so that noise cannot fail a change.
"$scratch/yourgame" diff --against HEAD --game lights --threshold 500%
