#!/usr/bin/env bash
# Measures into a folder, adds benchstat's own tables, and appends the report to
# the job summary if the CI system has one.
#
#   scripts/ci-bench.sh DIR [flags of boardbench run]
set -euo pipefail
dir=${1:?name a folder for the run}
go run ./cmd/boardbench run --out "$dir" "${@:2}"
scripts/benchstat.sh "$dir/results.txt" "$dir/benchstat"
go run ./cmd/boardbench report "$dir" --format markdown >>"${GITHUB_STEP_SUMMARY:-/dev/null}"
{
	printf '\n<details><summary>The tables of benchstat</summary>\n\n```\n'
	tail -n +1 "$dir"/benchstat/*.txt
	printf '```\n\n</details>\n'
} >>"${GITHUB_STEP_SUMMARY:-/dev/null}"
