#!/usr/bin/env bash
# Profiles the chess searches, and says what share of each is spent in the code that
# all boards have in common, which is game/chess.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go test -c -o "$scratch/bench" ./bench

for op in search search-material; do
	for impl in array array-tuned bitboard; do
		"$scratch/bench" -test.run '^$' -test.bench "Chess/op=$op\$/impl=$impl\$" -test.benchtime 5s -test.cpuprofile "$scratch/profile" >/dev/null
		go tool pprof -top -noinlines -nodefraction 0 -unit ms -focus 'Searcher..Search$' -ignore '/timing.*Begin' "$scratch/bench" "$scratch/profile" 2>/dev/null |
			awk -v name="chess/$op on $impl" '$1 ~ /ms$/ { all += $1; if ($6 ~ /game\/chess/) shared += $1 }
				END { printf "%s: %.0f%%\n", name, 100 * shared / all }'
	done
done
