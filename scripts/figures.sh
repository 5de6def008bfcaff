#!/usr/bin/env bash
# Rebuilds the reference reports and tables, and the figures in the docs, from the
# reference runs' raw data. With --check it changes nothing, and fails if any is stale.
set -euo pipefail
cd "$(dirname "$0")/.."
reference=reports/reference
mapfile -t pages < <(grep -rl --include='*.md' '<!-- /boardbench -->' README.md docs)

if [[ ${1:-} == --check ]]; then
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
	go run ./cmd/boardbench report "$reference" --out "$scratch"
	scripts/benchstat.sh "$reference/1/results.txt" "$scratch/benchstat"
	diff -rq --exclude='[0-9]' "$reference" "$scratch"
else
	go generate ./reports
	go run ./cmd/boardbench report "$reference" --out "$reference"
	scripts/benchstat.sh "$reference/1/results.txt" "$reference/benchstat"
fi
go run ./cmd/boardbench embed --from "$reference" "${pages[@]}" "$@"
