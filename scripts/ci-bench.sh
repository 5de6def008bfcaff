#!/usr/bin/env bash
# Measures into a folder, adds benchstat's own table, and appends the report to
# the job summary if the CI system has one.
#
#   scripts/ci-bench.sh DIR [flags of boardbench run]
set -euo pipefail
dir=${1:?name a folder for the run}
go run ./cmd/boardbench run --out "$dir" "${@:2}"
go tool benchstat -col /impl -filter '-.name:Control' "$dir/results.txt" >"$dir/benchstat.txt"
go run ./cmd/boardbench report "$dir" --format markdown >>"${GITHUB_STEP_SUMMARY:-/dev/null}"
