#!/usr/bin/env bash
# Tests the intervals on this machine, idle and with every core loaded: 100
# comparisons of a workload with itself, and 20 with a planted 1.25x. Needs jq.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
hogs=()
trap 'kill "${hogs[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
go build -tags calibration -o "$scratch/boardbench" ./cmd/boardbench

trial() {
	"$scratch/boardbench" run --preset quick --game calibration --filter . --rounds 10 --out "$scratch/$1" >/dev/null 2>"$scratch/log" ||
		{ cat "$scratch/log" >&2 && exit 2; }
	"$scratch/boardbench" report "$scratch/$1" --format json 2>/dev/null | jq -r --arg state "$1" '
		def of(op): [.comparisons[] | select(.benchmark | contains(op))];
		def holding(truth): map(select(.low <= truth and truth <= .high)) | length;
		"\($state): \(of("same") | holding(1)) of 100 self-comparisons include 1; " +
		"of 20 planted, \(of("planted") | map(select(.low > 1)) | length) are found and \(of("planted") | holding(1.25)) include 1.25"'
}

trial idle
for ((core = $(getconf _NPROCESSORS_ONLN); core > 0; core--)); do
	while :; do :; done &
	hogs+=($!)
done
trial loaded
