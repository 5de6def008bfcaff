#!/usr/bin/env bash
# Measures the gate, in a scratch clone of HEAD: TRIALS (default 20) runs of
# `diff --against` on an unchanged tree, and as many with a planted 30% slowdown.
# The argument "planted" leaves out the first half.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone -q . "$scratch/tree"
cd "$scratch/tree"
go build -o "$scratch/boardbench" ./cmd/boardbench

trials() { # LABEL TEXT: counts the runs that fail with TEXT
	local alarms=0 status
	for ((trial = 0; trial < ${TRIALS:-20}; trial++)); do
		status=0
		"$scratch/boardbench" diff --against HEAD >/dev/null 2>"$scratch/log" || status=$?
		((status <= 1)) || { cat "$scratch/log" >&2 && exit 2; }
		if grep -q "regressed: .*$2" "$scratch/log"; then alarms=$((alarms + 1)); fi
	done
	echo "$1: $alarms of ${TRIALS:-20} runs failed the gate"
}

[[ ${1:-} == planted ]] || trials unchanged ''
# The bitboard plays 300 games more than the 1,000 that count.
sed -i.orig 's|^\(.*\)\*dealer = \*fresh$|if impl.Name == "bitboard" { *dealer = *fresh; for range 300 { board.Playout(dealer) } }\n&|' bench/tenten.go
if git diff --quiet; then
	echo "the slowdown could not be planted in bench/tenten.go" >&2
	exit 2
fi
trials planted tenten/playout/impl=bitboard
