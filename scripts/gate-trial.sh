#!/usr/bin/env bash
# Measures the gate in a scratch copy: TRIALS (default 10) runs of `diff --against` on an unchanged tree, and as many
# with a planted slowdown of PLANT percent (default 15).
#
#   scripts/gate-trial.sh                                         on the games
#   scripts/gate-trial.sh MODULE@VERSION PACKAGE FILTER FUNCTION  on a module's own benchmarks, beside go test and benchstat
#
# FILTER chooses benchmark functions. FUNCTION is the one to slow, and must have a loop up to b.N of its own.
# BESIDE, if set, is how many trials of each kind go test gets. PLANTED is how many are planted, if not TRIALS.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go build -C "$root" -o "$scratch/boardbench" ./cmd/boardbench
benchstat=$(go tool -C "$root" -n benchstat)
plant=${PLANT:-15} module=${1:-} package=${2:-} filter=${3:-} function=${4:-}

copy_module() {
	local dir
	dir=$(cd "$scratch" && go mod download -json "$module" | sed -n 's/.*"Dir": "\(.*\)".*/\1/p')
	cp -r "$dir" "$scratch/tree" && chmod -R u+w "$scratch/tree" && cd "$scratch/tree"
	go mod download
	git init -q && git add -A && git -c user.name=trial -c user.email=trial@example.com commit -qm trial
	go test -c -o "$scratch/old.test" "$package"
}

# The bitboard plays some games more for every 100 that count.
plant_in_games() {
	cat >bench/tenten/planted.go <<-GO
		package tenten

		import (
			bitboard "github.com/boardbench/boardbench/bitboard/tenten"
			"github.com/boardbench/boardbench/game/tenten"
		)

		var spareDealer = tenten.NewGlibcDealer(7, tenten.Uniform)

		func plant(board tenten.Board, game int) {
			if _, ok := board.(*bitboard.Board); ok && game*$plant%100 < $plant {
				board.Playout(spareDealer)
			}
		}
	GO
	sed -i.orig 's|results\[i\] = board.Playout(dealer)|plant(board, i); &|' bench/tenten/workloads.go
}

# The function does some iterations more for every 100 that count.
plant_in_module() {
	sed -i.orig -E "/^func $function\(/,/^}/s|< b\.N;|< b.N+b.N*$plant/100;|" "$package"/*_test.go
}

# plainly runs each side with go test -count 10 for half of some seconds, and prints benchstat's table.
plainly() {
	local benchmarks side
	go test -c -o "$scratch/new.test" "$package"
	benchmarks=$(grep -c '"verdict"' "$scratch/changes")
	for side in old new; do
		# Finding how many iterations fill a time takes about half as long again.
		(cd "$package" && "$scratch/$side.test" -test.run '^$' -test.bench "$filter" -test.count 10 \
			-test.benchtime "$(($1 * 1000 * 2 / (3 * 2 * 10 * benchmarks)))ms") >"$scratch/$side.txt"
	done
	(cd "$scratch" && "$benchstat" -filter .unit:ns/op -format csv old.txt new.txt 2>/dev/null)
}

trial() { # KIND NUMBER
	local status=0 start=$SECONDS only=()
	[[ -z $module ]] || only=("$package" --filter "$filter")
	"$scratch/boardbench" diff --against HEAD --format json "${only[@]}" >"$scratch/$1-$2.json" 2>"$scratch/log" || status=$?
	((status <= 1)) || { cat "$scratch/log" >&2 && exit 2; }
	echo $((SECONDS - start)) >"$scratch/$1-$2.gate-seconds"
	if [[ -n $module ]] && (($2 <= ${BESIDE:-$2})); then
		sed '/"other_changes"/,$d' "$scratch/$1-$2.json" >"$scratch/changes"
		start=$SECONDS
		plainly "$(<"$scratch/$1-$2.gate-seconds")" >"$scratch/$1-$2.csv"
		echo $((SECONDS - start)) >"$scratch/$1-$2.plain-seconds"
	fi
}

if [[ -n $module ]]; then
	copy_module
else
	git clone -q "$root" "$scratch/tree" && cd "$scratch/tree"
fi
for kind in unchanged planted; do
	trials=${TRIALS:-10}
	if [[ $kind == planted ]]; then
		trials=${PLANTED:-$trials}
		if [[ -n $module ]]; then plant_in_module; else plant_in_games; fi
		if git diff --quiet; then
			echo "the slowdown could not be planted" >&2
			exit 2
		fi
	fi
	for ((n = 1; n <= trials; n++)); do trial "$kind" "$n"; done
done
python3 "$root/scripts/gate_trial.py" "$scratch" "${function:-tenten/playout/impl=bitboard}"
