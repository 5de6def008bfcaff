#!/usr/bin/env bash
# Measures the gate, in a scratch clone of HEAD: TRIALS (default 10) runs of
# `diff --against` on an unchanged tree, and as many with a planted 15% slowdown.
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
	for ((trial = 0; trial < ${TRIALS:-10}; trial++)); do
		status=0
		"$scratch/boardbench" diff --against HEAD >/dev/null 2>"$scratch/log" || status=$?
		((status <= 1)) || { cat "$scratch/log" >&2 && exit 2; }
		if grep -q "regressed: .*$2" "$scratch/log"; then alarms=$((alarms + 1)); fi
	done
	echo "$1: $alarms of ${TRIALS:-10} runs failed the gate"
}

[[ ${1:-} == planted ]] || trials unchanged ''
# The bitboard plays three games more for every 20 that count.
cat >bench/tenten/planted.go <<'GO'
package tenten

import (
	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
)

var spareDealer = tenten.NewGlibcDealer(7, tenten.Uniform)

func plant(board tenten.Board, game int) {
	if _, ok := board.(*bitboard.Board); ok && game%20 < 3 {
		board.Playout(spareDealer)
	}
}
GO
sed -i.orig 's|results\[i\] = board.Playout(dealer)|plant(board, i); &|' bench/tenten/workloads.go
if git diff --quiet; then
	echo "the slowdown could not be planted in bench/tenten/workloads.go" >&2
	exit 2
fi
trials planted tenten/playout/impl=bitboard
