#!/usr/bin/env bash
# Holds the working tree against each release in internal/cli/testdata/released: no
# exported name may break, and the gate must measure the release. The Go tests check
# the commands, flags, JSON keys, markers, benchmark names and stored runs.
#
#   scripts/compat.sh [--both-ways]    also has the release's gate measure the working tree
set -euo pipefail
cd "$(dirname "$0")/.."
module=$(go list -m)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for folder in internal/cli/testdata/released/*; do
	release=${folder##*/}
	mkdir "$scratch/$release"
	git archive "$release" | tar -x -C "$scratch/$release"
	(cd "$scratch/$release" && apidiff -m -w api "$module")
	broken=$(apidiff -m -incompatible "$scratch/$release/api" "$module" 2>"$scratch/log") || { cat "$scratch/log" >&2 && exit 2; }
	# apidiff cannot follow a type behind an alias into another package. moved.txt lists
	# what it says of those, and game/connect4/deprecated_test.go uses each as released.
	broken=$(grep -vxFf "$folder/moved.txt" <<<"$broken" || true)
	if [[ -n $broken ]]; then
		printf 'These would break a program written against %s:\n%s\n' "$release" "$broken" >&2
		exit 1
	fi

	# The threshold is out of reach, so that noise cannot fail a change.
	flags=(--filter cube/win --threshold 500%)
	scripts/ci-gate.sh "$release" "${flags[@]}"
	if [[ ${1:-} == --both-ways ]]; then
		go build -C "$scratch/$release" -o released ./cmd/boardbench
		"$scratch/$release/released" diff --against "$release" "${flags[@]}"
	fi
done
