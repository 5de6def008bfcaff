#!/usr/bin/env bash
# Sets boardbench beside Debian's Stockfish and Golly. The programs take turns,
# and each figure is the best of the rounds, since the machine's speed drifts.
#
#   scripts/peers.sh [chess] [search] [life] [connect4] [othello]
#
# ROUNDS (default 5) sets the rounds. connect4 reads Pascal Pons's Test_L2_R2
# from $BOARDBENCH_REFERENCE/connect4, and othello the French federation's tests from
# $BOARDBENCH_REFERENCE/othello.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PATH:/usr/games" LC_ALL=C

kiwipete='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go build -o "$scratch/boardbench" ./cmd/boardbench
declare -A best

calc() { awk "BEGIN { printf \"%.${2:-6}f\", $1 }"; }

keep() { # NAME SECONDS
	best[$1]=$(calc "($2 < ${best[$1]:-1e9} ? $2 : ${best[$1]:-1e9})")
}

theirs() { # NAME COMMAND...
	local start=$EPOCHREALTIME
	"${@:2}" >/dev/null
	keep "$1" "$(calc "$EPOCHREALTIME - $start")"
}

ours() { # NAME ARGUMENTS...
	local answer
	answer=$("$scratch/boardbench" "${@:2}" --json 2>"$scratch/log") || { cat "$scratch/log" >&2 && exit 2; }
	keep "$1" "$(sed -E 's/.*"seconds":([^,}]+).*/\1/' <<<"$answer")"
}

impls_of() { "$scratch/boardbench" list | sed -n "s/^$1: //p" | tr -d ,; }

need() {
	command -v "$1" >/dev/null || { echo "$1 is not installed (Debian package $2)" >&2 && exit 2; }
}

time_stockfish() {
	need stockfish stockfish
	theirs idle stockfish <<<"position fen $kiwipete"$'\ngo perft 1'
	theirs kiwipete stockfish <<<"position fen $kiwipete"$'\ngo perft 5'
}

chess() {
	local impls impl
	impls=$(impls_of chess)
	for ((round = 0; round < ${ROUNDS:-5}; round++)); do
		time_stockfish
		theirs start stockfish <<<$'position startpos\ngo perft 6'
		for impl in $impls; do
			ours "$impl start" chess perft --depth 6 --impl "$impl"
			ours "$impl kiwipete" chess perft --depth 5 --fen "$kiwipete" --impl "$impl"
		done
		ours two chess perft --depth 5 --fen "$kiwipete" --impl bitboard --threads 2
	done
	echo "Chess perft against Stockfish (Kiwipete in $(calc "${best[kiwipete]} - ${best[idle]}" 2) s): start, Kiwipete, geometric mean"
	for impl in $impls; do
		local a b
		a=$(calc "(${best[start]} - ${best[idle]}) / ${best[$impl start]}")
		b=$(calc "(${best[kiwipete]} - ${best[idle]}) / ${best[$impl kiwipete]}")
		printf '  %-16s %5.2fx %5.2fx %5.2fx\n' "$impl" "$a" "$b" "$(calc "sqrt($a * $b)")"
	done
	echo "  two threads against one: $(calc "${best[bitboard kiwipete]} / ${best[two]}" 2)x"
}

search() {
	need stockfish stockfish
	local impl fens fen answers
	mapfile -t fens < <(grep -v '^#' bench/chess/testdata/stockfish.fen)
	for ((round = 0; round < ${ROUNDS:-5}; round++)); do
		keep stockfish "$(stockfish bench 2>&1 | awk '/^Nodes.second/ { print 1e9 / $NF }')"
		for impl in bitboard array-tuned array; do
			answers=$(for fen in "${fens[@]}"; do "$scratch/boardbench" chess search --depth 6 --fen "$fen" --impl "$impl" --json; done)
			keep "$impl" "$(sed -E 's/.*"nodes":([0-9]+).*"seconds":([^,}]+).*/\1 \2/' <<<"$answers" | awk '{ n += $1; s += $2 } END { print 1e9 * s / n }')"
		done
	done
	echo "Chess search, ${#fens[@]} positions to depth 6, against Stockfish's bench ($(calc "1000 / ${best[stockfish]}" 2) M nodes/s)"
	for impl in bitboard array-tuned array; do
		printf '  %-16s %5.2fx %5.1f M nodes/s\n' "$impl" "$(calc "${best[stockfish]} / ${best[$impl]}")" "$(calc "1000 / ${best[$impl]}")"
	done
}

life() {
	need bgolly golly
	local impls impl soup=$scratch/soup.rle
	awk 'BEGIN { srand(1); print "x = 1024, y = 1024"
		for (i = 1; i <= 1024 * 1024; i++) printf "%s%s%s", rand() < 0.5 ? "o" : "b", i % 1024 ? "" : "$", i % 64 ? "" : "\n"
		print "!" }' >"$soup"
	impls=$(impls_of life | sed 's/array-sparse //') # which does not suit a random grid
	for ((round = 0; round < ${ROUNDS:-5}; round++)); do
		theirs load bgolly -a QuickLife -q -q -m 0 "$soup"
		theirs golly bgolly -a QuickLife -q -q -m 1000 "$soup"
		for impl in $impls; do
			ours "$impl" life run "$soup" --grid T1024,1024 --generations 1000 --impl "$impl"
		done
		# Every cell is computed, dead or alive, so the same soup serves the large grid.
		ours large life run "$soup" --grid T4096,4096 --generations 1000
		ours two life run "$soup" --grid T4096,4096 --generations 1000 --threads 2
	done
	local golly
	golly=$(calc "${best[golly]} - ${best[load]}")
	echo "Life on a 1024x1024 torus against Golly on the plane ($(calc "1.048576 / $golly" 1) G cells/s)"
	for impl in $impls; do
		printf '  %-16s %5.2fx %6.1f G cells/s\n' "$impl" "$(calc "$golly / ${best[$impl]}")" "$(calc "1.048576 / ${best[$impl]}")"
	done
	echo "  $impl at 4096x4096 keeps $(calc "1600 * ${best[$impl]} / ${best[large]}" 0)% of its rate"
	echo "  two threads against one there: $(calc "${best[large]} / ${best[two]}" 2)x"
}

connect4() {
	local set=${BOARDBENCH_REFERENCE:-}/connect4/Test_L2_R2
	[[ -f $set ]] || { echo "Connect Four is not measured: BOARDBENCH_REFERENCE has no connect4/Test_L2_R2" >&2 && return; }
	for ((round = 0; round < ${ROUNDS:-5}; round++)); do
		time_stockfish
		ours solver connect4 solve "$set"
	done
	echo "Connect Four: Test_L2_R2 in $(calc "${best[solver]}" 2) s, which is" \
		"$(calc "${best[solver]} / (${best[kiwipete]} - ${best[idle]})" 2) times Stockfish's Kiwipete perft"
}

othello() {
	local data=${BOARDBENCH_REFERENCE:-}/othello impls impl name
	impls=$(impls_of othello)
	for ((round = 0; round < ${ROUNDS:-5}; round++)); do
		time_stockfish
		for impl in $impls; do
			[[ $impl == bitboard* && $impl != *plain ]] || continue # the others lack the faster solver
			ours "perft 11 on $impl" othello perft --depth 11 --impl "$impl"
			[[ -d $data ]] || continue
			ours "positions 1-19 on $impl" othello solve "$data/fforum-1-19.obf" --impl "$impl"
			ours "position 40 on $impl" othello solve <(head -1 "$data/fforum-40-59.obf") --impl "$impl"
		done
	done
	[[ -d $data ]] || echo "Othello's solver is not measured: BOARDBENCH_REFERENCE has no othello" >&2
	echo "Othello, in seconds and in times Stockfish's Kiwipete perft"
	for name in "${!best[@]}"; do
		[[ $name != *" on "* ]] || printf '  %-32s %6.3f s %6.3f\n' "$name" "${best[$name]}" "$(calc "${best[$name]} / (${best[kiwipete]} - ${best[idle]})")"
	done | sort
}

(($#)) || set -- chess search life connect4 othello
for game; do
	case $game in
	chess | search | life | connect4 | othello) (best=() && "$game") ;;
	*) echo "unknown game $game; there are: chess, search, life, connect4, othello" >&2 && exit 2 ;;
	esac
done
