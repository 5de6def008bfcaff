#!/usr/bin/env bash
# Shows how well figures repeat: it compares runs, row with row of the same state of
# the core. Needs python3.
#
#   scripts/repeat.sh PRESET     takes RUNS (default 4) new runs, PAUSE (120) seconds apart
#   scripts/repeat.sh RUN RUN... compares stored ones
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go build -C "$root" -o "$scratch/boardbench" ./cmd/boardbench

runs=("${@:?name a preset, or two or more runs}")
if (($# == 1)); then
	runs=()
	for ((n = 1; n <= ${RUNS:-4}; n++)); do
		((n == 1)) || sleep "${PAUSE:-120}"
		runs+=("$root/reports/runs/$(date -u +%Y%m%dT%H%M%SZ)")
		"$scratch/boardbench" run --source "$root" --preset "$1" --seed "$n" --out "${runs[-1]}" >/dev/null
	done
fi

stems=()
for run in "${runs[@]}"; do
	stems+=("$scratch/${#stems[@]}")
	for state in quiet shared; do
		"$scratch/boardbench" report "$run" --core "$state" --format json >"${stems[-1]}-$state.json"
	done
done
python3 "$root/scripts/repeat.py" "${stems[@]}"
